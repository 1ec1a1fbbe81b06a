"""What `solve` and `compare` both say about a search."""

from typing import Any

from core.english import count, first_and_count
from core.errors import printable
from core.model.maze import Maze
from core.model.named import NamedGraph
from core.model.problem import Problem
from core.search.audit import is_optimal, reference_for
from core.search.estimates import audit_estimates
from core.trace.trace import Trace


def facts(trace: Trace) -> dict[str, Any]:
    """The object that --json prints."""
    problem = trace.graph.problem
    return {
        "format": problem.source.format,
        **_size(problem),
        "start": problem.start,
        "goals": problem.goals,
        "assumed": problem.source.assumptions,
        "strategy": trace.label,
        "found": trace.found,
        "outcome": trace.outcome.value,
        "moves": trace.moves,
        "cost": trace.cost,
        "path": trace.path,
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
    return {
        "width": None,
        "height": None,
        "nodes": problem.state_count,
        "directed": problem.directed if isinstance(problem, NamedGraph) else None,
    }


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
    """The maze or graph in one line, and below it what the reader assumed about the file."""
    source = problem.source
    if isinstance(problem, Maze):
        size = f"{problem.width}x{problem.height}"
        start = "{},{}".format(*problem.start)
        goals = first_and_count([f"{x},{y}" for x, y in problem.goals], 4, " ")
    else:
        size = problem.kind
        if isinstance(problem, NamedGraph):
            direction = "directed" if problem.directed else "undirected"
            size = f"{count(problem.state_count, 'node')}, {direction}"
        start, goals = str(problem.start), first_and_count(problem.goals, 4)
    label = "goals" if len(problem.goals) > 1 else "goal"
    parts = [
        f"{source.name} ({source.format}, {size})",
        f"start {start}{_assumed(source.assumed_start)}",
        f"{label} {goals or 'none'}{_assumed(source.assumed_goals)}",
    ]
    line = printable(" · ".join(parts))
    return f"{line}\nassumed: {printable(' '.join(source.assumed))}" if source.assumed else line


def _assumed(how: str | None) -> str:
    return f" (assumed: {how})" if how else ""
