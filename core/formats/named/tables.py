"""Edges as the rows of a table or as records: which columns hold their ends and their cost."""

import re
from collections.abc import Sequence
from itertools import chain, islice, pairwise
from operator import eq, itemgetter
from typing import Any

from core.errors import MazescopeError
from core.formats.doubt import Choice, DoubtfulFileError
from core.formats.named.draft import GraphDraft
from core.formats.named.fields import AMOUNT
from core.language import N_

Rows = Sequence[tuple[int | None, Sequence[Any]]]
Columns = Sequence[Sequence[Any]]
"""With None for a field that is empty or missing."""

_FROM = ("source", "from", "src", "origin", "start")
_TO = ("target", "to", "dst", "dest", "end", "destination")
"""These name an end also as a part of a name."""
_TAILS = (*_FROM, "u", "tail", "node", "parent", "city")
HEADS = (*_TO, "v", "head", "child", "neighbor", "neighbour", "neighbors", "neighbours")
_COSTS = (
    {"weight", "cost", "label", "weights", "costs"},
    {"distance", "dist", "length", "len", "km", "miles", "time", "duration", "minutes", "price"},
    {"value", "w"},
)
"""A name of an earlier group overrules those of later ones."""
_YES = {"yes": True, "no": False, "true": True, "1": True, "false": False, "0": False}
_NO = {word: not meaning for word, meaning in _YES.items()}
_TWO_WAY = {"bidirectional": _YES, "twoway": _YES, "oneway": _NO, "directed": _NO}
_TWO_WAY["type"] = {"undirected": True, "directed": False}
_TWO_WAY["direction"] = {"both": True, "one": False, "two-way": True, "one-way": False}


def ends_in(header: Sequence[str]) -> tuple[int, int] | None:
    """The columns of the two ends, if a header tells them: from_id and to_id, stop1 and stop2."""
    names = [name.lower() for name in header]
    tails, heads = (
        [names.index(name) for name in known if name in names][:1]
        or [at for at, name in enumerate(header) if _words(name) & set(parts)]
        for known, parts in ((_TAILS, _FROM), (HEADS, _TO))
    )
    if len(tails) != 1 or len(heads) != 1 or tails == heads:
        pairs = enumerate(map("\n".join, pairwise(names)))
        tails = [at for at, pair in pairs if re.fullmatch(r"(.*\D)(?:1\n\1[2]|a\n\1b)", pair)]
        tails = [at for at in tails if f"{names[at][:-1]}3" not in names]  # c1, c2, c3 just count
        heads = [at + 1 for at in tails]
    return (tails[0], heads[0]) if len(tails) == 1 else None


def read(draft: GraphDraft, header: Sequence[str], rows: Rows, columns: str | None) -> None:
    """Add an edge for each row. Without a header, the columns are called 1, 2, 3."""
    header = header or [str(at + 1) for at in range(max(len(row) for _, row in rows[:300]))]
    lines, table = list(map(itemgetter(0), rows)), _columns(rows, len(header))
    tail, head, *costs = _given(header, columns) if columns else _found(header, table)
    if not columns and costs and header[costs[0]].lower() not in ("weight", "cost", "3"):
        draft.assumed.append(N_("The costs are those under {name}.", name=repr(header[costs[0]])))
    amounts = table[costs[0]] if costs else [1] * len(rows)
    for at in costs[1:]:  # they never disagree, but each may have gaps
        amounts = [b if a is None else a for a, b in zip(amounts, table[at], strict=True)]
    if None in amounts and not lines[0]:  # a record may leave its cost out
        amounts = [1 if amount is None else amount for amount in amounts]
        draft.assumed.append(N_("An edge without a cost costs 1."))
    two_way = _two_way(header, table) if draft.directed is None else []
    draft.directed = not all(two_way) if two_way else draft.directed
    for column in table[tail], table[head], amounts:
        if None in column:
            raise MazescopeError("a name or a cost is missing", line=lines[column.index(None)])
    edges = zip(table[tail], table[head], amounts, lines, strict=True)
    if not two_way:
        draft.add_edges(edges)
    for (a, b, cost, line), back in zip(edges, two_way, strict=False):
        draft.add_edges([(a, b, cost, line)] + [(b, a, cost, line)] * back)
    if not (columns or ends_in(header)):
        ask_about_order(draft)


def _columns(rows: Rows, width: int) -> list[list[Any]]:
    fields = list(map(itemgetter(1), rows))
    if set(map(len, fields)) != {width}:
        for line, row in (row for row in rows if len(row[1]) > width):
            raise MazescopeError(f"expected {width} fields, not {len(row)}", line=line)
        fields = [(*row, *[None] * (width - len(row))) for row in fields]
    table = (list(map(itemgetter(at), fields)) for at in range(width))
    return [[None if v == "" else v for v in each] if "" in each else each for each in table]


def ask_about_order(draft: GraphDraft, order: str = "") -> None:
    """Of three numbers the last is the cost, unless `order` or the nodes suggest another."""
    if not draft.written or not all(str(node).isdecimal() for node in draft.nodes):
        return
    tails, heads, costs = ([*map(str, map(itemgetter(at), draft.written))] for at in range(3))
    if not order and len(set(costs)) > 1 and not _are_numbered(tails, heads):
        links_on = {*heads}.isdisjoint(tails) and not {*heads}.isdisjoint(costs)
        is_first = links_on or _are_numbered(heads, costs)
        order = "2,3,1" if is_first else "1,3,2" * _are_numbered(tails, costs)
    if order:
        place = "first" if order.endswith("1") else "before the neighbour"
        places = {place: order, "last": "1,2,3"}
        choices = [Choice(f"the cost comes {at}", {"columns": places[at]}) for at in places]
        raise DoubtfulFileError(f"does the cost come {place}, or last?", choices)


