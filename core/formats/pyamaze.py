"""pyamaze's CSV: a row for each cell, with a 1 for each side that is open."""

import csv
import re
from collections.abc import Iterator
from dataclasses import replace

from core import progress
from core.errors import MazescopeError
from core.formats import walls
from core.formats.draft import Assumption, Draft
from core.formats.edits import Change, Edit
from core.formats.lines import Lines
from core.formats.text import Input, line_at
from core.language import N_
from core.model.grid import RIGHT, Cell

_COLUMNS = ("cell", "e", "s", "w", "n")
"""After the cell, in the order of our directions."""
_HEADER = re.compile(
    r"""^[ \t,;]*+(?:["' ]*+(?:cell|[ewns])["' ]*+([,;\t])){4}["' ]*+(?:cell|[ewns])\b.*+""",
    re.MULTILINE | re.IGNORECASE,
)
_CELL = re.compile(r"\(\s*+([1-9][0-9]{0,17})\s*+[,;]\s*+([1-9][0-9]{0,17})\s*+\)")
_BITS = {"0": 0, "1": 1, "0.0": 0, "1.0": 1, "0e+00": 0, "1e+00": 1}


def recognises(file: Input) -> bool:
    header = _HEADER.search(file.head)
    return bool(header and "cell" in header[0].lower())


def read(file: Input) -> Draft:
    if not (cells := walls.once(_cells(file.text), _name)):
        raise MazescopeError("no cells follow the header")
    draft = walls.of_cells(cells, _name)
    if {direction for _, direction in draft.gaps} == {RIGHT}:
        raise MazescopeError(f"column {draft.width + 1} is missing; the file seems to be cut off")
    corner = (draft.width - 1, draft.height - 1)
    convention = Assumption(corner, N_("the bottom right cell"), ((0, 0),), N_("the top left cell"))
    return replace(draft, convention=convention)


def _name(cell: Cell) -> str:
    return f"({cell[1] + 1}, {cell[0] + 1})"


def edits(file: Input, change: Change) -> Iterator[Edit]:
    separator, columns = _layout(file.text)[1:]
    lines = Lines.of(file.text)
    numbers = {cell: line for line, cell, _ in _cells(file.text)}
    field = re.compile(rf'(?:^|(?<={separator}))(?: *+"[^"]*+")?[^{separator}]*+')
    for cell, side, is_open in change.sides():
        row, start = lines.rows[numbers[cell] - 1], lines.starts[numbers[cell] - 1]
        flag = list(field.finditer(row))[columns[1 + side]]
        at = start + flag.end() - len(flag[0].lstrip(' "'))
        yield at, at + 1, str(int(is_open))


def _layout(text: str) -> tuple[re.Match[str], str, list[int]]:
    """The header, the separator, and the position of each of the columns that we read."""
    header = _HEADER.search(text)
    names = [name.strip("\"' ") for name in header[0].lower().split(header[1])] if header else []
    if not header or not set(_COLUMNS) <= set(names):
        raise MazescopeError("expected the header `cell,E,W,N,S`")
    return header, header[1], [names.index(name) for name in _COLUMNS]


def _cells(text: str) -> Iterator[tuple[int, Cell, int]]:
    """(line, cell, open sides) for each row of the table."""
    header, separator, columns = _layout(text)
    first_line, lines = line_at(text, header.start()), text[header.end() :].split("\n")
    rows = csv.reader(map(str.rstrip, lines), delimiter=separator, skipinitialspace=True)
    example = 'expected a row such as "(1, 1)",1,0,0,0: (row, column) from 1, then 0 or 1 a side'
    try:
        for row in rows:
            line = first_line + rows.line_num - 1
            if rows.line_num % progress.BATCH == 0:
                progress.report("reading", rows.line_num, len(lines))
            if "(" not in "".join(row) and sum(field.strip() in _BITS for field in row) < 4:
                continue  # an empty row or a note; a cell that is missing will be named later
            name, *sides = (row[at].strip().lower() if at < len(row) else "" for at in columns)
            cell = _CELL.fullmatch(name)
            if not cell or not all(side in _BITS for side in sides):
                raise MazescopeError(example, line=line)
            bits = sum(_BITS[side] << direction for direction, side in enumerate(sides))
            yield line, (int(cell[2]) - 1, int(cell[1]) - 1), bits
    except csv.Error:
        raise MazescopeError(example, line=first_line + rows.line_num - 1) from None
