"""A user's own problem: a few functions, or an object with AIMA's or CS188's methods."""

import copy
import traceback
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Mapping, Set
from functools import partial
from itertools import islice
from numbers import Real
from reprlib import repr as brief
from types import SimpleNamespace
from typing import Any, Self

from core.errors import MazescopeError
from core.language import N_
from core.limits import MAX_WEIGHT
from core.model.problem import Source
from core.model.puzzle import Estimate, Puzzle

MOST_SUCCESSORS = 100_000
_PLAIN = frozenset([int, str, float, bool, bytes, type(None)])


class Problem(Puzzle):
    """States that are made as the search goes.

    `successors(state)` gives the states that are one move away, and `cost(state, next)` is 1 if
    left out. `estimate(state)` is for `astar` and `greedy`. Two states are the same if
    `key(state)` is, which by default is made from their contents.

    >>> Problem(1, lambda n: [n + 1, 2 * n], lambda n: n == 10).successors(4)
    [5, 8]
    """

    kind = N_("a problem of your own")
    trusts_estimates = False
    goals = ()
    source = Source("problem", "python")

    def __init__(
        self,
        start: Any,
        successors: Callable[[Any], Iterable[Any]],
        is_goal: Callable[[Any], object],
        *,
        cost: Callable[[Any, Any], float] | None = None,
        estimate: Estimate | None = None,
        key: Callable[[Any], Hashable] | None = None,
    ) -> None:
        self.start = start
        self._successors = _checked("successors", successors, self._listed)
        self._is_goal: Callable[[Any], bool] = _checked("is_goal", is_goal, bool)
        self._cost = None if cost is None else _checked("cost", cost, amount)
        self._estimate = None if estimate is None else _checked("estimate", estimate, amount)
        self.key: Callable[[Any], Hashable] = (
            _by_contents if key is None else _checked("key", key, contents)
        )

    def __repr__(self) -> str:
        return f"<Problem from {self.name(self.start)}>"

    def successors(self, state: Any) -> list[Any]:
        return list(self._successors(state))

    def _listed(self, states: Any) -> list[Any]:
        if isinstance(states, str) or not isinstance(states, Iterable):
            raise MazescopeError(f"gave {brief(states)}; it must give a list of states")
        listed = list(islice(states, MOST_SUCCESSORS + 1))
        if len(listed) > MOST_SUCCESSORS:
            raise MazescopeError(f"gave more than {MOST_SUCCESSORS:,} states")
        # The order of a set differs from run to run, and a trace must not.
        return sorted(listed, key=self.name) if isinstance(states, set | frozenset) else listed

    def is_goal(self, state: Any) -> bool:
        return self._is_goal(state)

    def moves(self, state: Any) -> list[tuple[Any, float]]:
        assert self._cost
        return [(after, self._cost(state, after)) for after in self._successors(state)]

    @property
    def unit_costs(self) -> bool:
        return self._cost is None

    @property
    def estimates(self) -> Mapping[str, Estimate]:
        return {"own": self._estimate} if self._estimate else {}

    def name(self, state: Any) -> str:
        kind: Any = type(state)
        has_text = kind.__repr__ is not object.__repr__ or kind.__str__ is not object.__str__
        if isinstance(state, set | frozenset):
            return "{" + ", ".join(sorted(map(repr, state))) + "}"
        if isinstance(state, int) and state.bit_length() > 10_000:  # `str` refuses it
            return hex(state)
        text = call("str", str, state) if has_text else ", ".join(map(str, _fields(state).values()))
        return " ".join(text.split())

    def with_ends(self, start: Any = None, goals: Iterable[Any] | None = None) -> Self:
        problem = copy.copy(self)
        if start is not None:
            problem.start = start
        if goals is not None:
            problem.goals = tuple(goals)
            keys = set(map(self.key, problem.goals))
            problem._is_goal = _checked("is_goal", lambda state: self.key(state) in keys, bool)
            problem._estimate = None  # it is for another goal
        return problem

    def with_source(self, source: Source) -> Self:
        problem = copy.copy(self)
        problem.source = source
        return problem


