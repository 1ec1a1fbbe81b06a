"""Which inputs a solver gets: all that its exercise is about, and that its form can hold."""

from core.judge import mazes
from core.judge.cases import Case
from core.judge.small_graph import random_graphs
from core.solvers.process.jobs import FormReport
from core.solvers.tasks import SCRIPT, Task, Wanted

_WITH_A_GOAL = 2200
_FOR_ALL_CELLS = 100
"""Fewer, as each has an answer for every cell."""
_FOR_A_SCRIPT = 15
"""Fewer still, as a script is run whole each time."""


def judges_costs(task: Task, form: FormReport | None) -> bool:
    return task.wanted is Wanted.CHEAPEST_PATHS and bool(form and form.has_costs)


def inputs_for(task: Task, form: FormReport, to_goal: bool) -> list[Case]:
    """Those drawn to show a usual mistake, and seeded ones for the mistakes nobody thought of."""
    if not to_goal:
        count = _FOR_A_SCRIPT if task.name == SCRIPT else _FOR_ALL_CELLS
        return [*mazes.mazes_for(task.thin), *mazes.random_mazes(count, task.thin, False, "start")]
    costs, ends = judges_costs(task, form), "corners" if form.corners else "anywhere"
    drawn = [] if form.corners else mazes.mazes_with_goals(task.thin)
    # With costs on cells, every way into a cell costs the same, which hides most mistakes.
    has_edges = task.algorithm and (form.edge_costs or form.named_graphs)
    graphs = random_graphs(_WITH_A_GOAL * 3 // 4 if has_edges else 0, form.named_graphs, costs)
    return [
        *drawn,
        *graphs,
        *mazes.random_mazes(_WITH_A_GOAL - len(graphs), task.thin, costs, ends),
    ]


def can_hold(form: FormReport, task: Task, case: Case) -> bool:
    """Whether the costs of a teacher's case reach the solver, where they matter."""
    adjacency = case.adjacency
    if task.wanted is not Wanted.CHEAPEST_PATHS or not adjacency.has_costs:
        return True
    return form.edge_costs if adjacency.is_named or adjacency.maze.weights else form.has_costs
