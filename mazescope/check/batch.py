"""Judging a whole class at once."""

import os
import tempfile
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from pathlib import Path

from core import progress
from core.errors import MazescopeError
from core.judge.findings import Finding
from core.judge.judge import judge
from core.solvers.loading.submission import Submission
from core.solvers.process.runner import Runner
from core.solvers.tasks import TASKS, Task
from mazescope.check.collect import collect
from mazescope.check.items import Item
from mazescope.check.students import Skip, Student, students_in
from mazescope.check.verdicts import rows_of, to_judge, unreadable

MOST_CHILDREN = 8  # each may take a gigabyte

Results = dict[Student, list[Finding]]
"""The rows of each student, in the order of the class."""


class _Cancelled(Exception):
    pass


@contextmanager
def opening(paths: Sequence[str], tasks: Sequence[Task], skip: Skip) -> Iterator[list[Student]]:
    """The students. What is unpacked for them lasts until the block ends."""
    asked = [task.name for task in tasks]
    with tempfile.TemporaryDirectory(prefix="mazescope-", ignore_cleanup_errors=True) as scratch:
        yield students_in(collect(paths, [*TASKS, *asked], Path(scratch)), asked, skip)


def check_class(students: Sequence[Student], timeout: float, tasks: Sequence[Task] = ()) -> Results:
    asked = [task.name for task in tasks]
    files = {student: to_judge(student, asked or list(TASKS)) for student in students}
    found = _check_files([file for own in files.values() for file in own], timeout, tasks)
    return {
        student: rows_of(student, {file: found[file] for file in own}, asked)
        for student, own in files.items()
    }


def _check_files(
    files: Sequence[Item], timeout: float, tasks: Sequence[Task]
) -> dict[Item, list[Finding]]:
    findings: dict[Item, list[Finding]] = {}
    jobs: dict[Item, Future[list[Finding]]] = {}
    cancelled = threading.Event()

    def stop_if_cancelled(task: str, done: int, total: int) -> None:
        if cancelled.is_set():
            raise _Cancelled

    def work(submission: Submission) -> list[Finding]:
        with progress.listening(stop_if_cancelled), Runner(submission.program.file) as runner:
            return judge(submission, runner, timeout, tasks)

    # The threads only wait, each for its own child process.
    with ThreadPoolExecutor(min(_processors(), MOST_CHILDREN)) as pool:
        try:
            for file in files:
                if isinstance(file.submission, MazescopeError):
                    findings[file] = [unreadable(file, file.submission)]
                elif file.submission:
                    jobs[file] = pool.submit(work, file.submission)
            while waiting := wait(jobs.values(), timeout=0.1).not_done:
                progress.report("checking", len(files) - len(waiting), len(files))
        finally:
            cancelled.set()
            pool.shutdown(cancel_futures=True)
    return findings | {file: job.result() for file, job in jobs.items()}


def _processors() -> int:
    if allowed := getattr(os, "sched_getaffinity", None):
        return len(allowed(0))
    return os.cpu_count() or 1
