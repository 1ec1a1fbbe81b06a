"""A page's figures and legend. Each is a picture of its own, for the browser to arrange."""

import math
from collections.abc import Iterator, Sequence

from core.scene.scene import Scene, View
from core.scene.themes import Role
from render.figures.choose import figure_for, grid_figures, node_figures, to_fit
from render.figures.figure import Figure
from render.figures.graph import GraphFigure
from render.figures.grid import GridFigure
from render.layout import BORDER
from render.options import PictureOptions
from render.panels import legend
from render.picture import Moment, Picture, Placed
from render.shapes import Area, Box, moved
from render.writers import svg

_BOX, _GRAPH_BOX = (768, 640), (520, 460)
"""A graph gets the smaller, which suits a phone, unless its edges then run into something."""
_PHONE_WIDTH = 360
_RULER_ROOM = (26, 19, 13, 13)
"""Left, top, right and bottom, in points."""
_MARGIN = 8

Target = tuple[int, list[int], int | None]
"""A state, its x, y, width and height in the picture, and in a search tree its node."""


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
        nodes = (node for node, _area in self.figure.node_areas(Moment(step)))
        areas = self.figure.state_areas(Moment(step))
        return [(state, self._placed(area), next(nodes, None)) for state, area in areas]

    def focus(self, step: int) -> list[list[int]]:
        """The areas that the zoom follows: what a step took and added, and a graph's path."""
        figure, now = self.figure, self.figure.scene.trace.at(step)
        if isinstance(figure, GridFigure):  # what it added lies next to it
            cell = figure.scene.graph.start if now.current is None else now.current
            side = figure.geometry.cell
            return [self._placed(Area.around(*figure.geometry.centre(cell), side, side))]
        entries = [now.took, *now.added] if now.took else now.added
        if figure.scene.view is View.TREE:
            areas, keys = dict(figure.node_areas(Moment(step))), [each.node for each in entries]
        else:
            areas, keys = dict(figure.state_areas(Moment(step))), [each.state for each in entries]
            keys += reversed(figure.scene.path(step))
        return [self._placed(areas[key]) for key in keys if key in areas]

    def _placed(self, area: Area) -> list[int]:
        left, top, _drawing = self.picture.drawings[0]
        return [round(length) for length in (left + area.x, top + area.y, area.width, area.height)]


def page_figures(scenes: Sequence[Scene], options: PictureOptions) -> list[PageFigure]:
    if all(scene.is_grid for scene in scenes):
        geometries = [to_fit([scene], options)[0][0] for scene in scenes]  # each may be shown alone
        figures = grid_figures(scenes, geometries, options)
    elif any(scene.is_grid for scene in scenes):
        figures = [figure_for(scene, _BOX, options) for scene in scenes]
    else:
        box = _BOX if scenes[0].view is View.TREE else _GRAPH_BOX
        figures = node_figures(scenes, box, options, compact=True)
        if any(isinstance(each, GraphFigure) and each.geometry.flaws for each in figures):
            figures = node_figures(scenes, _BOX, options)
    return list(map(PageFigure, figures))


def legend_entries(shown: Sequence[PageFigure], options: PictureOptions) -> Iterator[str]:
    """Each as SVG, whose words a screen reader can read."""
    figures, scenes = [each.figure for each in shown], [each.figure.scene for each in shown]
    for shapes, width in legend.entries_of(scenes, options, figures):
        size = math.ceil(width) + 8, legend.ROW
        picture = Picture(size, figures[0].palette, moved(shapes, 3, legend.ROW / 2), [])
        yield "".join(svg.markup(picture, Moment(0)))
