"""How much work a search may do before it gives up. No run grows without bound."""

from dataclasses import dataclass

from core import progress
from core.language import N_, _, clauses, number, whole
from core.limits import PUZZLE_NODES, max_cells
from core.model.problem import DrawnAs
from core.search.algorithms.node import GaveUp
from core.search.plan import Plan
from core.trace.recording import Recording

STEPS = 10_000_000
"""For a search that takes states again and again, such as `relax`; plus 4 for each state."""
TREE_NODES = 600_000
"""For a search whose tree can grow exponentially; plus 4 for each state, up to a third more."""
OWN_NODES = 400_000
"""Fewer than a puzzle's, since a user's own functions are slower, above all when confined."""
PUZZLE_BYTES = 200_000_000
"""For the states of a puzzle, which may be large, or grow without end."""


class OverBudget(GaveUp):
    pass


@dataclass(frozen=True)
class Budget:
    steps: int
    expected_steps: int
    nodes: int | None = None
    advice: str = ""
    """What to change, if it is used up."""

    def steps_left(self, recording: Recording) -> int:
        """How many steps may pass before the next checkpoint."""
        graph, steps, nodes = recording.graph, recording.steps, len(recording)
        if steps >= self.steps or (self.nodes and nodes >= self.nodes):
            raise OverBudget(N_("The step budget is used up."))
        if not graph.problem.can_be_listed:
            if nodes * _bytes_in(graph.key(recording.states[-1])) > PUZZLE_BYTES:
                raise OverBudget(N_("The states take too much memory."))
            wait = min(max(steps, 1), 256)
        elif self.nodes:  # one step may add many, above all where the moves are not a grid's
            wait = 256 if graph.problem.drawn_as is DrawnAs.GRID else 8
        else:  # the first comes early, so that the explorer can show the first steps
            wait = max(steps, 2048)
        return min(self.steps - steps, progress.BATCH, wait)

    def note(self, recording: Recording) -> str:
        """What to say once it is used up. Of a puzzle, it first tells how far the search came."""
        if recording.graph.problem.can_be_listed:
            return self.advice
        said = _("it made {count} nodes, with paths that cost {cost} at most")
        if recording.graph.unit_costs:
            said = _("it made {count} nodes, with paths of {cost} moves at most")
        reach = said.format(count=whole(len(recording)), cost=number(max(recording.costs)))
        return clauses(reach, _(self.advice))


def _bytes_in(key: object) -> int:
    """Roughly, and alike on every platform."""
    if isinstance(key, tuple | frozenset):
        return 40 + sum(8 + _bytes_in(item) for item in key)
    if isinstance(key, str | bytes):
        return len(key)
    return key.bit_length() // 8 if isinstance(key, int) else 0


def of_nodes(nodes: int, advice: str = "") -> Budget:
    return Budget(nodes, nodes, nodes, advice)


def _advice_on_puzzle(plan: Plan) -> str:
    if plan.repeats == "allow":
        return N_("try --repeats closed or reached")
    if plan.options.explore or not plan.algorithm.stops_at_goal:
        return N_("try a search that stops at a goal")
    if plan.strategy.name == "astar":
        return N_("try a better estimate, --weight 2, or a start nearer the goal")
    if plan.graph.problem.lack_of_estimates():
        return N_("see that a goal can be reached, or try astar with an estimate")
    return N_("try astar, or a start nearer the goal")


def of(plan: Plan) -> Budget:
    if plan.is_puzzle:
        most = PUZZLE_NODES if plan.graph.problem.trusts_estimates else OWN_NODES
        return of_nodes(min(most, max_cells()), _advice_on_puzzle(plan))
    states, repeats = plan.graph.open_count, plan.repeats
    nodes = TREE_NODES + min(4 * states, 200_000)
    if repeats in ("path", "allow"):
        advice = N_(
            "the search tree outgrew {count} nodes; try --repeats closed or reached", count=nodes
        )
        return of_nodes(nodes, advice)
    if plan.strategy.is_limited:
        said = N_(
            "its rounds outgrew {count} nodes; {other} finds the same without repeating",
            count=nodes,
            other="astar" if plan.heuristic else "bfs",
        )
        return of_nodes(nodes, said)
    return Budget(STEPS + 4 * states, plan.algorithm.steps_a_state * states)
