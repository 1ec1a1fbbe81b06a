"""A table of tokens, as in CSV or TSV, among titles, sizes and the names of columns."""

import re
import string
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import groupby, islice

from core import progress
from core.errors import MazescopeError
from core.formats import separators, titles
from core.formats.doubt import Choice, DoubtfulFileError
from core.formats.grids.sheet import EMPTY, Sheet, chosen, runs
from core.formats.separators import SAMPLE_LINES, SAMPLE_WIDTH, plain
from core.formats.text import Lines, Span, excerpt
from core.language import N_
from core.limits import check_size

_FIRST_STAND_IN = 0xE000
"""The characters for private use stand in for tokens that are longer than one."""
_MOST_WORDS = 200


class Tokens(dict[str, str]):
    """The symbol, one character, for each field of a table, worked out on first use."""

    def __init__(self, separator: str) -> None:
        self.separator = separator
        self.words: dict[str, str] = {}

    def __missing__(self, field: str) -> str:
        token = plain(field)
        if len(token) > 1:
            if token not in self.words.values():
                if len(self.words) == _MOST_WORDS:
                    raise MazescopeError("it has too many different values to be a maze")
                if re.search(r"[\s,=]", token):
                    raise MazescopeError(
                        f"{excerpt(token)} is no cell; keep notes on lines of their own"
                    )
                self.words[chr(_FIRST_STAND_IN + len(self.words))] = token
            token = next(symbol for symbol, word in self.words.items() if word == token)
        self[field] = token or EMPTY
        return self[field]

    def rows(self, lines: Lines) -> list[str]:
        """Each row as one character a cell."""
        rows = []
        for index, row in enumerate(lines.rows):
            progress.report("reading", index, len(lines.rows))
            try:
                rows.append(self._row(row))
            except MazescopeError as error:
                raise lines.error(error.cause, index) from None
        return rows

    def _row(self, row: str) -> str:
        # Whole rows at once where every field is one character; else field by field.
        tight = row.strip(" ").replace(", ", ",")
        if tight[1::2] == self.separator * (len(tight) // 2) and len(tight) % 2:
            cells = tight[::2]
            if self.separator not in cells and cells.isprintable():
                return cells
        return "".join(map(self.__getitem__, self.fields(row)))

    def fields(self, row: str) -> list[str]:
        if self.separator == " ":
            return row.split() if "' '" not in row else re.findall(r"' '|\S++", row)
        return row.split(self.separator)

    def spans(self, row: str) -> Sequence[Span]:
        """Where each field is, without the space around it."""
        spans, at = [], 0
        for field in self.fields(row):
            at = row.index(field, at)
            start = at + len(field) - len(field.lstrip()) if field.strip() else at
            spans.append((start, start + len(field.strip() or field)))
            at += len(field) + 1
        return spans


def find(
    lines: Lines, separator: str, named: Collection[str] = (), pick: str | None = None
) -> Sheet:
    """The table among these lines. `named` has the tokens that the user's legend names."""
    table, groups = _Table(lines, Tokens(separator), named), []
    for are_rows, run in groupby(range(len(lines.rows)), table.is_row):
        if are_rows:
            groups += runs([index for index in run if not table.is_empty(index)])
    return chosen(lines, groups, pick, table.sheet)


class _Table:
    """What the rows of a table have in common, told from a sample of the lines."""

    def __init__(self, lines: Lines, tokens: Tokens, named: Collection[str]) -> None:
        self.lines, self.tokens, self.named = lines, tokens, named
        rows = (line for line in lines.rows[:400] if separators.is_row(line, tokens.separator))
        sample = [tokens.fields(row) for row in islice(rows, SAMPLE_LINES)]
        widths = Counter(map(len, sample))
        self.width = max(widths, key=lambda width: (widths[width], width), default=1)
        seen: Counter[str] = Counter()
        for fields in sample:
            if len(fields) == self.width and not (len(fields) > 3 and _counts(fields)):
                seen.update(map(plain, set(fields[:SAMPLE_WIDTH])))
        self.usual = {token for token in seen if token and seen[token] > 1} | {"0", "1"}
        full = seen[""] < 2 and sum(count > 1 for count in seen.values()) > 1
        self.empty_is_floor = not (seen.keys() & {"0", "."} or full or tokens.separator == " ")

    def _first_tokens(self, index: int) -> list[str]:
        return [plain(field) for field in self.tokens.fields(self.lines.rows[index][:240])[:8]]

    def is_empty(self, index: int) -> bool:
        """A line of separators is not, where empty cells are floor."""
        line, separator = self.lines.rows[index], self.tokens.separator
        return not (self.empty_is_floor and separator in line) and not line.strip(f" \t{separator}")

    def is_row(self, index: int) -> bool:
        """Whether a line is a row or empty. One with a bad cell is a row, to be asked about."""
        line, separator = self.lines.rows[index], self.tokens.separator
        filled = [token for token in self._first_tokens(index) if token]
        if self._is_a_header(index, filled) or titles.is_underline(self.lines.rows, index):
            return False
        if re.match(r"\s*+[^\W\d]{2,}+ ?[:=]", line):  # such as `start: 0 0`
            return False
        if not filled or titles.is_comment(line):
            return not filled or separators.is_row(line, separator)
        if filled[0] in self.usual or (len(filled[0]) == 1 and self.usual.issuperset(filled[1:2])):
            return separator in line or separator == "\t" or not titles.has_word(line)
        names = {token for token in filled if token[0].isalpha()}
        if separators.is_row(line, separator) or (separator in line and len(filled) == 1):
            in_words = len(names) > 2 or separators.is_title(line)
            return not in_words or not self.usual.isdisjoint(filled)
        return sum(token in self.usual for token in filled) * 2 > len(filled)

    def _is_a_header(self, index: int, filled: list[str]) -> bool:
        """Whether a line has a few numbers that are a size, a count or the ends."""
        line, separator = self.lines.rows[index], self.tokens.separator
        numbers = titles.numbers_in(line.replace('"', ""))
        if not numbers or len(filled) >= self.width or line.startswith("\t"):
            return False
        if separator not in line and not (self.empty_is_floor and line.strip() in self.usual):
            return True
        if set(filled) <= self.usual | {"2"} and self.width not in numbers:
            # These could be cells: of a row that is cut short, or whose others are empty.
            above = self.lines.rows[index - 1] if index else ""
            is_full = len(self.tokens.fields(line)) >= self.width
            return not is_full and len(titles.numbers_in(above)) == 2 != self.width
        return True

    def sheet(self, kept: list[int]) -> Sheet:
        corner = [self._first_tokens(index) for index in kept[:SAMPLE_LINES]]
        left = int(_has_index(corner))
        if left or self._has_header(corner, kept[0]):
            kept = kept[1:]
        said = (N_("The first column numbers the rows."),) * left
        table, tokens = self.lines.only(kept), self.tokens
        margin, rows = _trimmed([row[left:] for row in tokens.rows(table)], tokens.separator)
        table.refuse_ragged(rows)
        left, width = left + margin, len(rows[0])
        check_size(width, len(rows))

        def spans(row: str) -> Sequence[Span]:
            return tokens.spans(row)[left : left + width]

        return Sheet(width, "".join(rows), table, spans, tokens.words, said)

    def _has_header(self, corner: list[list[str]], index: int) -> bool:
        """Whether the first row counts the columns, with numbers that hardly occur below."""
        names = corner[0][1:] if not corner[0][0] else corner[0]
        if len(corner) < 2 or len(names) < 3 or not _counts(names) or names[-1] in self.named:
            return False
        below = {token for row in corner[1:] for token in row}
        if names == ["0", "1", "2"] and below == {"0", "1"} and not self.named:
            header = Choice("it names the columns", {"legend": "wall=1"})
            choices = [header, Choice("it is a row, with the goal", {"legend": "goal=2"})]
            raise DoubtfulFileError("what is 0,1,2?", choices, line=self.lines.number(index))
        return len(below & set(names[2:])) < max(1, len(names) - 3)


def _counts(names: list[str]) -> bool:
    """Whether these go 0 1 2, 1 2 3 or A B C."""
    series = list(map(str, range(len(names) + 1)))
    return names in (series[:-1], series[1:], list(string.ascii_uppercase[: len(names)]))


def _has_index(corner: list[list[str]]) -> bool:
    """Whether the first row and the first column both count, as pandas writes them."""
    (blank, *names), numbers = corner[0], [row[0] for row in corner[1:]]
    return not blank and len(names) > 1 and len(numbers) > 1 and _counts(names) and _counts(numbers)


def _trimmed(rows: list[str], separator: str) -> tuple[int, list[str]]:
    """The rows without the empty columns that are no cells, and how many those are on the left."""
    lengths = [len(row.rstrip(EMPTY)) for row in rows]
    right = max(lengths)
    if _has_floor(rows):
        left = min(len(row) - len(row.lstrip(EMPTY)) for row in rows)
        return left, [row[left:right] for row in rows]
    if set(lengths) == {1} and set(map(len, rows)) == {2}:  # a lone column ends in separators
        return 0, [row[0] for row in rows]
    if separator != "\t":
        return 0, rows
    # An editor that trims lines takes empty cells along, and a tab may follow the right wall.
    has_right_wall = all(lengths) and lengths.count(right) * 2 > len(rows)
    width = right if has_right_wall else max(map(len, rows))
    check_size(width, len(rows))
    return 0, [row.ljust(width)[:width] for row in rows]


def _has_floor(rows: Sequence[str]) -> bool:
    """Whether open cells have a symbol of their own, and so are not left empty."""
    if any("0" in row or "." in row for row in rows):
        return True
    if any(EMPTY in row.strip(EMPTY) for row in rows):
        return False
    counts = Counter("".join(row[:SAMPLE_WIDTH] for row in rows[:SAMPLE_LINES]))
    return sum(counts[symbol] > 2 for symbol in counts if symbol not in " F") > 1
