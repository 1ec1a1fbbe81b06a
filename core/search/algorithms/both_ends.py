"""Bidirectional search."""

from collections import deque
from functools import partial

from core.model.problem import Graph
from core.search.algorithms.node import Node, expand

UNSEEN, FROM_START, FROM_GOAL = range(3)
Meeting = tuple[Node, Node]
"""A node, and its child whose state the other side has reached."""


class TwoQueues(deque[Node]):
    """One queue serves as two, so the two ends take turns to grow by a ring.

    The first root is the start, and any others are goals. A child is on its parent's side.
    """

    def __init__(self) -> None:
        self.sides = bytearray()
        """For each node that was ever added, whether it is on the goals' side."""
        self._sizes: list[int] = []
        self._backward = 0
        self.both_wait = partial(all, self._sizes)
        """A side that runs empty before they meet has proved that there is no path."""

    def add(self, node: Node) -> None:
        if not node.parent and len(self._sizes) < 2:
            self._backward = len(self._sizes)
            self._sizes.append(0)
        self._sizes[self._backward] += 1
        self.sides.append(self._backward)
        self.append(node)

    def take(self) -> Node:
        self._backward = backward = self.sides[-len(self)]
        self._sizes[backward] -= 1
        return self.popleft()


def both_ends(graph: Graph, todo: TwoQueues, explore: bool = False) -> Node | Meeting | None:
    """Grow ring by ring from both ends, until they meet."""
    side, meeting = graph.table(UNSEEN), None
    for root in dict.fromkeys([graph.start, *graph.goals]):
        side[root] = FROM_START if root == graph.start else FROM_GOAL
        todo.add(Node(root))
    while todo if explore else todo.both_wait() and not meeting:
        node = todo.take()
        if graph.is_goal(node.state) and node.state == graph.start:
            return node
        for child in expand(graph, node, side[node.state] == FROM_GOAL):
            if side[child.state] == UNSEEN:
                side[child.state] = side[node.state]
                todo.add(child)
            elif side[child.state] != side[node.state]:
                meeting = meeting or (node, child)
    return meeting
