"""A token a cell, most often 0 and 1: CSV, TSV, spaces, JSON or a nested list."""

import re

from core.errors import MazescopeError
from core.formats import marks as marking
from core.formats import script, separators
from core.formats.draft import Draft
from core.formats.grids import finding, reading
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
    lines = Lines.of(file.text)
    separator = separators.between_cells(lines.rows)
    return reading.read(finding.find(lines, separator, file.legend, file.pick), file)


def write(maze: Maze) -> bytes:
    maze = as_blocks(maze)
    ends = marking.end_marks(maze, goal_letter="F")
    if not ends and len(maze.terrain) <= reading.MOST_CELLS:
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
