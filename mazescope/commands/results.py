"""What `solve` and `compare` both say about a search."""

from typing import Any

from core.errors import printable
from core.language import _, counted, labelled, ngettext
from core.model.maze import Maze
from core.model.named import NamedGraph
from core.model.problem import Problem
from core.nouns import NOUNS
from core.search.audit import audit_estimates, is_optimal, reference_for
from core.trace.trace import Trace

_GOALS_NAMED = 4


def facts(trace: Trace) -> dict[str, Any]:
    """The object that --json prints."""
    graph, problem = trace.graph, trace.graph.problem
    return {
        "format": problem.source.format,
        **_size(problem),
        "start": graph.as_json(graph.start),
        "goals": problem.goals if problem.can_be_listed else list(map(problem.name, problem.goals)),
        "assumed": problem.source.assumptions,
        "strategy": trace.label,
        "found": trace.found,
        "outcome": trace.outcome.value,
        "moves": trace.moves,
        "cost": trace.cost,
        "path": list(map(graph.as_json, trace.route)),
        "steps": len(trace),
        "visited": trace.visited if trace.method.observed else None,
        "reachable": reference_for(trace.graph).reachable_count,
        "optimal": is_optimal(trace),
        **_estimates(trace),
    } | _about_solver(trace)


def _about_solver(trace: Trace) -> dict[str, Any]:
    method = trace.method
    called = {"form": method.form, "observed": method.observed} if method.form else {}
    return called | ({"note": trace.note} if trace.note else {})


def _size(problem: Problem) -> dict[str, Any]:
    if isinstance(problem, Maze):
        return {"width": problem.width, "height": problem.height}
    size: dict[str, Any] = {"width": None, "height": None}
    if isinstance(problem, NamedGraph):
        size |= {"nodes": problem.state_count, "directed": problem.directed}
    return size


def _estimates(trace: Trace) -> dict[str, Any]:
    if (audit := audit_estimates(trace)) is None:
        return {}
    (over, drop), value = audit, trace.graph.value
    verdict: dict[str, Any] = {"admissible": audit.admissible, "consistent": audit.consistent}
    verdict["overestimate"] = over and over._asdict() | {"state": value(over.state)}
    verdict["inconsistent_edge"] = drop and {
        "from": value(drop.state),
        "to": value(drop.successor),
        "cost": drop.cost,
        "drop": drop.drop,
    }
    return {"estimates": verdict}


def heading(problem: Problem) -> str:
    """The problem in one line, and below it what the reader assumed about the file."""
    source = problem.source
    size, separator = "", " "
    if isinstance(problem, Maze):
        size, separator = f"{problem.width}x{problem.height}", " "
    elif isinstance(problem, NamedGraph):
        direction = _("directed") if problem.directed else _("undirected")
        size = f"{counted(*NOUNS['node'].count, problem.state_count)}, {direction}"
        separator = ", "
    goals = separator.join(map(problem.name, problem.goals[:_GOALS_NAMED])) or _("none")
    if (more := len(problem.goals) - _GOALS_NAMED) > 0:
        goals = counted("{names} and {count} more", "{names} and {count} more", more, names=goals)
    goals = ngettext("goal {names}", "goals {names}", len(problem.goals) or 1).format(names=goals)
    parts = [
        f"{source.name} ({', '.join(filter(None, [source.format, size]))})",
        _as_assumed(
            _("start {name}").format(name=problem.name(problem.start)), source.assumed_start
        ),
    ]
    if problem.goals or problem.can_be_listed:
        parts.append(_as_assumed(goals, source.assumed_goals))
    line, assumed = printable(" · ".join(parts)), printable(" ".join(map(_, source.assumed)))
    return f"{line}\n{_assumed(assumed)}" if assumed else line


def _as_assumed(end: str, how: str | None) -> str:
    return f"{end} ({_assumed(_(how))})" if how else end


def _assumed(what: str) -> str:
    return labelled(_("assumed"), what)
