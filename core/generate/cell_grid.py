"""The grid that a maze is carved into."""

from collections.abc import Iterable, Iterator
from itertools import compress, count
from math import floor

from core import progress
from core.generate.randomness import Rng
from core.model.grid import DOWN, LEFT, RIGHT, UP, common, each, exits_between_open_cells, opposite


class CellGrid:
    """A cell is its index. A wall is 4 * cell + direction, which takes less room than a pair."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height, self.size = width, height, width * height
        self.offsets = (1, width, -1, -width)
        self.exits = bytearray(self.size)
        """A byte a cell, with a bit for each side that is open."""
        self.joined = bytearray(self.size)
        """Whether each cell is in the maze yet."""
        self.cells: Iterable[int] = range(self.size)
        self.middle = height // 2 * width + width // 2
        self._inward = exits_between_open_cells(b"\1" * self.size, width)
        steps = list(enumerate(self.offsets))
        self._steps = [[step for step in steps if bits >> step[0] & 1] for bits in range(16)]
        self._moves = [[move for _, move in row] for row in self._steps]
        # Up and down come last, as they are the only moves in a grid that is one cell wide.
        self._sides = {self.offsets[d]: (1 << d, 1 << opposite(d)) for d in (RIGHT, LEFT, DOWN, UP)}
        self._carved, self._next_report = 0, progress.BATCH

    def join(self, cell: int) -> None:
        """Begin the maze in a cell."""
        self.joined[cell] = True

    def carve(self, cell: int, neighbour: int) -> None:
        """Open the wall between two cells. The neighbour is then in the maze."""
        near, far = self._sides[neighbour - cell]
        self.exits[cell] |= near
        self.exits[neighbour] |= far
        self.joined[neighbour] = True
        self._carved += 1
        if self._carved == self._next_report:
            self._next_report += progress.BATCH
            progress.report("generating", self._carved, self.size)

    def door_left(self, x: int, y: int) -> None:
        """Open the left side of a cell."""
        cell = y * self.width + x
        self.carve(cell - 1, cell)

    def door_above(self, x: int, y: int) -> None:
        """Open the top of a cell."""
        cell = y * self.width + x
        self.carve(cell - self.width, cell)

    def any_neighbour(self, cell: int, rng: Rng) -> int:
        moves = self._moves[self._inward[cell]]
        random = rng.random  # `rng.choice` would add a call to each step of a walk
        return cell + moves[floor(random() * len(moves))]

    def neighbours_outside(self, cell: int) -> list[int]:
        """The neighbours that are not in the maze yet."""
        outside = []
        for move in self._moves[self._inward[cell]]:  # a loop is faster than a comprehension
            if not self.joined[cell + move]:
                outside.append(cell + move)
        return outside

    def walls_to_outside(self, cell: int) -> list[int]:
        """The walls to those neighbours."""
        walls = []
        for direction, move in self._steps[self._inward[cell]]:
            if not self.joined[cell + move]:
                walls.append(4 * cell + direction)
        return walls

    def inner_walls(self) -> Iterator[int]:
        """Each wall that stands between two cells."""
        closed = common(self._inward, each(bytes(self.exits), lambda sides: ~sides & 15))
        standing = bytearray(4 * self.size)
        standing[RIGHT::4] = each(closed, lambda sides: sides >> RIGHT & 1)
        standing[DOWN::4] = each(closed, lambda sides: sides >> DOWN & 1)
        return compress(count(), standing)

    def sections(self, rng: Rng) -> Iterator[None]:
        """Confine `cells`, `middle` and the neighbours to each section of a long strip in turn.

        A random walk would take quadratic time to cross the strip. A door links each section to
        the one before. A grid of any usual shape is one section.
        """
        length, breadth = max(self.width, self.height), min(self.width, self.height)
        along = RIGHT if self.width == length else DOWN
        forward, across = self.offsets[along], self.offsets[1 - along]
        whole, fenced, most = self._inward, bytearray(self._inward), max(8 * breadth, 32)
        for begin in range(most, length, most):
            for cell in (begin * forward + place * across for place in range(breadth)):
                fenced[cell] &= ~(1 << opposite(along))
                fenced[cell - forward] &= ~(1 << along)
        self._inward = bytes(fenced)
        for begin in range(0, length, most):
            sides, corner = (min(most, length - begin), breadth), begin * forward
            width, height = sides if along == RIGHT else sides[::-1]
            rows = range(corner, corner + height * self.width, self.width)
            self.cells = (cell for row in rows for cell in range(row, row + width))
            self.middle = rows[height // 2] + width // 2
            yield
            if begin:
                door = corner + rng.below(breadth) * across
                self.carve(door, door - forward)
        self._inward = whole
