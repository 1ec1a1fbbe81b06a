"""Estimates of the cost that is still to come."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from numbers import Real
from typing import Any

from core.errors import MazescopeError
from core.limits import MAX_WEIGHT
from core.model.grid import Cell
from core.model.maze import DIAGONAL, MazeGraph
from core.model.named import EdgeGraph
from core.model.problem import Graph, Problem
from core.model.puzzle import PuzzleGraph
from core.trace.method import Heuristic

Distance = Callable[[int, int], float]
Estimates = str | Callable[[Any], float] | Mapping[Any, float]
"""A name from HEURISTICS; or from Python, a function or a dict over cells or names."""

HEURISTICS: dict[str, Distance] = {
    "manhattan": lambda dx, dy: dx + dy,
    "octile": lambda dx, dy: abs(dx - dy) + DIAGONAL * min(dx, dy),
    "euclidean": lambda dx, dy: math.sqrt(dx * dx + dy * dy),
    "zero": lambda dx, dy: 0,
}
NAMES = (*HEURISTICS, "misplaced")
"""With those that only puzzles have."""


def heuristic_for(graph: Graph, estimates: Estimates | None, weight: float) -> Heuristic:
    """The estimate from a state to the nearest goal, times the weight."""
    if estimates == "zero":
        return lambda state: 0
    if not isinstance(estimates, str | None):
        return _given(graph, estimates, weight)
    match graph:
        case MazeGraph():
            return _distance_to_goal(graph, estimates, weight)
        case EdgeGraph(named=named):
            return _given(graph, named.straight_lines() if estimates else named.estimates, weight)
        case PuzzleGraph(puzzle=puzzle, values=values):
            estimate = puzzle.estimates[estimates or next(iter(puzzle.estimates))]
            weight = 1 if weight == 1 else weight  # a heap compares ints sooner

            def heuristic(state: int) -> float:
                return weight * estimate(values[state])

            # Ours are quick, and a cache would take more memory.
            return heuristic if puzzle.trusts_estimates else cache(heuristic)
    raise NotImplementedError(graph)


def lack_of_estimates(problem: Problem, estimates: Estimates | None, who: str = "") -> str | None:
    """What a search by estimates, such as `who`, would need and not have, if anything."""
    if estimates == "zero" or not isinstance(estimates, str | None):
        return None
    return problem.lack_of_estimates(estimates, who)


def _distance_to_goal(graph: MazeGraph, name: str | None, weight: float) -> Heuristic:
    """By default, what the path would cost with no walls and every move at its cheapest."""
    distance = HEURISTICS[name or ("octile" if graph.diagonal else "manhattan")]
    scale, width, goals = weight * min(graph.move_costs), graph.maze.width, graph.maze.goals
    if len(goals) == 1:
        ((x, y),) = goals
        return lambda state: scale * distance(abs(state % width - x), abs(state // width - y))
    nearest = _nearest(goals, distance)
    return lambda state: scale * nearest(state % width, state // width)


def _nearest(goals: Iterable[Cell], distance: Distance) -> Distance:
    """The distance from (x, y) to the nearest goal. It looks only at rows that are near enough."""
    columns: dict[int, list[int]] = {}
    for x, y in sorted(goals):
        columns.setdefault(y, []).append(x)
    rows = sorted(columns)

    def nearest(x: int, y: int) -> float:
        best, middle = math.inf, bisect_left(rows, y)
        for outwards in range(middle, len(rows)), range(middle - 1, -1, -1):
            for at in outwards:
                if (dy := abs(rows[at] - y)) >= best:
                    break
                xs = columns[rows[at]]
                right = min(bisect_left(xs, x), len(xs) - 1)
                best = min(best, distance(min(abs(xs[right] - x), abs(xs[right - 1] - x)), dy))
        return best if rows else 0

    return nearest


def _given(
    graph: Graph, estimates: Callable[[Any], float] | Mapping[Any, float], weight: float
) -> Heuristic:
    if isinstance(estimates, Mapping):
        estimates = dict(estimates)  # a trace must not change when its caller's dict does

    @cache
    def heuristic(state: int) -> float:
        value = graph.key(state)
        if not isinstance(estimates, Mapping):
            estimate: object = estimates(graph.value(state))
        elif value in estimates or state in graph.goals:
            estimate = estimates.get(value, 0)
        else:
            raise MazescopeError(f"there is no estimate for {value!r}")
        if not (isinstance(estimate, Real) and 0 <= float(estimate) <= MAX_WEIGHT):
            raise MazescopeError(
                f"the estimate for {value!r} is {estimate!r}; it must be a number, 0 or more"
            )
        return weight * float(estimate)

    return heuristic
