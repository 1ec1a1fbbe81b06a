"""Where everything goes in a picture.

Words and margins are laid out in points. A point is a pixel, or several in a large picture, so
that the words stay readable when the picture is scaled to fit a slide.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence

from core.errors import MazescopeError
from core.limits import MAX_PIXELS_A_SIDE
from core.scene import counters
from core.scene.choose import side_by_side
from core.scene.headings import textbook_names
from core.scene.scene import Scene
from core.scene.themes import THEMES
from core.trace.trace import Steps
from render import font
from render.figures.choose import (
    GAP,
    MIN_COLUMN,
    RACE,
    box_for_nodes,
    grid_figures,
    node_figures,
    to_fit,
)
from render.figures.figure import BORDER, Figure
from render.figures.geometry import RULER_FONT, RULER_HEIGHT
from render.figures.symbols import LEGIBLE
from render.options import PictureOptions
from render.panels import captions
from render.panels.captions import SMALL
from render.panels.legend import legend
from render.panels.panel import Panel
from render.panels.status import ROW, ProgressBar, StepCounter, VerdictLines
from render.panels.todo import OVERHANG, TodoStrip
from render.picture import Picture, Placed
from render.shapes import LEFT, RIGHT, Primitive, Size, moved, zoomed

MARGIN, NAME_TAG = 24, 28
_BAR_TOP, _STRIP_TOP, _COUNTER_GAP = 9, 21, 12
MIN_WIDTH = 504
"""Room for the heading and the legend."""
_MIN_WIDTH_FOR_NODES = 720
_USUAL_SIDE = 700
"""The pixels of a maze for which the words are sized."""


class Arrangement(ABC):
    """Makes the `picture` of some traces. It refuses one that would be too large."""

    zoom: int
    """The pixels of a point."""

    def __init__(
        self, traces: Sequence[Steps], options: PictureOptions, max_pixels: int | None = None
    ) -> None:
        self.options, self._max_pixels = options, max_pixels
        self.scenes, self.names = side_by_side(traces, options.show), textbook_names(traces)
        self.last = max(map(len, traces))
        """The step at which the slowest search ends."""
        self.figures: list[Figure] = []
        self._fixed: list[Primitive] = []
        self._drawings: list[Placed] = []
        width, height = self._arrange()
        size = width * self.zoom, height * self.zoom
        self._check_size(*size)
        self.picture = Picture(size, self.figures[0].palette, self._fixed, self._drawings)

    @abstractmethod
    def _arrange(self) -> Size:
        """Choose the `zoom` and the `figures`, place everything, and give the size in points."""

    def _put(self, shapes: list[Primitive], x: int, y: int) -> None:
        self._fixed += zoomed(moved(shapes, x, y), self.zoom)

    def _add(self, panel: Panel, x: int, y: int) -> None:
        panel.set_zoom(self.zoom)
        self._drawings.append(Placed(x * self.zoom, y * self.zoom, panel))

    def _add_figure(self, figure: Figure, left: int, top: int, rulers: bool = True) -> None:
        """Place a figure at a pixel, with its border and rulers."""
        self._drawings.append(Placed(left, top, figure))
        if not self.options.plain:
            self._fixed += moved(figure.frame(BORDER * self.zoom, self.zoom, rulers), left, top)

    def _check_size(self, width: int, height: int) -> None:
        if self._max_pixels is not None and width * height > self._max_pixels:
            limit = f"{self._max_pixels:,} pixels"
        elif max(width, height) > MAX_PIXELS_A_SIDE:
            limit = f"{MAX_PIXELS_A_SIDE:,} pixels a side"
        else:
            return
        raise MazescopeError(
            f"a picture of {width}x{height} pixels is too large: the limit is {limit}; "
            "choose a smaller cell size"
        )


class Layout(Arrangement):
    """The figures in rows, with a heading and a legend."""

    def _choose_figures(self) -> tuple[int, int]:
        """Give how many stand in a row, and the points that a left ruler takes, if there is one."""
        scenes, options, ruler = self.scenes, self.options, 0
        if all(scene.is_grid for scene in scenes):
            geometries, columns = to_fit(scenes, options)
            extent = _extent([geometry.size for geometry in geometries], columns)
            self._check_size(*extent)  # before the long work of drawing a huge search
            self.figures = grid_figures(scenes, geometries, options)
            if not options.plain and (options.todo or geometries[0].cell >= LEGIBLE):
                last = max(scene.maze.height for scene in scenes) - 1
                ruler = math.ceil(font.width(str(last), RULER_FONT))
            usual = RACE[0] if scenes[1:] else _USUAL_SIDE
        else:
            box, columns = box_for_nodes(len(scenes))
            self.figures = node_figures(scenes, box, options)
            extent, usual = _extent([figure.size for figure in self.figures], columns), RACE[0]
        self.zoom = 1 if options.plain else max(1, round(max(extent) / usual))
        return columns, ruler

    def _arrange(self) -> Size:
        columns, ruler = self._choose_figures()
        figures, names, plain, zoom = self.figures, self.names, self.options.plain, self.zoom
        tagged = len(figures) > 1 and not plain
        border = BORDER if not plain and any(figure.needs_border for figure in figures) else 0
        width = math.ceil(max(figure.size[0] for figure in figures) / zoom) + 2 * border
        height = math.ceil(max(figure.size[1] for figure in figures) / zoom) + 2 * border
        y = 0 if plain else MARGIN
        margin, gap = y + ruler, GAP + ruler
        if not plain:
            least = MIN_WIDTH if self.scenes[0].is_grid else _MIN_WIDTH_FOR_NODES
            width = max(width, MIN_COLUMN, math.ceil((least + GAP) / columns) - GAP)
        inner = columns * (width + gap) - gap
        if not plain:
            heading, tall = captions.heading(self.scenes, names[0], self.options.title, inner)
            self._put(heading, margin, y)
            y += tall

        above = (RULER_HEIGHT if ruler else 0) + (NAME_TAG if tagged else 0)
        for first in range(0, len(figures), columns):
            y += above
            row = range(first, min(first + columns, len(figures)))
            indent = (columns - len(row)) * (width + gap) // 2  # a short row stands in the middle
            bottom = y + height
            for place in row:
                scene, figure = self.scenes[place], figures[place]
                x = margin + indent + (place - first) * (width + gap)
                spare = (width - 2 * border) * zoom - figure.size[0]
                left = (x + border) * zoom + (spare // 2 if spare > GAP * zoom else 0)
                self._add_figure(figure, left, (y + border) * zoom, rulers=bool(ruler))
                if not plain:
                    bottom = self._add_status(place, x, y + height, width)
                if tagged:
                    self._put(captions.name_tag(scene, names[place], width), x, y - above)
            y = bottom + GAP
        y -= GAP

        if not plain:
            key, key_height = legend(self.scenes, self.options, inner, figures)
            self._put(key, margin, y + 10)
            y += 10 + key_height
            if self.scenes[0].for_tracing:
                small_print, print_height = captions.rules(self.scenes, inner)
                self._put(small_print, margin, y + 2)
                y += print_height
            y += MARGIN - 6
        return inner + 2 * margin, y

    def _add_counters(self, scene: Scene, left: int, top: int, width: int) -> tuple[int, int]:
        """The bar, the strip and the counters, which line up with those of the other scenes.

        Gives the width that their last row takes, and its top.
        """
        if scene.still:
            return 0, top + _BAR_TOP
        self._add(ProgressBar(scene, self.last, width), left, top + _BAR_TOP)
        x, y = 0, top + _STRIP_TOP - 1
        if self.options.todo and (longest := max(s.trace.longest_todo for s in self.scenes)):
            strip = TodoStrip(scene, THEMES[self.options.theme], longest, width)
            self._add(strip, left - OVERHANG, top + _STRIP_TOP)
            y += strip.height + 2
        for (name, value, known), largest in counters.lined_up(scene, self.scenes):
            indent = round(font.width(f"{name} ", SMALL, font.REGULAR))
            counter = StepCounter(scene, value, largest)
            if x + indent + counter.width > width:
                x, y = 0, y + ROW
            if known:
                self._put([captions.aside(0, ROW // 2, name)], left + x, y)
                self._add(counter, left + x + indent, y)
            x += indent + counter.width + _COUNTER_GAP
        return x, y

    def _add_status(self, place: int, left: int, top: int, width: int) -> int:
        """The counters, with the verdict beside them if all verdicts fit. Gives the bottom."""
        scene, verdicts = self.scenes[place], [scene.ending for scene in self.scenes]
        x, y = self._add_counters(scene, left, top, width)
        if not any(verdicts):
            return top
        wrapped = [captions.wrapped(verdict, SMALL, width) for verdict in verdicts]
        rows, widest = max(map(len, wrapped)), max(font.width(each[0], SMALL) for each in wrapped)
        if x and (rows > 1 or x >= width - widest - 1):
            x, y = 0, y + ROW
        self._add(VerdictLines(scene, wrapped[place], RIGHT if x else LEFT, width - x), left + x, y)
        return y + rows * ROW


def _extent(sizes: Sequence[Size], columns: int) -> Size:
    """What figures take together, without the words around them."""
    width, height = (max(size[axis] for size in sizes) for axis in (0, 1))
    return width * columns, height * math.ceil(len(sizes) / columns)
