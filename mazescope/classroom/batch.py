"""Judging a whole class at once, and making each student's rows of the findings on their files."""

import filecmp
import os
import re
import threading
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from os.path import splitext
from pathlib import Path

from core import progress
from core.assignment import Assignment
from core.errors import MazescopeError
from core.judge.findings import Finding, Verdict
from core.judge.judge import judge
from core.language import _, labelled
from core.solvers.failures import Place
from core.solvers.loading.dependencies import KIT
from core.solvers.loading.program import DOCUMENT, NoCode
from core.solvers.process.runner import Runner
from core.solvers.process.scratch import ClassFiles
from core.solvers.tasks import SCRIPT, TASKS, Task
from mazescope.classroom.collect import Item
from mazescope.classroom.marks import best_first
from mazescope.classroom.students import Student

MOST_CHILDREN = 8  # each may take a gigabyte
_MOST_LISTED = 4


def check_class(
    students: Sequence[Student], assignment: Assignment, timeout: float, private: Iterable[str] = ()
) -> None:
    """Give each their findings. No solver gets a copy of what is `private`, or another's."""
    asked = [task.name for task in assignment.tasks]
    functions = asked or list(TASKS)
    files = {student: _to_judge(student, functions, assignment.files) for student in students}
    work = (file.path for s in students if not _is_helper(s, functions) for file in s.files)
    hidden = {os.path.realpath(path) for path in (*work, *private) if path}
    around: dict[Item, ClassFiles] = {}
    for student, own in files.items():
        paths = student.own_paths()
        theirs = {paths[f.name]: f.path for f in student.files if f.path and _is_content(f)}
        around |= dict.fromkeys(own, ClassFiles(theirs, assignment.provided, hidden))
    found = _check_files(around, timeout, assignment.tasks)
    for student, own in files.items():
        student.findings = _rows_of(student, {file: found[file] for file in own}, asked)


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
    tried = runner.refused[finding.function or SCRIPT]
    untold = (refusal for refusal in tried if refusal not in told)
    return replace(finding, remarks=(*untold, *finding.remarks))


def _to_judge(student: Student, functions: Sequence[str], given: Sequence[Path]) -> list[Item]:
    """The student's files of code. Tests, the kit and the `given` count only if no other does."""
    code = [file for file in student.files if file.submission]
    own = [file for file in code if not file.is_test and file.stem not in KIT]
    own = [f for f in own if not (f.path and any(filecmp.cmp(f.path, g, False) for g in given))]
    if any(file.solvers(functions) for file in own):
        return own
    # A file such as maze_test.py may be where the work is, unless it imports that from another.
    stems = {file.stem for file in own}
    there = [f for f in code if f.solvers(functions) and not f.imports & stems]
    return [f for f in code if f in own or (f in there and not (own and f.stem in KIT))] or code


def _rows_of(
    student: Student, found: Mapping[Item, list[Finding]], asked: Sequence[str]
) -> list[Finding]:
    """At least one row; exactly one for each function, if functions are `asked` for."""
    paths = student.own_paths()
    if not found:
        rows = [replace(_without_code(student), function=name) for name in asked or [""]]
    elif asked:
        rows = [_best(name, found, student) for name in asked]
    else:
        rows = [finding for file in _listed(found) for finding in found[file]]
        rows = [_against(row, rows, student) for row in rows]
    unopened = [
        _("{file} was not opened: {cause}").format(file=paths[file.name], cause=_(why))
        for file in student.files
        if (why := file.why_no_code) and file.unopened and file.name != rows[0].file
    ]
    remarks = unopened[:_MOST_LISTED]
    if not student.on_roster:
        remarks.append(_("this name is not on the roster"))
    return [replace(row, student=student.name).remarking(*remarks) for row in rows]


def _without_code(student: Student) -> Finding:
    if student.may_share:
        cause = _("nothing was found under this name, but a group's or unnamed work may be theirs")
        return Finding("", "", Verdict.UNSURE, cause)
    if not student.items:
        return Finding("", "", Verdict.MISSING, _("nothing was handed in"))
    first, *others = sorted(student.files, key=lambda file: not file.unopened)
    names = [student.own_paths()[file.name] for file in others if not file.unopened]
    remarks = [_("no code in {files} either").format(files=_some(names))] if names else []
    cause = first.why_no_code or ""
    return Finding(first.name, "", Verdict.MISSING, _(cause)).remarking(*remarks)


def _some(names: Sequence[str]) -> str:
    return ", ".join([*names[:_MOST_LISTED], *(["…"] if names[_MOST_LISTED:] else [])])


def _against(row: Finding, rows: Sequence[Finding], student: Student) -> Finding:
    """The row in the light of its student's other files, which may be old or someone else's."""
    others = [r for r in rows if r.function == row.function != "" and r.file != row.file]
    others = [other for other in others if other.verdict is not Verdict.MISSING]
    if not others or row.verdict is Verdict.MISSING:
        return row
    paths = student.own_paths()
    listed = _some([f"{paths[other.file]} ({other.verdict.word})" for other in others])
    fields = {"function": row.function, "file": paths[row.file], "others": listed}
    agree = all(other.passed and _same_author(student, row.file, other.file) for other in others)
    if not row.passed or agree:
        remark = _("{function} is also in {others}").format(**fields)
        return replace(row, remarks=(remark, *row.remarks))
    cause = _(
        "{function} passes in {file}, but is also in {others}; keep only the file that counts, "
        "or give each student a folder"
    )
    return replace(row, verdict=Verdict.UNSURE, cause=cause.format(**fields))


def _same_author(student: Student, *names: str) -> bool:
    """Whether a platform says so, or two files are copies, or named as a.py and old/a_2.py are."""
    paths = student.own_paths()
    one, other = (set(re.findall(r"[^\W_]+", splitext(paths[name])[0].lower())) for name in names)
    if student.id or one <= other or other <= one:
        return True
    files = [file.path for file in student.files if file.path and file.name in names]
    return all(filecmp.cmp(files[0], file, shallow=False) for file in files[1:])


def _best(function: str, found: Mapping[Item, list[Finding]], student: Student) -> Finding:
    """One verdict for all the files that define the function."""
    findings = {
        file: replace(finding, function=function)
        for file, own in found.items()
        for finding in own
        if finding.function in (function, "")
    }
    imported = {module for file in found for module in file.imports}
    present = [file for file in findings if findings[file].verdict is not Verdict.MISSING]
    defining = [file for file in present if file.solvers([function])]

    def rank(file: Item) -> tuple[object, ...]:
        is_near = any(code.misspelt(function) for code in file.code)
        return best_first(findings[file]), not is_near, file.stem in (*imported, "__init__")

    best = findings[min(defining or findings, key=rank)]
    return _against(best, [findings[file] for file in defining], student)


def _listed(found: Mapping[Item, list[Finding]]) -> list[Item]:
    """A module that is imported, or that imports the solver, need not hold a solver itself."""
    judged = {
        file: {finding.function for finding in own}
        for file, own in found.items()
        if any(finding.verdict is not Verdict.MISSING for finding in own)
    }
    defined = {name for file in judged for name in file.solvers(judged[file])}
    solving = [file for file in judged if file.solvers(judged[file]) or judged[file] - defined]
    helpers = {"__init__", "setup"}.union(*(file.imports - {file.stem} for file in found))
    solvers = {file.stem for file in solving}
    listed = [f for f in found if f in solving or not (f.stem in helpers or f.imports & solvers)]
    return listed or list(found)
