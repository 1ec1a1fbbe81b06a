"""Watching a function of the running program, which no child process could import."""

import io
import random
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout

from core.errors import check_choice, printable
from core.judge.replay import MOST_WATCHED, trace_or_error
from core.model.problem import Problem
from core.solvers.forms.table import FORMS
from core.solvers.loading.live import LiveCode
from core.solvers.process.jobs import SolverJob, count_states
from core.solvers.solver import Solver
from core.solvers.tasks import task_named
from core.trace.trace import Trace

_MOST_DEPTH = 2000
"""More calls could overflow the stack of the caller's thread."""


def watch_function(function: Callable[..., object], problem: Problem, form: str | None) -> Trace:
    """It has no time limit: an interrupt stops it, and keeps what was seen."""
    if form is not None:
        check_choice("form", form, FORMS)
    size = count_states(problem)
    with LiveCode(function) as code, _unattended(depth=2 * size):
        job = SolverJob(task_named(code.name, form=form), problem, 0, watch=size <= MOST_WATCHED)
        result = Solver(code, job, lambda seconds: nullcontext()).run(job)
    return trace_or_error(problem, printable(code.name), result, code.name)


@contextmanager
def _unattended(depth: int) -> Iterator[None]:
    """Its trials must not print, pause or change the caller's random numbers."""
    limit, sleep, state = sys.getrecursionlimit(), time.sleep, random.getstate()
    sys.setrecursionlimit(limit + min(depth, _MOST_DEPTH))
    vars(time)["sleep"] = lambda seconds: None
    try:
        with redirect_stdout(io.StringIO()):
            yield
    finally:
        vars(time)["sleep"] = sleep
        sys.setrecursionlimit(limit)
        random.setstate(state)
