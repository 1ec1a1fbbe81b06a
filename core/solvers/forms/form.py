"""What every form has: a way to write a maze and its states as a solver expects them."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Self

from core.solvers.adjacency import Adjacency, State
from core.solvers.forms.clues import Clues

_HASHABLE = (tuple, str, int)


@dataclass(frozen=True, kw_only=True)
class Form:
    """A subclass is one form. Its fields are the ways in which courses vary it."""

    name: ClassVar[str] = ""
    keywords: ClassVar[tuple[str, ...]] = ()
    """Words that only code of this form has."""
    walls_are_cells: ClassVar[bool] = False
    """If so, a maze with thin walls is doubled for it."""
    needs_grid: bool = True
    """Whether the solver computes with coordinates. If not, it can search a named graph."""
    has_costs: bool = False
    row_first: bool = False
    """Whether a cell is (row, column)."""
    promises_path: bool = False
    """Whether its course never asks for a goal that is cut off."""

    @classmethod
    def variants(cls, clues: Clues) -> Iterable[Self]:
        """The variants that are worth a trial, the likeliest first."""
        return [cls()]

    def maze(self, encoding: "Encoding") -> Any:
        """The maze as the solver gets it, newly made."""
        raise NotImplementedError

    def label(self, adjacency: Adjacency, state: State) -> Any:
        """What the solver calls a state."""
        return state

    def included_ends(self) -> set[str]:
        """Which of "start" and "goal" the maze itself tells."""
        return set()

    def without_costs(self) -> Self | None:
        """The variant that differs only in having none, if there is one."""
        return None

    @property
    def has_edge_costs(self) -> bool:
        """Whether each move may have a cost of its own, and go one way only."""
        return self.has_costs and not self.walls_are_cells

    def details(self) -> list[str]:
        """How this variant differs from others, in a few words each."""
        return []

    def remarks(self) -> list[str]:
        """What the solver relies on that a maze need not have."""
        return []


class Encoding:
    """One maze in one form: the solver's labels for the states, and back."""

    def __init__(self, form: Form, adjacency: Adjacency) -> None:
        self.form, self.adjacency = form, adjacency
        self.labels = {state: form.label(adjacency, state) for state in adjacency.moves}
        self.states = {label: state for state, label in self.labels.items()}
        self.start = self.labels[adjacency.start]
        self.goal: Any = self.labels.get(adjacency.goal)

    def neighbours(self, label: Any) -> dict[Any, float]:
        moves = self.adjacency.moves.get(self.decode(label), {})
        return {self.labels[state]: cost for state, cost in moves.items()}

    def decode(self, value: Any) -> State | None:
        """The open state that one of the solver's values stands for, if any."""
        try:
            if isinstance(value, _HASHABLE):
                return self.states.get(value)
            is_array = isinstance(value, list) or hasattr(value, "dtype")
            return self.states.get(tuple(value)) if is_array and len(value) == 2 else None
        except Exception:  # it holds a list, or a student's __hash__ fails
            return None

    def locate(self, value: Any) -> State | None:
        """Like `decode`, but a pair may also be a wall or lie outside."""
        if (state := self.decode(value)) is not None or not isinstance(self.start, tuple):
            return state
        if self.adjacency.is_named:
            return None
        try:
            a, b = value
            if a != int(a) or b != int(b):
                return None
        except (TypeError, ValueError, OverflowError):
            return None
        (a0, b0), (ax, bx), (ay, by) = self._axes
        a, b = int(a) - a0, int(b) - b0
        return a * (ax - a0) + b * (bx - b0), a * (ay - a0) + b * (by - b0)

    @cached_property
    def _axes(self) -> list[Any]:
        """The labels of three cells, which tell how all were shifted, mirrored or turned."""
        return [self.form.label(self.adjacency, cell) for cell in ((0, 0), (1, 0), (0, 1))]


class Estimates(dict[Any, float]):
    """The estimate of each state, as a table and as a function of a state or a node."""

    def __init__(self, encoding: Encoding) -> None:
        estimate = encoding.adjacency.estimate
        super().__init__({label: estimate(state) for state, label in encoding.labels.items()})

    def __call__(self, state: Any, *goal_or_problem: Any) -> float:
        return self.get(getattr(state, "state", state), math.inf)
