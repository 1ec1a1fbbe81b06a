"""Todo lists that stand in for a definition's own: for a textbook's ties, or to save memory."""

import heapq
from collections.abc import Callable, Sequence
from typing import Any

from core.model.problem import Graph, as_on_paper
from core.search.algorithms.node import Node
from core.search.algorithms.todo import Queue
from core.trace.method import Heuristic
from core.trace.recording import NONE


class TieBreakingQueue:
    """A priority queue under any rule on ties. If `rounded`, 0.1 + 0.2 ties with 0.3."""

    def __init__(
        self,
        priority: Callable[[Node], float],
        ties: str,
        graph: Graph,
        estimate: Heuristic | None,
        rounded: bool,
    ) -> None:
        self._priority, self._rounded, self._age = priority, rounded, 0
        self._heap: list[tuple[float, Any, int, Node]] = []
        self._parents_path: Any = ()
        self._tie_break = {
            "nearest": estimate,
            "name": graph.rank,
            "path": lambda state: (*self._parents_path, graph.rank(state)),
        }.get(ties)
        # Then age decides. Where nothing ages, the lower cost does, and then `heapq`.
        self._ageing = {"newest": -1, "nearest": -1, "heap": 0}.get(ties, 1)

    def add(self, node: Node) -> None:
        priority = as_on_paper(self._priority(node)) if self._rounded else self._priority(node)
        tie_break = self._tie_break(node.state) if self._tie_break else 0
        self._age += self._ageing
        heapq.heappush(self._heap, (priority, tie_break, self._age, node))

    def take(self) -> Node:
        _, self._parents_path, _, node = heapq.heappop(self._heap)
        return node

    def __len__(self) -> int:
        return len(self._heap)


class ForgetfulQueue(Queue):
    """A node that comes out lets go of its ancestors, which the recording has in less room."""

    def take(self) -> Node:
        node = self.popleft()
        node.parent = None
        return node


class WithoutDetours(list[Node]):
    """A walker's list. Coming back to a cell puts its earlier node back, unless that is dearer.

    So the path is the walk without its dead ends. It remembers nodes by their numbers, which take
    a thirtieth of the memory.
    """

    def __init__(self, graph: Graph, costs: Sequence[float]) -> None:
        self._costs, self._latest = costs, graph.table(NONE)

    def add(self, node: Node) -> None:
        earlier = self._latest[node.state]
        if earlier != NONE and (cost := self._costs[earlier]) <= node.cost:
            node.number, node.cost = earlier, cost
        self.append(node)

    def take(self) -> Node:
        node = self.pop()
        self._latest[node.state], node.parent = node.number, None
        return node
