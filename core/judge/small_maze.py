"""A small maze as sets of cells and passages, which are easy to remove."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

from core.judge.cases import Case
from core.model.grid import DOWN, OFFSETS, RIGHT, Cell, opposite
from core.model.maze import Maze

Passage = tuple[Cell, int]
"""(cell, RIGHT or DOWN). It can be walked both ways."""


@dataclass(frozen=True)
class SmallMaze(Case):
    width: int
    height: int
    start: Cell
    cells: frozenset[Cell]
    """The open ones."""
    passages: frozenset[Passage] | None = None
    """None in a block maze."""
    goal: Cell | None = None
    """Only for a function that takes one: the courses' searches go everywhere."""
    costs: frozenset[tuple[Cell, int]] = frozenset()
    """Of the cells that cost more than 1. The start and the goal never do."""

    @classmethod
    def of(cls, maze: Maze, start: Cell) -> SmallMaze:
        cells = frozenset(maze.open_cells())
        passages = frozenset(
            (cell, direction)
            for cell, direction in product(cells, (RIGHT, DOWN))
            if maze.exits[maze.index(cell)] >> direction & 1
        )
        return cls(maze.width, maze.height, start, cells, passages if maze.thin else None)

    @property
    def size(self) -> int:
        return self.width * self.height

    @cached_property
    def problem(self) -> Maze:
        width, height, goals = self.width, self.height, (self.goal,) if self.goal else ()
        costs = dict.fromkeys(self.cells, 1) | self._costs()
        terrain = bytes(costs.get((x, y), 0) for y in range(height) for x in range(width))
        if self.passages is None:
            return Maze.of_blocks(width, height, terrain, self.start, goals)
        exits = bytearray(self.size)
        for (x, y), direction in self.passages:
            dx, dy = OFFSETS[direction]
            exits[y * width + x] |= 1 << direction
            exits[(y + dy) * width + x + dx] |= 1 << opposite(direction)
        return Maze(width, height, terrain, bytes(exits), self.start, goals, thin=True)

    def _costs(self) -> dict[Cell, int]:
        inner = self.cells - {self.start, self.goal}
        return {cell: cost for cell, cost in sorted(self.costs) if cell in inner}

    def simpler(self) -> Iterator[SmallMaze]:
        """The mazes that are one change simpler, the largest changes first."""
        ends = {self.start, self.goal or self.start}
        for axis, size in enumerate((self.width, self.height)):
            lines = (n for n in reversed(range(size)) if all(end[axis] != n for end in ends))
            yield from (self._without_line(axis, line) for line in lines)
        for cell, cost in self._costs().items():
            yield replace(self, costs=self.costs - {(cell, cost)})
        if self.passages is None:
            for cell in sorted(self.cells - ends, reverse=True):
                yield replace(self, cells=self.cells - {cell})
            for dx, dy in OFFSETS[:4]:  # for a mistake that shows only far from the corner
                near = self.start[0] + dx, self.start[1] + dy
                if near in self.cells and self.goal != self.start:
                    yield replace(self, start=near, cells=self.cells - {self.start})
        else:
            for passage in sorted(self.passages, reverse=True):
                yield replace(self, passages=self.passages - {passage})

    def _without_line(self, axis: int, line: int) -> SmallMaze:
        """With one column (axis 0) or row (axis 1) cut out, and its two sides joined."""
        width, height = self.width - (axis == 0), self.height - (axis == 1)

        def moved(cell: Cell) -> Cell:
            x, y = cell
            return (x - (x > line), y) if axis == 0 else (x, y - (y > line))

        cells = frozenset(moved(cell) for cell in self.cells if cell[axis] != line)
        kept = ((moved(c), direction) for c, direction in self.passages or () if c[axis] != line)
        passages = self.passages and frozenset(
            ((x, y), direction)
            for (x, y), direction in kept
            if (x + OFFSETS[direction][0], y + OFFSETS[direction][1]) in cells
        )
        costs = frozenset((moved(cell), cost) for cell, cost in self.costs if cell[axis] != line)
        goal = self.goal and moved(self.goal)
        return SmallMaze(width, height, moved(self.start), cells, passages, goal, costs)
