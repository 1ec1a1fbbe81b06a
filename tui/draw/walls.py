"""Thin walls at each zoom: Braille dots, hairlines or boxes.

Each cell draws the walls on its right and below it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial

from core.model.grid import DOWN, LEFT, RIGHT, UP, Cell, opposite
from core.model.maze import Maze
from core.scene.themes import RAMP, Role
from tui.draw.canvas import TextCanvas
from tui.draw.colours import PRECEDENCE
from tui.draw.frame import Frame
from tui.draw.styles import CONTRAST

LIGHT_LINES = " ╶╷╭╴─╮┬╵╰│├╯┴┤┼"
HEAVY_LINES = " ╺╻┏╸━┓┳╹┗┃┣┛┻┫╋"
"""Indexed by a bit for each direction that the line takes."""
BRAILLE = 0x2800
"""Add a bit for each dot to get the character."""
_ONE_WAY = "▸▾◂▴"
_CELL_DOTS = (0x01, 0x08, 0x02, 0x10), (0x04, 0x20, 0x40, 0x80)
"""For a character's upper and lower cell: its own dot, then those right, below and between."""
_WALL_INK = Role.FAINT_INK
_BRIGHT = PRECEDENCE[RAMP.start]


def _walls(maze: Maze, sides: bytes, x: int, y: int) -> tuple[bool, bool]:
    """Whether a wall stands right of, and below, a cell. The cell may lie just outside."""
    index = y * maze.width + x
    if x >= maze.width or y >= maze.height or (x < 0 and y < 0):
        return False, False
    if x < 0:
        return not sides[index + 1] >> LEFT & 1, False
    if y < 0:
        return False, not sides[index + maze.width] >> UP & 1
    return not sides[index] >> RIGHT & 1, not sides[index] >> DOWN & 1


def _walls_in(frame: Frame) -> Callable[[int, int], tuple[bool, bool]]:
    return partial(_walls, frame.maze, frame.scene.open_sides(frame.step))


def _wall_cells(frame: Frame) -> Iterator[Cell]:
    """The cells whose walls are in view."""
    xs, ys = frame.viewport.xs, frame.viewport.ys
    return ((x, y) for y in range(ys.start - 1, ys.stop) for x in range(xs.start - 1, xs.stop))


def dotted_walls(canvas: TextCanvas, frame: Frame) -> None:
    """Two cells to a character, each with two by two braille dots."""
    walls_at, viewport = _walls_in(frame), frame.viewport
    for x, y in _wall_cells(frame):
        if y % 2 == 0 or y == -1:
            dots = 0
            for row in (y - y % 2, y | 1):
                _, side, floor, post = _CELL_DOTS[row % 2]
                right, below = walls_at(x, row) if row >= -1 else (False, False)
                dots |= (side | post if right else 0) | (floor | post if below else 0)
                if row >= -1 and (walls_at(x + 1, row)[1] or walls_at(x, row + 1)[0]):
                    dots |= post
            canvas.write(*viewport.corner((x, y)), chr(BRAILLE + dots), Role.WALL)


def dotted_line(
    canvas: TextCanvas, frame: Frame, cells: Iterable[tuple[Cell, int]], ink: int
) -> None:
    """A path among dotted walls. A character has one ink, so the path's dots replace theirs."""
    dots: dict[tuple[int, int], int] = defaultdict(int)
    for (x, y), directions in cells:
        pattern, right, down, _ = _CELL_DOTS[y % 2]
        pattern |= right if directions >> RIGHT & 1 else 0
        pattern |= down if directions >> DOWN & 1 else 0
        dots[x, y - y % 2] |= pattern
    for cell, pattern in dots.items():
        x, y = frame.viewport.corner(cell)
        canvas.fill(x, y, 1, 2, Role.FLOOR)
        canvas.write(x, y, chr(BRAILLE + pattern), ink, bold=True)


def hairline_walls(canvas: TextCanvas, frame: Frame) -> None:
    """Two characters a cell. Where a character is taken, its underline is the lower wall."""
    walls_at, viewport = _walls_in(frame), frame.viewport
    for cell in _wall_cells(frame):
        (x, y), (right, below) = viewport.corner(cell), walls_at(*cell)
        if not 0 <= y < 2 * canvas.rows:
            continue
        for column, side in (x, False), (x + 1, right):
            if not side and (glyph := canvas.glyphs[y // 2].get(column)):
                canvas.write(column, y, *glyph[:3], under=below)
            elif (side or below) and 0 <= column < canvas.width:
                ink = CONTRAST if PRECEDENCE[canvas.pixels[y][column]] >= _BRIGHT else _WALL_INK
                canvas.write(column, y, "▕" if side else "▁", ink, under=side and below)


def boxed_walls(canvas: TextCanvas, frame: Frame, colour_of: Callable[[int, int], int]) -> None:
    """Walls take each cell's last column and row. A passage is coloured by `PRECEDENCE`."""
    walls_at, viewport, side = _walls_in(frame), frame.viewport, frame.viewport.zoom.pixels
    for x, y in _wall_cells(frame):
        left, top = viewport.corner((x, y))
        column, row = left + side - 1, top + side - 2
        here, east, south = colour_of(x, y), colour_of(x + 1, y), colour_of(x, y + 1)
        right, below = walls_at(x, y)
        onwards, downwards = walls_at(x + 1, y)[1], walls_at(x, y + 1)[0]
        arms = onwards << RIGHT | downwards << DOWN | below << LEFT | right << UP
        beside = Role.FLOOR if right else _lowest_precedence(here, east)
        beneath = Role.FLOOR if below else _lowest_precedence(here, south)
        post = (
            Role.FLOOR if arms else _lowest_precedence(here, east, south, colour_of(x + 1, y + 1))
        )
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
def _lowest_precedence(*colours: int) -> int:
    return min(colours, key=PRECEDENCE.__getitem__)


def one_way_signs(frame: Frame) -> Iterator[tuple[Cell, int, str]]:
    """(cell, RIGHT or DOWN, arrow) for each passage in view that leads only one way."""
    maze = frame.maze
    if maze.exits == maze.entrances:
        return
    for cell, index in frame.cells():
        out, back = maze.exits[index], maze.entrances[index]
        for direction in (RIGHT, DOWN):
            if (out ^ back) >> direction & 1:
                heading = direction if out >> direction & 1 else opposite(direction)
                yield cell, direction, _ONE_WAY[heading]
