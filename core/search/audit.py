"""Whether a path is optimal, and whether estimates are admissible and consistent."""

import math
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import compress
from typing import NamedTuple

from core.errors import MazescopeError
from core.model.problem import DrawnAs, Graph, Problem, distances_to, is_cheaper
from core.search import budget
from core.search.options import SearchOptions
from core.search.plan import Plan
from core.search.run import run_plan
from core.trace.trace import Trace

MOST_NODES, MOST_OWN_NODES = 100_000, 10_000
"""After which a fact about a puzzle stays unknown. A user's own functions may be slow."""


@dataclass(frozen=True)
class Reference:
    """What every search of a maze or graph is measured against. Each fact takes a search."""

    problem: Problem
    diagonal: bool

    def _search(self, strategy: str | None, explore: bool = False) -> Trace:
        plan = Plan.of(self.problem, SearchOptions(strategy, explore, self.diagonal))
        if self.problem.can_be_listed:
            return run_plan(plan)
        most = MOST_NODES if self.problem.trusts_estimates else MOST_OWN_NODES
        return run_plan(plan, within=budget.of_nodes(most))

    @cached_property
    def reachable(self) -> bytes:
        """A byte a state: 1 if it can be reached from the start."""
        return self._search("bfs", explore=True).reached_table()

    @cached_property
    def reachable_count(self) -> int | None:
        """None if a puzzle has too many to count."""
        if self.problem.can_be_listed:
            return self.reachable.count(1)
        if known := self.problem.reachable_count:
            return known
        trace = self._search("bfs", explore=True)
        return None if trace.at(len(trace)).todo_count else trace.visited

    @cached_property
    def best(self) -> tuple[int, float] | None:
        """The moves and the cost of a cheapest path, if one is found."""
        problem = self.problem
        informed = problem.trusts_estimates and not problem.lack_of_estimates()
        trace = self._search("astar" if informed and not problem.can_be_listed else None)
        return None if trace.moves is None or trace.cost is None else (trace.moves, trace.cost)


_shared = lru_cache(maxsize=2)(Reference)  # a comparison asks once for each strategy


def reference_for(graph: Graph) -> Reference:
    return _shared(graph.problem, graph.diagonal)


def is_optimal(trace: Trace) -> bool | None:
    """Whether the trace has a path, and no path is cheaper. None if that is not known."""
    if trace.result is None or trace.cost is None:
        return False
    if trace.result.proven:
        return True
    if (best := reference_for(trace.graph).best) is None:
        return False if trace.graph.problem.can_be_listed else None
    return not is_cheaper(best[1], trace.cost)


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
    states: Iterable[int] = range(graph.size)
    if graph.problem.drawn_as is DrawnAs.GRID:  # neither walls nor cells that are cut off
        states = compress(states, reference_for(graph).reachable)
    estimates = {}
    for state in states:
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
