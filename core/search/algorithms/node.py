"""A search node: a state, and the path by which it was reached."""

from __future__ import annotations

from typing import cast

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


class Branch:
    """The path to the node last asked about. The next one is seldom far, so little changes."""

    def __init__(self) -> None:
        self.nodes: dict[int, Node] = {}
        """By state, from the start on."""

    def leads_through(self, node: Node, state: int) -> bool:
        """Whether a state is on the path to a node. No state may be on it twice."""
        if node.parent and node.parent.state == state:
            return True
        new, shared = [], cast(Node | None, node)
        while shared and self.nodes.get(shared.state) is not shared:
            new.append(shared)
            shared = shared.parent
        while len(self.nodes) > (shared.depth + 1 if shared else 0):
            self.nodes.popitem()
        self.nodes.update((each.state, each) for each in reversed(new))
        return state in self.nodes


class GaveUp(Exception):
    """A search ends without knowing whether there is a path. The message says why."""
