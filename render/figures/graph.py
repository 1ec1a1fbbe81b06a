"""A named graph as nodes and edges, in the largest letters that leave every label clear."""

import math
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

from core.errors import MazescopeError
from core.language import number
from core.model.named import EdgeGraph
from core.scene.labels import node_label
from core.scene.layout.geometry import Curve, Metrics
from core.scene.layout.positions import Gaps, crowded, positions, pushed_apart, scaled
from core.scene.layout.routing import Ends, Router
from core.scene.scene import Scene, View
from core.scene.themes import Role
from render.figures.figure import Figure
from render.figures.nodes import LARGEST, SMALLEST, NodeStyle, tag, tag_size
from render.figures.strokes import shortened, stroke
from render.figures.symbols import ink_on
from render.palette import Palette
from render.picture import Moment
from render.shapes import Area, Primitive, Size

_BOLD = (Role.CURRENT, Role.PATH, Role.JUMP)
"""Edges of these roles are drawn in their colour. The others get a band of it behind them."""
# In font sizes:
_LINE, _BOLD_LINE, _BAND, _HEAD = 0.1, 0.34, 0.5, 0.75
_MOST_SMOOTHED = 15_000_000
"""Pixels in the rectangles of all edges together: about a second's work."""
_GROWTH, _LARGEST_SIDE = 1.2, 8000
_STRETCH, _OWN_STRETCH = 1.7, 1.25
"""How much more one axis may be scaled than the other: in new positions, and the graph's own."""
_LARGEST_UNMOVED = 2000
"""A figure grows to so many pixels before nodes leave their own positions."""
_GAPS = (6, 5, 4, 3, 2)
"""Crowded nodes are pushed so many font sizes apart: the first that there is room for."""
_SMALLEST_UNMOVED = 16
"""Letters shrink to this size before any node is pushed."""
_SIZES_A_FLAW = 2
"""By how much the letters may shrink to avoid one flaw."""
_ROOM_AN_EDGE = 14
"""In square font sizes. With less, routing would take long only to fail."""
_MANY_EDGES = 150
"""From here on, curves have fewer points, and a figure that is too small grows faster."""
_PIECES = 24
"""A curve that is drawn has about so many, at least."""


class GraphGeometry(NamedTuple):
    style: NodeStyle
    size: Size
    nodes: Sequence[Area]
    """By state."""
    curves: Mapping[Ends, Curve]
    """An undirected edge has one, from the lower state to the higher."""
    costs: Sequence[tuple[Area, str]]
    """A graph whose edges all cost 1 shows none."""
    notes: Sequence[str]
    flaws: int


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

    def areas(self, moment: Moment) -> Iterator[tuple[int, Area, None]]:
        return ((state, area, None) for state, area in enumerate(self.geometry.nodes))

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

    def _band(self, ends: Ends, role: Role) -> Primitive:
        """It stops short of an arrowhead, which it would blunt."""
        size, curve = self.geometry.style.size, self.geometry.curves[ends]
        if self.directed and self.scene.view is not View.ARROWS:
            curve = shortened(curve, _HEAD * size)
        return stroke(curve, _BAND * size, role, smooth=self._smooth)

    def _line(self, ends: Ends, width: float, role: Role, towards: int | None = None) -> Primitive:
        """An edge with its arrowhead, or with one that points at a given end."""
        size, curve = self.geometry.style.size, self.geometry.curves[ends]
        head = (_HEAD + width) * size if self.directed or towards is not None else 0
        curve = curve if towards in (None, ends[1]) else curve[::-1]
        return stroke(curve, width * size, role, head, self._smooth)


class Fit(Enum):
    """When crowded nodes leave the graph's own positions."""

    FAITHFUL = auto()
    """Only once the figure has grown very large."""
    COMPACT = auto()
    """Before it grows."""
    LARGE_LETTERS = auto()
    """Before its letters shrink."""


