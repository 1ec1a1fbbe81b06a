"""Where the nodes of a named graph go."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from core.english import first_and_count
from core.errors import MazescopeError
from core.model.named import NamedGraph

MAX_NODES, MAX_EDGES = 250, 1000
"""The largest graph that is drawn. An edge that goes both ways counts once."""
_LAYERED = 30
"""Up to so many nodes, a directed graph is laid out in layers, from left to right."""

Point = tuple[float, float]


class Positions(NamedTuple):
    points: Sequence[Point]
    """By state, from (0, 0) to at most (1, 1), with y downwards. Both axes have one scale."""
    own: bool
    """Whether the graph gave them. Otherwise they may be stretched at will."""
    note: str = ""
    """A sentence on why the graph's own positions were not used."""


@lru_cache(maxsize=8)
def positions(named: NamedGraph) -> Positions:
    """The graph's own positions if each node has one to itself, and otherwise Graphviz's."""
    _check_size(named)
    missing = [name for name in named.names if name not in named.positions]
    owners = {point: name for name, point in named.positions.items()}
    shared = [(a, owners[point]) for a, point in named.positions.items() if owners[point] != a]
    if not missing and not shared:
        return Positions(_fitted([named.positions[name] for name in named.names]), own=True)
    note = ""
    if named.positions and missing:
        names = first_and_count(missing, 1)
        note = f"No position is given for {names}, so Graphviz placed every node."
    elif shared:
        note = "{} and {} have the same position, so Graphviz placed every node.".format(*shared[0])
    return Positions(_fitted(_laid_out(named)), False, note)


def _check_size(named: NamedGraph) -> None:
    size = f"{len(named.edges):,} nodes"
    if len(named.edges) <= MAX_NODES:
        if (edges := len(_pairs(named))) <= MAX_EDGES:
            return
        size = f"{edges:,} edges"
    raise MazescopeError(
        f"a graph of {size} is too large to draw: the limit is {MAX_NODES} nodes and "
        f"{MAX_EDGES:,} edges; --show tree draws its search, and `mazescope solve` takes any size"
    )


def _pairs(named: NamedGraph) -> list[tuple[int, int]]:
    """Each edge once, as states."""
    states, pairs = named.states, dict[frozenset[int], tuple[int, int]]()
    for name in (named.start, *named.names):
        for neighbour in sorted(states[other] for other in named.edges[name]):
            pair = states[name], neighbour
            pairs.setdefault(frozenset(pair), pair)
    return list(pairs.values())


def _laid_out(named: NamedGraph) -> list[Point]:
    try:
        import pygraphviz
    except ImportError:
        raise MazescopeError(
            "laying out a graph needs Graphviz: run `pip install pygraphviz`, or give every node "
            "a position with a line such as `at A 120 80`"
        ) from None
    states = range(len(named.names))
    layered = named.directed and len(states) <= _LAYERED
    # Numbers stand for the names, because Graphviz gives a meaning to some text.
    graph = pygraphviz.AGraph(directed=layered, rankdir="LR", nodesep=0.6)
    try:
        graph.add_nodes_from(states, label="", shape="circle", width=0.5)
        graph.add_edges_from((a, b) for a, b in _pairs(named) if a != b)
        graph.layout("dot" if layered else "neato")
        places = [graph.get_node(state).attr["pos"].split(",") for state in states]
    finally:
        graph.close()
    points = [complex(float(x), float(y)) for x, y in places]
    if not layered:
        points = _level(points, named.states[named.start])
    return [(point.real, point.imag) for point in points]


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
