"""What would shift a drawing in a text: an indent, or a second drawing beside it."""

import re
from collections.abc import Sequence

from core.errors import MazescopeError

HOW_TO_DRAW = "draw walls with #, floor with . or a space, the start as S and the goal as Z"


def unindented(lines: Sequence[str], first_line: int) -> list[str]:
    """A drawing without the indent that all its lines share."""
    filled = [line for line in lines if line]
    indent = min(len(line) - len(line.lstrip()) for line in filled)
    margin = filled[0][:indent]
    for number, line in enumerate(lines, first_line):
        if line and (not line.startswith(margin) or line.find("\t", indent) >= 0):
            cause = "a tab in a drawing could be any number of columns wide; use spaces"
            raise MazescopeError(cause, line=number)
    return [line[indent:] for line in lines]


def refuse_side_by_side(sheet: str, width: int, first_line: int) -> None:
    """Refuse a drawing, `width` characters a row, that a blank strip cuts in two."""
    if len(sheet) < 3 * width:
        return
    for strip in re.finditer(r"(?<=..\S) ++(?=\S..)", sheet[:width]):
        left, right = strip.span()
        doors = 1 if right - left > 1 else 0
        if all(sheet[x::width].count(" ") <= doors for x in (left - 1, right)) and all(
            sheet[x::width].isspace() for x in range(left, right)
        ):
            cause = "several mazes stand side by side; keep one maze in a file"
            raise MazescopeError(cause, line=first_line)
