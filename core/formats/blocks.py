"""A character a cell, as in CS50, Advent of Code, FrozenLake, mazelib and Pacman layouts."""

import re

from core.formats import marks as marking
from core.formats.draft import Draft
from core.formats.grids import finding, reading
from core.formats.grids.legend import WALLS
from core.formats.text import CODE, Input, Lines
from core.formats.walls import as_blocks
from core.model.maze import Maze

_ROW = re.compile(rf"(?im)^[ \t]*+([{WALLS} \t.0-9SAPZBEGFo{marking.TRAIL}]++)$")
_DISTANCE_ROWS = re.compile(r"(?=[^0]*+0)[#.0-9A-Za-z\n]*+")


def recognises(file: Input) -> bool:
    head = file.head
    if sum(map(head.count, WALLS)) * 8 > len(head) or finding.Shape(Lines.of(head)).is_a_grid:
        return True
    has_row = any(not row.isalpha() or row.isupper() for row in _ROW.findall(head))
    is_code = CODE.search(head) and "(" in head
    return bool(not is_code and (has_row or file.legend or _DISTANCE_ROWS.fullmatch(head)))


def read(file: Input) -> Draft:
    sheet = finding.find(Lines.of(file.text), "", file.legend, file.pick)
    if not file.legend and 0 < sheet.cells.count("0") <= 1 + 4 * sheet.cells.count("z"):
        # Its digits and letters may count the moves from a 0.
        cells = re.sub(f"[{WALLS}]", "#", sheet.cells)
        marks = marking.find("".join(set(cells) - set("# .")), cells, sheet.width)
        if (origins := marking.distance_origins(marks)) and marking.count_upward(marks, origins):
            terrain = cells.encode("ascii", "replace").translate(bytes(map(bool, marking.TERRAIN)))
            start = marking.only_start(origins, sheet.lines)
            draft = Draft(sheet.width, sheet.height, terrain, start=start, marks=marks)
            return draft.assuming(*sheet.assumed)
    return reading.read(sheet, file, is_drawing=True)


def write(maze: Maze) -> bytes:
    return marking.block_text(as_blocks(maze)).encode()
