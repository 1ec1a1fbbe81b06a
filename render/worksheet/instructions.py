"""What a sheet tells its student, and what its key says at each step."""

from core.english import capitalised
from core.language import N_, _, number
from core.model.maze_graph import MazeGraph
from core.scene.priorities import formula_name, formulas, limit_name, priority_terms
from core.scene.sentences import names
from core.scene.todo import KINDS
from core.search import by_hand
from core.search.plan import Plan
from core.trace.step import Entry
from core.trace.trace import Trace

_DISTANCES = {
    # Translators: these fill {distance} in "A cell's estimate is {distance}."
    "manhattan": (
        N_("the columns plus the rows between it and the goal"),
        N_("the columns plus the rows between it and the nearest goal"),
    ),
    "octile": (
        N_("its distance to the goal in straight and diagonal moves, ignoring walls"),
        N_("its distance to the nearest goal in straight and diagonal moves, ignoring walls"),
    ),
    "euclidean": (
        N_("its distance to the goal in a straight line"),
        N_("its distance to the nearest goal in a straight line"),
    ),
}
"""With one goal, and with several."""


def task(trace: Trace) -> str:
    graph, start = trace.graph, trace.graph.name(trace.graph.start)
    if not graph.goals:
        return _("Search from {start}, a row for each step.").format(start=start)
    goals = names(trace, graph.goals, either=True)
    return _("Search from {start} to {goals}, a row for each step.").format(
        start=start, goals=goals
    )


def rules(plan: Plan, trace: Trace) -> list[str]:
    """All that a student needs to know to come to the key's answer."""
    procedure = by_hand.procedure(plan, formula_name(trace))
    return [*procedure, *trace.method.rules.values(), _numbers(plan)]


def _numbers(plan: Plan) -> str:
    """Where the costs and estimates come from."""
    graph, options, said = plan.graph, plan.options, []
    if not isinstance(graph, MazeGraph):
        said.append(_("Every move costs 1.") if graph.unit_costs else _("An edge shows its cost."))
    elif graph.maze.has_terrain:
        said.append(_("Cells are (x,y). Entering one costs its number, or else 1."))
    else:
        said.append(_("Cells are (x,y). A move costs 1."))
    if options.diagonal:
        said.append(_("A diagonal move costs √2 times as much, and cannot cut a wall's corner."))
        said.append(_("Their order is down-right, down-left, up-left, up-right."))
    if plan.heuristic:
        said.append(_estimate(plan))
    return " ".join(said)


def _estimate(plan: Plan) -> str:
    graph, heuristic, factor = plan.graph, plan.options.heuristic, plan.options.weight
    if heuristic == "zero":
        return _("Every estimate is 0.")
    if not isinstance(graph, MazeGraph):
        return _("Each node shows its estimate, h.")
    factor *= min(graph.move_costs)
    to_one, to_nearest = _DISTANCES[str(heuristic or ("octile" if graph.diagonal else "manhattan"))]
    message = _("A cell's estimate is {distance}.")
    if factor != 1:
        message = _("A cell's estimate is {distance}, times {factor}.")
    distance = _(to_nearest if len(graph.goals) > 1 else to_one)
    return message.format(distance=distance, factor=number(factor))


def columns(trace: Trace) -> list[str]:
    """The headings of the table."""
    kind = KINDS[trace.method.todo]
    order = _("top first") if kind.lifo else _("lowest first") if kind.ranked else _("front first")
    todo = [_("Todo list after the step"), order]
    if trace.method.priority or trace.method.limit:
        todo.append(_("with each {measure}").format(measure=formula_name(trace)))
    limit = [capitalised(limit_name(trace))] if trace.at(0).round else []
    return [_("Step"), *limit, _("Take"), ", ".join(todo)]


def row(trace: Trace, step: int) -> tuple[list[str], list[tuple[str, str]]]:
    """The cells of a row before the todo list, and each entry of that with its priority."""
    now = trace.at(step)
    limit = [number(now.round.limit)] if now.round else []
    took = "–" if now.current is None else trace.graph.name(now.current)
    entries = now.todo_in_turn(now.todo_count)
    return [str(step), *limit, took], [_entry(trace, entry) for entry in entries]


def _entry(trace: Trace, entry: Entry) -> tuple[str, str]:
    compact = formulas(trace, entry)[1] if priority_terms(trace, entry) else ""
    return trace.graph.name(entry.state), compact
