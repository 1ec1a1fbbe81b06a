"""Mazes for tests, and the same mazes as NetworkX graphs, built without the search code."""

import math

import networkx as nx
from hypothesis import strategies as st

from core.model.maze import Maze, MazeGraph
from core.model.named import NamedGraph
from core.search.options import SearchOptions
from core.trace.method import Method
from core.trace.trace import Outcome, SearchResult, trace_of_marks

STRAIGHT = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def blocks(*rows):
    """A block maze from rows of `#`, `.`, digits, `S` and `Z`."""
    cells = {(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row)}
    terrain = bytes(0 if c == "#" else int(c) if c.isdigit() else 1 for c in cells.values())
    (start,) = (cell for cell, c in cells.items() if c == "S")
    goals = [cell for cell, c in cells.items() if c == "Z"]
    return Maze.of_blocks(len(rows[0]), len(rows), terrain, start, goals)


@st.composite
def block_mazes(draw, costs=True, max_goals=3, side=7):
    width, height = draw(st.integers(1, side)), draw(st.integers(1, side))
    rng = draw(st.randoms(use_true_random=True))
    kinds = [0, 1, 1, 1] + ([0, 1, 2, 5, 9] if costs and draw(st.booleans()) else [])
    terrain = bytearray(rng.choice(kinds) for _ in range(width * height))
    start, *goals = ends = _ends(rng, width, height, max_goals)
    for x, y in ends:
        terrain[y * width + x] = terrain[y * width + x] or 1
    return Maze.of_blocks(width, height, bytes(terrain), start, dict.fromkeys(goals))


@st.composite
def thin_mazes(draw, costs=True, one_way=True, max_goals=3, side=6):
    width, height = draw(st.integers(1, side)), draw(st.integers(1, side))
    rng = draw(st.randoms(use_true_random=True))
    passages = ["", "fb", "fb", "fb"] + (["f", "b"] if one_way and draw(st.booleans()) else [])
    weighted = costs and draw(st.booleans())
    exits, weights = bytearray(width * height), {}
    for here in range(width * height):
        for way, there in ((0, here + 1), (1, here + width)):
            if there < width * height and (way == 1 or there % width):
                for kind in rng.choice(passages):
                    index, side_way = (here, way) if kind == "f" else (there, way + 2)
                    exits[index] |= 1 << side_way
                    if weighted and rng.random() < 0.6:
                        weights[index, side_way] = rng.choice([0.1, 0.25, 0.3, 2.0, 7.5])
    start, *goals = _ends(rng, width, height, max_goals)
    terrain, goals = b"\1" * len(exits), tuple(dict.fromkeys(goals))
    return Maze(width, height, terrain, bytes(exits), start, goals, thin=True, weights=weights)


def _ends(rng, width, height, max_goals):
    count = 1 + rng.randint(1, max_goals)
    return [(rng.randrange(width), rng.randrange(height)) for _ in range(count)]


def any_mazes():
    return block_mazes() | thin_mazes()


def as_networkx(maze, diagonal=False):
    """The maze as a DiGraph of (x, y) cells with a `weight` on each edge."""
    graph = nx.DiGraph()
    for x, y in maze.open_cells():
        graph.add_node((x, y))
        here = y * maze.width + x
        for way, (dx, dy) in enumerate(STRAIGHT):
            there = (x + dx, y + dy)
            if maze.exits[here] >> way & 1 if maze.thin else maze.is_open(there):
                cost = maze.weights.get((here, way), maze.terrain[maze.index(there)])
                graph.add_edge((x, y), there, weight=cost)
        for dx, dy in [(1, 1), (-1, 1), (-1, -1), (1, -1)] if diagonal else []:
            there = (x + dx, y + dy)
            if all(map(maze.is_open, [there, (x + dx, y), (x, y + dy)])):
                graph.add_edge((x, y), there, weight=math.sqrt(2) * maze.terrain[maze.index(there)])
    return graph


def named(text, start="S", goals="G", directed=True, **estimates):
    """A named graph from edges such as `SA1 AG2.5`."""
    edges = {}
    for a, b, cost in ((edge[0], edge[1], float(edge[2:] or 1)) for edge in text.split()):
        edges.setdefault(a, {})[b] = cost
        edges.setdefault(b, {}).update({} if directed else {a: cost})
    return NamedGraph(edges, directed, start, tuple(goals), estimates)


@st.composite
def named_graphs(draw, most=6):
    """Small graphs with loops, free edges, many ties, and estimates that may be far off."""
    rng = draw(st.randoms(use_true_random=True))
    names, directed = rng.sample("ABCDEFGHS", rng.randint(1, most)), rng.random() < 0.5
    edges = {name: {} for name in names}
    for _ in range(rng.randint(0, 2 * len(names))):
        a, b, cost = rng.choice(names), rng.choice(names), rng.choice([0, 1, 1, 2, 3, 4.5])
        edges[a][b] = cost
        edges[b].update({} if directed else {a: cost})
    goals = tuple(rng.sample(names, rng.randint(1, min(2, len(names)))))
    estimates = {name: 0 if name in goals else rng.choice([0, 1, 2, 5]) for name in names}
    return NamedGraph(edges, directed, rng.choice(names), goals, estimates)


def options_for(name, *args, **more):
    """Options under which any strategy can run."""
    limit = {"limit": 6} if name == "depth-limited" else {}
    return SearchOptions(name, *args, **limit, **more)


def marked(maze, label, marked_states, note=""):
    """The trace of a solver that was stopped after marking some cells."""
    result = SearchResult(Outcome.STOPPED, note=note)
    return trace_of_marks(MazeGraph(maze), Method(label), marked_states, result)
