"""The files that `check` writes. One that fails costs neither the others nor the run."""

import hashlib
import os
import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from itertools import combinations
from pathlib import Path

from core.assignment import Assignment
from core.english import first_few
from core.errors import MazescopeError
from core.files import (
    STREAM,
    StrPath,
    cannot_write,
    draft_name,
    read_bytes,
    refuse_same_file,
    writing,
)
from core.judge.findings import Finding
from mazescope.check.items import Item
from mazescope.check.points import Results, Scheme, mark, out_of, scheme_for
from mazescope.check.replays import commands_for, maze_file, replay_commands
from mazescope.check.roster import Roster
from mazescope.check.skipping import is_report_page
from mazescope.check.spreadsheet import as_csv, gradebook
from mazescope.check.students import Student

Files = dict[Path, bytes]
_BY_CONTENT = {"code": r"[\da-f]{8}", "mazes": r"\w+-[\da-f]{8}\.\w+"}
"""The names of what a report keeps in those folders."""


@dataclass
class Outputs:
    csv: str | None
    gradebook: str | None
    report: Path | None
    roster: Roster | None = None
    failures: list[MazescopeError] = field(default_factory=list)
    """What could not be written after all."""
    notes: list[str] = field(default_factory=list)
    """For the teacher, after the verdicts."""

    @property
    def tables(self) -> list[str]:
        return [file for file in (self.csv, self.gradebook) if file]

    @property
    def fills_roster(self) -> bool:
        return bool(self.roster and self.gradebook and self.gradebook[-5:].lower() != ".xlsx")

    def refuse_early(
        self, students: Sequence[Student], skipped: Iterable[str], others: Iterable[StrPath]
    ) -> None:
        """Better now than after the whole class has been checked."""
        if self.gradebook and Path(self.gradebook).suffix.lower() in (".xls", ".ods", ".numbers"):
            raise MazescopeError("a gradebook is a .csv or an .xlsx file", file=self.gradebook)
        files = [Path(file) for file in self.tables if file != STREAM]
        if self.report:
            files.append(self.report / "index.html")
            _refuse_foreign(files[-1])
        for one, other in combinations(files, 2):
            if os.path.realpath(one) == os.path.realpath(other):
                raise MazescopeError("two outputs have this name; choose another", file=str(other))
        inputs = [*others, *(path for student in students for path in student.sources)]
        inputs += [Path(file) for file in skipped if file.endswith(".py")]
        for file in files:
            if os.path.exists(file):
                for source in inputs:
                    refuse_same_file(source, file)
            while (
                self.report and self.report.is_relative_to(file.parent) and not file.parent.exists()
            ):
                file = file.parent  # the report will make this folder
            _try_writing(file)

    def write(
        self, results: Results, assignment: Assignment, commands_wanted: bool
    ) -> list[list[str]]:
        """Write all that can be written, and return the commands that replay each row."""
        findings = [finding for own in results.values() for finding in own]
        scheme = scheme_for(results, assignment.points)
        commands: list[list[str]] = []
        if strangers := [student.name for student in results if not student.on_roster]:
            self.notes.append(f"Not on the roster, so not in its table: {first_few(strangers, 50)}")
        with self._attempt():
            if self.report:
                commands = _write_report(self.report, results, scheme, assignment)
                self.notes.append(f"The report is {self.report / 'index.html'}")
        with self._attempt():
            if commands_wanted and not commands:
                # A student's code is kept only where the teacher asks for it.
                packed = {file.name for s in results for file in s.files if file.unpacked}
                commands = [[] if f.file in packed else replay_commands(f, None) for f in findings]
                if any(finding.example and finding.file in packed for finding in findings):
                    self.notes.append("To replay a failure from an archive, add --report FOLDER")
        with self._attempt():
            if self.csv:
                _write(self.csv, as_csv(findings))
        with self._attempt():
            if self.gradebook:
                _write(self.gradebook, self._gradebook(results, scheme))
        return commands or [[] for _ in findings]

    def _gradebook(self, results: Results, scheme: Scheme) -> bytes:
        if not (self.roster and self.fills_roster):
            return gradebook(results, scheme, self.gradebook or "")
        roster, marks = self.roster, {s: mark(own, scheme) for s, own in results.items()}
        total, most = out_of(scheme), roster.maximum()
        note = f"The column {roster.head[roster.column]!r} has points out of {most or total:g}"
        if most != total:
            note += f", scaled from {total:g}" if most else "; the roster states no maximum"
        self.notes.append(note)
        if left := [student.name for student in roster.people if marks[student] is None]:
            self.notes.append(f"Left for you to mark: {first_few(left, 50)}")
        return roster.filled(marks, total)

    @contextmanager
    def _attempt(self) -> Iterator[None]:
        try:
            yield
        except MazescopeError as error:
            self.failures.append(error)


