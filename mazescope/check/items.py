"""A file or folder that was handed in, and what it holds."""

import ast
import re
import sys
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from core.errors import MazescopeError
from core.judge.judge import defined_in
from core.language import N_
from core.solvers.loading.dependencies import KIT, module_of, tasks_in_text
from core.solvers.loading.program import MOST_CHARACTERS, why_foreign
from core.solvers.loading.renamed import renamed
from core.solvers.loading.submission import Submission, read_submission
from core.solvers.tasks import SCRIPT
from core.text import decode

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
