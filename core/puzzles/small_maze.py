"""A maze that is small enough to stand in each node of a search tree."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from core.model import grid
from core.model.grid import Cell
from core.model.maze import Maze
from core.model.sketch import Fill, Part, Sketch

_MOST_CELLS, _MOST_FOR_A_WALK = 48, 100
"""Along a side."""
_THIN = 0.15


def maze_sketch(maze: Maze, here: Cell, goals: Sequence[Cell]) -> Sketch | None:
    if (longest := max(maze.width, maze.height)) > _MOST_CELLS:
        return None
    side = min(0.5, 8 / longest)
    dots = (Part(x + 0.2, y + 0.2, 0.6, 0.6, Fill.WATER) for x, y in goals)
    parts = [*_walls(maze), *dots, Part(*here, 1, 1, Fill.MARKED)]
    small = [Part(x * side, y * side, w * side, h * side, fill) for x, y, w, h, fill, _ in parts]
    lines = [] if maze.thin else _rows(maze, dict.fromkeys(goals, "•") | {here: "S"})
    return Sketch(maze.width * side, maze.height * side, small, lines)


def walk_sketch(maze: Maze, cells: Sequence[Cell]) -> Sketch | None:
    """The goals are numbered in the order in which the walk comes to them."""
    if max(maze.width, maze.height) > _MOST_FOR_A_WALK:
        return None
    parts = list(_walls(maze))
    for (x, y), (to_x, to_y) in map(sorted, pairwise(cells)):
        parts.append(Part(x + 0.38, y + 0.38, to_x - x + 0.24, to_y - y + 0.24, Fill.MARKED))
    met = [cell for cell in dict.fromkeys(cells) if cell in maze.goals]
    labels = dict.fromkeys(maze.goals, "") | {cell: str(n) for n, cell in enumerate(met, 1)}
    for (x, y), label in (labels | {maze.start: "S"}).items():
        parts.append(Part(x + 0.06, y + 0.06, 0.88, 0.88, Fill.WATER, label))
    return Sketch(maze.width, maze.height, parts, ())


def _rows(maze: Maze, marks: dict[Cell, str]) -> list[str]:
    def mark(cell: Cell) -> str:
        return marks.get(cell) or (" " if maze.is_open(cell) else "█")

    return ["".join(mark((x, y)) for x in range(maze.width)) for y in range(maze.height)]


def _walls(maze: Maze) -> Iterator[Part]:
    for y, row in enumerate(_rows(maze, {})):
        yield from (
            Part(run.start(), y, len(run[0]), 1, Fill.FRAME) for run in re.finditer("█+", row)
        )
    for x, y in maze.open_cells() if maze.thin else ():
        sides = maze.open_sides[maze.index((x, y))]
        if not sides >> grid.RIGHT & 1 and x + 1 < maze.width:
            yield Part(x + 1 - _THIN / 2, y, _THIN, 1, Fill.FRAME)
        if not sides >> grid.DOWN & 1 and y + 1 < maze.height:
            yield Part(x, y + 1 - _THIN / 2, 1, _THIN, Fill.FRAME)
