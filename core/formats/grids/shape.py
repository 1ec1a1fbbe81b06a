"""Telling the rows of a drawing from the titles, comments and sizes around it."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, takewhile

from core.formats import titles
from core.formats.grids.alphabets import BLOCKS, PACMAN, WALLS
from core.formats.lines import Lines
from core.formats.text import has_word, is_prose

_OURS = frozenset(BLOCKS.legend) | frozenset(PACMAN.legend) | {"0"}
_END_LETTERS = "SAPZBEGFsapzbegf"
_COMMENT = re.compile(rf"(?:#++|//++) ++[^\s.{WALLS}]{{2}}[^{WALLS}]*+")
_SHORT_COMMENT = re.compile("#(?: [0-9. ]++)?")
_RULE = re.compile(r"([-=~_*/])\1++")
_SAMPLE_LINES, _SAMPLE_WIDTH = 16, 200


@dataclass(frozen=True)
class RowShape:
    """What the rows of a file's drawing have in common, told from a sample of its lines."""

    width: int
    """The usual length of a row, with its indent."""
    padded: int
    """The same with trailing spaces."""
    symbols: frozenset[str]
    """Those that occur in several rows."""
    is_a_grid: bool
    """Whether several lines of that length consist mostly of three symbols."""

    @classmethod
    def of(cls, lines: Sequence[str]) -> "RowShape":
        sample = list(islice(filter(_may_be_a_row, lines), _SAMPLE_LINES))
        sample = sample or list(islice(filter(str.strip, lines), _SAMPLE_LINES)) or [""]
        voters = [line for line in sample if not _RULE.fullmatch(line.strip())] or sample
        votes, padded = max((n, size) for size, n in Counter(map(len, voters)).items())
        trimmed = Counter(len(line.rstrip()) for line in voters)
        most, width = max((n, size) for size, n in trimmed.items())
        if votes > most:
            width = max(len(line.rstrip()) for line in voters if len(line) == padded)
        else:
            padded = width
        indent = min(len(line) - len(line.lstrip()) for line in voters)
        rows = [line[indent:width][:_SAMPLE_WIDTH] for line in sample]
        full = [
            row
            for row, line in zip(rows, sample, strict=True)
            if padded == len(line) or len(line.rstrip()) == width
        ]
        text = "".join(full)
        shared = frozenset(symbol for symbol in set(text) if sum(symbol in row for row in rows) > 1)
        common = sum(sorted(map(text.count, shared))[-3:])
        return cls(width, padded, shared, len(full) > 1 and width > 1 and common > 0.6 * len(text))

    def fits(self, line: str) -> bool:
        """Whether a line is as wide as the rows."""
        return len(line) == self.padded or len(line.rstrip()) == self.width

    @property
    def is_ours(self) -> bool:
        """Whether it is drawn in the symbols of the blocks format, whose rows may be short."""
        return self.symbols <= _OURS and ("0" not in self.symbols or "#" in self.symbols)


def _may_be_a_row(line: str) -> bool:
    line = line.strip()
    numbers = titles.numbers_in(line)
    sizes = (
        bool(line.strip("01 "))
        and "  " not in line
        and (len(numbers) > 1 or len(line) < 3 * len(numbers))
    )
    return bool(line) and not (sizes or _COMMENT.fullmatch(line) or is_prose(line))