class _WithCosts(Problem):
    """Its successors come as (state, cost)."""

    unit_costs = False

    def _listed(self, moves: Any) -> list[Any]:
        return [(after, amount(cost)) for after, cost in super()._listed(moves)]

    def successors(self, state: Any) -> list[Any]:
        return [after for after, _cost in self.moves(state)]

    def moves(self, state: Any) -> list[tuple[Any, float]]:
        return list(self._successors(state))


def adapted(given: Any) -> Problem | None:
    """The problem in an object with AIMA's or CS188's methods."""

    def has(*names: str) -> bool:
        return not isinstance(given, type) and all(hasattr(given, name) for name in names)

    if has("getStartState", "getSuccessors", "isGoalState"):
        problem = _WithCosts(
            call("getStartState", given.getStartState),
            lambda state: [(after, cost) for after, _action, cost in given.getSuccessors(state)],
            given.isGoalState,
        )
    elif has("initial", "actions", "result") and (has("goal_test") or has("is_goal")):
        is_goal = given.goal_test if has("goal_test") else given.is_goal
        # AIMA's `h` gets a node.
        estimate = (lambda state: given.h(SimpleNamespace(state=state))) if has("h") else None
        moves = partial(_aima_moves, given)
        problem = _WithCosts(given.initial, moves, is_goal, estimate=estimate)
    else:
        return None
    return problem.with_source(Source(type(given).__name__, "python"))


def _aima_moves(problem: Any, state: Any) -> Iterable[tuple[Any, float]]:
    for action in problem.actions(state):
        after = problem.result(state, action)
        if hasattr(problem, "path_cost"):
            yield after, problem.path_cost(0, state, action, after)
        elif hasattr(problem, "action_cost"):
            yield after, problem.action_cost(state, action, after)
        else:
            yield after, 1


def call(
    name: str, function: Callable[..., Any], *states: Any, then: Callable[[Any], Any] = lambda x: x
) -> Any:
    """Call a user's function, and check its result with `then`. A fault tells where it was."""
    try:
        return then(function(*states))
    except Exception as error:
        called = f"{name}({', '.join(map(brief, states))})"
        if isinstance(error, MazescopeError):
            raise MazescopeError(f"{called} {error}") from None
        theirs = [at for at in traceback.extract_tb(error.__traceback__) if at.filename != __file__]
        file, line = (theirs[-1].filename, theirs[-1].lineno) if theirs else (None, None)
        cause = f"{called} raised {type(error).__name__}: {error}".removesuffix(": ")
        raise MazescopeError(cause, file=file, line=line) from error


def _checked(name: str, function: object, then: Callable[[Any], Any]) -> Callable[..., Any]:
    if not callable(function):
        raise MazescopeError(f"{name} must be a function, not {brief(function)}")
    return partial(call, name, function, then=then)


def amount(value: Any) -> float:
    """A cost or an estimate."""
    if not (isinstance(value, Real) and 0 <= float(value) <= MAX_WEIGHT):
        raise MazescopeError(f"gave {brief(value)}, where a number of 0 or more is needed")
    return value if isinstance(value, int) else float(value)


def contents(value: Any) -> Hashable:
    """What is equal for values that hold the same, and can be hashed.

    >>> contents([[1, 2], {"a": [3]}])
    ((1, 2), frozenset({('a', (3,))}))
    """
    kind: Any = type(value)
    if kind in _PLAIN:
        return value  # type: ignore[no-any-return]
    if kind is tuple or isinstance(value, list | deque) or kind.__hash__ is tuple.__hash__:
        return tuple(value if _PLAIN.issuperset(map(type, value)) else map(contents, value))
    if isinstance(value, Set | Mapping):
        return frozenset(map(contents, value.items() if isinstance(value, Mapping) else value))
    if hasattr(value, "tolist"):
        return contents(value.tolist())
    if kind.__hash__ not in (None, object.__hash__) or not (fields := _fields(value)):
        hash(value)
        return value  # type: ignore[no-any-return]
    return kind.__name__, contents(fields)


def _by_contents(state: Any) -> Hashable:
    try:
        return contents(state)
    except (RecursionError, TypeError):
        cause = f"states such as {brief(state)} cannot be told apart by their contents"
        raise MazescopeError(f"{cause}; give key=, a function from a state to a tuple") from None


def _fields(value: Any) -> dict[str, Any]:
    names = [*getattr(value, "__dict__", ()), *getattr(value, "__slots__", ())]
    return {name: getattr(value, name, None) for name in names}
