"""A student's file or notebook, read and parsed but not run."""

import ast
import re
import textwrap
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass

from core.errors import MazescopeError
from core.files import read_bytes
from core.solvers.failures import Place
from core.solvers.loading.dependencies import TOP_LEVEL_AWAIT, Statement, statement_of
from core.solvers.loading.filetypes import NoCode, why_foreign
from core.text import decode

MOST_CHARACTERS = 1_000_000  # parsing takes 300 bytes of memory for each

_TIMED = re.compile(r"^([ \t]*)%time[ \t]+(?=\w)", re.MULTILINE)
_MAGIC = re.compile(
    r"^([ \t]*)(?:[%?][^\s=].*|![^=\n].*|\w+ *= *[%!]\w.*|[\w.]+\?+ *|pip install .*)"
    r"(?:(?<=\\)\n.*)*$",  # a backslash continues it
    re.MULTILINE,
)

StatementKey = tuple[str, int]
"""A top-level statement: its file, and the line on which it begins."""
Limit = Callable[..., AbstractContextManager[object]]
"""Holds a block to so many seconds. A top-level statement gives its key too."""


@dataclass(frozen=True)
class Broken:
    """A file, or one cell of a notebook, that is no Python."""

    place: Place
    cause: str
    text: str


@dataclass(frozen=True)
class Program:
    file: str
    lines: list[Place]
    """The lines of a notebook's cells follow each other."""
    text: list[str]
    """The same lines with their indentation."""
    body: list[ast.stmt]
    statements: list[Statement]
    """The same, compiled one by one."""
    broken: list[Broken]

    def place(self, number: int) -> Place:
        return self.lines[min(max(number, 1), len(self.lines)) - 1]


def read_program(file: str) -> Program:
    """Whatever can be parsed of a Python file or a notebook."""
    data = read_bytes(file)
    if why := why_foreign(file, data):
        raise NoCode(why, file=file)
    text = re.sub(r"\r\n?", "\n", decode(data))
    if "\0" in text and not file.lower().endswith(".py"):
        raise NoCode("it is not text, so it holds no Python", file=file)
    cells = _cells(text, file)
    parts = {"": text} if cells is None else cells
    if sum(map(len, parts.values())) > MOST_CHARACTERS:
        raise MazescopeError("it is too long to be a solver", file=file)
    program = Program(file, [], [], [], [], [])
    for within, source in parts.items():
        lines = [Place(n, code.strip(), within) for n, code in enumerate(source.split("\n"), 1)]
        try:
            tree = _parse(source) if cells is None else _parse_cell(source)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            place = lines[min(getattr(error, "lineno", None) or 1, len(lines)) - 1]
            cause = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
            program.broken.append(Broken(place, cause, source))
        else:
            if program.lines:
                ast.increment_lineno(tree, len(program.lines))
            program.body.extend(_flattened(tree.body))
        program.lines.extend(lines)
        program.text.extend(source.expandtabs(4).split("\n"))
    try:
        program.statements.extend(statement_of(node, file) for node in program.body)
    except (RecursionError, SyntaxError) as error:
        raise MazescopeError(f"it cannot be compiled: {error}", file=file) from None
    return program


def _cells(text: str, file: str) -> dict[str, str] | None:
    """The code cells by name, if the text is a notebook."""
    named = file.lower().endswith(".ipynb")
    if not named and not re.match(r'\s*\{\s*"(?:cells|metadata|nbformat)"', text):
        return None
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


def _flattened(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """Statements that can be run or left out one by one, as finely as is safe."""
    for node in body:
        match node:
            case ast.Import(names=[_, _, *_]):
                yield from (ast.copy_location(ast.Import([name]), node) for name in node.names)
            case ast.If(test=ast.Compare(ast.Name("__name__"), [ast.Eq()])):
                # Kept whole but one statement at a time, for a sibling's must not run.
                for inner in _flattened(node.body):
                    yield ast.copy_location(ast.If(node.test, [inner], []), inner)
            case _:
                yield node
