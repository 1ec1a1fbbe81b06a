"""The maps of the Moving AI pathfinding benchmarks: a short header, then a letter a cell."""

import re
from collections.abc import Iterator

from core.errors import MazescopeError
from core.formats.draft import Draft
from core.formats.edits import Change, Edit
from core.formats.text import Input, excerpt, in_rows, line_at
from core.formats.titles import has_word
from core.formats.walls import as_blocks
from core.limits import check_size
from core.model import grid
from core.model.maze import Maze

_HEADER = re.compile(
    r"^[ \t]*+type[ \t]++(\S++)\s++"
    r"(?:(?:height[ \t]++(\S++)|width[ \t]++(\S++))\s++){0,2}(map[ \t]*+$)?",
    re.MULTILINE | re.IGNORECASE,
)
_PASSABLE, _BLOCKED = ".GSgs", "@OTWotw"


def recognises(file: Input) -> bool:
    header = _HEADER.search(file.head)
    return bool(header and (header[2] or header[3] or header[1].startswith("octile")))


def read(file: Input) -> Draft:
    header = _HEADER.search(file.text)
    line = line_at(file.text, header.start()) if header else None
    if header and header[1].lower() != "octile":
        cause = f"the map type {excerpt(header[1])} is unknown; only `type octile` is read"
        raise MazescopeError(cause, line=line)
    sizes = header.group(3, 2) if header and header[4] else [""]
    if not header or not all(re.fullmatch(r"[0-9]{1,18}", size or "") for size in sizes):
        cause = "expected the four lines `type octile`, `height H`, `width W` and `map`"
        raise MazescopeError(cause, line=line)
    width, height = map(int, sizes)
    check_size(width, height)
    rows = _rows(file.text, header.end(), width, height)
    passable = _PASSABLE.encode()
    return Draft(width, height, grid.each("".join(rows).encode(), lambda code: code in passable))


def _rows(text: str, start: int, width: int, height: int) -> list[str]:
    rest = text[start:].lstrip()
    first_line = line_at(text, len(text) - len(rest))
    rows = [row.strip() for row in rest.rstrip().split("\n", height)]
    for line, row in enumerate(rows[:height], first_line):
        if odd := row.lstrip(_PASSABLE + _BLOCKED):
            cause = f"{odd[0]!r} is no terrain; . G S are passable and @ O T W are not"
            raise MazescopeError(cause, line=line)
        if len(row) != width:
            cause = f"this row has {len(row)} cells, but the header says width {width}"
            raise MazescopeError(cause, line=line)
    after = rows.pop() if len(rows) > height else ""
    is_note = has_word(after) and after.strip(_PASSABLE + _BLOCKED + "\n ") and "@" not in after
    if len(rows) < height or (after and not is_note) or _HEADER.search(after):
        found = "more" if after else f"only {len(rows)}; it seems to be cut off"
        cause = f"the header says {height} rows, but there are {found}"
        raise MazescopeError(cause, line=first_line + len(rows) - (not after))
    return rows


def edits(file: Input, change: Change) -> Iterator[Edit]:
    header = _HEADER.search(file.text)
    rows = list(re.compile(r"\S++").finditer(file.text, header.end() if header else 0))
    for x, y in change.cells:
        if change.after.is_open((x, y)) != change.before.is_open((x, y)):
            at = rows[y].start() + x
            yield at, at + 1, "." if change.after.is_open((x, y)) else "@"


def write(maze: Maze) -> bytes:
    maze = as_blocks(maze)
    header = f"type octile\nheight {maze.height}\nwidth {maze.width}\nmap\n"
    rows = in_rows(maze.terrain.translate(b"@".ljust(256, b".")), maze.width)
    return header.encode() + b"\n".join(rows) + b"\n"
