"""What a click or the space bar does to a cell."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from core.language import N_
from core.model.grid import Cell
from core.model.maze import MAX_TERRAIN, WALL, Maze
from tui.state import editing

CellEdit = Callable[[Maze, Cell], Maze]


class Brush(NamedTuple):
    name: str
    change: CellEdit


def _terrain(cost: int) -> CellEdit:
    return lambda maze, cell: editing.with_terrain(maze, cell, cost)


WALLS = Brush(N_("wall"), _terrain(WALL))
START = Brush(N_("start"), editing.with_start)
GOAL = Brush(N_("goal"), editing.with_only_goal)
MORE_GOALS = Brush(N_("more goals"), editing.with_goal_toggled)
BY_LETTER = {"w": WALLS, "s": START, "z": GOAL, "Z": MORE_GOALS}
COSTS = {cost: Brush(f"cost {cost}", _terrain(cost)) for cost in range(1, MAX_TERRAIN + 1)}


@dataclass
class BrushState:
    """The selected brush, and the stroke under way."""

    brush: Brush = WALLS
    stroke: CellEdit | None = None
    has_drawn: bool = False
    awaiting_side: bool = False
    """A thin wall has been asked for, and the next arrow says on which side."""


def stroke(brush: Brush, maze: Maze, first: Cell, side: int) -> CellEdit:
    """What a stroke does to each cell. One that begins on a wall takes walls away."""
    if brush is not WALLS:
        return brush.change
    if maze.thin:
        wall = not editing.has_wall(maze, first, side)
        return lambda maze, cell: editing.with_wall(maze, cell, side, wall)
    if maze.is_open(first):
        return brush.change
    return lambda maze, cell: maze if maze.is_open(cell) else editing.with_terrain(maze, cell, 1)


def line_cells(a: Cell, b: Cell) -> Iterator[Cell]:
    """The cells on the line from `a` to `b`, without `a`: a quick mouse skips some."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    length = max(abs(dx), abs(dy))
    for i in range(1, length + 1):
        yield a[0] + round(dx * i / length), a[1] + round(dy * i / length)
