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
class Generator:
    name: str
    summary: str
    carver: Callable[[CellGrid, Rng, Any], None] | None = None
    """It makes a maze with thin walls. Without one, the maze is open ground with blocks on it."""
    idea: str = ""
    holds: str = "cell"
    """What the carver's todo list holds: `cell`, `wall` or `room`."""
    todo: Callable[[CellGrid], Any] = lambda grid: Stack()
    """Makes that list."""
    walls: float = 0
    """The default share of blocks, for a kind that has any."""


# fmt: off
GENERATORS = {generator.name: generator for generator in [
    Generator("backtracker", N_("Long, winding corridors."), perfect.backtracker,
              N_("Carves on at random, and backs up at a dead end.")),
    Generator("prim", N_("Short dead ends that fan out from one cell."), perfect.prim,
              N_("Opens any wall between the maze and a new cell."), "wall", WallBag.of),
    Generator("kruskal", N_("Short dead ends, evenly spread."), perfect.kruskal,
              N_("Opens any wall that parts two sets of cells."), "wall", WallBag.of),
    Generator("wilson", N_("Every perfect maze is equally likely."), perfect.wilson,
              N_("Walks at random to the maze, and erases its loops."), "cell", Walk),
    Generator("division", N_("Rooms within rooms, with long straight walls."), perfect.division,
              N_("Splits each room by a wall with one door."), "room"),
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
        rng, size, generator = Rng(self.seed), (self.width, self.height), self.generator
        if generator.carver:
            grid = grid or CellGrid(*size)
            todo = generator.todo(grid) if todo is None else todo
            for _section in grid.sections(rng) if generator.todo is Walk else [None]:
                generator.carver(grid, rng, todo)
            maze = self._with_loops(grid, rng)
        else:
            share = (generator.walls if self.walls is None else self.walls) * (1 - self.loops)
            maze = fields.scatter(*size, share, rng)
        if self.terrain:
            maze = fields.with_hills(maze, rng)
        return maze.with_source(Source(f"{self.kind}-{self.seed}"))

    def _with_loops(self, grid: CellGrid, rng: Rng) -> Maze:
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
