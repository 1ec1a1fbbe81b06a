"""Whether some lines are a table, and what stands between its fields."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, lru_cache
from itertools import islice

from core.formats import titles

CELL_WORDS = "true|false|wall|open|path|floor|empty|free|start|goal|end|exit"
SAMPLE_LINES, SAMPLE_WIDTH = 16, 60
_QUOTED = re.compile(r'(?<!\\)"(?>[^"\\]|\\.|"")*+"')
_NUMBER = r"[-+]?+[0-9][0-9.e+-]*+"


def usual_separator(lines: Sequence[str]) -> str | None:
    """What stands between the fields of most of these lines, outside quotes; None for spaces.

    >>> usual_separator(["a;1,5", "b;2,5"]), usual_separator(['"a, b" c'])
    (';', None)
    """
    bare = [_QUOTED.sub("_", line) for line in lines]
    usual = (sign for sign in ";\t,|" if 2 * sum(sign in line for line in bare) > len(bare))
    return next(usual, None)


def between_cells(lines: Sequence[str]) -> str | None:
    """The separator of a maze's cells. None if the lines are rather a drawing or prose."""
    filled = [at for at, line in enumerate(lines[:400]) if line.strip(" ")]
    untitled = (at for at in filled if not is_title(lines[at]))
    rows = (lines[at] for at in untitled if not titles.is_underline(lines, at))
    sample = list(islice(rows, SAMPLE_LINES)) or [lines[at] for at in filled[:SAMPLE_LINES]]
    longest = max(map(len, sample), default=0)
    sample = [line for line in sample if len(line) == longest or not _is_header(line)]
    heads = [line[: 4 * SAMPLE_WIDTH] for line in sample]
    for sign in usual_separator([line.strip() for line in heads]), usual_separator(heads), " ":
        if sign and 2 * sum(is_row(line, sign) for line in sample) > len(sample):
            return None if sign == " " and _is_drawing(sample) else sign
    return None


def is_title(line: str) -> bool:
    """In a table, words that repeat or that name cells are no title: `grass,rock,grass`."""
    words = re.findall(r"\w++", line[:200].lower())
    cell_words = sum(word in CELL_WORDS.split("|") for word in words)
    are_cells = len(words) >= len(set(words)) * 1.5 or cell_words * 2 > len(words)
    return titles.is_comment(line) or (not are_cells and titles.is_title(line))


def _is_header(line: str) -> bool:
    """Whether a short line may be a size, a count or a label."""
    return "\t" not in line and (len(line) < 3 or len(titles.numbers_in(line)) in (1, 2))


def is_row(line: str, separator: str) -> bool:
    """Whether a line begins as short tokens with this separator between them."""
    if separator not in line:
        return False
    if len(line) > SAMPLE_WIDTH:
        line = line[: max(line.rfind(separator, 0, SAMPLE_WIDTH), line.find(separator) + 1)]
    indented_drawing = separator == "\t" and "\t" not in line.strip() and len(line.strip()) > 1
    if indented_drawing and not plain(line).isdigit():
        return False
    return bool(_row_pattern(separator).fullmatch(line))


@cache
def _row_pattern(separator: str) -> re.Pattern[str]:
    if separator == " ":  # a drawing has spaces too, and 0110 is four of its cells
        token = rf"(?![01]{{2}}){_NUMBER}|{CELL_WORDS}|[^\W_]"
        field = rf"""["']?+(?:{token})["']?+"""
        return re.compile(rf"\s*+{field}(?>\s++{field})++\s*+", re.IGNORECASE)
    between = re.escape(separator)
    number = _NUMBER if separator == "," else rf"[0-9]++,[0-9]++|{_NUMBER}"
    if separator == "|":  # in a drawing it is a wall
        field = rf" *+(?:{_NUMBER}|\w++|[#.*@%]) *+"
    else:
        field = rf"""[ \t]*?["']?+(?:{number}|\w{{2,12}}+|[^\s{between}]\ufe0f?| )?["']?+ *+"""
    return re.compile(rf"(?>{field}{between})++{field}\s*+", re.IGNORECASE)


def _is_drawing(rows: list[str]) -> bool:
    """Whether the spaces between the tokens are rather floor."""
    if not re.search(r"[01]|\w\w", "\n".join(row for row in rows if is_row(row, " "))):
        return True
    return len(set(map(len, rows))) == 1 and len({len(row.split()) for row in rows}) > 1


@lru_cache(maxsize=64)
def plain(field: str) -> str:
    """A field without its quotes, and a number in its shortest form.

    >>> plain(" '#' "), plain("1.0e+00"), plain("0,0"), plain('"."')
    ('#', '1', '0', '.')
    """
    token = field.strip()
    if len(token) > 1 and token[0] == token[-1] and token[0] in "\"'":
        token = token[1:-1].strip()
    if len(token) > 1 and re.search("[0-9][.,eE]|[.][0-9]", token):
        with suppress(ValueError):
            return f"{float(token.replace(',', '.')):.15g}"
    return token
