"""Judging and watching source text without a child, a thread or a signal, as a browser must.

Nothing confines the code here, so it is for one's own. Counting lines ends an endless loop.
"""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from core.errors import MazescopeError
from core.judge.findings import Finding
from core.judge.judge import judge
from core.judge.live import LINES_PER_SECOND, limited, unattended
from core.judge.replay import replay_with
from core.model.problem import Problem
from core.solvers.loading.submission import read_submission
from core.solvers.process.jobs import Result, SolverJob
from core.solvers.process.worker import Worker
from core.solvers.tasks import SECONDS, Task
from core.solvers.watching.tracer import LineLimit
from core.trace.trace import Trace

Files = Mapping[str, str | bytes]
"""The teacher's, by their names."""
FILE = "solver.py"


def check_source(source: str, task: Task, provided: Files | None = None) -> Finding:
    """The verdict that `mazescope check` gives on this code."""
    with _loaded(source, provided) as (file, runner):
        (finding,) = judge(read_submission(file), runner, SECONDS, [task])
    return replace(finding, file=FILE)


def watch_source(
    source: str,
    problem: Problem,
    function: str | None = None,
    form: str | None = None,
    provided: Files | None = None,
) -> Trace:
    """What `--solver` shows. A run that fails or is stopped keeps its steps up to there."""
    with _loaded(source, provided) as (file, runner):
        try:
            return replay_with(runner, read_submission(file), problem, function, form, FILE)
        except MazescopeError as error:
            name = str(error.file or FILE).replace(file, FILE)
            raise MazescopeError(error.cause, file=name, line=error.line, code=error.code) from None


class InProcess:
    """Runs one file's jobs here. It leaves that file's modules in `sys.modules`."""

    def __init__(self, file: str) -> None:
        self._limit = LineLimit(lambda code: self._worker.loader.has_read(code.co_filename))
        self._worker = Worker(
            file, lambda seconds, key: self._limit.allowing(int(seconds * LINES_PER_SECOND))
        )

    def run(self, job: SolverJob) -> Result:
        return limited(self._worker.run, job, self._limit)


@contextmanager
def _loaded(source: str, provided: Files | None) -> Iterator[tuple[str, InProcess]]:
    modules, argv = dict(sys.modules), sys.argv
    with TemporaryDirectory(prefix="mazescope-") as folder, unattended():
        for name, content in {**(provided or {}), FILE: source}.items():
            if not (file := Path(folder, name).resolve()).is_relative_to(Path(folder).resolve()):
                raise MazescopeError(f"a provided file goes beside the solver, and {name} does not")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content if isinstance(content, bytes) else content.encode())
        sys.path.append(folder := str(file.parent))
        try:
            yield str(file), InProcess(str(file))
        finally:
            sys.path.remove(folder)
            sys.argv = argv
            for name, module in list(sys.modules.items()):
                if str(getattr(module, "__dict__", {}).get("__file__")).startswith(folder):
                    del sys.modules[name]
            sys.modules.update(modules)
