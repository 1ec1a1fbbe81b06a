"""A maze as a graph. A state is a cell's index, so a move is an addition."""

import math
from functools import cached_property, lru_cache

from core.errors import MazescopeError
from core.model import grid
from core.model.graph import Graph, Move
from core.model.grid import Cell
from core.model.maze import MAX_TERRAIN, Maze

# The root of 2 to 38 binary places. Sums of it are exact, so paths of equal cost really tie.
DIAGONAL = round(math.sqrt(2) * 2**38) / 2**38
DEFAULT_ORDER = "RDLU"
"""The letter of each straight direction."""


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
