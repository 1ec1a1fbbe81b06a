"""A student's file or notebook, read and parsed but not run."""

import ast
import re
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from core.errors import MazescopeError
from core.files import read_bytes
from core.language import N_
from core.solvers.failures import Failure, FailureKind, Place
from core.solvers.loading.dependencies import TOP_LEVEL_AWAIT, Statement
from core.text import decode

MOST_CHARACTERS = 1_000_000  # parsing takes 300 bytes of memory for each

_TIMED = re.compile(r"^([ \t]*)%time[ \t]+(?=\w)", re.MULTILINE)
_MAGIC = re.compile(
    r"^([ \t]*)(?:[%?][^\s=].*|![^=\n].*|\w+ *= *[%!]\w.*|[\w.]+\?+ *|pip install .*)"
    r"(?:(?<=\\)\n.*)*$",  # a backslash continues it
    re.MULTILINE,
)
ARCHIVE = N_("it is an archive; unpack it")
DOCUMENT = N_("it is a document; save its code as a .py file")
_ARCHIVES = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".zst")
_DOCUMENTS = (".pdf", ".rtf", ".doc", ".docx", ".odt", ".pages")
_OFFICE = (".ppt", ".pptx", ".odp", ".xls", ".xlsx", ".ods")
_ARCHIVE_HEADS = (b"PK\3\4", b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a")
_DOCUMENT_HEADS = (b"%PDF-", b"{\\rtf", b"\xd0\xcf\x11\xe0")


class NoCode(MazescopeError):
    """The file is not even meant to be Python."""


class Program:
    """Whatever can be parsed of a Python file or a notebook."""

    def __init__(self, file: str) -> None:
        self.file, self.text, self._places = file, list[str](), list[Place]()
        """The lines of a notebook's cells follow each other."""
        self.broken: dict[Failure, str] = {}
        """The text of the file, or of each cell of a notebook, that is no Python."""
        nodes = [node for part in _sources(file).items() for node in self._add(*part)]
        try:
            self.statements = [Statement(node, file, main) for node, main in _flattened(nodes)]
        except (RecursionError, SyntaxError) as error:
            raise MazescopeError(f"it cannot be compiled: {error}", file=file) from None
        self.body = [statement.node for statement in self.statements]
        self.functions = dict(_functions(self.body))
        """By name, or by `Class.method`."""

    def qualified(self, name: str) -> str:
        """`Class.name` if the only function of this name is a method, and otherwise the name."""
        methods = [own for own in self.functions if own.endswith(f".{name}")]
        return methods[0] if len(methods) == 1 and name not in self.functions else name

    def owner(self, name: str) -> str:
        """The top-level name behind a solver's: its class, if it is a method."""
        return self.qualified(name).partition(".")[0]

    def place(self, number: int) -> Place:
        return self._places[min(max(number, 1), len(self._places)) - 1]

    def _add(self, cell: str, source: str) -> list[ast.stmt]:
        above = len(self.text)
        self.text += source.expandtabs(4).split("\n")
        self._places += (
            Place(n, code.strip(), cell) for n, code in enumerate(source.split("\n"), 1)
        )
        try:
            tree = _parse_cell(source) if cell else _parse(source)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            place = self.place(above + (getattr(error, "lineno", None) or 1))
            cause = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
            self.broken[Failure(FailureKind.CRASH, cause, place)] = source
            return []
        return ast.increment_lineno(tree, above).body if above else tree.body


def why_foreign(file: str, head: bytes) -> str | None:
    """What the file is and what to do about it, going by its name and its first bytes."""
    suffix = Path(file).suffix.lower()
    # Documents come first, because many are zip files inside.
    if suffix in _DOCUMENTS + _OFFICE or head.startswith(_DOCUMENT_HEADS):
        return DOCUMENT
    return ARCHIVE if suffix in _ARCHIVES or head.startswith(_ARCHIVE_HEADS) else None


def _functions(body: list[ast.stmt], prefix: str = "") -> Iterator[tuple[str, ast.FunctionDef]]:
    for node in body:
        if isinstance(node, ast.FunctionDef):
            yield prefix + node.name, node
        elif isinstance(node, ast.ClassDef) and not prefix:
            yield from _functions(node.body, f"{node.name}.")


def _sources(file: str) -> dict[str, str]:
    """A notebook's code cells by name, or a file's text under no name."""
    if why := why_foreign(file, data := read_bytes(file)):
        raise NoCode(why, file=file)
    text, suffix = re.sub(r"\r\n?", "\n", decode(data)), Path(file).suffix.lower()
    if "\0" in text and suffix != ".py":
        raise NoCode("it is not text, so it holds no Python", file=file)
    is_notebook = suffix == ".ipynb" or re.match(r'\s*\{\s*"(?:cells|metadata|nbformat)"', text)
    sources = _cells(text, file) if is_notebook else {"": text}
    if sum(map(len, sources.values())) > MOST_CHARACTERS:
        raise MazescopeError("it is too long to be a solver", file=file)
    return sources


def _cells(text: str, file: str) -> dict[str, str]:
    import json  # most children start without it

    try:
        return {
            f"cell {number}": "".join(cell["source"]).replace("\r\n", "\n")
            for number, cell in enumerate(json.loads(text)["cells"], 1)
            if cell["cell_type"] == "code"
        }
    except json.JSONDecodeError as error:
        cause = f"the notebook is damaged ({error.msg}); save it again"
        raise MazescopeError(cause, file=file, line=error.lineno) from None
    except (KeyError, TypeError, RecursionError):
        raise MazescopeError("it is no Jupyter notebook of version 4", file=file) from None


def _parse(source: str, flags: int = 0) -> ast.Module:
    compile(source, "<solver>", "exec", flags, dont_inherit=True)  # sees a stray `return`, too
    return ast.parse(source)


def _parse_cell(source: str) -> ast.Module:
    with suppress(SyntaxError):  # first as it is, because a line of Python may begin with %
        return _parse(source, TOP_LEVEL_AWAIT)
    if re.match(r"\s*%%(?!time|capture|prun|writefile)", source):  # another language
        return _parse("")
    source = _MAGIC.sub(_passed_over, _TIMED.sub(r"\1", textwrap.dedent(source)))
    return _parse(source, TOP_LEVEL_AWAIT)


def _passed_over(magic: re.Match[str]) -> str:
    """As many lines as the magic had, so that later ones keep their numbers."""
    return f"{magic[1]}pass" + "\n" * magic[0].count("\n")


def _flattened(body: list[ast.stmt], under_main: bool = False) -> Iterator[tuple[ast.stmt, bool]]:
    """Statements that can be run or left out one by one, as finely as is safe."""
    for node in body:
        if isinstance(node, ast.Import):
            for name in node.names:
                yield ast.copy_location(ast.Import([name]), node), under_main
        elif isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'":
            yield from _flattened(node.body, under_main=True)
        else:
            yield node, under_main
