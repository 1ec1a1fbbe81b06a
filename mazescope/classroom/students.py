"""Telling whose files are whose, and what lies among them that is nobody's work."""

import os
import re
import tempfile
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path

from core import bundled
from core.assignment import Assignment
from core.errors import MazescopeError
from core.judge.findings import Finding
from core.solvers.loading.dependencies import KIT
from core.solvers.loading.program import DOCUMENT
from core.solvers.loading.renamed import Platform, Renamed
from core.solvers.tasks import TASKS
from mazescope.classroom.collect import Item, collect
from mazescope.classroom.downloads import GRADESCOPE, download_around, downloads_in, has_downloads

_MOST_NAMED = 5
_FILES_OF_A_GROUP = 6
"""One student may keep a few versions of a solver, but hardly so many."""
# A lesson's page has the same generator, but never this policy.
_PAGE = re.compile(
    rb'<title>Mazescope check<|(?s:"Mazescope".*)'
    rb"content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">"
)
_TABLE = re.compile(rb'^"file","function",|^\W*student","id",')
# Whole names only, for lab3_uno.pdf is somebody's.
_USUAL_NAME = re.compile(
    r"(?:readme|licen[cs]e|makefile|requirements|notes|out|output|reports?|results?|feedback"
    r"|index|mazes?|grades|labs?|data|docs?|images?|tests?|v?env)[\W_]?\d?",
    re.IGNORECASE,
)
_TABLES = (".csv", ".json", ".xlsx", ".log", ".toml", ".lock", ".yml")


@dataclass(eq=False)
class Student:
    name: str
    id: str = ""
    """The number or the login that their platform gives them."""
    late: bool = False
    items: list[Item] = field(default_factory=list)
    platform: Platform | None = None
    on_roster: bool = True
    """False only if there is a roster, and it has nobody for this work."""
    may_share: bool = False
    """For one on a roster without work: whether there is work that may yet be theirs."""
    findings: list[Finding] = field(default_factory=list)
    """Their rows, once they have been judged."""

    @property
    def files(self) -> list[Item]:
        return [file for item in self.items for file in item.files()]

    @property
    def has_code(self) -> bool:
        return any(item.has_code for item in self.items)

    @property
    def sources(self) -> list[Path]:
        """The user's files that hold the work: for one in an archive, that is the archive."""
        names = (Path(file.name) for file in self.files)
        return [path for name in names for path in (name, *name.parents) if os.path.isfile(path)]

    def own_paths(self) -> dict[str, str]:
        """By each file's name, its path as the student knows it, without the class's folders."""
        paths = {}
        for item in self.items:
            top = item.own_name if item.downloaded or not item.items else ""
            for file in item.files():
                paths[file.name] = Path(top, Path(file.name).relative_to(item.name)).as_posix()
        return paths


@contextmanager
def opening(
    paths: Sequence[str], assignment: Assignment, skipped: dict[str, str]
) -> Iterator[list[Student]]:
    """Everyone who handed in anything. What is unpacked lasts until the block ends.

    `skipped` gets the name of each file that is nobody's or is a document beside code, and why.
    """
    found = _Class([task.name for task in assignment.tasks], skipped)
    cases = (case.source.path for task in assignment.tasks for case in task.cases)
    given = {os.path.abspath(file) for file in (*assignment.files, *cases) if file}
    with tempfile.TemporaryDirectory(prefix="mazescope-", ignore_cleanup_errors=True) as scratch:
        named = collect(paths, found.functions, Path(scratch))
        for items in [inner.items for item in named for inner in item.walk() if inner.items]:
            for item in [item for item in items if os.path.abspath(item.name) in given]:
                items.remove(item)
                skipped[item.name] = "it belongs to the assignment"
        found.add_named(named)
        with_code = (student for student in found.students.values() if student.has_code)
        documents = [f.name for s in with_code for f in s.files if f.why_no_code == DOCUMENT]
        if len(documents) > _MOST_NAMED:
            names = f"{documents[0]} and {len(documents) - 1:,} more"
            skipped[names] = "they are documents beside code"
        else:
            skipped |= dict.fromkeys(documents, "it is a document")
        yield list(found.students.values())


