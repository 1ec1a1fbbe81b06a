"""From the findings on a student's files to the student's own rows."""

import filecmp
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from os.path import splitext
from pathlib import Path

from core.judge.findings import Finding, Verdict
from core.language import _
from core.solvers.loading.dependencies import KIT
from mazescope.check.items import Item
from mazescope.check.marks import best_first
from mazescope.check.students import Student

_MOST_LISTED = 4


def to_judge(student: Student, functions: Sequence[str], given: Sequence[Path]) -> list[Item]:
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


def rows_of(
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
