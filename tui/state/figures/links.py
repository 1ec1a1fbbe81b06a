"""A graph's edges between its cards: their dots, arrowheads and costs."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from core.language import number
from core.model.graph import Graph
from tui.state.camera import Size
from tui.state.figures.figure import Card, Place

Dot = tuple[int, int]
"""A character has two columns and four rows of Braille dots, which are square."""
_BENDS = (0, 2.5, -2.5, 5, -5, 8, -8)  # pixels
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
            text = "" if graph.unit_costs else number(cost).replace(",", "")
            links.setdefault((min(a, b), max(a, b), cost), TextLink([], text)).edges.append((a, b))
    return list(links.values())


class TextRouter:
    """No label covers a card or another label."""

    def __init__(self, cards: Sequence[Card], size: Size) -> None:
        self._cards, self._size = cards, size
        self._owners = {place: card.state for card in cards for place in card.places()}
        self._taken = set(self._owners)
        self._crossings = Counter[Place]()

    def route(self, links: Sequence[TextLink], bend: bool) -> None:
        """Give each link its dots. It bends around other cards, and away from its opposite."""
        edges = {link.edges[0] for link in links}
        for link in links:
            a, b = link.edges[0]
            if a != b:
                bends = _BENDS[1::2] if (b, a) in edges else _BENDS
                link.dots = self._clearest(a, b, bends if bend else (0,))
                self._crossings.update(link.places)

    def add_heads(self, links: Sequence[TextLink]) -> None:
        for link in sorted(links, key=lambda link: len(link.dots)):
            for a, b in link.edges:
                if a != b:
                    forward = (a, b) == link.edges[0]
                    self._add_head(
                        link, self._cards[b], link.places[::-1] if forward else link.places
                    )

    def add_costs(self, links: Sequence[TextLink]) -> None:
        for link in sorted(links, key=lambda link: len(link.dots)):
            a, b = link.edges[0]
            if a == b:
                text = f"↺{link.cost}"
                self._put(link, text, _around(self._cards[a], len(text)))
            elif link.cost:
                self._put(link, link.cost, self._along(link))

    def _clearest(self, a: int, b: int, bends: Sequence[float]) -> list[Dot]:
        """The first curve that meets no other card, or else the one that meets least."""
        options = []
        for bend in bends:
            dots, hidden = [], 0
            for x, y in _curve(2 * self._cards[a].middle, 2 * self._cards[b].middle, 2 * bend):
                place = x // 2, y // 4
                if (owner := self._owners.get(place)) is None and self._inside(place):
                    dots.append((x, y))
                elif owner not in (a, b):
                    hidden += 1
            options.append((hidden, dots))
            if not hidden:
                break
        return min(options, key=lambda option: option[0])[1]

    def _add_head(self, link: TextLink, card: Card, places: Sequence[Place]) -> None:
        """At the first of the places that is free and near the card, and pointing at that."""
        if not (free := [place for place in places[:5] if place not in self._taken]):
            link.complete = False
            return
        x, y = free[0]
        across = max(card.x - x, x - card.x - card.width + 1)
        down = max(card.y - y, y - card.y - card.height + 1)
        head = "►◄"[x > card.x] if across > down else "▼▲"[y > card.y]
        self._put(link, head, [(x, y)])

    def _along(self, link: TextLink) -> Iterator[Place]:
        """Places for a cost: on its own line only, near the middle; then beside the line."""
        places, width = link.places, len(link.cost)
        own, middle = set(places), (len(places) - 1) / 2
        ordered = [places[at] for at in sorted(range(len(places)), key=lambda i: abs(i - middle))]
        on_line = [(x - width // 2, y) for x, y in ordered]
        for x, y in on_line:
            covered = [(column, y) for column in range(x, x + width)]
            if all(self._crossings[place] == (place in own) for place in covered):
                yield x, y
        yield from on_line
        for x, y in ordered:
            yield from ((x, y), (x - width + 1, y), (x + 1, y), (x - width, y))
        for x, y in on_line:
            yield from ((x, y - 1), (x, y + 1))

    def _put(self, link: TextLink, text: str, places: Iterable[Place]) -> None:
        """Write at the first free place. A number keeps a column clear on each side."""
        margin = text[-1].isdigit()
        for x, y in places:
            covered = [(column, y) for column in range(x - margin, x + len(text) + margin)]
            inside = self._inside((x, y)) and self._inside((x + len(text) - 1, y))
            if inside and self._taken.isdisjoint(covered):
                self._taken.update((column, y) for column in range(x, x + len(text)))
                link.labels.append(((x, y), text))
                return
        link.complete = False

    def _inside(self, place: Place) -> bool:
        return 0 <= place[0] < self._size[0] and 0 <= place[1] < self._size[1]


def _around(card: Card, width: int) -> Iterator[Place]:
    yield from ((card.x + card.width + 1, card.y), (card.x - width - 1, card.y))
    for row in (card.y - 1, card.y + card.height):
        yield from ((column, row) for column in range(card.x, card.x + card.width))


def _curve(a: complex, b: complex, bend: float) -> list[Dot]:
    """The dots of a parabola whose middle lies `bend` to the side of the straight line."""
    chord = b - a
    steps = round(max(abs(chord.real), abs(chord.imag)) + 2 * abs(bend)) or 1
    side = 4 * bend * -1j * chord / (abs(chord) or 1)
    shares = (step / steps for step in range(steps + 1))
    points = (a + chord * share + side * share * (1 - share) for share in shares)
    return list(
        dict.fromkeys((math.floor(p.real - 0.01), math.floor(p.imag - 0.01)) for p in points)
    )
