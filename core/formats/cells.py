"""`{(0, 0), (1, 0)}`: a Python set of the open cells, matched in batches and never run."""

import json
import re
from array import array
from collections.abc import Iterator
from dataclasses import replace
from itertools import compress, islice

from core import progress
from core.errors import MazescopeError
from core.formats.draft import Draft, ends_to_write
from core.formats.literals import OBSTACLES, Script, without_comments
from core.formats.text import CODE, Input, excerpt, in_rows
from core.formats.titles import refuse_prose
from core.formats.walls import as_blocks
from core.limits import check_size
from core.model.grid import Cell
from core.model.maze import Maze

NAME = r"(?:[^\W\d]\w*+[ \t]*+(?::[^=\n]{1,80}+)?=[ \t]*+)?"
"""An optional `maze =`."""
GAP = r"(?>\s|#[^\n]*+){0,200}+"
"""Space and comments, when telling the format."""
NUMBER = "[0-9]{1,18}+"
CELL = rf"[(\[]\s*+{NUMBER}\s*+,\s*+{NUMBER}\s*+(?:,\s*+)?[)\]]"
_BEGINNING = rf"(?m)^[ \t]*+{NAME}(?=(?:frozen)?set\(|[(\[{{](?![ \t]*+[^\W\d]\w*+[^(]))"
_OPENING = rf"(?:frozen)?set\(|\{{{GAP}(?:[(}}]|\Z)|\[{GAP}\([^,()]*+,[^,()]*+\)"
_HEADER = re.compile(rf"^[ \t]*+# size ({NUMBER})x({NUMBER})(;[^\n]*+)?[ \t]*+$", re.M | re.I)
_PLACE = f"({NUMBER}),({NUMBER})"
_ENDS = re.compile(rf"(?:; start {_PLACE})?(?:; goals( none|(?> ++{_PLACE})++))?", re.I)
_BRACKETS = str.maketrans("()[]", "    ")


class Cursor:
    """A position in a literal, moved on by matching what must come next."""

    def __init__(self, file: Input) -> None:
        beginning = re.search(_BEGINNING, text := file.text)
        self.file, self.preamble = file, text[: beginning.start()] if beginning else text
        if code := CODE.search(self.preamble):
            cause = f"{excerpt(text[code.start() :])} is Python code, and a maze file is never run"
            raise file.error(f"{cause}; save the maze itself, as repr(maze)", code.start())
        if not beginning:
            raise MazescopeError("there is no set of cells in it, such as {(0, 0), (1, 0)}")
        refuse_prose(Script(self.preamble).notes())
        self.at, self._item = beginning.end(), CELL
        if any(map(OBSTACLES.search, re.findall(r"\w++", beginning[0]))):
            cause = "this seems to list walls, but a set of cells lists the open ones"
            raise file.error(f"{cause}; draw the maze with # and ., or rename it", self.at)
        self.text = without_comments(text, self.at)

    def take(self, pattern: str) -> re.Match[str] | None:
        """Step over the pattern if it comes next."""
        if found := re.compile(rf"\s*+(?:{pattern})").match(self.text, self.at):
            self.at = found.end()
        return found

    def expect(self, pattern: str, wanted: str) -> re.Match[str]:
        if found := self.take(pattern):
            return found
        self.take("")
        rest = self.text[self.at : self.at + 200]
        cause = f"expected {wanted}, not {excerpt(rest)}"
        if pattern == r"\Z":
            cause = f"{excerpt(rest)} follows the maze; a file holds one, and code is never run"
        elif not re.search(r"[}\]]", rest) and len(rest) < 200:
            cause = "the file ends in the middle of the maze; it seems to be cut off"
        elif re.match(r"[(\[\s0-9,]*+-\s*+[0-9]", rest):
            cause = f"{excerpt(rest)} has a negative coordinate; cells count from (0, 0)"
        elif re.match(r"[^}\n]*?[^\W\d]", rest):
            cause += "; code in a maze file is never run"
        raise self.file.error(cause, min(self.at, len(self.text) - 1))

    def batches(self, item: str, wanted: str) -> Iterator[str]:
        """The items of a set, list or dict, some thousand at a time to be quick and small."""
        if self.take(r"(?:frozen)?set\(\s*+\)"):
            return
        opening = self.expect(r"((?:frozen)?set\(\s*+)?([{\[])", "a { or a [")
        one, self._item = rf"\s*+{item}\s*+(?:,|(?=[}}\]])|\Z)", item
        if item == CELL:  # trying Python's own spelling first matches three times as fast
            one = rf" \({NUMBER}, {NUMBER}\),|{one}"
        while found := re.compile(rf"(?>{one}){{1,4096}}+").match(self.text, self.at):
            progress.report("reading", self.at, len(self.text))
            yield found[0]
            self.at = found.end()
        self.expect(r"\}" if opening[2] == "{" else r"\]", f"{wanted} and a comma")
        if opening[1]:
            self.expect(r"\)", "a )")

    def error(self, cause: str, number: int) -> MazescopeError:
        """With the line of one item of the present batch."""
        items = re.compile(self._item).finditer(self.text, self.at)
        return self.file.error(cause, next(islice(items, number, None)).start())


