"""What was handed in: files and folders with what they hold, through links and zip files."""

import ast
import os
import re
import sys
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from core import progress
from core.errors import MazescopeError
from core.files import reason_for
from core.judge.judge import defined_in
from core.language import N_
from core.solvers import solver_file
from core.solvers.loading.dependencies import KIT, module_of, tasks_in_text
from core.solvers.loading.program import ARCHIVE, DOCUMENT, MOST_CHARACTERS, why_foreign
from core.solvers.loading.renamed import renamed
from core.solvers.loading.submission import Submission, read_submission
from core.solvers.tasks import SCRIPT, TASKS
from core.text import decode
from mazescope.classroom import archives
from mazescope.classroom.archives import MOST_FOLDERS, MOST_NESTED, Allowance, Parts

PICTURE = N_("it is a picture; hand in the code as a .py file")
WEB_PAGE = N_("it is a web page; save its code as a .py file")
_PYTHON = (".py", ".pyw", ".ipynb")
_NO_CODE = {
    PICTURE: ".png .jpg .jpeg .gif .heic .webp .bmp .svg",
    WEB_PAGE: ".html .htm",
    N_("it is text; save its code as a .py file"): ".md .rst .tex",
    N_("it is data, not Python"): ".csv .json",
    N_("it is compiled; hand in the .py file"): ".pyc",
    N_("it is a backup; hand in the .py file"): ".bak .orig .py~",
}
_BY_SUFFIX = {suffix: why for why, suffixes in _NO_CODE.items() for suffix in suffixes.split()}
_CODE = re.compile(r"^(?:[ \t]*def \w+\(|import \w|from [\w.]+ import )", re.MULTILINE)
_MAZE = re.compile(r"(?>\s|#.*+)*+(?:[({\[][\s({\[]*+(?:\d|set\()|set\(\))")
_TEST = re.compile(r"(?:tests?|conftest)(?:[-_\d].*)?|.*[-_]tests?", re.IGNORECASE)
MOST_LINKED = 10_000
_TOOLS = ("__pycache__", "__MACOSX", "node_modules", "site-packages", "Thumbs.db", "desktop.ini")
_ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")
_ENVIRONMENT = (*_ENVIRONMENT_MARKS, "bin", "etc", "include", "lib", "lib64", "scripts", "share")


@dataclass(eq=False)
class Item:
    name: str
    """The path that the user sees, which may lead through archives."""
    path: Path | None = None
    """Where its content is, if that could be had."""
    items: "list[Item] | None" = None
    """What is in a folder or an archive."""
    why_no_code: str | None = None
    unopened: bool = False
    """Whether there may be code in it that could not be reached."""
    unpacked: bool = False
    """Whether it came out of an archive, so that its `path` lasts only for this run."""
    is_archive: bool = False
    in_tests: bool = False
    """Whether it lies in a folder of tests."""
    downloaded: bool = False
    """Whether a platform gave it its name."""

    @property
    def own_name(self) -> str:
        """Its name before a platform changed it."""
        name = Path(self.name).name
        return parts.own_name if self.downloaded and (parts := renamed(name)) else name

    @property
    def stem(self) -> str:
        is_folder = self.items is not None and not self.is_archive
        return self.own_name if is_folder else Path(self.own_name).stem

    @property
    def is_test(self) -> bool:
        if self.items is not None:
            return self.stem.lower() in ("test", "tests")
        return self.in_tests or bool(_TEST.fullmatch(self.stem))

    def walk(self) -> Iterator["Item"]:
        """Itself, and all that is in it at any depth."""
        yield self
        for item in self.items or []:
            yield from item.walk()

    def files(self) -> list["Item"]:
        """The files and the empty folders in it, or else itself."""
        return [item for item in self.walk() if not item.items]

    @cached_property
    def submission(self) -> Submission | MazescopeError | None:
        """Its code, or why that cannot be read; None if it is no Python."""
        if self.why_no_code or self.items is not None:
            return None
        try:
            return read_submission(str(self.path) if self.unpacked else self.name)
        except MazescopeError as error:
            return error

    @property
    def has_code(self) -> bool:
        return any(file.submission for file in self.walk())

    @property
    def code(self) -> list[Submission]:
        """That of all its files which can be read."""
        return [file.submission for file in self.walk() if isinstance(file.submission, Submission)]

    def solvers(self, functions: Collection[str]) -> set[str]:
        """Those of the functions that are defined anywhere in it, and not just imported."""
        return {name for name in functions if name.partition(".")[0] in self._defined}

    @cached_property
    def modules(self) -> set[str]:
        """The modules that are imported anywhere in it."""
        nodes = (node for code in self.code for each in code.body for node in ast.walk(each))
        return {module.partition(".")[0] for module in map(module_of, nodes) if module}

    @property
    def imports(self) -> set[str]:
        """Those of its modules that could lie beside it."""
        return self.modules - sys.stdlib_module_names - set(KIT)

    @cached_property
    def _defined(self) -> set[str]:
        own = (defined_in(code) + [SCRIPT] * (SCRIPT in code.tasks) for code in self.code)
        return set().union(*own)


