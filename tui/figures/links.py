"""A graph's edges between its cards: their dots, arrowheads and costs."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from core.language import number
from core.model.problem import Graph
from core.scene.layout.geometry import Area, Metrics
from core.scene.layout.routing import Router
from tui.figures.camera import Size
from tui.figures.canvas import Place
from tui.figures.cards import Card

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


def links_of(graph: Graph) -> list[TextLink]:
    """The links, not yet routed."""
    links: dict[tuple[int, int, float], TextLink] = {}
    for a in range(graph.size):
        for b, cost in graph.successors(a):
            text = "" if graph.unit_costs else number(cost, grouped=False)
            links.setdefault((min(a, b), max(a, b), cost), TextLink([], text)).edges.append((a, b))
    return list(links.values())


def route(links: Sequence[TextLink], cards: Sequence[Card], size: Size, bend: bool) -> Router:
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


def label(links: Sequence[TextLink], cards: Sequence[Card], router: Router, heads: bool) -> None:
    """Each arrowhead takes the free character of its line that is nearest to its card."""
    links = sorted(links, key=lambda link: len(link.dots))  # short ones have least choice
    for link in links if heads else ():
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
