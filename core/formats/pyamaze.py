"""pyamaze's CSV: a row for each cell, with a 1 for each side that is open."""

import re
from dataclasses import replace

from core.errors import MazescopeError
from core.formats import walls
from core.formats.draft import Assumption, Draft
from core.formats.stated_ends import with_titles
from core.formats.text import Input, Lines
from core.language import N_
from core.model.grid import DOWN, LEFT, RIGHT, UP

_GAP = r"""["' ]*+[,;\t]["' ]*+"""
_HEADER = re.compile(rf"(?i)cell{_GAP}e{_GAP}w{_GAP}n{_GAP}s\b")
_NUMBER, _FLAG = r" *+([1-9][0-9]{0,17}) *+", rf"{_GAP}([01])(?:\.0|[eE]\+00)?"
_ROW = rf"""\({_NUMBER}[,;]{_NUMBER}\){_FLAG * 4}["' ]*+(?![^,;\s])"""
_NO_ROW = rf"(?m)^(?!.{{0,99}}?{_ROW}).*?\( *+[0-9]"


def read(file: Input) -> Draft:
    if not (header := _HEADER.search(file.text)):
        raise MazescopeError("expected the header `cell,E,W,N,S`, in this order")
    if odd := re.compile(_NO_ROW).search(file.text, header.end()):
        example = '"(1, 1)",1,0,0,0: (row, column) from 1, then 0 or 1 a side'
        raise file.error(f"expected a row such as {example}", odd.end())
    found = re.compile(_ROW).finditer(file.text, header.end())
    rows = (((int(row[2]) - 1, int(row[1]) - 1), row) for row in found)
    draft = walls.of_table(rows, (RIGHT, LEFT, UP, DOWN), 1, lambda at: str((at[1] + 1, at[0] + 1)))
    if {side for _, side in draft.gaps} == {RIGHT}:
        raise MazescopeError(f"column {draft.width + 1} is missing; the file seems to be cut off")
    corner = (draft.width - 1, draft.height - 1)
    convention = Assumption(corner, N_("the bottom right cell"), ((0, 0),), N_("the top left cell"))
    own = Lines.of(file.text, file.text.rfind("\n", 0, header.start()) + 1, file.text.rindex("("))
    return with_titles(replace(draft, convention=convention), own)
