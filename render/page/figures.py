"""A page's figures. Each is a picture of its own, for the browser to arrange."""

from collections.abc import Sequence

from core.scene.scene import Scene, View
from render.figures.choose import grid_figures, node_figures, to_fit
from render.figures.figure import Figure
from render.figures.graph import GraphFigure
from render.figures.grid import GridFigure
from render.options import PictureOptions
from render.picture import Moment
from render.shapes import Area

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
        zoom = max(1, round(max(figure.size) / _PHONE_WIDTH))  # rulers stay readable there
        margins = [zoom * room if figure.scene.is_grid else _MARGIN for room in _RULER_ROOM]
        self.figure, self.picture = figure, figure.alone(margins, zoom)

    def targets(self, step: int) -> list[Target]:
        """Where states can be clicked."""
        areas = self.figure.areas(Moment(step))
        return [(state, self._placed(area), node) for state, area, node in areas]

    def focus(self, step: int) -> list[list[int]]:
        """The areas that the zoom follows: what a step took and added, and a graph's path."""
        figure, now = self.figure, self.figure.scene.trace.at(step)
        if isinstance(figure, GridFigure):  # what it added lies next to it
            cell = figure.scene.graph.start if now.current is None else now.current
            side = figure.geometry.cell
            return [self._placed(Area.around(*figure.geometry.centre(cell), side, side))]
        entries = [now.took, *now.added] if now.took else now.added
        areas = {state if n is None else n: area for state, area, n in figure.areas(Moment(step))}
        if figure.scene.view is View.TREE:
            keys = [each.node for each in entries]
        else:
            keys = [*(each.state for each in entries), *reversed(figure.scene.path(step))]
        return [self._placed(areas[key]) for key in keys if key in areas]

    def _placed(self, area: Area) -> list[int]:
        left, top, _drawing = self.picture.drawings[0]
        return [round(length) for length in (left + area.x, top + area.y, area.width, area.height)]


def page_figures(scenes: Sequence[Scene], options: PictureOptions) -> list[PageFigure]:
    if all(scene.is_grid for scene in scenes):
        geometries = [to_fit([scene], options)[0][0] for scene in scenes]  # each may be shown alone
        figures = grid_figures(scenes, geometries, options)
    elif any(scene.is_grid or scene.view is View.TREE for scene in scenes):
        figures = node_figures(scenes, _BOX, options)
    else:
        figures = node_figures(scenes, _GRAPH_BOX, options, compact=True)
        if any(isinstance(each, GraphFigure) and each.geometry.flaws for each in figures):
            figures = node_figures(scenes, _BOX, options)
    return list(map(PageFigure, figures))
