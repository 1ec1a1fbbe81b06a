"""What a user asked to have searched, as one value: which maze, how, and by whom."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from core import formats
from core.errors import MazescopeError
from core.files import StrPath, refuse_same_file
from core.formats.options import FileOptions
from core.judge import trace_solver
from core.language import Wording, _, has_terms
from core.model.problem import Problem
from core.option import option
from core.search.options import SearchOptions
from core.search.plan import Plan
from core.search.rules import for_runs, notes_on_unused
from core.search.run import run_plan
from core.solvers import solver_file
from core.trace.trace import Steps, Trace


@dataclass(frozen=True)
class Reading(FileOptions):
    """How to get a problem from a file."""

    problem: str | None = option(
        None, "Run MAZE as Python, and search the problem that this gives.", metavar="EXPRESSION"
    )
    """With it, `load` runs the file. No server or page may offer it."""

    def load(self, source: str) -> Problem:
        """The maze in a file, on standard input (`-`) or under a bundled name."""
        if self.problem is None:
            return formats.load(source, **self.keywords())
        from core.solvers.expression import FileProblem  # it starts a process

        first, *others = self.given()
        if others:
            raise MazescopeError(f"--{first.name} does not go with --problem")
        return FileProblem(source, self.problem)

    def parse(self, content: bytes, name: str) -> Problem:
        """The maze in a file's content."""
        return formats.load(name, content, **self.keywords())

    def keywords(self) -> dict[str, Any]:
        """For `formats.load`."""
        keywords = vars(self) | {"goals": self.goals or None}
        if keywords.pop("problem") is not None:
            raise MazescopeError("--problem needs a file")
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

    def load(self, source: str, out: StrPath) -> Problem:
        """The problem. It is refused if `out` would replace a file that the request reads."""
        problem = self.reading.load(source)
        for each in (problem.source.path, self.reading.estimates, *map(solver_file, self.solvers)):
            refuse_same_file(each, out)
        return problem

    def traces(self, problem: Problem) -> list[Trace]:
        """A trace for each solver, then each strategy."""
        return list(self.each_trace(problem))

    def each_trace(self, problem: Problem) -> Iterator[Trace]:
        """The same, one at a time. Options that cannot apply are refused before any search."""
        plans = [Plan.of(problem, options) for options in self.searches()]
        for solver in self.solvers:
            yield trace_solver(problem, solver, self.form)
        yield from map(run_plan, plans)


def raise_solver_failure(traces: Iterable[Steps]) -> None:
    """A command first shows how far a solver came. Its crash is then still an error."""
    for trace in traces:
        if isinstance(trace, Trace) and trace.failed:
            raise MazescopeError(f"stopped: {trace.note}", file=trace.label)
