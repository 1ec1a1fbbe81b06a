"""Finding grids in Python, Java, JavaScript, C or JSON, by pattern. Nothing is ever run."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from core.formats import separators
from core.formats.grids.legend import WALLS
from core.formats.grids.sheet import Sheet
from core.formats.grids.tokens import Tokens
from core.formats.lines import Lines, Span
from core.formats.literals import COMMENT, LONG_STRING, STRING, without_comments
from core.formats.separators import SAMPLE_LINES, plain
from core.formats.titles import is_title
from core.limits import check_size

_SPACE = rf"(?>\s++|{COMMENT})*+"
_LIST = rf"""[\[({{](?>[^\[\](){{}}"'#/:;=]++|{STRING}|{COMMENT})++[\])}}]"""
"""A list, tuple or initialiser with no other inside it."""
_MAKER = r"(?:new \w++ ?\[\] ?|vec!|list|(?:\w++\.)?(?:array|asList|of|[a-z]++Of)|new Array)"
_METHOD = r"""(?:\.\w++\((?:''|"")?\))"""
_KEY = r"""\{\s*+["']?\w++["']?\s*+:\s*+"""
_NEXT_OBJECT = rf"\s*+\}}\s*+,\s*+{_KEY}"
_STATEMENT = r"(?:self\.|this\.)?\w++(?:\[[0-9]++\] *+= *+|\.(?:append|push|add|push_back)\()"
_BETWEEN_LISTS = rf"(?:{_NEXT_OBJECT}|\)?;?{_SPACE}{_STATEMENT}|{_SPACE},?{_SPACE}){_MAKER}?"
_BETWEEN_STRINGS = rf"(?:{_NEXT_OBJECT}|{_SPACE}[,+]?{_SPACE})"
_LISTS = rf"{_LIST}{_METHOD}?(?>{_BETWEEN_LISTS}{_LIST}{_METHOD}?)++"
_LONE_LIST = rf"(?<=[\[({{]){_SPACE}{_LIST}(?=,?\s*+[\])}}])"
_STRINGS = rf"{STRING}{_METHOD}?(?>{_BETWEEN_STRINGS}{STRING}{_METHOD}?)*+"
_TOKEN = (
    rf"{COMMENT}|\\.|(?P<long>{LONG_STRING})|(?P<lists>{_LISTS}|{_LONE_LIST})"
    rf"|(?P<strings>{_STRINGS})"
)
_EACH_LIST = rf"{COMMENT}|{_STATEMENT}|{_METHOD}|{STRING}|({_LIST})"
_EACH_STRING = rf"{COMMENT}|{_KEY}|{_METHOD}|({STRING})"
_EACH_LINE = r"((?>[^\\\n]++|\\[^n\n])*+)(?:\\n\\?\n?|\\?\n|\Z)"
_OPENED = rf"(?:[\[({{]|{_KEY}){_SPACE}{_MAKER}?\Z"
_CLOSED = rf"{_SPACE},?{_SPACE}[\])}}]"
_CHANGE = (
    r"(?P<place>(?>\[(?>[^\[\]\n]|\[[^\]\n]*+\]){1,80}+\]){1,2}+)"
    r" *+[-+^|&]?=(?!=) *+(?P<value>[^\s;,]*+)"
    r"|(?:\[\w++\])?\.(?:append|insert|extend|pop|remove|reverse|push|splice|unshift|fill)\("
    r"| *+\+=| *+= *+[^\n;]{0,200}?(?:::-1|zip\(\*|\.T\b|transpose|1 *+-)"
)
"""What follows the name where cells are set, rows are added, or all is turned or inverted."""
_FUNCTION = (
    r"\s*+(?:(?:async |export )?(?:def|class|function|fn|func|fun)\b|.*=>"
    r"|(?!for|while|if|else)\w++ [^=\n]*\)[^;\n]*$)"
)
_NAME = r"""\b(\w++)["']?+(?>\s*+\[[^\]\n]{0,40}+\])*+\s*+(?::[^=\n]{1,80}+=|[:=])"""


@dataclass(frozen=True)
class Literal:
    """Lists or strings that follow one another, each perhaps a row."""

    lines: Lines
    are_lists: bool
    start: int
    end: int

    @property
    def name(self) -> str:
        """The variable or key that it is assigned to, or ""."""
        before = without_comments(self.lines.text[max(0, self.start - 200) : self.start])
        names = re.findall(_NAME, re.sub(rf"{_KEY}\Z", "", before).rpartition(";")[2])
        return names[-1] if names else ""

    @property
    def is_enclosed(self) -> bool:
        """Whether a list opens just before the first row."""
        return bool(re.search(_OPENED, self.lines.text[max(0, self.start - 400) : self.start]))

    @property
    def is_whole(self) -> bool:
        """Whether the rows are all that their list has. One that is cut off is not."""
        text = self.lines.text
        if self.is_enclosed:
            return bool(re.compile(_CLOSED).match(text, self.end))
        before, after = text[max(0, self.start - 99) : self.start], text[self.end : self.end + 99]
        return not before.rstrip().endswith(",") and not after.lstrip().startswith((",", "]", "}"))

    @property
    def separator(self) -> str:
        return "," if any("," in row for row in self.lines.rows[:SAMPLE_LINES]) else " "

    def is_like_a_maze(self) -> bool:
        """Whether a few symbols keep coming back, unlike in directions, colours or messages."""
        sample = [row[:120] for row in self.lines.rows[:SAMPLE_LINES] if row.strip()]
        separator = self.separator if self.are_lists else separators.between_cells(sample)
        rows: list[Sequence[str]] = [row for row in sample if separator or not is_title(row)]
        if separator:
            rows = list(map(Tokens(separator).fields, sample))
        if len(rows) < 2 or len(rows) * 2 <= len(sample):
            return False
        counts: Counter[str] = Counter()
        for field, count in Counter(chain.from_iterable(rows)).items():
            counts[plain(field)] += count
        shares = [count / counts.total() for _, count in counts.most_common(3)]
        width, height = Counter(map(len, rows)).most_common(1)[0]
        is_regular = height * 2 > len(rows) or len(sample[0]) == 120 or counts.keys() & set(WALLS)
        if width < 3 or len(counts) < 2 or not is_regular or sum(shares) < 0.66:
            return False
        if not separator:
            return len(rows) > 2 or sum(shares[:2]) > 0.66
        are_colours = width < 5 and any(re.fullmatch("-?[0-9]{2,}", token) for token in counts)
        are_steps = width == 3 and "-1" in counts
        return not (are_colours or are_steps or max(map(len, counts)) > 20)

    def later_change(self, code: str, end: int) -> int | None:
        """Where a statement before `end` changes the cells, other than as a solver marks them."""
        for found in re.compile(rf"\b{self.name or 'maze'}{_CHANGE}").finditer(code, self.end, end):
            value = plain(found["value"] or "")
            is_mark = re.match("[0-9'\"]", found["value"] or "") and value not in self._symbols
            fixed_place = found["place"] and not re.search(r"[^\W\d]", found["place"])
            if fixed_place or not (is_mark or self._is_in_a_function(code, found.start())):
                return found.start()
        return None

    @cached_property
    def _symbols(self) -> set[str]:
        rows = [row[:400] for row in self.lines.rows[:SAMPLE_LINES]]
        split = Tokens(self.separator).fields if self.are_lists else list
        return {plain(field) for row in rows for field in split(row)}

    def _is_in_a_function(self, code: str, position: int) -> bool:
        """Whether a later place is in a block that does not simply run after the literal."""
        own = code.rfind(self.name, 0, self.start)
        first, *lines = code[code.rfind("\n", 0, own) + 1 : position + 1].split("\n")
        indent = len(first) - len(first.lstrip())
        heads = (line for line in reversed(lines) if line[: indent + 1].strip(" \t{}"))
        return bool(re.match(_FUNCTION, next(heads, "")))

    def sheet(self) -> Sheet:
        """The grid of a literal whose rows are lists."""
        tokens = Tokens(self.separator)
        rows = tokens.rows(self.lines)
        self.lines.refuse_ragged(rows)
        check_size(len(rows[0]), len(rows))
        return Sheet(len(rows[0]), "".join(rows), self.lines, tokens.spans, tokens.words)


def find(text: str) -> Iterator[Literal]:
    """Every run of lists or of strings, and every string of several lines, outside comments."""
    for found in re.finditer(_TOKEN, text):
        start, end = found.span()
        if found.lastgroup == "lists":
            spans = _insides(_EACH_LIST, text, start, end)
            if spans and not all(_is_one_string(text[left:right]) for left, right in spans):
                rows = [_items(text[left:right]) for left, right in spans]
                starts = [left for left, _ in spans]
                yield Literal(Lines(text, rows, starts), True, starts[0] - 1, end)
                continue
        if found.lastgroup == "long":
            quote = 1 if text[start] == "`" else 3
            spans = [(start + quote, max(start + quote, end - quote))]
        else:
            spans = _insides(_EACH_STRING, text, start, end) if found.lastgroup else []
        if len((lines := _string_lines(text, spans)).rows) > 1:
            yield Literal(lines, False, start, end)


def _insides(pattern: str, text: str, start: int, end: int) -> list[Span]:
    """What is between the brackets or quotes of each match of the pattern's group."""
    matches = re.compile(pattern).finditer(text, start, end)
    return [(found.start() + 1, found.end() - 1) for found in matches if found.lastindex]


def _is_one_string(row: str) -> bool:
    return bool(re.fullmatch(rf"\s*+{STRING}\s*+", row)) and len(row.strip()) > 4


def _items(inside: str) -> str:
    """A list's items as one line, with no comma after the last."""
    return without_comments(inside).replace("\n", " ").rstrip().removesuffix(",")


def _string_lines(text: str, spans: list[Span]) -> Lines:
    """The lines in some strings. A line ends with its string, or at a real or escaped line end."""
    rows, starts = [], []
    for start, end in spans:
        for line in re.compile(_EACH_LINE).finditer(text, start, end):
            if line[0] not in ("", "\\\n"):
                rows.append(line[1])
                starts.append(line.start())
    return Lines(text, rows, starts)
