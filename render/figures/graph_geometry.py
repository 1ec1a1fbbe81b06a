"""Where the nodes, edges and costs of a named graph lie, with no label on top of another."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from core.errors import MazescopeError
from core.model.named import EdgeGraph
from core.scene.positions import Positions, positions
from render.figures.nodes import LARGEST, SMALLEST, NodeStyle
from render.figures.routing import Link, Router
from render.shapes import Area, Size

_GROWTH, _LARGEST_SIDE = 1.2, 8000
_STRETCH, _OWN_STRETCH = 1.7, 1.25
"""How much more one axis may be scaled than the other: Graphviz's, and the graph's own."""
_LARGEST_UNMOVED = 2000
"""A figure grows to so many pixels before nodes leave their own positions."""
_GAPS, _PUSHES = (6, 5, 4, 3, 2), 40
"""Crowded nodes are pushed so many font sizes apart, in so many goes."""
_SMALLEST_UNMOVED = 16
"""Letters shrink to this size before any node is pushed."""
_SIZES_A_FLAW = 2
"""By how much the letters may shrink to avoid one flaw."""


class GraphGeometry(NamedTuple):
    style: NodeStyle
    size: Size
    nodes: Sequence[Area]
    """By state."""
    links: Sequence[Link]
    notes: Sequence[str]
    flaws: int
    """How many costs lie on another edge than their own, and how many edges pass under a node."""


def arrange(
    graph: EdgeGraph, labels: Sequence[Sequence[str]], box: Size, font_size: int | None = None
) -> GraphGeometry:
    """The graph in the largest letters that fit a box. If none do, it outgrows the box.

    `labels` has for each state the widest that it may have to hold.
    """
    sizes = [font_size] if font_size else range(LARGEST, SMALLEST - 1, -1)
    fitting: list[GraphGeometry] = []
    for size in sizes:
        if geometry := _attempt(graph, labels, size, box, 1):
            fitting.append(geometry)
            if not geometry.flaws:
                break
    if fitting:
        return max(fitting, key=lambda each: each.style.size - _SIZES_A_FLAW * each.flaws)
    growth = _GROWTH
    while max(box) * growth <= _LARGEST_SIDE * max(sizes[-1] / SMALLEST, 1):
        if geometry := _attempt(graph, labels, sizes[-1], box, growth):
            return geometry
        growth *= _GROWTH
    raise MazescopeError("this graph is too dense to draw with its costs; try --show tree")


def _attempt(
    graph: EdgeGraph, labels: Sequence[Sequence[str]], size: int, box: Size, growth: float
) -> GraphGeometry | None:
    """The graph at one font size, in a box that has grown; None if its labels would collide."""
    placed, room = positions(graph.named), complex(*box) * growth
    style = NodeStyle(size, labelled=any(map(any, labels)))
    boxes = [style.measure(graph.name(state), each) for state, each in enumerate(labels)]
    loops = any(name in others for name, others in graph.named.edges.items())
    margin = size * 4 if loops else style.ring + 2
    centres = _scaled(placed, boxes, room, margin, max(size, 20) * 13 * growth)
    notes = [placed.note] if placed.note else []
    may_move = not placed.own or (growth > 1 and max(room.real, room.imag) > _LARGEST_UNMOVED)
    tight = growth > 1 or (size <= _SMALLEST_UNMOVED and any(_crowded(centres, boxes, size)))
    if may_move and tight and _push_apart(centres, boxes, room, size) and placed.own:
        notes.append("Some nodes were moved apart, to make room for their names.")
    nodes = [Area.around(c.real, c.imag, *each) for c, each in zip(centres, boxes, strict=True)]
    inside = Area(0, 0, room.real, room.imag).grown(-style.ring)
    if any(_crowded(centres, boxes, size)) or not all(map(inside.encloses, nodes)):
        return None
    router = Router(graph, nodes, style, room)
    if (links := router.links()) is None:
        return None
    return _cropped(GraphGeometry(style, box, nodes, links, notes, router.flaws))


def _scaled(
    placed: Positions, boxes: Sequence[Size], room: complex, margin: float, spacing: float
) -> list[complex]:
    """The centres, spread over the room. A few nodes stay about `spacing` apart."""
    most = spacing * len(boxes) ** 0.5
    spans, scales = [], []
    for axis, length in enumerate((room.real, room.imag)):
        spans.append(max(point[axis] for point in placed.points))
        free = max(length - 2 * margin - max(box[axis] for box in boxes), 1)
        scales.append(min(free / (spans[-1] or 1e-9), most * _STRETCH))
    limit = min(*scales, most) * (_OWN_STRETCH if placed.own else _STRETCH)
    across, down = (min(scale, limit) for scale in scales)
    corner = (room - complex(spans[0] * across, spans[1] * down)) / 2
    return [corner + complex(x * across, y * down) for x, y in placed.points]


def _crowded(
    centres: Sequence[complex], boxes: Sequence[Size], gap: float
) -> Iterator[tuple[int, int, complex]]:
    """The pairs of nodes that are too close, with the shortest move that frees the second."""
    order = sorted(range(len(centres)), key=lambda state: centres[state].real)
    reach = max(width for width, _ in boxes) + gap
    for place, a in enumerate(order):
        for b in order[place + 1 :]:
            if (apart := centres[b] - centres[a]).real >= reach:
                break
            across = (boxes[a][0] + boxes[b][0]) / 2 + gap - abs(apart.real)
            down = (boxes[a][1] + boxes[b][1]) / 2 + gap - abs(apart.imag)
            if across > 0 and down > 0:
                yield a, b, across if across < down else down * (1j if apart.imag > 0 else -1j)


def _push_apart(centres: list[complex], boxes: Sequence[Size], room: complex, size: int) -> bool:
    """Move crowded nodes away from each other, within the room. Gives whether any moved."""
    for gap in (size * each for each in _GAPS):
        if sum((w + gap) * (h + gap) for w, h in boxes) < room.real * room.imag / 2:
            break
    else:
        return False
    before = list(centres)
    for _ in range(_PUSHES):
        for a, b, move in list(_crowded(centres, boxes, gap)):
            for state, share in ((a, -0.55), (b, 0.55)):
                to, (width, height) = centres[state] + move * share, boxes[state]
                x = min(max(to.real, width / 2 + 2 * size), room.real - width / 2 - 2 * size)
                y = min(max(to.imag, height / 2 + 2 * size), room.imag - height / 2 - 2 * size)
                centres[state] = complex(x, y)
    return centres != before


def _cropped(geometry: GraphGeometry) -> GraphGeometry:
    """The same without the empty room around it."""
    nodes, links = geometry.nodes, geometry.links
    areas = [*nodes, *(link.tag for link in links if link.tag)]
    areas += [Area(point.real, point.imag, 0, 0) for link in links for point in link.curve]
    pad = geometry.style.ring + 1
    left, top = int(min(a.x for a in areas)) - pad, int(min(a.y for a in areas)) - pad
    right, bottom = max(a.x + a.width for a in areas), max(a.y + a.height for a in areas)

    def shifted(area: Area) -> Area:
        return area._replace(x=area.x - left, y=area.y - top)

    links = [
        link._replace(
            curve=[point - complex(left, top) for point in link.curve],
            tag=link.tag and shifted(link.tag),
        )
        for link in links
    ]
    size = int(right) + pad - left, int(bottom) + pad - top
    return geometry._replace(size=size, nodes=list(map(shifted, nodes)), links=links)
