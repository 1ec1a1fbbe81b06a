"""The ways to keep a todo list. Which cell comes out next is what makes a strategy."""

import heapq
import random
from collections import deque
from collections.abc import Callable
from itertools import count
from typing import Protocol

Priority = tuple[float, ...]


class TodoList(Protocol):
    def add(self, cell: int, /) -> None: ...
    def take(self) -> int: ...
    def __len__(self) -> int: ...


class Stack(list[int]):
    """The newest cell comes out first."""

    add = list.append
    take = list.pop


class Queue(deque[int]):
    """The oldest cell comes out first."""

    add = deque.append
    take = deque.popleft


class PriorityQueue:
    """The cell with the lowest `priority(cell, age)` comes out first."""

    def __init__(self, priority: Callable[[int, int], Priority]) -> None:
        self.priority = priority
        self.ages = count()
        self.heap: list[tuple[Priority, int]] = []
        self.waiting: dict[int, Priority] = {}

    def add(self, cell: int) -> None:
        self.waiting[cell] = priority = self.priority(cell, next(self.ages))
        heapq.heappush(self.heap, (priority, cell))

    def take(self) -> int:
        # A heap cannot move a cell that was added again, so its outdated entry is skipped here.
        while True:
            priority, cell = heapq.heappop(self.heap)
            if self.waiting.get(cell) is priority:
                del self.waiting[cell]
                return cell

    def __len__(self) -> int:
        return len(self.waiting)


class Bag:
    """Any cell may come out. The seed decides which."""

    def __init__(self, seed: int) -> None:
        # random() is the one method whose results Python promises to keep across versions.
        self.random = random.Random(seed).random
        self.cells: list[int] = []
        self.waiting: set[int] = set()

    def add(self, cell: int) -> None:
        if cell not in self.waiting:
            self.waiting.add(cell)
            self.cells.append(cell)

    def take(self) -> int:
        cells, pick = self.cells, int(self.random() * len(self.cells))
        cells[pick], cells[-1] = cells[-1], cells[pick]
        self.waiting.remove(cells[-1])
        return cells.pop()

    def __len__(self) -> int:
        return len(self.cells)


class TwoQueues:
    """A queue for each end. The cell that has waited longer comes out, so the two ends
    take turns to grow by one ring."""

    def __init__(self, is_backward: Callable[[int], bool], drain: bool) -> None:
        self.is_backward = is_backward
        self.queues: tuple[deque[tuple[int, int]], ...] = (deque(), deque())
        self.ages = count()
        self.drain = drain

    def add(self, cell: int) -> None:
        self.queues[self.is_backward(cell)].append((next(self.ages), cell))

    def take(self) -> int:
        _, cell = min(filter(None, self.queues), key=lambda queue: queue[0]).popleft()
        return cell

    def __len__(self) -> int:
        # An end that runs dry before the two meet has proved that there is no path.
        return sum(map(len, self.queues)) if self.drain or all(self.queues) else 0
