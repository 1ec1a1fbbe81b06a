"""A token a cell, most often 0 and 1: CSV, TSV, spaces, JSON or a nested list."""

import re
from collections.abc import Iterator, Sequence

from core.errors import MazescopeError
from core.formats import marks as marking
from core.formats import script, separators
from core.formats.draft import Draft
from core.formats.edits import Change, Edit
from core.formats.grids import delimited, editing, legend, swapping
from core.formats.grids.reading import Grid, sheet_in
from core.formats.text import Input, Lines
from core.formats.walls import as_blocks
from core.model.maze import Maze

_PACKED = re.compile(r"^[ \t]*+[012SAFBEGZT]++[ \t]*+$", re.MULTILINE | re.IGNORECASE)


def recognises(file: Input) -> bool:
    if script.has_nested_list(file) or separators.between_cells(file.head.split("\n")):
        return True
    # One 0 among digits is more likely the start of our own distance marks.
    packed = "".join(_PACKED.findall(file.head))
    return packed.count("0") > 1 and not re.search(r"[#%█][ .]*+[#%█]|(?<![0-9])\.[.#]", file.head)


def read(file: Input) -> Draft:
    if script.has_nested_list(file):
        return script.read(file)
    grid = _grid(file)
    return swapping.checked(grid.draft(), grid, file)


def read_values(rows: Sequence[Sequence[str]], file: Input) -> Draft:
    """A spreadsheet's rows, from its first, with "" for an empty cell. `file` has the options."""
    lines = ["\t".join(" ".join(value.split()) for value in row) for row in rows]
    sheet = delimited.find(Lines.of("\n".join(lines)), "\t", legend.parse(file.legend or ""))
    grid = Grid.of(sheet, file, legend.FOR_TOKENS)
    return swapping.checked(grid.draft(), grid, file)


def edits(file: Input, change: Change) -> Iterator[Edit]:
    if script.has_nested_list(file):
        return script.edits(file, change)
    return editing.edits(_grid(file), change)


def _grid(file: Input) -> Grid:
    return Grid.of(sheet_in(Lines.of(file.text), file, file.pick), file, legend.FOR_TOKENS)


def write(maze: Maze) -> bytes:
    maze = as_blocks(maze)
    ends = marking.end_marks(maze, goal_letter="F")
    if not ends and len(maze.terrain) <= swapping.MOST_CELLS:
        try:
            read(Input(_table(maze, {})))
        except MazescopeError:  # its 1s look like passages, unless the ends are marked among 0s
            ends = dict.fromkeys(maze.goals, "F") | {maze.start: "S"}
    return _table(maze, ends)


def _table(maze: Maze, ends: marking.Marks) -> bytes:
    codes = bytearray(maze.terrain.translate(b"1".ljust(256, b"0")))
    for cell, letter in ends.items():
        codes[maze.index(cell)] = ord(letter)
    table = bytearray(b"," * (2 * len(codes)))
    table[::2] = codes
    table[2 * maze.width - 1 :: 2 * maze.width] = b"\n" * maze.height
    # A lone column ends in commas, or it could not be told from a drawing.
    return bytes(table.replace(b"\n", b",\n") if maze.width == 1 else table)
