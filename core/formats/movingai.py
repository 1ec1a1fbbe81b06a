"""The maps of the Moving AI pathfinding benchmarks: a short header, then a letter a cell."""

import re
from collections.abc import Iterator

from core.formats.draft import Change, Draft
from core.formats.stated_ends import with_titles
from core.formats.text import Edit, Input, Lines, excerpt, in_rows
from core.formats.titles import has_word
from core.formats.walls import as_blocks
from core.limits import check_size
from core.model import grid
from core.model.maze import Maze

_HEADER = re.compile(
    r"(?im)^[ \t]*+type[ \t]++(\S++)\s++"
    r"(?:(?:height[ \t]++([0-9]{1,18})|width[ \t]++([0-9]{1,18}))\s++){0,2}(map[ \t]*+$)?"
)
_PASSABLE, _BLOCKED = ".GSgs", "@OTWotw"


def read(file: Input) -> Draft:
    header = _HEADER.search(file.text)
    top = header.start() if header else 0
    if header and header[1].lower() != "octile":
        cause = f"the map type {excerpt(header[1])} is unknown; only `type octile` is read"
        raise file.error(cause, top)
    if not header or None in header.groups():
        cause = "expected the four lines `type octile`, `height H`, `width W` and `map`"
        raise file.error(cause, top)
    width, height = int(header[3]), int(header[2])
    check_size(width, height)
    lines = Lines.of(file.text, header.end()).filled()
    rows = [row.strip() for row in lines.rows]
    for y, row in enumerate(rows):
        odd, cause = row.lstrip(_PASSABLE + _BLOCKED), ""
        if y >= height and (not odd or not has_word(row) or row.startswith("type ")):
            cause = f"the header says {height} rows, but there are more"
        elif y < height and odd:
            cause = f"{odd[0]!r} is no terrain; . G S are passable and @ O T W are not"
        elif y < height and len(row) != width:
            cause = f"this row has {len(row)} cells, but the header says width {width}"
        if cause:
            raise lines.error(cause, y)
    if len(rows) < height:
        cause = f"the header says {height} rows, but there are only {len(rows)}"
        raise file.error(f"{cause}; it seems to be cut off", top)

    def edits(change: Change) -> Iterator[Edit]:
        for x, y in change.cells():
            if (is_open := change.after.is_open((x, y))) != change.before.is_open((x, y)):
                at = lines.starts[y] + lines.rows[y].index(rows[y]) + x
                yield at, at + 1, "." if is_open else "@"

    terrain = grid.each("".join(rows[:height]).encode(), lambda code: chr(code) in _PASSABLE)
    own = Lines.of(file.text, top, lines.starts[height - 1])
    return with_titles(Draft(width, height, terrain, edits=edits), own)


def write(maze: Maze) -> bytes:
    maze = as_blocks(maze)
    header = f"type octile\nheight {maze.height}\nwidth {maze.width}\nmap\n"
    rows = in_rows(maze.terrain.translate(b"@".ljust(256, b".")), maze.width)
    return header.encode() + b"\n".join(rows) + b"\n"
