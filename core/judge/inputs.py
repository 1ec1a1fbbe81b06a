"""Which inputs a solver gets: all that its exercise is about, and that its form can hold."""

from core.judge import mazes
from core.judge.cases import Case
from core.judge.small_graph import random_graphs
from core.solvers.process.jobs import FormReport
from core.solvers.tasks import SCRIPT, Task, Wanted

_WITH_A_GOAL = 1400
_FOR_ALL_CELLS = 100
"""Fewer, as each has an answer for every cell."""


def judges_costs(task: Task, form: FormReport | None) -> bool:
    return task.wanted is Wanted.CHEAPEST_PATHS and bool(form and form.has_costs)


def drawn_for(task: Task, form: FormReport | None, to_goal: bool) -> list[Case]:
    """Those that were made to show a usual mistake. Every solver must get through them."""
    if not to_goal:
        return [*mazes.mazes_for(task.thin)]
    if form and form.corners:
        return [*mazes.random_mazes(72, False, judges_costs(task, form), "corners")]
    with_costs = mazes.mazes_with_costs() if judges_costs(task, form) else []
    return [*mazes.mazes_with_goals(task.thin), *with_costs]


def generated_for(task: Task, form: FormReport | None, to_goal: bool) -> list[Case]:
    """Seeded ones, for the mistakes that nobody thought of."""
    if not form or task.name == SCRIPT:
        return []
    if not to_goal:
        return [*mazes.random_mazes(_FOR_ALL_CELLS, task.thin, False, "start")]
    costs, ends = judges_costs(task, form), "corners" if form.corners else "anywhere"
    if not (task.algorithm and (form.edge_costs or form.named_graphs)):
        return [*mazes.random_mazes(_WITH_A_GOAL, task.thin, costs, ends)]
    # With costs on cells, every way into a cell costs the same, which hides most mistakes.
    graphs = random_graphs(_WITH_A_GOAL * 3 // 4, form.named_graphs, costs)
    return [*graphs, *mazes.random_mazes(_WITH_A_GOAL // 4, task.thin, costs, ends)]


def can_hold(form: FormReport, task: Task, case: Case) -> bool:
    """Whether the costs of a teacher's case reach the solver, where they matter."""
    adjacency = case.adjacency
    if task.wanted is not Wanted.CHEAPEST_PATHS or not adjacency.has_costs:
        return True
    return form.edge_costs if adjacency.is_named or adjacency.maze.weights else form.has_costs
