"""Other people's edge lists: with a header, a count, arrows, or a row of neighbours a node."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, islice
from sys import intern

from core.errors import MazescopeError
from core.formats.named import statements
from core.formats.named.draft import GraphDraft
from core.formats.named.fields import QUOTED, Row, is_trailer, number, number_or_text, rows_of
from core.formats.named.structures import COSTS, HEADS, TAILS
from core.formats.text import excerpt, line_at

_SAMPLE_ROWS = 1000
_LINK = r"<-{1,3}>|-{1,3}>|→|--|(?<=\s)-(?=\s)|:"
_PUNCTUATION = re.compile(rf"({QUOTED}|#.*)|{_LINK}|[,;()\[\]=]")
_HYPHENATED = re.compile(r"^([ \t]*+\w++)-(?=\w++[ \t,:]++[\d.]++[ \t]*+$)", re.MULTILINE)
_TWO_ARROWS = re.compile(r"(?:->|→)[^#\n]*?(?:->|→)")
_BRACE = re.compile(r"^[^#\"\n{}]*+[{}]", re.MULTILINE)


@dataclass(frozen=True)
class _Shape:
    """What most lines of a file look like."""

    weighted: bool
    """Whether each neighbour is followed by a cost."""
    numbered: bool
    """Whether the nodes are numbers."""
    columns: tuple[int, ...] = ()
    """In a table with further columns, those of the two ends and of the cost."""

    def chosen(self, fields: Sequence[str]) -> Sequence[str]:
        if not self.columns:
            return fields
        return [fields[column] for column in self.columns if column < len(fields)]

    def fits(self, fields: Sequence[str]) -> bool:
        if not self.weighted:
            return len(fields) > 1 and self.numbered == all(map(_is_number, fields))
        return len(fields) > 2 and len(fields) % 2 == 1 and all(map(_is_number, fields[2::2]))


def is_edge_list(head: str) -> bool:
    """Whether most lines link names, as neither prose, code nor the rows of a maze do."""
    if _BRACE.search(head):
        return False
    rows: list[Row] = []
    try:
        rows.extend(islice(rows_of(_unpunctuated(head)), _SAMPLE_ROWS))
    except MazescopeError:  # the lines above the fault may still tell
        if len(rows) < 2:
            return False
    keywords = statements.keywords_in(rows)
    body = [fields for _, fields in rows if not statements.keyword_of(fields, keywords)]
    shape = _shape(body)
    lines = [r for r in body if len(r) > 1 and not (is_trailer(r) or _is_estimate(r, shape))]
    links = [linked for fields in lines if (linked := _linked_names(fields, shape))]
    # A short file may have a title or a header; in a long one nearly all lines must fit.
    if len(links) < max(1, 0.9 * len(lines) - 2, 0.6 * (len(lines) - 1)):
        return False
    names = set(chain.from_iterable(links))
    if shape.weighted and not shape.numbered:
        return len(names) > 2 or len(links) == len(lines)
    tails, heads = {row[0] for row in links}, {name for row in links for name in row[1:]}
    if any(len(row) > 2 for row in links) and 3 * len(tails & heads) < len(tails):
        return False  # in rows of neighbours, most neighbours have a row too
    recurring = len(names) <= 0.8 * sum(map(len, links)) or len(links) == _SAMPLE_ROWS
    return recurring and len(names) > (3 if shape.numbered else 2)


def _linked_names(fields: Sequence[str], shape: _Shape) -> Sequence[str]:
    """The different names that a line links; none if it is no line of a graph."""
    fields = shape.chosen(fields)
    names = [fields[0], *fields[1::2]] if shape.weighted and fields else fields
    plausible = all(map(_is_number if shape.numbered else _is_name, names))
    return names if shape.fits(fields) and plausible and len(set(names)) == len(names) else ()


def read(text: str) -> GraphDraft:
    draft = GraphDraft(is_edge_list=True)
    if _is_usual(r"(?<![<-])-{1,3}>|→", text):
        draft.directed = True
        if chained := _TWO_ARROWS.search(text):
            cause = "two arrows could be a path or a list of neighbours; write an edge on each line"
            raise MazescopeError(cause, line=line_at(text, chained.start()))
    rows = rows_of(_unpunctuated(text))
    sample = list(islice(rows, _SAMPLE_ROWS))
    keywords = statements.keywords_in(sample)
    body = [row for row in sample if not statements.keyword_of(row[1], keywords)]
    shape = _shape([fields for _, fields in body])
    if shape.numbered and _is_usual(r"(?m)^\s*\d+\s*:", text):
        shape = _Shape(weighted=_is_usual(r"\(", text), numbered=True)
    if shape.columns:
        used = ", ".join(body[0][1][column] for column in shape.columns)
        draft.assumed.append(f"Only the columns {used} are read.")
    first = _first_edge_line(body, shape)
    skipped: list[Row] = []
    uncosted: list[int] = []
    ended = False
    for line, fields in chain(sample, rows):
        if keyword := statements.keyword_of(fields, keywords):
            statements.read(draft, keyword, fields[1:], line)
        elif is_trailer(fields):
            ended = True
        elif ended or line < first:
            skipped.append((line, fields))
        elif shape.weighted and _is_estimate(fields, shape):
            draft.add_estimate(str(fields[0]), number(fields[1]), line)
        else:
            _add_row(draft, fields, shape, line)
            if shape.weighted and len(fields) == 2:
                uncosted.append(line)
    draft.assumed += _remarks(skipped, uncosted)
    if draft.estimates and not any(fields[0] == "h" for _, fields in sample):
        draft.assumed.append("A line with one name and a number is an estimate.")
    return draft


def _add_row(draft: GraphDraft, fields: Sequence[str], shape: _Shape, line: int) -> None:
    fields = shape.chosen(fields)
    if not fields or "" in fields:
        raise MazescopeError("a name or a cost is missing", line=line)
    tail = intern(str(fields[0]))
    if not shape.weighted or len(fields) < 3:
        draft.nodes[tail] = None
        for head in fields[1:]:
            draft.add_edge(tail, intern(str(head)), 1, line)
    elif len(fields) % 2 == 0:
        raise statements.no_edge(fields, line)
    else:
        for at in range(1, len(fields), 2):
            draft.add_edge(tail, intern(str(fields[at])), number_or_text(fields[at + 1]), line)


def _shape(rows: Sequence[Sequence[str]]) -> _Shape:
    rows = [row for row in rows if not is_trailer(row)]
    numbered = 2 * sum(_is_number(row[0]) for row in rows) > len(rows)
    if len(rows) > 1 and len(rows[0]) > 2 and (columns := _columns(rows[0])):
        numbered = _is_number(rows[-1][min(columns[0], len(rows[-1]) - 1)])
        return _Shape(len(columns) == 3, numbered, columns)
    long = [row for row in rows if len(row) > 2]
    fitting = sum(map(_Shape(True, numbered).fits, long))
    if numbered:  # 1 2 3 is an edge, unless other rows show that these are lists of neighbours
        uneven = any(len(row) % 2 == 0 and _is_number(row[0]) for row in long)
        return _Shape(fitting > 0 and not uneven, True)
    return _Shape(fitting > 0 and 3 * fitting >= len(long), False)


def _columns(header: Sequence[str]) -> tuple[int, ...]:
    """Where a header puts the ends and the cost, unless that is the usual FROM TO COST."""
    names = [name.lower() for name in header]
    tail, head, cost = (
        [names.index(name) for name in known if name in names][:1]
        for known in (TAILS, HEADS, COSTS)
    )
    columns = (*tail, *head, *cost)
    is_usual = columns == tuple(range(len(header)))
    return columns if tail and head and not is_usual and (cost or len(header) > 3) else ()


def _first_edge_line(rows: Sequence[Row], shape: _Shape) -> int:
    """Titles, a header and counts may come before the edges."""
    for at, (line, fields) in enumerate(rows[:-1]):
        words = [field.lower() for field in fields]
        is_header = words[0] in TAILS and len(words) > 1 and words[1] in HEADS
        is_count = len(fields) < 3 and all(map(_is_number, fields))
        if is_count and shape.numbered and not shape.weighted:
            is_count = at == 0 and (len(fields) == 1 or fields[1] == str(len(rows) - 1))
        if shape.columns:
            return rows[1][0]
        if is_header or is_count:
            continue
        ends = {fields[0], *fields[1:2]}
        linked = any(ends & set(later) for _, later in rows[at + 1 :])
        if (shape.weighted and shape.fits(fields)) or (
            linked and not _is_list_of_nodes(fields, shape)
        ):
            return line
        if len(fields) == 2 and shape.fits(fields) and all(len(later) == 2 for _, later in rows):
            return line
    return rows[-1][0] if rows else 0


def _is_list_of_nodes(fields: Sequence[str], shape: _Shape) -> bool:
    return shape.weighted and len(fields) > 3 and not any(map(_is_number, fields))


def _remarks(skipped: Sequence[Row], uncosted: Sequence[int]) -> list[str]:
    remarks = []
    if skipped:
        line, fields = skipped[0]
        more = f", nor are {len(skipped) - 1:,} more" if skipped[1:] else ""
        remarks.append(f"Line {line}, {excerpt(' '.join(fields))}, is no part of the graph{more}.")
    if uncosted:
        remarks.append(f"An edge without a cost, as on line {uncosted[0]}, costs 1.")
    return remarks


def _unpunctuated(text: str) -> str:
    """`A -> B: 3`, `A: B(3), C(4)` and `A-B 3` as plain fields."""
    if _is_usual(_HYPHENATED.pattern, text):
        return _HYPHENATED.sub(r"\1 ", text).replace(",", " ").replace(":", " ")
    if _is_usual(rf"^\s*+(?:\(|(?:{QUOTED}|[^\s,;\"]+?)\s*+(?:{_LINK}))", text):
        return _PUNCTUATION.sub(lambda found: found[1] or " ", text)
    return text


def _is_usual(pattern: str, text: str) -> bool:
    """Whether most of the first lines have this in them."""
    lines = [line[:200] for line in text[:8000].split("\n") if line.strip()[:1] not in ("", "#")]
    return 2 * sum(bool(re.search(pattern, line)) for line in lines) > len(lines)


def _is_estimate(fields: Sequence[str], shape: _Shape) -> bool:
    return len(fields) == 2 and shape.weighted and not shape.numbered and _is_number(fields[1])


def _is_name(field: str) -> bool:
    return any(map(str.isalnum, field)) and "=" not in field and "|" not in field


def _is_number(field: str) -> bool:
    return number(field) is not None
