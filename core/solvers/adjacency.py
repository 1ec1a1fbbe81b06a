"""A maze, a named graph or a puzzle as an adjacency dict, with the right answers on it."""

import heapq
from collections.abc import Mapping
from functools import cached_property, lru_cache
from itertools import count, pairwise
from typing import Any

from core.errors import MazescopeError
from core.model.grid import OFFSETS, Cell, cell_name
from core.model.maze import Maze
from core.model.named import NamedGraph
from core.model.problem import Problem, is_cheaper
from core.model.puzzle import Puzzle, PuzzleGraph

MOST_STATES = 400_000
"""Of a puzzle: both halves of the 8-puzzle, where the start cannot reach the goal."""
State = Any
"""A cell (x, y), or the name of a state in a named graph."""


class Adjacency:
    """The open states of a maze or a named graph, with their neighbours and costs."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.start: State = problem.start
        self.goals: tuple[State, ...] = problem.goals
        self.is_named = not isinstance(problem, Maze)
        self.moves: Mapping[State, Mapping[State, float]]
        """For each open state, its neighbours and what it costs to go there, as they are listed."""
        if isinstance(problem, Maze):
            self.moves = {cell: _moves_from(problem, cell) for cell in problem.open_cells()}
        elif isinstance(problem, Puzzle):
            self.moves, self.goals = _written_out(problem)
        else:
            self.moves = NamedGraph.needed(problem, "a solver").edges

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
        """In the states' own order, so that ties between numbers break as between names."""
        if isinstance(self.problem, NamedGraph):
            return self.problem.states
        return {state: number for number, state in enumerate(self.moves)}

    @cached_property
    def costs(self) -> set[float]:
        return {cost for costs in self.moves.values() for cost in costs.values()}

    @property
    def has_costs(self) -> bool:
        return bool(self.costs - {1})

    @cached_property
    def _least_cost(self) -> float:
        return min(self.costs, default=1)

    def cost_of(self, path: list[State]) -> float:
        return sum(self.moves[here][there] for here, there in pairwise(path))

    def leads_to(self, end: State, states: list[State]) -> bool:
        """Whether they lead there from the start by legal moves."""
        ends = states[:1] + states[-1:] == [self.start, end]
        return ends and all(b in self.moves.get(a, ()) for a, b in pairwise(states))

    def is_path(self, states: list[State]) -> bool:
        return self.leads_to(self.goal, states)

    def path_meant(self, states: list[State]) -> list[State] | None:
        """The path that they would be, if they are only backwards or lack an end."""
        for path in (states, states[::-1]):
            whole = [self.start] * (path[0] != self.start) + path
            whole += [self.goal] * (path[-1] != self.goal)
            if self.is_path(whole) and whole.count(self.start) == whole.count(self.goal) == 1:
                return whole
        return None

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
        if isinstance(self.problem, Puzzle):
            return next((own(state) for own in self.problem.estimates.values()), 0)
        goal = self.goal or state
        return float(self._least_cost * (abs(state[0] - goal[0]) + abs(state[1] - goal[1])))


@lru_cache(maxsize=2)
def _written_out(puzzle: Puzzle) -> tuple[dict[State, dict[State, float]], tuple[State, ...]]:
    """All the moves and the goals, which it takes to know the right answers."""
    graph, name = PuzzleGraph(puzzle), puzzle.source.name
    values, moves = graph.values, dict[State, dict[State, float]]()
    known = puzzle.reachable_count or 0
    for state, value in enumerate(values):  # it grows meanwhile
        if max(graph.size, known) > MOST_STATES:
            raise MazescopeError(
                f"a student's code gets at most {MOST_STATES:,} states, and {name} has more"
            )
        if graph.key(state) != value:
            raise MazescopeError(
                f"a student's code needs states such as tuples, which {name} lacks"
            )
        moves[value] = {values[after]: cost for after, cost in graph.successors(state)}
    return moves, tuple(values[goal] for goal in graph.goals)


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
