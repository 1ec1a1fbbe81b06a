"""Where the cells, walls, path and rulers of a maze lie in its figure."""

import math
import re
from collections.abc import Iterable, Iterator
from itertools import count, groupby

from core.model import grid
from core.model.maze import Maze
from core.scene.themes import Role
from render import font
from render.shapes import CENTRE, LEFT, RIGHT, Box, Point, Primitive, Text

# Of the rulers, in points:
RULER_FONT, RULER_HEIGHT = 11, 16
_TICK, _CLEARANCE, _APART = 3, 5, 10
_OPACITY = 0.75


class Geometry:
    """A maze at a scale, in pixels a cell. Below 1, each side of a pixel has `shrink` cells."""

    def __init__(self, maze: Maze, scale: float) -> None:
        self.maze, self.cell, self.shrink = maze, max(int(scale), 1), math.ceil(1 / scale)
        self.coarse = self.shrink > 1 or (maze.thin and self.cell == 1)
        """Whether there are too few pixels to show every cell and wall."""
        self.wall = max(1, round(self.cell**0.75 / 5)) if maze.thin and not self.coarse else 0
        self.room = room = self.cell - self.wall
        """The pixels between a cell's thin walls."""
        self.tiles = columns, rows = -(-maze.width // self.shrink), -(-maze.height // self.shrink)
        self.size = columns * self.cell + self.wall, rows * self.cell + self.wall
        # The path is odd or even like the room, so that it is sharp and in the middle.
        self.path_width = room % 2 + 2 * max(1, round((self.cell**0.8 * 0.55 - room % 2) / 2))
        if room <= 4:  # it needs the whole corridor to be seen
            self.path_width = max(room, 2)
        self.path_casing = max(
            0, min((room - self.path_width) // 2, round(self.path_width / 4 + 0.1))
        )
        """How thick the rim on each side of the path is."""

    def centre(self, cell: int) -> Point:
        y, x = divmod(cell, self.maze.width)
        half = (self.cell + self.wall) / 2  # thin walls straddle the edges of cells
        return x // self.shrink * self.cell + half, y // self.shrink * self.cell + half

    def points(self, route: Iterable[int]) -> list[Point]:
        """The centres of the cells, leaving out repeats in one pixel."""
        # A line that is wider than its cells still has to cover whole pixels.
        nudge = (self.room + self.path_width) % 2 / 2
        return [(x + nudge, y + nudge) for (x, y), _ in groupby(map(self.centre, route))]

    def rulers(self, border: int, zoom: int) -> Iterator[Primitive]:
        """Above and to the left, in pixels, outside a border that is `border` pixels thick."""
        maze, (width, height), tick = self.maze, self.size, _TICK * zoom
        row, column = -border - (_CLEARANCE + 4) * zoom, -border - _CLEARANCE * zoom
        needed = font.width(str(max(maze.width, maze.height) - 1), RULER_FONT) + _APART
        strides: Iterator[int] = (first * 10**power for power in count() for first in (1, 5))
        stride = next(each for each in strides if each * self.cell / self.shrink / zoom >= needed)

        def label(x: float, y: float, text: object, anchor: float) -> Text:
            return Text(x, y, str(text), RULER_FONT * zoom, Role.FAINT_INK, anchor, _OPACITY)

        xs = {x: self.centre(x)[0] for x in range(0, maze.width, stride)}
        ys = {y: self.centre(y * maze.width)[1] for y in range(0, maze.height, stride)}
        # Each axis has its name at the end, clear of the last number.
        right = xs[max(xs)] + font.width(str(max(xs)), RULER_FONT * zoom) / 2 + 2 * zoom
        yield from (label(at, row, x, CENTRE) for x, at in xs.items())
        yield label(max(width, right) + 2 * zoom, row, "x", LEFT)
        yield from (label(column, at, y, RIGHT) for y, at in ys.items())
        yield label(column, max(height, ys[max(ys)] + 10 * zoom) + 2 * zoom, "y", RIGHT)
        if stride > 1:
            edge = -border - tick
            yield from (Box(int(at), edge, zoom, tick, Role.FAINT_INK) for at in xs.values())
            yield from (Box(edge, int(at), tick, zoom, Role.FAINT_INK) for at in ys.values())


def one_way_moves(maze: Maze) -> Iterator[tuple[int, int]]:
    """(cell, direction) of every move that cannot be made backwards."""
    lone = grid.common(maze.exits, grid.each(maze.entrances, lambda directions: ~directions & 15))
    for match in re.finditer(rb"[^\0]", lone):
        yield from ((match.start(), way) for way in range(4) if match[0][0] >> way & 1)
