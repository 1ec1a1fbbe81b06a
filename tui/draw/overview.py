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


_kept: WeakKeyDictionary[PreparedRun, tuple[object, Overview, list[int]]] = WeakKeyDictionary()


def _overview(frame: Frame) -> tuple[Overview, list[int]]:
    """With the pixels of the path. Making one is slow, so each run keeps its last."""
    run, scene, viewport = frame.run, frame.scene, frame.viewport
    key = viewport, frame.view, scene.mapped and scene.farthest
    if not (kept := _kept.get(run)) or kept[0] != key or frame.step > kept[1].last_step:
        overview = Overview(scene, viewport.xs, viewport.ys, _shade)
        on_path = overview.means(run.links, [0] + [255] * 255) if run.links else b""
        kept = _kept[run] = key, overview, list(compress(overview.pixels, on_path))
    return kept[1:]


def paint_overview(canvas: TextCanvas, frame: Frame) -> None:
    viewport, maze, across = frame.viewport, frame.maze, len(frame.viewport.xs)
    overview, path = _overview(frame)
    colours = overview.all_colours(frame.step)
    for pixel in overview.jumps(frame.step):
        colours[pixel] = Role.JUMP
    for pixel in path if frame.scene.path(frame.step) else ():
        colours[pixel] = Role.PATH
    left, top = viewport.corner((viewport.xs.start, viewport.ys.start))
    for y in range(len(viewport.ys)):
        canvas.paste(left, top + y, colours[y * across : (y + 1) * across])
    for corner in set(map(viewport.corner, frame.cursor_path)):
        canvas.fill(*corner, 1, 1, CURSOR_PATH)
    goals = maze.goals, Role.GOAL, maze.source.goal_letter
    for cells, colour, letter in goals, ([maze.start], Role.START, "S"):
        for corner in set(map(viewport.corner, cells)):
            canvas.fill(*corner, 1, 1, colour)
            canvas.write(*corner, letter, bold=True)
    if frame.pointed_cell:
        canvas.fill(*viewport.corner(frame.pointed_cell), 1, 1, CURSOR)
