"""What a search sees: numbered states, the moves between them, and what each move costs."""

from __future__ import annotations

import heapq
import math
from abc import ABC, abstractmethod
from array import array
from collections.abc import (
    Callable,
    Collection,
    Hashable,
    Iterable,
    Iterator,
    MutableSequence,
    Sequence,
)
from typing import Any, TypeVar

from core import progress
from core.model.problem import Problem
from core.model.sketch import Sketch

T = TypeVar("T", bool, int, float)
Move = tuple[int, float]
"""The state that a move leads to, and its cost."""

ROUNDING = 1e-11
_TYPECODES: dict[type, str] = {bool: "b", int: "i", float: "d"}


def is_cheaper(a: float, b: float) -> bool:
    """Whether cost `a` is lower than cost `b` by more than rounding explains."""
    return a < b * (1 - ROUNDING)


def as_on_paper(cost: float) -> float:
    """A sum without the errors of floating point, so that 0.1 + 0.2 equals 0.3."""
    return float(f"{cost:.12g}")


class Graph(ABC):
    """States are numbered from 0: a maze's cells in reading order, names alphabetically.

    `size`, `goals`, `open_count` and `widest_name` are final only if `problem.can_be_listed`,
    and `predecessors` needs `problem.can_go_backwards`.
    """

    noun: str
    """What users call a state."""
    order = "listed"
    """In which the moves out of a state are tried, as `--order` takes it."""
    costs_by_terrain = False
    """Whether every move costs just what the cell that it enters does, from 1 to 9."""
    whole_costs = False
    """Whether every cost is a small `int`, which is stored in less room and compared sooner."""

    def __init__(self, problem: Problem, size: int, start: int, goals: Iterable[int]) -> None:
        self.problem, self.size, self.start = problem, size, start
        self.goals: Collection[int] = tuple(goals)
        self.is_goal: Callable[[int], bool] = frozenset(self.goals).__contains__

    @abstractmethod
    def successors(self, state: int) -> Sequence[Move]:
        """The moves out of a state, in the order in which they are tried."""

    @abstractmethod
    def predecessors(self, state: int) -> Sequence[Move]:
        """The moves into a state, each with the state that it comes from."""

    @abstractmethod
    def name(self, state: int) -> str:
        """A state as sentences and lists write it: `(3,2)` or `Arad`."""

    @abstractmethod
    def value(self, state: int) -> Hashable:
        """A state as programs know it: `(3, 2)` or `"Arad"`."""

    @abstractmethod
    def state(self, value: Any) -> int:
        """The reverse of `value`."""

    def key(self, state: int) -> Hashable:
        """Its `value`, or what stands for one that cannot be hashed."""
        return self.value(state)

    def as_json(self, state: int) -> Any:
        return self.value(state)

    def rank(self, state: int) -> Any:
        """What puts states in the order of their names."""
        return state

    def sketch(self, state: int) -> Sketch | None:
        """A drawing that stands for a state's name, if it has one."""
        return None

    @property
    def open_count(self) -> int:
        """How many states are no wall."""
        return self.problem.state_count or self.size

    @property
    @abstractmethod
    def widest_name(self) -> str:
        """A name that needs as much room as any."""

    @property
    @abstractmethod
    def move_costs(self) -> frozenset[float]:
        """Everything that a move can cost."""

    @property
    def equal_costs(self) -> bool:
        """Whether the path with the fewest moves is also the cheapest."""
        return len(self.move_costs) <= 1

    @property
    def unit_costs(self) -> bool:
        return self.move_costs <= {1}

    def cost(self, state: int, successor: int) -> float:
        """What the move between two states costs."""
        return next(cost for other, cost in self.successors(state) if other == successor)

    def table(self, value: T) -> MutableSequence[T]:
        """A slot for every state, each holding `value`. An array is a tenth the size of a dict."""
        return self._slots(value, self.size)

    @staticmethod
    def _slots(value: T, count: int) -> array[Any]:
        return array(_TYPECODES[type(value)], [value]) * count


def distances_to(graph: Graph, goals: Iterable[int]) -> Iterator[tuple[int, float]]:
    """Each state that can reach a goal, with the cost: Dijkstra's algorithm, backwards."""
    distances = graph.table(math.inf)
    todo: list[tuple[float, int]] = [(0, goal) for goal in sorted(goals)]
    for _cost, goal in todo:
        distances[goal] = 0
    done = 0
    while todo:
        distance, state = heapq.heappop(todo)
        if distance > distances[state]:
            continue
        yield state, distance
        if (done := done + 1) % progress.BATCH == 0:
            progress.report("measuring distances", done, graph.open_count)
        for predecessor, cost in graph.predecessors(state):
            if distance + cost < distances[predecessor]:
                distances[predecessor] = distance + cost
                heapq.heappush(todo, (distance + cost, predecessor))
