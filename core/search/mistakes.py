"""The usual mistakes in a trace by hand, each as the search that a student would really do."""

import copy
from dataclasses import replace
from typing import NamedTuple

from core.language import N_
from core.model.maze_graph import MazeGraph
from core.search.plan import Plan
from core.search.strategies import COST, ESTIMATE, STRATEGIES
from core.search.traits import FIRST_PATH_WINS
from core.trace.method import Priority, Todo


class MistakenSearch(NamedTuple):
    name: str
    """It follows "With" in a sentence of the key, and is translated there."""
    plan: Plan
    shows_in_path: bool = False
    """Whether another path is enough to give it away, if the takes are the same."""


def mistakes_in(plan: Plan) -> list[MistakenSearch]:
    """Those that can happen under this strategy and these rules."""
    strategy, priority, found = plan.strategy, plan.rules.priority, []
    if strategy.is_limited:
        # Whoever stacks the neighbours in order gets the last one first.
        found.append(MistakenSearch(N_("the neighbours in the wrong order"), _backwards(plan)))
    elif strategy.todo is Todo.PRIORITY_QUEUE:
        found.append(
            MistakenSearch(N_("the oldest entry, not the lowest"), _as_list(plan, Todo.QUEUE))
        )
    elif strategy.todo is not Todo.ONE_CELL:
        other = Todo.QUEUE if strategy.todo is Todo.STACK else Todo.STACK
        found.append(MistakenSearch(N_("the wrong end of the list"), _as_list(plan, other)))
    if _has_estimates(plan):
        blind = replace(plan, options=replace(plan.options, heuristic="zero"))
        by_cost = blind if strategy.is_limited else _sorted_as("dijkstra", blind, COST)
        found.append(MistakenSearch(N_("a forgotten estimate"), by_cost))
    if _has_estimates(plan) and priority and priority.cost and not strategy.is_limited:
        greedy = _sorted_as("greedy", plan, replace(ESTIMATE, ties=priority.ties))
        found.append(MistakenSearch(N_("a forgotten cost"), greedy))
    if _can_miss_a_cheaper_path(plan):
        first_wins = replace(
            plan,
            strategy=replace(strategy, algorithm=FIRST_PATH_WINS),
            rules=replace(plan.rules, repeats="reached"),
        )
        found.append(MistakenSearch(N_("a missed cheaper path"), first_wins, shows_in_path=True))
    return found


def _as_list(plan: Plan, todo: Todo) -> Plan:
    """The same rules, with a plain stack or queue."""
    stack, queue = ("dfs", "round-robin") if plan.algorithm.puts_back else ("dfs-stack", "bfs")
    strategy = STRATEGIES[stack if todo is Todo.STACK else queue]
    return replace(plan, strategy=strategy, rules=replace(plan.rules, priority=None))


def _sorted_as(name: str, plan: Plan, priority: Priority) -> Plan:
    """The same loop, with the priority queue of another strategy."""
    strategy = replace(STRATEGIES[name], algorithm=plan.strategy.algorithm)
    return replace(plan, strategy=strategy, rules=replace(plan.rules, priority=priority))


def _backwards(plan: Plan) -> Plan:
    graph = copy.copy(plan.graph)
    graph.successors = lambda state: plan.graph.successors(state)[::-1]  # type: ignore[method-assign]
    return replace(plan, graph=graph)


def _can_miss_a_cheaper_path(plan: Plan) -> bool:
    """In a maze, all ways into a cell cost the same, so dijkstra's first one is the cheapest."""
    if not (plan.strategy.algorithm.improves_paths and plan.strategy.todo is Todo.PRIORITY_QUEUE):
        return False
    return _has_estimates(plan) if isinstance(plan.graph, MazeGraph) else True


def _has_estimates(plan: Plan) -> bool:
    options = plan.options
    return plan.strategy.uses_estimates and options.heuristic != "zero" and options.weight > 0
