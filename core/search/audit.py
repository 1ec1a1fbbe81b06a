"""Whether a result is optimal."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from core.model.graph import Graph, is_cheaper
from core.model.maze_graph import MazeGraph
from core.model.problem import Problem
from core.search import budget
from core.search.heuristics import lack_of_estimates
from core.search.options import SearchOptions
from core.search.plan import Plan
from core.search.run import run_plain, run_plan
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
        return run_plain(plan, within=budget.of_nodes(most))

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
        informed = problem.trusts_estimates and not lack_of_estimates(problem, None)
        trace = self._search("astar" if informed and not problem.can_be_listed else None)
        return None if trace.moves is None or trace.cost is None else (trace.moves, trace.cost)


_shared = lru_cache(maxsize=2)(Reference)  # a comparison asks once for each strategy


def reference_for(graph: Graph) -> Reference:
    return _shared(graph.problem, isinstance(graph, MazeGraph) and graph.diagonal)


def is_optimal(trace: Trace) -> bool | None:
    """Whether the trace has a path, and no path is cheaper. None if that is not known."""
    if trace.result is None or trace.cost is None:
        return False
    if trace.result.proven:
        return True
    if (best := reference_for(trace.graph).best) is None:
        return False if trace.graph.problem.can_be_listed else None
    return not is_cheaper(best[1], trace.cost)
