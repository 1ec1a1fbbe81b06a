"""What stands around a drawing in a text: titles, an indent, or a second drawing beside it."""

import re
from collections.abc import Callable, Mapping, Sequence

from core.errors import MazescopeError
from core.formats.text import excerpt

HOW_TO_DRAW = "draw walls with #, floor with . or a space, the start as S and the goal as Z"


def body(text: str, is_title: Callable[[str], bool]) -> tuple[list[str], int]:
    """The lines between the titles, without trailing spaces, and the number of the first."""
    rest = text.lstrip("\n")
    lines = list(map(str.rstrip, rest.rstrip().split("\n")))
    first, end = 0, len(lines)
    while first < end and (not lines[first] or is_title(lines[first])):
        first += 1
    while first < end and (not lines[end - 1] or is_title(lines[end - 1])):
        end -= 1
    if first == end:
        raise MazescopeError("there is no maze in it, only text")
    return lines[first:end], len(text) - len(rest) + first + 1


def skipped_around(text: str, first_line: int, count: int) -> tuple[str, ...]:
    """A sentence on the lines with text above and below the `count` lines of a maze."""
    lines = text.split("\n")
    outside = range(1, first_line), range(first_line + count, len(lines) + 1)
    return skipped([{n: lines[n - 1] for n in part if lines[n - 1].strip()} for part in outside])


def skipped(parts: Sequence[Mapping[int, str]]) -> tuple[str, ...]:
    """A sentence on some runs of lines, each given by their numbers."""
    parts = [part for part in parts if part]
    if not parts:
        return ()
    if len(parts) == len(parts[0]) == 1:
        ((number, line),) = parts[0].items()
        return (f"Line {number}, {excerpt(line)}, is no part of the maze.",)
    spans = " and ".join(line_span(min(part), max(part)) for part in parts)
    return (f"Lines {spans} are no part of the maze.",)


def line_span(first: int, last: int) -> str:
    return f"{first} to {last}" if first < last else str(first)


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
