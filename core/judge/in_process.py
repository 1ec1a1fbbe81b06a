"""Judging and watching source text without a child, a thread or a signal, as a browser must.

Nothing confines the code here, so it is for one's own. Counting lines ends an endless loop.
"""

import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import chdir, contextmanager, redirect_stderr, redirect_stdout
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import TextIO

from core.errors import MazescopeError
from core.judge.findings import Finding
from core.judge.judge import judge
from core.judge.live import CountedRuns, unattended
from core.judge.replay import error_of, replay_with
from core.model.problem import Problem
from core.solvers.exceptions import failure_of
from core.solvers.loading.loader import FileCode, Loader
from core.solvers.loading.standins import quiet_builtins
from core.solvers.loading.submission import Submission, read_submission
from core.solvers.process.worker import Worker
from core.solvers.tasks import ALGORITHMS, SCRIPT, SECONDS, TASKS, Task, algorithm_named, task_named
from core.trace.trace import Trace

Files = Mapping[str, str | bytes]
"""The teacher's, by their names."""
FILE = "solver.py"


def check_source(
    source: str, tasks: Sequence[Task] = (), provided: Files | None = None
) -> list[Finding]:
    """The verdicts of `mazescope check`. Without tasks, the solvers are found by their names."""
    with _loaded(source, provided) as (file, runner):
        submission = read_submission(file)
        tasks = tasks or ([] if submission.tasks else _named_after_algorithms(submission))
        return [replace(each, file=FILE) for each in judge(submission, runner, SECONDS, tasks)]


def watch_source(
    source: str,
    problem: Problem,
    function: str | None = None,
    form: str | None = None,
    provided: Files | None = None,
    output: TextIO | None = None,
) -> Trace:
    """What `--solver` shows. A run that fails or is stopped keeps its steps up to there.

    `output` gets what it prints in that run.
    """
    with _loaded(source, provided, output) as (file, runner):
        return replay_with(runner, read_submission(file), problem, function, form, FILE)


def run_source(source: str, provided: Files | None, output: TextIO) -> None:
    """What `python FILE` does, with all the top-level code that watching and judging skip."""
    with _loaded(source, provided) as (file, runner), chdir(Path(file).parent):
        if failure := read_submission(file).syntax_error():
            raise error_of(file, failure)
        main = sys.modules["__main__"] = ModuleType("__main__")
        vars(main).update(__file__=file, open=quiet_builtins()["open"])
        try:
            with redirect_stdout(output), redirect_stderr(output), runner.limit(SECONDS):
                exec(compile(source, file, "exec"), vars(main))
        except BaseException as error:
            if not isinstance(error, SystemExit):
                code = FileCode(Loader(file, runner.limit), TASKS[SCRIPT])
                raise error_of(file, failure_of(error, code)) from None


def solvers_in(source: str) -> list[str]:
    """The names that `watch_source` can take. The last is the likeliest to be meant."""
    with _loaded(source, None) as (file, _):
        submission = read_submission(file)
    functions = [name for name in submission.tasks if name != SCRIPT]
    stubs = [task.name for task in _named_after_algorithms(submission)]
    return functions or submission.tasks or submission.searches() or stubs


def _named_after_algorithms(submission: Submission) -> list[Task]:
    names = [name for statement in submission.statements for name in sorted(statement.binds)]
    methods = (name.rpartition(".")[2] for name in submission.searches())
    first = {algorithm_named(name): name for name in reversed([*names, *methods])}
    return [task_named(first[name], task) for name, task in ALGORITHMS.items() if name in first]


@contextmanager
def _loaded(
    source: str, provided: Files | None, output: TextIO | None = None
) -> Iterator[tuple[str, CountedRuns]]:
    modules, argv = dict(sys.modules), sys.argv
    with TemporaryDirectory(prefix="mazescope-") as folder, unattended():
        for name, content in {**(provided or {}), FILE: source}.items():
            if not (file := Path(folder, name).resolve()).is_relative_to(Path(folder).resolve()):
                raise MazescopeError(f"a provided file goes beside the solver, and {name} does not")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content if isinstance(content, bytes) else content.encode())
        sys.path.append(folder := str(file.parent))
        try:
            runs = CountedRuns(lambda code: code.co_filename.startswith(folder))
            runs.work = Worker(str(file), runs.limit, output).run
            yield str(file), runs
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
