"""Depth-first searches that go only so far."""

from collections.abc import Callable
from math import inf

from core.language import N_
from core.model.problem import Graph
from core.search.algorithms.node import GaveUp, Node
from core.search.algorithms.repeats import Rule, off_path
from core.search.algorithms.todo import Stack

Measure = Callable[[Node], float]
CUT_OFF = N_("The limit cut off some paths.")


class LimitedStack(Stack[Node]):
    """It is told the limit with each root, so that the limit can be recorded and shown."""

    def start(self, root: Node, limit: float) -> None:
        self.add(root)


def within_limit(
    graph: Graph, todo: LimitedStack, limit: int, rule: Rule = off_path
) -> Node | None:
    """Go deep, but no more than `limit` moves."""
    todo.start(Node(graph.start), limit)
    children, cut_off = rule(graph), False
    while todo:
        node = todo.take()
        if graph.is_goal(node.state):
            return node
        for child in reversed([*children(node)]):
            if child.depth <= limit:
                todo.add(child)
            else:
                cut_off = True
    if cut_off:
        raise GaveUp(CUT_OFF)
    return None


def deepening(
    graph: Graph, todo: LimitedStack, measure: Measure, rule: Rule = off_path
) -> Node | None:
    """Go deep within a limit. Then raise it just enough."""
    limit = measure(Node(graph.start))
    while limit < inf:
        todo.start(Node(graph.start), limit)
        children, next_limit = rule(graph), inf
        while todo:
            node = todo.take()
            if graph.is_goal(node.state):
                return node
            for child in reversed([*children(node)]):
                if measure(child) <= limit:
                    todo.add(child)
                else:
                    next_limit = min(next_limit, measure(child))
        limit = next_limit
    return None
