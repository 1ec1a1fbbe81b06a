"""A maze that is larger than the screen: each pixel stands for a square of cells.

One cell speaks for each pixel, the first that the search reached. Choosing them is the slow
part and is done once for a window, so a frame costs the same however large the maze is.
"""

from dataclasses import dataclass
from itertools import compress, product, zip_longest
from operator import getitem
from weakref import WeakKeyDictionary

from core.scene import View
from core.themes import Role
from tui.draw.canvas import Canvas
from tui.draw.colours import CURSOR, TRAIL, WALL_LEVELS, among_walls
from tui.draw.shot import Shot
from tui.state.camera import Window
from tui.state.runs import Run

_SAMPLES = 24
_FRONTIER_SAMPLES = 400
_UNREACHED = 2**32 - 1  # the timeline's NONE, read without a sign
_TABLES = [among_walls(level) for level in range(WALL_LEVELS + 1)]
_TABLE_FOR_SHARE = [_TABLES[sum(share > at for at in (7, 96, 160, 216))] for share in range(256)]


@dataclass(frozen=True)
class _Survey:
    """One item a pixel, row by row."""

    window: Window
    speakers: list[int]
    shades: list[bytes]
    path: list[int]
    """The pixels that the path touches."""


_surveys: WeakKeyDictionary[Run, _Survey] = WeakKeyDictionary()


def paint_overview(canvas: Canvas, shot: Shot) -> None:
    window, maze, across = shot.window, shot.maze, len(shot.window.xs)
    survey = _surveys.get(shot.run)
    if survey is None or survey.window != window:
        survey = _surveys[shot.run] = _survey(shot)
    speakers = survey.speakers.copy()
    for index in _frontier(shot):
        x, y = index % maze.width - window.xs.start, index // maze.width - window.ys.start
        x, y = x // window.zoom.cells, y // window.zoom.cells
        if 0 <= x < across and 0 <= y < len(window.ys):
            speakers[y * across + x] = index
    colours = bytearray(map(getitem, survey.shades, shot.scene.colours(speakers, shot.step)))
    if shot.scene.view is View.JUMPS:
        for pixel, index in enumerate(speakers):
            if shot.scene.jumps(index, shot.step):
                colours[pixel] = Role.JUMP
    for pixel in survey.path if shot.scene.path(shot.step) else ():
        colours[pixel] = Role.PATH
    left, top = window.corner((window.xs.start, window.ys.start))
    for y in range(len(window.ys)):
        canvas.paste(left, top + y, colours[y * across : (y + 1) * across])
    for corner in set(map(window.corner, shot.trail)):
        canvas.fill(*corner, 1, 1, TRAIL)
    for cells, colour, letter in (maze.goals, Role.GOAL, "Z"), ([maze.start], Role.START, "S"):
        for corner in set(map(window.corner, cells)):
            canvas.fill(*corner, 1, 1, colour)
            canvas.write(*corner, letter, bold=True)
    if shot.cursor:
        canvas.fill(*window.corner(shot.cursor), 1, 1, CURSOR)


def _frontier(shot: Shot) -> list[int]:
    """Some cells of the todo list, then the current cell. They speak up for their pixels."""
    timeline, step = shot.run.waiting.timeline, shot.step
    bound, size = timeline.entries_after[step], timeline.todo_after[step]
    entries = range(max(0, bound - size), bound, 1 + size // _FRONTIER_SAMPLES)
    cells = [timeline.cells[entry] for entry in entries if timeline.removed[entry] > step]
    return cells + list(timeline.taken[max(step - 1, 0) : step])


def _survey(shot: Shot) -> _Survey:
    walls = _shares(shot, shot.maze.terrain, [255] + [0] * 255)
    path = _shares(shot, shot.run.links, [0] + [255] * 255) if shot.run.links else b""
    shades = [_TABLE_FOR_SHARE[share] for share in walls]
    return _Survey(shot.window, _speakers(shot), shades, list(compress(range(len(path)), path)))


def _shares(shot: Shot, grid: bytes, values: list[int]) -> bytes:
    """For each pixel, the mean of `values` over its cells."""
    from PIL import Image  # only a large maze pays for the import

    xs, ys, size = shot.window.xs, shot.window.ys, (shot.maze.width, shot.maze.height)
    if not xs or not ys:
        return b""
    whole = Image.frombuffer("L", size, grid, "raw", "L", 0, 1)
    # Not crop(), which takes a very large maze for a decompression bomb.
    return whole.point(values).reduce(xs.step, (xs.start, ys.start, xs.stop, ys.stop)).tobytes()


def _speakers(shot: Shot) -> list[int]:
    maze, timeline, xs, ys = shot.maze, shot.run.waiting.timeline, shot.window.xs, shot.window.ys
    latest, side = memoryview(timeline.latest).cast("B").cast("I"), xs.step
    speakers = []
    for y in ys:
        # A square's diagonal meets every corridor that crosses the square.
        down, right = min(side, maze.height - y), min(side, maze.width)
        places = [(i % down, i % right) for i in range(0, side, 1 + side // (_SAMPLES + 1))]
        if side <= 3:
            places = list(product(range(down), range(right)))
        offsets = [dy * maze.width + dx for dy, dx in places]
        row = shot.row(y)
        samples = [
            latest[row.start + offset : row.stop + dy * maze.width : side]
            for offset, (dy, _) in zip(offsets, places, strict=True)
        ]
        firsts = map(min, zip_longest(*samples, fillvalue=_UNREACHED))
        for corner, entry in zip(row[::side], firsts, strict=True):
            reached = entry != _UNREACHED
            speakers.append(timeline.cells[entry] if reached else _open(shot, corner, offsets))
    return speakers


def _open(shot: Shot, corner: int, offsets: list[int]) -> int:
    """An open cell of a square, if the samples hold one."""
    maze = shot.maze
    for offset in offsets:
        inside = corner % maze.width + offset % maze.width < maze.width
        if inside and maze.terrain[corner + offset]:
            return corner + offset
    return corner
