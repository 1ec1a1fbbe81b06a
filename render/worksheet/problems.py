"""Small random mazes and lettered graphs, made to be searched by hand."""

import math
from dataclasses import replace

from core.generate import generate
from core.generate.randomness import Rng
from core.model.maze import WALL, Maze
from core.model.named import Name, NamedGraph
from core.search.by_hand import steps_a_state
from core.search.options import SearchOptions
from core.search.run import search
from render.worksheet.options import WorksheetOptions

LETTERS = "ABCDEFHJKLMNPQRTUVWXY"
"""Without S and G, the ends; and without I, O and Z, which handwriting turns into digits."""
_TERRAIN = (WALL, WALL, 1, 1, 1, 1, 2, 2, 3, 4, 5, 6)
_EDGES_A_NODE = 1.6
Edges = dict[Name, dict[Name, float]]


def random_problem(options: WorksheetOptions, steps: int, rng: Rng) -> Maze | NamedGraph:
    """Of a size at which a search of so many steps sees most but not all of it."""
    strategy, rules = options.strategy, options.search
    states, priority = steps / steps_a_state(strategy, rules), strategy.priority
    if options.graph:
        nodes = max(round(states) + (0 if rules.explore else 3), 4)
        graph = _graph(nodes, rng, costs=priority is not None)
        if strategy.uses_estimates:
            graph = replace(graph, estimates=_consistent_estimates(graph, rng))
        return _without_cycles(graph) if rules.repeats == "allow" else graph
    cells = round(states * 1.3) if rules.explore else 2 * steps
    blocks = rules.diagonal or rules.explore  # blocks vary the number of cells
    return _maze(cells, rng, costs=bool(priority and priority.cost), blocks=blocks)


def _maze(cells: int, rng: Rng, *, costs: bool, blocks: bool) -> Maze:
    """About so many cells, with loops. Its walls are thin unless it needs blocks."""
    height = max(3, round(math.sqrt(cells / 1.4)))
    width = max(3, round(cells / height))
    places = [(x, y) for y in range(height) for x in range(width)]
    start, goal = rng.pop(places), rng.pop(places)
    if not (costs or blocks):
        maze = generate("kruskal", width, height, seed=rng.below(2**32), loops=0.3)
        return maze.with_ends(start, [goal])
    choices = _TERRAIN if costs else (WALL, 1, 1, 1)
    terrain = bytearray(rng.choice(choices) for _ in range(width * height))
    for x, y in (start, goal):  # in a text file, its letter would hide a cost
        terrain[y * width + x] = 1
    return Maze.of_blocks(width, height, bytes(terrain), start, [goal])


def _graph(nodes: int, rng: Rng, *, costs: bool) -> NamedGraph:
    """From S to G, with no edges that cross."""
    points = _lattice(min(nodes, len(LETTERS) + 2))
    letters = list(LETTERS[: len(points) - 2])
    names = [rng.pop(letters) for _ in range(len(letters))]
    names.insert(len(names) - rng.below(len(points) // 2), "G")
    names.insert(rng.below(min(3, names.index("G") + 1)), "S")
    edges: Edges = {name: {} for name in names}
    for a, b in _links(points, rng):
        cost = 1 + rng.below(9) if costs else 1
        edges[names[a]][names[b]] = edges[names[b]][names[a]] = cost
    return NamedGraph(edges, False, "S", ("G",), {}, dict(zip(names, points, strict=True)))


def _without_cycles(graph: NamedGraph) -> NamedGraph:
    """Each edge goes one way, so that a search that allows repeats cannot walk in circles."""
    order: list[Name] = ["S", *(name for name in graph.edges if name != "S")]
    onward: Edges = {
        tail: {head: cost for head, cost in graph.edges[tail].items() if head in order[place:]}
        for place, tail in enumerate(order)
    }
    return replace(graph, edges=onward, directed=True)


def _lattice(count: int) -> list[tuple[float, float]]:
    """Corners of triangles with sides of about 100, from left to right."""
    rows = 2 if count <= 5 else 3 if count <= 15 else 4
    points = [
        (50 * (row % 2 == 0) + 100 * n, 80 * row) for row in range(rows) for n in range(count)
    ]
    return [*sorted(points)[:count]]


def _links(points: list[tuple[float, float]], rng: Rng) -> list[tuple[int, int]]:
    """Some of the sides of the triangles: a spanning tree, and more."""
    numbers = range(len(points))
    sides = [(a, b) for b in numbers for a in range(b) if math.dist(points[a], points[b]) < 110]
    part, links, spare = list(numbers), [], []
    while sides:
        a, b = side = rng.pop(sides)
        if part[a] == part[b]:
            spare.append(side)
        else:
            links.append(side)
            part = [part[a] if each == part[b] else each for each in part]
    return sorted(links + spare[: round(_EDGES_A_NODE * len(points)) - len(links)])


def _consistent_estimates(graph: NamedGraph, rng: Rng) -> dict[Name, float]:
    """The true distances in the same graph with cheaper edges, which are always consistent."""
    cheaper: Edges = {name: {} for name in graph.edges}
    for tail, heads in graph.edges.items():
        for head, cost in heads.items():
            if head not in cheaper[tail]:
                cheaper[tail][head] = cheaper[head][tail] = round(cost * (0.2 + 0.8 * rng.random()))
    backwards = NamedGraph(cheaper, False, "G", ())
    distances = search(backwards, SearchOptions("dijkstra", explore=True)).distances()
    return {name: int(distances[name]) for name in graph.edges}
