"""Tracing a search by hand, for worksheets: what it takes, and the usual mistakes."""

from dataclasses import replace
from typing import Any, NamedTuple

from core.language import N_, _
from core.search.options import SearchOptions
from core.search.plan import Plan
from core.search.strategies import FIRST_PATH_WINS, STRATEGIES, Strategy
from core.trace.method import Todo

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
    if plan.priority:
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
    graph, strategy, options, found = plan.graph, plan.strategy, plan.options, []
    sorts = strategy.todo is Todo.PRIORITY_QUEUE
    informed = strategy.uses_estimates and options.heuristic != "zero" and options.weight > 0

    def mistake(name: str, followed: Strategy, **rules: Any) -> MistakenSearch:
        return MistakenSearch(name, Plan(graph, followed, replace(options, **rules)))

    stack, queue = ("dfs", "round-robin") if plan.algorithm.puts_back else ("dfs-stack", "bfs")
    if strategy.is_limited:  # whoever stacks the neighbours in order gets the last one first
        backwards = mistake(N_("the neighbours in the wrong order"), strategy)
        backwards.plan.searched_graph = plan.searched_graph.altered(
            successors=lambda state: graph.successors(state)[::-1]
        )
        found.append(backwards)
    elif sorts:
        found.append(mistake(N_("the oldest entry, not the lowest"), STRATEGIES[queue]))
    elif strategy.todo is not Todo.ONE_CELL:
        other = queue if strategy.todo is Todo.STACK else stack
        found.append(mistake(N_("the wrong end of the list"), STRATEGIES[other]))
    if informed:
        blind = replace(STRATEGIES["dijkstra"], algorithm=strategy.algorithm) if sorts else strategy
        found.append(mistake(N_("a forgotten estimate"), blind, heuristic="zero"))
    if informed and sorts and plan.priority and plan.priority.cost:
        by_estimate = replace(plan.priority, cost=False)
        greedy = replace(STRATEGIES["greedy"], algorithm=strategy.algorithm, priority=by_estimate)
        found.append(mistake(N_("a forgotten cost"), greedy))
    # In a maze, all ways into a cell cost the same, so dijkstra's first one is the cheapest.
    if sorts and strategy.algorithm.improves_paths and (informed or not plan.in_maze):
        first_wins = replace(strategy, algorithm=FIRST_PATH_WINS)
        missed = mistake(N_("a missed cheaper path"), first_wins, repeats="reached")
        found.append(missed._replace(shows_in_path=True))
    return found
