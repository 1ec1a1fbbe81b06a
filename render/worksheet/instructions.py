"""What a sheet tells its student, and what its key says at each step."""

from core.language import number
from core.model.maze_graph import MazeGraph
from core.scene.priorities import formula_name, limit_name, priority_terms, rank
from core.scene.sentences import names
from core.scene.todo import KINDS
from core.search import by_hand
from core.search.plan import Plan
from core.trace.step import Entry
from core.trace.trace import Trace

_DISTANCES = {
    "manhattan": "the columns plus the rows between it and the goal",
    "octile": "its distance to the goal in straight and diagonal moves, ignoring walls",
    "euclidean": "its distance to the goal in a straight line",
}


def task(trace: Trace) -> str:
    graph = trace.graph
    goal = f" to {names(trace, graph.goals, either=True)}" if graph.goals else ""
    return f"Search from {graph.name(graph.start)}{goal}, a row for each step."


def rules(plan: Plan, trace: Trace) -> list[str]:
    """All that a student needs to know to come to the key's answer."""
    return [*by_hand.procedure(plan), *trace.method.rules.values(), _numbers(plan)]


def _numbers(plan: Plan) -> str:
    """Where the costs and estimates come from."""
    graph, options, said = plan.graph, plan.options, []
    if not isinstance(graph, MazeGraph):
        said.append("Every move costs 1." if graph.unit_costs else "An edge shows its cost.")
    elif graph.maze.has_terrain:
        said.append("Cells are (x,y). Entering one costs its number, or else 1.")
    else:
        said.append("Cells are (x,y). A move costs 1.")
    if options.diagonal:
        said.append(
            "A diagonal move costs √2 times as much, and cannot cut a wall's corner. "
            "Their order is down-right, down-left, up-left, up-right."
        )
    if plan.heuristic:
        said.append(_estimate(plan))
    return " ".join(said)


def _estimate(plan: Plan) -> str:
    graph, heuristic, factor = plan.graph, plan.options.heuristic, plan.options.weight
    if heuristic == "zero":
        return "Every estimate is 0."
    if not isinstance(graph, MazeGraph):
        return "Each node shows its estimate, h."
    factor *= min(graph.move_costs)
    distance = _DISTANCES[str(heuristic or ("octile" if graph.diagonal else "manhattan"))]
    if len(graph.goals) > 1:
        distance = distance.replace("the goal", "the nearest goal")
    times = "" if factor == 1 else f", times {number(factor)}"
    return f"A cell's estimate is {distance}{times}."


def columns(trace: Trace) -> list[str]:
    """The headings of the table."""
    kind = KINDS[trace.method.todo]
    order = "top first" if kind.lifo else "lowest first" if kind.ranked else "front first"
    todo = f"Todo list after the step, {order}"
    if trace.method.priority or trace.method.limit:
        todo += f", with each {formula_name(trace)}"
    limit = [limit_name(trace).capitalize()] if trace.at(0).round else []
    return ["Step", *limit, "Take", todo]


def row(trace: Trace, step: int) -> tuple[list[str], list[tuple[str, str]]]:
    """The cells of a row before the todo list, and each entry of that with its priority."""
    now = trace.at(step)
    limit = [number(now.round.limit)] if now.round else []
    took = "–" if now.current is None else trace.graph.name(now.current)
    entries = now.todo_in_turn(now.todo_count)
    return [str(step), *limit, took], [_entry(trace, entry) for entry in entries]


def _entry(trace: Trace, entry: Entry) -> tuple[str, str]:
    terms, priority = priority_terms(trace, entry), rank(trace, entry)
    if len(terms) > 1:
        priority += f"={number(sum(terms))}"
    return trace.graph.name(entry.state), priority
