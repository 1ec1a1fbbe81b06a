"""The ways to keep a todo list. Which node comes out next is what makes a strategy."""

import heapq
import random
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Protocol, TypeVar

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


class LimitedStack(Stack[Node]):
    """It is told the limit with each root, so that the limit can be recorded and shown."""

    def start(self, root: Node, limit: float) -> None:
        self.add(root)


class Queue(deque[Node]):
    """The oldest node comes out first."""

    add = deque.append
    take = deque.popleft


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


class PriorityQueue:
    """The node with the lowest `priority(node)` comes out first, and among equals the oldest."""

    def __init__(self, priority: Callable[[Node], float]) -> None:
        self.priority, self.age = priority, 0
        self.heap: list[tuple[float, int, Node]] = []

    def add(self, node: Node) -> None:
        self.age += 1
        heapq.heappush(self.heap, (self.priority(node), self.age, node))

    def take(self) -> Node:
        return heapq.heappop(self.heap)[-1]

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
