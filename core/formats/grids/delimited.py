"""Finding a table of tokens, as in CSV or TSV, among titles, sizes and the names of columns."""

import re
import string
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import groupby, islice

from core.errors import MazescopeError
from core.formats import separators, stated_ends, titles
from core.formats.grids.sheet import EMPTY, Sheet
from core.formats.grids.tokens import Tokens, plain
from core.formats.lines import Lines, Span
from core.formats.separators import CELL_WORDS, SAMPLE_LINES, SAMPLE_WIDTH
from core.limits import check_size

_COUNTING = re.compile(r"\W?0\W1\W2\W3")


def find(
    lines: Lines, separator: str, named: Collection[str] = (), pick: str | None = None
) -> Sheet:
    """The table among these lines. `named` has the tokens that the user's legend names."""
    tokens, said = Tokens(separator), ""
    kept = titles.picked_rows(lines, _groups(lines, tokens), pick)
    corner = [_first_tokens(lines.rows[index], tokens, 8) for index in kept[:SAMPLE_LINES]]
    left = int(_has_index(corner))
    if left:
        kept, said = kept[1:], "The first column numbers the rows."
    elif _has_header(corner, named) or _has_size(lines.rows[kept[0]], corner, len(kept) - 1):
        kept = kept[1:]
        said = "If 0,1,2 is a row, give --legend goal=2." if corner[0] == list("012") else ""
    table = lines.only(kept)
    margin, rows = _trimmed([row[left:] for row in tokens.rows(table)], separator)
    table.refuse_ragged(rows)
    left, width = left + margin, len(rows[0])
    check_size(width, len(rows))
    titles.refuse_wrong_size(lines, kept[0], width, len(rows))

    def spans(row: str) -> Sequence[Span]:
        return tokens.spans(row)[left : left + width]

    ends = stated_ends.in_header(lines, kept[0], width, len(rows))
    assumed = titles.around(lines, kept) + ((said,) if said else ())
    return Sheet(width, "".join(rows), table, spans, tokens.words, assumed, ends)


def _first_tokens(line: str, tokens: Tokens, count: int) -> list[str]:
    return [plain(field) for field in tokens.fields(line[: 30 * count])[:count]]


def _groups(lines: Lines, tokens: Tokens) -> list[list[int]]:
    """The indices of the rows of each table."""
    is_row, groups = _RowTest(lines.rows, tokens), []
    for are_rows, run in groupby(range(len(lines.rows)), is_row):
        if are_rows and (filled := [i for i in run if not is_row.is_empty(lines.rows[i])]):
            groups += _split_at_empty_rows(filled, lines, tokens)
    if not groups:
        raise MazescopeError("there is no maze in it, only text")
    return groups


