"""A maze that is larger than the screen, drawn from `core.scene.overview`."""

from itertools import compress
from operator import getitem
from weakref import WeakKeyDictionary

from core.scene.overview import Overview
from core.scene.themes import Role
from tui.draw.canvas import TextCanvas
from tui.draw.colours import CURSOR, CURSOR_PATH, WALL_LEVELS, among_walls
from tui.draw.frame import Frame
from tui.state.runs import PreparedRun

_TABLES = [among_walls(level) for level in range(WALL_LEVELS + 1)]
_TABLE_FOR_SHARE = [_TABLES[sum(share > at for at in (7, 96, 160, 216))] for share in range(256)]


def _shade(colours: bytes, walls: bytes) -> bytes:
    return bytes(map(getitem, map(_TABLE_FOR_SHARE.__getitem__, walls), colours))


class _TerminalOverview:
    """An overview in the terminal's colours. Making one is slow, so it is kept for its viewport."""

    def __init__(self, frame: Frame) -> None:
        self.key = _key(frame)
        overview = Overview(frame.scene, frame.viewport.xs, frame.viewport.ys, _shade)
        self.overview = overview
        on_path = overview.means(frame.run.links, [0] + [255] * 255) if frame.run.links else b""
        self.path = list(compress(overview.pixels, on_path))

    def colours(self, step: int) -> bytearray:
        colours = self.overview.all_colours(step)
        for pixel in self.overview.jumps(step):
            colours[pixel] = Role.JUMP
        if self.overview.scene.path(step):
            for pixel in self.path:
                colours[pixel] = Role.PATH
        return colours


_overviews: WeakKeyDictionary[PreparedRun, _TerminalOverview] = WeakKeyDictionary()


def _key(frame: Frame) -> object:
    return frame.viewport, frame.view, frame.scene.mapped and frame.scene.farthest


def paint_overview(canvas: TextCanvas, frame: Frame) -> None:
    viewport, maze, across = frame.viewport, frame.maze, len(frame.viewport.xs)
    overview = _overviews.get(frame.run)
    if overview is None or overview.key != _key(frame) or frame.step > overview.overview.last_step:
        overview = _overviews[frame.run] = _TerminalOverview(frame)
    colours = overview.colours(frame.step)
    left, top = viewport.corner((viewport.xs.start, viewport.ys.start))
    for y in range(len(viewport.ys)):
        canvas.paste(left, top + y, colours[y * across : (y + 1) * across])
    for corner in set(map(viewport.corner, frame.cursor_path)):
        canvas.fill(*corner, 1, 1, CURSOR_PATH)
    for cells, colour, letter in (maze.goals, Role.GOAL, "Z"), ([maze.start], Role.START, "S"):
        for corner in set(map(viewport.corner, cells)):
            canvas.fill(*corner, 1, 1, colour)
            canvas.write(*corner, letter, bold=True)
    if frame.pointed_cell:
        canvas.fill(*viewport.corner(frame.pointed_cell), 1, 1, CURSOR)
