"""Python literals of cells and edges, read by pattern. Nothing in them is ever run."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from core import progress
from core.errors import MazescopeError
from core.formats.draft import Draft, Goals, ends_to_write
from core.formats.text import CODE, excerpt, line_at
from core.limits import check_size
from core.model.grid import Cell
from core.model.maze import Maze

NAME = r"(?:[^\W\d]\w*+[ \t]*+(?::[^=\n]{1,80}+)?=[ \t]*+)?"
"""An optional `maze =`."""
GAP = r"(?>\s|#[^\n]*+){0,200}+"
"""Space and comments, when telling the format."""
CELL = r"[(\[]\s*+[0-9]{1,18}+\s*+,\s*+[0-9]{1,18}+\s*+(?:,\s*+)?[)\]]"

_BEGINNING = re.compile(
    rf"^[ \t]*+{NAME}(?=(?:frozen)?set\(|[(\[{{](?![ \t]*+[^\W\d]\w*+[^(]))"
    rf"|^[ \t]*+{NAME}(?=[(\[{{]\s*+$)",
    re.MULTILINE,
)
_COMMENT = re.compile(r"#[^\n]*+")
_SPACE = re.compile(r"\s*+")
_PUNCTUATION = str.maketrans("()[],:", "      ")
_BRACKETS = str.maketrans("()[]", "    ")
_NUMBER = "[0-9]{1,18}"
HEADER = re.compile(rf"^[ \t]*+# size ({_NUMBER})x({_NUMBER})(;[^\n]*+)?[ \t]*+$", re.M | re.I)
_ENDS = re.compile(rf"(?:; start ({_NUMBER}),({_NUMBER}))?(?:; goals (none|[0-9, ]++))?", re.I)


@dataclass(frozen=True)
class Batch:
    """Some thousand items of a collection."""

    text: str
    item: str
    position: int

    @cached_property
    def words(self) -> list[str]:
        """Their numbers, as they are written."""
        return self.text.translate(_PUNCTUATION).split()

    def integers(self) -> list[int]:
        """The same for cells. JSON's parser takes a third of the time that `int` does."""
        try:
            numbers: list[int] = json.loads(f"[{self.text.translate(_BRACKETS).rstrip(',')}]")
        except ValueError:  # such as 007, or (1, 2,)
            numbers = list(map(int, self.words))
        return numbers


class Scanner:
    """A position in a literal, moved on by matching what must come next."""

    def __init__(self, text: str) -> None:
        beginning = _BEGINNING.search(text)
        self.preamble = text[: beginning.start()] if beginning else text
        if code := CODE.search(self.preamble):
            raise MazescopeError(
                f"{excerpt(text[code.start() :])} is Python code, and a maze file is never run; "
                "save the maze itself, as repr(maze)",
                line=line_at(text, code.start()),
            )
        if not beginning:
            raise MazescopeError("there is no set of cells in it, such as {(0, 0), (1, 0)}")
        self.at = beginning.end()
        rest = text.find("#", self.at)
        self.text = text if rest < 0 else text[:rest] + _COMMENT.sub("", text[rest:])

    def take(self, token: str) -> bool:
        """Step over `token` if it comes next."""
        if space := _SPACE.match(self.text, self.at):
            self.at = space.end()
        found = self.text.startswith(token, self.at)
        self.at += len(token) if found else 0
        return found

    def expect(self, token: str, wanted: str) -> None:
        if not self.take(token):
            raise self._unexpected(wanted)

    def finish(self) -> None:
        self.take("")
        if self.at < len(self.text):
            found = excerpt(self.text[self.at : self.at + 200])
            cause = f"{found} follows the maze; a file holds one maze, and code is never run"
            raise MazescopeError(cause, line=line_at(self.text, self.at))

    def collection(self, item: str, wanted: str) -> Iterator[Batch]:
        """The items of a set, list or dict. Batches keep it quick and small in memory."""
        called = self.take("set(") or self.take("frozenset(")
        if called and self.take(")"):
            return
        closing = "}" if self.take("{") else "]" if self.take("[") else None
        if closing is None:
            raise self._unexpected("a { or a [")
        one = rf"\s*+{item}\s*+(?:,|(?=[}}\]])|\Z)"
        if item == CELL:  # trying Python's own spelling first matches three times as fast
            one = rf" \({_NUMBER}+, {_NUMBER}+\),|{one}"
        items = re.compile(rf"(?>{one}){{1,4096}}+")
        while found := items.match(self.text, self.at):
            progress.report("reading", self.at, len(self.text))
            yield Batch(found[0], item, self.at)
            self.at = found.end()
        self.expect(closing, f"{wanted} and a comma")
        if called:
            self.expect(")", "a )")

    def line_of(self, batch: Batch, number: int) -> int:
        """The line of one item of a batch."""
        items = re.compile(batch.item).finditer(self.text, batch.position)
        return line_at(self.text, next(islice(items, number, None)).start())

    def _unexpected(self, wanted: str) -> MazescopeError:
        found = self.text[self.at : self.at + 200]
        if not any(bracket in found for bracket in "}]") and self.at + 200 > len(self.text):
            cause = "the file ends in the middle of the maze; it seems to be cut off"
        elif re.match(r"[(\[\s0-9,]*+-\s*+[0-9]", found):
            cause = f"{excerpt(found)} has a negative coordinate; cells count from (0, 0)"
        elif re.match(r"[^}\n]*?[^\W\d]", found):
            cause = f"expected {wanted}, not {excerpt(found)}; code in a maze file is never run"
        else:
            cause = f"expected {wanted}, not {excerpt(found)}"
        return MazescopeError(cause, line=line_at(self.text, min(self.at, len(self.text) - 1)))


def header(maze: Maze) -> str:
    """The comment that holds what a set of cells cannot."""
    start, goals = ends_to_write(maze, border_rule=False)
    parts = [f"# size {maze.width}x{maze.height}"]
    if start:
        parts.append(f"start {start[0]},{start[1]}")
    if goals is not None:
        parts.append("goals " + (" ".join(f"{x},{y}" for x, y in goals) or "none"))
    return "; ".join(parts) + "\n"


def stated_size(preamble: str) -> tuple[int, int] | None:
    """The width and height in the header comment."""
    if not (found := HEADER.search(preamble)):
        return None
    check_size(int(found[1]), int(found[2]))
    return int(found[1]), int(found[2])


def with_stated_ends(draft: Draft, preamble: str) -> Draft:
    """The draft with the start and the goals in the header comment."""
    if not (found := HEADER.search(preamble)):
        return draft
    ends = _ENDS.fullmatch((found[3] or "").rstrip())
    listed = ends[3].split() if ends and ends[3] and ends[3].lower() != "none" else []
    if not ends or not all(re.fullmatch(f"{_NUMBER},{_NUMBER}", goal) for goal in listed):
        cause = "this comment should read like: # size 30x30; start 0,0; goals 29,29 0,29"
        raise MazescopeError(cause, line=line_at(preamble, found.start()))
    start: Cell | None = (int(ends[1]), int(ends[2])) if ends[1] else None
    pairs = (goal.split(",") for goal in listed)
    goals: Goals = tuple(dict.fromkeys((int(x), int(y)) for x, y in pairs))
    return replace(draft, start=start, goals=goals if ends[3] else None)
