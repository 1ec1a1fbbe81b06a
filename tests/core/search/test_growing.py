"""States that are numbered as the search meets them, against the same graph written out."""

from dataclasses import dataclass, field

import pytest

from core.model.graph import Graph
from core.model.named import NamedGraph
from core.model.problem import Problem, Source
from core.scene.lines import line_view
from core.search.options import SearchOptions
from core.search.plan import Plan
from core.search.rules import Rules
from core.search.run import run_plan, search
from core.search.strategies import STRATEGIES

GOAL = 2500


def moves_from(number):
    return {new: cost for new, cost in [(number + 1, 2), (2 * number, 3)] if new <= GOAL}


@dataclass(frozen=True)
class Doubling(Problem):
    start: int = 2
    goals: tuple = ()
    source: Source = field(default_factory=Source)

    def with_ends(self, start=None, goals=None):
        raise NotImplementedError


class Growing(Graph):
    noun, open_count, widest_name, move_costs = "node", 1, "0000", frozenset([2, 3])
    predecessors = None

    def __init__(self):
        super().__init__(Doubling(), 1, 0, ())
        self.values, self.states = [2], {2: 0}
        self.is_goal = lambda state: self.values[state] == GOAL

    def successors(self, state):
        return [(self.state(new), cost) for new, cost in moves_from(self.values[state]).items()]

    def state(self, value):
        if value not in self.states:
            self.states[value] = len(self.values)
            self.values.append(value)
            self.size = len(self.values)
        return self.states[value]

    def value(self, state):
        return self.values[state]

    def name(self, state):
        return str(self.values[state])


@pytest.mark.parametrize("name", ["bfs", "dfs", "dijkstra", "any"])
def test_tables_and_the_index_grow_with_the_states(name):
    edges = {str(n): {str(m): c for m, c in moves_from(n).items()} for n in range(2, GOAL + 1)}
    listed = search(NamedGraph(edges, True, "2", (str(GOAL),)), SearchOptions(name, order="listed"))
    strategy = STRATEGIES[name]
    rules = Rules("reached", "take", strategy.priority)
    plan = Plan(Growing(), strategy, SearchOptions(name), rules)
    grown = run_plan(plan, on_progress=lambda trace: trace.at(len(trace)).todo())

    def told(trace):
        step, name = len(trace) // 2, trace.graph.name
        lines = [line_view(trace, step, n).sentence for n in range(len(trace.code.lines_run(step)))]
        todo = [name(entry.state) for entry in trace.at(step).todo()]
        return [*map(name, trace.takes())], trace.cost, trace.visited, trace.farthest, todo, lines

    assert told(grown) == told(listed)
    assert grown.at(1).of(grown.graph.state(-1)) is None
