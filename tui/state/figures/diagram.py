"""A named graph as cards and links, in as much detail as a size has room for."""

import math
from collections import Counter
from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from rich.cells import cell_len

from core.errors import printable
from core.language import N_
from core.model.named import EdgeGraph, NamedGraph
from core.scene.layout.placing import Gaps, crowded, pushed_apart, scaled
from core.scene.layout.positions import positions
from tui.state.camera import Size
from tui.state.figures.figure import Card, end_mark, shorten
from tui.state.figures.links import TERMINAL, TextLink, TextRouter, links_of, room_of

_LONGEST_NAME, _SHORT_NAME, _SHORT_LABEL = 24, 3, 5  # columns
_MOST_COVERED = 0.3
"""The share of a diagram that its cards may cover."""
_TRIES_FOR_ALL_COSTS = 3
_OWN_STRETCH = 1.6
"""How far a graph's own positions may be stretched along one axis, to fill a pane."""


class Detail(Enum):
    FULL = "full"
    """Names, labels below them, and every cost."""
    NAMES = N_("names")
    SHORT = N_("short names")
    DOTS = N_("overview")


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


@lru_cache(maxsize=64)
def diagram(named: NamedGraph, size: Size, detail: Detail, label_width: int = 0) -> Diagram | None:
    """None if the cards do not fit. In full detail a label is below its name, else after it."""
    graph = EdgeGraph(named)
    names = _names(graph, detail)
    if detail is Detail.DOTS:
        cards, links = _scattered(named, size), links_of(graph)
        TextRouter(cards, size).route(links, bend=False)
        return Diagram(size, detail, names, cards, links)
    shapes = _shapes(names, label_width, detail)
    if _area(shapes) > _MOST_COVERED * size[0] * size[1]:
        return None
    links = links_of(graph)
    gaps = {
        edge: _gap(link, named.directed, detail)
        for link in links
        for edge in (link.edges[0], link.edges[0][::-1])
    }
    if (spread_cards := _spread(named, shapes, Gaps((1, 2), gaps), size)) is None:
        return None
    router = TextRouter(spread_cards, size)
    router.route(links, bend=True)
    if named.directed:
        router.add_heads(links)
    router.add_costs(links)
    return Diagram(size, detail, names, spread_cards, links, label_width)


@lru_cache(maxsize=16)
def roomy_diagram(named: NamedGraph, label_width: int, scale: float = 1) -> Diagram:
    """In full detail, as large as that takes. A dense graph may lose some of its costs."""
    shapes = _shapes(_names(EdgeGraph(named), Detail.FULL), label_width, Detail.FULL)
    spans = [max(0.25, *(point[axis] for point in positions(named).points)) for axis in (0, 1)]
    # The more edges there are, the more of them cross, and the more room each needs.
    ends = sum(map(len, named.edges.values())) * (2 if named.directed else 1)
    area = 3.5 * _area(shapes) + ends * min(12 + ends / 12, 40)
    rows, tries = math.sqrt(area * spans[1] / spans[0] / 2.4), 0
    if scale > 1:
        rows = scale * roomy_diagram(named, label_width).size[1]
    while True:
        size = round(2.4 * rows * spans[0] / spans[1]), round(rows)
        if found := diagram(named, size, Detail.FULL, label_width):
            tries += 1
            if found.complete or tries == _TRIES_FOR_ALL_COSTS:
                return found
        rows *= 1.25


def _centres(named: NamedGraph, sizes: Sequence[Size], size: Size) -> list[complex]:
    placed, margins = positions(named), (sum(w for w, _ in sizes) / len(sizes) + 1, sizes[0][1])
    return scaled(placed, room_of(size)[2:], margins, _OWN_STRETCH if placed.own else math.inf)


def _spread(named: NamedGraph, shapes: Sequence[Size], gaps: Gaps, size: Size) -> list[Card] | None:
    """Cards of so many columns and rows, or None if they do not fit."""
    sizes, room = [(columns, 2 * rows) for columns, rows in shapes], room_of(size)
    boxes = pushed_apart(_centres(named, sizes, size), sizes, gaps, room, TERMINAL)
    if any(crowded(boxes, gaps)) or not all(map(room.encloses, boxes)):
        return None
    return [Card(n, int(box.x), int(box.y) // 2, *shapes[n]) for n, box in enumerate(boxes)]


def _scattered(named: NamedGraph, size: Size) -> list[Card]:
    """A character for each node: the nearest free one, while there is any."""
    cards, free = [], set(product(range(size[0]), range(size[1])))
    for state, centre in enumerate(_centres(named, [(1, 2)], size)):
        x, y = min(int(centre.real), size[0] - 1), min(int(centre.imag / 2), size[1] - 1)
        if free and (x, y) not in free:
            _distance, x, y = min((abs(a - x) + 2 * abs(b - y), a, b) for a, b in free)
        free.discard((x, y))
        cards.append(Card(state, x, y, 1, 1))
    return cards


def _names(graph: EdgeGraph, detail: Detail) -> list[str]:
    names = [printable(graph.name(state)) for state in range(graph.size)]
    if detail is Detail.SHORT:
        starts = Counter(name[:end] for name in names for end in range(1, len(name) + 1))
        for state, name in enumerate(names):
            beginnings = (name[:end] for end in range(_SHORT_NAME, len(name) - 1))
            names[state] = next((part for part in beginnings if starts[part] == 1), name)
    space = "" if detail is Detail.SHORT else " "
    marks = [end_mark(graph, state) for state in range(graph.size)]
    return [
        (mark and mark + space) + shorten(name, _LONGEST_NAME)
        for mark, name in zip(marks, names, strict=True)
    ]


def _shapes(names: Sequence[str], label_width: int, detail: Detail) -> list[Size]:
    """A card has a column on each side of its name, or at least one for a sign of its role."""
    widths = [cell_len(name) + (1 if detail is Detail.SHORT else 2) for name in names]
    if not label_width:
        return [(width, 1) for width in widths]
    if detail is not Detail.FULL:
        return [(width + 1 + label_width, 1) for width in widths]
    padded = label_width + (2 if label_width < _SHORT_LABEL else 0)
    return [(max(width, padded), 2) for width in widths]


def _area(shapes: Sequence[Size]) -> int:
    return sum(width * height for width, height in shapes)


def _gap(link: TextLink, directed: bool, detail: Detail) -> Size:
    """The pixels, across or down, between two cards that show their link."""
    heads = len(link.edges) if directed else 0
    if detail is Detail.SHORT:
        return 2 + heads, 2
    return len(link.cost) + 3 + heads, 2 * (2 + heads)