class RowTest:
    """Tells whether the line at an index is a row or blank, and so no title."""

    def __init__(self, lines: Lines, shape: RowShape, named: str) -> None:
        self.lines, self.shape = lines, shape
        allowed = {*shape.symbols, *f" \t{named}{_END_LETTERS}", *(_OURS if shape.is_ours else ())}
        self.foreign = re.compile(f"[^{re.escape(''.join(sorted(allowed)))}]")
        self.solid = {*shape.symbols, *WALLS, ".", *named} - {" "}
        fitting = (
            at for at, row in enumerate(lines.rows) if shape.fits(row) and _may_be_a_row(row)
        )
        # A title may be as wide as the rows, but then it has none of their symbols.
        candidates = list(islice(fitting, 2)) or [0]
        self.first = min(candidates, key=lambda at: self.solid.isdisjoint(lines.rows[at]))

    @cached_property
    def has_distances(self) -> bool:
        """Distances run through the whole alphabet, so their rows look like words."""
        text = "".join(row for row in self.lines.rows if self.shape.fits(row))
        return all(digit in text for digit in "0123456789")

    def __call__(self, index: int) -> bool:
        row = self.lines.rows[index]
        line, full = row.strip(), self.shape.fits(row)
        if not line or (full and not self.foreign.search(line) and index > self.first):
            return True
        if numbers := titles.numbers_in(line):
            return self._are_cells(numbers, index)
        if index <= self.first and re.match(
            rf"[0-9]++x{self.shape.width}|{self.shape.width}x[0-9]", line
        ):
            return False  # the size, with more after it
        if not full and index < self.first and self._ends_a_comment(index):
            return False
        if not full and _RULE.fullmatch(line) and is_prose(self.lines.rows[index - 1]):
            return False  # it underlines a title
        foreign = self.foreign.search(line)
        if full and (not foreign or (" " not in line and self.has_distances)):
            return True
        cells, prose = sum(map(line.count, self.solid)), is_prose(line)
        if not foreign:
            return bool(cells) or not prose
        if _COMMENT.fullmatch(line) or _RULE.fullmatch(line) or (not cells and len(set(line)) > 3):
            return False
        if full:  # never dropped, unless it is plainly in words
            spaced = " " in line and " " not in self.shape.symbols
            return not (prose and (spaced or cells * 3 < len(line)))
        return self._is_a_ragged_row(index, foreign.start(), cells)

    def _is_a_ragged_row(self, index: int, first_foreign: int, cells: int) -> bool:
        row, width = self.lines.rows[index].rstrip(), self.shape.width
        line = row.lstrip()
        if line[0] in self.solid and first_foreign > width > 3 and line[width] == " ":
            cause = "is this a row of the maze or a title? For a row, remove what follows it"
            raise self.lines.error(cause, index)
        if has_word("".join(" " if s in self.solid else s for s in line[:_SAMPLE_WIDTH])):
            return " " not in line and cells * 2 >= len(line)
        short = len(row) < width and (
            line[0] in self.solid or (len(line) == 1 and " " in self.shape.symbols)
        )
        return short or cells * 2 >= len(line.replace(" ", ""))

    def _ends_a_comment(self, index: int) -> bool:
        """Whether it is a lone # below a comment, or one with a number above the top wall."""
        rows, line = self.lines.rows, self.lines.rows[index].strip()
        if not _SHORT_COMMENT.fullmatch(line):
            return False
        below_one = index > 0 and bool(_COMMENT.fullmatch(rows[index - 1].strip()))
        return below_one or (line != "#" and not rows[index + 1].strip(" " + WALLS))

    def _are_cells(self, numbers: list[int], index: int) -> bool:
        """Whether a line of digits is a row, rather than a size, a count or the ends."""
        rows, shape = self.lines.rows, self.shape
        row, familiar = rows[index], set(rows[index].strip()) <= shape.symbols
        if index <= self.first:
            height = sum(1 for _ in takewhile(shape.fits, rows[max(index + 1, self.first) :]))
            if len(numbers) == 2 and titles.states_size(row, shape.width, height):
                return False
            if not shape.fits(row) and not (shape.is_ours and "  " in row.rstrip()):
                return familiar and " " in shape.symbols and not {shape.width, height} & {*numbers}
        if shape.fits(row) or familiar:
            return True
        above = rows[index - 1].strip()
        is_wall = len(above) > 2 and len(above.strip(WALLS)) <= 1
        outside_wall = is_wall and shape.fits(rows[index - 1])
        return shape.is_ours and not outside_wall and not self.foreign.search(row)
