"""The messages between a runner and its child."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from core.model.problem import Problem
from core.solvers.failures import Failure, FailureKind
from core.solvers.review.result import Review
from core.solvers.tasks import Task
from core.solvers.watching.steps import Observation

MEMORY = 1 << 30
"""Bytes that a child may use."""

StatementKey = tuple[str, int]
"""A top-level statement: its file, and the line on which it begins."""


def count_states(problem: Problem) -> int:
    return problem.state_count or 0


@dataclass(frozen=True)
class SolverJob:
    """One run of one solver on one maze."""

    task: Task
    problem: Problem
    seconds: float
    fresh: bool = True
    """Whether to load the function anew, so that it keeps nothing from earlier calls."""
    as_first_written: bool = False
    """Whether to leave out later lines that redefine what the function uses."""
    watch: bool = False
    """Whether to record its takes, which makes it several times slower."""
    depth: int | None = None
    """A limit on recursion. Without one, it may recurse for every cell."""
    avoided: Mapping[StatementKey, str] = field(default_factory=dict)
    """The top-level statements that have hung or killed an earlier child, and what they did."""


@dataclass(frozen=True)
class Phase:
    """The child begins a top-level statement, or with no `statement_key` the solver itself."""

    seconds: float
    statement_key: StatementKey | None = None


@dataclass(frozen=True)
class FormReport:
    """The form in which a solver was called."""

    name: str
    details: tuple[str, ...] = ()
    has_costs: bool = False
    promises_path: bool = False
    corners: bool = False
    """Whether it always goes from the top left to the bottom right."""

    def __str__(self) -> str:
        return self.name + (f": {', '.join(self.details)}" if self.details else "")


@dataclass(frozen=True)
class Result:
    review: Review = field(default_factory=Review)
    """After a failure, only what was seen until then."""
    failure: Failure | None = None
    observation: Observation | None = None
    """None if it was not watched, or no todo list was found."""
    form: FormReport | None = None
    seconds: float = 0
    skipped: tuple[str, ...] = ()
    """A sentence on each top-level statement that was needed and failed."""
    kept: tuple[str, ...] = ()
    """After a failure, the globals and default arguments that calls have filled."""
    child_ends: bool = False
    """The child ends after sending this."""

    @property
    def failure_kind(self) -> FailureKind | None:
        return self.failure.kind if self.failure else None

    @property
    def fine(self) -> bool:
        return not self.failure and not self.review.mistake
