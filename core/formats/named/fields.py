"""Lines of names and numbers, and the separators, arrows, colons and brackets between them."""

import re
from collections.abc import Iterator, Sequence
from itertools import filterfalse, islice
from sys import intern
from unicodedata import normalize

from core import progress
from core.errors import MazescopeError
from core.formats.separators import QUOTED, usual_separator
from core.formats.stated_ends import END_NAMES
from core.formats.text import line_at

Row = tuple[int, Sequence[str]]
"""A line's number and its fields."""

_NUMBER = re.compile(r"[-+\u2212]?(?:\d+[.,]?\d*|\.\d+)(?:[eE][-+]?\d+)?|[-+]?(?:inf|nan)", re.A)
UNITS = r"(?i:[kc]?m|kms|mi|miles?|ft|m?s|sec|mins?|minutes?|h|hrs?|hours?)"
AMOUNT = re.compile(
    rf"(?:(?:w|weight|c|cost|d|dist|distance) *[=:] *)?([$€£]?) ?({_NUMBER.pattern})"
    rf" ?({UNITS}\.?|[$€£])?"
)
"""A number, perhaps with a currency before it or a unit after it."""
_QUOTED = re.compile(QUOTED)
_QUOTED_OR_COMMENT = re.compile(rf"({QUOTED})|(?:^|\s)(?:#|//).*")
_ESCAPE = re.compile(r'\\(["\\n])|"(")')
_PLAIN = re.compile(r"[\w.'*+]+(?:-[\w.'*+]+)*")
_SAMPLE, _SAMPLE_LINES = 1 << 14, 100
_LINK = r"<?[-=]{1,3}>|→|--|(?<=\s)-(?=\s)|:"
_ARROW = r"(?m)^[^#%\n]*?(?:(?<![<=-])[-=]{1,3}>|→)"
_NOT_ONE_ARROW = r"(?m)^[^#\n]*?(?:[>→][^#\n]*?[>→]|<[-=]|--(?![->])|\s-\s)"
_PUNCTUATION = re.compile(rf"({QUOTED}|#.*)|{_LINK}|[,;()\[\]=\t]")
_PAIRS = r"^[ \t]*+\w++(?>[ \t]++\w++,[\d.]++)++[ \t]*+$"
"""A node, and each neighbour with its cost: `1  2,40  3,900`."""
_SIGNED = rf"^\s*+(?:\(|(?:{QUOTED}|[^\s,;\"]+?(?: [^\W\d]++)?)\s*+(?:{_LINK}))|{_PAIRS}"
_WITH_COSTS = rf"(?m)^\s*+\d++\s*+:.*(?:[(:]|\d \d[\d.]*+,)|{_PAIRS}"
"""Numbered neighbours, each with a cost: `2(5)`, `2:5`, `2 5,` or `2,5`."""
_TABLE_RULE = r"(?m)^\|[ :]*+--[-|: ]*+$"
_HABITS = {
    r"^([^;\n]++(?=;)|[^,\n]++(?=,))[;,][ \t]*+$": r"\1",  # A B 3;
    r"""(?<!\w)'([^'"\n]++)'(?!\w)""": r'"\1"',  # 'A' 'B' 3
    r"(?<=\w) ?[–—↔] ?(?=\w)": " - ",
    r"^(\w++)[ ,-]++(\w++) *+(?:[:=] *+|\()([\d.]++)\)?[ \t]*+$": r"\1 \2 \3",  # A B: 3
    r"^[ \t]*+([^\W\d]\w*+)-(\w++)(?:[ \t,:]++([\d.]++))?[ \t]*+$": r"\1 \2 \3",  # A-B 3
    rf"( \S++ [\d.,]++) (?={UNITS}[ \t]*+$)": r"\1",  # A B 3 km
}
"""What is rewritten if most lines have it."""
_START, _GOAL = END_NAMES.values()
_END = rf"(?im)^(?:({_START})|{_GOAL}) *+[:=] *+(\w[\w .-]{{0,80}}?)[ ,;]*+$"
_LAST_LINES = "END", "End", "EOF", "END OF INPUT", "End of input"
TRAILERS = {fields for line in _LAST_LINES for fields in ((line,), tuple(line.split()))}
"""The rows that may end the data."""
_TELLS_NOTHING = re.compile(r"\s*+(?:#.*|\w++:?)?\s*+")


class Quoted(str):
    """A field that was in quotes, and so is no keyword."""


def number(field: str) -> float | None:
    """The number in a field, if that is what it holds."""
    if field.isascii() and field.isdigit() and len(field) < 16:
        return int(field)
    if _NUMBER.fullmatch(field):
        return float(field.replace(",", ".").replace("\u2212", "-"))
    return None


def is_number(field: object) -> bool:
    return number(str(field)) is not None


def folded(name: object) -> str:
    """What two spellings of a name have in common, whatever their case, spaces and last point."""
    return " ".join(normalize("NFKC", str(name)).casefold().removesuffix(".").split())