def recognises(file: Input) -> bool:
    return bool(re.search(rf"(?m)^[ \t]*+{NAME}(?:{_OPENING})", file.head))


def read(file: Input) -> Draft:
    draft = read_cells(cursor := Cursor(file))
    cursor.expect(r"\Z", "nothing more")
    return draft


def read_cells(cursor: Cursor) -> Draft:
    """The set of cells that comes next, as a block maze with the size and ends of the comment."""
    draft = Draft(1, 1, b"", border_rule=False)
    if stated := _HEADER.search(cursor.preamble):
        if not (ends := _ENDS.fullmatch((stated[3] or "").rstrip())):
            example = "# size 30x30; start 0,0; goals 29,29 0,29"
            raise cursor.file.error(f"this comment should read like: {example}", stated.start())
        goals = dict.fromkeys((int(x), int(y)) for x, y in re.findall(_PLACE, ends[3] or ""))
        start = (int(ends[1]), int(ends[2])) if ends[1] else None
        draft = replace(draft, start=start, goals=tuple(goals) if ends[3] else None)
    width, height = (int(stated[1]), int(stated[2])) if stated else (1, 1)
    xs, ys = array("q"), array("q")
    for batch in cursor.batches(CELL, "a cell such as (3, 4)"):
        try:  # JSON's parser takes a third of the time that `int` does
            numbers = json.loads(f"[{batch.translate(_BRACKETS).rstrip(',')}]")
        except ValueError:  # such as 007, or (1, 2,)
            numbers = list(map(int, re.findall("[0-9]+", batch)))
        more_xs, more_ys = numbers[::2], numbers[1::2]
        if stated and (max(more_xs) >= width or max(more_ys) >= height):
            for number, (x, y) in enumerate(zip(more_xs, more_ys, strict=True)):
                if x >= width or y >= height:
                    cause = f"the cell ({x}, {y}) is outside the size {width}x{height}"
                    raise cursor.error(f"{cause}; correct the comment above or remove it", number)
        width, height = max(width, max(more_xs) + 1), max(height, max(more_ys) + 1)
        xs.fromlist(more_xs)
        ys.fromlist(more_ys)
    check_size(width, height)
    terrain = bytearray(width * height)
    for x, y in zip(xs, ys, strict=True):
        terrain[y * width + x] = 1
    return replace(draft, width=width, height=height, terrain=bytes(terrain))


def header(maze: Maze) -> str:
    """The comment that holds what a set of cells cannot."""
    start, goals = ends_to_write(maze, border_rule=False)
    parts = [f"# size {maze.width}x{maze.height}"]
    parts += ["start {},{}".format(*start)] if start else []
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
