"""Other people's edge lists. A line is an edge, a statement, a title or a count, or is refused."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain, islice, repeat, takewhile
from operator import itemgetter
from statistics import mode

from core.errors import MazescopeError
from core.formats.doubt import Choice, DoubtfulFileError
from core.formats.named import edges, structures, tables
from core.formats.named.draft import GraphDraft
from core.formats.named.edges import no_edge, states_direction
from core.formats.named.edges import write as write
from core.formats.named.fields import AMOUNT, TRAILERS, Row, Signs, is_number, rows_of
from core.formats.stated_ends import role_of
from core.formats.text import DRAWN_ROW, PROGRAM, Input, excerpt
from core.language import N_

_ATTRIBUTES = re.compile(r"(?m)^[ \t]*+[^\s{#]++[ \t]++[^\s{=]++[ \t]++\{(?:'.*)?\}[ \t]*+$")
"""NetworkX's own edge list: `A B {'weight': 2}`."""
_SAMPLE, _TITLES = 300, 12
_CODE = re.compile(
    r'(?m)^(?:[^#"\n{}]*+[{}]|\w[\w, .]*+= *+[\w.(]*+\[|[ \t]*+[-\[] ?\[|\w++\(\w++,)'
)
_WALLED_ROW = re.compile(r"(?m)^#(?!.*[^\W\d]{2})#*+[. SAZBEG].*#$")
"""A row of a maze, which would pass for a comment."""
_NAME = re.compile(r"(?=.*[^\W_])[^=|]*+")
_WORD = re.compile(r"[^\W\d]{3}")
_RUN = re.compile(r"([^\W\d_])\1++$")
"""One letter repeated, which is common in drawings and rare in names."""
_GLUED = re.compile(r"(?:^|[ ,:(])[\d.]++\)?$")
"""A number, or a name that was not parted from its cost."""
_HEADING = re.compile(r"(?i)(?:edge|heuristic|estimate)[a-z :]*+|[-=]++")


def recognises(file: Input) -> bool:
    """Whether most lines link two names, as neither prose, code nor the rows of a maze do."""
    head, rows = file.head, list[Sequence[str]]()
    if _CODE.search(head) or PROGRAM.search(head) or DRAWN_ROW.search(head):
        return bool(_ATTRIBUTES.search(head))
    signs = Signs(head)
    with suppress(MazescopeError):  # the lines above a fault may still tell
        rows.extend(row for _, row in islice(rows_of(signs.plain), _SAMPLE))
    if any(tables.ends_in(row) for row in rows[:-1][:_TITLES] if len(row) < 99):
        return len(rows[-1]) > 1
    if re.search(r"-1|[A-Za-z]", head) and tables.is_incidence([*zip(*rows, strict=False)]):
        return True  # 0s and 1s alone may be a maze
    seen = Counter(field for row in rows for field in set(row[:99]))
    rows = [row for row in rows if row not in TRAILERS and not "_".join(row).rstrip(":").isalnum()]
    if not signs.list_neighbours:  # an estimate tells nothing, nor does `Level 1`
        rows = [row for row in rows if not _is_estimate(row)]
    named = (row for row in rows if row[1:] and all(map(_NAME.fullmatch, row[:2])))
    varied = [row for row in named if row[0] != row[1] and 2 * len(set(row)) > len(row)]
    linked = (r for r in varied if seen[r[0]] + seen[r[1]] > 2 and not any(map(_RUN.match, r[:2])))
    links = {row[:3] for row in chain(filter(_has_costs, varied), linked)}
    others = len(rows) + len(_WALLED_ROW.findall(head))
    return 2 * len(links) > others and len({field for link in links for field in link}) > 2


def read(file: Input) -> GraphDraft:
    if states_direction(file) and not file.columns:
        draft = edges.read(file.text)
    else:
        draft = (_with_attributes if _ATTRIBUTES.search(file.head) else _with_fields)(file)
    if '"' in file.text:
        draft.rename(str)  # without the mark on those that were in quotes
    return draft


def _with_attributes(file: Input) -> GraphDraft:
    from networkx import MultiDiGraph, parse_edgelist

    for line, row in enumerate(lines := file.text.split("\n"), 1):
        if row.strip()[:1] not in ("", "#") and not _ATTRIBUTES.match(row):
            raise no_edge([row], line, "FROM TO {'weight': COST}")
    graph = structures.parsed("an edge list", parse_edgelist, lines, create_using=MultiDiGraph)
    return structures.add_edges(GraphDraft(is_edge_list=True), graph.edges(data=True), file.columns)