def why_no_code(file: Path, functions: Collection[str]) -> str | None:
    """What a file is instead of code. One with any name is code if it defines a function asked."""
    suffix = file.suffix.lower()
    if suffix in _BY_SUFFIX:
        return _BY_SUFFIX[suffix]
    with open(file, "rb") as stream:
        data = stream.read(min(file.stat().st_size, MOST_CHARACTERS))
    if why := why_foreign(file.name, data):
        return why
    text = decode(data).replace("\r\n", "\n")
    if suffix in _PYTHON:
        cut_off = len(data) == MOST_CHARACTERS
        only_a_maze = _MAZE.match(text) and not (cut_off or _CODE.search(text))
        return N_("it holds a maze and no code") if only_a_maze else None
    is_code = tasks_in_text(text, functions) or (not suffix and _CODE.search(text))
    return None if is_code and "\0" not in text else N_("it holds no Python")


def collect(paths: Sequence[str], functions: Collection[str], scratch: Path) -> list[Item]:
    """An item for each path that is not in another. Zip files are unpacked into `scratch`."""
    distinct: dict[str, str] = {}
    for path in paths:
        if not os.path.lexists(path):
            raise _not_there(path)
        if os.path.exists(path) and not os.path.isdir(path) and not os.path.isfile(path):
            raise MazescopeError("it is neither a file nor a folder", file=path)
        distinct.setdefault(os.path.abspath(path), os.path.join(".", path) if path == "-" else path)
    items = list(map(_Collector(functions, scratch).named, distinct.values()))
    inside = {os.path.abspath(inner.name) for item in items for inner in [*item.walk()][1:]}
    return [item for item in items if os.path.abspath(item.name) not in inside]


def sort_key(name: str) -> tuple[str, str]:
    """As in a class list: whatever the case, and É with E."""
    plain = unicodedata.normalize("NFKD", name.casefold())
    return "".join(c for c in plain if not unicodedata.combining(c)), name


