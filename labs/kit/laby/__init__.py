"""The mazes of the Labyrinthe course: thin walls, and a mark in each cell.

>>> lab = Laby(2, 1)
>>> lab[0, 0].setzeMauer(0, False)
>>> lab[0, 0].mark, lab[1, 0].mark = "S", "<"
>>> print(lab)
+---+---+
| S   < |
+---+---+
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping

from core.errors import MazescopeError
from core.files import StrPath, writing
from core.limits import check_size
from core.model.grid import Cell
from core.model.marks import DISTANCES, START_MARK
from core.model.maze import Maze
from core.solvers.watching import marks as recording
from zelle import Zelle

__all__ = ["Laby", "naechsteMarkierung"]


class Laby:
    """A grid of cells. A new one has every wall and no marks."""

    def __init__(self, width: int, height: int) -> None:
        check_size(width, height)
        self._build(width, bytes(width * height), {})

    @classmethod
    def load(cls, path: StrPath) -> Laby:
        """The maze in a file, or the bundled one of that name."""
        lab = cls.__new__(cls)
        if recorder := recording.current:  # Mazescope runs this script on a maze of its choice
            maze = recorder.maze
            lab._build(maze.width, _sides(maze), {maze.start: START_MARK}, recorder.new_lab())
        else:
            from core import formats  # a script that is being checked starts sooner without it
            from core.formats.lab import own_marks

            maze = Maze.needed(formats.load(path), "Laby")
            lab._build(maze.width, _sides(maze), own_marks(maze))
        return lab

    def save(self, path: StrPath) -> None:
        """Write the walls and marks as `print` shows them."""
        if not recording.current:  # its folder is not there, and nobody would see the file
            with writing(path) as file:
                file.write(f"{self}\n".encode())

    def finde(self, mark: str) -> Zelle | None:
        """The first cell with this mark, in reading order."""
        return next((zelle for zelle in self if zelle.mark == mark), None)

    def __getitem__(self, cell: Cell) -> Zelle:
        if not isinstance(cell, tuple):
            raise TypeError(f"ask for a cell with lab[x, y], not lab[{cell!r}]")
        if cell not in self._cells:
            raise IndexError(f"there is no cell {cell} in a {self.width}x{self.height} maze")
        return self._cells[cell]

    def __iter__(self) -> Iterator[Zelle]:
        return iter(self._cells.values())

    def __str__(self) -> str:
        from core import formats
        from core.formats import walls
        from core.formats.draft import settle

        draft = walls.of_sides(self.width, bytes(zelle._sides for zelle in self))
        marks = {(zelle.x, zelle.y): zelle.mark for zelle in self}
        return formats.as_text(settle(draft, (0, 0), ()), marks).rstrip("\n")

    def _build(
        self,
        width: int,
        sides: bytes,
        marks: Mapping[Cell, str],
        on_mark: Callable[[Cell, str], None] | None = None,
    ) -> None:
        self.width, self.height = width, len(sides) // width
        self._cells: dict[Cell, Zelle] = {}
        for index, open_sides in enumerate(sides):
            y, x = divmod(index, width)
            mark = marks.get((x, y), " ")
            self._cells[x, y] = Zelle(x, y, self._cells, open_sides, mark, on_mark)


def naechsteMarkierung(m: str) -> str:
    """The distance mark after `m`: 0-9, A-Z, a-z, and round again.

    >>> naechsteMarkierung("9"), naechsteMarkierung("z")
    ('A', '0')
    """
    if m not in set(DISTANCES):
        raise MazescopeError(f"{m!r} is no distance mark; they run 0-9, A-Z, a-z")
    return DISTANCES[(DISTANCES.index(m) + 1) % len(DISTANCES)]


def _sides(maze: Maze) -> bytes:
    """The ways out of each cell, and the gaps in the border."""
    sides = bytearray(maze.exits)
    for cell, direction in maze.gaps:
        sides[maze.index(cell)] |= 1 << direction
    return bytes(sides)
