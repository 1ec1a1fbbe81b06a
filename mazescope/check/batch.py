"""Judging a whole class at once."""

import os
import tempfile
import threading
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from core import progress
from core.assignment import Assignment
from core.errors import MazescopeError
from core.judge.findings import Finding
from core.judge.judge import judge
from core.solvers.loading.program import DOCUMENT
from core.solvers.loading.submission import Submission
from core.solvers.process.runner import Runner
from core.solvers.process.scratch import ClassFiles
from core.solvers.tasks import SCRIPT, TASKS, Task
from mazescope.check.collect import collect
from mazescope.check.items import Item
from mazescope.check.points import Results
from mazescope.check.students import Skip, Student, students_in
from mazescope.check.verdicts import rows_of, to_judge, unreadable

MOST_CHILDREN = 8  # each may take a gigabyte


class _Cancelled(Exception):
    pass


@contextmanager
def opening(
    paths: Sequence[str], tasks: Sequence[Task], skip: Skip, given: Sequence[Path] = ()
) -> Iterator[list[Student]]:
    """The students, without what they were `given`. What is unpacked lasts until the block ends."""
    asked = [task.name for task in tasks]
    with tempfile.TemporaryDirectory(prefix="mazescope-", ignore_cleanup_errors=True) as scratch:
        items = collect(paths, [*TASKS, *asked], Path(scratch))
        cases = (case.source.path for task in tasks for case in task.cases)
        teachers = {os.path.abspath(file) for file in (*given, *cases) if file}
        for item in items:
            _leave_out(item, teachers, skip)
        yield students_in(items, asked, skip)


def _leave_out(folder: Item, teachers: Collection[str], skip: Skip) -> None:
    for item in list(folder.items or []):
        _leave_out(item, teachers, skip)
        if folder.items and os.path.abspath(item.name) in teachers:
            folder.items.remove(item)
            skip(item.name, "it belongs to the assignment")


def check_class(
    students: Sequence[Student], assignment: Assignment, timeout: float, private: Iterable[str] = ()
) -> Results:
    """No solver gets a copy of the `private` files and folders, nor of another student's."""
    asked = [task.name for task in assignment.tasks]
    functions = asked or list(TASKS)
    files = {student: to_judge(student, functions, assignment.files) for student in students}
    work = (file.path for s in students for file in s.files if not _is_helper(s, functions))
    hidden = {os.path.realpath(path) for path in (*work, *private) if path}
    around: dict[Item, ClassFiles] = {}
    for student, own in files.items():
        paths = student.own_paths()
        theirs = {paths[f.name]: f.path for f in student.files if f.path and _is_content(f)}
        around |= dict.fromkeys(own, ClassFiles(theirs, assignment.provided, hidden))
    found = _check_files(around, timeout, assignment.tasks)
    return {
        student: rows_of(student, {file: found[file] for file in own}, asked)
        for student, own in files.items()
    }


def _is_content(file: Item) -> bool:
    return file.items is None and file.why_no_code != DOCUMENT and not file.unopened


def _is_helper(student: Student, functions: Sequence[str]) -> bool:
    """Whether it is a lone module without a solver, as grid.py is in `check *.py`."""
    return not student.id and all(
        item.submission and not item.solvers(functions) for item in student.items
    )


def _check_files(
    files: Mapping[Item, ClassFiles], timeout: float, tasks: Sequence[Task]
) -> dict[Item, list[Finding]]:
    findings: dict[Item, list[Finding]] = {}
    jobs: dict[Item, Future[list[Finding]]] = {}
    cancelled = threading.Event()

    def stop_if_cancelled(task: str, done: int, total: int) -> None:
        if cancelled.is_set():
            raise _Cancelled

    def work(submission: Submission, around: ClassFiles) -> list[Finding]:
        runner = Runner(submission.file, around)
        with progress.listening(stop_if_cancelled), runner:
            found = judge(submission, runner.run, timeout, tasks)
        return [_with_refusals(finding, runner) for finding in found]

    # The threads only wait, each for its own child process.
    with ThreadPoolExecutor(min(_processors(), MOST_CHILDREN)) as pool:
        try:
            for file in files:
                if isinstance(file.submission, MazescopeError):
                    findings[file] = [unreadable(file, file.submission)]
                elif file.submission:
                    jobs[file] = pool.submit(work, file.submission, files[file])
            while waiting := wait(jobs.values(), timeout=0.1).not_done:
                progress.report("checking", len(files) - len(waiting), len(files))
        finally:
            cancelled.set()
            pool.shutdown(cancel_futures=True)
    return findings | {file: job.result() for file, job in jobs.items()}


def _with_refusals(finding: Finding, runner: Runner) -> Finding:
    """The code may have caught the error, and then nothing else names the attempt."""
    told = " ".join([finding.cause, *finding.remarks])
    tried = map(str, runner.refused[finding.function or SCRIPT])
    untold = (refusal for refusal in tried if refusal not in told)
    return replace(finding, remarks=(*untold, *finding.remarks))


def _processors() -> int:
    if allowed := getattr(os, "sched_getaffinity", None):
        return len(allowed(0))
    return os.cpu_count() or 1
