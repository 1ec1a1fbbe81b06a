"""Judging a whole class at once."""

import os
import threading
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace

from core import progress
from core.assignment import Assignment
from core.errors import MazescopeError
from core.judge.findings import Finding, Verdict
from core.judge.judge import judge
from core.language import _, labelled
from core.solvers.failures import Place
from core.solvers.loading.program import DOCUMENT, NoCode
from core.solvers.process.runner import Runner
from core.solvers.process.scratch import ClassFiles
from core.solvers.tasks import SCRIPT, TASKS, Task
from mazescope.check.items import Item
from mazescope.check.students import Student
from mazescope.check.verdicts import rows_of, to_judge

MOST_CHILDREN = 8  # each may take a gigabyte


def check_class(
    students: Sequence[Student], assignment: Assignment, timeout: float, private: Iterable[str] = ()
) -> None:
    """Give each their findings. No solver gets a copy of what is `private`, or another's."""
    asked = [task.name for task in assignment.tasks]
    functions = asked or list(TASKS)
    files = {student: to_judge(student, functions, assignment.files) for student in students}
    work = (file.path for s in students if not _is_helper(s, functions) for file in s.files)
    hidden = {os.path.realpath(path) for path in (*work, *private) if path}
    around: dict[Item, ClassFiles] = {}
    for student, own in files.items():
        paths = student.own_paths()
        theirs = {paths[f.name]: f.path for f in student.files if f.path and _is_content(f)}
        around |= dict.fromkeys(own, ClassFiles(theirs, assignment.provided, hidden))
    found = _check_files(around, timeout, assignment.tasks)
    for student, own in files.items():
        student.findings = rows_of(student, {file: found[file] for file in own}, asked)


def _is_content(file: Item) -> bool:
    return file.items is None and file.why_no_code != DOCUMENT and not file.unopened


def _is_helper(student: Student, functions: Sequence[str]) -> bool:
    """Whether it is a lone module without a solver, as grid.py is in `check *.py`."""
    return not student.id and all(i.submission and not i.solvers(functions) for i in student.items)


def _check_files(
    files: Mapping[Item, ClassFiles], timeout: float, tasks: Sequence[Task]
) -> dict[Item, list[Finding]]:
    cancelled = threading.Event()

    def stop_if_cancelled(task: str, done: int, total: int) -> None:
        if cancelled.is_set():
            raise KeyboardInterrupt

    def work(file: Item) -> list[Finding]:
        if isinstance(file.submission, MazescopeError):
            return [_unreadable(file, file.submission)]
        (code,) = file.code
        with progress.listening(stop_if_cancelled), Runner(code.file, files[file]) as runner:
            found = judge(code, runner.run, timeout, tasks)
        return [_with_refusals(replace(finding, file=file.name), runner) for finding in found]

    affinity = getattr(os, "sched_getaffinity", None)
    processors = len(affinity(0)) if affinity else os.cpu_count() or 1
    # The threads only wait, each for its own child process.
    with ThreadPoolExecutor(min(processors, MOST_CHILDREN)) as pool:
        try:
            jobs = {file: pool.submit(work, file) for file in files}
            while waiting := wait(jobs.values(), timeout=0.1).not_done:
                progress.report("checking", len(files) - len(waiting), len(files))
        finally:
            cancelled.set()
            pool.shutdown(cancel_futures=True)
    return {file: job.result() for file, job in jobs.items()}


def _unreadable(file: Item, error: MazescopeError) -> Finding:
    cause = labelled(str(Place(error.line, "")), error.cause) if error.line else _(error.cause)
    verdict = Verdict.MISSING if isinstance(error, NoCode) else Verdict.CRASH
    return Finding(file.name, "", verdict, cause)


def _with_refusals(finding: Finding, runner: Runner) -> Finding:
    """The code may have caught the error, and then nothing else names the attempt."""
    told = " ".join([finding.cause, *finding.remarks])
    tried = map(str, runner.refused[finding.function or SCRIPT])
    untold = (refusal for refusal in tried if refusal not in told)
    return replace(finding, remarks=(*untold, *finding.remarks))
