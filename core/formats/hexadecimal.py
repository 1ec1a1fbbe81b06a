"""The 42 schools' format: a hex digit of wall bits a cell, then the entry and the exit."""

import re
import string
from collections.abc import Iterator
from dataclasses import replace

from core.errors import MazescopeError
from core.formats import walls
from core.formats.draft import Draft
from core.formats.edits import Change, Edit
from core.formats.text import Input, Lines, line_at
from core.formats.titles import body
from core.limits import check_size
from core.model import grid
from core.model.grid import Cell

_LABEL = r"(?i:(?:entry|exit)[ :=]*+)?"
_POINT = rf"[ \t]*+{_LABEL}" + r"\(?([0-9]{1,18})[ \t]*+,[ \t]*+([0-9]{1,18})\)?[ \t]*+"
_ENDS = re.compile(rf"^{_POINT}\n\s*+{_POINT}$", re.MULTILINE)
_TWO_ROWS = re.compile(r"^[ \t]*+[0-9a-f]++[ \t]*+(?:\n\s*+[0-9a-f(]|\Z)", re.M | re.I)


def recognises(file: Input) -> bool:
    rows = _TWO_ROWS.search(file.head)
    if not rows or "," in file.head[rows.start() : rows.end()]:
        return False
    ends = _ENDS.search(file.text)
    return bool(ends and _TWO_ROWS.search(file.text, 0, ends.start() + 1))


def read(file: Input) -> Draft:
    text = file.text
    ends = _ENDS.search(text)
    if not ends:
        raise MazescopeError("the entry and the exit are missing: two lines `x,y` below the rows")
    if more := re.compile(rf"^{_POINT}$", re.MULTILINE).search(text, ends.end()):
        cause = "a third cell follows the entry and the exit; keep one maze in a file"
        raise MazescopeError(cause, line=line_at(text, more.start()))
    rows, first_line = body(text[: ends.start()], _is_row)
    rows = [row.strip() for row in rows]
    width = len(rows[0])
    for line, row in enumerate(rows, first_line):
        if odd := row.lstrip(string.hexdigits):
            raise MazescopeError(f"{odd[0]!r} is not a hex digit", line=line)
        if len(row) != width:
            cause = f"this row has {len(row)} cells, but the first has {width}"
            raise MazescopeError(cause, line=line)
    check_size(width, len(rows))
    draft = walls.of_sides(width, grid.each("".join(rows).encode(), _open_sides))
    if cell := walls.first_disagreement(draft):
        x, y = cell
        cause = f"the cell {x},{y} and its neighbour disagree about the wall between them"
        raise MazescopeError(f"{cause}; the bits are N 1, E 2, S 4, W 8", line=first_line + y)

    def end(role: str, option: str, group: int) -> Cell | MazescopeError:
        x, y = int(ends[group]), int(ends[group + 1])
        if x < width and y < len(rows):
            return x, y
        return MazescopeError(
            f"the {role} {x},{y} is outside the {width}x{len(rows)} maze, whose cells count "
            f"from 0,0; correct it, or give {option} X,Y",
            line=line_at(text, ends.start(group)),
        )

    goal = end("exit", "--goal", 3)
    goals = goal if isinstance(goal, MazescopeError) else (goal,)
    return replace(draft, start=end("entry", "--start", 1), goals=goals)


def edits(file: Input, change: Change) -> Iterator[Edit]:
    lines, maze = Lines.of(file.text), change.after
    ends = _ENDS.search(file.text)
    if not ends or file.text[ends.end() :].strip():  # the path below the ends would be wrong
        raise MazescopeError("the file has a path")
    _, first_line = body(file.text[: ends.start()], _is_row)
    style = "x" if re.search("[a-f]", lines.rows[first_line - 1]) else "X"
    for x, y in {cell for cell, _, _ in change.sides()}:
        row, closed = lines.rows[first_line - 1 + y], ~maze.open_sides[maze.index((x, y))] & 15
        at = lines.starts[first_line - 1 + y] + len(row) - len(row.lstrip()) + x
        yield at, at + 1, format((closed << 1 | closed >> 3) & 15, style)
    for group, number in enumerate((*maze.start, *maze.goals[0]) if maze.goals else (), 1):
        if ("start" if group < 3 else "goal") in change.ends:
            yield *ends.span(group), str(number)


def _is_row(line: str) -> bool:
    # One stray character does not make a row a title.
    return len(re.findall(r"[^0-9a-fA-F]", line.strip()[:200])) < 2


def _open_sides(code: int) -> int:
    """From the wall bits north 1, east 2, south 4, west 8 to our open right, down, left, up."""
    closed = int(chr(code), 16) if chr(code) in string.hexdigits else 0
    return ~(closed >> 1 | closed << 3) & 15
