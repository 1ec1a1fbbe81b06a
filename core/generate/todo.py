"""What the generators keep besides a plain stack: a bag of walls, a walk, and sets of cells."""

from __future__ import annotations

from array import array
from math import floor

from core.generate.cell_grid import CellGrid
from core.generate.randomness import Rng
from core.search.algorithms.todo import Stack

Room = tuple[int, int, int, int]
"""(x, y, width, height)."""


class WallBag(array):  # type: ignore[type-arg]
    """Any wall may come out."""

    __slots__ = ("offsets",)
    offsets: tuple[int, ...]

    @classmethod
    def of(cls, grid: CellGrid) -> WallBag:
        bag = cls("I" if grid.size < 2**30 else "q")
        bag.offsets = grid.offsets
        return bag

    def take(self, rng: Rng) -> tuple[int, int]:
        """The cells on its two sides."""
        random = rng.random  # `rng.pop` would add a call to each step
        pick = floor(random() * len(self))
        wall, self[pick] = self[pick], self[-1]
        self.pop()
        cell = wall // 4
        return cell, cell + self.offsets[wall % 4]


class Walk(Stack[int]):
    """A stack of cells, with a table of which they are. A set would be a fifth slower."""

    __slots__ = ("holds",)
    erase_last = list.pop

    def __init__(self, grid: CellGrid) -> None:
        self.holds = bytearray(grid.size)


class Sets:
    """Disjoint sets of cells (union-find). Each is known by one of its cells, the leader."""

    def __init__(self, size: int) -> None:
        self._leaders = array("i", range(size))

    def find(self, cell: int) -> int:
        leaders = self._leaders
        while (above := leaders[cell]) != cell:
            leaders[cell] = leaders[above]  # halves the way for the next time
            cell = leaders[above]
        return cell

    def merge(self, a: int, b: int) -> None:
        """Make one set of two, given their leaders."""
        if a < b:
            self._leaders[b] = a
        else:
            self._leaders[a] = b
