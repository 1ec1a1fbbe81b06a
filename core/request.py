"""What a user asked to have searched, as one value: which maze, how, and by whom."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from core import formats
from core.errors import MazescopeError
from core.model.grid import Cell
from core.model.problem import Problem
from core.search.options import OPTIONS, SearchOptions
from core.search.plan import Plan
from core.search.rules import for_runs
from core.search.run import run_plan
from core.search.strategies import STRATEGIES
from core.solvers import trace_solver
from core.trace.method import Todo
from core.trace.trace import Trace


@dataclass(frozen=True)
class Reading:
    """How to read a maze file."""

    format: str | None = None
    invert: bool = False
    start: Cell | str | None = None
    goals: tuple[Cell | str, ...] = ()
    legend: str | None = None
    pick: str | None = None
    directed: bool | None = None
    estimates: str | None = None
    """A path, which only `load` opens."""

    def load(self, source: str) -> Problem:
        """The maze in a file, on standard input (`-`) or under a bundled name."""
        return formats.load(source, estimates=self.estimates, **self._keywords())

    def parse(self, content: bytes, name: str) -> Problem:
        """The maze in a file's content."""
        return formats.parse_problem(content, name=name, **self._keywords())

    def _keywords(self) -> dict[str, Any]:
        keywords = vars(self) | {"goals": self.goals or None}
        del keywords["estimates"]
        return keywords


@dataclass(frozen=True)
class Request:
    reading: Reading = field(default_factory=Reading)
    options: SearchOptions = field(default_factory=SearchOptions)
    strategies: tuple[str, ...] = ()
    """Each perhaps with its own options, as in `astar:weight=3`."""
    solvers: tuple[str, ...] = ()
    """Users' own searches, each as FILE or FILE:FUNCTION."""
    form: str | None = None
    """How the solvers are called, if that is not to be found out."""

    def __post_init__(self) -> None:
        if self.form and not self.solvers:
            raise MazescopeError("--form says how a --solver is called, and there is none")

    def searches(self) -> list[SearchOptions]:
        """The options of each built-in search; the default one if no search is named."""
        named = self.strategies or ([] if self.solvers else [None])
        return for_runs(self.options, named)

    def unused(self) -> list[str]:
        """The options that were given, and that none of the searches has a use for."""
        strategies = [STRATEGIES[run.strategy or "bfs"] for run in self.searches()]
        used = {
            **dict.fromkeys((option.field for option in OPTIONS.values()), bool(strategies)),
            **dict.fromkeys(["heuristic", "weight"], any(s.uses_estimates for s in strategies)),
            "seed": any(strategy.todo is Todo.BAG for strategy in strategies),
        }
        given, usual = self.options, SearchOptions()
        return [
            name
            for name, option in OPTIONS.items()
            if not used[option.field]
            and getattr(given, option.field) != getattr(usual, option.field)
        ]

    def traces(self, problem: Problem) -> list[Trace]:
        """A trace for each solver, then each strategy."""
        return list(self.each_trace(problem))

    def each_trace(self, problem: Problem) -> Iterator[Trace]:
        """The same, one at a time. Options that cannot apply are refused before any search."""
        plans = [Plan.of(problem, options) for options in self.searches()]
        for solver in self.solvers:
            yield trace_solver(problem, solver, self.form)
        yield from map(run_plan, plans)


def raise_solver_failure(traces: Iterable[Trace]) -> None:
    """A command first shows how far a solver came. Its crash is then still an error."""
    for trace in traces:
        if trace.failed:
            raise MazescopeError(f"stopped: {trace.note}", file=trace.label)
