"""How much work a search may do before it gives up. No run grows without bound."""

from dataclasses import dataclass

from core import progress
from core.language import N_
from core.limits import max_cells
from core.model.maze_graph import MazeGraph
from core.model.puzzle import PuzzleGraph
from core.search.algorithms.node import GaveUp
from core.search.heuristics import lack_of_estimates
from core.search.plan import Plan
from core.trace.recording import Recording

STEPS = 10_000_000
"""For a search that takes states again and again, such as `relax`; plus 4 for each state."""
TREE_NODES = 600_000
"""For a search whose tree can grow exponentially; plus 4 for each state, up to a third more."""
PUZZLE_NODES = 1_000_000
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
        if recording.steps >= self.steps or (self.nodes and len(recording) >= self.nodes):
            raise OverBudget(N_("The step budget is used up."))
        # The first comes early, so that the explorer can show the first steps. A step of a tree
        # search may add many nodes, so those are counted more often.
        wait = max(recording.steps, 2048)
        if isinstance(graph := recording.graph, PuzzleGraph):
            nodes = len(recording)
            if nodes and nodes * _bytes_in(graph.key(recording.states[-1])) > PUZZLE_BYTES:
                raise OverBudget(N_("The states take too much memory."))
            wait = min(max(recording.steps, 1), 256)
        elif self.nodes:
            wait = 256 if isinstance(recording.graph, MazeGraph) else 8
        return min(self.steps - recording.steps, progress.BATCH, wait)


def _bytes_in(key: object) -> int:
    """Roughly, and alike on every platform."""
    if isinstance(key, tuple | frozenset):
        return 40 + sum(8 + _bytes_in(item) for item in key)
    if isinstance(key, str | bytes):
        return len(key)
    return key.bit_length() // 8 if isinstance(key, int) else 0


def for_puzzle(nodes: int, advice: str = "") -> Budget:
    return Budget(nodes, nodes, nodes, advice)


def _advice_on_puzzle(plan: Plan) -> str:
    if plan.rules.repeats == "allow":
        return N_("try --repeats closed or reached")
    if plan.options.explore or not plan.algorithm.stops_at_goal:
        return N_("try a search that stops at a goal")
    if plan.strategy.name == "astar":
        return N_("try a better estimate, --weight 2, or a start nearer the goal")
    if lack_of_estimates(plan.graph.problem, None):
        return N_("see that a goal can be reached, or try astar with an estimate")
    return N_("try astar, or a start nearer the goal")


def of(plan: Plan) -> Budget:
    if plan.is_puzzle:
        return for_puzzle(min(PUZZLE_NODES, max_cells()), _advice_on_puzzle(plan))
    states, repeats = plan.graph.open_count, plan.rules.repeats
    nodes = TREE_NODES + min(4 * states, 200_000)
    if repeats in ("path", "allow"):
        advice = N_(
            "the search tree outgrew {count} nodes; try --repeats closed or reached", count=nodes
        )
        return Budget(nodes, nodes, nodes, advice)
    if plan.strategy.is_limited:
        other = "astar" if plan.heuristic else "bfs"
        advice = N_(
            "its rounds outgrew {count} nodes; {other} finds the same without repeating",
            count=nodes,
            other=other,
        )
        return Budget(nodes, nodes, nodes, advice)
    return Budget(STEPS + 4 * states, plan.algorithm.steps_a_state * states)
