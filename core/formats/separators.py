"""Whether some lines are a table, and what stands between its fields."""

import re
from collections.abc import Sequence
from contextlib import suppress

from core.formats import titles

QUOTED = r'(?<!\\)"(?>[^"\\]|\\.|"")*+"'
_SAMPLE_WIDTH, _SAMPLE_FIELDS = 240, 30
_NUMBER = r"[-+]?+[0-9][0-9.e+-]*+"
_CELL = rf"{_NUMBER}|\w{{2,12}}+|\S?\ufe0f?"
_CELL_BETWEEN = {
    " ": rf"(?![01]{{2}}){_NUMBER}|{titles.CELL_WORDS}|[^\W_]",  # 0110 is four cells of a drawing
    "|": rf"{_NUMBER}|\w++|[#.*@%]",
}
"""Drawings have these separators too, so less counts as a cell between them."""


def usual_separator(lines: Sequence[str]) -> str | None:
    """What stands between the fields of most of these lines, outside quotes; None for spaces.

    >>> usual_separator(["a;1,5", "b;2,5"]), usual_separator(['"a, b" c'])
    (';', None)
    """
    bare = [re.sub(QUOTED, "_", line) for line in lines]
    usual = (sign for sign in ";\t,|" if 2 * sum(sign in line for line in bare) > len(bare))
    return next(usual, None)


def between_cells(lines: Sequence[str]) -> str:
    """The separator of a maze's cells; "" if the lines are rather a drawing or prose."""
    sample = [lines[at] for at in titles.likely_rows(lines)]
    heads = [line[:_SAMPLE_WIDTH] for line in sample]
    for sign in usual_separator([line.strip() for line in heads]), usual_separator(heads), " ":
        if sign and 2 * len(rows := [line for line in sample if _is_row(line, sign)]) > len(sample):
            # Spaces are floor if lines of one length have more or fewer tokens, or only letters.
            is_uneven = len(set(map(len, sample))) == 1 < len({len(row.split()) for row in sample})
            is_drawing = is_uneven or not re.search(r"[01]|\w\w", "\n".join(rows))
            return "" if sign == " " and is_drawing else sign
    return ""


def _is_row(line: str, separator: str) -> bool:
    """Whether a line begins as short tokens with this separator between them."""
    if separator == "\t" and "\t" not in line.strip() and len(plain(line)) > 1:
        return False  # it is only indented
    cell, fields = _CELL_BETWEEN.get(separator, _CELL), split(line, separator)[:_SAMPLE_FIELDS]
    return len(fields) > 1 and all(re.fullmatch(cell, plain(f), re.IGNORECASE) for f in fields)


def split(row: str, separator: str) -> Sequence[str]:
    """The fields of a row. A drawing has no separator, and a field for each character."""
    if separator == " ":
        row = re.sub(r"(?<=\w)[,;]\s*+$", "", row)
        return row.split() if "' '" not in row else re.findall(r"' '|\S++", row)
    return row.split(separator) if separator else row


def plain(field: str) -> str:
    """A field without its quotes, and a number in its shortest form.

    >>> plain(" '#' "), plain("1.0e+00"), plain("0,0"), plain('"."')
    ('#', '1', '0', '.')
    """
    token = field.strip()
    if len(token) > 1 and token[0] == token[-1] and token[0] in "\"'":
        token = token[1:-1].strip()
    if len(token) > 1 and re.search("[0-9][.,eE]|[.][0-9]", token):
        with suppress(ValueError):
            return f"{float(token.replace(',', '.')):.15g}"
    return token
