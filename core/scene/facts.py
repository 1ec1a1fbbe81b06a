"""What is known of one state at a step, for an inspector."""

from typing import NamedTuple

from core.language import _, number, pgettext
from core.model.maze import MazeGraph
from core.model.problem import Graph
from core.scene.scene import Scene
from core.trace.step import Entry, Step

ARROW_GLYPHS = "→↓←↑↘↙↖↗"
"""One for each direction."""
_MOST_NAMES = 8


class Fact(NamedTuple):
    name: str
    text: str
    lists_states: bool = False
    """Then it is long where names are."""


def facts_about(scene: Scene, state: int, step: int) -> list[Fact]:
    graph, method, now = scene.graph, scene.trace.method, scene.trace.at(step)
    if isinstance(graph, MazeGraph) and not graph.maze.is_open(graph.maze.cell(state)):
        return [Fact(pgettext("status", "state"), _("a wall"))]
    entry, path = now.of(state), []
    facts = [Fact(pgettext("status", "state"), _status(graph, now, state, entry))]
    if entry:
        chain = [graph.name(each) for each in reversed(now.path_to(state, _MOST_NAMES))]
        parent = chain[1] if chain[1:] else pgettext("parent", "none")
        facts += [Fact(_("parent"), parent), Fact(_("cost"), _cost(entry))]
        path = [Fact(_("path"), " ← ".join(chain), lists_states=True)]
    if method.heuristic:
        estimate, priority = method.heuristic(state), method.priority or method.limit
        said = _("{estimate} to go").format(estimate=number(estimate))
        if priority and priority.cost and entry and entry.cost is not None:
            message = _("{estimate} to go, {sum} in all")
            said = message.format(estimate=number(estimate), sum=number(entry.cost + estimate))
        facts.append(Fact(_("estimate"), said))
    moves = _moves(graph, state) or pgettext("moves", "none")
    return [*facts, *path, Fact(_("moves"), moves, lists_states=True)]


def name_width(scene: Scene) -> int:
    """The characters that the name of any fact about any state needs."""
    names = [pgettext("status", "state"), _("parent"), _("cost"), _("path"), _("moves")]
    return max(map(len, [*names, _("estimate")] if scene.has_estimates else names))


def _status(graph: Graph, now: Step, state: int, entry: Entry | None) -> str:
    notes = [_("not reached")]
    if now.current == state:
        notes = [_("taken in this step")]
    elif entry:
        notes = [_("in the todo list") if entry.waiting else _("visited")]
    if state == graph.start:
        notes.append(_("start"))
    if graph.is_goal(state):
        notes.append(_("goal"))
    return " · ".join(notes)


def _cost(entry: Entry) -> str:
    if entry.cost is None:
        return _("unknown")
    message = _("{cost} to the goal") if entry.backward else _("{cost} from the start")
    return message.format(cost=number(entry.cost))


def _moves(graph: Graph, state: int) -> str:
    if isinstance(graph, MazeGraph):
        return " ".join(
            ARROW_GLYPHS[direction] + number(graph.move(state, direction)[1])
            for direction in graph.directions_from(state)
        )
    moves = graph.successors(state)[: 2 * _MOST_NAMES]
    return ", ".join(f"{graph.name(other)} {number(cost)}" for other, cost in moves)
