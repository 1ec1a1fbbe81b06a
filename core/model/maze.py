"""One immutable model for block mazes and thin-wall mazes, and a maze as a graph."""

from __future__ import annotations

import math
import operator
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from core.errors import MazescopeError
from core.language import N_
from core.limits import check_size
from core.model import grid
from core.model.grid import Cell
from core.model.problem import DrawnAs, Graph, Move, Problem, Source

WALL = 0
"""The terrain of a cell that cannot be entered. Any other terrain is a cost from 1 to 9."""
MAX_TERRAIN = 9
# The root of 2 to 38 binary places. Sums of it are exact, so paths of equal cost really tie.
DIAGONAL = round(math.sqrt(2) * 2**38) / 2**38
DEFAULT_ORDER = "RDLU"
"""The letter of each straight direction."""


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

    @staticmethod
    def parse(given: Any, is_goal: bool = False) -> Cell:
        if isinstance(given, str):
            raise MazescopeError(f"{given!r} is no cell; write X,Y, such as 3,0")
        try:
            x, y = map(operator.index, given)
        except (TypeError, ValueError):
            wanted = "start is a cell, such as (0, 0), and goals is a list of cells"
            raise MazescopeError(f"{given!r} is no (x, y) pair; {wanted}") from None
        return x, y

    def graph(self, order: str | None = None, diagonal: bool = False) -> MazeGraph:
        return MazeGraph(self, diagonal, order)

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


@lru_cache(maxsize=16)  # worksheets try thousands of small mazes of one width
def _tables(
    width: int, diagonal: bool, order: str
) -> tuple[list[tuple[int, ...]], list[tuple[int, ...]], list[tuple[Move, ...]]]:
    offsets = [dy * width + dx for dx, dy in grid.OFFSETS]
    tried = [*map(DEFAULT_ORDER.index, order), *range(4, 8)]
    directions = [
        tuple(direction for direction in tried if exits >> direction & 1)
        for exits in range(256 if diagonal else 16)
    ]
    return (
        directions,
        [tuple(offsets[d] for d in each) for each in directions],
        [tuple((offsets[d], 1 if d < 4 else DIAGONAL) for d in each) for each in directions],
    )


class MazeGraph(Graph):
    """A state is a cell's index, so a move is an addition."""

    noun = "cell"

    def __init__(self, maze: Maze, diagonal: bool = False, order: str | None = None) -> None:
        if diagonal and maze.thin:
            raise MazescopeError("--diagonal needs a block maze, and this one has thin walls")
        self.order = order = order or DEFAULT_ORDER
        if sorted(order) != sorted(DEFAULT_ORDER):
            raise MazescopeError(
                f"--order {order} is for named graphs; for a maze give the letters RDLU "
                "(right, down, left, up) in any order"
            )
        goals = map(maze.index, maze.goals)
        super().__init__(maze, len(maze.terrain), maze.index(maze.start), goals)
        self.maze, self.diagonal = maze, diagonal
        self.exits = grid.with_diagonals(maze.exits, maze.width) if diagonal else maze.exits
        self.offsets = [dy * maze.width + dx for dx, dy in grid.OFFSETS]
        self.directions, self.exit_offsets, self._steps = _tables(maze.width, diagonal, order)
        """For each value of an exits byte: its directions in the order of trying, their offsets,
        and those with their lengths."""
        self.costs_by_terrain = self.whole_costs = not (diagonal or maze.weights)

    def successors(self, state: int) -> list[Move]:
        if self.maze.weights:
            return [self.move(state, direction) for direction in self.directions_from(state)]
        terrain, moves = self.maze.terrain, []
        for offset, length in self._steps[self.exits[state]]:  # a fifth faster than a comprehension
            moves.append((state + offset, terrain[state + offset] * length))
        return moves

    def predecessors(self, state: int) -> list[Move]:
        entrances = self.exits if self.diagonal else self.maze.entrances
        moves: list[Move] = []
        if self.costs_by_terrain:
            cost = self.maze.terrain[state]
            for offset in self.exit_offsets[entrances[state]]:  # a loop, as in `successors`
                moves.append((state + offset, cost))
            return moves
        for direction in self.directions[entrances[state]]:
            neighbour = state + self.offsets[direction]
            moves.append((neighbour, self.move(neighbour, grid.opposite(direction))[1]))
        return moves

    def cost(self, state: int, successor: int) -> float:
        if self.costs_by_terrain:
            return self.maze.terrain[successor]
        return super().cost(state, successor)

    def directions_from(self, state: int) -> tuple[int, ...]:
        """The directions in which a cell can be left, in the order of trying."""
        return self.directions[self.exits[state]]

    def can_move(self, state: int, direction: int) -> bool:
        return self.exits[state] >> direction & 1 == 1

    def move(self, state: int, direction: int) -> Move:
        """The move that leaves a cell in a direction."""
        neighbour = state + self.offsets[direction]
        if (weights := self.maze.weights) and (state, direction) in weights:
            return neighbour, weights[state, direction]
        terrain = self.maze.terrain[neighbour]
        return neighbour, terrain if direction < 4 else terrain * DIAGONAL

    def direction(self, state: int, neighbour: int) -> int | None:
        """The direction from one cell to another, or None if they do not touch."""
        return grid.direction_between(self.maze.cell(state), self.maze.cell(neighbour))

    def name(self, state: int) -> str:
        return grid.cell_name(self.maze.cell(state))

    def value(self, state: int) -> Cell:
        return self.maze.cell(state)

    def state(self, value: Cell) -> int:
        return self.maze.index(value)

    @property
    def widest_name(self) -> str:
        return self.name(self.size - 1)

    @cached_property
    def move_costs(self) -> frozenset[float]:
        terrain, weights = self.maze.terrain, self.maze.weights
        if weights and len(weights) == int.from_bytes(self.exits).bit_count():
            return frozenset(weights.values())
        straight = [cost for cost in range(1, MAX_TERRAIN + 1) if cost in terrain]
        slanting = [cost * DIAGONAL for cost in straight] if self.diagonal else []
        return frozenset([*straight, *slanting, *weights.values()])
