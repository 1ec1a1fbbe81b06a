"""The tables of formats. A format's module is imported when a file may be in it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from core.formats.text import Input


@dataclass(frozen=True)
class Format:
    """One way to keep a maze or a named graph in a file."""

    name: str
    module_name: str
    """Within this package. It has `read`, and `recognises` unless the sign is enough."""
    summary: str
    suffixes: tuple[str, ...] = ()
    """Of the files that it writes. A format with none is only read."""
    options: tuple[str, ...] = ()
    """Which of invert, legend, pick and columns it reads."""
    thin: bool = False
    """Whether it is made for thin walls. That chooses among the writers for one suffix."""
    sign: str | bytes = ""
    """A pattern in the head of every such file, or in its bytes. It spares others the import."""
    shared: bool = False
    """Whether a file in this format may also be read as the other kind, maze or graph."""
    edits: bool = False
    """Whether cells have fixed places in its files, so that its drafts have `edits`."""

    @property
    def module(self) -> Any:
        return import_module(f"core.formats.{self.module_name}")

    def recognises(self, file: Input) -> bool:
        if isinstance(self.sign, bytes):
            return bool(re.match(self.sign, file.data))
        if not (file.is_text and re.search(self.sign, file.head)):
            return False
        return not hasattr(self.module, "recognises") or bool(self.module.recognises(file))

    @property
    def write(self) -> Callable[[Any], bytes] | None:
        return (lambda problem: self.module.write(problem)) if self.suffixes else None


_PICTURE = (
    rb"%PDF-|\x89PNG|\xff\xd8\xff|GIF8[79]a|P[1-6](?>\s|#[^\n]*+){1,99}+[0-9]++\s++[0-9]++\s"
    rb"|#define \S*?_width|/\* XPM"
)
_SVG = r"(?s)\A\s*+(?>(?:<\?.*?\?>|<!--.*?-->)\s*+)*+<(?:!DOCTYPE )?(?:\w+:)?svg\b"
_CODE = r"""[="'`]|- \[|;(?! start | goals )"""
"""An assignment, a string, a row in YAML, or a semicolon that no `cells` file has."""
_MOVINGAI = r"(?im)^[ \t]*+type[ \t]++(?:octile|\S++\s++(?:height|width)[ \t])"
_PYAMAZE = r"(?i)\bcell\b(?:\W++[ewns]\b){2}|(?:\b[ewns]\W++){2}cell\b"
_UNDERSCORE = r"(?m)^[ \t.]*+_[_ .\t]*+(?:\n[_ .\t]*+\||\Z)"
_COMMENTS = r"\A(?>\s|(?://|#).*+|/\*(?s:.*?)\*/)*+"
_DOT = rf'(?i){_COMMENTS}(?:strict\s++)?(?:di)?graph(?:\s++\w++|\s*+"[^"\n]*+")?\s*+\{{'
_GML = r"""(?m)\A(?=(?s:.*?)^[ \t]*+graph\s*+\[)(?s:.*?)\bnode\s*+\[\s*+\w++\s++["\w]"""
_YAML = r"(?m)^\w[^:(\n]{0,80}+: *+(?:\{|(?:#.*)?\n(?:[ \t]++\S|- ))"
_SCRIPT = r"""(?i)["']|\w\s*+:\s*+[\[{]|dict\(|edge|graph|adj|\be *+=|=[\w. ]*+\(?[\[{]\s*+[\[{]"""
_FIELDS = r"""(?m)^[ \t]*+(?:[\w",;]|\|[ :]*+--++[ :]*+\||\((?:["']?[^\W\d]|\d++, ?\d++,))"""
_OF_GRIDS, _OF_PICTURES = ("invert", "legend", "pick"), ("invert", "pick")

# fmt: off
FORMATS = {row.name: row for row in (
    Format("xlsx", "xlsx", "a spreadsheet of values or filled cells",
           options=_OF_GRIDS, sign=rb"(?s)PK\x03\x04.*?xl/workbook\.xml", shared=True),
    Format("picture", "picture.reading", "an image or a screenshot", (".png",),
           options=_OF_PICTURES, sign=_PICTURE),
    Format("svg", "svg", "a drawing of straight lines", options=_OF_PICTURES, sign=_SVG),
    Format("mazescope", "native", "our own JSON, which holds everything", (".json",),
           sign=r'(?m)^[ \t]*+\{\s*+"'),
    Format("movingai", "movingai", "Moving AI's maps", (".map",), sign=_MOVINGAI, edits=True),
    Format("pyamaze", "pyamaze", "pyamaze's table of cells", sign=_PYAMAZE, edits=True),
    Format("flags", "wall_flags", "JSON with four wall flags a cell",
           options=("invert",), sign='"'),
    Format("num", "micromouse", "micromouse lists of cells", sign=r"\n[ \t]*+[0-9]", edits=True),
    Format("script", "script", "a grid in Python, Java, JavaScript, C or JSON",
           options=_OF_GRIDS, sign=_CODE, shared=True, edits=True),
    Format("graph", "triple", "Python (vertices, edges, weights)", (".py",), thin=True, sign="[(]"),
    Format("cells", "cells", "a Python set of open cells", (".py",), sign="[({]", shared=True),
    Format("lab", "lab", "thin walls in text: +---+, o---o, box lines", (".txt",),
           thin=True, sign="[-+\u250c-\u257b]", shared=True, edits=True),
    Format("underscore", "underscore", "thin walls of _ and |",
           sign=_UNDERSCORE, shared=True, edits=True),
    Format("hex", "hexadecimal", "the 42 schools' hex digit a cell", shared=True, edits=True),
    Format("matrix", "matrix", "a token a cell in CSV, TSV, JSON or a nested list", (".csv",),
           options=_OF_GRIDS, shared=True, edits=True),
    Format("blocks", "blocks", "a character a cell: CS50, Pacman, Advent of Code", (".txt",),
           options=("legend", "pick"), shared=True, edits=True),
)}
"""A file is in the first format that recognises it, so the most distinctive come first."""
GRAPH_FORMATS = {row.name: row for row in (
    Format("dot", "named.dot", "a named graph in Graphviz's DOT", (".dot", ".gv"),
           options=("columns",), sign=_DOT),
    Format("graphml", "named.interchange", "a named graph in GraphML", (".graphml",),
           options=("columns",), sign=r"\A\s*+<(?:(?s:.*?)<)?graphml\b"),
    Format("gml", "named.interchange", "a named graph in GML", options=("columns",), sign=_GML),
    Format("dimacs", "named.dimacs", "a graph of the DIMACS challenges",
           sign=r"(?m)^p[ \t]++(?:sp|edges?|col)[ \t]++\d++[ \t]++\d"),
    Format("json", "named.documents", "a named graph in JSON",
           options=("pick", "columns"), sign=r'\A\s*+(?:\{\s*+"|\[\s*+[\[{])', shared=True),
    Format("yaml", "named.documents", "a named graph in YAML",
           options=("pick", "columns"), sign=_YAML, shared=True),
    Format("dict", "named.scripts", "a named graph as a dict or a list of edges in a script",
           options=("pick", "columns"), sign=_SCRIPT, shared=True),
    Format("adjacency", "named.adjacency", "a graph as a matrix of costs", (".csv",),
           sign=_FIELDS, shared=True),
    Format("edges", "named.edge_lists", "a named graph, an edge on each line", (".edges", ".txt"),
           options=("columns",), sign=_FIELDS, shared=True),
)}
# fmt: on
ALL_FORMATS = FORMATS | GRAPH_FORMATS
