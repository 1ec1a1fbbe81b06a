"""Other people's edge lists. A line is an edge, a statement, a title or a count, or is refused."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice

from core.errors import MazescopeError
from core.formats import titles
from core.formats.doubt import Choice, DoubtfulFileError
from core.formats.named import notation, statements, tables
from core.formats.named.draft import GraphDraft
from core.formats.named.fields import AMOUNT, Row, is_number, is_trailer, rows_of, separator_of
from core.formats.text import excerpt

_SAMPLE, _TITLES = 1000, 8
_COST = re.compile(r"(?:^|[ ,:(])[\d.]++\)?$")
"""The end of a name that was not parted from its cost."""
_HEADING = re.compile(r"(?i)(?:edges|graph|heuristics?|estimates):?")


def is_edge_list(head: str) -> bool:
    """Whether most lines link two names, as neither prose, code nor the rows of a maze do."""
    rows: list[list[str]] = []
    with suppress(MazescopeError):  # the lines above a fault may still tell
        rows.extend(row for _, row in islice(rows_of(notation.plain(head)), _SAMPLE))
    if re.search(r"(?m)^[^#\"\n{}]*+[{}]", head):
        return False
    if any(tables.ends_in(row) for row in rows[: min(_TITLES, len(rows) - 1)] if len(row) < 99):
        return len(rows[-1]) > 1
    seen = Counter(field for row in rows for field in set(row[:99]))
    rows = [row for row in rows if not is_trailer(row) and (row[1:] or not _is_word(row[0]))]
    if not notation.lists_neighbours(head):  # an estimate tells nothing, nor does `Level 1`
        rows = [row for row in rows if list(map(is_number, row[:3])) != [False, True]]
    links = {
        (*row[:2], *row[2:][:1])
        for row in rows
        if len(row) > 1 and _are_names(row[:2]) and 2 * len(set(row)) > len(row)
        if _has_costs(row) or (max(seen[row[0]], seen[row[1]]) > 1 and not _is_drawn(row))
    }
    return 2 * len(links) > len(rows) and len({field for link in links for field in link}) > 2


def read(text: str, columns: str | None) -> GraphDraft:
    draft = GraphDraft(is_edge_list=True)
    notation.read_direction(draft, text)
    notation.refuse_spaced_names(text)
    rows = list(rows_of(notation.plain(text)))
    end = next((at for at, (_, row) in enumerate(rows) if is_trailer(row)), len(rows))
    rows, below = rows[:end], rows[end + 1 :]
    header = _header(rows[:_SAMPLE], columns)
    rows = statements.read_all(draft, rows, header)
    first = rows.index(header) + 1 if header else _first_edge(rows, columns)
    above, rows = rows[: first - bool(header)], rows[first:]
    if header:
        tables.read(draft, header[1], rows, columns)
    elif rows and (columns or _is_table(rows[:_SAMPLE], notation.lists_neighbours(text))):
        width = max(len(row) for _, row in rows[:_SAMPLE])
        tables.read(draft, [str(at + 1) for at in range(width)], rows, columns)
    elif rows:
        _read_rows(draft, rows, text)
    if not columns:
        _ask_about_loose_edge(draft, rows)
    for row in above + below:
        _account_for(row, draft)
    parts = [{line: " ".join(row) for line, row in part} for part in (above, below)]
    draft.assumed[:0] = titles.skipped(parts, "graph")
    return draft


def _header(rows: Sequence[Row], columns: str | None) -> Row | None:
    """A row of words that are no nodes: the usual ones, those asked for, or some above numbers."""
    wanted = {name.strip().casefold() for name in (columns or "").split(",")}
    for at, (line, row) in enumerate(rows[: min(_TITLES, len(rows) - 1)]):
        if len(row) < 2 or any(map(AMOUNT.fullmatch, row)):
            continue
        if wanted <= {name.casefold() for name in row}:
            return line, row
        below = [fields for _, fields in rows[at + 1 :]]
        if set(filter(None, row)).isdisjoint(field for fields in below for field in fields):
            fits = len(row) == max(map(len, below)) == len(below[0])
            if tables.ends_in(row) or (fits and any(map(AMOUNT.fullmatch, below[0]))):
                return line, row
    return None


def _first_edge(rows: Sequence[Row], columns: str | None) -> int:
    """Titles, counts and a list of the nodes may come before the edges."""
    sample = [row for _, row in rows[:_SAMPLE]]
    seen = Counter(field for row in sample for field in set(row))
    width = Counter(map(len, sample[::-1])).most_common(1)[0][0] if rows else 0
    for at, row in enumerate(sample[:-1]):
        if all(map(str.isdecimal, row)):
            if not (columns and len(row) == width) and _states_counts(rows, at, width):
                continue
            return at
        lists_nodes = len(row) > 3 and _has_costs(sample[at + 1]) and not any(map(is_number, row))
        linked = len(row) > 1 and any(seen[name] > 1 for name in row[:2] if not is_number(name))
        if _has_costs(row) or len(row) == width == 2 or (linked and not lists_nodes):
            return at
    return max(len(sample) - 1, 0)


def _states_counts(rows: Sequence[Row], at: int, width: int) -> bool:
    """Whether a line of numbers above the edges says how many nodes and edges there are."""
    row, later = rows[at][1], [row for _, row in rows[at + 1 :]]
    nodes = {name for fields in later for name in fields[:2]}
    if len(row) == 1 or not any(is_number(fields[0]) for fields in later[_TITLES:] or later[-1:]):
        return True
    if len(row) > 3 or str(len(later)) not in row[1:] or int(row[0][:18]) < len(nodes):
        return len(row) == 2 and width == 3 and not _one_each(rows)
    if len(row) == width and row[0] != row[1] and nodes.issuperset(row[:2]):
        raise _edge_or(rows[at], "the counts of nodes and edges")
    return len(row) != width or row[0] == row[1] or row[1] == str(len(later))


def _is_table(rows: Sequence[Row], listed: bool) -> bool:
    """Whether all rows have the same further fields, which are neither neighbours nor one cost."""
    fields = [row for _, row in rows]
    if listed or len(fields[0]) < 3 or len(set(map(len, fields))) > 1:
        return False
    if 2 * sum(map(_has_costs, fields)) >= len(fields):
        return len(fields[0]) > 3 and any(is_number(row[3]) for row in fields)
    are_nodes = {row[0] for row in fields} & {row[-1] for row in fields}
    return any(is_number(row[2]) for row in fields) or not (are_nodes and _one_each(rows))


def _read_rows(draft: GraphDraft, rows: Sequence[Row], text: str) -> None:
    """Rows of a name and its neighbours, with or without costs. Mostly each has one neighbour."""
    sample = [row for _, row in rows[:_SAMPLE]]
    numbered = 2 * sum(is_number(row[0]) for row in sample) > len(sample)
    long = [row for row in sample if len(row) > 2]
    costs = 2 * sum(map(_has_costs, long)) >= len(long) > 0
    tails, heads = {row[0] for _, row in rows}, {name for _, row in rows for name in row[1:]}
    listed = notation.lists_neighbours(text)
    if numbered and listed:
        listed, costs = _one_each(rows), notation.lists_costs(text)
    elif numbered and _one_each(rows) and heads <= tails and len(set(map(len, sample))) > 1:
        if len({len(row) for row in sample[:-1]}) > 1 or len(sample[-1]) != 2 or not costs:
            costs, listed = False, True
    elif not numbered and _one_each(rows):
        # Between spaces, a word that has no row of its own may be half of a name.
        whole = separator_of(text) or all(len(n) == 1 or n in tails for r in long for n in r)
        listed = listed or costs or bool(whole and not any(map(is_number, heads)))
    glued = sum(bool(_COST.search(name)) for name in heads - tails)
    if not costs and not numbered and 2 * glued > len(heads):
        raise statements.no_edge(sample[0], rows[0][0])
    lines = text.split("\n") if notation.lists_neighbours(text) else []
    for line, row in rows:
        tail, rest = str(row[0]), row[1:]
        if not rest and _HEADING.fullmatch(tail) and tail not in heads:
            continue
        is_marked = bool(lines and notation.NEIGHBOURS.match(lines[line - 1]))
        if "" in row:
            raise MazescopeError("a name or a cost is missing", line=line)
        if not rest and listed and (is_marked or tail in heads or is_number(tail) or not tail[1:]):
            draft.nodes[tail] = None
        elif lines and not is_marked:
            raise statements.no_edge(row, line, "NODE: NEIGHBOURS")
        elif costs and len(rest) == 1 and not numbered and is_number(rest[0]):
            draft.add_estimate(tail, rest[0], line)
        elif costs and rest and len(rest) % 2 == 0 and (len(rest) == 2 or listed or not numbered):
            if rest[0] not in tails and is_number(rest[0]) and not is_number(tail):
                raise _edge_or((line, row), "a position")
            for at in range(0, len(rest), 2):
                draft.add_edge(tail, str(rest[at]), rest[at + 1], line)
        elif not costs and rest and (listed or len(rest) == 1) and _alike(row, numbered):
            for head in rest:
                draft.add_edge(tail, str(head), 1, line)
        else:
            raise statements.no_edge(row, line, "FROM TO COST" if costs or long else "FROM TO")
    if draft.estimates and not re.search(r"(?m)^h\s", text):
        draft.assumed.append("A line with one name and a number is an estimate.")


def _ask_about_loose_edge(draft: GraphDraft, rows: Sequence[Row]) -> None:
    """One or two lines of words that no other line has may be titles. More are parts of a graph."""
    uses = Counter(name for edge in draft.written for name in edge[:2])
    loose = [(f"{a}{b}", line) for a, b, _, line in draft.written if uses[a] == uses[b] == 1]
    for names, line in loose if len(loose) < min(3, len(draft.written)) else ():
        if re.search(r"[^\W\d]{3}", names):
            raise _edge_or(next(row for row in rows if row[0] == line), "a title")


def _edge_or(row: Row, other: str) -> DoubtfulFileError:
    question = f"is {_shown(row)} an edge, or {other}? If it is no edge, put # before it."
    edge = Choice("it is an edge", {"columns": "1,2,3" if row[1][2:] else "1,2"})
    return DoubtfulFileError(question, [edge], line=row[0])


def _account_for(row: Row, draft: GraphDraft) -> None:
    """Refuse a line outside the edges, unless it has the right counts, all nodes, or a title."""
    line, fields = row
    if all(map(str.isdecimal, fields)):
        counts, nodes, edges = [int(n[:18]) for n in fields], len(draft.nodes), len(draft.written)
        if counts[1:]:  # nodes without edges are counted too
            fits = (counts[0] >= nodes and edges in counts[1:]) or counts == [edges, nodes]
        else:
            fits = counts[0] in (nodes - 1, nodes, nodes + 1, edges)
        if not fits:
            cause = f"{_shown(row)} does not count the {nodes:,} nodes and {edges:,} edges below"
            raise MazescopeError(f"{cause}; correct it, or put # before it", line=line)
    elif set(fields) != draft.nodes.keys():
        words = [field for field in fields if not is_number(field) or len(fields) < 3] + fields[:1]
        if draft.nodes.keys() & words and (len(fields) < 3 or re.search(r"\d", "".join(fields))):
            raise statements.no_edge(fields, line)


def _has_costs(row: Sequence[str]) -> bool:
    return len(row) > 2 and len(row) % 2 == 1 and all(map(AMOUNT.fullmatch, row[2::2]))


def _are_names(fields: Sequence[str]) -> bool:
    plain = all(any(map(str.isalnum, name)) and not {"=", "|"} & set(name) for name in fields)
    return plain and len(set(fields)) == len(fields)


def _is_word(field: str) -> bool:
    return field.rstrip(":").isalnum()


def _is_drawn(row: Sequence[str]) -> bool:
    """Whether it has a run of one letter, which is common in drawings and rare in names."""
    return any(name[1:] and name.isalpha() and len(set(name)) == 1 for name in row[:2])


def _alike(row: Sequence[str], numbered: bool) -> bool:
    """Among nodes that are numbers, a word is none."""
    return not numbered or all(map(is_number, row))


def _one_each(rows: Sequence[Row]) -> bool:
    """Whether no two rows begin with the same name."""
    return len({row[0] for _, row in rows}) == len(rows)


def _shown(row: Row) -> str:
    return excerpt(" ".join(row[1]))
