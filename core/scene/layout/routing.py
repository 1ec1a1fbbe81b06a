"""The way that each edge takes between the nodes, and the place of its cost."""

import cmath
import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice, product

from core.scene.layout.geometry import Area, Curve, Metrics, Size, arc, circle, direction

Ends = tuple[int, int]
_BULGES = (0, 1.5, 2.5, 4, 6)
_BULGES_IN_A_PAIR = (1, 2, 3, 4.5, 6)
"""In ems. Each of two opposite edges keeps to its left."""
_SHARES = sorted((n / 20 for n in range(2, 19)), key=lambda share: abs(share - 0.5))
"""The places along an edge at which its cost may stand."""
_PLACES_COMPARED = 5000
"""By all costs together. Among very many edges, hardly a place is clear of the others."""
_ROW = 1 << 20
"""A square's number is its column, plus this for each row."""
_HAIR = 0.005
"""What lies on the line between two squares counts for the first."""


class Router:
    """Routes the edges one by one. A grid of small squares tells what already lies where."""

    def __init__(self, nodes: Sequence[Area], room: Area, metrics: Metrics) -> None:
        self._nodes, self._room, self._metrics = nodes, room, metrics
        self._near_node = {
            square: state
            for state, area in enumerate(nodes)
            for square in self._squares_under(area.grown(metrics.clearance))
        }
        self._covered = {square for area in nodes for square in self._squares_under(area)}
        """By a node, a cost or an arrowhead."""
        self._crossed: dict[float, Ends | tuple[()]] = {}
        """By the edge with these ends, or by several."""
        self.curves: dict[Ends, Curve] = {}
        """From the outline of the first state to that of the second, in the order of routing."""
        self.flaws = 0
        """How many edges pass under a node, and how many costs lie on another edge."""

    def route(self, edges: Collection[Ends], bend: bool = True) -> None:
        """Give each edge its curve. Short ones have least choice, and loops take what is left."""
        centres, head = [area.centre for area in self._nodes], self._metrics.head
        for a, b in sorted(edges, key=lambda e: abs(centres[e[0]] - centres[e[1]]) or math.inf):
            curve = self._loop(a) if a == b else self._clearest(a, b, (b, a) in edges, bend)
            self.curves[a, b], squares = curve, self._squares_along(curve)
            shared = self._crossed.keys() & squares
            self._crossed |= dict.fromkeys(squares, (a, b)) | dict.fromkeys(shared, ())
            if head:
                self._covered.update(squares[-1 - math.ceil(head / self._metrics.step) :])

    def place_cost(self, ends: Ends, size: Size) -> Area | None:
        """Take a free place by an edge, if possible one that no other edge passes."""
        free, first = self._free(self._places(ends, size), self._metrics.cost_margin), None
        for area in islice(free, 1 + _PLACES_COMPARED // len(self.curves)):
            if {None, ends}.issuperset(map(self._crossed.get, self._squares_under(area))):
                return self.take([area])
            first = first or area
        self.flaws += 1
        return first and self.take([first])

    def take(self, areas: Iterable[Area], margin: float = 0) -> Area | None:
        """Cover the first of the areas that is free, with a margin to its left and right."""
        if area := next(self._free(areas, margin), None):
            self._covered.update(self._squares_under(area))
        return area

    def _free(self, areas: Iterable[Area], margin: float) -> Iterator[Area]:
        for area in areas:
            wider = Area(area.x - margin, area.y, area.width + 2 * margin, area.height)
            if self._covered.isdisjoint(self._squares_under(wider)) and self._room.encloses(area):
                yield area

    def _clearest(self, a: int, b: int, paired: bool, bend: bool) -> Curve:
        """The straightest arc that stays clear of other nodes, or else comes closest to that."""
        start, end = self._nodes[a].centre, self._nodes[b].centre
        options: list[tuple[float, Curve]] = []
        em, step = self._metrics.em, self._metrics.step
        for bulge in (_BULGES_IN_A_PAIR if paired else _BULGES) if bend else (0,):
            sides = (1, -1) if bulge and not paired else (1,)
            arcs = [arc(start, end, side * bulge * em, step) for side in sides]
            hits = [self._hits(curve, a, b) for curve in arcs]
            if clear := [curve for curve, hit in zip(arcs, hits, strict=True) if not hit]:
                best = min(clear, key=self._crossings) if clear[1:] else clear[0]
                return self._clip(best, a, b)
            # Hiding a third of an em is as bad as bending by a whole one.
            options += zip([3 * hit * step / em + bulge for hit in hits], arcs, strict=True)
        self.flaws += 1
        return self._clip(min(options, key=lambda option: option[0])[1], a, b)

    def _loop(self, state: int) -> Curve:
        """A circle on the side of a node that has most room, by choice above it."""
        area, radius, options = self._nodes[state], self._metrics.em, []
        for eighth in (6, 2, 0, 4, 7, 5, 1, 3):
            outwards = cmath.rect(1, eighth * math.tau / 8)
            beyond = area.centre + outwards * (area.width + area.height)
            centre = self._outline(state, area.centre, beyond) + outwards * radius * 0.6
            curve = self._clip(circle(centre, radius, -outwards), state, state)
            around = [*curve, *circle(centre + outwards * radius / 2, 1.4 * radius, 1)]
            options.append((3 * self._hits(around, state, state) + self._crossings(around), curve))
            if not options[-1][0]:
                break
        return min(options, key=lambda option: option[0])[1]

    def _crossings(self, curve: Curve) -> int:
        return sum(map(self._crossed.__contains__, self._squares_along(curve)))

    def _hits(self, curve: Curve, a: int, b: int) -> int:
        """About how many points lie on another node, or outside the room."""
        owners = list(map(self._near_node.get, self._squares_along(curve)))
        stride = 1 + len(curve) // 8  # a smooth curve cannot leave the room briefly
        outside = sum(not self._room.contains(p.real, p.imag) for p in curve[::stride])
        return len(owners) - sum(map(owners.count, {None, a, b})) + stride * outside

    def _clip(self, curve: Curve, a: int, b: int) -> Curve:
        """The part of a curve that lies between two nodes; its ends, if they touch."""
        places = range(len(curve))
        first = next((n for n in places if not self._inside(a, curve[n])), len(curve))
        last = next((n for n in reversed(places) if not self._inside(b, curve[n])), -1)
        if first == len(curve) or last < 0 or first > last + 1:
            return [curve[0], curve[-1]]
        start = self._outline(a, curve[first - 1], curve[first])
        return [start, *curve[first : last + 1], self._outline(b, curve[last + 1], curve[last])]

    def _inside(self, state: int, point: complex) -> bool:
        x, y, width, height = self._nodes[state]
        radius = min(self._metrics.radius, height / 2)
        across = max(x + radius - point.real, point.real - x - width + radius, 0)
        down = max(y + radius - point.imag, point.imag - y - height + radius, 0)
        return math.hypot(across, down) <= radius

    def _outline(self, state: int, inside: complex, outside: complex) -> complex:
        """Where the line between two points leaves a node, to a third of a pixel."""
        while abs(outside - inside) > 0.7:
            middle = (inside + outside) / 2
            inside, outside = (middle, outside) if self._inside(state, middle) else (inside, middle)
        return (inside + outside) / 2

    def _places(self, ends: Ends, size: Size) -> Iterator[Area]:
        """On the edge if enough of it stays in sight, and then beside it."""
        curve, (width, height), metrics = self.curves[ends], size, self._metrics
        along = direction(curve[0], curve[-1])
        hidden = min(width / (abs(along.real) or 1e-9), height / (abs(along.imag) or 1e-9))
        short = metrics.in_sight and abs(curve[-1] - curve[0]) <= hidden + metrics.in_sight
        on = () if short or ends[0] == ends[1] else product(_SHARES, [0])
        for share, side in chain(on, product(_SHARES, (-1, 1))):
            at, past = divmod(share * (len(curve) - 1), 1)
            before, after = curve[int(at)], curve[int(at) + 1]
            normal = direction(before, after) * 1j * side
            clear = (abs(normal.real) * width + abs(normal.imag) * height + metrics.em / 2) / 2
            centre = before + (after - before) * past + normal * clear
            yield metrics.box(centre - complex(_HAIR, _HAIR), size)

    def _squares_along(self, curve: Curve) -> list[float]:
        across, down = self._metrics.square
        return [(p.real - _HAIR) // across + (p.imag - _HAIR) // down * _ROW for p in curve]

    def _squares_under(self, area: Area) -> Iterator[float]:
        (x, y, width, height), (across, down) = area, self._metrics.square
        left, right = int(x // across), math.ceil((x + width) / across)
        rows = range(int(y // down) * _ROW, math.ceil((y + height) / down) * _ROW, _ROW)
        return chain.from_iterable([range(row + left, row + right) for row in rows])
