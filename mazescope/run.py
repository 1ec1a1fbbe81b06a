"""The result of a search, as programs and notebooks see it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from core.errors import MazescopeError
from core.language import Wording, clauses, using
from core.model.problem import Problem
from core.scene.sentences import sentence
from core.scene.verdict import estimates_verdict, verdict_line
from core.search.audit import EstimatesAudit, audit_estimates, is_optimal
from core.trace.trace import Trace
from mazescope.arguments import whole
from render.options import PictureOptions


class Run:
    """One finished search. `len(run)` is its number of steps; a notebook shows it playing."""

    def __init__(self, trace: Trace, wording: Wording | None = None) -> None:
        self._trace, self._wording = trace, wording or Wording()

    def __len__(self) -> int:
        return len(self._trace)

    def __repr__(self) -> str:
        with using(self._wording):
            verdict = verdict_line(self._trace)
        return f"<Run {self.strategy} on {self.maze.source.name!r}: {verdict}>"

    @property
    def maze(self) -> Problem:
        """The maze or named graph, with the start and goals that were used."""
        return self._trace.graph.problem

    @property
    def strategy(self) -> str:
        return self._trace.label

    @property
    def found(self) -> bool:
        return self._trace.found

    @property
    def outcome(self) -> str:
        """One of "found", "no path" and "gave up"; or "stopped" for a solver that failed."""
        return self._trace.outcome.value

    @property
    def path(self) -> list[Any]:
        """The cells or names from the start to a goal; empty without a path."""
        return self._trace.path

    @property
    def moves(self) -> int | None:
        return self._trace.moves

    @property
    def cost(self) -> float | None:
        return self._trace.cost

    @property
    def visited(self) -> int:
        """How many different cells were taken from the todo list."""
        return self._trace.visited

    @property
    def optimal(self) -> bool | None:
        """Whether there is a path, and none is cheaper. None if a puzzle is too large to tell."""
        return is_optimal(self._trace)

    @property
    def admissible(self) -> bool | None:
        """Whether no estimate is too high. None unless they are a graph's or your own."""
        return self._audit.admissible if self._audit else None

    @property
    def consistent(self) -> bool | None:
        """Whether, besides, no estimate falls along a move by more than the move costs."""
        return self._audit.consistent if self._audit else None

    @property
    def verdict(self) -> str:
        """The result in words, with the node or the edge at which the estimates fail."""
        with using(self._wording):
            return clauses(verdict_line(self._trace), estimates_verdict(self._trace) or "")

    @cached_property
    def _audit(self) -> EstimatesAudit | None:
        return audit_estimates(self._trace)

    @cached_property
    def distances(self) -> dict[Any, float]:
        """For each cell reached from the start, the cost of the path found to it."""
        trace = self._trace
        distances, keys = trace.distances(), map(trace.graph.key, trace.route)
        # Half of a bidirectional path was reached from the goal.
        return distances | dict(zip(keys, trace.costs_along_path, strict=True))

    def todo(self, step: int) -> list[Any]:
        """The todo list after a step, oldest entry first."""
        return list(map(self._trace.graph.value, self._trace.at(self._checked(step)).todo_states()))

    def explain(self, step: int) -> str:
        """One sentence on what a step did."""
        with using(self._wording):
            return sentence(self._trace, self._checked(step))

    def _checked(self, step: int) -> int:
        if not 0 <= whole("step", step) <= len(self):
            raise MazescopeError(f"there is no step {step}; this run has steps 0 to {len(self)}")
        return step

    def _repr_html_(self) -> str:
        return SideBySide([self._trace], PictureOptions(), self._wording)._repr_html_()

    def _repr_png_(self) -> bytes | None:
        return SideBySide([self._trace], PictureOptions(), self._wording)._repr_png_()


@dataclass(frozen=True, repr=False)
class SideBySide:
    """Searches that a notebook shows together."""

    traces: Sequence[Trace]
    options: PictureOptions
    wording: Wording

    def __repr__(self) -> str:
        return "\n".join(repr(Run(trace, self.wording)) for trace in self.traces)

    def _repr_html_(self) -> str:
        from render.notebook import player_or_gif  # it loads pygame

        with using(self.wording):
            return player_or_gif(self.traces, self.options)

    def _repr_png_(self) -> bytes | None:
        from render.notebook import still

        with using(self.wording):
            return still(self.traces, self.options)
