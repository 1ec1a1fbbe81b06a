"""A search node: a state, and the path by which it was reached."""

from __future__ import annotations

from core.model.problem import Graph
from core.trace.recording import NONE


class Node:
    __slots__ = ("cost", "depth", "number", "parent", "state")

    def __init__(self, state: int, parent: Node | None = None, cost: float = 0, depth: int = 0):
        self.state = state
        self.parent = parent
        self.cost = cost
        self.depth = depth
        self.number = NONE
        """Its place among all nodes, once it is recorded."""

    def __lt__(self, other: Node) -> bool:
        return self.cost < other.cost


def expand(graph: Graph, node: Node, backward: bool = False) -> list[Node]:
    """A child for each move out of the node's state; or, backward, for each move into it."""
    moves = graph.predecessors(node.state) if backward else graph.successors(node.state)
    children = []
    for state, cost in moves:
        children.append(Node(state, node, node.cost + cost, node.depth + 1))
    return children


class GaveUp(Exception):
    """A search ends without knowing whether there is a path. The message says why."""
