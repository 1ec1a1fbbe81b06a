"""A graph's edges between its cards: their dots, arrowheads and costs."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from core.language import number
from core.model.problem import Graph
from core.scene.layout.geometry import Area, Metrics
from core.scene.layout.routing import Router
from tui.state.camera import Size
from tui.state.figures.figure import Card, Place

TERMINAL = Metrics(em=2, grid=(1, 2), square=(1, 2), step=0.5, cost_margin=1)
"""A character is one pixel wide and two high."""
Dot = tuple[int, int]
"""A character has two columns and four rows of Braille dots, which are square."""
_DOT_BITS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))
"""By column, then row."""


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

    @property
    def is_loop(self) -> bool:
        return self.edges[0][0] == self.edges[0][1]

    @property
    def places(self) -> list[Place]:
        return list(dict.fromkeys((x // 2, y // 4) for x, y in self.dots))

    @cached_property
    def thin(self) -> dict[Place, int]:
        """The Braille bits of each of its characters."""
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


def links_of(graph: Graph) -> list[TextLink]:
    """The links, not yet routed."""
    links: dict[tuple[int, int, float], TextLink] = {}
    for a in range(graph.size):
        for b, cost in graph.successors(a):
            text = "" if graph.unit_costs else number(cost, grouped=False)
            links.setdefault((min(a, b), max(a, b), cost), TextLink([], text)).edges.append((a, b))
    return list(links.values())


class TextRouter:
    """Turns the layout's curves into dots, and its places into characters."""

    def __init__(self, cards: Sequence[Card], size: Size) -> None:
        self._cards, self._size = cards, size
        self._router = Router([card.area for card in cards], room_of(size), TERMINAL)

    def route(self, links: Sequence[TextLink], bend: bool) -> None:
        """Give each link its dots. A loop has none."""
        lines = {link.edges[0]: link for link in links if not link.is_loop}
        self._router.route(lines, bend)
        (columns, rows), hidden = self._size, {at for card in self._cards for at in card.places()}
        for ends, curve in self._router.curves.items():
            dots = [(math.floor(2 * p.real - 0.01), math.floor(2 * p.imag - 0.01)) for p in curve]
            lines[ends].dots = [
                (x, y)
                for x, y in dict.fromkeys(dots)
                if 0 <= x < 2 * columns and 0 <= y < 4 * rows and (x // 2, y // 4) not in hidden
            ]

    def add_heads(self, links: Sequence[TextLink]) -> None:
        """Each at the nearest free character of its line, and pointing at its card."""
        for link in sorted(links, key=lambda link: len(link.dots)):
            for a, b in [] if link.is_loop else link.edges:
                places = link.places[::-1] if (a, b) == link.edges[0] else link.places
                area = self._router.take(Area(x, 2 * y, 1, 2) for x, y in places[:5])
                link.write(area, _head(area, self._cards[b].area) if area else "")

    def add_costs(self, links: Sequence[TextLink]) -> None:
        for link in sorted(links, key=lambda link: len(link.dots)):
            if link.is_loop:
                text = f"↺{link.cost}"
                around = _around(self._cards[link.edges[0][0]].area, len(text))
                link.write(self._router.take(around, TERMINAL.cost_margin), text)
            elif link.cost:
                link.write(self._router.place_cost(link.edges[0], (len(link.cost), 2)), link.cost)


def room_of(size: Size) -> Area:
    """Columns and rows in pixels."""
    return Area(0, 0, size[0], 2 * size[1])


def _head(place: Area, card: Area) -> str:
    across = max(card.x - place.x, place.x - card.x - card.width + 1)
    down = max(card.y - place.y, place.y - card.y - card.height + 2) / 2
    return "►◄"[place.x > card.x] if across > down else "▼▲"[place.y > card.y]


def _around(card: Area, width: int) -> Iterator[Area]:
    yield from (Area(x, card.y, width, 2) for x in (card.x + card.width + 1, card.x - width - 1))
    for y in (card.y - 2, card.y + card.height):
        yield from (Area(card.x + column, y, width, 2) for column in range(int(card.width)))
