"""Where everything goes in a picture.

Words and margins are laid out in points. A point is a pixel, or several in a large picture, so
that the words stay readable when the picture is scaled to fit a slide.
"""

import math
from collections.abc import Sequence

from core.errors import MazescopeError
from core.limits import MAX_PIXELS_A_SIDE
from core.scene.choose import side_by_side
from core.scene.headings import textbook_names
from core.scene.scene import Scene
from core.scene.themes import Role
from core.trace.steps import Steps
from render.figures import rulers
from render.figures.choose import grid_figures, is_grid, node_figures
from render.figures.figure import Figure
from render.figures.scale import GAP, MIN_COLUMN, RACE, box_for_nodes, to_fit
from render.options import PictureOptions
from render.panels import captions
from render.panels.legend import legend
from render.panels.rules import rules
from render.panels.status import StatusArea
from render.picture import Picture, Placed
from render.shapes import Box, Primitive, Size, moved, zoomed

MARGIN, NAME_TAG, BORDER = 24, 28, 2
MIN_WIDTH = 504
"""Room for the heading and the legend."""
_MIN_WIDTH_FOR_NODES = 720
_USUAL_SIDE = 700
"""The pixels of a maze for which the words are sized."""


class Layout:
    """Makes the `picture` of some traces: their figures in rows, with a heading and a legend.

    It refuses a picture that would be too large.
    """

    def __init__(
        self, traces: Sequence[Steps], options: PictureOptions, max_pixels: int | None = None
    ) -> None:
        self.options = options
        self.scenes = side_by_side(traces, options.show)
        self.race = len(traces) > 1
        self.last = max(map(len, traces))
        """The step at which the slowest search ends."""
        self._ruler_width = 0
        """The points that the left ruler adds to margins and gaps; 0 without rulers."""
        if all(map(is_grid, self.scenes)):
            geometries, columns = to_fit(self.scenes, options)
            extent = _extent([geometry.size for geometry in geometries], columns)
            check_size(*extent, max_pixels)  # before the long work of drawing a huge search
            figures = grid_figures(self.scenes, geometries, options)
            self._ruler_width = rulers.room_for(geometries, options)
            usual = RACE[0] if self.race else _USUAL_SIDE
        else:
            box, columns = box_for_nodes(len(traces))
            figures = node_figures(self.scenes, box, options)
            extent, usual = _extent([figure.size for figure in figures], columns), RACE[0]
        self.zoom = 1 if options.plain else max(1, round(max(extent) / usual))
        self._ruler_height = rulers.HEIGHT if self._ruler_width else 0
        self._fixed: list[Primitive] = []
        self._figures: list[Placed] = []
        self._panels: list[Placed] = []

        size = self._arrange(figures, columns)
        check_size(*size, max_pixels)
        drawings = [*self._figures, *self._panels]
        self.picture = Picture(size, figures[0].palette, self._fixed, drawings)

    def _arrange(self, figures: Sequence[Figure], columns: int) -> Size:
        """Place everything from top to bottom, and give the size that it takes."""
        plain, zoom = self.options.plain, self.zoom
        names = textbook_names([scene.trace for scene in self.scenes])
        border = BORDER if not plain and any(figure.needs_border for figure in figures) else 0
        width = math.ceil(max(figure.size[0] for figure in figures) / zoom) + 2 * border
        height = math.ceil(max(figure.size[1] for figure in figures) / zoom) + 2 * border
        y = 0 if plain else MARGIN
        margin, gap = y + self._ruler_width, GAP + self._ruler_width
        if not plain:
            least = MIN_WIDTH if is_grid(self.scenes[0]) else _MIN_WIDTH_FOR_NODES
            width = max(width, MIN_COLUMN, math.ceil((least + GAP) / columns) - GAP)
        inner = columns * (width + gap) - gap
        if not plain:
            heading, heading_height = captions.heading(
                self.scenes, names[0], self.options.title, inner
            )
            self._put(heading, margin, y)
            y += heading_height

        above = self._ruler_height + (NAME_TAG if self.race and not plain else 0)
        for first in range(0, len(figures), columns):
            y += above
            row = range(first, min(first + columns, len(figures)))
            indent = (columns - len(row)) * (width + gap) // 2  # a short row stands in the middle
            below = 0
            for place in row:
                scene, figure = self.scenes[place], figures[place]
                x = margin + indent + (place - first) * (width + gap)
                if not plain:
                    below = self._add_status(scene, x, y + height, width)
                    if self.race:
                        self._put(captions.name_tag(scene, names[place], width), x, y - above)
                spare = (width - 2 * border) * zoom - figure.size[0]
                left = (x + border) * zoom + (spare // 2 if spare > GAP * zoom else 0)
                self._add_figure(figure, left, (y + border) * zoom)
            y += height + below + GAP
        y -= GAP

        if not plain:
            key, key_height = legend(self.scenes, self.options, inner, figures)
            self._put(key, margin, y + 10)
            y += 10 + key_height
            if self.scenes[0].for_tracing:
                small_print, print_height = rules(self.scenes, inner)
                self._put(small_print, margin, y + 2)
                y += print_height
            y += MARGIN - 6
        return (inner + 2 * margin) * zoom, y * zoom

    def _add_figure(self, figure: Figure, left: int, top: int) -> None:
        """Place a figure at a pixel, with its border and rulers."""
        self._figures.append(Placed(left, top, figure))
        if not self.options.plain:
            frame = frame_around(figure, self.zoom, with_rulers=bool(self._ruler_width))
            self._fixed += moved(frame, left, top)

    def _add_status(self, scene: Scene, x: int, y: int, width: int) -> int:
        """Place the panels below a figure, and give their height."""
        zoom = self.zoom
        status = StatusArea(scene, self.scenes, self.options, width, zoom)
        self._put(status.fixed, x, y)
        for dx, dy, panel in status.panels:
            self._panels.append(Placed((x + dx) * zoom, (y + dy) * zoom, panel))
        return status.height

    def _put(self, shapes: list[Primitive], x: int, y: int) -> None:
        self._fixed += zoomed(moved(shapes, x, y), self.zoom)


def _extent(sizes: Sequence[Size], columns: int) -> Size:
    """What figures take together, without the words around them."""
    width, height = (max(size[axis] for size in sizes) for axis in (0, 1))
    return width * columns, height * math.ceil(len(sizes) / columns)


def frame_around(figure: Figure, zoom: int, with_rulers: bool = True) -> list[Primitive]:
    """The rulers and the border that lie below a figure, in pixels from its corner."""
    border = BORDER * zoom if figure.needs_border else 0
    width, height = (length + 2 * border for length in figure.size)
    edge: list[Primitive] = [Box(-border, -border, width, height, Role.WALL)] if border else []
    return [*figure.rulers(border, zoom), *edge] if with_rulers else edge


def check_size(width: int, height: int, max_pixels: int | None) -> None:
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
