"""Whether some lines are a table, and what stands between its fields."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import islice

from core.formats import titles
from core.formats.grids.tokens import Tokens, plain

CELL_WORDS = "true|false|wall|open|path|floor|empty|free|start|goal|end|exit"
SAMPLE_LINES, SAMPLE_WIDTH = 16, 60
_CODES = set("012SAFBEGZT")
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


def is_a_graph(lines: Sequence[str], separator: str) -> bool:
    """Whether the rows are plainly edges, `S A 3`, or a matrix with the names of its nodes."""
    tokens = Tokens(separator)
    fields = [tokens.fields(line[:SAMPLE_WIDTH]) for line in lines[:SAMPLE_LINES] if line.strip()]
    rows = [list(map(plain, row[:5])) for row in fields if len(row) > 1]
    if len(rows) < 2 or len(rows) * 2 <= len(fields):
        return False
    return _names_its_nodes(rows) or _lists_edges(rows)


def _names_its_nodes(rows: list[list[str]]) -> bool:
    names, first_column = [name for name in rows[0] if name], [row[0] for row in rows[1:]]
    if len(set(names)) < max(3, len(names)) or all(map(str.isdigit, names)):
        return False
    return first_column[:3] in (names[:3], names[1:4]) and len(first_column) > 2


def _lists_edges(rows: list[list[str]]) -> bool:
    has_header = all(len(name) > 1 and name.isalpha() for name in rows[0])
    edges = rows[1:] if has_header else rows
    if any(len(edge) > 3 or edge[0] == edge[1] for edge in edges):
        return False
    nodes = Counter(name.upper() for edge in edges for name in edge[:2])
    if len(nodes) < 3 or not all(map(str.isalnum, nodes)):
        return False
    if max(nodes.values()) == 1 and not all(edge[2:] and edge[2][:1].isdigit() for edge in edges):
        return False  # titles, which have neither a word in common nor costs
    if len(edges) < 3 and (len(edges[0]) < 3 or all(map(str.isdigit, nodes))):
        return False
    of_codes = [edge for edge in edges if set(map(str.upper, edge)) <= _CODES]
    has_a_title = len(of_codes) == len(edges) - 1 and any("0" in edge for edge in of_codes)
    is_a_matrix = (nodes.keys() <= _CODES or has_a_title) and nodes["S"] + nodes["A"] < 2
    counts = Counter(token for edge in edges for token in edge)
    two_commonest = sum(count for _, count in counts.most_common(2))
    return not is_a_matrix and two_commonest < counts.total() * 0.75
