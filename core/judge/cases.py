"""Our own small inputs, which are easy to make smaller while a solver still fails on them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from core.model.grid import OFFSETS, Cell, direction_between
from core.model.maze import WALL, Maze
from core.model.named import NamedGraph
from core.model.problem import Problem
from core.solvers.adjacency import Adjacency, State

TINY = 16
"""States in an input that a student can follow by hand."""
Terrain = dict[Cell, int]
"""Every cell of a maze, with its cost or WALL."""
Edges = Mapping[tuple[State, State], float]


class SmallCase(Adjacency):
    """A teacher's own case is a plain `Adjacency`, and is left as it is."""

    def simpler(self) -> Iterator[Problem]:
        """The problems that are one change simpler, the largest changes first."""
        edges = {(a, b): cost for a in self.moves for b, cost in self.moves[a].items()}
        if not isinstance(graph := self.problem, NamedGraph):
            yield from self._simpler_mazes(edges if self.maze.thin else None)
            return
        for node in (node for node in graph.edges if node not in (self.start, self.goal)):
            yield with_edges(graph, [other for other in graph.edges if other != node], edges)
        yield from (with_edges(graph, graph.edges, fewer) for fewer in self._fewer(edges))

    def _simpler_mazes(self, edges: Edges | None) -> Iterator[Maze]:
        start, goals, terrain = self.start, self.goals, terrain_of(self.maze)
        for axis, side in enumerate(self.size):
            for line in sorted(set(range(side)) - {end[axis] for end in (start, *goals)})[::-1]:
                yield _without_line(axis, line, terrain, [start, *goals], edges)
        inner = sorted(self.moves.keys() - {start, *goals})
        for cell in (cell for cell in inner if terrain[cell] > 1):
            yield maze_of(terrain | {cell: 1}, start, goals, edges)
        if edges is not None:
            yield from (maze_of(terrain, start, goals, fewer) for fewer in self._fewer(edges))
            return
        yield from (maze_of(terrain | {cell: WALL}, start, goals) for cell in reversed(inner))
        if start not in goals:  # for a mistake that shows only far from the corner
            yield from (maze_of(terrain | {start: WALL}, near, goals) for near in self.moves[start])

    def _fewer(self, edges: Edges) -> Iterator[Edges]:
        """Without one edge: in both directions, and then in one, unless it is a plain maze."""
        gone = [{(a, b), (b, a)} for a, b in edges if a < b or (b, a) not in edges]
        gone += [] if is_plain_maze(self.problem) else [{edge} for edge in edges]
        return ({edge: edges[edge] for edge in edges if edge not in each} for each in gone)


def is_plain_maze(problem: Problem) -> bool:
    """Whether its walls and terrain tell all: no move has a cost of its own, or goes one way."""
    return isinstance(problem, Maze) and not problem.weights and problem.exits == problem.entrances


def is_cut_off(case: Adjacency) -> bool:
    """Whether it has a goal that cannot be reached."""
    return case.goal is not None and case.goal not in case.fewest_moves


def area(case: Adjacency) -> int:
    """Its states, and in a maze its walls too."""
    return len(case.moves if case.is_named else case.maze.terrain)


def terrain_of(maze: Maze) -> Terrain:
    return {maze.cell(index): cost for index, cost in enumerate(maze.terrain)}


def maze_of(
    terrain: Terrain, start: Cell, goals: Sequence[Cell] = (), edges: Edges | None = None
) -> Maze:
    """With `edges`, its walls are thin. Its ends cost 1, for courses differ in paying for them."""
    width, height = (1 + last for last in max(terrain))
    terrain = terrain | dict.fromkeys([start, *goals], 1)
    rows = bytes(terrain[x, y] for y in range(height) for x in range(width))
    if edges is None:
        return Maze.of_blocks(width, height, rows, start, goals)
    exits, weights = bytearray(len(rows)), dict[tuple[int, int], float]()
    for ((x, y), target), cost in edges.items():
        direction = direction_between((x, y), target) or 0
        exits[y * width + x] |= 1 << direction
        if cost > 1:
            weights[y * width + x, direction] = cost
    return Maze(width, height, rows, bytes(exits), start, tuple(goals), True, weights)


def with_edges(graph: NamedGraph, nodes: Iterable[State], edges: Edges) -> NamedGraph:
    """Those nodes with the edges between them. Estimates that were consistent stay so."""
    moves: dict[State, dict[State, float]] = {node: {} for node in nodes}
    edges = {(a, b): cost for (a, b), cost in edges.items() if a in moves and b in moves}
    for (a, b), cost in edges.items():
        moves[a][b] = cost
    directed = any(edges.get((b, a)) != cost for (a, b), cost in edges.items())
    estimates = {node: graph.estimates[node] for node in moves}
    return replace(graph, edges=moves, directed=directed, estimates=estimates)


def _without_line(
    axis: int, line: int, terrain: Terrain, ends: list[Cell], edges: Edges | None
) -> Maze:
    """With one column (axis 0) or row (axis 1) cut out, and its two sides joined."""
    dx, dy = OFFSETS[axis]

    def moved(cell: Cell) -> Cell:
        return (cell[0] - dx, cell[1] - dy) if cell[axis] > line else cell

    terrain = {moved(cell): cost for cell, cost in terrain.items() if cell[axis] != line}
    edges = edges and {
        (moved(a), moved(b)): cost
        for (a, b), cost in edges.items()
        if min(a, b)[axis] != line and moved(max(a, b)) in terrain
    }
    start, *goals = map(moved, ends)
    return maze_of(terrain, start, goals, edges)
