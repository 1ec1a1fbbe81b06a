"""The colours of a maze that is larger than the screen, from `core.scene.overview`."""

from itertools import compress
from operator import getitem
from weakref import WeakKeyDictionary

from core.scene.overview import Overview
from core.scene.themes import Role
from tui.figures.colours import WALL_LEVELS, among_walls
from tui.figures.maze_view import MazeView
from tui.run import PreparedRun

_TABLES = [among_walls(level) for level in range(WALL_LEVELS + 1)]
_TABLE_FOR_SHARE = [_TABLES[sum(share > at for at in (7, 96, 160, 216))] for share in range(256)]
_kept: WeakKeyDictionary[PreparedRun, tuple[object, Overview, list[int]]] = WeakKeyDictionary()
"""Making an overview is slow, so each run keeps its last, with the pixels of the path."""


def _shade(colours: bytes, walls: bytes) -> bytes:
    return bytes(map(getitem, map(_TABLE_FOR_SHARE.__getitem__, walls), colours))


def overview_colours(view: MazeView) -> bytearray:
    """The colour number of each pixel in view, row by row."""
    run, scene, viewport, step = view.run, view.scene, view.viewport, view.step
    key = viewport, view.view, scene.mapped and scene.farthest
    if not (kept := _kept.get(run)) or kept[0] != key or step > kept[1].last_step:
        overview = Overview(scene, viewport.xs, viewport.ys, _shade)
        on_path = overview.means(run.links, [0] + [255] * 255) if run.links else b""
        kept = _kept[run] = key, overview, list(compress(overview.pixels, on_path))
    _key, overview, path = kept
    colours = overview.all_colours(step)
    if scene.path(step):
        for pixel in path:
            colours[pixel] = Role.PATH
    return colours
