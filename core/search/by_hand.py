"""What it takes to trace a search by hand, for worksheets."""

from core.language import N_, _
from core.search.options import SearchOptions
from core.search.plan import Plan
from core.search.strategies import Strategy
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
