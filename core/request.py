"""What a user asked to have searched, as one value: which maze, how, and by whom."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from core import formats, puzzles
from core.errors import MazescopeError
from core.files import StrPath, refuse_same_file
from core.formats.options import FileOptions
from core.judge import trace_solver
from core.language import Wording, _, has_terms
from core.model.problem import Problem
from core.option import option
from core.puzzles.all_goals import AllGoals
from core.search.options import SearchOptions
from core.search.plan import Plan
from core.search.rules import for_runs, notes_on_unused
from core.search.run import run_plan
from core.solvers import solver_file
from core.trace.trace import Trace


@dataclass(frozen=True)
class Reading(FileOptions):
    """How to get a problem from a file. Only `load` opens the estimates, or runs the file."""

    problem: str | None = option(
        None, "Run MAZE as Python, and search the problem that this gives.", metavar="EXPRESSION"
    )
    """No server or page may offer it."""

    def load(self, source: str) -> Problem:
        """The maze in a file, on standard input (`-`) or under a bundled name."""
        if self.problem is not None:
            from core.solvers.expression import FileProblem  # it starts a process

            first, *others = self.given()
            if others:
                raise MazescopeError(f"--{first.name} does not go with --problem")
            return FileProblem(source, self.problem)
        return formats.load(source, estimates=self.estimates, **self._keywords())

    def parse(self, content: bytes, name: str) -> Problem:
        """The maze in a file's content."""
        keywords = self._keywords()
        del keywords["all_goals"]
        problem = formats.parse_problem(content, name=name, **keywords)
        return AllGoals.of(problem) if self.all_goals else problem

    def puzzle(self, name: str) -> Problem:
        """A bundled puzzle, even if a file has its name."""
        return puzzles.load(name, **self._keywords())

    def _keywords(self) -> dict[str, Any]:
        keywords = vars(self) | {"goals": self.goals or None}
        if keywords.pop("problem") is not None:
            raise MazescopeError("--problem needs a file")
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
    wording: Wording = field(default_factory=Wording)

    def __post_init__(self) -> None:
        if self.form and not self.solvers:
            raise MazescopeError("--form says how a --solver is called, and there is none")
        if self.solvers and self.reading.problem:
            raise MazescopeError("a --solver cannot search a --problem; mazescope.watch can")

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> "Request":
        """From the parsed values of a command or an address."""
        return cls(
            Reading.of(values),
            SearchOptions.of(values),
            values.get("strategy", ()),
            values.get("solver", ()),
            values.get("form"),
            Wording.of(values),
        )

    def searches(self) -> list[SearchOptions]:
        """The options of each built-in search; the default one if no search is named."""
        named = self.strategies or ([] if self.solvers else [None])
        return for_runs(self.options, named)

    def notes(self, problem: Problem) -> list[str]:
        """A sentence on each option that makes no difference."""
        notes = notes_on_unused(problem, self.options, self.searches())
        if self.wording.terms and not has_terms(self.wording.terms):
            notes.append(_("--terms makes no difference in this language."))
        return notes

    def check_output(self, out: StrPath) -> None:
        """Refuse to write over a solver or a file of estimates."""
        for source in (self.reading.estimates, *map(solver_file, self.solvers)):
            refuse_same_file(source, out)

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