class Arranger:
    """`labels` has for each state the widest that it may have to hold."""

    def __init__(
        self, graph: EdgeGraph, labels: Sequence[Sequence[str]], box: Size, fit: Fit
    ) -> None:
        self.graph, self.labels, self.box, self.fit = graph, labels, box, fit
        self.costs = {
            (a, b): number(cost)
            for a in range(graph.size)
            for b, cost in sorted(graph.successors(a))
            if graph.named.directed or a <= b
        }

    def best(self, font_size: int | None) -> GraphGeometry:
        """The graph in the largest letters that fit the box. If none do, it outgrows the box."""
        sizes = [font_size] if font_size else range(LARGEST, SMALLEST - 1, -1)
        fitting: list[GraphGeometry] = []
        for size in sizes:
            if geometry := self._attempt(size, 1):
                fitting.append(geometry)
                if not geometry.flaws:
                    break
        if fitting:
            return _cropped(max(fitting, key=lambda it: it.style.size - _SIZES_A_FLAW * it.flaws))
        rate = _GROWTH if len(self.costs) < _MANY_EDGES else _GROWTH**2
        growth = max(rate, 1.01 * self._least_growth(size))
        while max(self.box) * growth <= _LARGEST_SIDE * max(size / SMALLEST, 1):
            if geometry := self._attempt(size, growth):
                return _cropped(geometry)
            growth *= rate
        raise MazescopeError("this graph is too dense to draw with its costs; try --show tree")

    def _least_growth(self, size: int) -> float:
        return size * math.sqrt(len(self.costs) * _ROOM_AN_EDGE / math.prod(self.box))

    def _attempt(self, size: int, growth: float) -> GraphGeometry | None:
        """At one font size, in a box that has grown; None if its labels would collide."""
        if growth < self._least_growth(size):
            return None
        graph, costs = self.graph, self.costs
        room = Area(0, 0, self.box[0] * growth, self.box[1] * growth)
        style = NodeStyle(size, labelled=any(map(any, self.labels)))
        metrics = Metrics(
            em=size,
            grid=(1, 1),
            square=(size / 3, size / 3),
            step=size / 4 if len(costs) < _MANY_EDGES else size * 1.5,
            radius=style.radius(room),
            clearance=size / 6,
            head=_HEAD * size * graph.named.directed,
            in_sight=2 * size,
        )
        nodes, notes = self._placed(style, room, growth, metrics)
        if _touch(nodes, size) or not all(map(room.grown(-style.ring).encloses, nodes)):
            return None
        ringed = {graph.start, *graph.goals}
        outlines = [a.grown(style.ring) if state in ringed else a for state, a in enumerate(nodes)]
        router, tags = Router(outlines, room.grown(-style.ring - 1), metrics), []
        router.route(costs)
        for ends in () if graph.unit_costs else router.curves:
            if not (tag := router.place_cost(ends, tag_size(costs[ends], style.small))):
                return None
            tags.append((tag, costs[ends]))
        curves = {
            ends: [curve[0], *curve[2 : -2 : max(len(curve) // _PIECES, 1)], curve[-1]]
            for ends, curve in router.curves.items()
        }
        return GraphGeometry(style, self.box, nodes, curves, tags, notes, router.flaws)

    def _placed(
        self, style: NodeStyle, room: Area, growth: float, metrics: Metrics
    ) -> tuple[list[Area], list[str]]:
        """The boxes of the nodes, and notes on why they are not where the graph has them."""
        placed, em, (_, _, width, height) = positions(self.graph.named), style.size, room
        sizes = [style.measure(self.graph.name(n), each) for n, each in enumerate(self.labels)]
        margin = em * 4 if any(a == b for a, b in self.costs) else style.ring + 2
        widest, tallest = (2 * margin + max(axis) for axis in zip(*sizes, strict=True))
        largest = 13 * max(em, 20) * growth * math.sqrt(len(sizes))  # a few nodes stay together
        stretch = _OWN_STRETCH if placed.own else _STRETCH
        centres = scaled(placed, (width, height), (widest, tallest), stretch, largest)
        nodes, notes = list(map(metrics.box, centres, sizes)), [placed.note] if placed.note else []
        faithful = placed.own and self.fit is Fit.FAITHFUL
        if growth > 1:
            moves = not faithful or max(width, height) > _LARGEST_UNMOVED
        else:
            moves = self.fit is Fit.LARGE_LETTERS or (not placed.own and em <= _SMALLEST_UNMOVED)
            moves = moves and _touch(nodes, em)
        moved = nodes
        gaps = _GAPS[-2:] if placed.own and not faithful else _GAPS  # a map is to keep its shape
        border, filled = (margin, 0.6) if self.fit is Fit.LARGE_LETTERS else (2 * em, 0.5)
        for gap in (em * each for each in gaps if moves):
            if sum((w + gap) * (h + gap) for w, h in sizes) < filled * width * height:
                centres = [box.centre for box in moved]
                moved = pushed_apart(centres, sizes, Gaps((gap, gap)), room.grown(-border), metrics)
                if not _touch(moved, em):
                    break
        if faithful and moved != nodes:
            notes.append("Some nodes were moved apart, to make room for their names.")
        return moved, notes


def _touch(nodes: Sequence[Area], em: float) -> bool:
    """Whether some two are too close to show an edge between them."""
    return any(crowded(nodes, Gaps((em, em))))


def _cropped(geometry: GraphGeometry) -> GraphGeometry:
    """The same without the empty room around it."""
    areas, pad = [*geometry.nodes, *(area for area, _ in geometry.costs)], geometry.style.ring + 1
    points = [complex(a.x + far * a.width, a.y + far * a.height) for a in areas for far in (0, 1)]
    points += chain(*geometry.curves.values())
    xs, ys = [int(point.real) for point in points], [int(point.imag) for point in points]
    left, top = min(xs) - pad, min(ys) - pad

    def shifted(area: Area) -> Area:
        return area._replace(x=area.x - left, y=area.y - top)

    return geometry._replace(
        size=(max(xs) + pad - left, max(ys) + pad - top),
        nodes=list(map(shifted, geometry.nodes)),
        curves={e: [p - complex(left, top) for p in curve] for e, curve in geometry.curves.items()},
        costs=[(shifted(area), cost) for area, cost in geometry.costs],
    )
