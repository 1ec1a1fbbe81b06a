"""Searches with everything written out, which makes them 1.5 to 15 times as fast.

A property test holds each to the very trace of its plain twin. Teach from `algorithms`.
"""

from collections.abc import Callable
from typing import Any

from core.model.maze import MazeGraph
from core.search import traits
from core.search.budget import Checkpoint
from core.search.plan import Plan
from core.search.strategies import COST, SUM
from core.search.tuned.any_order import relaxing
from core.search.tuned.by_priority import astar_to_one_goal, best_first, cheapest_first
from core.search.tuned.in_order import breadth_first, one_at_a_time
from core.trace.method import Todo
from core.trace.recording import Recording
from core.trace.rings import RingRecording

Twin = Callable[[Plan, Any, Recording, Checkpoint], int | None]
"""It gets the plan's graph and `recording_for`, and gives the node at which the path ends."""


def twin_of(plan: Plan) -> Twin | None:
    """The tuned loop that can stand in for a run, if there is one."""
    graph, todo = plan.graph, plan.strategy.todo
    if plan.options.ties in ("path", "heap"):  # no key of a single node gives their order
        return None
    match graph, plan.algorithm:
        case MazeGraph(), traits.FIRST_PATH_WINS:
            return {Todo.QUEUE: breadth_first, Todo.PRIORITY_QUEUE: best_first}.get(todo)
        case MazeGraph(costs_by_terrain=True), traits.BACKTRACKING | traits.TAKING_TURNS:
            return one_at_a_time if todo in (Todo.STACK, Todo.QUEUE) else None
        case MazeGraph(costs_by_terrain=True), traits.RELAXATION:
            return relaxing if todo is Todo.BAG else None
        case MazeGraph() as maze, traits.CHEAPER_PATH_WINS:
            return _cheapest_path(plan, maze)
        case _, traits.CHEAPER_PATH_WINS if plan.is_puzzle and not plan.options.explore:
            return best_first if plan.is_consistent else None
    return None


def _cheapest_path(plan: Plan, graph: MazeGraph) -> Twin | None:
    """None of these takes a cell twice, so they need estimates that are consistent."""
    priority, heuristic, weight = plan.rules.priority, plan.options.heuristic, plan.options.weight
    if not (priority and priority.cost):
        return None
    if graph.costs_by_terrain and priority == COST:
        return breadth_first if graph.unit_costs else cheapest_first
    is_manhattan = heuristic in (None, "manhattan") and weight == 1
    if graph.costs_by_terrain and priority == SUM and is_manhattan and len(graph.goals) == 1:
        return astar_to_one_goal
    return best_first if not priority.estimate or (heuristic is None and weight <= 1) else None


def recording_for(twin: Twin, plan: Plan) -> Recording:
    return (RingRecording if twin is breadth_first else Recording)(plan.graph)
