"""An adjacency matrix, with or without the names of its nodes."""

import math
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice

from core.errors import MazescopeError
from core.formats.named.draft import GraphDraft
from core.formats.named.fields import Row, is_number, number, quoted, rows_of, separator_of
from core.formats.text import Input, excerpt
from core.model.named import NamedGraph

_BLANKS = ("", "-", "x", "none", "null", "na")
_INFINITIES = ("∞", "inf", "infinity")
_TITLES = 3


def recognises(file: Input) -> bool:
    with suppress(MazescopeError):
        rows = list(islice(rows_of(file.head), _TITLES + 4))
        if _header_row(rows) is not None:
            return True
        costs = [row for row in rows if len(row[1]) > 2 and _are_costs(row[1])]
        return _has_empty_diagonal(costs) and is_matrix(list(rows_of(file.text)))
    return False


def read(file: Input) -> GraphDraft:
    rows = list(rows_of(file.text))
    if (at := _header_row(rows[: _TITLES + 4])) is not None:
        names = {name.casefold() for name in rows[at][1]}
        body = [r for r in rows[at + 1 :] if r[1][0].casefold() in names or _has_costs(r[1])]
        draft = _with_names(rows[at], body, bool(separator_of(file.text)))
        lines = {line for line, _ in (rows[at], *body)}
    elif square := _square(rows):
        draft, lines = without_names(square), {line for line, _ in square}
    else:
        raise MazescopeError("expected as many rows of costs as there are columns")
    size = str(len(draft.nodes))
    for line, fields in (row for row in rows if row[0] not in lines):
        if is_number(fields[0]) and fields[0] != size:
            raise MazescopeError(f"this line is no row of the {size} by {size} matrix", line=line)
        draft.assumed.append(f"Line {line}, {excerpt(' '.join(fields))}, is no part of the graph.")
    return draft


def write(graph: NamedGraph) -> bytes:
    """An edge that costs 0 needs `inf` for no edge."""
    none = "inf" if any(0 in heads.values() for heads in graph.edges.values()) else 0
    names = {name: quoted(str(name)).replace('\\"', '""') for name in graph.edges}
    rows = [["", *names.values()]]
    rows += [[names[a], *(str(graph.edges[a].get(b, none)) for b in names)] for a in names]
    return "".join(",".join(row) + "\n" for row in rows).encode("utf-8-sig")


def without_names(rows: Sequence[Row]) -> GraphDraft:
    draft = _draft([str(at) for at in range(len(rows))], rows)
    draft.assumed.append("The nodes are numbered from 0.")
    return draft


def is_matrix(rows: Sequence[Row]) -> bool:
    """Whether these are a square of costs, with some edge but none from a node to itself."""
    square = _square(rows)
    has_edge = not all(_is_no_edge(field) for _, row in square for field in row)
    return 2 < len(square) >= len(rows) - _TITLES and has_edge and _has_empty_diagonal(square)


def _with_names(header: Row, body: Sequence[Row], may_be_short: bool) -> GraphDraft:
    names = list(map(str, header[1]))
    if not _is_unlabelled(names, body):
        if names[0].casefold() not in {row[0].casefold() for _, row in body if row[0]}:
            del names[0]  # the corner
        body = _by_label(names, body) if len(body) == len(names) else body
    if len(body) != len(names):
        cause = f"there are {len(names)} names above the columns, but {len(body)} rows"
        raise MazescopeError(cause, line=header[0])
    for line, costs in body:
        if len(costs) > len(names) or (len(costs) < len(names) and not may_be_short):
            raise MazescopeError(f"expected {len(names)} costs, not {len(costs)}", line=line)
    return _draft(names, body)


def _draft(names: Sequence[str], rows: Sequence[Row]) -> GraphDraft:
    draft = GraphDraft(nodes=dict.fromkeys(names))
    zero_is_a_cost = any(field.lower() in _INFINITIES for _, row in rows for field in row)
    for tail, (line, costs) in zip(names, rows, strict=True):
        for head, field in zip(names, costs, strict=False):
            if not _is_no_edge(field) or (zero_is_a_cost and head != tail and number(field) == 0):
                draft.add_edge(tail, head, field, line)
    none = "inf" if zero_is_a_cost else "0"
    draft.assumed.append(
        f"A row holds the edges that leave a node; {none}, -1 and a blank are none."
    )
    return draft


def _by_label(names: Sequence[str], rows: Sequence[Row]) -> list[Row]:
    """The rows of costs, in the order of the names."""
    spelled = {name.casefold(): name for name in names} | {name: name for name in names}
    found: dict[str, Row] = {}
    for line, (label, *costs) in rows:
        name = spelled.get(label, spelled.get(label.casefold()))
        if not name or name in found:
            raise MazescopeError(f"{label!r} is no name above a column, or has two rows", line=line)
        found[name] = line, costs
    return [found[name] for name in names]


def _header_row(rows: Sequence[Row]) -> int | None:
    for at, (_, header) in enumerate(rows[: _TITLES + 1]):
        if _is_labelled(header, rows[at + 1 : at + 4]) or _is_unlabelled(header, rows[at + 1 :]):
            return at
    return None


def _square(rows: Sequence[Row]) -> list[Row]:
    """The widest rows of costs alone, if there are as many as they are wide."""
    costs = [row for row in rows if _are_costs(row[1])]
    size = max((len(row) for _, row in costs), default=0)
    square = [row for row in costs if len(row[1]) == size]
    return square if len(square) == size else []


def _is_labelled(header: Sequence[str], below: Sequence[Row]) -> bool:
    """Whether rows that are mostly costs begin with names from the header."""
    rows = [row for _, row in below if _has_costs(row)]
    if any(map(is_number, header)):  # only the diagonal tells this from a maze or from edges
        costs = [(0, row[1:]) for row in rows]
        is_padded = not header[0] or len(header) < max(map(len, rows), default=0)
        if not (is_padded and _has_empty_diagonal(costs)):
            return False
    labels = {row[0].casefold() for row in rows} & {name.casefold() for name in header if name}
    return len(set(header)) == len(header) and len(labels) > 1 and max(map(len, rows)) > 2


def _is_unlabelled(names: Sequence[str], below: Sequence[Row]) -> bool:
    """Whether rows of costs alone stand below some names."""
    if len(set(names)) < max(len(names), 3) or any(map(is_number, names)) or len(below) < 3:
        return False
    return all(len(row) == len(names) for _, row in below[:3]) and _has_empty_diagonal(below[:3])


def _has_empty_diagonal(rows: Sequence[Row]) -> bool:
    return all(
        at < len(row) and _is_no_edge(row[at]) and _are_costs(row)
        for at, (_, row) in enumerate(rows[: len(rows[0][1]) if rows else 0])
    )


def _has_costs(row: Sequence[str]) -> bool:
    return 2 * sum(_are_costs([field]) for field in row[1:]) >= len(row)


def _are_costs(fields: Sequence[str]) -> bool:
    return all(is_number(field) or _is_no_edge(field) for field in set(fields))


def _is_no_edge(field: str) -> bool:
    return field.lower() in _BLANKS + _INFINITIES or number(field) in (0, -1, math.inf)
