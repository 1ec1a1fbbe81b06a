"""The one judge of solvers: for `check`, the explorer, a notebook and a browser.

`judge` tries a solver on its `inputs`, reviews its `answers` and its `steps`, and gives a
`Finding`, whose `mistakes` are data until they are shown. `replay` makes a trace of one run, and
`in_process` does both without a child process.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.errors import MazescopeError
from core.solvers import split_spec

if TYPE_CHECKING:
    from core.model.problem import Problem
    from core.trace.trace import Trace


def trace_solver(problem: Problem, spec: str, form: str | None = None) -> Trace:
    """Run FILE, FILE:FUNCTION or FILE:Class.method, and return what it was seen to do."""
    # Most commands run no solver, and a browser has no processes.
    from core.judge.replay import label_for, replay
    from core.solvers.loading.submission import read_submission
    from core.solvers.process.runner import Runner

    file, name = split_spec(spec)
    if file == "-":
        raise MazescopeError("a solver must be a file; it cannot come from standard input")
    with Runner(file) as runner:
        return replay(runner.run, read_submission(file), problem, name, form, label_for(file, name))
