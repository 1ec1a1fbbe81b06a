"""A maze that is small enough to stand in each node of a search tree."""

import re
from collections.abc import Sequence

from core.model import grid
from core.model.grid import Cell
from core.model.maze import Maze
from core.model.sketch import Fill, Part, Sketch

_MOST_CELLS = 48
"""Along a side."""


def maze_sketch(maze: Maze, here: Cell, goals: Sequence[Cell]) -> Sketch | None:
    if (longest := max(maze.width, maze.height)) > _MOST_CELLS:
        return None
    side, thin = min(0.5, 8 / longest), 0.2
    boxes = [(0.0, 0.0, float(maze.width), float(maze.height), Fill.PIECE)]
    lines = []
    for y in range(maze.height):
        cells = [(x, y) for x in range(maze.width)]
        row = "".join(
            "S" if at == here else "•" if at in goals else " " if maze.is_open(at) else "█"
            for at in cells
        )
        lines.append(row)
        boxes += [(run.start(), y, len(run[0]), 1, Fill.FRAME) for run in re.finditer("█+", row)]
        for x, _y in cells if maze.thin else ():
            sides = maze.open_sides[maze.index((x, y))]
            if not sides >> grid.RIGHT & 1:
                boxes.append((x + 1 - thin, y, thin, 1, Fill.FRAME))
            if not sides >> grid.DOWN & 1:
                boxes.append((x, y + 1 - thin, 1, thin, Fill.FRAME))
    boxes += [(x + 0.2, y + 0.2, 0.6, 0.6, Fill.WATER) for x, y in goals]
    boxes.append((*here, 1, 1, Fill.MARKED))
    parts = [Part(x * side, y * side, w * side, h * side, fill) for x, y, w, h, fill in boxes]
    return Sketch(maze.width * side, maze.height * side, parts, [] if maze.thin else lines)
