"""Making mazes. The same arguments and seed give the same maze."""

import math
import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from core.errors import MazescopeError, check_choice
from core.formats.walls import as_blocks
from core.generate import fields, perfect
from core.generate.cell_grid import CellGrid
from core.generate.randomness import Rng
from core.generate.todo import Walk, WallBag
from core.language import N_
from core.limits import check_size
from core.model.maze import Maze
from core.model.problem import Source
from core.search.algorithms.todo import Stack


@dataclass(frozen=True)
class Carver:
    """How a maze with thin walls is made."""

    function: Callable[[CellGrid, Rng, Any], None]
    todo: Callable[[CellGrid], Any]
    """Makes the function's empty todo list."""
    holds: str
    """What the list holds: `cell`, `wall` or `room`."""
    idea: str
    keeps_sets: bool = False
    in_sections: bool = False
    """See `CellGrid.sections`."""


@dataclass(frozen=True)
class Generator:
    name: str
    summary: str
    carver: Carver | None = None
    """Without one, the maze is open ground with blocks on it."""
    walls: float = 0
    """The default share of blocks, for a kind that has any."""


# fmt: off
GENERATORS = {generator.name: generator for generator in [
    Generator("backtracker", N_("Long, winding corridors."), Carver(
        perfect.backtracker, lambda grid: Stack(), "cell",
        N_("Carves on at random, and backs up at a dead end."))),
    Generator("prim", N_("Short dead ends that fan out from one cell."), Carver(
        perfect.prim, WallBag.of, "wall",
        N_("Opens any wall between the maze and a new cell."))),
    Generator("kruskal", N_("Short dead ends, evenly spread."), Carver(
        perfect.kruskal, WallBag.of, "wall",
        N_("Opens any wall that parts two sets of cells."), keeps_sets=True)),
    Generator("wilson", N_("Every perfect maze is equally likely."), Carver(
        perfect.wilson, Walk, "cell",
        N_("Walks at random to the maze, and erases its loops."), in_sections=True)),
    Generator("division", N_("Rooms within rooms, with long straight walls."), Carver(
        perfect.division, lambda grid: Stack(), "room",
        N_("Splits each room by a wall with one door."))),
    Generator("scatter", N_("Blocks on open ground, with the corners joined."), walls=0.25),
    Generator("empty", N_("Open ground.")),
]}
# fmt: on


def fresh_seed() -> int:
    """A seed that is short enough to type again."""
    return int.from_bytes(os.urandom(4)) % 1_000_000


@dataclass(frozen=True)
class Recipe:
    """All that decides a new maze, which goes from the top left to the bottom right."""

    kind: str
    width: int
    height: int
    seed: int
    walls: float | None = None
    loops: float = 0.0
    """The share of the inner walls to open."""
    terrain: bool = False
    blocks: bool = False

    def __post_init__(self) -> None:
        check_choice("generator", self.kind, GENERATORS)
        if self.walls is not None and not self.generator.walls:
            raise MazescopeError(f"--walls is for scatter; {self.kind} decides its own walls")
        for option, share in ("--walls", self.walls or 0), ("--loops", self.loops):
            if not 0 <= share <= 1:
                cause = f"{option} is a share from 0 to 1, such as 0.25; not {share:g}"
                raise MazescopeError(cause)
        check_size(self.width, self.height)
        if self.blocks and self.generator.carver:
            check_size(2 * self.width + 1, 2 * self.height + 1)

    @property
    def generator(self) -> Generator:
        return GENERATORS[self.kind]

    def make(self, grid: CellGrid | None = None, todo: Any = None) -> Maze:
        """The maze. To watch it being carved, give a grid and a todo list that take notes."""
        rng, size = Rng(self.seed), (self.width, self.height)
        if carver := self.generator.carver:
            grid = grid or CellGrid(*size)
            maze = self._carve(carver, grid, carver.todo(grid) if todo is None else todo, rng)
        else:
            share = (self.generator.walls if self.walls is None else self.walls) * (1 - self.loops)
            maze = fields.scatter(*size, share, rng)
        if self.terrain:
            maze = fields.with_hills(maze, rng)
        return maze.with_source(Source(f"{self.kind}-{self.seed}"))

    def _carve(self, carver: Carver, grid: CellGrid, todo: Any, rng: Rng) -> Maze:
        if carver.in_sections:
            for _ in grid.sections(rng):
                carver.function(grid, rng, todo)
        else:
            carver.function(grid, rng, todo)
        if self.loops:
            walls = WallBag.of(grid)
            walls.extend(grid.inner_walls())
            for _ in range(math.ceil(self.loops * len(walls))):
                grid.carve(*walls.take(rng))
        corner, exits = (grid.width - 1, grid.height - 1), bytes(grid.exits)
        maze = Maze(grid.width, grid.height, b"\1" * grid.size, exits, (0, 0), (corner,), thin=True)
        return as_blocks(maze) if self.blocks else maze


def generate(kind: str, width: int, height: int, **rest: Any) -> Maze:
    """The maze of a `Recipe`."""
    return Recipe(kind, width, height, **rest).make()
