"""A named graph as nodes and links, with its costs and estimates."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from core.model.named import EdgeGraph
from core.scene.labels import node_label
from core.scene.scene import Scene, View
from core.scene.themes import Role
from render.figures.figure import Figure
from render.figures.graph_geometry import GraphGeometry, Link
from render.figures.nodes import tag
from render.figures.strokes import shortened, stroke
from render.figures.symbols import ink_on
from render.palette import Palette
from render.picture import Moment
from render.shapes import Area, Primitive

BOLD = (Role.CURRENT, Role.PATH, Role.JUMP)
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
        self._links = {link.ends: link for link in geometry.links}
        if not self.directed:
            self._links |= {link.ends[::-1]: link for link in geometry.links}
        spans = (link.curve[-1] - link.curve[0] for link in geometry.links)
        self._smooth = sum(abs(span.real * span.imag) for span in spans) <= _MOST_SMOOTHED
        self._node = lru_cache(scene.graph.size + 8)(self._new_node)  # a step changes only a few
        self._plain = [self._line(link, _LINE, Role.FAINT_INK) for link in geometry.links]

    def shapes(self, moment: Moment) -> Iterator[Primitive]:
        scene, style, graph = self.scene, self.geometry.style, self.scene.graph
        step = self.step_at(moment)
        yield from self._edges(step, moment.drawn)
        for link in self.geometry.links:
            if link.tag:
                yield from tag(link.tag, link.cost, style.small, Role.INK)
        colours = scene.colours(range(graph.size), step)
        for state, colour in enumerate(colours):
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
        # A solver may claim a move that the graph does not have.
        shown = [(self._links[ends], ends, r) for ends, r in roles.items() if ends in self._links]
        arrows = self.scene.view is View.ARROWS
        if not self.scene.mapped:
            for link, _, role in shown:
                if arrows or role not in BOLD:
                    # In greys, a darker band would outweigh the path.
                    pale = role in BOLD or self.palette.theme.grey_ramp
                    yield self._band(link, Role.VISITED if pale else role)
        redrawn = {link.ends for link, _, role in shown if arrows or role in BOLD}
        for link, line in zip(self.geometry.links, self._plain, strict=True):
            if link.ends not in redrawn:
                yield line
        for link, ends, role in shown:
            if arrows:
                backward = role in (Role.TODO_BACKWARD, Role.VISITED_BACKWARD)
                towards = ends[1] if backward else ends[0]
                yield self._line(link, 1.5 * _LINE, Role.INK, towards)
            elif role in BOLD:
                yield self._line(link, _BOLD_LINE, role, ends[1] if role is Role.JUMP else None)

    def _band(self, link: Link, role: Role) -> Primitive:
        """It stops short of an arrowhead, which it would blunt."""
        size, short = self.geometry.style.size, self.directed and self.scene.view is not View.ARROWS
        curve = shortened(link.curve, _HEAD * size) if short else link.curve
        return stroke(curve, _BAND * size, role, smooth=self._smooth)

    def _line(self, link: Link, width: float, role: Role, towards: int | None = None) -> Primitive:
        """An edge with its arrowhead, or with one that points at a given end."""
        size = self.geometry.style.size
        curve = link.curve[::-1] if towards not in (None, link.ends[1]) else link.curve
        head = (_HEAD + width) * size if self.directed or towards is not None else 0
        return stroke(curve, width * size, role, head, self._smooth)
