"""`{(0, 0), (1, 0)}`: a Python set of the open cells."""

import json
import re
from array import array
from collections.abc import Iterator
from dataclasses import replace
from itertools import compress

from core import progress
from core.errors import MazescopeError
from core.formats.cell_lists import CELL, GAP, NAME, NUMBER, Cursor
from core.formats.draft import Draft, ends_to_write
from core.formats.text import Input, in_rows, line_at
from core.formats.walls import as_blocks
from core.limits import check_size
from core.model.grid import Cell
from core.model.maze import Maze

_OPENING = re.compile(
    rf"^[ \t]*+{NAME}(?:(?:frozen)?set\(|\{{{GAP}(?:[(}}]|\Z)|\[{GAP}\([^,()]*+,[^,()]*+\))",
    re.MULTILINE,
)
_HEADER = re.compile(rf"^[ \t]*+# size ({NUMBER})x({NUMBER})(;[^\n]*+)?[ \t]*+$", re.M | re.I)
_PLACE = f"({NUMBER}),({NUMBER})"
_ENDS = re.compile(rf"(?:; start {_PLACE})?(?:; goals( none|(?> ++{_PLACE})++))?", re.I)
_BRACKETS = str.maketrans("()[]", "    ")


def recognises(file: Input) -> bool:
    return bool(_OPENING.search(file.head))


def read(file: Input) -> Draft:
    cursor = Cursor(file.text)
    draft = read_cells(cursor)
    cursor.expect(r"\Z", "nothing more")
    return draft


def read_cells(cursor: Cursor) -> Draft:
    """The set of cells that comes next, as a block maze with the size and ends of the comment."""
    stated = _stated(cursor.preamble)
    width, height = (stated.width, stated.height) if stated else (1, 1)
    xs, ys = array("q"), array("q")
    for batch in cursor.batches(CELL, "a cell such as (3, 4)"):
        numbers = _integers(batch)
        more_xs, more_ys = numbers[::2], numbers[1::2]
        if stated and (max(more_xs) >= width or max(more_ys) >= height):
            for number, (x, y) in enumerate(zip(more_xs, more_ys, strict=True)):
                if x >= width or y >= height:
                    cause = f"the cell ({x}, {y}) is outside the size {width}x{height}"
                    raise cursor.error(f"{cause}; correct the comment above or remove it", number)
        width, height = max(width, max(more_xs) + 1), max(height, max(more_ys) + 1)
        check_size(width, height)
        xs.fromlist(more_xs)
        ys.fromlist(more_ys)
    terrain = bytearray(width * height)
    for x, y in zip(xs, ys, strict=True):
        terrain[y * width + x] = 1
    return replace(stated or Draft(width, height, b""), terrain=bytes(terrain), border_rule=False)


def _integers(batch: str) -> list[int]:
    try:  # JSON's parser takes a third of the time that `int` does
        return list(json.loads(f"[{batch.translate(_BRACKETS).rstrip(',')}]"))
    except ValueError:  # such as 007, or (1, 2,)
        return list(map(int, re.findall("[0-9]+", batch)))


def _stated(preamble: str) -> Draft | None:
    """The size and the ends in the comment, without any cell."""
    if not (found := _HEADER.search(preamble)):
        return None
    if not (ends := _ENDS.fullmatch((found[3] or "").rstrip())):
        cause = "this comment should read like: # size 30x30; start 0,0; goals 29,29 0,29"
        raise MazescopeError(cause, line=line_at(preamble, found.start()))
    check_size(width := int(found[1]), height := int(found[2]))
    start = (int(ends[1]), int(ends[2])) if ends[1] else None
    goals = dict.fromkeys((int(x), int(y)) for x, y in re.findall(_PLACE, ends[3] or ""))
    return Draft(width, height, b"", start=start, goals=tuple(goals) if ends[3] else None)


def header(maze: Maze) -> str:
    """The comment that holds what a set of cells cannot."""
    start, goals = ends_to_write(maze, border_rule=False)
    parts = [f"# size {maze.width}x{maze.height}"]
    if start:
        parts.append(f"start {start[0]},{start[1]}")
    if goals is not None:
        parts.append("goals " + (" ".join(f"{x},{y}" for x, y in goals) or "none"))
    return "; ".join(parts) + "\n"


def open_cells(content: str | bytes) -> set[Cell]:
    """The set that a `cells` file holds. Unlike a Maze, it may be empty.

    >>> open_cells("set()"), open_cells(b"{(2, 1)}")
    (set(), {(2, 1)})
    """
    draft = read(Input(content.encode() if isinstance(content, str) else content))
    indices = compress(range(len(draft.terrain)), draft.terrain)
    return {(index % draft.width, index // draft.width) for index in indices}


def write(maze: Maze) -> bytes:
    maze = as_blocks(maze)
    return (header(maze) + "{\n" + "".join(cell_lines(maze, "    ")) + "}\n").encode()


def cell_lines(maze: Maze, indent: str) -> Iterator[str]:
    """The open cells, a row of the maze to a line."""
    openings = [f"({x}" for x in range(maze.width)]
    for y, row in enumerate(in_rows(maze.terrain, maze.width)):
        progress.report("Writing", y, maze.height)
        if cells := f", {y}), ".join(compress(openings, row)):
            yield f"{indent}{cells}, {y}),\n"
