"""Where the nodes of a named graph go: their positions, and boxes that leave each other room."""

import math
import random
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from core.errors import MazescopeError
from core.language import _, clauses, counted, labelled, whole
from core.model.named import NamedGraph
from core.scene.layout.geometry import Area, Metrics, Size

MAX_NODES, MAX_EDGES = 250, 1000
"""The largest graph that is drawn. An edge that goes both ways counts once."""
_LAYERED = 30
"""Up to so many nodes, a directed graph is laid out in layers, from left to right."""
_STRESS_ROUNDS, _PUSHING_ROUNDS = 20, 40
_PUSH = 0.45
"""The share of the room that two boxes lack, by which each moves in a round."""
_SIDEWAYS = 1.25
"""How much further boxes go sideways before they would rather go up and down."""

Point = tuple[float, float]


class Positions(NamedTuple):
    points: Sequence[Point]
    """By state, from (0, 0) to at most (1, 1), with y downwards. Both axes have one scale."""
    own: bool
    """Whether the graph gave them. Otherwise they may be stretched at will."""
    note: str = ""
    """A sentence on why the graph's own positions were not used."""


class Gaps(NamedTuple):
    """The room that two boxes leave between them, either across or down."""

    usual: Size
    pairs: Mapping[tuple[int, int], Size] = {}
    """Of the states that need another, both ways round."""


@lru_cache(maxsize=8)
def positions(named: NamedGraph) -> Positions:
    """The graph's own positions if each node has one to itself, and otherwise new ones."""
    if cause := too_large(named):
        advice = _("--show tree draws its search, and `mazescope solve` takes any size")
        raise MazescopeError(clauses(cause, advice))
    missing = [name for name in named.names if name not in named.positions]
    owners = {point: name for name, point in named.positions.items()}
    shared = [(a, owners[point]) for a, point in named.positions.items() if owners[point] != a]
    if not missing and not shared:
        return Positions(_fitted([named.positions[name] for name in named.names]), own=True)
    note = ""
    if named.positions and missing:
        note = counted(
            "No position is given for {name}, so every node was placed anew.",
            "No position is given for {count} nodes, such as {name}, so all were placed anew.",
            len(missing),
            name=missing[0],
        )
    elif shared:
        note = _("{name} and {other} have the same position, so every node was placed anew.")
        note = note.format(name=shared[0][0], other=shared[0][1])
    return Positions(_fitted([(p.real, p.imag) for p in _laid_out(named)]), False, note)


@lru_cache(maxsize=8)
def too_large(named: NamedGraph) -> str:
    """Why a graph is too large to draw; nothing if it is not."""
    if (count := len(named.edges)) > MAX_NODES:
        message = _("a graph of {count} nodes is too large to draw")
    elif (count := len(_pairs(named))) > MAX_EDGES:
        message = _("a graph of {count} edges is too large to draw")
    else:
        return ""
    limit = _("the limit is {nodes} nodes and {edges} edges")
    limit = limit.format(nodes=whole(MAX_NODES), edges=whole(MAX_EDGES))
    return labelled(message.format(count=whole(count)), limit)


def _pairs(named: NamedGraph) -> list[tuple[int, int]]:
    """Each edge once, as states."""
    states, pairs = named.states, dict[frozenset[int], tuple[int, int]]()
    for name in (named.start, *named.names):
        for neighbour in sorted(states[other] for other in named.edges[name]):
            pair = states[name], neighbour
            pairs.setdefault(frozenset(pair), pair)
    return list(pairs.values())


def _laid_out(named: NamedGraph) -> list[complex]:
    """By Graphviz, which is compiled, so that a browser and some platforms lack it."""
    try:
        import pygraphviz
    except ImportError:
        return _level(_by_stress(len(named.names), _pairs(named)), named.states[named.start])
    states = range(len(named.names))
    layered = named.directed and len(states) <= _LAYERED
    # Numbers stand for the names, because Graphviz gives a meaning to some text.
    # The mode is for neato, whose usual one crosses the edges of twice as many small graphs.
    graph = pygraphviz.AGraph(directed=layered, rankdir="LR", nodesep=0.6, mode="sgd")
    try:
        graph.add_nodes_from(states, label="", shape="circle", width=0.5)
        graph.add_edges_from((a, b) for a, b in _pairs(named) if a != b)
        graph.layout("dot" if layered else "neato")
        places = [graph.get_node(state).attr["pos"].split(",") for state in states]
    finally:
        graph.close()
    points = [complex(float(x), float(y)) for x, y in places]
    return points if layered else _level(points, named.states[named.start])