class _RowTest:
    """Tells whether the line at an index is a row or empty. It is asked from the top down."""

    def __init__(self, lines: Sequence[str], tokens: Tokens) -> None:
        self.lines, self.tokens, self.separator = lines, tokens, tokens.separator
        rows = (line for line in lines[:400] if separators.is_row(line, self.separator))
        sample = [(row, tokens.fields(row)) for row in islice(rows, SAMPLE_LINES)]
        widths = Counter(len(fields) for _, fields in sample)
        self.width = max(widths, key=lambda width: (widths[width], width), default=1)
        seen: Counter[str] = Counter()
        for row, fields in sample:
            if len(fields) == self.width and not _COUNTING.match(row):
                seen.update(map(plain, set(fields[:SAMPLE_WIDTH])))
        self.usual = {token for token in seen if token and seen[token] > 1} | {"0", "1"}
        full = seen[""] < 2 and sum(count > 1 for count in seen.values()) > 1
        self.empty_is_floor = not (seen.keys() & {"0", "."} or full or self.separator == " ")
        self.lone_column = self.width == 2 and not any(fields[-1].strip() for _, fields in sample)
        self.after_header = -1

    def is_empty(self, line: str) -> bool:
        """A line of separators is not, where empty cells are floor."""
        is_floor = self.empty_is_floor and self.separator in line
        return not is_floor and not line.strip(f" \t{self.separator}")

    def __call__(self, index: int) -> bool:
        line, separator = self.lines[index], self.separator
        if not line.strip(f" \t{separator}"):
            return True
        if self._is_header(index):
            self.after_header = index + 1
            return False
        first = _first_tokens(line, self.tokens, 2)
        if first[0] in self.usual and (len(first) > 1 or self.width == 1 or separator == "\t"):
            is_comment = separators.RULE_OR_COMMENT.fullmatch(line)
            return not is_comment or separators.is_row(line, separator)
        fields = _first_tokens(line, self.tokens, 6)
        if all(field.lower() in CELL_WORDS.split("|") for field in fields if field):
            return len(fields) > 1
        one_cell = separator == "\t" and (len(line.strip()) == 1 or plain(line) in self.usual)
        if one_cell or separators.is_row(line, separator):
            names = {field for field in fields if field[:1].isalpha()}
            are_letters = len(names) < 3 and all(len(name) == 1 for name in names)
            return are_letters or not self.usual.isdisjoint(fields)
        familiar = sum(field in self.usual for field in fields)
        return familiar * 2 > len(fields) or (len(fields[0]) < 2 and first[-1] in self.usual)

    def _is_header(self, index: int) -> bool:
        """Whether a line has a few numbers that are a size, a count or the ends."""
        line = self.lines[index]
        numbers, separated = titles.numbers_in(line.replace('"', "")), self.separator in line
        if not separated and len(numbers) > 1:
            return True
        one_cell = separated and len(numbers) == 1 and (self.lone_column or self.empty_is_floor)
        if not numbers or one_cell or len(numbers) >= self.width:
            return False
        if line.startswith("\t") and numbers == list(range(self.width - 1)):
            return False  # the names of the columns, beside a column of row numbers
        if sum(bool(plain(field)) for field in self.tokens.fields(line)) >= self.width:
            return False  # the commas are decimal points
        odd = not set(map(str, numbers)) <= self.usual | {"2"}
        return odd or index == self.after_header or self.width in numbers[:2]


def _split_at_empty_rows(filled: list[int], lines: Lines, tokens: Tokens) -> list[list[int]]:
    groups = titles.runs(filled)
    if len(groups) != 2:
        return groups
    # One stray empty row is dropped, where the rows around it can only be one maze.
    rows, at = [row.strip(EMPTY) for row in tokens.rows(lines.only(filled))], len(groups[0])
    wall = "1" if "0" in "".join(rows) else rows[0][:1]
    walls = [(row.count(wall), len(row)) for row in rows[at - 1 : at + 1]]
    borders_meet = all(count > 2 and count >= length - 2 for count, length in walls)
    walled = sum(row[:1] + row[-1:] != wall * 2 for row in rows) <= 2 and len(rows) > 4
    whole = walled or len(rows) == len(rows[0]) or at in (1, len(rows) - 1)
    return [filled] if whole and not borders_meet else groups


def _counts(names: list[str]) -> bool:
    """Whether these go 0 1 2, 1 2 3 or A B C."""
    series = list(map(str, range(len(names) + 1)))
    return names in (series[:-1], series[1:], list(string.ascii_uppercase[: len(names)]))


def _has_index(corner: list[list[str]]) -> bool:
    """Whether the first row and the first column both count, as pandas writes them."""
    (blank, *names), numbers = corner[0], [row[0] for row in corner[1:]]
    return not blank and len(names) > 1 and len(numbers) > 1 and _counts(names) and _counts(numbers)


def _has_header(corner: list[list[str]], named: Collection[str]) -> bool:
    """Whether the first row counts the columns, with numbers that hardly occur below."""
    names = corner[0][1:] if not corner[0][0] else corner[0]
    if len(corner) < 2 or len(names) < 3 or not _counts(names) or names[-1] in named:
        return False
    below = {token for row in corner[1:] for token in row}
    return len(below & set(names[2:])) < max(1, len(names) - 3)


def _has_size(line: str, corner: list[list[str]], height: int) -> bool:
    """Whether the first row states the size, though it has as many fields as the others."""
    if height < 2 or "0" in corner[0] or any(corner[0][0] in row for row in corner[1:]):
        return False
    return titles.states_size(line, len(corner[0]), height)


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
