"""Judging and watching without a child, a thread or a signal: in a notebook, and in a browser.

Nothing confines the code here, so it is for one's own. Counting lines ends an endless loop.
"""

import io
import random
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import chdir, contextmanager, nullcontext, redirect_stderr, redirect_stdout
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any, TextIO

from core.assignment import known_form
from core.errors import MazescopeError, check_choice
from core.judge.attempts import Attempt, Attempts, Runs
from core.judge.findings import Finding
from core.judge.judge import finding_on, judge, likely_tasks
from core.judge.replay import MOST_WATCHED, error_of, replay, trace_or_error
from core.model.problem import Problem
from core.solvers.adjacency import Adjacency
from core.solvers.jobs import Result, SolverJob
from core.solvers.loading.live import LiveCode
from core.solvers.loading.loader import FileCode
from core.solvers.loading.standins import quiet_builtins
from core.solvers.loading.submission import Submission, read_submission
from core.solvers.process.worker import Worker
from core.solvers.solver import Solver
from core.solvers.tasks import EXERCISES, SCRIPT, SECONDS, TASKS, Task, task_named
from core.solvers.watching.tracer import LineLimit
from core.trace.trace import Trace

Files = Mapping[str, str | bytes]
"""The teacher's, by their names."""
FILE = "solver.py"
_LINES_PER_SECOND = 500_000
"""What a time limit is worth where lines are counted."""
_MOST_DEPTH = 2000
"""More calls could overflow the stack of the caller's thread."""


def watch_function(function: Callable[..., object], problem: Problem, form: str | None) -> Trace:
    """It has no time limit: an interrupt stops it, and keeps what was seen."""
    with LiveCode(function) as code, _unattended():
        task = task_named(code.name, form=known_form(form))
        job = SolverJob(task, problem, 0, watch=(problem.state_count or 0) <= MOST_WATCHED)
        result = Solver(code, task, lambda seconds: nullcontext()).run(job)
    return trace_or_error(Attempt(Adjacency(problem), result, task), code.name, code.name)


def check_function(
    function: Callable[..., object], exercise: str, form: str | None, **task_fields: Any
) -> Finding:
    check_choice("exercise", exercise, EXERCISES)
    with LiveCode(function) as code, _unattended():
        task = replace(task_named(code.name, EXERCISES[exercise], known_form(form)), **task_fields)
        lines = _Lines(code.owns)
        runs = partial(lines.run, Solver(code, task, lines.limit).run)
        return finding_on("", code.body, Attempts(task, runs, SECONDS))


def check_source(
    source: str, tasks: Sequence[Task] = (), provided: Files | None = None
) -> list[Finding]:
    """The verdicts of `mazescope check`. Without tasks, the solvers are found by their names."""
    with _loaded(source, provided) as (code, lines):
        runs = partial(lines.run, Worker(code.file, lines.limit).run)
        findings = judge(code, runs, SECONDS, tasks or likely_tasks([[code]]))
    return [replace(finding, file=FILE) for finding in findings]


def watch_source(
    source: str,
    problem: Problem,
    function: str | None = None,
    form: str | None = None,
    provided: Files | None = None,
    output: TextIO | None = None,
) -> Trace:
    """What `--solver` shows. `output` gets what the solver prints in that run."""
    with _loaded(source, provided) as (code, lines):
        runs = partial(lines.run, Worker(code.file, lines.limit, output).run)
        return replay(runs, code, problem, function, form, FILE)


def run_source(source: str, provided: Files | None, output: TextIO) -> None:
    """What `python FILE` does, with all the top-level code that watching and judging skip."""
    with _loaded(source, provided) as (code, lines), chdir(Path(code.file).parent):
        if failure := code.syntax_error():
            raise error_of(code.file, failure)
        main = sys.modules["__main__"] = ModuleType("__main__")
        vars(main).update(__file__=code.file, open=quiet_builtins()["open"])
        try:
            with redirect_stdout(output), redirect_stderr(output), lines.limit(SECONDS):
                exec(compile(source, code.file, "exec"), vars(main))
        except SystemExit:
            pass
        except BaseException as error:
            script = FileCode(code, TASKS[SCRIPT], lines.limit)
            raise error_of(code.file, script.failure_of(error)) from None


def solvers_in(source: str) -> list[str]:
    """The names that `watch_source` can take. The last is the likeliest to be meant."""
    with _loaded(source, None) as (code, _):
        functions = [name for name in code.tasks if name != SCRIPT]
        stubs = [task.name for task in likely_tasks([[code]])]
        return functions or code.tasks or code.searches() or stubs


class _Lines(LineLimit):
    """A count of lines in place of each time limit."""

    def limit(self, seconds: float, statement: object = None) -> Any:
        return self.allowing(int(seconds * _LINES_PER_SECOND))

    def run(self, work: Runs, job: SolverJob) -> Result:
        """One problem at a time, with few lines if it is tiny: a loop may well fill the memory."""
        states = (job.problem.state_count or 0) if job.problem.can_be_listed else MOST_WATCHED
        seconds = min(job.seconds, (50_000 + 20 * states**3) / _LINES_PER_SECOND)
        depth = sys.getrecursionlimit()
        try:
            result = work(replace(job, seconds=seconds, more=(), depth=job.depth or depth))
        finally:
            sys.setrecursionlimit(depth)
        if result.failure and result.failure.error == "KeyboardInterrupt" and not job.lines:
            raise KeyboardInterrupt  # it is the user's, and no mistake of the solver's
        return replace(result, seconds=self.lines_used / _LINES_PER_SECOND)


@contextmanager
def _loaded(source: str, provided: Files | None) -> Iterator[tuple[Submission, _Lines]]:
    modules, argv = dict(sys.modules), sys.argv
    with TemporaryDirectory(prefix="mazescope-") as folder, _unattended():
        for name, content in {**(provided or {}), FILE: source}.items():
            if not (file := Path(folder, name).resolve()).is_relative_to(Path(folder).resolve()):
                raise MazescopeError(f"a provided file goes beside the solver, and {name} does not")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content if isinstance(content, bytes) else content.encode())
        sys.path.append(folder := str(file.parent))
        try:
            lines = _Lines(lambda file: file.startswith(folder))
            yield read_submission(str(file)), lines
        except MazescopeError as error:
            name = str(error.file or FILE).replace(str(file), FILE)
            raise MazescopeError(error.cause, file=name, line=error.line, code=error.code) from None
        finally:
            sys.path.remove(folder)
            sys.argv = argv
            for name, module in list(sys.modules.items()):
                if str(getattr(module, "__dict__", {}).get("__file__")).startswith(folder):
                    del sys.modules[name]
            sys.modules.update(modules)


@contextmanager
def _unattended() -> Iterator[None]:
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
