"""pyamaze's CSV: a row for each cell, with a 1 for each side that is open."""

import re
from collections.abc import Iterator
from dataclasses import replace

from core import progress
from core.errors import MazescopeError
from core.formats import walls
from core.formats.draft import Assumption, Draft
from core.formats.edits import Change, Edit
from core.formats.text import Input, Lines
from core.model.grid import DOWN, LEFT, RIGHT, UP, Cell

_GAP = r"""["' ]*+[,;\t]["' ]*+"""
_HEADER = re.compile(rf"(?i)cell{_GAP}e{_GAP}w{_GAP}n{_GAP}s\b")
_NUMBER, _FLAG = r" *+([1-9][0-9]{0,17}) *+", rf"{_GAP}([01])(?:\.0|[eE]\+00)?"
_ROW = re.compile(rf"""\({_NUMBER}[,;]{_NUMBER}\){_FLAG * 4}["' ]*+(?:[,;\s]|$)""")
_SIDES = (RIGHT, LEFT, UP, DOWN)


def recognises(file: Input) -> bool:
    """Also with its columns in another order, so that the refusal can say so."""
    headers = re.findall(rf"(?:\b(?:cell|[ewns])\b(?:{_GAP})?){{4,}}", file.head[:2000].lower())
    return any("cell" in header for header in headers)


def read(file: Input) -> Draft:
    rows = (
        (line, cell, sum(int(found[3 + at]) << side for at, side in enumerate(_SIDES)))
        for line, cell, found in _rows(file.text)
    )
    if not (cells := walls.once(rows, _name)):
        raise MazescopeError("no cells follow the header")
    draft = walls.of_cells(cells, _name)
    if {direction for _, direction in draft.gaps} == {RIGHT}:
        raise MazescopeError(f"column {draft.width + 1} is missing; the file seems to be cut off")
    corner = (draft.width - 1, draft.height - 1)
    convention = Assumption(corner, "the bottom right cell", ((0, 0),), "the top left cell")
    return replace(draft, convention=convention)


def edits(file: Input, change: Change) -> Iterator[Edit]:
    starts = Lines.of(file.text).starts
    rows = {cell: (starts[line - 1], found) for line, cell, found in _rows(file.text)}
    for cell, side, is_open in change.sides():
        at = rows[cell][0] + rows[cell][1].start(3 + _SIDES.index(side))
        yield at, at + 1, str(int(is_open))


def _rows(text: str) -> Iterator[tuple[int, Cell, re.Match[str]]]:
    """Each line below the header that is no note. A cell that is missing is named later."""
    if not (header := _HEADER.search(text)):
        raise MazescopeError("expected the header `cell,E,W,N,S`, in this order")
    lines = text[header.end() :].split("\n")
    for number, line in enumerate(lines, text.count("\n", 0, header.end()) + 1):
        if number % progress.BATCH == 0:
            progress.report("reading", number, len(lines))
        if found := _ROW.search(line[:200]):
            yield number, (int(found[2]) - 1, int(found[1]) - 1), found
        elif re.search(r"\( *+[0-9]", line):
            example = '"(1, 1)",1,0,0,0: (row, column) from 1, then 0 or 1 a side'
            raise MazescopeError(f"expected a row such as {example}", line=number)


def _name(cell: Cell) -> str:
    return f"({cell[1] + 1}, {cell[0] + 1})"
