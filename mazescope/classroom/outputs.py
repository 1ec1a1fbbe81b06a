"""The files that `check` writes. One that fails costs neither the others nor the run."""

import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import combinations
from pathlib import Path

import platformdirs

from core.assignment import Assignment
from core.english import first_few
from core.errors import MazescopeError
from core.files import STREAM, StrPath, cannot_write, draft_name, refuse_same_file, writing
from mazescope.classroom.marks import Marks
from mazescope.classroom.replays import Commands, Files, replays
from mazescope.classroom.roster import Roster
from mazescope.classroom.students import is_report_page

_BY_CONTENT = {"code": r"[\da-f]{8}", "mazes": r"\w+-[\da-f]{8}\.\w+"}
"""The names of what a report keeps in those folders."""


class Outputs:
    def __init__(
        self, csv: str | None, gradebook: str | None, report: str | None, roster: Roster | None
    ) -> None:
        self.csv, self.gradebook, self.report = csv, gradebook, Path(report) if report else None
        self.tables = [file for file in (csv, gradebook) if file]
        self.suffix = Path(gradebook or "").suffix.lower()
        self.roster = roster if gradebook and self.suffix != ".xlsx" else None  # to be filled in
        self.failures: list[MazescopeError] = []  # of what could not be written after all
        self.notes: list[str] = []  # for the teacher, after the verdicts

    def refuse_early(self, inputs: Iterable[StrPath]) -> None:
        """Better now than after the whole class has been checked."""
        if self.suffix in (".xls", ".ods", ".numbers"):
            raise MazescopeError("a gradebook is a .csv or an .xlsx file", file=self.gradebook)
        files = [Path(file) for file in self.tables if file != STREAM]
        if report := self.report:
            files.append(report / "index.html")
            _refuse_foreign(files[-1])
        for one, other in combinations(files, 2):
            if os.path.realpath(one) == os.path.realpath(other):
                raise MazescopeError("two outputs have this name; choose another", file=str(other))
        for source in inputs:
            for file in files:
                refuse_same_file(source, file)
        for file in files:
            while report and report.is_relative_to(file.parent) and not file.parent.exists():
                file = file.parent  # the report will make this folder
            _try_writing(file)

    def write(self, marks: Marks, assignment: Assignment, commands_wanted: bool) -> Commands:
        """Write all that can be written, and return the commands that replay the failures."""
        commands = None
        if strangers := [student.name for student in marks.students if not student.on_roster]:
            self.notes.append(f"Not on the roster, so not in its table: {first_few(strangers, 50)}")
        with self._attempt():
            if self.report:
                commands = _write_report(self.report, marks, assignment)
                self.notes.append(f"The report is {self.report / 'index.html'}")
        if commands is None and commands_wanted:
            commands = self._replays_in_the_cache(marks)
        if self.csv:
            with self._attempt(), writing(self.csv) as stream:
                stream.write(marks.as_csv())
        if self.gradebook:
            with self._attempt(), writing(self.gradebook) as stream:
                stream.write(self._gradebook(marks))
        return commands or {}

    def _replays_in_the_cache(self, marks: Marks) -> Commands:
        """A student's code is kept only where the teacher asks for it."""
        packed = {file.name for s in marks.students for file in s.files if file.unpacked}
        if any(finding.example and finding.file in packed for finding in marks.findings):
            self.notes.append("To replay a failure from an archive, add --report FOLDER")
        cache = platformdirs.user_cache_path("mazescope", appauthor=False)
        with suppress(MazescopeError):  # a verdict and its drawing stand without a replay
            commands, files = replays(marks.students, cache, None)
            _write_all(files)
            return commands
        return {}

    def _gradebook(self, marks: Marks) -> bytes:
        if not (roster := self.roster):
            return marks.gradebook(as_workbook=self.suffix == ".xlsx")
        heading, most, out_of = roster.head[roster.column], roster.maximum(), marks.out_of
        if not out_of:  # a 0 out of 0 would be uploaded as a failure
            self.notes.append(f"There were no points to earn, so {heading!r} stays as it was")
            return roster.data
        note = f"The column {heading!r} has points out of {most or out_of:g}"
        if most != out_of:
            note += f", scaled from {out_of:g}" if most else "; the roster states no maximum"
        self.notes.append(note)
        totals = {person: marks.total(person) for person in roster.people}
        if left := [student.name for student in totals if totals[student] is None]:
            self.notes.append(f"Left for you to mark: {first_few(left, 50)}")
        return roster.filled(totals, out_of)

    @contextmanager
    def _attempt(self) -> Iterator[None]:
        try:
            yield
        except MazescopeError as error:
            self.failures.append(error)


def _write_report(folder: Path, marks: Marks, assignment: Assignment) -> Commands:
    from mazescope.classroom.report import Report  # only pictures need pygame

    students = marks.students
    commands, files = replays(students, folder / "mazes", folder / "code", assignment.provided)
    for name, data in Report(marks, assignment.title, commands).pages().items():
        _refuse_foreign(folder / name)
        files[folder / name] = data
    # What is from an earlier class must not be handed out or kept with this one.
    earlier = [page for page in folder.glob("students/*.html") if is_report_page(page)]
    for name, shape in _BY_CONTENT.items() if is_report_page(folder / "index.html") else ():
        earlier += [path for path in folder.glob(f"{name}/*") if re.fullmatch(shape, path.name)]
    inputs = {source.resolve().parent for student in students for source in student.sources}
    for path in earlier:
        with suppress(OSError):
            if not any(each.is_relative_to(path.resolve()) for each in inputs):
                shutil.rmtree(path) if path.is_dir() else path.unlink()
    _write_all(files)
    return commands


def _refuse_foreign(page: Path) -> None:
    if os.path.lexists(page) and not is_report_page(page):
        cause = "it is no page of a report, and would be overwritten; choose another folder"
        raise MazescopeError(cause, file=str(page))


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


def _write_all(files: Files) -> None:
    for file, data in files.items():
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise cannot_write(str(file.parent), error) from error
        with writing(file) as stream:
            stream.write(data)
