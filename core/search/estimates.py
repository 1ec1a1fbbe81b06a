"""Guesses at the cost that is still to come, for `astar` and `greedy`."""

import math
from collections.abc import Callable

from core.graph import DIAGONAL, Graph

Estimate = Callable[[int], float]

HEURISTICS: dict[str, Callable[[int, int], float]] = {
    "manhattan": lambda dx, dy: dx + dy,
    "octile": lambda dx, dy: abs(dx - dy) + DIAGONAL * min(dx, dy),
    "euclidean": lambda dx, dy: math.sqrt(dx * dx + dy * dy),
    "zero": lambda dx, dy: 0,
}


def estimator(graph: Graph, heuristic: str | None, weight: float) -> Estimate:
    """The estimate from a cell to the nearest goal.

    The default is what the way would cost with no walls and every move at its cheapest,
    so it never overestimates.
    """
    distance = HEURISTICS[heuristic or ("octile" if graph.diagonal else "manhattan")]
    scale = weight * min(graph.straight_costs)
    width, goals = graph.maze.width, graph.maze.goals

    def estimate(cell: int) -> float:
        y, x = divmod(cell, width)
        return scale * min([distance(abs(x - gx), abs(y - gy)) for gx, gy in goals] or [0])

    return estimate
