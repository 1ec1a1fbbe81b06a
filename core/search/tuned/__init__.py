"""Searches of a maze with everything written out, which makes them up to five times faster.

A property test holds each to the very trace of its plain twin. Teach from `algorithms`.
"""

from collections.abc import Callable
from typing import NamedTuple

from core.model.graph import Graph
from core.model.maze_graph import MazeGraph
from core.search.algorithms import backtracking, cheaper_path_wins, first_path_wins, relaxation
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
    loop: Callable[[Plan, MazeGraph, Recording, Checkpoint], int | None]
    """Gives the node at which the path ends."""
    recording: Callable[[Graph], Recording] = Recording


def _is_bfs(plan: Plan, graph: MazeGraph) -> bool:
    if plan.algorithm is first_path_wins:
        return plan.strategy.todo is Todo.QUEUE
    return _is_dijkstra(plan, graph) and graph.unit_costs


def _is_backtracking(plan: Plan, graph: MazeGraph) -> bool:
    in_order = plan.strategy.todo in (Todo.STACK, Todo.QUEUE)
    return plan.algorithm is backtracking and in_order and graph.costs_by_terrain


def _is_relax(plan: Plan, graph: MazeGraph) -> bool:
    in_a_bag = plan.strategy.todo is Todo.BAG
    return plan.algorithm is relaxation and in_a_bag and graph.costs_by_terrain


def _is_dijkstra(plan: Plan, graph: MazeGraph) -> bool:
    best_first = plan.algorithm is cheaper_path_wins and graph.costs_by_terrain
    return best_first and plan.rules.priority == COST


def _is_plain_astar(plan: Plan, graph: MazeGraph) -> bool:
    best_first = plan.algorithm is cheaper_path_wins and graph.costs_by_terrain
    manhattan = plan.options.heuristic in (None, "manhattan") and plan.options.weight == 1
    return best_first and plan.rules.priority == SUM and manhattan and len(graph.goals) == 1


def _takes_no_cell_twice(plan: Plan, graph: MazeGraph) -> bool:
    priority, options = plan.rules.priority, plan.options
    if plan.strategy.todo is not Todo.PRIORITY_QUEUE or not priority:
        return False
    if plan.algorithm is first_path_wins:
        return True
    consistent = options.heuristic is None and options.weight <= 1
    by_cost = priority.cost and not priority.highest and (consistent or not priority.estimate)
    return plan.algorithm is cheaper_path_wins and by_cost


TWINS = [
    Twin(_is_bfs, breadth_first, RingRecording),
    Twin(_is_backtracking, one_at_a_time),
    Twin(_is_relax, relaxing),
    Twin(_is_dijkstra, cheapest_first),
    Twin(_is_plain_astar, astar_to_one_goal),
    Twin(_takes_no_cell_twice, best_first),
]


def twin_of(plan: Plan) -> Twin | None:
    """The tuned loop that can stand in for a run, if there is one."""
    if not isinstance(graph := plan.graph, MazeGraph):
        return None
    return next((twin for twin in TWINS if twin.fits(plan, graph)), None)
