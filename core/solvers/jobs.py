"""What a solver is asked to do in one run, and what comes of it. Both can go through a pipe."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from numbers import Real
from reprlib import repr as brief
from typing import Any

from core.language import Wording, in_use
from core.model.problem import Problem
from core.solvers.answers import Answer
from core.solvers.failures import Failure, FailureKind
from core.solvers.forms.call import Call
from core.solvers.loading.code import StatementKey, StudentCode
from core.solvers.tasks import Task
from core.solvers.watching.steps import Observation

Timed = AbstractContextManager[object]
"""Holds a block to the job's seconds."""


@dataclass(frozen=True)
class SolverJob:
    """One run of one solver on one maze."""

    task: Task
    problem: Problem
    seconds: float
    fresh: bool = True
    """Whether to load the function anew, so that it keeps nothing from earlier calls."""
    watch: bool = False
    """Whether to record its takes, which makes it several times slower."""
    lines: bool = True
    """Whether watching also records its lines, with the values of their variables."""
    more: tuple[Problem, ...] = ()
    """Further problems. It goes on to as many as it has time for, or up to a failure."""
    depth: int | None = None
    """A limit on recursion. Without one, it may recurse for every cell."""
    question: "Callable[[Any, Timed], Result] | None" = None
    """In place of a search, this gets the code and asks it for plain values."""
    avoided: Mapping[StatementKey, Failure] = field(default_factory=dict)
    """The top-level statements that have hung or killed an earlier child, and what they did."""
    wording: Wording = field(default_factory=in_use)


@dataclass(frozen=True)
class Result:
    answer: Answer | None = None
    """After a failure, only what was seen until then."""
    failure: Failure | None = None
    observation: Observation | None = None
    """None if it was not watched, or no todo list was found."""
    call: Call | None = None
    """How it was called."""
    cost: float | None = None
    """The one that it returned beside its path."""
    seconds: float = 0
    skipped: tuple[Failure, ...] = ()
    """That of each top-level statement that was needed and failed."""
    kept: tuple[str, ...] = ()
    """The globals and default arguments that calls have filled."""
    changed: bool = False
    """Whether it changed the maze that it was given."""
    earlier: tuple["Result", ...] = ()
    """Those of the job's problems before this one."""
    values: list[Any] | None = None
    """The answer to a job's question."""
    child_ends: bool = False
    """The child ends after sending this."""

    @property
    def failure_kind(self) -> FailureKind | None:
        return self.failure.kind if self.failure else None


def estimates_of(states: list[Any], code: StudentCode, timed: Timed) -> Result:
    """A number for each state, or else what came in its place as text, or else a failure."""
    values: list[Any] = []
    function = code.target(code.load({}))[1]
    try:
        with timed:
            for state in states:
                value = function(state)
                values.append(float(value) if isinstance(value, Real) else brief(value))
    except BaseException as error:
        return Result(failure=code.failure_of(error, function), values=values)
    return Result(values=values)