class _Collector:
    def __init__(self, functions: Collection[str], scratch: Path) -> None:
        self.functions, self.scratch, self.run = functions, scratch, archives.for_a_run()

    def named(self, name: str) -> Item:
        """A file that the user names is read as code, unless it plainly is something else."""
        item = self._on_disk(name, Path(name), around=[])
        is_foreign = item.why_no_code in (DOCUMENT, PICTURE, WEB_PAGE)
        if item.items is None and not (item.unopened or is_foreign):
            item.why_no_code = None
        return item

    def _on_disk(
        self, name: str, path: Path, around: list[Path], linked: Allowance | None = None
    ) -> Item:
        """`around` has the real paths of the folders that the walk has come through.

        `linked` counts the files behind a link, which may lead anywhere.
        """
        if not os.path.isdir(path):
            allowance = archives.for_a_student(self.run) if around else self.run
            return self._file(name, path, allowance, depth=0)
        real = Path(os.path.realpath(path))
        if any(folder.is_relative_to(real) for folder in around):
            return _unopened(name, N_("it is a link to a folder that it lies in"))
        if len(around) > MOST_FOLDERS:
            return _unopened(name, N_("it lies more than {most} folders deep", most=MOST_FOLDERS))
        if around and not linked and real.parent != around[-1]:
            try:
                return self._on_disk(name, path, around, Allowance(0, MOST_LINKED))
            except MazescopeError:
                why = N_("it is a link to more than {most} files", most=MOST_LINKED)
                return _unopened(name, why)
        try:
            names = _own(os.listdir(path))
        except OSError as error:
            return _unopened(name, N_("cannot read it: {cause}", cause=reason_for(error)))
        if linked:
            linked.spend(0, len(names))
        around = [*around, real]
        items = (self._on_disk(str(Path(name, n)), path / n, around, linked) for n in names)
        return _folder(name, path, items)

    def _file(self, name: str, path: Path, allowance: Allowance, depth: int) -> Item:
        progress.report("reading", 0, 1)
        if not os.path.isfile(path):
            link, other = N_("it is a link that leads nowhere"), N_("it is no ordinary file")
            return _unopened(name, link if os.path.islink(path) else other)
        try:
            why = why_no_code(path, self.functions)
            if why == ARCHIVE and _is_zip(path):
                return self._archive(name, path, allowance, depth + 1)
        except OSError as error:
            return _unopened(name, N_("cannot read it: {cause}", cause=reason_for(error)))
        return Item(name, path, why_no_code=why, unopened=why == ARCHIVE, unpacked=depth > 0)

    def _archive(self, name: str, path: Path, allowance: Allowance, depth: int) -> Item:
        if depth > MOST_NESTED:
            why = N_("it lies within {most} archives; unpack it", most=MOST_NESTED)
            return _unopened(name, why)
        try:
            files = archives.unpack(path, self.scratch, allowance, _own_entries)
        except MazescopeError as error:
            return _unopened(name, error.cause, path)
        folder = self._unpacked(name, files, allowance, depth)
        folder.path, folder.is_archive = path, True
        return folder

    def _unpacked(
        self, name: str, files: Mapping[Parts, Path | str | None], allowance: Allowance, depth: int
    ) -> Item:
        """The item for one path in an archive. `files` go by their paths from there."""
        inside: dict[str, dict[Parts, Path | str | None]] = {}
        for parts, file in files.items():
            if parts:
                inside.setdefault(parts[0], {})[parts[1:]] = file
        itself = None if inside else files.get(())
        if isinstance(itself, str):
            return _unopened(name, itself)
        if itself:
            share = archives.for_a_student(self.run) if allowance is self.run else allowance
            return self._file(name, itself, share, depth)
        names = sorted(inside, key=sort_key)
        items = (self._unpacked(str(Path(name, n)), inside[n], allowance, depth) for n in names)
        return _folder(name, None, items)


def _folder(name: str, path: Path | None, items: Iterable[Item]) -> Item:
    items = list(items)
    for file in (file for item in items if item.items and item.is_test for file in item.files()):
        file.in_tests = True
    return Item(name, path, items, why_no_code=None if items else N_("there is no file in it"))


def _unopened(name: str, why: str, path: Path | None = None) -> Item:
    return Item(name, path, why_no_code=why, unopened=True)


def _is_zip(file: Path) -> bool:
    with open(file, "rb") as stream:
        return file.suffix.lower() == ".zip" or stream.read(4) == b"PK\3\4"


def _own(names: Collection[str]) -> list[str]:
    """The names in a folder without those that tools made, in order."""
    is_environment = any(mark in names for mark in _ENVIRONMENT_MARKS)
    visible = (name for name in names if not name.startswith(".") and name not in _TOOLS)
    return sorted(
        (name for name in visible if not (is_environment and name.lower() in _ENVIRONMENT)),
        key=sort_key,
    )


def _own_entries(entries: Collection[Parts]) -> set[Parts]:
    """The same for an archive's files and folders. The others are neither unpacked nor counted."""
    folders: dict[Parts, set[str]] = {}
    for parts in entries:
        for depth, name in enumerate(parts):
            folders.setdefault(parts[:depth], set()).add(name)
    kept: set[Parts] = {()}
    for folder, names in folders.items():  # a folder comes before those in it
        if folder in kept:
            kept.update((*folder, name) for name in _own(names))
    return kept - {()}


def _not_there(path: str) -> MazescopeError:
    file = solver_file(path)
    if file == Path(path) or not file.exists():
        return MazescopeError("no such file or folder", file=path)
    name = path.rpartition(":")[2]
    option = f"--function {name}" + ("" if name in TASKS else "=EXERCISE")
    example = "" if name in TASKS else f", such as {name}=shortest_path_from"
    return MazescopeError(f"check takes the file alone; add {option}{example}", file=path)
