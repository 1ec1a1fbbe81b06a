"""How much work a search may do before it gives up. No run grows without bound."""

from dataclasses import dataclass

from core import progress
from core.language import N_
from core.model.maze_graph import MazeGraph
from core.search.node import GaveUp
from core.search.plan import Plan
from core.trace.recording import Recording

STEPS = 10_000_000
"""For a search that takes states again and again, such as `relax`; plus 4 for each state."""
TREE_NODES = 600_000
"""For a search whose tree can grow exponentially; plus 4 for each state, up to a third more."""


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
        if self.nodes:
            wait = 256 if isinstance(recording.graph, MazeGraph) else 8
        return min(self.steps - recording.steps, progress.BATCH, wait)


def of(plan: Plan) -> Budget:
    states, repeats = plan.graph.open_count, plan.rules.repeats
    nodes = TREE_NODES + min(4 * states, 200_000)
    if repeats in ("path", "allow"):
        advice = f"the search tree outgrew {nodes:,} nodes; try --repeats closed or reached"
        return Budget(nodes, nodes, nodes, advice)
    if plan.strategy.is_limited:
        other = "astar" if plan.heuristic else "bfs"
        advice = f"its rounds outgrew {nodes:,} nodes; {other} finds the same without repeating"
        return Budget(nodes, nodes, nodes, advice)
    return Budget(STEPS + 4 * states, plan.algorithm.steps_a_state * states)
