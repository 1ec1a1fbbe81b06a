"""Which part of the maze is on screen, and how large.

Lengths are in *pixels*. A character holds two, one above the other, and so they are square.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from math import ceil
from typing import NamedTuple

from core.model.grid import DOWN, LEFT, RIGHT, UP, Cell
from core.model.maze import Maze

Size = tuple[int, int]
"""(columns, rows) of characters."""


class Zoom(NamedTuple):
    """A ratio of pixels to cells. One of the two is 1."""

    pixels: int
    cells: int = 1

    @property
    def scale(self) -> float:
        return self.pixels / self.cells

    def __str__(self) -> str:
        return f"1:{self.cells}" if self.cells > 1 else f"{self.pixels}×"


HALF_BLOCKS = Zoom(1)
LETTERS = Zoom(2)
"""The smallest zoom at which a cell has a character to itself."""
NEARLY_ALL = 0.8
"""The share of a maze that must be in view for it to count as shown."""


def _margin(maze: Maze, zoom: Zoom) -> tuple[int, int]:
    # A cell draws its right and lower wall, so the left and upper outer walls need room.
    return (1, 2) if maze.thin and zoom.cells == 1 else (0, 0)


def extent(maze: Maze, zoom: Zoom) -> tuple[int, int]:
    """The pixels that all of a maze takes."""
    left, top = _margin(maze, zoom)
    width, height = (ceil(side * zoom.pixels / zoom.cells) for side in (maze.width, maze.height))
    return left + width, top + height


def ruler_room(maze: Maze) -> tuple[int, int]:
    """The pixels that the coordinates take, to the left of a maze and above it."""
    return len(str(maze.height - 1)) + 1, 2


def visible_share(maze: Maze, zoom: Zoom, size: Size) -> float:
    width, height = extent(maze, zoom)
    return min(size[0] / width, 1) * min(2 * size[1] / height, 1)


def zooms(maze: Maze, size: Size) -> list[Zoom]:
    """The zoom levels, from the closest to the overview that shows the whole maze."""
    levels = [
        Zoom(pixels) for pixels in ((12, 8, 6, 4, 2, 1) if maze.thin else (10, 6, 4, 3, 2, 1))
    ]
    if visible_share(maze, HALF_BLOCKS, size) == 1:
        return levels
    whole = max(2, ceil(maze.width / max(size[0], 1)), ceil(maze.height / max(2 * size[1], 1)))
    between = [2**power for power in range(1, whole.bit_length()) if 3 * 2**power <= 2 * whole]
    return levels + [Zoom(1, cells) for cells in (*between, whole)]


def largest_fit(maze: Maze, size: Size) -> Zoom:
    levels = zooms(maze, size)
    return next((zoom for zoom in levels if visible_share(maze, zoom, size) == 1), levels[-1])


class Viewport(NamedTuple):
    """A maze's place in a rectangle of characters."""

    size: Size
    zoom: Zoom
    left: int
    top: int
    """The pixel at which cell (0,0) begins. Negative if the view is panned."""
    xs: range
    ys: range
    """The columns and rows of cells in view. In an overview, the first of each pixel."""

    @classmethod
    def around(cls, centre: tuple[float, float], maze: Maze, zoom: Zoom, size: Size) -> "Viewport":
        """As nearly centred on a point as the maze's edges and its rulers allow."""
        rooms, sides = (size[0], 2 * size[1]), (maze.width, maze.height)
        origins, spans = [], []
        for axis, (room, needed) in enumerate(zip(rooms, extent(maze, zoom), strict=True)):
            spare, wanted = room - needed, round(room / 2 - centre[axis] * zoom.scale)
            centred = max(spare // 2, min(spare, ruler_room(maze)[axis]))
            origin = centred if spare >= 0 else max(spare, min(wanted, 0))
            if axis == 1:
                origin -= origin % 2  # rows begin on a character
            origin += _margin(maze, zoom)[axis]
            first, last = max(0, -origin // zoom.pixels), -((origin - room) // zoom.pixels)
            origins.append(origin)
            spans.append(range(first * zoom.cells, min(last * zoom.cells, sides[axis]), zoom.cells))
        return cls(size, zoom, origins[0], origins[1], spans[0], spans[1])

    @property
    def centre(self) -> tuple[float, float]:
        scale = self.zoom.scale
        return (self.size[0] / 2 - self.left) / scale, (self.size[1] - self.top) / scale

    def corner(self, cell: Cell) -> tuple[int, int]:
        """The top left pixel of a cell."""
        pixels, cells = self.zoom.pixels, self.zoom.cells
        return self.left + cell[0] // cells * pixels, self.top + cell[1] // cells * pixels

    def shows(self, cell: Cell) -> bool:
        """Whether all of a cell is in view."""
        (x, y), side = self.corner(cell), self.zoom.pixels
        return 0 <= x <= self.size[0] - side and 0 <= y <= 2 * self.size[1] - side

    def cell_at(self, column: int, row: int) -> Cell:
        """The cell in the upper half of a character. It may lie outside the maze."""
        pixels, cells = self.zoom.pixels, self.zoom.cells
        return (column - self.left) // pixels * cells, (2 * row - self.top) // pixels * cells

    def side_at(self, column: int, row: int) -> int:
        """The side of its cell that a character is nearest to."""
        side = self.zoom.pixels
        x, y = (column - self.left) % side, (2 * row - self.top) % side
        gaps = {RIGHT: side - 1 - x, DOWN: side - 2 - y, LEFT: x + 1, UP: y + 2}
        return min(gaps, key=gaps.__getitem__)

    def rulers(self, maze: Maze) -> Iterator[tuple[int, int, str]]:
        """(x, y, text) of the coordinates above the maze and to its left, where there is room."""
        zoom, digits = self.zoom, len(str(max(maze.width, maze.height) - 1))
        strides = (first * 10**power for power in count() for first in (1, 2, 5))
        stride = next(each for each in strides if each * zoom.scale >= digits + min(digits, 2))
        xs, ys = (range(r.start + -r.start % stride, r.stop, stride) for r in (self.xs, self.ys))
        (wall_x, wall_y), boxed = _margin(maze, zoom), maze.thin and zoom.pixels > 2
        left, top = self.left - wall_x, self.top - wall_y
        if top >= 2:
            for x in xs:
                column = self.corner((x, 0))[0] + (zoom.pixels - 1 - boxed) // 2
                if 0 <= column <= self.size[0] - len(str(x)):
                    yield column, top - 2, str(x)
        if (spare := left - len(str(maze.height - 1))) >= 0:
            for y in ys:
                row = self.corner((0, y))[1] + (zoom.pixels - 1 - 2 * boxed) // 2
                yield left - min(spare, 1) - len(str(y)), row, str(y)


@dataclass
class Camera:
    size: Size = (80, 24)
    zoom: Zoom | None = None
    """None fits the maze to the size."""
    level: int | None = None
    """The same for a graph or a tree, which number their levels from the closest."""
    closer: bool = True
    """Whether the last zoom went in. A graph goes on that way past a level that does not fit."""
    centre: tuple[float, float] = (0, 0)
    pointed_at: complex = 0
    """In a tree, the pixel at which the cursor was last put."""
    following: bool = True

    def fit(self) -> None:
        self.zoom, self.level, self.following = None, None, True

    def toggle_following(self) -> None:
        self.following = not self.following
