"""A named graph as cards and links, in as much detail as a size has room for."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from rich.cells import cell_len

from core.errors import printable
from core.language import number
from core.model.named import EdgeGraph, NamedGraph
from core.model.problem import Graph
from core.scene.layout.geometry import Area, Metrics
from core.scene.layout.positions import Gaps, crowded, positions, pushed_apart, scaled
from core.scene.layout.routing import Router
from tui.figures.camera import Size
from tui.figures.canvas import Place, shorten
from tui.figures.cards import LONGEST_NAME, Card, end_mark

TERMINAL = Metrics(em=2, grid=(1, 2), square=(1, 2), step=0.5, cost_margin=1)
"""A character is one pixel wide and two high."""
Dot = tuple[int, int]
"""A character has two columns and four rows of Braille dots, which are square."""
_DOT_BITS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))
"""By column, then row."""
_SHORT_NAME, _SHORT_LABEL = 3, 5  # columns
_MOST_COVERED = 0.3
"""The share of a diagram that its cards may cover."""
_TRIES_FOR_ALL_COSTS = 3
_OWN_STRETCH = 1.6
"""How far a graph's own positions may be stretched along one axis, to fill a pane."""
_SMALL_PANE = 42, 17
"""That of an 80x24 terminal. A still smaller one pans over the short names that fit this one."""
_QUICK_PARTS = 200
"""A graph with more nodes and edge ends than this is laid out on a thread."""


