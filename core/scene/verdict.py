"""How a search ended, and how good its path is."""

from core.english import count
from core.language import number
from core.model.maze import Maze
from core.search.audit import is_optimal, reference_for
from core.search.estimates import audit_estimates
from core.trace.trace import Outcome, Trace


def judgement(trace: Trace) -> str:
    """How good the path is, such as "4 moves longer than the shortest", or why there is none."""
    if trace.outcome is Outcome.MADE:
        return _made(trace.maze)
    if trace.moves is None or trace.cost is None:
        return trace.outcome.value
    if is_optimal(trace):
        return "shortest" if trace.graph.equal_costs else "cheapest"
    best = reference_for(trace.graph).best
    assert best is not None
    moves, cost = best
    if trace.graph.equal_costs:
        return f"{count(trace.moves - moves, 'move')} longer than the shortest"
    return f"{number(trace.cost - cost)} more than the cheapest"


def _made(maze: Maze) -> str:
    exits = [sides.bit_count() for sides in maze.exits]
    loops = sum(exits) // 2 - (maze.open_count - 1)
    return f"{count(exits.count(1), 'dead end')}, {count(loops, 'loop') if loops else 'no loops'}"


def work(trace: Trace) -> str:
    """How much was done in all."""
    if trace.outcome is Outcome.MADE:
        return count(trace.count_at(len(trace)), "passage")
    if not trace.method.observed:
        return "takes not seen"
    return f"{count(trace.visited, trace.graph.noun)} visited"


def path_figures(trace: Trace) -> list[str]:
    """The path's moves, and its cost where that says more; nothing without a path."""
    if trace.moves is None or trace.cost is None:
        return []
    cost = [] if trace.graph.unit_costs else [f"cost {number(trace.cost)}"]
    return [count(trace.moves, "move"), *cost]


def verdict_line(trace: Trace) -> str:
    """The result in one line: moves, cost, states visited and the judgement."""
    parts = [*path_figures(trace), work(trace), judgement(trace)]
    return " · ".join(parts) + (f": {trace.note}" if trace.note else "")


def estimates_verdict(trace: Trace) -> str | None:
    """Whether a graph's or a user's estimates are admissible and consistent, or where not."""
    if (audit := audit_estimates(trace)) is None:
        return None
    name = trace.graph.name
    if over := audit.overestimate:
        return (
            f"the estimates are not admissible: {name(over.state)} has {number(over.estimate)}, "
            f"but its cheapest path to a goal costs {number(over.distance)}"
        )
    if drop := audit.drop:
        return (
            f"the estimates are admissible, but not consistent: from {name(drop.state)} to "
            f"{name(drop.successor)} they fall by {number(drop.drop)}, "
            f"but the move costs {number(drop.cost)}"
        )
    return "the estimates are admissible and consistent"