def rows_of(text: str, padded: bool = False) -> Iterator[Row]:
    """Each line that has fields; if `padded`, with the empty ones. `#` and `//` begin a comment."""
    separator, lines = separator_of(text), text.split("\n")
    has_marks = '"' in text or "#" in text or "//" in text  # which spares most files the test below
    for line_number, line in enumerate(lines, 1):
        if line_number % progress.BATCH == 0:
            progress.report("reading", line_number, len(lines))
        by = separator if separator and separator in line.strip() else None
        if has_marks and ('"' in line or "#" in line or "//" in line):
            fields = _with_quotes(line, by, line_number)
        else:  # one string for each name halves the memory, and makes every later pass quicker
            fields = tuple(map(intern, map(str.strip, line.split(by)) if by else line.split()))
        while fields and not (fields[-1] or padded):  # a spreadsheet pads its short rows
            fields = fields[:-1]
        if fields:
            yield line_number, fields


def quoted(name: str, always: bool = False) -> str:
    """A name as a field."""
    if _PLAIN.fullmatch(name) and not always:
        return name
    return '"{}"'.format(name.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n"))


def separator_of(text: str) -> str | None:
    """What separates the fields in most lines; None for spaces."""
    bare = (_QUOTED_OR_COMMENT.sub("_", line).strip() for line in text[:_SAMPLE].split("\n"))
    return usual_separator([line for line in bare if len(line) > 1])


def _with_quotes(line: str, separator: str | None, line_number: int) -> tuple[str, ...]:
    line = _QUOTED_OR_COMMENT.sub(lambda found: found[1] or "", line).strip(" ")
    if '"' in (bare := _QUOTED.sub("", line)):
        raise MazescopeError("a quote is not closed", line=line_number)
    if separator and separator in bare:
        fields = re.findall(rf"((?>{QUOTED}|[^{separator}])*+)[{separator}]", line + separator)
    else:
        fields = re.findall(rf"(?>{QUOTED}|\S)++", line)
    return tuple(map(_unquoted, map(str.strip, fields)))


def _unquoted(field: str) -> str:
    if not _QUOTED.fullmatch(field):
        return field
    return Quoted(_ESCAPE.sub(lambda m: "\n" if m[1] == "n" else m[1] or m[2], field[1:-1]))


def with_plain_ends(text: str) -> str:
    """`End: D` as `goal "D"`, if another line has a D. `Source: an atlas` is a title."""

    def statement(end: re.Match[str]) -> str:
        return f'{"start" if end[1] else "goal"} "{end[2]}"' if text.count(end[2]) > 1 else end[0]

    return re.sub(_END, statement, text, count=9) if ":" in text or "=" in text else text


class Signs:
    """The arrows, colons and brackets that most of a text's first lines have."""

    NEIGHBOURS = rf"^\s*+(?:{QUOTED}|[^\s:,;]++)\s*+:|{_PAIRS}"

    def __init__(self, text: str) -> None:
        self.text = text
        for habit in filter(self._is_usual, _HABITS):
            self.text = re.sub(habit, _HABITS[habit], self.text, flags=re.MULTILINE)
        self.head, self.separator = self.text[:8000], separator_of(self.text)
        self._are_used = self._is_usual(_SIGNED)
        self.list_neighbours = self._is_usual(self.NEIGHBOURS)
        self.list_costs = bool(re.search(_WITH_COSTS, self.head))
        self.are_arrows = bool(re.search(_ARROW, self.head))

    def _is_usual(self, pattern: str) -> bool:
        rows = self.text[:8000].split("\n")
        lines = list(islice(filterfalse(_TELLS_NOTHING.fullmatch, rows), _SAMPLE_LINES))
        cut = (line if len(line) < 200 else line[:200].rsplit(None, 1)[0] for line in lines)
        return 2 * sum(bool(re.search(pattern, line)) for line in cut) > len(lines)

    @property
    def plain(self) -> str:
        """`A -> B: 3` and `A: B(3)` as plain fields. Matrix Market's comments begin with %."""
        text = re.sub(r"(?m)^%", "#", self.text) if self.text.startswith("%") else self.text
        # Among rows of neighbours, `Goal: D` states an end only if no other row has that word.
        if not self.list_neighbours or re.findall(rf"(?i)\b{_GOAL}\b(:?)", text) == [":"]:
            text = with_plain_ends(text)
        elif re.search(r"[:,] *+goal\b", text):  # then `start: A` is a node's row too
            text = re.sub(r"(?m)^start:", '"start":', text)
        if re.search(_TABLE_RULE, self.head):  # Markdown
            return re.sub(rf"{_TABLE_RULE}|^ *+\||\| *+$", "", text)
        return _PUNCTUATION.sub(lambda found: found[1] or " ", text) if self._are_used else text

    def refuse_unclear(self) -> None:
        """Signs become spaces, which would hide a `<->` among arrows, and cut `New York` in two."""
        if self.are_arrows and (odd := re.search(_NOT_ONE_ARROW, self.text)):
            cause = "among arrows, give each edge a line: FROM -> TO"
            raise MazescopeError(cause, line=line_at(self.text, odd.start()))
        # Without commas, spaces part the neighbours, and only a line's first name shows the fault.
        reach = r'[^#"\n]*?' if "," in self.text else r"[ \t(]*+"
        pattern = rf"(?m)^(?=.*(?:{_LINK}|\()){reach}(\b[^\W\d]\w*+ [^\W\d]\w*+)"
        if self._are_used and (spaced := re.search(pattern, self.text)):
            cause = f"put quotes round {spaced[1]!r} if it is one name, or # before a comment"
            raise MazescopeError(cause, line=line_at(self.text, spaced.start()))
