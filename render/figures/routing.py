"""The way that each edge takes between the nodes, and the place of its cost."""

import cmath
import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from core.language import number
from core.model.named import EdgeGraph
from render.figures import strokes
from render.figures.nodes import NodeStyle, tag_size
from render.figures.strokes import Curve
from render.shapes import Area

Square = tuple[int, int]
_BULGES = (0, 1.5, 2.5, 4, 6)
_BULGES_IN_A_PAIR = (1, 2, 3, 4.5, 6)
"""In font sizes. Each of two opposite edges keeps to its left."""
_SHARES = sorted((n / 20 for n in range(2, 19)), key=lambda share: abs(share - 0.5))
"""The places along an edge at which its cost may stand."""


class Link(NamedTuple):
    """An edge as drawn. An undirected one is drawn once."""

    ends: tuple[int, int]
    curve: Curve
    """From the outline of the first state to that of the second."""
    cost: str
    tag: Area | None = None
    """Where the cost stands. A graph whose edges all cost 1 shows none."""


class Router:
    """Routes the edges one by one. A grid of small squares tells what already lies where."""

    def __init__(
        self, graph: EdgeGraph, nodes: Sequence[Area], style: NodeStyle, room: complex
    ) -> None:
        self.graph, self.style, self.side = graph, style, style.size / 3
        self.room = Area(0, 0, room.real, room.imag).grown(-style.ring - 1)
        ringed = {graph.start, *graph.goals}
        self.nodes = [a.grown(style.ring) if s in ringed else a for s, a in enumerate(nodes)]
        self.near_node = {
            square: state
            for state, area in enumerate(self.nodes)
            for square in self._squares(area.grown(self.side / 2))
        }
        self.covered = {square for area in self.nodes for square in self._squares(area)}
        """By a node, a cost or an arrowhead."""
        self.crossed: dict[Square, tuple[int, int] | None] = {}
        """By the edge with these ends, or by several."""
        self.flaws = 0

    def links(self) -> list[Link] | None:
        """Every edge; None if some cost finds no free place."""
        graph = self.graph
        moves = {(a, b): cost for a in range(graph.size) for b, cost in sorted(graph.successors(a))}
        links = []
        for a, b in sorted(moves, key=self._span):
            if graph.named.directed or a <= b:
                paired = graph.named.directed and (b, a) in moves
                curve = self._loop(a) if a == b else self._route(a, b, paired)
                links.append(Link((a, b), curve, number(moves[a, b])))
                self._occupy(links[-1])
        if graph.unit_costs:
            return links
        tagged = []
        for link in links:
            if not (tag := self._place_cost(link)):
                return None
            self.covered.update(self._squares(tag))
            tagged.append(link._replace(tag=tag))
        return tagged

    def _span(self, ends: tuple[int, int]) -> float:
        """Edges go in this order: short ones have least choice, and loops take what is left."""
        return abs(_centre(self.nodes[ends[0]]) - _centre(self.nodes[ends[1]])) or math.inf

    def _route(self, a: int, b: int, paired: bool) -> Curve:
        """The straightest arc that stays clear of other nodes, or else comes closest to that."""
        ends, options = (_centre(self.nodes[a]), _centre(self.nodes[b])), []
        for bulge in _BULGES_IN_A_PAIR if paired else _BULGES:
            clear = []
            for side in (1, -1) if bulge and not paired else (1,):
                arc = strokes.arc(*ends, side * bulge * self.style.size, self.side)
                hits = self._hits(curve := self._clip(arc, a, b), a, b)
                options.append((hits + bulge, curve))
                if not hits:
                    clear.append(curve)
            if clear:
                return min(clear, key=self._crossings)
        self.flaws += 1
        return min(options, key=lambda option: option[0])[1]

    def _crossings(self, curve: Curve) -> int:
        return sum(self._square(point) in self.crossed for point in curve)

    def _loop(self, state: int) -> Curve:
        """A circle on the side of a node that has most room, by choice above it."""
        area, radius, options = self.nodes[state], self.style.size, []
        for eighth in (6, 2, 0, 4, 7, 5, 1, 3):
            outwards = cmath.rect(1, eighth * math.tau / 8)
            beyond = _centre(area) + outwards * (area.width + area.height)
            centre = self._outline(state, _centre(area), beyond) + outwards * radius * 0.6
            curve = self._clip(strokes.circle(centre, radius, -outwards), state, state)
            around = strokes.circle(centre + outwards * radius / 2, 1.4 * radius, 1)
            crossings = self._crossings([*curve, *around])
            options.append((self._hits([*curve, *around], state, state) * 3 + crossings, curve))
        return min(options, key=lambda option: option[0])[1]

    def _hits(self, curve: Curve, a: int, b: int) -> int:
        """How many points lie on another node, or outside the room."""
        return sum(
            self.near_node.get(self._square(point), a) not in (a, b)
            or not self.room.contains(point.real, point.imag)
            for point in curve
        )

    def _clip(self, curve: Curve, a: int, b: int) -> Curve:
        """The part of a curve that lies between two nodes."""
        first = next(n for n, point in enumerate(curve) if not self._inside(a, point))
        last = next(n for n in reversed(range(len(curve))) if not self._inside(b, curve[n]))
        start = self._outline(a, curve[first - 1], curve[first])
        return [start, *curve[first + 1 : last], self._outline(b, curve[last + 1], curve[last])]

    def _inside(self, state: int, point: complex) -> bool:
        area = self.nodes[state]
        radius, offset = self.style.radius(area), point - _centre(area)
        across = max(abs(offset.real) - area.width / 2 + radius, 0)
        down = max(abs(offset.imag) - area.height / 2 + radius, 0)
        return math.hypot(across, down) <= radius

    def _outline(self, state: int, inside: complex, outside: complex) -> complex:
        """Where the line between two points leaves a node."""
        while abs(outside - inside) > 0.3:
            middle = (inside + outside) / 2
            inside, outside = (middle, outside) if self._inside(state, middle) else (inside, middle)
        return inside

    def _occupy(self, link: Link) -> None:
        for square in map(self._square, link.curve):
            alone = self.crossed.get(square, link.ends) == link.ends
            self.crossed[square] = link.ends if alone else None
        if self.graph.named.directed:
            self.covered.update(map(self._square, link.curve[-3:]))

    def _place_cost(self, link: Link) -> Area | None:
        """A free place, if possible one that no other edge passes."""
        second_best = None
        for area in self._places(link):
            squares = list(self._squares(area))
            if self.covered.isdisjoint(squares) and self.room.encloses(area):
                if all(self.crossed.get(square, link.ends) == link.ends for square in squares):
                    return area
                second_best = second_best or area
        self.flaws += 1
        return second_best

    def _places(self, link: Link) -> Iterator[Area]:
        """On the edge if enough of it stays in sight, and then beside it."""
        curve, (width, height) = link.curve, tag_size(link.cost, self.style.small)
        span = curve[-1] - curve[0]
        along = strokes.direction(0, span)
        hidden = min(width / (abs(along.real) or 1e-9), height / (abs(along.imag) or 1e-9))
        long = link.ends[0] != link.ends[1] and abs(span) > hidden + 2 * self.style.size
        on = [(share, 0) for share in _SHARES] if long else []
        for share, side in (*on, *product(_SHARES, (-1, 1))):
            at = min(int(share * (len(curve) - 1)), len(curve) - 2)
            normal = strokes.direction(curve[at], curve[at + 1]) * 1j * side
            clear = (abs(normal.real) * width + abs(normal.imag) * height) / 2 + self.side * 0.7
            centre = (curve[at] + curve[at + 1]) / 2 + normal * clear
            yield Area.around(centre.real, centre.imag, width, height)

    def _square(self, point: complex) -> Square:
        return int(point.real // self.side), int(point.imag // self.side)

    def _squares(self, area: Area) -> Iterator[Square]:
        left, top = self._square(corner := complex(area.x, area.y))
        right, bottom = self._square(corner + complex(area.width, area.height))
        return product(range(left, right + 1), range(top, bottom + 1))


def _centre(area: Area) -> complex:
    return complex(area.x + area.width / 2, area.y + area.height / 2)
