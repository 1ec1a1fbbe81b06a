"""Finding a grid that has a character a cell, among titles, comments and sizes."""

from collections.abc import Iterable
from itertools import groupby

from core.formats.drawings import refuse_side_by_side, unindented
from core.formats.grids.rows import chosen, runs
from core.formats.grids.shape import Shape
from core.formats.grids.sheet import Sheet
from core.formats.lines import Lines, Span
from core.limits import check_size


def find(lines: Lines, named: Iterable[str] = (), pick: str | None = None) -> Sheet:
    """The drawing among these lines. `named` has the symbols that the user's legend names."""
    shape, groups = Shape(lines, "".join(name for name in named if len(name) == 1)), []
    for are_rows, run in groupby(range(len(lines.rows)), shape.is_row):
        if are_rows:
            groups += _split_at_blanks(list(run), lines, shape)
    if any(len(group) > 1 for group in groups):  # a stray line of another width is no maze
        groups = [group for group in groups if len(group) > 1 or shape.fits(lines.rows[group[0]])]
    if len(lines.filled(0, 400)) > 2 * sum(map(len, groups)) + 6:  # a few odd lines among prose
        groups = [group for group in groups if len(group) > 2]
    return chosen(lines, groups, pick, lambda kept: _sheet(lines, kept, shape, pick))


def _sheet(lines: Lines, kept: list[int], shape: Shape, pick: str | None) -> Sheet:
    rows = {index: lines.rows[index].rstrip() for index in kept}
    drawing, first_line = lines.only(kept), lines.number(kept[0])
    body = unindented([rows[index] for index in kept], first_line)
    indent = next(len(rows[index]) - len(row) for index, row in zip(kept, body, strict=True) if row)
    width = max(map(len, body))
    check_size(width, len(body))
    has_spaces = any(" " in lines.rows[index][indent : indent + width] for index in kept)
    if not has_spaces and (not shape.is_ours or any("." in row for row in body)):
        drawing.refuse_ragged(body)  # elsewhere, an editor has trimmed the floor from short rows
    step = 2 if _is_spaced(body, width) else 1
    cells = "".join(row.ljust(width)[::step] for row in body)
    columns = range(indent, indent + width, step)
    if pick is None:
        refuse_side_by_side(cells, len(columns), first_line)

    def spans(_: str) -> list[Span]:
        return [(column, column + 1) for column in columns]

    return Sheet(len(columns), cells, drawing, spans)


def _split_at_blanks(run: list[int], lines: Lines, shape: Shape) -> list[list[int]]:
    """A blank line is a row if it has the drawing's width, or lies in a field with open sides."""
    rows = lines.rows
    filled = [index for index in run if rows[index].strip()]
    if not filled or len(filled) == len(run):
        return [filled] if filled else []
    if any("." in rows[index] for index in filled):  # then spaces are no floor
        return runs(filled)
    indent = min(len(rows[index]) - len(rows[index].lstrip()) for index in filled)
    open_sides = sum(rows[index][indent] != " " for index in filled) * 2 <= len(filled)

    def is_row(blank: int) -> bool:
        fits = len(rows[blank]) in (shape.width, shape.padded)
        if filled[0] < blank < filled[-1]:
            return fits or open_sides
        edge = rows[filled[0] if blank < filled[0] else filled[-1]].ljust(shape.width)[indent:]
        is_wall = edge[0] != " " and edge.count(" ") <= 2 and edge.count(" ") * 2 < len(edge)
        return fits and not is_wall

    kept = [index for index in run if rows[index].strip() or is_row(index)]
    return [group for group in runs(kept) if any(rows[index].strip() for index in group)]


def _is_spaced(rows: list[str], width: int) -> bool:
    """Whether a space follows every cell. Open ground may only happen to look like that."""
    if width < 5 or len(rows) < 3 or any(row[1::2].strip() for row in rows):
        return False
    blanks = [row.ljust(width)[::2].count(" ") for row in rows]
    return not any(blanks) or blanks[0] + blanks[-1] <= (2 if width > 5 else 0)
