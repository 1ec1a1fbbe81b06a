"""The rules on repeated states. Each gives the children of a node that it lets in."""

from collections.abc import Callable, Iterator
from math import inf
from typing import cast

from core.model.problem import Graph, is_cheaper
from core.search.algorithms.node import Node, expand

Children = Callable[[Node], Iterator[Node]]
Rule = Callable[[Graph], Children]


def unreached(graph: Graph, measure: Callable[[Node], float] = lambda node: 0) -> Children:
    """The children that reach a state first, or that measure less than any before them."""
    best = graph.table(inf)
    best[graph.start] = measure(Node(graph.start))

    def children(node: Node) -> Iterator[Node]:
        for child in expand(graph, node):
            if is_cheaper(measure(child), best[child.state]):
                best[child.state] = measure(child)
                yield child

    return children


def cheaper(graph: Graph) -> Children:
    return unreached(graph, lambda node: node.cost)


def shallower(graph: Graph) -> Children:
    return unreached(graph, lambda node: node.depth)


def unclosed(graph: Graph) -> Children:
    """The children whose state has not been taken. A duplicate has no children."""
    closed = graph.table(False)

    def children(node: Node) -> Iterator[Node]:
        if not closed[node.state]:
            closed[node.state] = True
            yield from (child for child in expand(graph, node) if not closed[child.state])

    return children


def off_path(graph: Graph) -> Children:
    """The children that do not lead back to one of their own ancestors."""
    taken, branch = graph.table(False), Branch()

    def children(node: Node) -> Iterator[Node]:
        taken[node.state] = True
        for child in expand(graph, node):
            if not (taken[child.state] and branch.leads_through(node, child.state)):
                yield child

    return children


def every(graph: Graph) -> Children:
    """All the children."""
    return lambda node: iter(expand(graph, node))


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
