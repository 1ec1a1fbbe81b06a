"""A problem whose states are made as the search goes."""

from array import array
from collections.abc import Callable, Hashable, Iterable, Mapping, MutableSequence, Sequence
from threading import Lock
from typing import Any, ClassVar
from weakref import ref

from core.errors import MazescopeError
from core.language import N_, _, listed
from core.model.named import alphabetically, checked_order, in_order
from core.model.problem import Graph, Move, Problem, T, slots

Estimate = Callable[[Any], float]


class Puzzle(Problem):
    """A subclass needs `start`; `successors`, or else `moves`; and `goals`, or else `is_goal`.

    One that `can_go_backwards` promises that every move can be undone at the same cost.
    """

    kind = N_("a puzzle")
    states_said: ClassVar[str] = ""
    """A sentence on how a state is written."""
    estimates_said: ClassVar[Mapping[str, str]] = {}
    """A sentence on each estimate that `--heuristic` can name."""

    key: Callable[[Any], Hashable] | None = None
    """What tells states apart, unless they can do that themselves."""

    def successors(self, state: Any) -> Iterable[Any]:
        """The states that are one move away."""
        return [after for after, _cost in self.moves(state)]

    def is_goal(self, state: Any) -> bool:
        return state in self.goals

    def moves(self, state: Any) -> Iterable[tuple[Any, float]]:
        """The successors with their costs. It is asked only if not `unit_costs`."""
        raise NotImplementedError

    @property
    def unit_costs(self) -> bool:
        """Whether every move is known to cost 1."""
        return True

    @property
    def estimates(self) -> Mapping[str, Estimate]:
        """By name, the default first."""
        return {}

    def lack_of_estimates(self, name: str | None = None, who: str = "") -> str | None:
        if name in self.estimates or (name is None and self.estimates):
            return None
        lack = _(
            "{strategy} needs estimates, and {name} has none; use dijkstra, or --heuristic zero"
        )
        if name:
            lack = _("{strategy} takes --heuristic {choices} on {name}, not {other}")
        choices = listed([*self.estimates_said, "zero"], either=True)
        return lack.format(strategy=who, choices=choices, name=self.source.name, other=name)

    def graph(self, order: str | None = None, diagonal: bool = False) -> "PuzzleGraph":
        return PuzzleGraph(self, checked_order(self, order or "listed", diagonal))


class PuzzleGraph(Graph):
    """It numbers the states as it meets them. `goals` and its tables grow with them."""

    noun = "state"

    def __init__(self, puzzle: Puzzle, order: str = "listed") -> None:
        super().__init__(puzzle, 0, 0, ())
        self.puzzle, self._key, self.whole_costs = puzzle, puzzle.key, puzzle.unit_costs
        self.order = order
        self.values: list[Any] = []
        self._numbers: dict[Hashable, int] = {}
        self._tables: list[tuple[ref[array[Any]], Any]] = []
        self._room = 64
        self._lock = Lock()  # a view may ask for successors while the search goes on
        self._goals: dict[int, None] = {}
        self.goals, self.is_goal = self._goals.keys(), self._goals.__contains__
        self._has_all_goals = False
        for value in (puzzle.start, *(puzzle.goals if puzzle.can_go_backwards else ())):
            self.state(value)
        self._has_all_goals = puzzle.can_go_backwards  # which spares each new state the goal test

    def successors(self, state: int) -> Sequence[Move]:
        puzzle, value, number = self.puzzle, self.values[state], self._number
        costs: dict[int, float] = {}
        with self._lock:
            if self.whole_costs:  # all are 1
                for after in puzzle.successors(value):
                    costs[number(after)] = 1
            else:
                for after, cost in puzzle.moves(value):
                    to = number(after)
                    costs[to] = min(cost, costs.get(to, cost))
        if self._key and self._numbers.get(self._key(value)) != state:
            raise MazescopeError(
                f"a state was changed in place, to {self.name(state)}; change a copy of it"
            )
        moves = list(costs.items())
        if self.order == "listed":
            return moves
        return in_order(moves, self.order, key=lambda move: self.rank(move[0]))

    predecessors = successors

    def _number(self, value: Any) -> int:
        key = self._key(value) if self._key else value
        if (number := self._numbers.setdefault(key, self.size)) == self.size:
            if number == self._room:
                self._grow()
            self.values.append(value)
            self.size += 1
            if not self._has_all_goals and self.puzzle.is_goal(value):
                self._goals[number] = None
        return number

    def state(self, value: Any) -> int:
        with self._lock:
            return self._number(value)

    def table(self, value: T) -> MutableSequence[T]:
        with self._lock:
            table = slots(value, self._room)
            self._tables.append((ref(table), value))
        return table

    def _grow(self) -> None:
        more = self._room // 2
        for held, value in self._tables:
            if (table := held()) is not None:
                table.extend(slots(value, more))
        self._room += more

    def name(self, state: int) -> str:
        return self.puzzle.name(self.values[state])

    def value(self, state: int) -> Any:
        return self.values[state]

    def key(self, state: int) -> Hashable:
        return self._key(self.value(state)) if self._key else self.value(state)

    def as_json(self, state: int) -> str:
        return self.name(state)

    def rank(self, state: int) -> Any:
        return alphabetically(name := self.name(state), name.isdecimal())

    @property
    def widest_name(self) -> str:
        return max(map(self.name, range(0, self.size, 1 + self.size // 50)), key=len)

    @property
    def move_costs(self) -> frozenset[float]:
        """Where they are not known, two of them say that they may differ."""
        return frozenset([1] if self.puzzle.unit_costs else [1, 2])
