"""Where everything goes in a picture, and how large."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from core.errors import MazescopeError
from core.limits import MAX_PIXELS_A_SIDE
from core.maze import Maze
from core.scene import Scene, View, side_by_side
from core.themes import Role, Theme, theme_named
from core.trace import Trace
from render import captions
from render.captions import Field, Status
from render.geometry import Geometry
from render.legend import legend
from render.options import PictureOptions
from render.shapes import Box, Shape, moved

MARGIN, GAP, NAME_TAG = 24, 24, 28
MIN_WIDTH, MIN_PANEL = 472, 216
"""Room for the heading, and for the words around one maze of a race."""
ONE_MAZE, ROOMY, RACE = (800, 620), (852, 852), (1232, 640)
"""The room for mazes if no cell size is given. Small cells get the roomy one."""
LARGEST_CELL, SMALL_CELL, CELL_WITH_MARK = 112, 4, 14
LARGEST_UNASKED = 2400
"""Pixels a side, up to which cells grow for their marks or for the theme."""


@dataclass(frozen=True)
class Panel:
    """One search in a picture."""

    scene: Scene
    geometry: Geometry
    status: Status | None
    left: int = 0
    """Where the status begins."""
    top: int = 0


class Layout:
    """A picture, apart from its pixels. Making one refuses what would be too large."""

    def __init__(
        self, traces: Sequence[Trace], options: PictureOptions, max_pixels: int | None = None
    ) -> None:
        if not traces:
            raise MazescopeError("there is nothing to draw; give at least one run")
        self.options, self.theme = options, theme_named(options.theme)
        self.scenes = side_by_side(traces, options.show)
        self.last = max(map(len, traces))
        """The step at which the slowest search ends."""
        self.panels: list[Panel] = []
        self.fixed: list[Shape] = []
        """The words and frames that never change."""
        geometries, columns = _scaled([trace.maze for trace in traces], options, self.theme)
        self.size = self._arrange(geometries, columns)
        _check_size(*self.size, max_pixels)

    @property
    def farthest(self) -> float | None:
        return self.scenes[0].farthest if self.scenes[0].mapped else None

    def fields(self, step: int, drawn: float = 1) -> Iterator[Field]:
        """The words and bars that change, at a step of the common clock."""
        for panel in self.panels:
            own, last = min(step, len(panel.scene.trace)), len(panel.scene.trace)
            ended = (own == last or panel.scene.still) and drawn == 1
            for (x, y, width, height), shapes in (
                panel.status.at(own, ended) if panel.status else ()
            ):
                yield Field((panel.left + x, panel.top + y, width, height), shapes)

    def _arrange(self, geometries: list[Geometry], columns: int) -> tuple[int, int]:
        scenes, plain, race = self.scenes, self.options.plain, len(geometries) > 1
        width, height = (max(geometry.size[axis] for geometry in geometries) for axis in (0, 1))
        margin = y = 0 if plain else MARGIN
        if not plain:
            width = max(width, MIN_PANEL, math.ceil((MIN_WIDTH + GAP) / columns) - GAP)
        inner = columns * (width + GAP) - GAP
        if not plain:
            y += self._put(*captions.heading(scenes, self.options.title, inner), y)
        for first in range(0, len(scenes), columns):
            row = list(zip(scenes, geometries, strict=True))[first : first + columns]
            top = y + NAME_TAG * (race and not plain)
            for column, (scene, geometry) in enumerate(row):
                left = margin + column * (width + GAP)
                placed = replace(geometry, left=left + (width - geometry.size[0]) // 2, top=top)
                self._add_panel(scene, placed, (left, top + height), width)
            status = self.panels[-1].status
            y = top + height + (status.height if status else 0) + GAP
        y -= GAP
        if not plain:
            y += 10 + self._put(*legend(scenes, self.theme, inner), y + 10) + MARGIN - 8
        return inner + 2 * margin, y

    def _add_panel(self, scene: Scene, geometry: Geometry, at: tuple[int, int], width: int) -> None:
        status = None
        if not self.options.plain:
            status = Status(scene, self.scenes, self.theme, width, self.options.todo)
            self.fixed += moved(status.fixed(), *at)
            if len(self.scenes) > 1:
                self.fixed += moved(
                    captions.name_tag(scene.trace, width), at[0], geometry.top - NAME_TAG - 2
                )
            if not geometry.wall:  # a block maze has no outer wall of its own
                across, down = geometry.size
                self.fixed.append(
                    Box(geometry.left - 2, geometry.top - 2, across + 4, down + 4, Role.WALL)
                )
        self.panels.append(Panel(scene, geometry, status, *at))

    def _put(self, shapes: list[Shape], height: int, y: int) -> int:
        self.fixed += moved(shapes, MARGIN, y)
        return height


def _scaled(mazes: list[Maze], options: PictureOptions, theme: Theme) -> tuple[list[Geometry], int]:
    """Each maze at its scale, and how many stand in a row."""
    across, down = max(maze.width for maze in mazes), max(maze.height for maze in mazes)

    def fit(columns: int, room: tuple[int, int]) -> float:
        rows = math.ceil(len(mazes) / columns)
        width = (room[0] + GAP) / columns - GAP
        height = max(room[1] / rows - 50 * (rows - 1), MIN_PANEL)
        return min(width / across, height / down, LARGEST_CELL)

    if len(mazes) == 1:
        columns, scale = 1, fit(1, ONE_MAZE)
        scale = scale if scale >= SMALL_CELL else min(fit(1, ROOMY), SMALL_CELL)
    else:
        # The largest cells win; then the fewest rows, then the fewest empty places.
        most = min(len(mazes), (RACE[0] + GAP) // (MIN_PANEL + GAP))
        columns = max(range(1, most + 1), key=lambda c: (fit(c, RACE), len(mazes) // -c, -c))
        scale = fit(columns, RACE)
    wish = theme.cell_size or (CELL_WITH_MARK if options.show in (View.ARROWS, View.MARKS) else 0)
    if options.cell_size:
        scale = options.cell_size
    elif wish * max(across * columns, down) <= LARGEST_UNASKED:
        scale = theme.cell_size or max(scale, wish)
    return [Geometry(maze, max(int(scale), 1), math.ceil(1 / scale)) for maze in mazes], columns


def _check_size(width: int, height: int, max_pixels: int | None) -> None:
    limit = None
    if max(width, height) > MAX_PIXELS_A_SIDE:
        limit = f"{MAX_PIXELS_A_SIDE:,} pixels a side"
    if max_pixels is not None and width * height > max_pixels:
        limit = f"{max_pixels:,} pixels"
    if limit:
        raise MazescopeError(
            f"a picture of {width}x{height} pixels is too large: the limit is {limit}; "
            "choose a smaller cell size"
        )
