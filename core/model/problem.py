"""Whatever can be searched, and the graph that a search sees in it."""

from __future__ import annotations

import copy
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
    Mapping,
    MutableSequence,
    Sequence,
)
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, ClassVar, Self, TypeVar, cast

from core import progress
from core.errors import MazescopeError
from core.language import _
from core.model.marks import GOAL_MARK
from core.model.sketch import Sketch
from core.option import as_argument


class DrawnAs(Enum):
    """The figure that shows a problem's states."""

    GRID = auto()
    """Cells, which have a place and can be pointed at."""
    NODES = auto()
    """Names joined by edges."""
    TREE = auto()
    """None but the search tree, which every problem has."""


@dataclass(frozen=True)
class Source:
    """Where a maze came from. It is no part of what makes two mazes equal."""

    name: str = "maze"
    """For titles: the bundled name, or the file's name without its extension."""
    format: str | None = None
    path: str | None = None
    """The file that was read; None for standard input and for mazes made in memory."""
    assumed_start: str | None = None
    """If nobody marked the start, how it was chosen: "the first open cell"."""
    assumed_goals: str | None = None
    assumed: tuple[str, ...] = ()
    """What else the reader took for granted, in sentences: skipped lines, the legend."""
    goal_letter: str = GOAL_MARK
    """With which the file marked its goals."""
    options: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """The keywords with which the file was read, which writing it back needs too."""

    @property
    def assumptions(self) -> list[str]:
        """All that was assumed in reading the file, in sentences. Every output tells them."""
        ends = {_("The start is {how}."): self.assumed_start}
        ends[_("The goal is {how}.")] = self.assumed_goals
        said = [end.format(how=_(how)) for end, how in ends.items() if how]
        return [*map(_, self.assumed), *said]


class Problem(ABC):
    """A frozen dataclass that says what it can do, so that nobody has to ask what it is not.

    The defaults promise the least: states that are made as the search goes.
    """

    kind: ClassVar[str]
    """For errors: "a maze"."""
    drawn_as: ClassVar[DrawnAs] = DrawnAs.TREE
    can_be_listed: ClassVar[bool] = False
    """Whether all states and moves are known before a search, so that they can be audited."""
    can_go_backwards: ClassVar[bool] = False
    """Whether the goals and the moves into a state are known."""
    trusts_estimates: ClassVar[bool] = True
    """Whether its estimates are ours, and so known to be consistent, or else a user's."""
    moves_said: ClassVar[str] = ""
    """A sentence that lists the moves, where no figure shows them. It may name its fields."""

    start: Any
    goals: tuple[Any, ...]
    source: Source

    @property
    def state_count(self) -> int | None:
        """How many states there are, walls apart; None if they cannot be listed."""
        return None

    @property
    def reachable_count(self) -> int | None:
        """How many states can be reached from the start, if that is known without a search."""
        return None

    @property
    def why_no_path(self) -> str:
        """The reason, if it is known without a search that there is none."""
        return ""

    def lack_of_estimates(self, name: str | None = None, who: str = "") -> str | None:
        """Why a strategy cannot have its estimates of a name, or its usual ones, if it cannot."""
        if name != "misplaced":
            return None
        lack = _("{strategy} cannot use --heuristic misplaced, which is for puzzles, on {kind}")
        return lack.format(strategy=who, kind=_(self.kind))

    @abstractmethod
    def graph(self, order: str | None = None, diagonal: bool = False) -> Graph:
        """What a search sees in it, under the options that decide the moves."""

    def name(self, state: Any) -> str:
        """The start, a goal or another state, as `--start` takes it."""
        return as_argument(state)

    def sketch(self, state: Any) -> Sketch | None:
        """A drawing that stands for a state's name, if it has one."""
        return None

    def sketch_of_path(self, states: Sequence[Any]) -> Sketch | None:
        """One drawing, if that is better than a strip of states."""
        return None

    def parse(self, given: Any, is_goal: bool) -> Any:
        """The start or the goal that a user gave, by its name or as it is."""
        return given

    def with_ends(self, start: Any = None, goals: Iterable[Any] | None = None) -> Self:
        """The same problem with another start, other goals, or both."""
        problem: Any = self
        if start is not None:
            source = replace(problem.source, assumed_start=None)
            problem = replace(problem, start=self.parse(start, False), source=source)
        if goals is not None:
            source = replace(problem.source, assumed_goals=None)
            distinct = dict.fromkeys(self.parse(goal, True) for goal in goals)
            problem = replace(problem, goals=tuple(distinct), source=source)
        return cast(Self, problem)

    def with_source(self, source: Source) -> Self:
        return replace(self, source=source)  # type: ignore[type-var]

    @classmethod
    def needed(cls, problem: Problem, who: str) -> Self:
        """A problem of this kind, for something that can take no other."""
        if not isinstance(problem, cls):
            name = problem.source.name
            raise MazescopeError(f"{who} needs {cls.kind}, and {name} is {problem.kind}")
        return problem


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


def slots(value: T, count: int) -> array[Any]:
    return array(_TYPECODES[type(value)], [value]) * count


class Graph(ABC):
    """States are numbered from 0: a maze's cells in reading order, names alphabetically.

    `size`, `goals`, `open_count` and `widest_name` are final only if `problem.can_be_listed`,
    and `predecessors` needs `problem.can_go_backwards`.
    """

    noun: str
    """What users call a state."""
    order = "listed"
    """In which the moves out of a state are tried, as `--order` takes it."""
    diagonal = False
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
        return self.problem.sketch(self.value(state))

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
        return slots(value, self.size)

    def altered(self, **methods: Any) -> Self:
        """A stand-in for a search to run on. New states and tables are still made by this one."""
        graph = copy.copy(self)
        own = {name: getattr(self, name) for name in ("successors", "predecessors", "table")}
        vars(graph).update(own | methods)
        return graph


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