def _write_report(
    folder: Path, results: Results, scheme: Scheme, assignment: Assignment
) -> list[list[str]]:
    from mazescope.check.report import pages  # only pictures need pygame

    files: Files = {}
    provided = {Path(path.name): read_bytes(path) for path in assignment.provided if path.is_file()}
    commands = [_replay(s, f, provided, folder, files) for s, own in results.items() for f in own]
    for name, data in pages(results, scheme, assignment.title, commands).items():
        _refuse_foreign(folder / name)
        files[folder / name] = data
    # What is from an earlier class must not be handed out or kept with this one.
    inputs = {source.resolve().parent for student in results for source in student.sources}
    for path in _earlier_report(folder):
        with suppress(OSError):
            if not any(each.is_relative_to(path.resolve()) for each in inputs):
                shutil.rmtree(path) if path.is_dir() else path.unlink()
    for file, data in files.items():
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise cannot_write(str(file.parent), error) from error
        _write(file, data)
    return commands


def _earlier_report(folder: Path) -> list[Path]:
    """What an earlier report has in the folder, besides its index."""
    found = [page for page in folder.glob("students/*.html") if is_report_page(page)]
    if is_report_page(folder / "index.html"):
        for name, shape in _BY_CONTENT.items():
            found += [path for path in folder.glob(f"{name}/*") if re.fullmatch(shape, path.name)]
    return found


def _refuse_foreign(page: Path) -> None:
    if os.path.lexists(page) and not is_report_page(page):
        cause = "it is no page of a report, and would be overwritten; choose another folder"
        raise MazescopeError(cause, file=str(page))


def _replay(
    student: Student, finding: Finding, provided: Files, report: Path, files: Files
) -> list[str]:
    """The commands that replay a finding. What they need is added to `files`."""
    if not finding.example or not finding.example.reproduces:
        return []
    name, data = maze_file(finding.example)
    solver = next(file for file in student.files if file.name == finding.file)
    if (solver.unpacked or provided) and solver.path:
        code = {
            file.path.relative_to(solver.path.parent): read_bytes(file.path)
            for file in student.files
            if file.path and file.path.is_relative_to(solver.path.parent) and _may_be_needed(file)
        }
        code |= {path: provided[path] for path in provided if path.name != solver.path.name}
        digest = hashlib.sha256(repr(sorted(code.items())).encode()).hexdigest()[:8]
        files.update({report / "code" / digest / path: code[path] for path in code})
        finding = replace(finding, file=str(report / "code" / digest / solver.path.name))
    files[report / "mazes" / name] = data
    return commands_for(finding, str(report / "mazes" / name))


def _may_be_needed(file: Item) -> bool:
    return bool(file.submission) or file.own_name.lower().endswith((".py", ".txt", ".csv", ".json"))


def _try_writing(file: Path) -> None:
    """Raise the error that writing the file would, without changing it."""
    try:
        if file.is_file() or file.is_dir():
            open(file, "r+b").close()  # on Windows, this fails while Excel has it open
        elif file.exists():
            return  # a pipe or a device
        draft = Path(os.path.realpath(file)).with_name(draft_name())
        draft.touch(exist_ok=False)
        draft.unlink()
    except OSError as error:
        raise cannot_write(str(file), error) from error


def _write(file: str | Path, data: bytes) -> None:
    with writing(file) as stream:
        stream.write(data)
