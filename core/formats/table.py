"""The one table of formats. A format's module is imported when a file may be in it."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from core.formats.edits import Change, Edit
from core.formats.text import Input


@dataclass(frozen=True)
class Format:
    """One way to keep a maze or a named graph in a file."""

    name: str
    module_name: str
    """Within this package. It has `read`, and `recognises` unless the sign is enough."""
    suffixes: tuple[str, ...]
    summary: str
    thin: bool = False
    """Whether it is made for thin walls. That chooses among the writers for one suffix."""
    sign: str = ""
    """A pattern that the head of every such file has. It spares other files the import."""
    shared: bool = False
    """Whether a file in this format may also be read as the other kind, maze or graph."""

    @property
    def module(self) -> Any:
        return import_module(f"core.formats.{self.module_name}")

    def recognises(self, file: Input) -> bool:
        if self.sign and not re.search(self.sign, file.head):
            return False
        return not hasattr(self.module, "recognises") or bool(self.module.recognises(file))

    @property
    def write(self) -> Callable[[Any], bytes] | None:
        return getattr(self.module, "write", None)

    @property
    def options(self) -> tuple[str, ...]:
        """Which of invert, legend, pick and columns it reads."""
        return getattr(self.module, "OPTIONS", ())

    @property
    def edits(self) -> Callable[[Input, Change], Iterable[Edit]] | None:
        """What to change in a file so that it holds an edited maze, if cells have fixed places."""
        return getattr(self.module, "edits", None)


_CODE_SIGN = r"""[="'`]|;(?! start | goals )"""
"""An assignment, a string, or a semicolon other than those in the comment of a `cells` file."""

# fmt: off
_ROWS = (
    Format("xlsx", "xlsx", (".xlsx",), "a spreadsheet of values or filled cells"),
    Format("picture", "picture", (".png",), "an image or a screenshot"),
    Format("svg", "svg", (".svg",), "a drawing of straight lines", thin=True, sign="svg"),
    Format("mazescope", "native", (".json",), "our own JSON, which holds everything", sign='"'),
    Format("movingai", "movingai", (".map",), "Moving AI benchmark maps", sign="(?i)type"),
    Format("pyamaze", "pyamaze", (".csv",), "pyamaze's table of cells",
           thin=True, sign="(?i)cell"),
    Format("flags", "wall_flags", (".json",), "JSON with four wall flags a cell",
           thin=True, sign='"'),
    Format("num", "micromouse", (".num",), "micromouse lists of cells and walls",
           thin=True, sign=r"\n[ \t]*+[0-9]"),
    Format("script", "script", (".py", ".java", ".js"),
           "a grid in Python, Java, JavaScript, C or JSON", sign=_CODE_SIGN, shared=True),
    Format("graph", "triple", (".py",), "Python (vertices, edges, weights)", thin=True, sign="[(]"),
    Format("cells", "cells", (".py",), "a Python set of open cells", sign="[({]", shared=True),
    Format("lab", "lab", (".txt",), "thin walls in text: +---+, o---o, box lines",
           thin=True, sign="[-+\u250c-\u257b]", shared=True),
    Format("underscore", "underscore", (".txt",), "thin walls of _ and |",
           thin=True, sign="_", shared=True),
    Format("hex", "hexadecimal", (".txt",), "a hex digit a cell, as at the 42 schools",
           thin=True, shared=True),
    Format("matrix", "matrix", (".csv",), "a token a cell in CSV, TSV, JSON or a nested list",
           shared=True),
    Format("blocks", "blocks", (".txt",), "a character a cell: CS50, Pacman, Advent of Code",
           shared=True),
)
# fmt: on
FORMATS = {row.name: row for row in _ROWS}
"""A file is in the first format that recognises it, so the most distinctive come first."""
