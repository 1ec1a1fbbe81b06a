"""Watching and judging a function of the running program, which no child process could import."""

import io
import random
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, redirect_stdout
from dataclasses import replace
from types import CodeType

from core.errors import check_choice, printable
from core.judge.attempts import Attempt, Attempts
from core.judge.cases import Case
from core.judge.doubts import Source
from core.judge.findings import Finding
from core.judge.judge import finding_on
from core.judge.replay import MOST_WATCHED, trace_or_error
from core.model.problem import Problem
from core.solvers.forms.table import FORMS
from core.solvers.jobs import Result, SolverJob
from core.solvers.loading.live import LiveCode
from core.solvers.solver import Solver
from core.solvers.tasks import EXERCISES, SECONDS, task_named
from core.solvers.watching.tracer import LineLimit
from core.trace.trace import Trace

_LINES_PER_SECOND = 500_000
"""What a time limit is worth where lines are counted."""
_MOST_DEPTH = 2000
"""More calls could overflow the stack of the caller's thread."""


def watch_function(function: Callable[..., object], problem: Problem, form: str | None) -> Trace:
    """It has no time limit: an interrupt stops it, and keeps what was seen."""
    if form is not None:
        check_choice("form", form, FORMS)
    with LiveCode(function) as code, unattended():
        task = task_named(code.name, form=form)
        job = SolverJob(task, problem, 0, watch=(problem.state_count or 0) <= MOST_WATCHED)
        result = Solver(code, task, lambda seconds: nullcontext()).run(job)
    return trace_or_error(Attempt.of(Case(problem), result, task), printable(code.name), code.name)


def check_function(
    function: Callable[..., object],
    exercise: str,
    form: str | None,
    solvable: bool,
    cases: tuple[Problem, ...],
) -> Finding:
    check_choice("exercise", exercise, EXERCISES)
    if form is not None:
        check_choice("form", form, FORMS)
    with LiveCode(function) as code, unattended():
        task = task_named(code.name, EXERCISES[exercise], form)
        task = replace(task, solvable=solvable, cases=cases)
        runs = CountedRuns(code.owns)
        runs.work = Solver(code, task, runs.limit).run
        attempts = Attempts(task, runs, SECONDS)
        return finding_on("", Source(code.body(), code.name), attempts)


class CountedRuns:
    """Runs jobs in this process, with a count of lines in place of each time limit."""

    work: Callable[[SolverJob], Result]
    """Set it to something that keeps to `limit`."""

    def __init__(self, owns: Callable[[CodeType], bool]) -> None:
        self._limit = LineLimit(owns)

    def limit(self, seconds: float, statement: object = None) -> AbstractContextManager[None]:
        return self._limit.allowing(int(seconds * _LINES_PER_SECOND))

    def run(self, job: SolverJob) -> Result:
        """One problem at a time, with few lines if it is tiny: a loop may well fill the memory."""
        states = (job.problem.state_count or 0) if job.problem.can_be_listed else MOST_WATCHED
        enough = (50_000 + 20 * states**3) / _LINES_PER_SECOND
        depth = sys.getrecursionlimit()
        job = replace(job, seconds=min(job.seconds, enough), more=(), depth=job.depth or depth)
        try:
            result = self.work(job)
        finally:
            sys.setrecursionlimit(depth)
        if result.failure and result.failure.error == "KeyboardInterrupt" and not job.lines:
            raise KeyboardInterrupt  # it is the user's, and no mistake of the solver's
        return replace(result, seconds=self._limit.lines_used / _LINES_PER_SECOND)


@contextmanager
def unattended() -> Iterator[None]:
    """Its trials must not print, pause or change the caller's random numbers."""
    limit, sleep, state = sys.getrecursionlimit(), time.sleep, random.getstate()
    sys.setrecursionlimit(limit + _MOST_DEPTH)
    vars(time)["sleep"] = lambda seconds: None
    try:
        with redirect_stdout(io.StringIO()):
            yield
    finally:
        vars(time)["sleep"] = sleep
        sys.setrecursionlimit(limit)
        random.setstate(state)
