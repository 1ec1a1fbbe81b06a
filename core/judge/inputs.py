"""Which inputs a solver gets: all that its exercise is about, and that its form can hold."""

from dataclasses import replace

from core.judge import mazes
from core.judge.cases import Case
from core.judge.small_graph import random_graphs
from core.model.named import NamedGraph
from core.model.problem import Problem, is_cheaper
from core.solvers.forms.call import Call
from core.solvers.forms.form import Form
from core.solvers.tasks import SCRIPT, Task, Wanted

_WITH_A_GOAL = 2200
_FOR_ALL_CELLS = 100
"""Fewer, as each has an answer for every cell."""
_FOR_A_SCRIPT = 15
"""Fewer still, as a script is run whole each time."""
_FOR_ESTIMATES = 600


def judges_costs(task: Task, call: Call) -> bool:
    return task.wanted is Wanted.CHEAPEST_PATHS and call.form.has_costs


def inputs_for(task: Task, call: Call, to_goal: bool) -> list[Case]:
    """Those drawn to show a usual mistake, and seeded ones for the mistakes nobody thought of."""
    if not to_goal:
        count = _FOR_A_SCRIPT if task.name == SCRIPT else _FOR_ALL_CELLS
        return [*mazes.mazes_for(task.thin), *mazes.random_mazes(count, task.thin, False, "start")]
    costs, ends = judges_costs(task, call), "corners" if call.corners else "anywhere"
    drawn = [] if call.corners else mazes.mazes_with_goals(task.thin)
    # With costs on cells, every way into a cell costs the same, which hides most mistakes.
    has_edges = task.algorithm and (call.form.has_edge_costs or call.named_graphs)
    graphs = random_graphs(_WITH_A_GOAL * 3 // 4 if has_edges else 0, call.named_graphs, costs)
    return [
        *drawn,
        *graphs,
        *mazes.random_mazes(_WITH_A_GOAL - len(graphs), task.thin, costs, ends),
    ]


def large_inputs(task: Task, call: Call, reads_priorities: bool) -> list[Case]:
    """For an algorithm that is right on the tiny ones."""
    cases: list[Case] = [*mazes.fields(judges_costs(task, call)), mazes.hall()]
    cases += [mazes.late_detour()] if task.algorithm == "astar" else []
    if task.algorithm == "astar" and not reads_priorities:
        # Then only a detour shows an estimate that is too high, and few tiny mazes lead to one.
        ends = "corners" if call.corners else "anywhere"
        cases += mazes.random_mazes(_FOR_ESTIMATES, False, False, ends, medium=True)
    return cases


def teachers_case(problem: Problem, task: Task, form: Form) -> Case | None:
    """None if a right solver in this form could fail on it."""
    case = Case(problem)
    adjacency, estimate = case.adjacency, case.adjacency.estimate
    if (task.name == SCRIPT and adjacency.is_named) or (form.promises_path and case.is_cut_off):
        return None
    if task.wanted is not Wanted.CHEAPEST_PATHS:
        return case
    on_edges = adjacency.is_named or adjacency.maze.weights
    if adjacency.has_costs and not (form.has_edge_costs if on_edges else form.has_costs):
        return None
    if task.algorithm != "astar":
        return case
    edges = [(a, b, cost) for a, costs in adjacency.moves.items() for b, cost in costs.items()]
    if not isinstance(problem, NamedGraph):  # below 1, the Manhattan distance is too high
        return case if all(cost >= 1 for *_, cost in edges) else None
    misleads = any(is_cheaper(cost + estimate(b), estimate(a)) for a, b, cost in edges)
    # With estimates that are not consistent, a right A* may miss the cheapest path.
    return Case(replace(problem, estimates={})) if misleads or estimate(adjacency.goal) else case
