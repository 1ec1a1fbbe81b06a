"""Changes to a maze, each of which gives a new one, and the pen that makes them."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from core.errors import MazescopeError
from core.language import N_, _
from core.model.grid import OFFSETS, Cell, opposite
from core.model.maze import MAX_TERRAIN, WALL, Maze
from tui.state.document import Document

CellEdit = Callable[[Maze, Cell], Maze]


def _beside(cell: Cell, direction: int) -> Cell:
    return cell[0] + OFFSETS[direction][0], cell[1] + OFFSETS[direction][1]


def with_terrain(maze: Maze, cell: Cell, cost: int) -> Maze:
    """The maze with a cell walled up, or open at a cost."""
    index = maze.index(cell)
    if cost == WALL and (cell == maze.start or cell in maze.goals):
        raise MazescopeError(_("a wall cannot stand on the start or a goal; move that first"))
    terrain, exits = bytearray(maze.terrain), bytearray(maze.exits)
    weights, marks = dict(maze.weights), dict(maze.marks)
    terrain[index] = cost
    for direction in range(4):
        if maze.is_open(near := _beside(cell, direction)):
            # The weight of a move into the cell would override its new cost.
            weights.pop((maze.index(near), opposite(direction)), None)
            if WALL in (cost, maze.terrain[index]):
                _join(exits, index, maze.index(near), direction, joined=cost != WALL)
                weights.pop((index, direction), None)
    gaps = maze.gaps
    if cost == WALL:
        marks.pop(cell, None)
        gaps -= {(cell, direction) for direction in range(4)}
    return replace(
        maze, terrain=bytes(terrain), exits=bytes(exits), weights=weights, marks=marks, gaps=gaps
    )


def has_wall(maze: Maze, cell: Cell, direction: int) -> bool:
    return not maze.open_sides[maze.index(cell)] >> direction & 1


def with_wall(maze: Maze, cell: Cell, direction: int, wall: bool) -> Maze:
    """A thin-wall maze with the wall on one side of a cell put up or taken down."""
    near = _beside(cell, direction)
    if not maze.is_open(cell) or (maze.contains(near) and not maze.is_open(near)):
        raise MazescopeError(_("that wall belongs to a solid cell; open the cell with 1 first"))
    if not maze.contains(near):
        gap = {(cell, direction)}
        return replace(maze, gaps=maze.gaps - gap if wall else maze.gaps | gap)
    exits, weights = bytearray(maze.exits), dict(maze.weights)
    _join(exits, maze.index(cell), maze.index(near), direction, joined=not wall)
    if wall:
        weights.pop((maze.index(cell), direction), None)
        weights.pop((maze.index(near), opposite(direction)), None)
    return replace(maze, exits=bytes(exits), weights=weights)


def with_start(maze: Maze, cell: Cell) -> Maze:
    return _opened_and_unmarked(maze, cell).with_ends(start=cell)


def with_only_goal(maze: Maze, cell: Cell) -> Maze:
    return _opened_and_unmarked(maze, cell).with_ends(goals=[cell])


def with_goal_toggled(maze: Maze, cell: Cell) -> Maze:
    if cell not in maze.goals:
        return _opened_and_unmarked(maze, cell).with_ends(goals=[*maze.goals, cell])
    if len(maze.goals) == 1:
        raise MazescopeError(_("this is the only goal; put down another one first"))
    return maze.with_ends(goals=[goal for goal in maze.goals if goal != cell])


def _opened(maze: Maze, cell: Cell) -> Maze:
    return maze if maze.is_open(cell) else with_terrain(maze, cell, 1)


def _opened_and_unmarked(maze: Maze, cell: Cell) -> Maze:
    marks = {at: mark for at, mark in maze.marks.items() if at != cell}
    return replace(_opened(maze, cell), marks=marks)


def _join(exits: bytearray, here: int, there: int, direction: int, *, joined: bool) -> None:
    for index, bit in (here, 1 << direction), (there, 1 << opposite(direction)):
        exits[index] = exits[index] | bit if joined else exits[index] & ~bit


class Brush(NamedTuple):
    name: str
    change: CellEdit


WALLS = Brush(N_("wall"), partial(with_terrain, cost=WALL))
BRUSHES = {
    "w": WALLS,
    "s": Brush(N_("start"), with_start),
    "z": Brush(N_("goal"), with_only_goal),
    "Z": Brush(N_("more goals"), with_goal_toggled),
    **{
        str(n): Brush(f"cost {n}", partial(with_terrain, cost=n)) for n in range(1, MAX_TERRAIN + 1)
    },
}
"""By their keys."""


@dataclass
class Pen:
    """The selected brush, and the stroke under way."""

    brush: Brush = WALLS
    stroke: CellEdit | None = None
    has_drawn: bool = False
    awaiting_side: bool = False
    """A thin wall has been asked for, and the next arrow says on which side."""

    def begin(self, document: Document, cell: Cell, side: int) -> None:
        """A stroke that begins on a wall takes walls away."""
        maze, self.stroke = document.maze, self.brush.change
        if self.brush is WALLS and maze.thin:
            self.stroke = partial(with_wall, direction=side, wall=not has_wall(maze, cell, side))
        elif self.brush is WALLS and not maze.is_open(cell):
            self.stroke = _opened
        self.has_drawn = self.awaiting_side = False
        self.has_drawn = document.change(self.stroke(maze, cell))

    def extend(self, document: Document, a: Cell, b: Cell) -> None:
        """Draw on along the line from `a` to `b`: a quick mouse skips some cells."""
        assert self.stroke
        maze, dx, dy = document.maze, b[0] - a[0], b[1] - a[1]
        length = max(abs(dx), abs(dy))
        for along in (i / length for i in range(1, length + 1)):
            with suppress(MazescopeError):  # a stroke passes over the start and the goals
                maze = self.stroke(maze, (a[0] + round(dx * along), a[1] + round(dy * along)))
        self.has_drawn |= document.change(maze, same_stroke=self.has_drawn)