def _are_numbered(tails: list[str], heads: list[str]) -> bool:
    """Whether the nodes count from 0 or 1 without a gap, and none leads to itself."""
    first = int("0" not in (nodes := {*tails, *heads}))
    has_all = all(str(first + at) in nodes for at in range(len(nodes)))
    return has_all and not any(map(eq, tails, heads))


def _two_way(header: Sequence[str], table: Columns) -> list[Any]:
    """Whether each edge goes both ways, if a column says so: `oneway`, or Gephi's `Type`."""
    for name, column in zip(header, table, strict=True):
        if meanings := _TWO_WAY.get(re.sub("[ _-]", "", name.lower())):
            if None not in (said := [meanings.get(str(value).lower()) for value in column]):
                return said
            if "yes" in meanings or set(said) != {None}:
                odd, words = column[said.index(None)] or "", " or ".join([*meanings][:2])
                raise MazescopeError(f"write {words} under {name!r} for each edge, not {odd!r}")
    return []


def _given(header: Sequence[str], columns: str) -> list[int]:
    known = {name.casefold(): at for at, name in enumerate(header)}
    known |= {name: at for at, name in enumerate(header)}
    known |= {str(at + 1): at for at in range(len(header))}
    names = [name.strip() for name in columns.split(",")]
    chosen = [known.get(name, known.get(name.casefold(), -1)) for name in names]
    if -1 in chosen:
        cause = f"there is no column {names[chosen.index(-1)]!r}; there are {', '.join(header)}"
        raise MazescopeError(cause)
    if len(chosen) not in (2, 3) or len(set(chosen)) < len(chosen):
        raise MazescopeError("--columns takes different columns, as FROM,TO,COST or FROM,TO")
    return chosen


def _found(header: Sequence[str], table: Columns) -> list[int]:
    """The ends, and the columns of costs; there are several only if they never disagree."""
    ends = (known := ends_in(header)) or (0, 1)
    others = (at for at in range(len(header)) if at not in ends)
    filled = {at: (str(value).strip() for value in table[at] if value is not None) for at in others}
    values = {at: list(islice(filled[at], 1000)) for at in filled}
    named = [[at for at in values if _is_cost(header[at], values[at], names)] for names in _COSTS]
    usual = next(filter(None, named), [])
    indices = [not name or _words(name) & {"id", "key", "index", "no", "nr"} for name in header]
    amounts = {at: len(list(filter(AMOUNT.fullmatch, values[at]))) for at in values}
    numeric = [at for at in values if 2 * amounts[at] >= len(values[at]) > 0 and not indices[at]]
    if not known and len(header) < 4 and len(numeric) == len(values) and not indices[0]:
        return [*ends, *numeric]
    rows = zip(*(table[at] for at in usual), strict=True) if usual[1:] else ()
    agree = all(len(set(map(str, row)) - {"None"}) < 2 for row in rows)
    odd = [at for at in usual if header[at].lower() == "label" and at not in numeric]
    is_open = not _words(" ".join(chain(header, *values.values()))) & {"closed", "blocked"}
    if known and agree and is_open and not odd and (usual or not numeric):
        return [*ends, *usual]
    if is_incidence(table):
        raise MazescopeError("an incidence matrix is not read; write each column as FROM TO")
    what = "holds the costs" if known else "hold the ends and the costs"
    question = f"which of the columns {', '.join(header[:12])} {what}?"
    question += "" if is_open else " Every row is an edge; remove those that are closed."
    if not known and (indices[0] or set(table[0]).isdisjoint(table[1])):
        raise DoubtfulFileError(f"{question} Give --columns FROM,TO,COST")
    is_plain = [name and "," not in name and header.count(name) == 1 for name in header]
    names = [name if is_plain[at] else str(at + 1) for at, name in enumerate(header)]
    pair = f"{names[ends[0]]},{names[ends[1]]}"
    likely = (at for at in (chain(*named) if usual != odd else numeric) if at not in odd)
    labels = {f"{pair},{names[at]}": f"costs under {header[at]}" for at in likely}
    labels[pair] = "each edge costs 1"
    is_square = names[-1] == str(len(table[0])) and str(table[0][0]).isdecimal()
    choices = [Choice("it is a matrix", {"format": "adjacency"})] * is_square
    choices += [Choice(labels[each], {"columns": each}) for each in labels]
    raise DoubtfulFileError(question, choices)


def is_incidence(table: Columns) -> bool:
    """Whether each column after the first is an edge: 1 or -1 at its two ends, and else 0."""
    filled = ([value for value in column if str(value) != "0"] for column in table[1:])
    ends = (each[not AMOUNT.fullmatch(str(each[0])) :] if each else [] for each in filled)
    return len(table) > 3 and all(each in (["1", "1"], ["1", "-1"], ["-1", "1"]) for each in ends)


def _is_cost(name: str, values: Sequence[str], usual: set[str]) -> bool:
    if name.lower() in usual - {"label", "time", "value"}:
        return bool(values)
    return bool(_words(name) & usual and re.search(r"\d", "".join(values)))


def _words(name: str) -> set[str]:
    return {word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+", name)}