def _by_stress(count: int, edges: Sequence[tuple[int, int]]) -> list[complex]:
    """Each two nodes about as far apart as there are edges between them, as Graphviz has them.

    The method is Zheng, Pawar and Goodman's "Graph Drawing by Stochastic Gradient Descent".
    """
    import networkx  # slow to import

    graph, chance = networkx.Graph(edges), random.Random(0)
    hops = dict(networkx.all_pairs_shortest_path_length(graph))
    apart = 1 + max((max(each.values()) for each in hops.values()), default=0)
    pairs = [(a, b, hops.get(a, {}).get(b, apart)) for a, b in combinations(range(count), 2)]
    points = [complex(chance.random(), chance.random()) for _ in range(count)]
    for done in range(_STRESS_ROUNDS + 1):
        rate = apart**2 * (0.1 / apart**2) ** (done / _STRESS_ROUNDS)
        chance.shuffle(pairs)
        for a, b, wanted in pairs:
            way = points[b] - points[a]
            move = way * (1 - wanted / (abs(way) or wanted)) * min(rate / wanted**2, 1) / 2
            points[a], points[b] = points[a] + move, points[b] - move
    return points


def _level(points: list[complex], start: int) -> list[complex]:
    """Turned so that the longest axis is level, with the start on the left."""
    middle = sum(points) / len(points)
    spread = sum((point - middle) ** 2 for point in points)
    angle = math.atan2(spread.imag, spread.real) / 2
    turned = [(point - middle) * complex(math.cos(angle), -math.sin(angle)) for point in points]
    return turned if turned[start].real <= 0 else [-point for point in turned]


def _fitted(points: Sequence[Point]) -> list[Point]:
    xs, ys = zip(*points, strict=True)
    left, top = min(xs), max(ys)
    side = max(max(xs) - left, top - min(ys)) or 1
    return [((x - left) / side, (top - y) / side) for x, y in points]


def scaled(
    placed: Positions, room: Size, margins: Size, stretch: float, largest: float = math.inf
) -> list[complex]:
    """The centres, spread over the room less both margins of each axis together.

    One axis is scaled by at most `largest`, and the other by at most `stretch` times as much.
    """
    spans = [max(point[axis] for point in placed.points) for axis in (0, 1)]
    scales = [max(room[axis] - margins[axis], 1) / (spans[axis] or 1e-9) for axis in (0, 1)]
    across, down = (min(scale, min(*scales, largest) * stretch) for scale in scales)
    corner = complex(room[0] - spans[0] * across, room[1] - spans[1] * down) / 2
    return [corner + complex(x * across, y * down) for x, y in placed.points]


def crowded(boxes: Sequence[Area], gaps: Gaps) -> Iterator[tuple[int, int, float, float]]:
    """The pairs of states that are too close, with the room that they lack across and down."""
    (usual, pairs), ordered = gaps, sorted(enumerate(boxes), key=lambda each: each[1].x)
    widest_gap = max(across for across, _down in (usual, *pairs.values()))
    for place, (a, (x, y, width, height)) in enumerate(ordered, 1):
        for b, other in ordered[place:]:
            if other.x >= x + width + widest_gap:
                break
            across, down = pairs.get((a, b), usual)
            down += min(y + height - other.y, other.y + other.height - y)
            if down <= 0:
                continue
            if (across := across + min(x + width - other.x, other.x + other.width - x)) > 0:
                yield a, b, across, down


def pushed_apart(
    centres: Sequence[complex], sizes: Sequence[Size], gaps: Gaps, room: Area, metrics: Metrics
) -> list[Area]:
    """Boxes inside the room. Crowded ones have moved the shorter way, but may be crowded still."""
    for _round in range(_PUSHING_ROUNDS):
        centres = [room.holding(*each) for each in zip(centres, sizes, strict=True)]
        boxes, before, settled = list(map(metrics.box, centres, sizes)), centres.copy(), True
        for a, b, across, down in crowded(boxes, gaps):
            apart, settled = before[b] - before[a], False
            move: complex = math.copysign(across, apart.real)
            if across > _SIDEWAYS * down:
                move = 1j * math.copysign(down, apart.imag)
            centres[a] -= _PUSH * move
            centres[b] += _PUSH * move
        if settled:
            break
    return boxes
