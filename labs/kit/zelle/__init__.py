"""A cell of the Labyrinthe course. Directions are 0 right, 1 down, 2 left and 3 up."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from core.errors import MazescopeError
from core.model.grid import OFFSETS, Cell, direction_between, opposite

__all__ = ["Zelle"]


class Zelle:
    """A cell with four thin walls and a mark. A `Laby` makes its own; ask it for `lab[x, y]`."""

    def __init__(
        self,
        x: int,
        y: int,
        cells: Mapping[Cell, Zelle],
        sides: int = 0,
        mark: str = " ",
        on_mark: Callable[[Cell, str], None] | None = None,
    ) -> None:
        self.x, self.y = x, y
        self._cells, self._mark, self._on_mark = cells, mark, on_mark
        self._sides = sides  # a bit for each direction without a wall

    def __repr__(self) -> str:
        return f"Zelle({self.x}, {self.y})"

    @property
    def mark(self) -> str:
        """One character; a space if the cell is unmarked."""
        return self._mark

    @mark.setter
    def mark(self, mark: str) -> None:
        if not (isinstance(mark, str) and len(mark) == 1 and mark.isprintable()):
            raise MazescopeError(f"a mark is one character, such as '>' or ' ', not {mark!r}")
        self._mark = mark
        if self._on_mark:
            self._on_mark((self.x, self.y), mark)

    def nachbar(self, d: int) -> Zelle | None:
        """The next cell in direction `d`, wall or no wall; None beyond the border."""
        if d not in range(4):
            raise MazescopeError(f"a direction is 0, 1, 2 or 3, not {d!r}")
        dx, dy = OFFSETS[d]
        return self._cells.get((self.x + dx, self.y + dy))

    def offen(self, d: int) -> bool:
        """Whether one can walk from here to a neighbour in direction `d`."""
        return self.nachbar(d) is not None and bool(self._sides >> d & 1)

    def dirTo(self, other: Zelle) -> int:
        """The direction in which the neighbour `other` lies."""
        direction = direction_between((self.x, self.y), (other.x, other.y))
        if direction is None or direction > 3:
            raise MazescopeError(f"{other!r} is no neighbour of {self!r}")
        return direction

    def setzeMauer(self, d: int, wall: bool) -> None:
        """Build or remove the wall in direction `d`, for the cells on both its sides."""
        for cell, direction in ((self, d), (self.nachbar(d), opposite(d))):
            if cell and wall:
                cell._sides &= ~(1 << direction)
            elif cell:
                cell._sides |= 1 << direction
