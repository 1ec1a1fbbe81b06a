"""Watching and judging a function of the running program, which no child process could import."""

import io
import random
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout
from dataclasses import replace

from core.errors import check_choice, printable
from core.judge.attempts import Attempt, Attempts
from core.judge.cases import Case
from core.judge.findings import Finding
from core.judge.judge import judge_solver
from core.judge.replay import MOST_WATCHED, trace_or_error
from core.model.problem import Problem
from core.solvers.forms.table import FORMS
from core.solvers.loading.live import LiveCode
from core.solvers.process.jobs import Result, SolverJob, count_states
from core.solvers.solver import Solver
from core.solvers.tasks import EXERCISES, SECONDS, Task, task_named
from core.solvers.watching.tracer import LineLimit
from core.trace.trace import Trace

LINES_PER_SECOND = 500_000
"""What a time limit is worth where lines are counted."""
_MOST_DEPTH = 2000
"""More calls could overflow the stack of the caller's thread."""


def watch_function(function: Callable[..., object], problem: Problem, form: str | None) -> Trace:
    """It has no time limit: an interrupt stops it, and keeps what was seen."""
    if form is not None:
        check_choice("form", form, FORMS)
    with LiveCode(function) as code, unattended():
        task = task_named(code.name, form=form)
        job = SolverJob(task, problem, 0, watch=count_states(problem) <= MOST_WATCHED)
        result = Solver(code, job, lambda seconds: nullcontext()).run(job)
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
        return judge_solver("", code.body(), Attempts(task, _LiveRunner(code), SECONDS))


def limited(run: Callable[[SolverJob], Result], job: SolverJob, limit: LineLimit) -> Result:
    """One problem at a time, with few lines if it is tiny: a loop may well fill the memory."""
    enough = (50_000 + 20 * count_states(job.problem) ** 3) / LINES_PER_SECOND
    depth = min(job.depth or sys.maxsize, sys.getrecursionlimit())
    outer = sys.getrecursionlimit()
    try:
        result = run(replace(job, seconds=min(job.seconds, enough), more=(), depth=depth))
    finally:
        sys.setrecursionlimit(outer)
    if result.failure and result.failure.error == "KeyboardInterrupt" and not job.lines:
        raise KeyboardInterrupt  # it is the user's, and no mistake of the solver's
    return replace(result, seconds=limit.lines_used / LINES_PER_SECOND)


class _LiveRunner:
    def __init__(self, code: LiveCode) -> None:
        self._code, self._limit = code, LineLimit(code.owns)
        self._solvers: dict[Task, Solver] = {}

    def run(self, job: SolverJob) -> Result:
        if job.task not in self._solvers:
            self._solvers[job.task] = Solver(
                self._code,
                job,
                lambda seconds: self._limit.allowing(int(seconds * LINES_PER_SECOND)),
            )
        return limited(self._solvers[job.task].run, job, self._limit)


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
