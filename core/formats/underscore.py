"""Thin walls in one line a row: `_` under a cell, `|` beside it."""

from collections.abc import Iterator
from dataclasses import replace

from core.errors import MazescopeError
from core.formats import walls
from core.formats.draft import Change, Draft
from core.formats.stated_ends import around_drawing
from core.formats.text import Edit, Input, Lines
from core.formats.titles import body, has_word, refuse_side_by_side, unindented
from core.limits import check_size
from core.model.grid import OFFSETS


def read(file: Input) -> Draft:
    lines, first_line = body(file.text, _is_drawn)
    indent = min(len(line) - len(line.lstrip()) for line in lines)
    lines = unindented(lines, first_line)
    if len(lines) < 2 or "|" in lines[0]:
        raise MazescopeError("expected a line of _ with rows of cells below it", line=first_line)
    width = max(map(len, lines)) // 2
    check_size(width, len(lines) - 1)
    if len(lines[0]) == 2 * width - 1 and not lines[0].strip("_"):
        lines[0] = " " + lines[0]  # the space that began the file was trimmed
    for number, line in enumerate(lines, first_line):
        if not line or (number > first_line and "|" not in line and len(line) > 2 * width):
            cause = "this line splits the drawing; keep one maze in a file"
            raise MazescopeError(cause, line=number)
        if odd := line[1::2].strip("_ ") or line[::2].strip("|_ ."):
            cause = f"{odd[0]!r} is out of place: cells are _ or a space, with | between them"
            raise MazescopeError(cause, line=number)
    lines = [line.ljust(2 * width + 1) for line in lines]
    refuse_side_by_side("".join(lines), 2 * width + 1, first_line)
    across = "".join(line[1::2] for line in lines)
    upright = "".join(line[::2] for line in lines[1:])
    draft = walls.of_drawing(width, across, upright, first_line + len(lines) - 1)

    def edits(change: Change) -> Iterator[Edit]:
        texts = {}
        for (x, y), side, is_open in change.sides():
            dx, dy = OFFSETS[side]
            column, wall = indent + 2 * x + 1 + dx, "|" if dx else "_"
            texts[first_line + y + min(dy, 0), (column, column + 1)] = " " if is_open else wall
        return Lines.of(file.text).overwritten(texts)

    return around_drawing(replace(draft, edits=edits), file.text, first_line, len(lines))


def _is_drawn(line: str) -> bool:
    return line.count("|") > 1 if has_word(line) else "_" in line or "|" in line
