"""One search of one maze or graph: every step, and how it ended."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import accumulate, pairwise, starmap

from core.language import _
from core.trace.method import Method
from core.trace.recording import NONE, Recording
from core.trace.steps import Steps


class Outcome(StrEnum):
    FOUND = "found"
    NO_PATH = "no path"
    GAVE_UP = "gave up"
    """The search ended without knowing whether there is a path."""
    STOPPED = "stopped"
    """A user's solver was cut short; the note says why."""


@dataclass(frozen=True)
class SearchResult:
    outcome: Outcome
    route: Sequence[int] = ()
    """The states from the start to a goal; none without a path."""
    ended_at: tuple[int, ...] = ()
    """If finding the path was the last step: the goal, or the two states where its halves meet."""
    ending: str = ""
    """If it was not, a sentence on why the search ended."""
    note: str = ""
    """What belongs in the verdict, such as a solver's mistake."""
    proven: bool = False
    """Whether the search is one that others are measured against."""
    failed: bool = False
    """Whether it is a solver that crashed or did not end."""


class Trace(Steps):
    """While the search runs, `result` is None.

    Another thread may then look at the steps that `publish` has released.
    """

    def __init__(
        self, recording: Recording, method: Method, result: SearchResult | None = None
    ) -> None:
        super().__init__(recording, method, finished=result is not None)
        self.result = result

    # For the search that makes it

    def publish(self) -> None:
        """Make the steps so far ready to be looked at."""
        self._index.update()

    def finish(self, result: SearchResult) -> None:
        if self._built:
            self._built.finish()
        self.result, self.finished = result, True

    # What it found

    def arrivals(self) -> Iterable[tuple[int | None, int]]:
        """(the parent's state, the state) of every node, in order."""
        states = self._recording.states
        for parent, state in zip(self._recording.each_parent(), states, strict=True):
            yield None if parent == NONE else states[parent], state

    def reached_table(self) -> bytes:
        """A byte a state: 1 if it has a node."""
        table = bytearray(self.graph.size)
        for state in self._recording.states:
            table[state] = 1
        return bytes(table)

    def distances(self) -> dict[Hashable, float]:
        """The final cost of each state reached from the start, in order of discovery."""
        index, graph, last = self._index, self.graph, self.at(len(self))
        states = self.reached()
        number = int if graph.unit_costs else float
        costs = last.costs(states)
        backward = index.recording.backward
        return {
            graph.key(state): number(cost)
            for state, cost in zip(states, costs, strict=True)
            if not math.isnan(cost) and not (backward and backward[index.latest[state]])
        }

    @property
    def outcome(self) -> Outcome:
        return self.result.outcome if self.result else Outcome.STOPPED

    @property
    def found(self) -> bool:
        return self.outcome is Outcome.FOUND

    @property
    def failed(self) -> bool:
        return bool(self.result and self.result.failed)

    @property
    def note(self) -> str:
        return _(self.result.note) if self.result else ""

    @property
    def route(self) -> Sequence[int]:
        """The states from the start to a goal; none without a path."""
        return self.result.route if self.result else ()

    @property
    def path(self) -> list[Hashable]:
        """The same as cells or names."""
        return list(map(self.graph.value, self.route))

    @property
    def moves(self) -> int | None:
        return len(self.route) - 1 if self.route else None

    @property
    def cost(self) -> float | None:
        if not self.route or self.graph.unit_costs:
            return self.moves
        return self.costs_along_path[-1]

    @cached_property
    def costs_along_path(self) -> list[float]:
        """The cost from the start to each state of the path."""
        moves = starmap(self.graph.cost, pairwise(self.route))
        return list(accumulate(moves, initial=0)) if self.route else []
