"""The lines around a maze or a graph (titles, comments, sizes), and the drawing between them."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import islice

from core.errors import MazescopeError
from core.formats.text import Lines, excerpt

_NUMBERS = re.compile(r"[0-9]{1,9}+(?:(?:[ \t]*+[x×,;][ \t]*+|[ \t]++-?)[0-9]{1,9}+){0,5}[,;]*+")
_COMMENT = re.compile(r"(?:#++|//++) ++[^\s.#%█▓■]{2}[^#%█▓■]*+|# [0-9. ]*[0-9]")
_RULE = re.compile(r"([-=~_*/])\1++|#")
_WORD = re.compile(r"[^\W\d_]{2}")
_THREE_LETTERS = re.compile(r"([^\W\d_])(?!\1)([^\W\d_])(?!\1|\2)[^\W\d_]")
CELL_WORDS = "true|false|wall|open|path|floor|empty|free|start|goal|end|exit"
SAMPLE_LINES = 16
HOW_TO_DRAW = "draw walls with #, floor with . or a space, the start as S and the goal as Z"


def is_title(line: str) -> bool:
    """Whether a line is a comment, or in words. A row keeps repeating two letters, or its words.

    >>> is_title("Level 1"), is_title("# 5x5"), is_title("XsOOX"), is_title("grass,rock,grass")
    (True, True, False, False)
    """
    line = line.strip()[:80]
    if not _THREE_LETTERS.search(line) or is_comment(line):
        return is_comment(line)
    words = re.findall(r"[^\W\d]++", line.lower())
    names_cells = sum(word in CELL_WORDS.split("|") for word in words) * 2 > len(words)
    if (names_cells or len(words) >= 1.5 * len(set(words))) and not re.search(r"\w ?[:=]", line):
        return False
    return sum(count for _, count in Counter(line).most_common(2)) <= len(line) * 0.6


def likely_rows(lines: Sequence[str]) -> list[int]:
    """The indices of the first lines that are no titles, sizes or counts, if there are any."""
    filled = [at for at, line in enumerate(lines[:400]) if line.strip(" ")]
    untitled = (at for at in filled if not (is_title(lines[at]) or is_underline(lines, at)))
    rows = list(islice(untitled, SAMPLE_LINES)) or filled[:SAMPLE_LINES]
    longest = max((len(lines[at]) for at in rows), default=0)
    short = (at for at in rows if len(lines[at]) < longest and "\t" not in lines[at])
    headers = [
        at for at in short if len(lines[at]) < 3 or len(numbers_in(lines[at].strip("()"))) == 2
    ]
    return [at for at in rows if at not in headers[:4]]


def is_comment(line: str) -> bool:
    return bool(_COMMENT.fullmatch(line.strip()))


def is_underline(lines: Sequence[str], index: int) -> bool:
    """Whether a line is a rule such as ----- below a title, in a symbol that is no cell."""
    rule = _RULE.fullmatch(lines[index].strip())
    if not (rule and index and is_title(lines[index - 1])):
        return False
    return not rule[1] or rule[1] not in "".join(lines[index + 1 : index + 4])


def has_word(line: str) -> bool:
    """Whether two letters stand side by side, as they never do in a drawing's walls."""
    return bool(_WORD.search(line))


def numbers_in(line: str) -> list[int]:
    """The numbers of a line that has nothing else, and may state a size, a count or the ends."""
    line = line.strip() if len(line) < 99 else ""
    return list(map(int, re.findall("[0-9]+", line))) if _NUMBERS.fullmatch(line) else []


def body(text: str, is_drawn: Callable[[str], object]) -> tuple[list[str], int]:
    """The lines from the first drawn one to the last, trimmed, and the number of the first."""
    lines = list(map(str.rstrip, text.split("\n")))
    first, end = 0, len(lines)
    while first < end and not (lines[first] and is_drawn(lines[first])):
        first += 1
    while first < end and not (lines[end - 1] and is_drawn(lines[end - 1])):
        end -= 1
    if first == end:
        raise MazescopeError("there is no maze in it, only text")
    return lines[first:end], first + 1


def around(lines: Lines, *parts: Sequence[int]) -> tuple[str, ...]:
    """A sentence on some runs of rows that are no part of the maze."""
    ends = ([*part[:1], *part[-1:]] for part in parts)
    return skipped([{lines.number(at): lines.rows[at] for at in part} for part in ends])


def skipped(parts: Sequence[Mapping[int, str]], noun: str = "maze") -> tuple[str, ...]:
    """A sentence on some runs of lines, each given by their numbers."""
    parts = [part for part in parts if part]
    if not parts:
        return ()
    if len(parts) == len(parts[0]) == 1:
        ((number, line),) = parts[0].items()
        return (f"Line {number}, {excerpt(line)}, is no part of the {noun}.",)
    spans = " and ".join(" to ".join(map(str, sorted({min(part), max(part)}))) for part in parts)
    return (f"Lines {spans} are no part of the {noun}.",)


def unindented(lines: Sequence[str], first_line: int) -> list[str]:
    """A drawing without the indent that all its lines share."""
    filled = [line for line in lines if line]
    indent = min(len(line) - len(line.lstrip()) for line in filled)
    margin = filled[0][:indent]
    for number, line in enumerate(lines, first_line):
        if line and (not line.startswith(margin) or line.find("\t", indent) >= 0):
            cause = "a tab in a drawing could be any number of columns wide; use spaces"
            raise MazescopeError(cause, line=number)
    return [line[indent:] for line in lines]


def refuse_side_by_side(sheet: str, width: int, first_line: int) -> None:
    """Refuse a drawing, `width` characters a row, that a blank strip cuts in two."""
    if len(sheet) < 3 * width:
        return
    for strip in re.finditer(r"(?<=..\S) ++(?=\S..)", sheet[:width]):
        left, right = strip.span()
        doors = 1 if right - left > 1 else 0
        if all(sheet[x::width].count(" ") <= doors for x in (left - 1, right)) and all(
            sheet[x::width].isspace() for x in range(left, right)
        ):
            cause = "several mazes stand side by side; keep one maze in a file"
            raise MazescopeError(cause, line=first_line)
