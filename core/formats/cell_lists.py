"""Python's sets of cells and of edges, matched by pattern in batches. Nothing is ever run."""

import re
from collections.abc import Iterator
from itertools import islice

from core import progress
from core.errors import MazescopeError
from core.formats.literals import without_comments
from core.formats.text import CODE, excerpt, line_at

NAME = r"(?:[^\W\d]\w*+[ \t]*+(?::[^=\n]{1,80}+)?=[ \t]*+)?"
"""An optional `maze =`."""
GAP = r"(?>\s|#[^\n]*+){0,200}+"
"""Space and comments, when telling the format."""
NUMBER = "[0-9]{1,18}+"
CELL = rf"[(\[]\s*+{NUMBER}\s*+,\s*+{NUMBER}\s*+(?:,\s*+)?[)\]]"
_BEGINNING = re.compile(
    rf"^[ \t]*+{NAME}(?=(?:frozen)?set\(|[(\[{{](?![ \t]*+[^\W\d]\w*+[^(]))", re.MULTILINE
)


class Cursor:
    """A position in a literal, moved on by matching what must come next."""

    def __init__(self, text: str) -> None:
        beginning = _BEGINNING.search(text)
        self.preamble = text[: beginning.start()] if beginning else text
        if code := CODE.search(self.preamble):
            cause = f"{excerpt(text[code.start() :])} is Python code, and a maze file is never run"
            line = line_at(text, code.start())
            raise MazescopeError(f"{cause}; save the maze itself, as repr(maze)", line=line)
        if not beginning:
            raise MazescopeError("there is no set of cells in it, such as {(0, 0), (1, 0)}")
        self.at, self._item = beginning.end(), CELL
        has_comments = text.find("#", self.at) >= 0
        self.text = text[: self.at] + without_comments(text[self.at :]) if has_comments else text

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
        raise MazescopeError(cause, line=line_at(self.text, min(self.at, len(self.text) - 1)))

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
        item = next(islice(items, number, None))
        return MazescopeError(cause, line=line_at(self.text, item.start()))