class _Class:
    def __init__(self, asked: Sequence[str], skipped: dict[str, str]) -> None:
        self.asked, self.functions, self.skipped = asked, [*TASKS, *asked], skipped
        self.students: dict[tuple[str, str, str], Student] = {}  # by class, name and id

    def add_named(self, named: Sequence[Item]) -> None:
        """Add the paths that the user named. Namesakes get their id or their class."""
        alone, downloads = len(named) == 1, downloads_in(named, self.functions)
        for item, label in zip(named, _labels(named), strict=True):
            if (owners := download_around(item) or downloads.get(item)) is not None:
                self.add_download(item, owners)
            elif item.own_name == GRADESCOPE:
                self.skipped[item.name] = "it is no student's work"
            elif item.items is None or not (alone or self.is_class(item, least=2)):
                self.add(item, label)
            elif not self.add_class(item, prefix="" if alone else f"{label}/"):
                raise MazescopeError("it holds no Python file and no notebook", file=item.name)
        if not self.students:
            raise MazescopeError("it is no student's work", file=named[0].name)
        namesakes = Counter(student.name for student in self.students.values())
        for (prefix, name, id), student in self.students.items():
            if namesakes[name] > 1:
                student.name = f"{name} ({id})" if id else prefix + name

    def add(self, item: Item, name: str, id: str = "", prefix: str = "") -> Student:
        name = unicodedata.normalize("NFC", name)  # macOS keeps accents apart from their letters
        student = self.students.setdefault((prefix, name, id), Student(name, id))
        student.items.append(item)
        return student

    def add_download(self, item: Item, owners: Sequence[Renamed]) -> None:
        if not owners:
            self.skipped[item.name] = "a later attempt counts"
        for owner in owners:
            student = self.add(item, owner.student, owner.id)
            student.late, student.platform = student.late or owner.late, owner.platform

    def add_class(self, folder: Item, prefix: str, is_group: bool = False) -> bool:
        """Add the students in a folder or an archive, and say whether there are any."""
        items = folder.items or []
        downloads = downloads_in(items, self.functions)
        plain = [item for item in items if item not in downloads and not has_downloads(item)]
        skipped = skipped_among(plain, self.asked or self.functions)
        is_only = len(items) - len(skipped) == 1
        for item in items:
            if item in skipped:
                self.skipped[item.name] = skipped[item]
            elif item in downloads:
                self.add_download(item, downloads[item])
            elif item not in plain or (is_only and self._wraps(folder, item)):
                self.add_class(item, prefix, is_group)
            elif self._is_group(item):
                self.add_class(item, f"{prefix}{item.stem}/", is_group=True)
            else:  # a group may yet be one student's many versions, so its name stays in view
                self.add(item, (prefix if is_group else "") + item.stem, prefix=prefix)
        return len(items) > len(skipped)

    def is_class(self, folder: Item, least: int) -> bool:
        """Whether it is a download, or at least so many of its items have the same solver."""
        items = folder.items or []
        if len(items) == 1 and self.is_class(items[0], least):
            return True
        return has_downloads(folder) or self._most_alike(items) >= least

    def _wraps(self, outer: Item, only: Item) -> bool:
        """Whether the only item in a class is the class itself, as when a folder is zipped."""
        items = only.items or []
        if items and outer.is_archive and (only.stem == outer.stem or len(items) > 1):
            return True
        all_folders = all(item.items is not None for item in items)
        return self.is_class(only, least=2 if all_folders or only.is_archive else 3)

    def _is_group(self, folder: Item) -> bool:
        items = folder.items or []
        folders = [item for item in items if item.items]
        return self._most_alike(folders) >= 3 or self._most_alike(items) >= _FILES_OF_A_GROUP

    def _most_alike(self, items: Sequence[Item]) -> int:
        """The greatest number of these items that define the same solver."""
        solvers = (item.solvers(self.functions) for item in items if not item.is_test)
        return max(Counter(name for names in solvers for name in names).values(), default=0)


def _labels(named: Sequence[Item]) -> Iterator[str]:
    """A name for each path, from where it differs: `ana` for ana/solver.py beside ben/solver.py."""
    paths = [Path(os.path.abspath(item.name)).parts for item in named]
    levels = zip(*(parts[:-1] for parts in paths), strict=False)
    shared = len(list(takewhile(lambda names: len(set(names)) == 1, levels)))
    firsts = Counter(parts[shared : shared + 1] for parts in paths)
    for item, parts in zip(named, paths, strict=True):
        own = [*parts[shared:-1], item.stem or parts[-1]]
        yield own[0] if firsts[parts[shared : shared + 1]] == 1 else "/".join(own)


def skipped_among(items: Sequence[Item], functions: Collection[str]) -> dict[Item, str]:
    """Those items of a class that are no student's, and why. In doubt, an item is a student's."""
    files = [item for item in items if item.items is None]
    imported = {module for file in files for module in file.imports - {file.stem}}
    modules = {file.stem for file in files if file.submission}
    reasons = {item: _why_skipped(item, functions, imported, modules) for item in items}
    outputs = [item for item in items if _is_earlier_output(item)]
    if any(item.own_name == "index.html" for item in outputs):  # the report went into the class
        outputs += [item for item in items if item.own_name == "code"]
    reasons |= dict.fromkeys(outputs, "an earlier check wrote it")
    return {item: why for item, why in reasons.items() if why}


def _why_skipped(
    item: Item, functions: Collection[str], imported: set[str], modules: set[str]
) -> str | None:
    if item.is_test and any(file.imports & (modules - {file.stem}) for file in item.files()):
        return "it is a test"
    if item.solvers(functions):
        return None
    if item.has_code and item.stem in (*imported, *KIT, "__init__", "setup"):
        return "it is a helper module"
    if item.is_test and item.modules & {"pytest", "unittest"}:
        return "it is a test"
    is_table = item.items is None and Path(item.name).suffix.lower() in _TABLES
    is_usual = _USUAL_NAME.fullmatch(item.stem) or bundled.find(item.own_name)
    return "it is no student's work" if is_table or (is_usual and not item.has_code) else None


def is_private(skipped: str) -> bool:
    """Whether something among the students may hold marks or others' code."""
    path = Path(skipped)
    return path.suffix.lower() in (".csv", ".xlsx", ".yml") or is_report_page(path / "index.html")


def is_report_page(file: Path) -> bool:
    return bool(_PAGE.search(_head(file)))


def _is_earlier_output(item: Item) -> bool:
    """Whether an earlier `check` wrote this page or table, or this folder of pages."""
    files = [file for file in item.items or [] if file.own_name == "index.html"] or item.files()
    heads = (_head(file.path) if file.why_no_code and file.path else b"" for file in files)
    return all(_PAGE.search(head) or _TABLE.search(head) for head in heads)


def _head(file: Path) -> bytes:
    with suppress(OSError), open(file, "rb") as stream:
        return stream.read(1000)
    return b""
