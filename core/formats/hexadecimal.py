"""The 42 schools' format: a hex digit of wall bits a cell, then the entry and the exit."""

import re
import string
from collections.abc import Iterator
from dataclasses import replace

from core.errors import MazescopeError
from core.formats import walls
from core.formats.draft import Change, Draft
from core.formats.text import Edit, Input, Lines
from core.formats.titles import body, refuse_prose
from core.limits import check_size
from core.model.grid import Cell

_LABEL = r"(?i:(?:entry|exit)[ :=]*+)?"
_POINT = rf"[ \t]*+{_LABEL}" + r"\(?([0-9]{1,18})[ \t]*+,[ \t]*+([0-9]{1,18})\)?[ \t]*+"
_ENDS = re.compile(rf"^{_POINT}\n\s*+{_POINT}$", re.MULTILINE)
_ROW = re.compile(r"(?i)\s*+[0-9a-f]*+.?[0-9a-f]*+$|\s*+[0-9a-f]{200}")
"""One stray character does not make a row a title."""
_SIDES = bytes.maketrans(b"0123456789ABCDEF", bytes(~(n >> 1 | n << 3) & 15 for n in range(16)))
"""From the wall bits north 1, east 2, south 4, west 8 to our open right, down, left, up."""
_TWO_ROWS = re.compile(r"^[ \t]*+[0-9a-f]++[ \t]*+(?:\n\s*+[0-9a-f(]|\Z)", re.M | re.I)


def recognises(file: Input) -> bool:
    rows = _TWO_ROWS.search(file.head)
    if not rows or "," in file.head[rows.start() : rows.end()]:
        return False
    ends = _ENDS.search(file.text)
    return bool(ends and _TWO_ROWS.search(file.text, 0, ends.start() + 1))


def read(file: Input) -> Draft:
    if not (ends := _ENDS.search(text := file.text)):
        raise MazescopeError("the entry and the exit are missing: two lines `x,y` below the rows")
    if more := re.compile(rf"^{_POINT}$", re.MULTILINE).search(text, ends.end()):
        cause = "a third cell follows the entry and the exit; keep one maze in a file"
        raise file.error(cause, more.start())
    lines = body(Lines.of(text, 0, ends.start()), _ROW.match)
    for part in lines.around():
        refuse_prose(part, f"^{_POINT}$")
    rows = [row.strip() for row in lines.rows]
    for y, row in enumerate(rows):
        if odd := row.lstrip(string.hexdigits):
            raise lines.error(f"{odd[0]!r} is not a hex digit", y)
    lines.refuse_ragged(rows)
    check_size(width := len(rows[0]), len(rows))
    draft = walls.of_sides(width, "".join(rows).upper().encode().translate(_SIDES))
    if cell := walls.first_disagreement(draft):
        cause = f"the cell {cell[0]},{cell[1]} and its neighbour disagree about a wall"
        raise lines.error(f"{cause}; the bits are N 1, E 2, S 4, W 8", cell[1])

    def end(role: str, option: str, group: int) -> Cell | MazescopeError:
        x, y = int(ends[group]), int(ends[group + 1])
        if x < width and y < len(rows):
            return x, y
        cause = f"the {role} {x},{y} is outside the {width}x{len(rows)} maze, whose cells count"
        return file.error(f"{cause} from 0,0; correct it, or give {option} X,Y", ends.start(group))

    def edits(change: Change) -> Iterator[Edit]:
        maze, style = change.after, "x" if re.search("[a-f]", rows[0]) else "X"
        for x, y in change.cells("open_sides"):
            at = lines.starts[y] + lines.rows[y].index(rows[y]) + x
            closed = ~maze.open_sides[maze.index((x, y))] & 15
            yield at, at + 1, format((closed << 1 | closed >> 3) & 15, style)
        for group, number in enumerate((*maze.start, *maze.goals[0]) if maze.goals else (), 1):
            if ("start" if group < 3 else "goal") in change.ends:
                yield *ends.span(group), str(number)

    start, goal = end("entry", "--start", 1), end("exit", "--goal", 3)
    goals = goal if isinstance(goal, MazescopeError) else (goal,)
    has_path = text[ends.end() :].strip()  # which an edit would make wrong
    return replace(draft, start=start, goals=goals, edits=None if has_path else edits)
