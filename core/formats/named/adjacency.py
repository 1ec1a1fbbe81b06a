"""An adjacency matrix, with the nodes' names above its columns."""

from collections.abc import Iterator, Sequence
from itertools import islice

from core.errors import MazescopeError
from core.formats.named.draft import GraphDraft
from core.formats.named.fields import Row, number, number_or_text, rows_of
from core.formats.text import Input, excerpt

_NO_EDGE = ("", "-", "x", "∞", "infinity", "none", "null", "na")
_TITLES = 3


def recognises(file: Input) -> bool:
    try:
        return _header_row(list(islice(rows_of(file.head), _TITLES + 4))) is not None
    except MazescopeError:
        return False


def read(file: Input) -> GraphDraft:
    rows = list(rows_of(file.text))
    if (at := _header_row(rows[: _TITLES + 4])) is None:
        raise MazescopeError("expected a row of names, and below it a row of costs for each")
    (header_line, header), body = rows[at], rows[at + 1 :]
    labelled = not _is_unlabelled(header, [fields for _, fields in body[:3]])
    has_corner = labelled and header[0].casefold() not in {
        row[0].casefold() for _, row in body if row[0]
    }
    names = [str(name) for name in (header[1:] if has_corner else header)]
    if len(body) != len(names):
        cause = f"there are {len(names)} names above the columns, but {len(body)} rows"
        raise MazescopeError(cause, line=header_line)
    draft = GraphDraft(nodes=dict.fromkeys(names))
    for tail, line, costs in _by_label(names, body) if labelled else _in_order(names, body):
        if len(costs) > len(names) or (len(costs) < len(names) and not _is_delimited(file)):
            raise MazescopeError(f"expected {len(names)} costs, not {len(costs)}", line=line)
        for head, field in zip(names, costs, strict=False):
            if not _is_no_edge(field):
                draft.add_edge(tail, head, number_or_text(field), line)
    for line, fields in rows[:at]:
        draft.assumed.append(f"Line {line}, {excerpt(' '.join(fields))}, is no part of the graph.")
    draft.assumed.append("A row holds the edges that leave a node; 0, -1 and a blank are no edge.")
    return draft


def _in_order(names: Sequence[str], rows: Sequence[Row]) -> Iterator[tuple[str, int, list[str]]]:
    return ((name, line, fields) for name, (line, fields) in zip(names, rows, strict=True))


def _by_label(names: Sequence[str], rows: Sequence[Row]) -> Iterator[tuple[str, int, list[str]]]:
    left, in_any_case = set(names) - {""}, {name.casefold(): name for name in names}
    for line, (label, *costs) in rows:
        name = str(label) if label in left else in_any_case.get(label.casefold(), "")
        if name not in left:
            raise MazescopeError(f"{label!r} is no name above a column, or has two rows", line=line)
        left.remove(name)
        yield name, line, costs


def _header_row(rows: Sequence[Row]) -> int | None:
    for at, (_, header) in enumerate(rows[: _TITLES + 1]):
        below = [fields for _, fields in rows[at + 1 : at + 4]]
        if _is_labelled(header, below) or _is_unlabelled(header, below):
            return at
    return None


def _is_labelled(header: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """Whether rows that are mostly costs begin with names from the header."""
    if len(set(header)) < len(header) or (header[0] and number(header[-1]) is not None):
        return False
    names = {name.casefold() for name in header if name}
    rows = [row for row in below if 2 * sum(_are_costs([field]) for field in row[1:]) >= len(row)]
    labels = {row[0].casefold() for row in rows} & names
    return len(labels) > 1 and any(len(row) > 2 for row in rows)


def _is_unlabelled(names: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """Whether rows of costs alone stand below some names, with no edge on the diagonal."""
    if len(set(names)) < max(len(names), 3) or any(number(name) is not None for name in names):
        return False
    rows = [row for row in below if len(row) == len(names) and _are_costs(row)]
    return len(rows) == 3 and all(_is_no_edge(row[at]) for at, row in enumerate(rows))


def _is_delimited(file: Input) -> bool:
    """Whether fields have a separator. Only then can a row end in empty ones."""
    return any(separator in file.head for separator in ",;\t")


def _are_costs(fields: Sequence[str]) -> bool:
    return all(_is_no_edge(field) or number(field) is not None for field in fields)


def _is_no_edge(field: str) -> bool:
    return field.lower() in _NO_EDGE or number(field.lower()) in (0, -1, float("inf"))
