"""A maze or a named graph as an adjacency dict, with the right answers on it."""

import heapq
from collections.abc import Mapping
from functools import cached_property
from itertools import count
from typing import Any

from core.model.graph import is_cheaper
from core.model.grid import OFFSETS, Cell, cell_name
from core.model.maze import Maze
from core.model.named import NamedGraph, need_named
from core.model.problem import Problem

State = Any
"""A cell (x, y), or the name of a state in a named graph."""


class Adjacency:
    """The open states of a maze or a named graph, with their neighbours and costs."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.start: State = problem.start
        self.goals: tuple[State, ...] = problem.goals
        self.has_costs = costs_differ(problem)
        self.is_named = not isinstance(problem, Maze)
        self.moves: Mapping[State, Mapping[State, float]]
        """For each open state, its neighbours and what it costs to go there."""
        if isinstance(problem, Maze):
            self.moves = {cell: _moves_from(problem, cell) for cell in problem.open_cells()}
        else:
            named = need_named(problem, "a solver")
            self.moves = {
                name: {near: costs[near] for near in sorted(costs, key=named.states.__getitem__)}
                for name, costs in named.edges.items()
            }

    @property
    def maze(self) -> Maze:
        """For code that only ever meets mazes."""
        assert isinstance(self.problem, Maze)
        return self.problem

    @property
    def size(self) -> tuple[int, int]:
        return self.maze.width, self.maze.height

    @cached_property
    def fewest_moves(self) -> dict[State, int]:
        """For each cell that can be reached, nearest first."""
        distances, queue = {self.start: 0}, [self.start]
        for cell in queue:
            for neighbour in self.moves[cell]:
                if neighbour not in distances:
                    distances[neighbour] = distances[cell] + 1
                    queue.append(neighbour)
        return distances

    @cached_property
    def cheapest(self) -> dict[State, float]:
        """The same by cost."""
        costs: dict[State, float] = {}
        age = count()
        heap = [(0.0, next(age), self.start)]
        while heap:
            cost, _, state = heapq.heappop(heap)
            if state not in costs:
                costs[state] = cost
                for neighbour, more in self.moves[state].items():
                    heapq.heappush(heap, (cost + more, next(age), neighbour))
        return costs

    def best_path(self, end: State, by_cost: bool = True) -> list[State]:
        """A cheapest path, or one with the fewest moves. Empty if there is none."""
        distances: Mapping[State, float] = self.cheapest if by_cost else self.fewest_moves
        parents: dict[State, State] = {}
        for state, distance in distances.items():
            for near, cost in self.moves[state].items():
                if not is_cheaper(distances[near], distance + (cost if by_cost else 1)):
                    parents.setdefault(near, state)
        path = [end] if end in distances else []
        while path and path[-1] != self.start:
            path.append(parents[path[-1]])
        return path[::-1]

    @cached_property
    def goal(self) -> State:
        """The one goal that a solver gets: the nearest. None if the maze has none."""
        if len(self.goals) < 2:
            return next(iter(self.goals), None)
        goals = set(self.goals)
        return next((state for state in self.cheapest if state in goals), self.goals[0])

    @cached_property
    def numbers(self) -> dict[State, int]:
        return {state: number for number, state in enumerate(self.moves)}

    @cached_property
    def _least_cost(self) -> float:
        return min((cost for costs in self.moves.values() for cost in costs.values()), default=1)

    def side_by_side(self, a: State, b: State) -> bool:
        """Whether two states are next to each other, even with a wall between them."""
        if self.is_named:
            return b in self.moves.get(a, ())
        return bool(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1)

    def terrain(self, cell: State) -> int:
        return 0 if self.is_named else self.maze.terrain[self.maze.index(cell)]

    def estimate(self, state: State) -> float:
        """A named graph's own; in a maze, the cost with no walls and every move the cheapest."""
        if isinstance(self.problem, NamedGraph):
            return self.problem.estimates.get(state, 0)
        goal = self.goal or state
        return float(self._least_cost * (abs(state[0] - goal[0]) + abs(state[1] - goal[1])))

    def why_closed(self, cell: State) -> str | None:
        """Why a cell is not open, if it is not."""
        if cell in self.moves:
            return None
        if self.is_named:
            return "is no node"
        return "is a wall" if self.maze.contains(cell) else "is outside the maze"


def costs_differ(problem: Problem) -> bool:
    if isinstance(problem, Maze):
        return bool(problem.weights) or problem.has_terrain
    return any(
        cost != 1
        for costs in need_named(problem, "a solver").edges.values()
        for cost in costs.values()
    )


def _moves_from(maze: Maze, cell: Cell) -> dict[Cell, float]:
    (x, y), index = cell, maze.index(cell)
    exits, weights, terrain = maze.exits[index], maze.weights, maze.terrain
    return {
        (x + dx, y + dy): weights.get((index, direction)) or terrain[index + dy * maze.width + dx]
        for direction, (dx, dy) in enumerate(OFFSETS[:4])
        if exits >> direction & 1
    }


def state_name(state: State) -> str:
    return cell_name(state) if isinstance(state, tuple) and len(state) == 2 else str(state)
