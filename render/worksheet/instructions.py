"""What a sheet tells its student."""

import re
from collections.abc import Iterator

from core.errors import MazescopeError
from core.language import N_, _, clauses, labelled, listed, number
from core.model.maze import MazeGraph
from core.model.named import EdgeGraph
from core.model.puzzle import Puzzle
from core.scene.sentences import names
from core.scene.todo import formula_name
from core.search import by_hand
from core.search.plan import Plan
from core.trace.trace import Trace
from render.figures.geometry import one_way_moves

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
_DIJKSTRA = N_(
    "The start has the distance 0, and every other node ∞. In each step, take the node with the "
    "lowest distance that was not taken yet. If the path through it is cheaper for a neighbour, "
    "that neighbour gets a new entry."
)
_WRITING = {
    "nodes": N_(
        "An entry is a distance and the previous node. Cross out the one that it replaces."
    ),
    "steps": N_(
        "An entry is a distance, with the previous node as a subscript. A row has the entries "
        "before its step. Leave a node's column empty once it has been taken."
    ),
}


def task(trace: Trace) -> str:
    graph, start = trace.graph, trace.graph.name(trace.graph.start)
    if not graph.problem.goals:
        return _("Search from {start}, and fill in the table.").format(start=start)
    if isinstance(puzzle := graph.problem, Puzzle):  # the graph knows only the goals that it met
        goals = listed(list(map(puzzle.name, puzzle.goals)), either=True)
    else:
        goals = names(trace, graph.goals, either=True)
    return _("Search from {start} to {goals}, and fill in the table.").format(
        start=start, goals=goals
    )


def rules(plan: Plan, trace: Trace, table: str = "todo") -> list[str]:
    """All that a student needs to know, beside the figure, to come to the key's answer."""
    said, priority = dict(trace.method.rules), plan.priority
    by_name = bool(priority and priority.ties in ("name", "path"))
    if table == "todo":
        procedure = by_hand.procedure(plan, formula_name(trace))
        replaces = plan.algorithm.improves_paths and plan.repeats == "reached"
    else:
        procedure, replaces = [_(_DIJKSTRA), _(_WRITING[table])], True
        del said["repeats"]
        if by_name:
            del said["order"]
    if replaces and "ties" in said and not by_name:
        said["ties"] += " " + _("An entry that replaces another counts as new.")
    return [*procedure, *said.values(), *_order(plan, by_name, "order" in said), _numbers(plan)]


def _order(plan: Plan, by_name: bool, of_neighbours: bool) -> Iterator[str]:
    """The orders that the rules speak of, where the figure does not show them."""
    if not isinstance(graph := plan.graph, EdgeGraph):
        return
    edges, names = graph.named.edges, list(map(str, graph.named.names))
    as_listed = graph.order in ("listed", "reversed")
    if of_neighbours and as_listed:
        lists = (labelled(str(n), ", ".join(map(str, edges[n]))) for n in edges if edges[n])
        yield _("Neighbours, as listed: {lists}.").format(lists=clauses(*lists))
    # People do not agree on the place of 10, of É or of a space.
    plain = all(re.fullmatch("[A-Za-z]+", name) for name in names)
    if (by_name or not as_listed) and not plain:
        yield _("The alphabetical order is {names}.").format(names=", ".join(names))


def _numbers(plan: Plan) -> str:
    """Where the costs and estimates come from."""
    graph, options, said = plan.graph, plan.options, []
    if isinstance(puzzle := graph.problem, Puzzle):
        if not puzzle.states_said:
            raise MazescopeError(f"a sheet cannot state the rules of {puzzle.source.name}")
        said.append(_(puzzle.states_said))
    if not isinstance(graph, MazeGraph):
        said.append(_("Every move costs 1.") if graph.unit_costs else _("An edge shows its cost."))
    elif graph.maze.has_terrain:
        said.append(_("Cells are (x,y). Entering one costs its number, or else 1."))
        for end in dict.fromkeys([graph.start, *graph.goals]):  # its letter hides its number
            if (cost := graph.maze.terrain[end]) > 1:
                message = _("Entering {cell} costs {cost}.")
                said.append(message.format(cell=graph.name(end), cost=cost))
    else:
        said.append(_("Cells are (x,y). A move costs 1."))
    if isinstance(graph, MazeGraph) and next(one_way_moves(graph.maze), None):
        said.append(_("An arrowhead between two cells can be passed only in its direction."))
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
    if isinstance(puzzle := graph.problem, Puzzle):
        said = _(puzzle.estimates_said[str(heuristic or next(iter(puzzle.estimates)))])
        times = _("It is multiplied by {factor}.").format(factor=number(factor))
        return said if factor == 1 else f"{said} {times}"
    if not isinstance(graph, MazeGraph):
        return _("Each node shows its estimate, h.")
    factor *= min(graph.move_costs)
    to_one, to_nearest = _DISTANCES[str(heuristic or ("octile" if graph.diagonal else "manhattan"))]
    message = _("A cell's estimate is {distance}.")
    if factor != 1:
        message = _("A cell's estimate is {distance}, times {factor}.")
    distance = _(to_nearest if len(graph.goals) > 1 else to_one)
    return message.format(distance=distance, factor=number(factor))
