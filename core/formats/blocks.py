"""A character a cell, as in CS50, Advent of Code, FrozenLake, mazelib and Pacman layouts."""

import re
from collections.abc import Iterator

from core.formats import marks as marking
from core.formats.block_text import TERRAIN, draw, own_marks
from core.formats.draft import Draft
from core.formats.edits import Change, Edit
from core.formats.grids import drawing, editing, legend
from core.formats.grids.drawing import Shape
from core.formats.grids.legend import WALLS
from core.formats.grids.reading import Grid
from core.formats.grids.sheet import Sheet
from core.formats.marks import TRAIL
from core.formats.text import CODE, Input, Lines
from core.formats.walls import as_blocks
from core.model.maze import Maze

_ROW = re.compile(rf"^[ \t]*+([{WALLS} \t.0-9SAPZBEGFo{TRAIL}]++)$", re.MULTILINE | re.IGNORECASE)
_DISTANCE_ROWS = re.compile(r"[#.0-9A-Za-z\n]*+")


def recognises(file: Input) -> bool:
    head = file.head
    if sum(map(head.count, WALLS)) * 8 > len(head):
        return True
    if CODE.search(head) and "(" in head:
        return Shape(Lines.of(head)).is_a_grid
    return (
        any(not row.isalpha() or row.isupper() for row in _ROW.findall(head))
        or ("0" in head and bool(_DISTANCE_ROWS.fullmatch(head)))
        or Shape(Lines.of(head)).is_a_grid
        or bool(file.legend)
    )


def read(file: Input) -> Draft:
    sheet = _sheet(file)
    if not file.legend and (counted := _of_distances(sheet)):
        return counted
    return Grid.of(sheet, file, legend.FOR_CHARACTERS).draft()


def edits(file: Input, change: Change) -> Iterator[Edit]:
    return editing.edits(Grid.of(_sheet(file), file, legend.FOR_CHARACTERS), change)


def _sheet(file: Input) -> Sheet:
    return drawing.find(Lines.of(file.text), legend.parse(file.legend or ""), file.pick)


def _of_distances(sheet: Sheet) -> Draft | None:
    """The maze, if its digits and letters count the moves from a 0."""
    if not 0 < sheet.cells.count("0") <= 1 + 4 * sheet.cells.count("z"):
        return None
    cells = re.sub(f"[{WALLS}]", "#", sheet.cells)
    marks = marking.find(r"[^#\s.]", cells, sheet.width)
    origins = marking.distance_origins(marks)
    if not origins or not marking.count_upward(marks, origins):
        return None
    terrain = cells.encode("ascii", "replace").translate(bytes(map(bool, TERRAIN)))
    start = marking.only_start(origins, sheet.line_of)
    return Draft(
        sheet.width, sheet.height, terrain, start=start, marks=marks, assumed=sheet.assumed
    )


def write(maze: Maze) -> bytes:
    maze = as_blocks(maze)
    return draw(maze, own_marks(maze)).encode()
