"""From the findings on a student's files to the student's own rows."""

import filecmp
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from os.path import splitext
from pathlib import Path

from core.errors import MazescopeError
from core.judge.findings import Finding, Verdict
from core.language import _, labelled
from core.solvers.failures import Place
from core.solvers.loading.dependencies import KIT
from core.solvers.loading.program import NoCode
from core.solvers.loading.submission import Submission
from mazescope.check.items import Item
from mazescope.check.points import best_first
from mazescope.check.students import Student

_MOST_LISTED = 4


def to_judge(student: Student, functions: Sequence[str], given: Sequence[Path]) -> list[Item]:
    """The student's files of code. Tests, the kit and the `given` count only if no other does."""
    code = [file for file in student.files if file.submission]
    own = [file for file in code if not file.is_test and file.stem not in KIT]
    own = [f for f in own if not (f.path and any(filecmp.cmp(f.path, g, False) for g in given))]
    has_solver = any(file.defines(name) for file in own for name in functions)
    # A file such as maze_test.py may be where the work is, unless it imports that from another.
    stems = {file.stem for file in own}
    only_there = [
        file
        for file in code
        if not has_solver
        and any(map(file.defines, functions))
        and not file.imports & stems
        and (file.stem not in KIT or not own)
    ]
    return [file for file in code if file in own or file in only_there] or code


def rows_of(
    student: Student, judged: Mapping[Item, list[Finding]], asked: Sequence[str]
) -> list[Finding]:
    """At least one row; exactly one for each function, if functions are `asked` for."""
    found = {
        file: [replace(finding, file=file.name) for finding in findings]
        for file, findings in judged.items()
    }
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
    return [replace(row, student=student.name, remarks=(*row.remarks, *remarks)) for row in rows]


def unreadable(file: Item, error: MazescopeError) -> Finding:
    cause = labelled(str(Place(error.line, "")), error.cause) if error.line else _(error.cause)
    verdict = Verdict.MISSING if isinstance(error, NoCode) else Verdict.CRASH
    return Finding(file.name, "", verdict, cause)


def _without_code(student: Student) -> Finding:
    if student.may_share:
        cause = _("nothing was found under this name, but a group's or unnamed work may be theirs")
        return Finding("", "", Verdict.UNSURE, cause)
    if not student.items:
        return Finding("", "", Verdict.MISSING, _("nothing was handed in"))
    first, *others = sorted(student.files, key=lambda file: not file.unopened)
    names = [student.own_paths()[file.name] for file in others if not file.unopened]
    remarks = (_("no code in {files} either").format(files=_some(names)),) if names else ()
    cause = first.why_no_code or ""
    return Finding(first.name, "", Verdict.MISSING, _(cause), remarks=remarks)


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
    defining = [file for file in present if file.defines(function)]

    def rank(file: Item) -> tuple[object, ...]:
        finding = findings[file]
        is_helper = file.stem in imported or file.stem == "__init__"
        is_near = isinstance(file.submission, Submission) and file.submission.misspelt(function)
        return best_first(finding), not is_near, is_helper

    best = findings[min(defining or findings, key=rank)]
    return _against(best, [findings[file] for file in defining], student)


def _listed(found: Mapping[Item, list[Finding]]) -> list[Item]:
    """A module that is imported, or that imports the solver, need not hold a solver itself."""
    solving = [file for file in found if any(f.verdict is not Verdict.MISSING for f in found[file])]
    defined = {f.function for file in solving for f in found[file] if file.defines(f.function)}
    solving = [
        file
        for file in solving
        if any(file.defines(f.function) or f.function not in defined for f in found[file])
    ]
    helpers = {"__init__", "setup"}.union(*(file.imports - {file.stem} for file in found))
    solvers = {file.stem for file in solving}
    listed = [
        file
        for file in found
        if file in solving or not (file.stem in helpers or file.imports & solvers)
    ]
    return listed or list(found)
