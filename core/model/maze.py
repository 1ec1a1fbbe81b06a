"""One immutable model for block mazes and thin-wall mazes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from core.errors import MazescopeError
from core.language import N_
from core.limits import check_size
from core.model import grid
from core.model.grid import Cell
from core.model.problem import DrawnAs, Problem, Source

WALL = 0
"""The terrain of a cell that cannot be entered. Any other terrain is a cost from 1 to 9."""
MAX_TERRAIN = 9


@dataclass(frozen=True, repr=False)
class Maze(Problem):
    """A grid of cells, with a start and any number of goals.

    Users name a cell `(x, y)`. Inside, it is an index into flat rows of bytes.
    """

    kind = N_("a maze")
    drawn_as = DrawnAs.GRID
    can_be_listed = can_go_backwards = True

    width: int
    height: int
    terrain: bytes
    """A byte a cell: WALL, or what it costs to enter."""
    exits: bytes
    """A byte a cell: bit `direction` is set if that direction leads to an open neighbour."""
    start: Cell
    goals: tuple[Cell, ...]
    thin: bool = False
    """Whether walls stand between cells. If not, `exits` follows from `terrain`."""
    weights: Mapping[tuple[int, int], float] = field(default_factory=dict, hash=False)
    """(index, direction) -> cost, for each move that does not cost the terrain it enters."""
    marks: Mapping[Cell, str] = field(default_factory=dict, hash=False)
    """Characters that the file had in cells, other than the start and the goals."""
    gaps: frozenset[tuple[Cell, int]] = frozenset()
    """(cell, direction) of each opening in a thin outer wall. They are drawn but lead nowhere."""
    source: Source = field(default=Source(), compare=False)

    def __post_init__(self) -> None:
        check_size(self.width, self.height)
        for role, cells in (("start", [self.start]), ("goal", self.goals)):
            for x, y in cells:
                if not self.contains((x, y)):
                    raise MazescopeError(
                        f"the {role} {x},{y} is outside the {self.width}x{self.height} maze; "
                        f"cells run from 0,0 to {self.width - 1},{self.height - 1}"
                    )
                if not self.is_open((x, y)):
                    raise MazescopeError(f"the {role} {x},{y} is on a wall; choose an open cell")

    @classmethod
    def of_blocks(
        cls, width: int, height: int, terrain: bytes, start: Cell, goals: Iterable[Cell]
    ) -> Maze:
        """A block maze: every open cell leads to each open neighbour."""
        exits = grid.exits_between_open_cells(terrain, width)
        return cls(width, height, terrain, exits, start, tuple(goals))

    def with_ends(self, start: Cell | None = None, goals: Iterable[Cell] | None = None) -> Maze:
        """The same maze with another start, other goals, or both."""
        maze = self
        if start is not None:
            source = replace(maze.source, assumed_start=None)
            maze = replace(maze, start=start, source=source)
        if goals is not None:
            source = replace(maze.source, assumed_goals=None)
            maze = replace(maze, goals=tuple(dict.fromkeys(goals)), source=source)
        return maze

    def __repr__(self) -> str:
        return f"<Maze {self.source.name!r} {self.width}x{self.height}>"

    def index(self, cell: Cell) -> int:
        return cell[1] * self.width + cell[0]

    def cell(self, index: int) -> Cell:
        return index % self.width, index // self.width

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def is_open(self, cell: Cell) -> bool:
        return self.contains(cell) and self.terrain[self.index(cell)] != WALL

    def open_cells(self) -> Iterator[Cell]:
        """Every cell that is no wall, in reading order."""
        return (self.cell(index) for index, cost in enumerate(self.terrain) if cost != WALL)

    @cached_property
    def open_count(self) -> int:
        return len(self.terrain) - self.terrain.count(WALL)

    @property
    def state_count(self) -> int:
        return self.open_count

    @cached_property
    def has_terrain(self) -> bool:
        """Whether any cell costs more than 1."""
        return bool(self.terrain.translate(None, bytes([WALL, 1])))

    @cached_property
    def entrances(self) -> bytes:
        """Like `exits`, for the directions along which a neighbour can come in."""
        return grid.entrances(self.exits, self.width) if self.thin else self.exits

    @cached_property
    def open_sides(self) -> bytes:
        """Like `exits`, for the sides on which no thin wall is drawn."""
        sides = bytearray(grid.union(self.exits, self.entrances))
        for cell, direction in self.gaps:
            sides[self.index(cell)] |= 1 << direction
        return bytes(sides)


def need_maze(problem: Problem, who: str) -> Maze:
    """The maze, for something that can take no other problem."""
    if not isinstance(problem, Maze):
        raise MazescopeError(f"{who} needs a maze, and {problem.source.name} is {problem.kind}")
    return problem
