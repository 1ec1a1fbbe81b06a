"""Whether estimates are admissible and consistent, and where they are not."""

import math
from collections.abc import Iterable
from contextlib import suppress
from itertools import compress
from typing import NamedTuple

from core.errors import MazescopeError
from core.model.graph import Graph, distances_to, is_cheaper
from core.model.maze_graph import MazeGraph
from core.search.audit import reference_for
from core.trace.trace import Trace


class Overestimate(NamedTuple):
    """A state whose estimate is more than what its cheapest path to a goal costs."""

    state: int
    estimate: float
    distance: float


class Drop(NamedTuple):
    """A move along which the estimate falls by more than the move costs."""

    state: int
    successor: int
    cost: float
    drop: float


class EstimatesAudit(NamedTuple):
    """The worst fault of each kind, if there is one."""

    overestimate: Overestimate | None
    drop: Drop | None

    @property
    def admissible(self) -> bool:
        return self.overestimate is None

    @property
    def consistent(self) -> bool:
        """It includes that a goal's estimate is 0, and so implies admissible."""
        return self.admissible and self.drop is None


def audit_estimates(trace: Trace) -> EstimatesAudit | None:
    """Judge the estimates as the search used them, weight included, if they are the user's own."""
    graph, heuristic = trace.graph, trace.method.heuristic
    can_be_audited = graph.problem.can_be_listed and graph.problem.can_go_backwards
    if not (can_be_audited and heuristic and trace.method.own_estimates and graph.goals):
        return None
    estimates = {}
    for state in _judged(graph):
        with suppress(MazescopeError):  # a dict may leave out what the search never met
            estimates[state] = heuristic(state)
    overestimates = (
        Overestimate(state, estimates[state], distance)
        for state, distance in distances_to(graph, graph.goals)
        if is_cheaper(distance, estimates.get(state, 0))
    )
    drops = (
        Drop(state, successor, cost, estimate - estimates[successor])
        for state, estimate in estimates.items()
        for successor, cost in graph.successors(state)
        if is_cheaper(cost + estimates.get(successor, math.inf), estimate)
    )
    return EstimatesAudit(
        max(overestimates, key=lambda fault: fault.estimate - fault.distance, default=None),
        max(drops, key=lambda fault: fault.drop - fault.cost, default=None),
    )


def _judged(graph: Graph) -> Iterable[int]:
    """In a maze, the cells that can be reached; else every state."""
    if isinstance(graph, MazeGraph):
        return compress(range(graph.size), reference_for(graph).reachable)
    return range(graph.size)
