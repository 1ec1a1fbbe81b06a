"""Tracing a search by hand, for worksheets: what it takes, and the usual mistakes."""

import copy
from dataclasses import replace
from typing import NamedTuple

from core.language import N_, _
from core.model.maze import MazeGraph
from core.search.options import SearchOptions
from core.search.plan import Plan
from core.search.strategies import COST, ESTIMATE, STRATEGIES, Strategy
from core.search.traits import FIRST_PATH_WINS
from core.trace.method import Priority, Todo

_TAKING = {
    Todo.STACK: N_("The todo list is a stack. In each step, take the top entry."),
    Todo.QUEUE: N_("The todo list is a queue. In each step, take the front entry."),
    Todo.PRIORITY_QUEUE: N_(
        "The todo list is a priority queue. In each step, take the entry with the lowest {measure}."
    ),
    Todo.TWO_QUEUES: N_(
        "The start and the goal both begin in a queue. In each step, take the front."
    ),
    Todo.ONE_CELL: N_("The todo list holds the one cell that you stand on. In each step, take it."),
}


def procedure(plan: Plan, measure: str) -> list[str]:
    """What to take and add in each step, and how a round begins. `measure` names a priority."""
    taking = _(_TAKING[plan.strategy.todo]).format(measure=measure)
    step = f"{taking} {_adding(plan)}"
    return [step, _rounds(plan)] if plan.algorithm.has_rounds else [step]


def _adding(plan: Plan) -> str:
    if plan.algorithm.puts_back:
        return _(
            "If it has a new neighbour, put it back, and then add only the first new neighbour. "
            "If not, it stays out."
        )
    if plan.algorithm.first_on_top:
        return _("Add its neighbours so that the first one ends up on top.")
    if plan.algorithm.follows_walls:
        return _(
            "Move on: to your right if you can, else straight on, left or back. You begin facing "
            "right."
        )
    if plan.strategy.todo is Todo.TWO_QUEUES:
        return _(
            "Add its new neighbours to the back; they belong to its side. The sides meet in the "
            "step that finds a neighbour of the other side."
        )
    return _("Add its neighbours one by one.")


def _rounds(plan: Plan) -> str:
    if plan.rules.priority:
        return _(
            "Add nothing whose cost + estimate is above the bound, which begins as the start's "
            "estimate. When the list is empty, start over with the lowest sum that was too high."
        )
    return _(
        "Add nothing that is more moves away than the limit, which begins at 0. When the list is "
        "empty, start over with a limit that is 1 higher."
    )


def steps_a_state(strategy: Strategy, options: SearchOptions) -> float:
    """Roughly how many steps a search takes for each state that it has to choose from."""
    own_rule = options.repeats in (None, "reached")
    backs_up = strategy.algorithm.puts_back and own_rule
    if backs_up or strategy.algorithm.has_rounds:
        return 2
    heads_for_the_goal = strategy.priority and not strategy.priority.cost and not options.explore
    return 0.6 if heads_for_the_goal else 1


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
