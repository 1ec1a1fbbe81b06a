"""Sets of cells: from and to files, and as the grids that Mazescope searches."""

import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from core.errors import MazescopeError
from core.files import StrPath, writing
from core.limits import check_size
from core.model.grid import Cell
from core.model.maze import Maze


def load_maze(path: StrPath) -> set[Cell]:
    """The open cells of a maze file or a bundled maze. Thin walls become wall cells.

    >>> len(load_maze("mazes/empty_maze.py"))
    900
    """
    from core import formats  # a solver that is being checked starts sooner without it
    from core.formats.cells import open_cells
    from core.formats.walls import as_blocks

    try:
        return set(as_blocks(Maze.needed(formats.load(path), "load_maze")).open_cells())
    except MazescopeError:
        with suppress(MazescopeError, OSError):  # the course allows a maze that is all walls
            if os.path.getsize(path) < 4096 and not open_cells(Path(path).read_bytes()):
                return set()
        raise


def save_maze(maze: Collection[Cell], path: StrPath) -> None:
    """Write the set as the course does: `eval` reads it back, and so does `load_maze`."""
    from core import formats
    from core.formats.draft import Draft, settle

    data = b"set()\n"
    if maze:
        data = formats.dump(settle(Draft(*as_grid(maze), border_rule=False), None, None), "cells")
    with writing(path) as file:
        file.write(data)


def size_of(cells: Collection[Cell]) -> tuple[int, int]:
    """The width and height of the smallest grid that holds the cells."""
    try:
        xs, ys = zip(*cells, strict=True) if cells else ((0,), (0,))
        whole = all(float(number).is_integer() and number >= 0 for number in {*xs, *ys})
    except (TypeError, ValueError):
        whole = False
    if not whole:
        raise MazescopeError("a maze is a set of (x, y) pairs of whole numbers from 0 up")
    width, height = int(max(xs)) + 1, int(max(ys)) + 1
    check_size(width, height)
    return width, height


def as_grid(cells: Collection[Cell]) -> tuple[int, int, bytes]:
    """The width, the height and the terrain of the block maze with these open cells."""
    width, height = size_of(cells)
    terrain = bytearray(width * height)
    for x, y in cells:
        terrain[int(y * width + x)] = 1
    return width, height, bytes(terrain)
