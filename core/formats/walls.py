"""Thin walls: from what a file draws to a maze's exits, and from thin walls to blocks."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from core import progress
from core.errors import MazescopeError
from core.formats.draft import Change, Draft, in_border
from core.formats.text import Edit, Lines, in_rows, line_at
from core.limits import check_size
from core.model import grid
from core.model.grid import DOWN, Cell, cell_name
from core.model.maze import Maze

Namer = Callable[[Cell], str]
"""How a file calls a cell."""


def of_lines(width: int, across: bytes, upright: bytes) -> Draft:
    """A maze from its grid lines, 1 where open: H+1 rows of W, and H rows of W+1."""
    left, right = bytearray(upright), bytearray(upright)
    del left[width :: width + 1], right[:: width + 1]
    sides = enumerate((right, across[width:], left, across[:-width]))
    bits = sum(int.from_bytes(side) << direction for direction, side in sides)
    return of_sides(width, bits.to_bytes(len(left)))


def of_sides(width: int, sides: bytes) -> Draft:
    """A maze from a bit for each open side of each cell. Open sides in the border are gaps."""
    terrain, gaps = b"\1" * len(sides), frozenset(in_border(sides, width, (1, 2, 4, 8)))
    exits = grid.common(sides, grid.exits_between_open_cells(terrain, width))
    return Draft(width, len(sides) // width, terrain, exits, gaps=gaps)


def of_table(
    rows: Iterable[tuple[Cell, re.Match[str]]], sides: Sequence[int], way: int, name: Namer
) -> Draft:
    """From a line for each cell: its place, then these sides, with the digit `way` if open."""
    cells, starts = dict[Cell, int](), dict[Cell, int]()
    for cell, row in rows:
        if len(cells) % progress.BATCH == 0:
            progress.report("reading", row.start(), len(row.string))
        if cell in cells:
            line = line_at(row.string, row.start())
            raise MazescopeError(f"the cell {name(cell)} is listed twice", line=line)
        cells[cell] = sum((int(row[3 + at]) == way) << side for at, side in enumerate(sides))
        starts[cell] = row.start()

    def edits(change: Change) -> Iterator[Edit]:
        for cell, side, is_open in change.sides():
            if found := row.re.match(row.string, starts[cell]):
                yield *found.span(3 + sides.index(side)), str(way if is_open else 1 - way)

    return replace(of_cells(cells, name), edits=edits)


def of_cells(cells: Mapping[Cell, int], name: Namer = cell_name) -> Draft:
    """Like `of_sides`, for a table that must list every cell."""
    if not cells or min(map(min, cells)) < 0:
        raise MazescopeError("it lists no cells, or one at a negative place")
    width, height = (max(axis) + 1 for axis in zip(*cells, strict=True))
    check_size(width, height)
    try:
        return of_sides(width, bytes(cells[x, y] for y in range(height) for x in range(width)))
    except KeyError as missing:
        cause = f"the cell {name(missing.args[0])} is missing; is the file cut off?"
        raise MazescopeError(cause) from None


def first_disagreement(draft: Draft) -> Cell | None:
    """The first cell with a side that is open while its neighbour's is closed, or the reverse."""
    exits = draft.exits or b""
    if (entrances := grid.entrances(exits, draft.width)) == exits:
        return None
    y, x = divmod(next(at for at, bits in enumerate(exits) if bits != entrances[at]), draft.width)
    return x, y


def of_drawing(width: int, across: str, upright: str, lines: Lines) -> Draft:
    """Like `of_lines`, from characters. One that is open only at the bottom is half of a file."""
    level = grid.each(across.encode("ascii", "replace"), lambda code: code not in b"-_")
    sides = grid.each(upright.encode("ascii", "replace"), lambda code: code != ord("|"))
    draft = of_lines(width, level, sides)
    bottom = sum(direction == DOWN for _, direction in draft.gaps)
    if bottom > 2 and len(draft.gaps) - bottom < 2:
        raise lines.error("the bottom border is missing; the drawing seems to be cut off", -1)
    return draft


def lattice(maze: Maze) -> list[bytearray]:
    """The 2H+1 rows of 2W+1 terrain bytes in which posts and walls have cells of their own."""
    tables = (bytes(sides >> way & 1 for sides in range(256)) for way in range(4))
    width, (right, down, left, up) = maze.width, map(maze.open_sides.translate, tables)
    rows = [bytearray(2 * width + 1) for _ in range(2 * maze.height + 1)]
    rows[0][1::2] = up[:width]
    layers = (in_rows(layer, width) for layer in (maze.terrain, right, down))
    for y, (cells, rights, downs) in enumerate(zip(*layers, strict=True)):
        row = rows[2 * y + 1]
        row[0], row[1::2], row[2::2] = left[y * width], cells, rights
        rows[2 * y + 2][1::2] = downs
    return rows


def as_blocks(maze: Maze) -> Maze:
    """The maze itself, or for thin walls a block maze on the doubled grid."""
    if not maze.thin:
        return maze

    def moved(cell: Cell) -> Cell:
        return 2 * cell[0] + 1, 2 * cell[1] + 1

    width, height, terrain = 2 * maze.width + 1, 2 * maze.height + 1, b"".join(lattice(maze))
    blocks = Maze.of_blocks(width, height, terrain, moved(maze.start), map(moved, maze.goals))
    marks = {moved(cell): mark for cell, mark in maze.marks.items()}
    return replace(blocks, marks=marks, source=maze.source)
