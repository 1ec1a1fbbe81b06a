"""Finding a grid that has a character a cell, among titles, comments and sizes."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import groupby, islice

from core.formats import titles
from core.formats.grids.legend import BLOCKS, PACMAN, WALLS
from core.formats.grids.sheet import Sheet, chosen, runs
from core.formats.separators import SAMPLE_LINES
from core.formats.text import Lines, Span
from core.formats.titles import refuse_side_by_side, unindented
from core.limits import check_size

_OURS = frozenset(BLOCKS.legend) | frozenset(PACMAN.legend) | {"0"}
_END_LETTERS = "SAPZBEGFsapzbegf"
_SAMPLE_WIDTH = 200
_ROW_OR_TITLE = "is this a row of the maze or a title? Make it as wide as the rows, or remove it"


class Shape:
    """What the rows of a drawing have in common, told from a sample of the lines."""

    def __init__(self, lines: Lines, named: str = "") -> None:
        """`named` has the symbols that the user's legend names."""
        self.lines, rows = lines, lines.rows
        likely = (row for at, row in enumerate(rows) if _may_be_a_row(rows, at))
        sample = list(islice(likely, SAMPLE_LINES))
        sample = sample or list(islice(filter(str.strip, rows), SAMPLE_LINES)) or [""]
        votes, self.width = _commonest(len(row.rstrip()) for row in sample)
        padded_votes, self.padded = _commonest(map(len, sample))
        if padded_votes > votes:  # spaces are floor at the right edge
            self.width = max(len(row.rstrip()) for row in sample if len(row) == self.padded)
        indent = min(len(row) - len(row.lstrip()) for row in sample)
        sample = [row[indent : self.width][:_SAMPLE_WIDTH] for row in sample]
        text = "".join(sample)
        self.symbols = {symbol for symbol in set(text) if sum(symbol in row for row in sample) > 1}
        self.has_spaces = " " in text
        common = sum(sorted(map(text.count, self.symbols))[-3:])
        self.is_a_grid = max(votes, padded_votes) > 1 < self.width and common > 0.6 * len(text)
        self.is_ours = self.symbols <= _OURS and ("0" not in self.symbols or "#" in self.symbols)
        self._known = {
            *self.symbols,
            *f" \t{named}{_END_LETTERS}",
            *(_OURS if self.is_ours else ()),
        }
        self._usual = "".join(self.symbols)
        self._solid = {*self.symbols, *WALLS, ".", *named} - {" "}

    def fits(self, line: str) -> bool:
        """Whether a line is as wide as the rows, with or without its trailing spaces."""
        return len(line) == self.padded or len(line.rstrip()) == self.width

    def is_row(self, index: int) -> bool:
        """Whether a line is a row or blank. One that could be a row or a title is refused."""
        row = self.lines.rows[index]
        line = row.strip()[:_SAMPLE_WIDTH]
        if not line.strip(self._usual) and self.fits(row):  # most lines end here
            return True
        if titles.is_underline(self.lines.rows, index) or self._is_a_header(row):
            return False
        if not line or (self.fits(row) and set(line) <= self._known):
            return True
        if not self.fits(row):
            return self._is_a_ragged_row(index, line)
        if " " not in line and self._has_distances:
            return True
        spaced = " " in line and not self.has_spaces
        in_words = titles.is_title(line) and (spaced or self._cells(line) * 3 < len(line))
        return not (in_words or titles.is_comment(line))

    def _is_a_header(self, row: str) -> bool:
        """Whether a line has a size, a count or the ends, or begins with the size."""
        if "," not in self._solid and re.search("[0-9], ?[0-9]", row[:_SAMPLE_WIDTH]):
            return "#" not in row.lstrip("#")
        if not (numbers := titles.numbers_in(row)):
            return bool(re.match(rf"[0-9]++x{self.width}|{self.width}x[0-9]", row)) and (
                not set(row) <= self.symbols
            )
        if "  " in row.rstrip():
            return False
        if self.fits(row):
            return (
                len(numbers) == 2 and self.width in numbers and ("x" in row or not self.has_spaces)
            )
        return not set(row) <= self.symbols or (
            len(row) < 3 and (not self.has_spaces or self._is_walled)
        )

    def _is_a_ragged_row(self, index: int, line: str) -> bool:
        cells, is_known = self._cells(line), set(line) <= self._known
        below_a_comment = index > 0 and titles.is_comment(self.lines.rows[index - 1])
        if re.fullmatch(r"# [0-9. ]*[0-9]", line) or (line == "#" and below_a_comment):
            return False
        if not is_known and titles.is_title(line):
            head = line[: self.width + 1]
            if head.endswith(" ") and set(head) <= self._known and cells * 2 >= self.width > 3:
                raise self.lines.error(_ROW_OR_TITLE, index)  # a row with a note after it
            return False
        if cells * 2 >= len(line.replace(" ", "")) or (cells and line[0] in self._solid):
            return is_known or not titles.is_comment(line)
        if not self.has_spaces or re.search(r"\S\S", line):  # a label, such as A1 or BFS
            if is_known and self.has_spaces and not self._is_walled:
                raise self.lines.error(_ROW_OR_TITLE, index)
            return False
        return True  # a start or a goal on open ground

    def _cells(self, line: str) -> int:
        return sum(map(line.count, self._solid))

    @cached_property
    def _is_walled(self) -> bool:
        """Whether the first and the last full row are walls, with a gap or two at most."""
        full = [row.strip() for row in self.lines.rows if self.fits(row) and self._cells(row)]
        return all(row.count(" ") <= 2 < len(row) for row in full[:1] + full[-1:])

    @cached_property
    def _has_distances(self) -> bool:
        """Distances run through the whole alphabet, so their rows look like words."""
        text = "".join(filter(self.fits, self.lines.rows))
        return all(digit in text for digit in "0123456789")


def _commonest(lengths: Iterable[int]) -> tuple[int, int]:
    """How often it occurs, and the length."""
    return max((count, length) for length, count in Counter(lengths).items())


def _may_be_a_row(rows: Sequence[str], index: int) -> bool:
    line = rows[index].strip()
    numbers = titles.numbers_in(line)
    header = len(line) < 3 if len(numbers) == 1 else numbers and line.strip("01 ")
    if (header and "  " not in line) or re.fullmatch(r"[\w:( ]*[0-9], ?[0-9]+\)?", line[:40]):
        return False
    return bool(line) and not (titles.is_title(line) or titles.is_underline(rows, index))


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