def _with_fields(file: Input) -> GraphDraft:
    signs, columns = Signs(file.text), file.columns
    signs.refuse_unclear()
    draft = GraphDraft(directed=signs.are_arrows or None, is_edge_list=True)
    unread = rows_of(signs.plain)
    rows = list(takewhile(lambda row: row[1] not in TRAILERS, unread))
    if header := _header(rows[:_SAMPLE], columns, bool(signs.separator)):
        rows.remove(header)
    rows = edges.without_statements(draft, rows)
    first = bisect(rows, header) if header else _first_edge(rows, columns)
    above, rows = rows[:first], rows[first:]
    if header or (columns and rows):
        tables.read(draft, list(map(str, header[1])) if header else (), rows, columns)
    elif rows:
        _read_rows(draft, rows, signs)
    if not columns:
        _ask_about_loose_edge(draft, rows)
    for node in (node for node in map(str, draft.nodes) if not node.isalnum()):
        if len(parts := re.split("[,; ]++", node)) > 1 and draft.nodes.keys() >= set(parts):
            raise MazescopeError(f"{node!r} is several nodes; give each edge a line")
    edges.account_for(draft, file.text, [*above, *unread])
    return draft


def _header(rows: Sequence[Row], columns: str | None, separated: bool) -> Row | None:
    """A row of words that are no nodes: the usual ones, those asked for, or some above numbers."""
    wanted = {name.strip().casefold() for name in (columns or "").split(",")}
    for at, (_, row) in enumerate(rows[:-1][:_TITLES]):
        below = [fields for _, fields in rows[at + 1 :]]
        if _has_costs(row) and any(name in fields for name in row[:2] for fields in below):
            break  # the edges have begun
        if len(row) < 2 or any(map(AMOUNT.fullmatch, row)):
            continue
        is_apart = set(filter(None, row)).isdisjoint(chain.from_iterable(below))
        fits = len(row) == max(map(len, below)) == len(below[0])
        is_known = tables.ends_in(row) and (fits or separated)
        is_likely = is_apart and (is_known or (fits and any(map(AMOUNT.fullmatch, below[0]))))
        if is_likely or wanted <= {name.casefold() for name in row}:
            return rows[at]
    return None


def _first_edge(rows: Sequence[Row], columns: str | None) -> int:
    """Titles, counts and a list of the nodes may come before the edges."""
    sample = [row for _, row in rows[:_SAMPLE]]
    seen = Counter(field for row in sample for field in set(row))
    width = mode(map(len, sample[::-1])) if rows else 0
    for at, row in enumerate(sample[:-1][:_TITLES]):
        if all(map(str.isdecimal, row)):
            is_edge = (columns and len(row) == width) or not _states_counts(rows, at, width)
        else:
            lists_nodes = row[3:] and _has_costs(sample[at + 1]) and not any(map(is_number, row))
            linked = row[1:] and any(seen[name] > 1 for name in row[:2] if not is_number(name))
            is_edge = _has_costs(row) or len(row) == width == 2 or bool(linked and not lists_nodes)
        if is_edge:
            return at
    return len(sample[:-1][:_TITLES])


def _states_counts(rows: Sequence[Row], at: int, width: int) -> bool:
    """Whether a line of numbers above the edges says how many nodes and edges there are."""
    row, later = rows[at][1], list(map(itemgetter(1), rows[at + 1 :]))
    if len(row) == 1 or not any(is_number(fields[0]) for fields in later[_TITLES:] or later[-1:]):
        return True
    counts_edges = len(row) < 4 and str(len(later)) in row[1:]
    nodes = {name for fields in later for name in fields[:2]} if counts_edges else set()
    if not counts_edges or int(row[0][:18]) < len(nodes):
        return len(row) == 2 and width == 3 and len({r[0] for _, r in rows}) < len(rows)
    if len(row) == width and row[0] != row[1] and nodes.issuperset(row[:2]):
        raise _edge_or(rows[at], "the counts of nodes and edges")
    return len(row) != width or row[0] == row[1] or row[1] == str(len(later))


def _read_rows(draft: GraphDraft, rows: list[Row], signs: Signs) -> None:
    """Without a header, each row is a node with its neighbours, or all have the same columns."""
    long = [row for _, row in rows[:_SAMPLE] if len(row) > 2]
    if costs := 2 * sum(map(_has_costs, long)) >= len(long) > 0:
        rows = [row for row in rows if len(row[1]) > 2 or not _read_estimate(draft, *row)]
    numbered = mode(is_number(row[0]) for _, row in rows[:_SAMPLE][::-1])
    fields = list(map(itemgetter(1), rows))
    tails = set(map(itemgetter(0), fields))
    if len(tails) == len(rows):
        if signs.list_neighbours or _are_neighbours(fields, tails, costs, numbered, signs):
            return _read_neighbours(draft, rows, signs.list_costs if numbered else costs, signs)
        if signs.are_arrows and re.search(r"[>→] *+\d++ *+,", signs.head):
            cause = "a number after a comma may be a neighbour or a cost"
            raise MazescopeError(f"{cause}; write 0: 1, 2 or 0 -> 1: 2", line=rows[0][0])
    is_triple = any(len(row) == 3 and _has_costs(row) for row in long)
    width = 3 if is_triple else max(2, mode(map(len, fields)))
    if set(map(len, fields)) != {width}:
        line, odd = next(row for row in rows if len(row[1]) != width)
        raise no_edge(odd, line, "FROM TO" if width == 2 else "FROM TO COST")
    for line, row in () if numbered and width > 2 else rows:
        # Such as `Source 3` among numbers, or a position `A 10 20` among names.
        if _is_estimate(row) if numbered else row[1] not in tails and _GLUED.search(row[1]):
            raise _edge_or((line, row), "a name with numbers")
    return tables.read(draft, (), rows, None)


