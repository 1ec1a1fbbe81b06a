"""The one judge of solvers: for `check`, the explorer, a notebook and a browser.

`judge` tries a solver on its `cases`, reviews its `answers` and its `steps`, and gives a `Finding`,
whose `mistakes` are data until they are shown. `replay` makes a trace of one run, and
`in_process` does both without a child process.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.solvers import split_spec

if TYPE_CHECKING:
    from core.model.problem import Problem
    from core.trace.trace import Trace


def trace_solver(problem: Problem, spec: str, form: str | None = None) -> Trace:
    """Run FILE, FILE:FUNCTION or FILE:Class.method, and return what it was seen to do."""
    from core.judge.replay import replay  # most commands run no solver

    return replay(problem, *split_spec(spec), form)
