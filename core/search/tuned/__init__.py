"""Searches of a maze with everything written out, which makes them 1.5 to 15 times as fast.

A property test holds each to the very trace of its plain twin. Teach from `algorithms`.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from core.model.graph import Graph
from core.model.maze_graph import MazeGraph
from core.search import traits
from core.search.plan import Plan
from core.search.recorder import Checkpoint
from core.search.strategies import COST, SUM
from core.search.tuned.any_order import relaxing
from core.search.tuned.by_priority import astar_to_one_goal, best_first, cheapest_first
from core.search.tuned.in_order import breadth_first, one_at_a_time
from core.trace.method import Todo
from core.trace.recording import Recording
from core.trace.rings import RingRecording


class Twin(NamedTuple):
    fits: Callable[[Plan, MazeGraph], bool]
    loop: Callable[[Plan, Any, Recording, Checkpoint], int | None]
    """Gives the node at which the path ends."""
    recording: Callable[[Graph], Recording] = Recording


def _has_queue(plan: Plan, graph: MazeGraph) -> bool:
    return plan.strategy.todo is Todo.QUEUE


def _has_priorities(plan: Plan, graph: MazeGraph) -> bool:
    return plan.strategy.todo is Todo.PRIORITY_QUEUE


def _is_in_order(plan: Plan, graph: MazeGraph) -> bool:
    return plan.strategy.todo in (Todo.STACK, Todo.QUEUE) and graph.costs_by_terrain


def _has_bag(plan: Plan, graph: MazeGraph) -> bool:
    return plan.strategy.todo is Todo.BAG and graph.costs_by_terrain


def _is_dijkstra(plan: Plan, graph: MazeGraph) -> bool:
    return plan.rules.priority == COST and graph.costs_by_terrain


def _is_dijkstra_as_bfs(plan: Plan, graph: MazeGraph) -> bool:
    return _is_dijkstra(plan, graph) and graph.unit_costs


def _is_plain_astar(plan: Plan, graph: MazeGraph) -> bool:
    manhattan = plan.options.heuristic in (None, "manhattan") and plan.options.weight == 1
    simple = graph.costs_by_terrain and len(graph.goals) == 1
    return plan.rules.priority == SUM and manhattan and simple


def _takes_no_cell_twice(plan: Plan, graph: MazeGraph) -> bool:
    priority, options = plan.rules.priority, plan.options
    if not (priority and _has_priorities(plan, graph)):
        return False
    consistent = options.heuristic is None and options.weight <= 1
    return priority.cost and not priority.highest and (consistent or not priority.estimate)


TWINS = {
    traits.FIRST_PATH_WINS: [
        Twin(_has_queue, breadth_first, RingRecording),
        Twin(_has_priorities, best_first),
    ],
    traits.CHEAPER_PATH_WINS: [
        Twin(_is_dijkstra_as_bfs, breadth_first, RingRecording),
        Twin(_is_dijkstra, cheapest_first),
        Twin(_is_plain_astar, astar_to_one_goal),
        Twin(_takes_no_cell_twice, best_first),
    ],
    traits.BACKTRACKING: [Twin(_is_in_order, one_at_a_time)],
    traits.TAKING_TURNS: [Twin(_is_in_order, one_at_a_time)],
    traits.RELAXATION: [Twin(_has_bag, relaxing)],
}
"""For each algorithm, its twins. The first that fits a run stands in for it."""


def twin_of(plan: Plan) -> Twin | None:
    """The tuned loop that can stand in for a run, if there is one."""
    if plan.is_puzzle:
        fits = plan.algorithm is traits.CHEAPER_PATH_WINS and plan.is_consistent
        return Twin(_has_priorities, best_first) if fits and not plan.options.explore else None
    if not isinstance(graph := plan.graph, MazeGraph):
        return None
    if plan.options.ties in ("path", "heap"):  # no key of a single node gives their order
        return None
    return next((twin for twin in TWINS.get(plan.algorithm, ()) if twin.fits(plan, graph)), None)
