"""An adjacency matrix, with or without the names of its nodes."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice

from core.errors import MazescopeError
from core.formats.named import edges, fields
from core.formats.named.draft import GraphDraft
from core.formats.named.fields import Row, folded, is_number, number, quoted, rows_of, separator_of
from core.formats.text import Input
from core.language import N_
from core.model.named import NamedGraph

_INFINITIES = ("∞", "inf", "infinity")
_NO_EDGE = ("", "-", "x", "none", "null", "na", *_INFINITIES)
_HUGE = re.compile(r"9{3,}|10{4,}|2147483647")
"""What programs put for infinity."""
_TITLES = 4


def recognises(file: Input) -> bool:
    with suppress(MazescopeError):
        rows = list(islice(rows_of(file.head), _TITLES + 20))
        costs = [row for row in rows if len(row[1]) > 2 and _are_costs(row[1])]
        is_likely = costs and _has_empty_diagonal(costs)
        return bool(_header(rows, file) or (is_likely and is_matrix(_rows(file.text))))
    return False


def is_matrix(rows: Sequence[Row]) -> bool:
    """Whether these are a square of costs, with some edge but none from a node to itself."""
    square = _square(rows)
    has_edge = not all(_is_no_edge(field) for _, row in square for field in row)
    return 2 < len(square) >= len(rows) - _TITLES and has_edge and _has_empty_diagonal(square)


def read(file: Input) -> GraphDraft:
    if header := _header(rows := _rows(fields.with_plain_ends(file.text)), file):
        names, body = _by_label(header, rows[rows.index(header) + 1 :])
    elif body := _square(rows):
        header = rows[rows.index(body[0]) - 1]
        is_named = len(set(header[1])) == len(body) and not _are_costs(header[1])
        names = list(map(str, header[1])) if is_named and header < body[0] else []
    else:
        raise MazescopeError("expected as many rows of costs as there are columns")
    size, may_be_short = len(body), separator_of(file.text)
    for line, costs in body:
        if len(costs) > size or (len(costs) < size and not may_be_short):
            raise MazescopeError(f"expected {size} costs, not {len(costs)}", line=line)
    used = {line for line, _ in body} | ({header[0]} if names else set())
    draft, rest = from_rows(body, names), [row for row in rows if row[0] not in used]
    edges.account_for(draft, file.text, edges.without_statements(draft, rest))
    return draft


def from_rows(rows: Sequence[Row], names: Sequence[str] = ()) -> GraphDraft:
    nodes = names or [str(at) for at in range(len(rows))]
    draft = GraphDraft(dict.fromkeys(nodes))
    draft.assumed += [] if names else [N_("The nodes are numbered from 0.")]
    infinities = sum(field.lower() in _INFINITIES for _, row in rows for field in row)
    for tail, (line, row) in zip(nodes, rows, strict=True):
        for head, field in zip(nodes, row, strict=False):
            if not _is_no_edge(field) or (infinities and head != tail and number(field) == 0):
                draft.add_edges([(tail, head, field, line)])
    most = max(costs := [edge[2] for edge in draft.written], default=0)
    if costs.count(0) > infinities or (_HUGE.fullmatch(str(most)) and not infinities):
        odd = 0 if infinities else most
        raise MazescopeError(f"{odd} may be a cost or no edge; write inf wherever there is none")
    if not any(field for at, (_, row) in enumerate(rows) for field in row[at + 1 :]):
        draft.is_edge_list, draft.direction_in_doubt = True, "only its lower half is filled in"
    none = "inf" if infinities else "0"
    said = N_("A row has the edges from its node; {none}, -1 and a blank are no edge.", none=none)
    draft.assumed.append(said)
    return draft


def write(graph: NamedGraph) -> bytes:
    """Beside a cost of 0 or 9999, no edge is `inf`. Excel needs the byte-order mark."""
    costs = {cost for heads in graph.edges.values() for cost in heads.values()}
    none = "inf" if 0 in costs or _HUGE.fullmatch(str(max(costs, default=0))) else 0
    names = {name: quoted(str(name)).replace('\\"', '""') for name in graph.edges}
    rows = [["", *names.values()]]
    rows += [[names[a], *(str(graph.edges[a].get(b, none)) for b in names)] for a in names]
    return "".join(",".join(row) + "\n" for row in rows).encode("utf-8-sig")


def _rows(text: str) -> list[Row]:
    """With the empty fields at their ends, if a square needs those."""
    rows = list(rows_of(text))
    return rows if _square(rows) or not _square(full := list(rows_of(text, True))) else full


def _header(rows: Sequence[Row], file: Input) -> Row | None:
    """The row of names, if the rows below it begin with those names."""
    if file.data.startswith(",".encode("utf-8-sig")) and rows[1:]:  # as `write` begins
        tails = [row[0] for _, row in rows[1:] if all(row) and len(row) == len(rows[0][1])]
        if tails == list(rows[0][1][1 : len(rows)]):
            return rows[0]
    for at, (line, header) in enumerate(rows[:_TITLES]):
        below = [row for _, row in rows[at + 1 : at + 4] if _has_costs(row)]
        labels = {folded(row[0]) for row in below} & set(map(folded, filter(None, header)))
        if len(labels) < 2 or len(set(header)) < len(header) or max(map(len, below)) < 3:
            continue
        # Among numbers, only the corner and the diagonal tell this from a maze or from edges.
        has_corner = max(map(len, below)) - len(header) in ((1,) if header[0] else (-1, 0))
        is_empty = _has_empty_diagonal([(line, row[1:]) for row in below])
        if not any(map(is_number, header)) or (has_corner and is_empty):
            return line, header
    return None


def _by_label(header: Row, rows: Sequence[Row]) -> tuple[list[str], list[Row]]:
    """The names, and the rows of costs in their order."""
    names = list(map(str, header[1]))
    if folded(names[0]) not in {folded(row[0]) for _, row in rows if row[0]}:
        del names[0]  # the corner
    spelled = {folded(name): name for name in names} | {name: name for name in names}
    found: dict[str, Row] = {}
    for line, (label, *costs) in rows:
        if (name := spelled.get(label, spelled.get(folded(label)))) and name not in found:
            found[name] = line, costs
        elif name or _has_costs([label, *costs]):
            raise MazescopeError(f"{label!r} is no name above a column, or has two rows", line=line)
    if len(found) != len(names):
        cause = f"there are {len(names)} names above the columns, but {len(found)} rows"
        raise MazescopeError(cause, line=header[0])
    return names, [found[name] for name in names]


def _square(rows: Sequence[Row]) -> list[Row]:
    """The widest rows of costs alone, if there are as many as they are wide."""
    costs = [row for row in rows if _are_costs(row[1])]
    size = max((len(row) for _, row in costs), default=0)
    square = [row for row in costs if len(row[1]) == size]
    return square if len(square) == size else []


def _has_empty_diagonal(rows: Sequence[Row]) -> bool:
    return all(_is_no_edge("".join(row[at : at + 1])) for at, (_, row) in enumerate(rows))


def _has_costs(row: Sequence[str]) -> bool:
    return 2 * sum(_are_costs([field]) for field in row[1:99]) >= len(row[:99])


def _are_costs(row: Sequence[str]) -> bool:
    return all(is_number(field) or _is_no_edge(field) for field in set(row))


def _is_no_edge(field: str) -> bool:
    return field.lower() in _NO_EDGE or number(field) in (0, -1, math.inf)
