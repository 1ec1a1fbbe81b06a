"""What a solver answered, as plain data in our own states."""

import reprlib
from collections.abc import Callable, Iterable, Mapping, Set
from typing import Any, Literal, NamedTuple

from core.solvers.adjacency import State
from core.solvers.tasks import Wanted
from core.solvers.watching.marks import Marks


class Claim(NamedTuple):
    """It says that there is a path, and does not give it."""

    cost: float | None = None


class Reached(NamedTuple):
    states: list[State]
    once: bool = False
    """Whether they are the visits of a traversal, which has each state once."""


class Unreadable(NamedTuple):
    expected: Literal["path", "cells", "paths", "key", "value"]
    text: str
    """What stood there instead."""
    state: State | None = None


Answer = list[State] | dict[State, list[State]] | Claim | Reached | Marks | Unreadable
"""A list is the path to the goal, and empty for "no path". A dict has a path to each state."""
Locate = Callable[[Any], State | None]
"""The state that a value of the solver's stands for."""


def read_for_all_cells(result: object, wanted: Wanted, locate: Locate) -> Answer:
    """The answer of a search without a goal. Any container of the right things will do."""
    if wanted is Wanted.CELLS or (wanted is Wanted.ANYTHING and not isinstance(result, Mapping)):
        if (cells := states_in(result, locate)) is None:
            return Unreadable("cells", reprlib.repr(result))
        return Reached(sorted(cells, key=_reading_order) if isinstance(result, Set) else cells)
    if not isinstance(result, Mapping):
        return Unreadable("paths", reprlib.repr(result))
    paths = {}
    for key, value in result.items():
        if (end := locate(key)) is None:
            return Unreadable("key", reprlib.repr(key))
        if isinstance(value, Set) or (path := states_in(value, locate)) is None:
            return Unreadable("value", reprlib.repr(value), end)
        paths[end] = path
    return paths


def states_in(value: Any, locate: Locate) -> list[State] | None:
    """None unless the value holds states and nothing else."""
    if isinstance(value, str) or not isinstance(value, Iterable):
        return None
    states = list(map(locate, value))
    return None if None in states else states


def _reading_order(state: State) -> Any:
    return state[::-1] if isinstance(state, tuple) else str(state)
