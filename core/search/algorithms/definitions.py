"""What makes each strategy what it is: its todo list, and the loop that it hands it to.

A definition is shown above its loop, so it is short and needs no more words than its name.
"""

from core.model.maze import MazeGraph
from core.model.problem import Graph, as_on_paper
from core.search.algorithms.loops import (
    Meeting,
    backtracking,
    both_ends,
    cheaper_path_wins,
    deepening,
    first_path_wins,
    relaxation,
    right_hand,
    within_limit,
)
from core.search.algorithms.node import Node
from core.search.algorithms.todo import Bag, LimitedStack, PriorityQueue, Queue, Stack, TwoQueues
from core.trace.method import Heuristic


def dfs(graph: Graph) -> Node | None:
    return backtracking(graph, Stack())


def bfs(graph: Graph) -> Node | None:
    return first_path_wins(graph, Queue())


def dijkstra(graph: Graph) -> Node | None:
    def priority(node: Node) -> float:
        return node.cost

    return cheaper_path_wins(graph, PriorityQueue(priority))


def astar(graph: Graph, estimate: Heuristic) -> Node | None:
    def priority(node: Node) -> float:
        return node.cost + estimate(node.state)

    return cheaper_path_wins(graph, PriorityQueue(priority))


def greedy(graph: Graph, estimate: Heuristic) -> Node | None:
    def priority(node: Node) -> float:
        return estimate(node.state)

    return first_path_wins(graph, PriorityQueue(priority))


def bidirectional(graph: Graph) -> Node | Meeting | None:
    return both_ends(graph, TwoQueues())


def wall_follower(maze: MazeGraph) -> Node | None:
    return right_hand(maze, Stack())


def any_order(graph: Graph, seed: int) -> Node | None:
    return first_path_wins(graph, Bag(seed))


def relax(graph: Graph, seed: int) -> Node | None:
    return relaxation(graph, Bag(seed))


def round_robin(graph: Graph) -> Node | None:
    return backtracking(graph, Queue())


def dfs_stack(graph: Graph) -> Node | None:
    return first_path_wins(graph, Stack())


def depth_limited(graph: Graph, limit: int) -> Node | None:
    return within_limit(graph, LimitedStack(), limit)


def iddfs(graph: Graph) -> Node | None:
    def measure(node: Node) -> float:
        return node.depth

    return deepening(graph, LimitedStack(), measure)


def idastar(graph: Graph, estimate: Heuristic) -> Node | None:
    def measure(node: Node) -> float:
        return as_on_paper(node.cost + estimate(node.state))

    return deepening(graph, LimitedStack(), measure)
