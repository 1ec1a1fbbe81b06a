"""The lines around a maze or a graph (titles, comments, sizes), and the drawing between them."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import islice

from core.errors import MazescopeError
from core.formats.doubt import DoubtfulFileError
from core.formats.text import ABOUT_A_PLACE, Lines, excerpt

_NUMBERS = re.compile(r"[0-9]{1,9}+(?:(?:[ \t]*+[x×,;][ \t]*+|[ \t]++-?)[0-9]{1,9}+){0,5}[,;]*+")
COMMENT = re.compile(r"(?:#++|//++) ++[^\s.#%█▓■]{2}[^#%█▓■]*+|# [0-9. ]*[0-9]")
_RULE = re.compile(r"([-=~_*/])\1++|#")
_THREE_LETTERS = re.compile(r"([^\W\d_])(?!\1)([^\W\d_])(?!\1|\2)[^\W\d_]")
has_word = re.compile(r"[^\W\d_]{2}").search
"""Whether two letters stand side by side, as they never do in a drawing's walls."""
CELL_WORDS = "true|false|wall|open|path|floor|empty|free|start|goal|end|exit"
_SENTENCE = (
    r"(?i)\b(?:is|are|may|can|cannot|must|not|also|except|every|each|allowed|forbidden|blocked"
    r"|closed|avoid|diagonals?|max|limit|ist|sind|darf|nicht|auch|est|sont|pas|aussi)\b.*+(?<!:)"
)
"""Words that state a rule and are rare in titles. A line that ends in a colon only introduces."""
_KEY_OR_SIZE = (
    rf"(?<![^\s,(])(?<![0-9],)(?<![0-9], )\S ?(?:=|means|is) ?(?:an? |the )?(?:{CELL_WORDS})\b"
    r"|\b(?:size|dimensions?|rows|columns|cols)\W++[0-9]++(?:\W++[0-9]++)?"
)
_MOST_WORDS = 12
SAMPLE_LINES = 16
HOW_TO_DRAW = "draw walls with #, floor with . or a space, the start as S and the goal as Z"


def is_title(line: str) -> bool:
    """Whether a line is a comment, or in words. A row keeps repeating two letters, or its words.

    >>> is_title("Level 1"), is_title("# 5x5"), is_title("XsOOX"), is_title("grass,rock,grass")
    (True, True, False, False)
    """
    line = line.strip()[:80]
    if not _THREE_LETTERS.search(line) or COMMENT.fullmatch(line):
        return bool(COMMENT.fullmatch(line))
    words = re.findall(r"[^\W\d]++", line.lower())
    cells = sum(word in CELL_WORDS.split("|") for word in words)
    are_cells = 2 * cells >= len(words) and (cells > 1 or re.search(r"[,;\t|].*[,;\t|]", line))
    if (are_cells or len(words) >= 1.5 * len(set(words))) and not re.search(r"\w ?[:=]", line):
        return False
    return sum(count for _, count in Counter(line).most_common(2)) <= len(line) * 0.6


def likely_rows(lines: Sequence[str]) -> list[int]:
    """The indices of the first lines that are no titles, sizes or counts, if there are any."""
    filled = [at for at, line in enumerate(lines[:400]) if line.strip(" ")]
    untitled = (at for at in filled if not (is_title(lines[at]) or is_underline(lines, at)))
    rows = list(islice(untitled, SAMPLE_LINES)) or filled[:SAMPLE_LINES]
    longest = max((len(lines[at]) for at in rows), default=0)
    short = (at for at in rows if len(lines[at]) < longest and "\t" not in lines[at])
    texts = {at: lines[at].strip("()") for at in short}
    headers = [at for at in texts if len(texts[at]) < 3 or len(numbers_in(texts[at])) == 2]
    return [at for at in rows if at not in headers[:4]]


def is_underline(lines: Sequence[str], index: int) -> bool:
    """Whether a line is a rule such as ----- below a title, in a symbol that is no cell."""
    rule = _RULE.fullmatch(lines[index].strip())
    if not (rule and index and is_title(lines[index - 1])):
        return False
    return not rule[1] or rule[1] not in "".join(lines[index + 1 : index + 4])


def numbers_in(line: str) -> list[int]:
    """The numbers of a line that has nothing else, and may state a size, a count or the ends."""
    line = line.strip() if len(line) < 99 else ""
    return list(map(int, re.findall("[0-9]+", line))) if _NUMBERS.fullmatch(line) else []


def refuse_prose(lines: Lines, understood: str = "") -> None:
    """Ask about a line that is neither a comment nor plainly a title, but for what was read."""
    for index, row in enumerate(lines.rows):
        rest = re.sub(f"(?i){_KEY_OR_SIZE}|{understood}", "", row[:400]).strip()
        if not any(map(str.isalpha, rest)) or row.lstrip(' \t"').startswith(("#", "//")):
            continue
        is_long = len(set(filter(_THREE_LETTERS.search, rest.split()))) > _MOST_WORDS
        if is_long or re.search(ABOUT_A_PLACE, rest) or re.search(_SENTENCE, rest):
            question = f"{excerpt(row)} is not read; does it change the problem?"
            advice = "If so, make that change in the file. Then remove it, or put # before it"
            raise DoubtfulFileError(f"{question} {advice}", line=lines.number(index))


def skipped(*parts: Lines, noun: str = "maze", understood: str = "") -> tuple[str, ...]:
    """A sentence on the titles and comments above and below. Other prose is asked about."""
    for part in (parts := tuple(part for part in parts if part.rows)):
        refuse_prose(part, understood)
    ends = (sorted({part.number(0), part.number(-1)}) for part in parts)
    spans = " and ".join(" to ".join(map(str, each)) for each in ends)
    if spans.isdigit():
        return (f"Line {spans}, {excerpt(parts[0].rows[0])}, is no part of the {noun}.",)
    return (f"Lines {spans} are no part of the {noun}.",) if spans else ()


def body(lines: Lines, is_drawn: Callable[[str], object]) -> Lines:
    """The lines from the first drawn one to the last."""
    rows, indices = list(map(str.rstrip, lines.rows)), range(len(lines.rows))
    drawn = (at for at in indices if rows[at] and is_drawn(rows[at]))
    if (first := next(drawn, None)) is None:
        raise MazescopeError("there is no maze in it, only text")
    last = next(at for at in indices[::-1] if rows[at] and is_drawn(rows[at]))
    return lines.only(indices[first : last + 1])


def unindented(lines: Lines) -> tuple[int, list[str]]:
    """The indent that all lines of a drawing share, and the lines without it, trimmed."""
    rows = list(map(str.rstrip, lines.rows))
    indent = len(margin := min((row[: -len(row.lstrip())] for row in rows if row), key=len))
    for index, row in enumerate(rows):
        if row and (not row.startswith(margin) or row.find("\t", indent) >= 0):
            cause = "a tab in a drawing could be any number of columns wide; use spaces"
            raise lines.error(cause, index)
    return indent, [row[indent:] for row in rows]


def refuse_side_by_side(sheet: str, width: int, lines: Lines) -> None:
    """Refuse a drawing, `width` characters a row, that a blank strip cuts in two."""
    top = sheet[:width] if len(sheet) >= 3 * width else ""
    for strip in re.finditer(r"(?<=..\S) ++(?=\S..)", top):
        left, right = strip.span()
        doors = max(sheet[x::width].count(" ") for x in (left - 1, right))
        is_blank = (sheet[x::width].isspace() for x in range(left, right))
        if doors <= (right - left > 1) and all(is_blank):
            raise lines.error("several mazes stand side by side; keep one maze in a file", 0)
