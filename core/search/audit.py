"""Whether a result is optimal."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from core.model.graph import Graph, is_cheaper
from core.model.maze_graph import MazeGraph
from core.model.problem import Problem
from core.search.options import SearchOptions
from core.search.run import search
from core.trace.trace import Trace


@dataclass(frozen=True)
class Reference:
    """What every search of a maze or graph is measured against. Each fact takes a search."""

    problem: Problem
    diagonal: bool

    @cached_property
    def reachable(self) -> bytes:
        """A byte a state: 1 if it can be reached from the start."""
        options = SearchOptions("bfs", explore=True, diagonal=self.diagonal)
        return search(self.problem, options).reached_table()

    @property
    def reachable_count(self) -> int:
        return self.reachable.count(1)

    @cached_property
    def best(self) -> tuple[int, float] | None:
        """The moves and the cost of a cheapest path, if there is one."""
        trace = search(self.problem, SearchOptions(diagonal=self.diagonal))
        return None if trace.moves is None or trace.cost is None else (trace.moves, trace.cost)


_shared = lru_cache(maxsize=2)(Reference)  # a comparison asks once for each strategy


def reference_for(graph: Graph) -> Reference:
    return _shared(graph.problem, isinstance(graph, MazeGraph) and graph.diagonal)


def is_optimal(trace: Trace) -> bool:
    """Whether the trace has a path, and no path is cheaper."""
    if trace.result is None or trace.cost is None:
        return False
    if trace.result.proven:
        return True
    best = reference_for(trace.graph).best
    return best is not None and not is_cheaper(best[1], trace.cost)
