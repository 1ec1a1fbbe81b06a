"""The files that `check` writes. One that fails costs neither the others nor the run."""

import hashlib
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, field, replace
from itertools import combinations
from pathlib import Path

from core.errors import MazescopeError
from core.files import (
    STREAM,
    cannot_write,
    draft_name,
    read_bytes,
    reason_for,
    refuse_same_file,
    writing,
)
from core.judge.findings import Finding
from mazescope.check.items import Item
from mazescope.check.points import Results
from mazescope.check.replays import cache_folder, replay_commands
from mazescope.check.skipping import is_output
from mazescope.check.spreadsheet import as_csv, gradebook
from mazescope.check.students import Student

_REPORT_FOLDERS = ("mazes", "code", "students")


@dataclass
class Outputs:
    csv: str | None
    gradebook: str | None
    report: Path | None
    failures: list[MazescopeError] = field(default_factory=list)
    """What could not be written after all."""
    has_report: bool = False

    @property
    def tables(self) -> list[str]:
        return [file for file in (self.csv, self.gradebook) if file]

    def refuse_early(self, students: Sequence[Student], skipped: Iterable[str]) -> None:
        """Better now than after the whole class has been checked."""
        if self.gradebook and Path(self.gradebook).suffix.lower() in (".xls", ".ods", ".numbers"):
            raise MazescopeError("a gradebook is a .csv or an .xlsx file", file=self.gradebook)
        files = [Path(file) for file in self.tables if file != STREAM]
        if self.report:
            files.append(self.report / "index.html")
        for one, other in combinations(files, 2):
            if os.path.realpath(one) == os.path.realpath(other):
                raise MazescopeError("two outputs have this name; choose another", file=str(other))
        inputs = [path for student in students for path in student.sources]
        inputs += [Path(file) for file in skipped if file.endswith(".py")]
        with _new_files_in(self.report, keep=False) if self.report else nullcontext():
            for file in files:
                if os.path.exists(file):
                    for source in inputs:
                        refuse_same_file(source, file)
                _try_writing(file)

    def write(self, results: Results, commands_wanted: bool) -> list[list[str]]:
        """Write all that can be written, and return the commands that replay each row."""
        findings = [finding for own in results.values() for finding in own]
        commands: list[list[str]] = [[] for _ in findings]
        with self._attempt():
            if self.report:
                commands = _write_report(self.report, results)
                self.has_report = True
        with self._attempt():
            if commands_wanted and not self.has_report:
                commands = _commands(results, None)
        with self._attempt():
            if self.csv:
                _write(self.csv, as_csv(findings))
        with self._attempt():
            if self.gradebook:
                _write(self.gradebook, gradebook(results, self.gradebook))
        return commands

    @contextmanager
    def _attempt(self) -> Iterator[None]:
        try:
            yield
        except MazescopeError as error:
            self.failures.append(error)


def _write_report(folder: Path, results: Results) -> list[list[str]]:
    from mazescope.check.report import pages  # only pictures need pygame

    with _new_files_in(folder, keep=True):
        commands = _commands(results, folder)
        written = {folder / name: data for name, data in pages(results, commands).items()}
        earlier = [page for page in folder.glob("students/*.html") if is_output(page)]
        for page in written:
            if page.parent != folder and page.exists() and not is_output(page):
                cause = "it is no feedback page, and would be overwritten; choose another folder"
                raise MazescopeError(cause, file=str(page))
        for file, data in written.items():
            _make(file.parent)
            _write(file, data)
    for page in earlier:  # a page from an earlier class must not be handed out with these
        if page not in written and not any(page.samefile(file) for file in written):
            with suppress(OSError):
                page.unlink()
    return commands


def _commands(results: Results, report: Path | None) -> list[list[str]]:
    return [_replays(s, finding, report) for s, own in results.items() for finding in own]


def _replays(student: Student, finding: Finding, report: Path | None) -> list[str]:
    if not finding.example:
        return []
    file = next(file for file in student.files if file.name == finding.file)
    if file.unpacked:
        copy = _copy(student, file, (report or cache_folder()) / "code")
        finding = replace(finding, file=str(copy))
    return replay_commands(finding, _make(report / "mazes") if report else None)


def _copy(student: Student, solver: Item, folder: Path) -> Path:
    """Keep a solver from an archive, with the student's code beside it, for it to be replayed."""
    assert solver.path
    files = {
        file.path.relative_to(solver.path.parent): read_bytes(file.path)
        for file in student.files
        if file.path and file.path.is_relative_to(solver.path.parent) and _may_be_needed(file)
    }
    # Named by its content, so that checking a class again and again adds no files.
    folder /= hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()[:8]
    for name, data in files.items():
        _make((folder / name).parent)
        _write(folder / name, data)
    return folder / solver.path.name


def _may_be_needed(file: Item) -> bool:
    return bool(file.submission) or file.own_name.lower().endswith((".py", ".txt", ".csv", ".json"))


@contextmanager
def _new_files_in(report: Path, keep: bool) -> Iterator[None]:
    """Make the report's folder. What the block adds is kept only if asked, and only if whole."""

    def listing() -> set[Path]:
        own = [report / name for name in _REPORT_FOLDERS]
        inside = (path for folder in own for path in folder.rglob("*"))
        return {path for path in (*report.parents, report, *own, *inside) if os.path.lexists(path)}

    before, is_whole = listing(), False
    try:
        _make(report)
        yield
        is_whole = True
    finally:
        added = set() if keep and is_whole else listing() - before
        for path in sorted(added, reverse=True):
            with suppress(OSError):
                (path.rmdir if path.is_dir() else path.unlink)()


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


def _make(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = f"cannot make this folder: {reason_for(error)}"
        raise MazescopeError(cause, file=str(folder)) from error
    return folder


def _write(file: str | Path, data: bytes) -> None:
    with writing(file) as stream:
        stream.write(data)
