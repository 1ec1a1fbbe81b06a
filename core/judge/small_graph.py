"""A small graph with costs on its edges, some of which go one way, and the ones to try."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import combinations, product
from random import Random
from typing import NamedTuple

from core.judge.cases import Case
from core.model.grid import direction_between
from core.model.maze import Maze
from core.model.named import NamedGraph
from core.model.problem import Problem
from core.solvers.adjacency import State


class Edge(NamedTuple):
    source: State
    target: State
    cost: int
    guess: int
    """At most the cost. Estimates are distances by these, which makes them consistent."""


@dataclass(frozen=True)
class SmallGraph(Case):
    """Its nodes are letters; or cells, for a solver that computes with coordinates."""

    nodes: tuple[State, ...]
    edges: tuple[Edge, ...]
    start: State
    goal: State

    @property
    def size(self) -> int:
        return len(self.nodes)

    @cached_property
    def problem(self) -> Problem:
        if isinstance(self.start, tuple):
            return self._maze()
        edges: dict[State, dict[State, float]] = {node: {} for node in self.nodes}
        for source, target, cost, _ in self.edges:
            edges[source][target] = cost
        directed = any(edges[b].get(a) != cost for a, b, cost, _ in self.edges)
        return NamedGraph(edges, directed, self.start, (self.goal,), self._estimates())

    def simpler(self) -> Iterator[SmallGraph]:
        if not isinstance(self.start, tuple):
            for node in (n for n in self.nodes if n not in (self.start, self.goal)):
                edges = tuple(edge for edge in self.edges if node not in edge[:2])
                yield replace(self, nodes=tuple(n for n in self.nodes if n != node), edges=edges)
        for edge in self.edges:
            both_ways = tuple(other for other in self.edges if {*other[:2]} != {*edge[:2]})
            yield replace(self, edges=both_ways)
        for edge in self.edges:
            yield replace(self, edges=tuple(other for other in self.edges if other != edge))

    def _maze(self) -> Maze:
        width, height = (1 + max(cell[axis] for cell in self.nodes) for axis in (0, 1))
        exits, weights = bytearray(width * height), dict[tuple[int, int], float]()
        for (x, y), target, cost, _ in self.edges:
            direction = direction_between((x, y), target) or 0
            exits[y * width + x] |= 1 << direction
            if cost > 1:
                weights[y * width + x, direction] = cost
        floor = bytes([1]) * len(exits)
        return Maze(width, height, floor, bytes(exits), self.start, (self.goal,), True, weights)

    def _estimates(self) -> dict[State, float]:
        far: dict[State, float] = {self.goal: 0}
        while nearer := {
            source: far[target] + guess
            for source, target, _, guess in self.edges
            if target in far and (source not in far or far[target] + guess < far[source])
        }:
            far |= nearer
        return {node: far.get(node, max(far.values())) for node in self.nodes}


@cache
def random_graphs(count: int, named: bool, costs: bool) -> list[SmallGraph]:
    """The small ones first. Every second has one-way edges."""
    graphs = (_random_graph(seed, named, costs) for seed in range(count))
    return sorted(graphs, key=lambda graph: graph.size)


def _random_graph(seed: int, named: bool, costs: bool) -> SmallGraph:
    random = Random(seed).random  # the one method whose results Python promises to keep
    nodes: list[State] = list("ABCDEFGHI"[: 3 + seed % 7])
    pairs = [pair for pair in combinations(nodes, 2) if random() < 3.2 / len(nodes)]
    if not named:
        nodes = list(product(range(2 + seed % 3), range(2 + seed // 3 % 2)))
        pairs = [(a, b) for a, b in combinations(nodes, 2) if direction_between(a, b) in range(4)]
    most, edges = (3, 9, 20)[seed // 2 % 3] if costs else 1, []
    for a, b in pairs:
        cost = 1 + int(most * random())
        guess = round(cost * random() ** 0.5)
        ways = [Edge(a, b, cost, guess), Edge(b, a, cost, guess)]
        edges += [ways[random() < 0.5]] if seed % 2 and random() < 0.5 else ways
    start, goal, *_ = sorted(nodes, key=lambda node: random())
    return SmallGraph(tuple(nodes), tuple(sorted(edges, key=lambda edge: random())), start, goal)
