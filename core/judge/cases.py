"""An input that a solver is tried on, and making one smaller while the solver still fails."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property

from core.model.problem import Problem
from core.solvers.adjacency import Adjacency

TINY = 16
"""States in an input that a student can follow by hand."""


class Case:
    """As it is, one of the teacher's own, which is left as it is."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem

    @cached_property
    def problem(self) -> Problem:
        return self._problem

    @cached_property
    def adjacency(self) -> Adjacency:
        return Adjacency(self.problem)

    @property
    def size(self) -> int:
        return len(self.adjacency.moves)

    @property
    def is_cut_off(self) -> bool:
        """Whether it has a goal that cannot be reached."""
        adjacency = self.adjacency
        return adjacency.goal is not None and adjacency.goal not in adjacency.fewest_moves

    def simpler(self) -> Iterator[Case]:
        """Those that are one change simpler, the largest changes first."""
        return iter(())


def shrink(case: Case, fails: Callable[[Case], bool], effort: int = 30_000) -> Case:
    """A failing case from which nothing can be taken, if `effort` states in all get that far."""
    candidates = case.simpler()
    while effort > 0 and (smaller := next(candidates, None)):
        effort -= smaller.size
        if fails(smaller):
            case, candidates = smaller, smaller.simpler()
    return case
