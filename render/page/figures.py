"""A page's figures and legend. Each is a picture of its own, for the browser to arrange."""

import math
from collections.abc import Iterator, Sequence

from core.scene.scene import Scene, View
from core.scene.themes import Role
from render.figures.choose import figure_for, grid_figures, is_grid, node_figures
from render.figures.figure import Figure
from render.figures.scale import to_fit
from render.layout import BORDER
from render.options import PictureOptions
from render.panels import legend
from render.picture import Moment, Picture, Placed
from render.shapes import Box, moved
from render.writers import svg

_BOX = (768, 640)
"""For a graph or a tree. The browser scales a figure, to about half of this on a phone."""
_PHONE_WIDTH = 360
_RULER_ROOM = (26, 19, 13, 13)
"""Left, top, right and bottom, in points."""
_MARGIN = 8

Target = tuple[int, float, float, float, float]
"""A state, and the x, y, width and height of its area in the picture."""


class PageFigure:
    """A figure with its border and rulers."""

    def __init__(self, figure: Figure) -> None:
        self.figure = figure
        (width, height), border = self.figure.size, BORDER if self.figure.needs_border else 0
        zoom = max(1, round(max(width, height) / _PHONE_WIDTH))  # rulers stay readable there
        fixed = list(figure.rulers(border, zoom))
        left, top, right, bottom = (zoom * room if fixed else _MARGIN for room in _RULER_ROOM)
        if border:
            fixed.append(Box(-border, -border, width + 2 * border, height + 2 * border, Role.WALL))
        size, placed = (left + width + right, top + height + bottom), Placed(left, top, self.figure)
        self.picture = Picture(size, self.figure.palette, moved(fixed, left, top), [placed])

    def targets(self, steps: range) -> list[list[Target]]:
        """By frame, where states can be clicked. The last list holds for all later frames."""
        moving = self.figure.scene.view is View.TREE
        return [self._targets_at(step) for step in (steps if moving else steps[:1])]

    def _targets_at(self, step: int) -> list[Target]:
        (left, top, _), areas = self.picture.drawings[0], self.figure.state_areas(Moment(step))
        return [(state, left + x, top + y, width, height) for state, (x, y, width, height) in areas]


def page_figures(scenes: Sequence[Scene], options: PictureOptions) -> list[PageFigure]:
    if all(map(is_grid, scenes)):
        geometries = [to_fit([scene], options)[0][0] for scene in scenes]  # each may be shown alone
        figures = grid_figures(scenes, geometries, options)
    elif any(map(is_grid, scenes)):
        figures = [figure_for(scene, _BOX, options) for scene in scenes]
    else:
        figures = node_figures(scenes, _BOX, options)
    return list(map(PageFigure, figures))


def legend_entries(shown: Sequence[PageFigure], options: PictureOptions) -> Iterator[str]:
    """Each as SVG, whose words a screen reader can read."""
    figures, scenes = [each.figure for each in shown], [each.figure.scene for each in shown]
    for shapes, width in legend.entries_of(scenes, options, figures):
        size = math.ceil(width) + 8, legend.ROW
        picture = Picture(size, figures[0].palette, moved(shapes, 3, legend.ROW / 2), [])
        yield "".join(svg.markup(picture, Moment(0)))