@dataclass
class TextLink:
    """A line for one edge, or for two opposite ones of equal cost."""

    edges: list[tuple[int, int]]
    cost: str
    """Empty where every edge costs 1."""
    dots: list[Dot] = field(default_factory=list)
    labels: list[tuple[Place, str]] = field(default_factory=list)
    """Its arrowheads and its cost, as far as they found room."""
    complete: bool = True

    def write(self, area: Area | None, text: str) -> None:
        """Add a label, if it has found room."""
        if area:
            self.labels.append(((int(area.x), int(area.y) // 2), text))
        else:
            self.complete = False

    @cached_property
    def thin(self) -> dict[Place, int]:
        """The Braille bits of each of its characters, from its first state on."""
        return _braille(self.dots)

    @cached_property
    def thick(self) -> dict[Place, int]:
        """The same with a broader pen."""
        return _braille((x + dx, y + dy) for x, y in self.dots for dx in (0, 1) for dy in (0, 1))


def _braille(dots: Iterable[Dot]) -> dict[Place, int]:
    bits: dict[Place, int] = {}
    for x, y in dots:
        bits[x // 2, y // 4] = bits.get((x // 2, y // 4), 0) | _DOT_BITS[x % 2][y % 4]
    return bits


def _links_of(graph: Graph) -> list[TextLink]:
    """The links, not yet routed."""
    links: dict[tuple[int, int, float], TextLink] = {}
    for a in range(graph.size):
        for b, cost in graph.successors(a):
            text = "" if graph.unit_costs else number(cost, grouped=False)
            links.setdefault((min(a, b), max(a, b), cost), TextLink([], text)).edges.append((a, b))
    return list(links.values())


def _route(links: Sequence[TextLink], cards: Sequence[Card], size: Size, bend: bool) -> Router:
    """Give each link its dots. A loop has none."""
    (columns, rows), hidden = size, {place for card in cards for place in card.places()}
    router = Router([card.area for card in cards], Area(0, 0, columns, 2 * rows), TERMINAL)
    lines = {(a, b): link for link in links for a, b in link.edges[:1] if a != b}
    router.route(lines, bend)
    for ends, curve in router.curves.items():
        dots = [(math.floor(2 * p.real - 0.01), math.floor(2 * p.imag - 0.01)) for p in curve]
        lines[ends].dots = [
            (x, y)
            for x, y in dict.fromkeys(dots)
            if 0 <= x < 2 * columns and 0 <= y < 4 * rows and (x // 2, y // 4) not in hidden
        ]
    return router


def _label(links: Sequence[TextLink], cards: Sequence[Card], router: Router, heads: bool) -> None:
    """Each arrowhead takes the free character of its line that is nearest to its card."""
    links = sorted(links, key=lambda link: len(link.dots))  # short ones have least choice
    if heads:
        for link in links:
            for (a, b), way in zip(link.edges, (-1, 1), strict=False):
                if a != b:
                    area = router.take(Area(x, 2 * y, 1, 2) for x, y in [*link.thin][::way][:5])
                    link.write(area, _head(area, cards[b].area) if area else "")
    for link in links:
        (a, b), loop = link.edges[0], f"↺{link.cost}"
        if a == b:
            link.write(router.take(_around(cards[a].area, len(loop)), TERMINAL.cost_margin), loop)
        elif link.cost:
            link.write(router.place_cost((a, b), (len(link.cost), 2)), link.cost)


def _head(place: Area, card: Area) -> str:
    across = max(card.x - place.x, place.x - card.x - card.width + 1)
    down = max(card.y - place.y, place.y - card.y - card.height + 2) / 2
    return "►◄"[place.x > card.x] if across > down else "▼▲"[place.y > card.y]


def _around(card: Area, width: int) -> Iterator[Area]:
    yield from (Area(x, card.y, width, 2) for x in (card.x + card.width + 1, card.x - width - 1))
    for y in (card.y - 2, card.y + card.height):
        yield from (Area(card.x + column, y, width, 2) for column in range(int(card.width)))


class Detail(IntEnum):
    """The zoom levels. Up to FULL a label stands below its name; the others fit the pane."""

    LARGE, FULL, NAMES, SHORT, DOTS = range(5)


class Diagram(NamedTuple):
    size: Size
    detail: Detail
    names: Sequence[str]
    cards: Sequence[Card]
    """Both by state."""
    links: Sequence[TextLink]
    label_width: int = 0

    @property
    def complete(self) -> bool:
        return all(link.complete for link in self.links)

    def fits(self, size: Size) -> bool:
        return self.size[0] <= size[0] and self.size[1] <= size[1]


class Wanted(NamedTuple):
    """All that the choice of a diagram depends on."""

    named: NamedGraph
    size: Size
    levels: Sequence[Detail]
    """Those that the user has zoomed to, in the order to try. Without any, the best that fits."""
    label_width: int
    """Below a name."""
    digits: int
    """After a name, where there is no room below it."""

    def best(self) -> Diagram:
        """The user's, or else the most detail that fits with its labels. If none does, it pans."""
        for detail in self.levels:
            if found := self._in(detail):
                return found
        for detail in (Detail.FULL, Detail.NAMES, Detail.SHORT):
            found = self._in(detail)
            if found and found.fits(self.size) and found.label_width >= self.digits:
                return found
        columns, rows = map(max, self.size, _SMALL_PANE)
        short = diagram(self.named, (columns, rows), Detail.SHORT, self.digits)
        return short or roomy_diagram(self.named, self.label_width, Detail.FULL)

    def _in(self, detail: Detail) -> Diagram | None:
        named, size, _levels, width, digits = self
        if detail > Detail.FULL:
            found = diagram(named, size, detail, digits) or diagram(named, size, detail, 0)
            return found if found and (found.complete or detail > Detail.NAMES) else None
        if not fits_in_full(named, size, width):
            return roomy_diagram(named, width, detail)
        if detail is Detail.LARGE:
            size = 3 * size[0] // 2, 3 * size[1] // 2
        return diagram(named, size, detail, width)


def is_large(named: NamedGraph) -> bool:
    return len(named.edges) + sum(map(len, named.edges.values())) > _QUICK_PARTS


def fits_in_full(named: NamedGraph, size: Size, label_width: int) -> bool:
    """A large graph hardly ever does, and trying would stall the keys."""
    found = None if is_large(named) else diagram(named, size, Detail.FULL, label_width)
    return found is not None and found.complete


@lru_cache(maxsize=64)
def diagram(named: NamedGraph, size: Size, detail: Detail, label_width: int) -> Diagram | None:
    """None if the cards do not fit."""
    graph, room = EdgeGraph(named), Area(0, 0, size[0], 2 * size[1])
    names, links = _names(graph, detail), _links_of(graph)
    if detail is Detail.DOTS:
        cards = _scattered(_centres(named, [(1, 2)], room), size)
        _route(links, cards, size, bend=False)
        return Diagram(size, detail, names, cards, links)
    shapes = _shapes(names, label_width, detail)
    if sum(map(math.prod, shapes)) > _MOST_COVERED * size[0] * size[1]:
        return None
    sizes, gaps = [(columns, 2 * rows) for columns, rows in shapes], _gaps(links, named, detail)
    boxes = pushed_apart(_centres(named, sizes, room), sizes, gaps, room, TERMINAL)
    if any(crowded(boxes, gaps)) or not all(map(room.encloses, boxes)):
        return None
    cards = [Card(n, int(box.x), int(box.y) // 2, *shapes[n]) for n, box in enumerate(boxes)]
    _label(links, cards, _route(links, cards, size, bend=True), heads=named.directed)
    return Diagram(size, detail, names, cards, links, label_width)


@lru_cache(maxsize=16)
def roomy_diagram(named: NamedGraph, label_width: int, detail: Detail) -> Diagram:
    """In full detail, as large as that takes. A dense graph may lose some of its costs."""
    shapes = _shapes(_names(EdgeGraph(named), detail), label_width, detail)
    spans = [max(0.25, *(point[axis] for point in positions(named).points)) for axis in (0, 1)]
    # The more edges there are, the more of them cross, and the more room each needs.
    ends = sum(map(len, named.edges.values())) * (2 if named.directed else 1)
    area = 3.5 * sum(map(math.prod, shapes)) + ends * min(12 + ends / 12, 40)
    rows, tries = math.sqrt(area * spans[1] / spans[0] / 2.4), 0
    if detail is Detail.LARGE:
        rows = 1.5 * roomy_diagram(named, label_width, Detail.FULL).size[1]
    while True:
        size = round(2.4 * rows * spans[0] / spans[1]), round(rows)
        if found := diagram(named, size, detail, label_width):
            tries += 1
            if found.complete or tries == _TRIES_FOR_ALL_COSTS:
                return found
        rows *= 1.25


def _centres(named: NamedGraph, sizes: Sequence[Size], room: Area) -> list[complex]:
    placed, margins = positions(named), (sum(w for w, _ in sizes) / len(sizes) + 1, sizes[0][1])
    return scaled(placed, room[2:], margins, _OWN_STRETCH if placed.own else math.inf)


def _scattered(centres: Sequence[complex], size: Size) -> list[Card]:
    """A character for each node: the nearest free one, while there is any."""
    cards, free = [], set(product(range(size[0]), range(size[1])))
    for state, centre in enumerate(centres):
        x, y = min(int(centre.real), size[0] - 1), min(int(centre.imag / 2), size[1] - 1)
        if free and (x, y) not in free:
            _distance, x, y = min((abs(a - x) + 2 * abs(b - y), a, b) for a, b in free)
        free.discard((x, y))
        cards.append(Card(state, x, y, 1, 1))
    return cards


def _names(graph: EdgeGraph, detail: Detail) -> list[str]:
    names = [printable(graph.name(state)) for state in range(graph.size)]
    starts = Counter(name[:end] for name in names for end in range(len(name[:LONGEST_NAME]) + 1))
    for state, name in enumerate(names):
        mark = end_mark(graph, state)
        if detail is Detail.SHORT:
            beginnings = (name[:end] for end in range(_SHORT_NAME, len(name) - 1))
            name = next((part for part in beginnings if starts[part] == 1), name)
        elif mark:
            mark += " "
        names[state] = mark + shorten(name, LONGEST_NAME)
    return names


def _shapes(names: Sequence[str], label_width: int, detail: Detail) -> list[Size]:
    """A card has a column on each side of its name, or at least one for a sign of its role."""
    widths = [cell_len(name) + (1 if detail is Detail.SHORT else 2) for name in names]
    if not label_width:
        return [(width, 1) for width in widths]
    if detail > Detail.FULL:
        return [(width + 1 + label_width, 1) for width in widths]
    padded = label_width + (2 if label_width < _SHORT_LABEL else 0)
    return [(max(width, padded), 2) for width in widths]


def _gaps(links: Sequence[TextLink], named: NamedGraph, detail: Detail) -> Gaps:
    """The pixels, across or down, between two cards that show their link."""
    gaps = {}
    for link in links:
        (a, b), heads = link.edges[0], len(link.edges) if named.directed else 0
        roomy = len(link.cost) + 3 + heads, 2 * (2 + heads)
        gaps[a, b] = gaps[b, a] = (2 + heads, 2) if detail is Detail.SHORT else roomy
    return Gaps((1, 2), gaps)
