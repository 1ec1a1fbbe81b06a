"""A grid of symbols that was found in a file, before anybody knows what they mean."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, groupby
from typing import AnyStr

from core.errors import MazescopeError
from core.formats import stated_ends, titles
from core.formats.doubt import MOST_PICKS, Choice, DoubtfulFileError, picked
from core.formats.stated_ends import Ends
from core.formats.text import Lines, Span
from core.formats.titles import HOW_TO_DRAW
from core.model.grid import Cell

EMPTY = " "
"""The symbol of a space and of an empty field."""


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
    words: Mapping[str, str] = field(default_factory=dict)
    """The token for each character that stands in for a longer one, such as `true`."""
    assumed: tuple[str, ...] = ()
    ends: Ends = field(default_factory=dict)
    """The ends that the file states, by role."""
    in_code: bool = False
    """Whether it is part of a program."""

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
                raise self.lines.error("it has too many different symbols to be a maze", 0)
            symbol, size, rest = rest[0], len(rest), _without(rest, rest[0])
            counts[symbol] = size - len(rest)
        return counts

    @cached_property
    def border(self) -> str:
        return border(self.cells, self.width)

    def is_closed_by(self, symbols: str) -> bool:
        """Whether these fill the border, but for a few gaps and for symbols that occur once."""
        cells, width, border = self.cells, self.width, self.border
        if width < 3 or self.height < 3:
            return False
        corners = sum(cells[at] in symbols for at in (0, width - 1, -width, -1))
        others = [symbol for symbol in set(border) - set(symbols) if self.counts[symbol] > 1]
        gaps, filled = sum(map(border.count, others)), sum(map(border.count, symbols))
        return corners > 2 and gaps <= max(2, len(border) // 10) and filled * 2 > len(border)

    def name(self, symbol: str) -> str:
        """A symbol as a legend spells it."""
        if named := {EMPTY: "space", ",": "comma", **self.words}.get(symbol):
            return named
        return symbol if symbol.isprintable() else f"U+{ord(symbol):04X}"

    def line_of(self, cell: Cell) -> int:
        return self.lines.number(cell[1])


def border(cells: AnyStr, width: int) -> AnyStr:
    """The outermost cells of a flat grid."""
    inner = cells[width:-width]
    return cells[:width] + cells[-width:] + inner[::width] + inner[width - 1 :: width]


def _without(text: str, symbol: str) -> str:
    if text.isascii():
        return text.encode().translate(None, symbol.encode()).decode()
    return text.replace(symbol, "")


def connects(terrain: bytes, width: int, start: int, goals: Collection[int]) -> bool:
    """Whether open cells lead from one index to any of some others."""
    return any(cell in goals for cell in _reached(terrain, width, start))


def is_one_piece(terrain: bytes, width: int) -> bool:
    """Whether every open cell can be reached from every other."""
    first = len(terrain) - len(terrain.lstrip(b"\0"))
    open_cells = len(terrain) - terrain.count(0)
    return not open_cells or sum(1 for _ in _reached(terrain, width, first)) == open_cells


def _reached(terrain: bytes, width: int, start: int) -> Iterator[int]:
    unvisited, todo = bytearray(terrain), [start]
    while todo:
        if 0 <= (cell := todo.pop()) < len(unvisited) and unvisited[cell]:
            unvisited[cell] = 0
            yield cell
            left = cell - 1 if cell % width else -1
            right = cell + 1 if (cell + 1) % width else -1
            todo += cell - width, left, right, cell + width


def runs(indices: list[int]) -> list[list[int]]:
    """The indices in runs without a gap. All are one run if the line ends were doubled."""
    if len(indices) > 2 and indices == list(range(indices[0], indices[-1] + 1, 2)):
        return [indices]
    groups = groupby(enumerate(indices), lambda pair: pair[1] - pair[0])
    return [[index for _, index in group] for _, group in groups]


def chosen(
    lines: Lines, groups: list[list[int]], pick: str | None, read: Callable[[list[int]], Sheet]
) -> Sheet:
    """The group of rows that is the maze, as `read` gives it."""
    if not groups:
        raise MazescopeError(f"there is no maze in it, only text; {HOW_TO_DRAW}")
    joined = list(chain.from_iterable(groups))
    may_be_one = set(lines.filled(joined[0], joined[-1])) <= set(joined)
    if pick == "all" and may_be_one:
        groups, pick = [joined], None
    try:
        firsts = [lines.number(group[0]) for group in groups[:MOST_PICKS]]
        number = picked([""] * len(groups), firsts, pick)
    except DoubtfulFileError as doubt:
        whole = [Choice("all rows, without the empty ones", {"pick": "all"})] * may_be_one
        raise DoubtfulFileError(doubt.question, [*doubt.choices, *whole], line=doubt.line) from None
    sheet, kept = read(groups[number]), groups[number]
    above = lines.filled(0, kept[len(kept) - sheet.height])  # a table's header is among them
    below = lines.filled(kept[-1] + 1, None)
    own = [at for at in above if at < kept[0] and not (number and at <= groups[number - 1][-1])]
    own += below if len(groups) == 1 else []
    ends = stated_ends.in_titles(lines, own, sheet.width, sheet.height)
    return replace(sheet, assumed=titles.around(lines, above, below) + sheet.assumed, ends=ends)
