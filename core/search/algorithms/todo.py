"""The ways to keep a todo list. Which node comes out next is what makes a strategy."""

import heapq
import random
from collections import deque
from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from core.model.graph import as_on_paper
from core.search.algorithms.node import Node

T = TypeVar("T")


class TodoList(Protocol):
    def add(self, node: Node, /) -> None: ...
    def take(self) -> Node: ...
    def __len__(self) -> int: ...


class Stack(list[T]):
    """The newest item comes out first."""

    __slots__ = ()  # makes its methods quicker to find
    add = list.append
    take = list.pop


class Queue(deque[Node]):
    """The oldest node comes out first."""

    add = deque.append
    take = deque.popleft


class ForgetfulQueue(Queue):
    """A node that comes out lets go of its ancestors, which the recording has in less room."""

    def take(self) -> Node:
        node = self.popleft()
        node.parent = None
        return node


class PriorityQueue:
    """The node with the lowest `priority(node)` comes out first, and among equals the oldest."""

    def __init__(self, priority: Callable[[Node], float]) -> None:
        self.priority, self.age = priority, 0
        self.heap: list[tuple[float, float, int, Node]] = []
        # A textbook's rules may change these before the first node is added:
        self.tie_break: Callable[[int], Any] | None = None
        """Among equal priorities, the state for which it is lowest goes first. Then age decides."""
        self.last_tie_break: Any = ()
        """That of the node that was taken last."""
        self.ageing = 1
        """-1 puts the newest first. With 0, the lower cost goes first, and then `heapq` decides."""
        self.rounded = False
        """Whether 0.1 + 0.2 ties with 0.3, as on paper."""

    def add(self, node: Node) -> None:
        priority = as_on_paper(self.priority(node)) if self.rounded else self.priority(node)
        tie_break = self.tie_break(node.state) if self.tie_break else 0
        self.age += self.ageing
        heapq.heappush(self.heap, (priority, tie_break, self.age, node))

    def take(self) -> Node:
        _, self.last_tie_break, _, node = heapq.heappop(self.heap)
        return node

    def __len__(self) -> int:
        return len(self.heap)


class Bag(list[Node]):
    """Any node may come out. The seed decides which."""

    def __init__(self, seed: int) -> None:
        # random() is the one method whose results Python promises to keep across versions.
        self.random = random.Random(seed).random

    add = list.append

    def take(self) -> Node:
        pick = int(self.random() * len(self))
        self[pick], self[-1] = self[-1], self[pick]
        return self.pop()


class Replacing:
    """Makes any list hold a state once: a new node replaces the one that waits (decrease-key)."""

    def __init__(self, todo: TodoList, on_replace: Callable[[int], None]) -> None:
        self.todo, self.on_replace = todo, on_replace
        self.waiting: dict[int, Node] = {}
        self.unordered = isinstance(todo, Bag)

    def add(self, node: Node) -> None:
        old = self.waiting.get(node.state)
        self.waiting[node.state] = node
        if old:
            self.on_replace(old.number)
        if not (old and self.unordered):
            self.todo.add(node)

    def take(self) -> Node:
        # A heap or a stack cannot take a node out of its middle, so an outdated one is skipped.
        node = self.todo.take()
        while not self.unordered and self.waiting.get(node.state) is not node:
            node = self.todo.take()
        return self.waiting.pop(node.state)

    def __len__(self) -> int:
        return len(self.waiting)
