"""The wall follower, which needs a maze: a named graph has no left and right."""
# ruff: noqa: B020

from collections.abc import Callable

from core.language import N_
from core.model.graph import Graph
from core.model.grid import RIGHT
from core.model.maze_graph import MazeGraph
from core.search.algorithms.node import GaveUp, Node
from core.search.algorithms.todo import TodoList
from core.trace.recording import NONE

TURNS = [[(facing + turn) % 4 for turn in (1, 0, 3, 2)] for facing in range(4)]
"""For each direction that one may face: those to the right, straight on, to the left and back."""
STUCK = N_("The walk would never get further, so it ends here.")


def right_hand(maze: MazeGraph, todo: TodoList) -> Node | None:
    """Turn right if you can; else straight, left or back."""
    todo.add(Node(maze.start))
    facing, walked = RIGHT, [maze.table(False) for _ in TURNS]
    while todo:
        node = todo.take()
        if maze.is_goal(node.state):
            return node
        for facing in TURNS[facing]:
            if facing in maze.directions_from(node.state):
                if walked[facing][node.state]:
                    raise GaveUp(STUCK)  # it walks in a circle
                walked[facing][node.state] = True
                todo.add(forward(maze, node, facing))
                break
    if node.state != maze.start:
        raise GaveUp(STUCK)  # behind a one-way passage
    return None


def forward(maze: MazeGraph, node: Node, facing: int) -> Node:
    state, cost = maze.move(node.state, facing)
    return Node(state, node, node.cost + cost)


class WithoutDetours:
    """A walker's list. Coming back to a cell puts its earlier node back, unless that is dearer.

    So the path is the walk without its dead ends. It remembers nodes by their numbers, which take
    a thirtieth of the memory.
    """

    def __init__(self, todo: TodoList, graph: Graph, cost_of: Callable[[int], float]) -> None:
        self._todo, self._cost_of, self._latest = todo, cost_of, graph.table(NONE)

    def add(self, node: Node) -> None:
        earlier = self._latest[node.state]
        if earlier != NONE and (cost := self._cost_of(earlier)) <= node.cost:
            node.number, node.cost = earlier, cost
        self._todo.add(node)

    def take(self) -> Node:
        node = self._todo.take()
        self._latest[node.state], node.parent = node.number, None
        return node

    def __len__(self) -> int:
        return len(self._todo)
