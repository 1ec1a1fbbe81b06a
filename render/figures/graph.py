"""A named graph as nodes and links, with its costs and estimates."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from core.model.named import EdgeGraph
from core.scene.labels import node_label
from core.scene.scene import Edge, Scene, View
from core.scene.themes import Role
from render.figures.figure import Figure
from render.figures.graph_geometry import GraphGeometry
from render.figures.nodes import tag
from render.figures.strokes import shortened, stroke
from render.figures.symbols import ink_on
from render.palette import Palette
from render.picture import Moment
from render.shapes import Area, Primitive

_BOLD = (Role.CURRENT, Role.PATH, Role.JUMP)
"""Edges of these roles are drawn in their colour. The others get a band of it behind them."""
# In font sizes:
_LINE, _BOLD_LINE, _BAND, _HEAD = 0.1, 0.34, 0.5, 0.75
_MOST_SMOOTHED = 15_000_000
"""Pixels in the rectangles of all edges together: about a second's work."""


class GraphFigure(Figure):
    def __init__(self, scene: Scene, geometry: GraphGeometry, palette: Palette) -> None:
        assert isinstance(scene.graph, EdgeGraph)
        self.scene, self.geometry, self.palette = scene, geometry, palette
        self.size, self.notes, self.font_size = geometry.size, geometry.notes, geometry.style.small
        self.directed = scene.graph.named.directed
        spans = (curve[-1] - curve[0] for curve in geometry.curves.values())
        self._smooth = sum(abs(span.real * span.imag) for span in spans) <= _MOST_SMOOTHED
        self._node = lru_cache(scene.graph.size + 8)(self._new_node)  # a step changes only a few
        self._plain = {ends: self._line(ends, _LINE, Role.FAINT_INK) for ends in geometry.curves}

    def shapes(self, moment: Moment) -> Iterator[Primitive]:
        scene, step = self.scene, self.step_at(moment)
        yield from self._edges(step, moment.drawn)
        for area, cost in self.geometry.costs:
            yield from tag(area, cost, self.geometry.style.small, Role.INK)
        for state, colour in enumerate(scene.colours(range(scene.graph.size), step)):
            yield from self._node(state, node_label(scene, state, step), colour)

    def state_areas(self, moment: Moment) -> Iterator[tuple[int, Area]]:
        return enumerate(self.geometry.nodes)

    def _new_node(self, state: int, label: str, colour: int) -> list[Primitive]:
        graph, area = self.scene.graph, self.geometry.nodes[state]
        style, ink = self.geometry.style, ink_on(self.palette.theme, colour)
        return style.node(area, graph, state, label, colour, ink, state == graph.start)

    def _edges(self, step: int, drawn: float) -> Iterator[Primitive]:
        roles = self.scene.edge_roles(step)
        path = list(pairwise(self.scene.path(step)))
        for ends in path[round(len(path) * drawn) :]:
            roles.pop(ends, None)
        drawn_as = {edge: edge if self.directed else (min(edge), max(edge)) for edge in roles}
        # A solver may claim a move that the graph does not have.
        shown = [
            (ends, edge, roles[edge]) for edge, ends in drawn_as.items() if ends in self._plain
        ]
        arrows = self.scene.view is View.ARROWS
        for ends, _, role in () if self.scene.mapped else shown:
            if arrows or role not in _BOLD:
                # In greys, a darker band would outweigh the path.
                pale = role in _BOLD or self.palette.theme.grey_ramp
                yield self._band(ends, Role.VISITED if pale else role)
        redrawn = {ends for ends, _, role in shown if arrows or role in _BOLD}
        yield from (line for ends, line in self._plain.items() if ends not in redrawn)
        for ends, (source, target), role in shown:
            if arrows:
                backward = role in (Role.TODO_BACKWARD, Role.VISITED_BACKWARD)
                yield self._line(ends, 1.5 * _LINE, Role.INK, target if backward else source)
            elif role in _BOLD:
                yield self._line(ends, _BOLD_LINE, role, target if role is Role.JUMP else None)

    def _band(self, ends: Edge, role: Role) -> Primitive:
        """It stops short of an arrowhead, which it would blunt."""
        size, curve = self.geometry.style.size, self.geometry.curves[ends]
        if self.directed and self.scene.view is not View.ARROWS:
            curve = shortened(curve, _HEAD * size)
        return stroke(curve, _BAND * size, role, smooth=self._smooth)

    def _line(self, ends: Edge, width: float, role: Role, towards: int | None = None) -> Primitive:
        """An edge with its arrowhead, or with one that points at a given end."""
        size, curve = self.geometry.style.size, self.geometry.curves[ends]
        head = (_HEAD + width) * size if self.directed or towards is not None else 0
        curve = curve if towards in (None, ends[1]) else curve[::-1]
        return stroke(curve, width * size, role, head, self._smooth)
