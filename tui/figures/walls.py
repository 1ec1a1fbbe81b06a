"""Thin walls at each zoom: Braille dots, hairlines or boxes.

Each cell draws the walls on its right and below it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import pairwise

from core.model.grid import DOWN, LEFT, RIGHT, UP, Cell
from core.scene.themes import RAMP, Role
from tui.figures.canvas import BRAILLE, LIGHT_LINES, TextCanvas
from tui.figures.colours import CONTRAST, PRECEDENCE
from tui.figures.maze_view import MazeView

_CELL_DOTS = (0x01, 0x08, 0x02, 0x10), (0x04, 0x20, 0x40, 0x80)
"""For a character's upper and lower cell: its own dot, then those right, below and between."""
_WALL_INK = Role.FAINT_INK
_BRIGHT = PRECEDENCE[RAMP.start]


def _walls(view: MazeView) -> Iterator[tuple[int, int, bool, bool, int]]:
    """(x, y, right, below, arms) for the cells in view, and those just above and left of them.

    `arms` has a bit for each direction in which a wall leaves the cell's lower right corner.
    """
    width, height, sides = view.maze.width, view.maze.height, view.scene.open_sides(view.step)

    def right_and_below(x: int, y: int) -> tuple[bool, bool]:
        index = y * width + x
        if x >= width or y >= height or (x < 0 and y < 0):
            return False, False
        if x < 0:
            return not sides[index + 1] >> LEFT & 1, False
        if y < 0:
            return False, not sides[index + width] >> UP & 1
        return not sides[index] >> RIGHT & 1, not sides[index] >> DOWN & 1

    xs, ys = (range(each.start - 1, each.stop + 1) for each in (view.viewport.xs, view.viewport.ys))
    rows = ([right_and_below(x, y) for x in xs] for y in ys)
    for y, (row, under) in enumerate(pairwise(rows), ys.start):
        for x, (right, below), east, south in zip(xs, row, row[1:], under, strict=False):
            arms = east[1] << RIGHT | south[0] << DOWN | below << LEFT | right << UP
            yield x, y, right, below, arms


def dotted_walls(canvas: TextCanvas, view: MazeView) -> None:
    """Two cells to a character, each with two by two braille dots."""
    dots: dict[Cell, int] = defaultdict(int)
    for x, y, right, below, arms in _walls(view):
        _, side, floor, post = _CELL_DOTS[y % 2]
        dots[x, y - y % 2] |= side * right | floor * below | post * (arms > 0)
    for cell, pattern in dots.items():
        canvas.write(*view.viewport.corner(cell), chr(BRAILLE + pattern), Role.WALL)


def dotted_line(
    canvas: TextCanvas, view: MazeView, cells: Iterable[tuple[Cell, int]], ink: int
) -> None:
    """A path among dotted walls. A character has one ink, so the path's dots replace theirs."""
    dots: dict[Cell, int] = defaultdict(int)
    for (x, y), to in cells:
        own, right, down, _ = _CELL_DOTS[y % 2]
        dots[x, y - y % 2] |= own | right * (to >> RIGHT & 1) | down * (to >> DOWN & 1)
    for cell, pattern in dots.items():
        x, y = view.viewport.corner(cell)
        canvas.fill(x, y, 1, 2, Role.FLOOR)
        canvas.write(x, y, chr(BRAILLE + pattern), ink, bold=True)


def hairline_walls(canvas: TextCanvas, view: MazeView) -> None:
    """Two characters a cell. Where a character is taken, its underline is the lower wall."""
    for x, y, right, below, _ in _walls(view):
        left, top = view.viewport.corner((x, y))
        for column, side in (left, False), (left + 1, right):
            if not ((side or below) and 0 <= column < canvas.width and 0 <= top < 2 * canvas.rows):
                continue
            taken = side or column in canvas.glyphs[top // 2]
            if side or not taken:
                ink = CONTRAST if PRECEDENCE[canvas.pixels[top][column]] >= _BRIGHT else _WALL_INK
                canvas.write(column, top, "▕" if side else "▁", ink)
            if below and taken:
                canvas.underline(column, top)


def boxed_walls(canvas: TextCanvas, view: MazeView, colour_of: Callable[[int, int], int]) -> None:
    """Walls take each cell's last column and row. A passage is coloured by `PRECEDENCE`."""
    side = view.viewport.zoom.pixels
    for x, y, right, below, arms in _walls(view):
        left, top = view.viewport.corner((x, y))
        column, row = left + side - 1, top + side - 2
        here, east, south = colour_of(x, y), colour_of(x + 1, y), colour_of(x, y + 1)
        beside = Role.FLOOR if right else _lowest(here, east)
        beneath = Role.FLOOR if below else _lowest(here, south)
        post = Role.FLOOR if arms else _lowest(here, east, south, colour_of(x + 1, y + 1))
        canvas.paste(column, top, bytes([beside]), side - 2)
        canvas.paste(left, row, bytes([beneath] * (side - 1) + [post]), 2)
        if right:
            for pixel in range(top, row, 2):
                canvas.write(column, pixel, "│", _WALL_INK)
        if below:
            canvas.write(left, row, "─" * (side - 1), _WALL_INK)
        if arms:
            canvas.write(column, row, LIGHT_LINES[arms], _WALL_INK)


@cache
def _lowest(*colours: int) -> int:
    return min(colours, key=PRECEDENCE.__getitem__)