def _read_estimate(draft: GraphDraft, line: int, row: Sequence[str]) -> bool:
    """Whether a line among edges with costs is an estimate, or the heading above some."""
    if not _is_estimate(row):
        return bool(_HEADING.fullmatch(" ".join(row)))
    draft.assumed.append(N_("A line with one name and a number is an estimate."))
    draft.add_estimate(row[0], row[1], line)
    return True


def _are_neighbours(
    rows: list[Sequence[str]], tails: set[str], costs: bool, numbered: bool, signs: Signs
) -> bool:
    """Whether the names show that a node's one row lists other nodes."""
    heads, widths = {name for row in rows for name in row[1:]}, set(map(len, rows))
    if numbered:  # two numbers below edges with costs may be the start and the goal
        return heads <= tails and len(widths) > 1 and not (costs and widths == {2, 3})
    if costs:
        return widths != {3} and not any(is_number(name) for row in rows for name in row[1::2])
    # Between spaces, a word that has no row of its own may be half of a name.
    whole = signs.separator or all(n in tails or not n[1:] for r in rows if r[2:] for n in r)
    has_last = len(widths) > 1 or any(row[-1] in tails for row in rows)
    return bool(whole and has_last and not any(map(_GLUED.search, heads - tails)))


def _read_neighbours(draft: GraphDraft, rows: Sequence[Row], costs: bool, signs: Signs) -> None:
    lines, heads = signs.text.split("\n"), {name for _, row in rows for name in row[1:]}
    for line, (tail, *rest) in rows:
        # A line without the others' sign, or a lone word, is a node only if another leads to it.
        is_marked = re.match(signs.NEIGHBOURS, lines[line - 1]) if signs.list_neighbours else rest
        is_leaf = not rest and (tail in heads or is_number(tail) or not tail[1:])
        if not (is_marked or is_leaf) or "" in (tail, *rest) or (costs and len(rest) % 2):
            raise no_edge([tail, *rest], line, "FROM TO COST" if costs else "FROM TO")
        draft.nodes[tail] = None
        amounts = rest[1::2] if costs else repeat(1)
        draft.add_edges(zip(repeat(tail), rest[:: 1 + costs], amounts, repeat(line)))


def _ask_about_loose_edge(draft: GraphDraft, rows: list[Row]) -> None:
    """One or two lines of words that no other line has may be titles. More are parts of a graph."""
    if not (words := set(filter(_WORD.search, map(str, draft.nodes)))):
        return
    uses = Counter(chain(map(itemgetter(0), draft.written), map(itemgetter(1), draft.written)))
    once = {name for name, count in uses.items() if count == 1}
    loose = [(a, b, line) for a, b, _, line in draft.written if a in once and b in once]
    for a, b, line in loose if len(loose) < min(3, len(draft.written)) else ():
        if words & {a, b}:
            raise _edge_or(next(row for row in rows if row[0] == line), "a title")
    for line, row in rows[:_TITLES] + rows[-_TITLES:]:
        if len(row) == 2 and row[0] in once and role_of(row[0]) == "goal":
            raise _edge_or((line, row), f"the goal, to be written 'goal {row[1]}'")


def _edge_or(row: Row, other: str) -> MazescopeError:
    if row[1][3:] or not all(map(AMOUNT.fullmatch, row[1][2:])):
        return no_edge(row[1], row[0])
    question = f"is {excerpt(' '.join(row[1]))} an edge, or {other}?"
    edge = Choice("it is an edge", {"columns": "1,2,3" if row[1][2:] else "1,2"})
    return DoubtfulFileError(f"{question} If it is no edge, put # before it.", [edge], line=row[0])


def _has_costs(row: Sequence[str]) -> bool:
    return len(row) > 2 and len(row) % 2 == 1 and all(map(AMOUNT.fullmatch, row[2::2]))


def _is_estimate(row: Sequence[str]) -> bool:
    return len(row) == 2 and is_number(row[1]) and not is_number(row[0])
