"""From a file's bytes to clean text, whatever editor, shell or web page it went through."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, groupby

from core.errors import MazescopeError
from core.model.grid import Cell
from core.text import decode

_LOOKALIKES = dict.fromkeys(("\r\r\n", "\r\n", "\r"), "\n") | dict.fromkeys("\xa0\u2007\u202f", " ")
_LOOKALIKES |= dict.fromkeys("\ufeff\u200b", "")
_HEAD = 1 << 16
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,40}m")
UNSEEN = re.compile(f"[\ufeff\u200b]|{_COLOUR.pattern}")
"""What `Input.text` leaves out of a line."""
_FENCE = re.compile(r"^[ \t]*+(?:```++|~~~++)[^`~\n]*+$", re.MULTILINE)
_THING = (
    r"start|goal|exit|wall|obstacle|door|trap|portal|teleport|cost|weight|row|col|column|cell"
    r"|ziel|wand|mauer|zeile|spalte|kosten|départ|sortie|mur|ligne|colonne|coût"
)
_WHERE = r"[0-9]|\b(?:at|between|top|bottom|left|right|corner|middle|cent(?:er|re))\b"
_CELL = r"(?<![\w.,])[0-9]{1,3}+(?:,[0-9]{1,3}+(?![.,]?\w)|, [0-9]{1,3}+\b(?! \w))"
_AT = r"\bat (?:[a-z]|[0-9]++ )[0-9]|\b[xy] ?[=:] ?[0-9]"
ABOUT_A_PLACE = rf"(?i:\b(?:{_THING})s?\b.{{0,40}}?(?:{_WHERE})|{_CELL}|{_AT})"
"""Words that name a cell, or say where something is or what it costs."""
DRAWN_ROW = re.compile(r"(?m)^(?=.*#)(?=.*\.)[#.]{3,}+$")
PROGRAM = re.compile(
    r"(?m)^[ \t]*+(?:(?:def|class) \w++ ?[(:]|(?:from \S++ )?import [\w.*]++"
    r"|package [\w.]++;|public .*\{|#include ?[<\"])"
)
CODE = re.compile(r"(?m)^[ \t]*+(?:(?:import|def|class) |from \S++ import |[\w.]++(?:\(|[ \t]*+=))")
"""A line that begins as a statement in Python does."""
Span = tuple[int, int]
Edit = tuple[int, int, str]
"""From where to where in `Input.text`, within one line, and what to put there."""


@dataclass(frozen=True)
class Input:
    """What a reader is given."""

    data: bytes
    invert: bool = False
    legend: str | None = None
    pick: str | None = None
    """Which of several mazes in the file: a number from 1, or a name."""
    start: Cell | None = None
    goals: Sequence[Cell] | None = None
    columns: str | None = None
    """Which columns of a table hold a graph's edges: FROM,TO,COST."""

    @cached_property
    def raw(self) -> str:
        """The content as it was saved, line ends and all."""
        return decode(self.data)

    @cached_property
    def is_text(self) -> bool:
        return not _CONTROL.search(self.raw, 0, 1024)

    @cached_property
    def text(self) -> str:
        """The content, cleaned. Every line keeps its number."""
        if not self.is_text:
            raise MazescopeError("it is a binary file, and this format is text")
        text = self.raw
        for odd, plain in _LOOKALIKES.items():
            if odd[0] in text:  # one character is found far sooner than several
                text = text.replace(odd, plain)
        if "\x1b" in text:  # copied from a terminal
            text = _COLOUR.sub("", text)
        return _inside_fence(text.removesuffix("\x1a"))

    @cached_property
    def head(self) -> str:
        """Enough of the text to tell its format."""
        return self.text.lstrip("\n")[:_HEAD]

    def error(self, cause: str, position: int) -> MazescopeError:
        return MazescopeError(cause, line=line_at(self.text, position))


def _inside_fence(text: str) -> str:
    """The content of the Markdown code block, if there is one, and any line about a place."""
    above, *rest = _FENCE.split(text, 3) if "`" in text or "~" in text else [text]
    if len(rest) < 2:
        return "".join([above, *rest])
    inside, below, *more = rest
    if more:
        line = (above + inside + below).count("\n") + 1
        raise MazescopeError("a second code block begins here; keep one maze in a file", line=line)
    prose = re.compile(rf"(?m)^(?!.{{0,400}}?{ABOUT_A_PLACE}).++")
    return prose.sub("", above) + inside + prose.sub("", below).rstrip()


def line_at(text: str, position: int) -> int:
    """The number of the line that holds `position`."""
    return text.count("\n", 0, position) + 1


def excerpt(text: str) -> str:
    """The beginning of some text, quoted for a message."""
    line = text[:200].strip().partition("\n")[0]
    return repr(line if len(line) <= 30 else line[:30] + "...")


def in_rows(grid: bytes, width: int) -> list[bytes]:
    """A flat grid, cut into rows."""
    return [grid[at : at + width] for at in range(0, len(grid), width)]


def runs_of(indices: Iterable[int]) -> list[list[int]]:
    """The stretches without a gap."""
    places = groupby(enumerate(indices), lambda pair: pair[1] - pair[0])
    return [[index for _, index in run] for _, run in places]


@dataclass(frozen=True)
class Lines:
    """Pieces of a file's text that may be rows: its lines, or the strings or lists in a script."""

    text: str
    rows: Sequence[str]
    starts: Sequence[int]
    """Where each begins in `text`."""

    @classmethod
    def of(cls, text: str, start: int = 0, end: int | None = None) -> "Lines":
        rows = text[start:end].split("\n")
        return cls(text, rows, list(accumulate((len(row) + 1 for row in rows[:-1]), initial=start)))

    def only(self, indices: Sequence[int]) -> "Lines":
        return Lines(self.text, [self.rows[i] for i in indices], [self.starts[i] for i in indices])

    def filled(self, start: int = 0, stop: int | None = None) -> "Lines":
        """The rows in this range that have more than spaces and separators."""
        indices = range(len(self.rows))[start:stop]
        return self.only([at for at in indices if self.rows[at].strip(" \t,;")])

    def around(self) -> tuple["Lines", "Lines"]:
        """The filled lines of the text above these, and those below."""
        above = Lines.of(self.text, 0, self.starts[0])
        return above.filled(), Lines.of(self.text, self.starts[-1]).filled(1)

    def number(self, index: int) -> int:
        """The line of the file on which a row begins."""
        return line_at(self.text, self.starts[index])

    def error(self, cause: str, index: int) -> MazescopeError:
        return MazescopeError(cause, line=self.number(index))

    def refuse_ragged(self, rows: Sequence[str]) -> None:
        """Refuse these rows of cells unless they have one length."""
        for index, row in enumerate(rows):
            if len(row) != len(rows[0]):
                cause = f"this row has {len(row)} cells, but the first has {len(rows[0])}"
                raise self.error(cause, index)

    def overwritten(self, texts: Mapping[tuple[int, Span], str]) -> Iterator[Edit]:
        """Edits for spans of rows, each by its row's index. A short row is padded with spaces."""
        tails: dict[int, str] = {}
        for (y, (left, right)), text in sorted(texts.items()):
            start, length = self.starts[y], len(self.rows[y])
            if left < length or right == length:
                yield start + left, start + min(right, length), text
            elif text.strip():
                tails[start + length] = tails.get(start + length, "").ljust(left - length) + text
        yield from ((end, end, tail) for end, tail in tails.items())
