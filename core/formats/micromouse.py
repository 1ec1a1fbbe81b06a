"""Micromouse `.num` files: `x y north east south west` for each cell, 1 for a wall, y upwards."""

import re
from dataclasses import replace
from itertools import islice

from core.errors import MazescopeError
from core.formats import walls
from core.formats.draft import Assumption, Draft
from core.formats.stated_ends import with_titles
from core.formats.text import Input, Lines
from core.formats.titles import body
from core.language import N_
from core.model.grid import DOWN, LEFT, RIGHT, UP, Cell

_NUMBER, _GAP = "([0-9]{1,9})", r"[ \t,;]++"
_CELL = re.compile(rf"(?m)^[ \t]*+{_NUMBER}{_GAP}{_NUMBER}{f'{_GAP}([01])' * 4}[ \t,;]*+$")


def recognises(file: Input) -> bool:
    # With 0 and 1 alone it is a matrix of six columns.
    cells = [found.group(1, 2) for found in islice(_CELL.finditer(file.head), 12)]
    beyond_one = sum(max(map(int, cell)) > 1 for cell in cells)
    return len(set(cells)) == len(cells) > 5 and beyond_one > 1


def read(file: Input) -> Draft:
    lines = body(Lines.of(file.text), re.compile(r"\s*+[0-9]++\W++[0-9]++\W++[0-9]").match)
    for index, line in enumerate(lines.rows):
        if line.strip(",; \t") and not _CELL.fullmatch(line):
            cause = "expected x y north east south west, with 1 for a wall and 0 for none"
            raise lines.error(cause, index)
    top = max(int(row[2]) for row in _CELL.finditer(file.text))

    def name(cell: Cell) -> str:
        return f"{cell[0]} {top - cell[1]}"

    rows = (((int(row[1]), top - int(row[2])), row) for row in _CELL.finditer(file.text))
    draft = walls.of_table(rows, (UP, RIGHT, DOWN, LEFT), 0, name)
    if cell := walls.first_disagreement(draft):
        raise MazescopeError(f"the cell {name(cell)} and its neighbour disagree about a wall")
    if len(draft.gaps) > 1 and {side for _, side in draft.gaps} == {RIGHT}:
        raise MazescopeError(f"column {draft.width} is missing; the file seems to be cut off")
    draft = replace(draft, convention=convention(draft.width, draft.height), border_rule=False)
    return with_titles(draft, lines)


def convention(width: int, height: int) -> Assumption:
    """A mouse runs from the bottom left to the centre."""
    xs, ys = (sorted({(size - 1) // 2, size // 2}) for size in (width, height))
    centre = tuple((x, y) for y in ys for x in xs)
    return Assumption((0, height - 1), N_("the bottom left cell"), centre, N_("the centre"))
