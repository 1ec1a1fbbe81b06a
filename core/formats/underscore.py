"""Thin walls in one line a row: `_` under a cell, `|` beside it."""

from collections.abc import Iterator
from dataclasses import replace

from core.formats import titles, walls
from core.formats.draft import Change, Draft
from core.formats.stated_ends import with_titles
from core.formats.text import Edit, Input, Lines
from core.limits import check_size
from core.model.grid import OFFSETS


def read(file: Input) -> Draft:
    indent, rows = titles.unindented(lines := titles.body(Lines.of(file.text), _is_drawn))
    if len(rows) < 2 or "|" in rows[0]:
        raise lines.error("expected a line of _ with rows of cells below it", 0)
    check_size(width := max(map(len, rows)) // 2, len(rows) - 1)
    if len(rows[0]) == 2 * width - 1 and not rows[0].strip("_"):
        rows[0] = " " + rows[0]  # the space that began the file was trimmed
    for y, row in enumerate(rows):
        if not row or (y and "|" not in row and len(row) > 2 * width):
            raise lines.error("this line splits the drawing; keep one maze in a file", y)
        if odd := row[1::2].strip("_ ") or row[::2].strip("|_ ."):
            cause = f"{odd[0]!r} is out of place: cells are _ or a space, with | between them"
            raise lines.error(cause, y)
    rows = [row.ljust(2 * width + 1) for row in rows]
    titles.refuse_side_by_side("".join(rows), 2 * width + 1, lines)
    across, upright = "".join(row[1::2] for row in rows), "".join(row[::2] for row in rows[1:])

    def edits(change: Change) -> Iterator[Edit]:
        texts = {}
        for (x, y), side, is_open in change.sides():
            dx, dy = OFFSETS[side]
            column, wall = indent + 2 * x + 1 + dx, "|" if dx else "_"
            texts[y + 1 + min(dy, 0), (column, column + 1)] = " " if is_open else wall
        return lines.overwritten(texts)

    return with_titles(replace(walls.of_drawing(width, across, upright, lines), edits=edits), lines)


def _is_drawn(line: str) -> bool:
    return line.count("|") > 1 if titles.has_word(line) else "_" in line or "|" in line
