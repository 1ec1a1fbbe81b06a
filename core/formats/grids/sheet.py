"""A grid of symbols that was found in a file, before anybody knows what they mean."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import AnyStr

from core import progress
from core.formats.separators import plain, split
from core.formats.stated_ends import Ends
from core.formats.text import Lines, Span, excerpt

EMPTY = " "
"""The symbol of a space and of an empty field."""
_STAND_INS = range(0xE000, 0xF900)
"""The characters for private use stand in for tokens that are longer than one."""
_TOO_MANY = "it has too many different symbols to be a maze"


class Tokens(dict[str, str]):
    """The symbol, one character, for each field of a table. A drawing has the separator ""."""

    def __init__(self, separator: str) -> None:
        self.separator = separator
        self.stand_ins: dict[str, str] = {}

    def __missing__(self, field: str) -> str:
        symbol = plain(field) or EMPTY
        if len(symbol) > 1:
            symbol = self.stand_ins.setdefault(symbol, chr(_STAND_INS[len(self.stand_ins)]))
        return self.setdefault(field, symbol)

    def rows(self, lines: Lines) -> list[str]:
        """Each row as one character a cell."""
        rows, separator = list(lines.rows), self.separator
        for index, row in enumerate(rows if separator else ()):
            progress.report("reading", index, len(rows))
            # Whole rows at once where every field is one character; else field by field.
            tight = row.strip(" ").replace(", ", ",")
            rows[index] = cells = tight[::2]
            if tight != separator.join(cells) or separator in cells:
                try:
                    rows[index] = "".join(map(self.__getitem__, split(row, separator)))
                except IndexError:
                    raise lines.error(_TOO_MANY, index) from None
        return rows

    def spans(self, row: str, first: int = 0) -> Sequence[Span]:
        """Where each field is, without the space around it."""
        spans, at = [], 0
        for text in split(row, self.separator):
            at = row.index(text, at)
            start = at + len(text) - len(text.lstrip()) if text.strip() else at
            spans.append((start, start + len(text.strip() or text)))
            at += len(text) + 1
        return spans[first:]


@dataclass(frozen=True)
class Sheet:
    """The cells, and where each stands in the file."""

    width: int
    cells: str
    """A character a cell, row by row."""
    lines: Lines
    """One for each row."""
    spans: Callable[[str], Sequence[Span]]
    """Where the cells are in a row's text. Those of a short row lie beyond its end."""
    stand_ins: Mapping[str, str] = field(default_factory=dict)
    """The character for each longer token, such as `true`."""
    assumed: tuple[str, ...] = ()
    ends: Ends = field(default_factory=dict)
    """The ends that the file states, by role."""
    in_code: bool = False
    """Whether it is part of a program."""
    quote: str | None = ""
    """What goes around a symbol that an edit brings in. None keeps such symbols out."""

    @property
    def height(self) -> int:
        return len(self.cells) // self.width

    @cached_property
    def counts(self) -> dict[str, int]:
        """How often each symbol occurs, in the order of first appearance."""
        counts: dict[str, int] = {}
        rest = self.cells
        while rest:  # a pass for each symbol is far quicker than a step for each cell
            if len(counts) == 200:
                raise self.lines.error(_TOO_MANY, 0)
            symbol, size = rest[0], len(rest)
            if re.search(r"[\s,=].|.[\s,=]", self.name(symbol)):
                cause = f"{excerpt(self.name(symbol))} is no cell; keep notes on lines of their own"
                raise self.lines.error(cause, self.cells.index(symbol) // self.width)
            is_narrow = rest.isascii()  # only then is translating the quicker way
            rest = rest.translate({ord(symbol): None}) if is_narrow else rest.replace(symbol, "")
            counts[symbol] = size - len(rest)
        return counts

    def is_closed_by(self, symbol: str) -> bool:
        """Whether it fills the border, but for a few gaps and for symbols that occur once."""
        cells, rim = self.cells, border(self.cells, self.width)
        if self.width < 3 or self.height < 3:
            return False
        corners = [cells[at] for at in (0, self.width - 1, -self.width, -1)].count(symbol)
        gaps = sum(rim.count(other) for other in set(rim) - {symbol} if self.counts[other] > 1)
        return corners > 2 and gaps <= max(2, len(rim) // 10) and rim.count(symbol) * 2 > len(rim)

    def name(self, symbol: str) -> str:
        """A symbol as a legend spells it."""
        words = {"space": EMPTY, "comma": ",", **self.stand_ins}
        shown = symbol if symbol.isprintable() else f"U+{ord(symbol):04X}"
        return next((word for word in words if words[word] == symbol), shown)


def border(cells: AnyStr, width: int) -> AnyStr:
    """The outermost cells of a flat grid."""
    inner = cells[width:-width]
    return cells[:width] + cells[-width:] + inner[::width] + inner[width - 1 :: width]


def reached(terrain: bytes, width: int, start: int) -> Iterator[int]:
    """The indices to which open cells lead from this one."""
    unvisited, todo = bytearray(terrain), [start]
    while todo:
        if 0 <= (cell := todo.pop()) < len(unvisited) and unvisited[cell]:
            unvisited[cell] = 0
            yield cell
            left = cell - 1 if cell % width else -1
            right = cell + 1 if (cell + 1) % width else -1
            todo += cell - width, left, right, cell + width
