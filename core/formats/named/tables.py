"""Edges as the rows of a table or as records: which columns hold their ends and their cost."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import reduce
from itertools import chain
from operator import eq
from typing import Any

from core.errors import MazescopeError
from core.formats.doubt import Choice, DoubtfulFileError
from core.formats.named.draft import GraphDraft
from core.formats.named.fields import AMOUNT
from core.language import N_

Rows = Sequence[tuple[int | None, Sequence[Any]]]

_FROM, _TO = ("source", "from", "src", "origin", "start"), ("target", "to", "dst", "dest", "end")
"""These name an end also as a part of a name."""
TAILS = (*_FROM, "u", "tail", "node", "parent", "city")
HEADS = (
    *_TO,
    "destination",
    "v",
    "head",
    "child",
    "neighbor",
    "neighbour",
    "neighbors",
    "neighbours",
)
_COSTS = (
    ("weight", "cost", "label", "weights", "costs"),
    ("distance", "dist", "length", "len", "km", "miles", "time", "duration", "minutes", "price"),
    ("value", "w"),
)
"""A name of an earlier group overrules those of later ones."""
_YES = {"yes": True, "true": True, "1": True, "no": False, "false": False, "0": False}
_NO = {word: not meaning for word, meaning in _YES.items()}
_TWO_WAY = {"bidirectional": _YES, "twoway": _YES, "oneway": _NO, "directed": _NO}
_TWO_WAY["type"] = {"undirected": True, "directed": False}
_WORDS = re.compile(r"[A-Z]?[a-z]+|[A-Z]+")
_SAMPLE = 1000


def ends_in(header: Sequence[str]) -> tuple[int, int] | None:
    """The columns of the two ends, if a header tells them: from_id and to_id, stop1 and stop2."""
    names = [name.lower() for name in header]
    tails, heads = (
        [names.index(name) for name in known if name in names][:1]
        or [at for at, name in enumerate(header) if _words(name) & set(parts)]
        for known, parts in ((TAILS, _FROM), (HEADS, (*_TO, "destination")))
    )
    if len(tails) == len(heads) == 1 and tails != heads:
        return tails[0], heads[0]
    pairs = [at for at, name in enumerate(names[:-1]) if _is_pair(name, names[at + 1])]
    return (pairs[0], pairs[0] + 1) if len(pairs) == 1 else None


def _is_pair(first: str, second: str) -> bool:
    return len(first) > 1 and first[:-1] == second[:-1] and first[-1] + second[-1] in ("12", "ab")


def read(draft: GraphDraft, header: Sequence[str], rows: Rows, columns: str | None) -> None:
    """Add an edge for each row. The header of a table that has none is 1, 2, 3."""
    for line, row in rows:
        if len(row) > len(header):
            raise MazescopeError(f"expected {len(header)} fields, not {len(row)}", line=line)
    tail, head, *costs = _given(header, columns) if columns else _found(header, rows)
    if not columns and costs and header[costs[0]].lower() not in ("weight", "cost", "3"):
        draft.assumed.append(N_("The costs are those under {name}.", name=repr(header[costs[0]])))
    two_way = _two_way(header, rows) if draft.directed is None else None
    if two_way is not None:
        draft.directed = not all(two_way)
    tails, heads = _column(rows, tail), _column(rows, head)
    amounts: list[Any] = [1] * len(rows)
    if costs:  # several columns never disagree, but each may have gaps
        amounts = reduce(_filled, (_column(rows, at) for at in costs))
    if None in amounts and not rows[0][0]:  # a record may leave its cost out
        amounts = _filled(amounts, [1] * len(rows))
        draft.assumed.append(N_("An edge without a cost costs 1."))
    for column in tails, heads, amounts:
        if None in column:
            raise MazescopeError("a name or a cost is missing", line=rows[column.index(None)][0])
    if rows and rows[0][0]:  # a field may be marked as quoted
        tails, heads = list(map(str, tails)), list(map(str, heads))
    for at, (a, b, cost) in enumerate(zip(tails, heads, amounts, strict=True)):
        draft.add_edge(a, b, cost, rows[at][0])
        if two_way and two_way[at]:
            draft.add_edge(b, a, cost, rows[at][0])
    if not (columns or ends_in(header)):
        ask_about_order(draft)


def ask_about_order(draft: GraphDraft) -> None:
    """Of three numbers the last is the cost, unless only two others look like the ends."""
    if not draft.written or not all(str(node).isdecimal() for node in draft.nodes):
        return
    tails, heads, costs = ([str(edge[at]) for edge in draft.written] for at in range(3))
    if len(set(costs)) > 1 and not _are_numbered(tails, heads):
        for order, ends in ("2,3,1", (heads, costs)), ("1,3,2", (tails, costs)):
            if _are_numbered(*ends):
                raise question_on_order(order)


def question_on_order(order: str) -> DoubtfulFileError:
    place = "first" if order.endswith("1") else "before the neighbour"
    choices = {f"the cost comes {place}": order, "the cost comes last": "1,2,3"}
    return DoubtfulFileError(
        f"does the cost come {place}, or last?",
        [Choice(label, {"columns": columns}) for label, columns in choices.items()],
    )


def _are_numbered(tails: list[str], heads: list[str]) -> bool:
    """Whether the nodes count from 0 or 1 without a gap, and none leads to itself."""
    nodes = {*tails, *heads}
    first = int("0" not in nodes)
    counted = set(map(str, range(first, first + len(nodes))))
    return nodes == counted and not any(map(eq, tails, heads))


def read_records(
    draft: GraphDraft, edges: Collection[tuple[Any, Any, Mapping[Any, Any]]], columns: str | None
) -> None:
    """The same for edges that are two ends and their attributes."""
    keys = {key: None for *_, data in edges for key in data if key not in ("source", "target")}
    rows = [(None, [tail, head, *map(data.get, keys)]) for tail, head, data in edges]
    read(draft, ["source", "target", *map(str, keys)], rows, columns)


def _two_way(header: Sequence[str], rows: Rows) -> list[bool] | None:
    """Whether each edge goes both ways, if a column says so: `oneway`, or Gephi's `Type`."""
    for at, name in enumerate(header):
        if meanings := _TWO_WAY.get(re.sub("[ _-]", "", name.lower())):
            said = [meanings.get(str(value).lower()) for value in _column(rows, at)]
            if None not in said:
                return list(map(bool, said))
            if name.lower() != "type":
                line = rows[said.index(None)][0]
                raise MazescopeError(f"write yes or no under {name!r} for each edge", line=line)
    return None


def _given(header: Sequence[str], columns: str) -> list[int]:
    known = {str(at + 1): at for at in range(len(header))}
    known |= {name.casefold(): at for at, name in enumerate(header) if not name.isdecimal()}
    known |= {name: at for at, name in enumerate(header) if not name.isdecimal()}
    names = [name.strip() for name in columns.split(",")]
    chosen = [known.get(name, known.get(name.casefold(), -1)) for name in names]
    if -1 in chosen:
        cause = f"there is no column {names[chosen.index(-1)]!r}; there are {', '.join(header)}"
        raise MazescopeError(cause)
    if len(chosen) not in (2, 3) or len(set(chosen)) < len(chosen):
        raise MazescopeError("--columns takes different columns, as FROM,TO,COST or FROM,TO")
    return chosen


def _found(header: Sequence[str], rows: Rows) -> list[int]:
    """The ends, and the columns of costs; there are several only if they never disagree."""
    known = ends_in(header)
    ends = known or (0, 1)
    values = {
        at: [value for value in _column(rows, at) if value is not None][:_SAMPLE]
        for at in range(len(header))
        if at not in ends
    }
    named = [[at for at in values if _is_cost(header[at], values[at], names)] for names in _COSTS]
    usual = next(filter(None, named), [])
    numeric = [at for at in values if _are_amounts(header[at], values[at])]
    if not known and len(header) < 4 and len(numeric) == len(values) and not _is_index(header[0]):
        return [*ends, *numeric]
    agree = len(usual) < 2 or all(
        len(set(map(str, row)) - {"None"}) < 2
        for row in zip(*(_column(rows, at) for at in usual), strict=True)
    )
    odd = [at for at in usual if header[at].lower() == "label" and at not in numeric]
    is_open = not any(_words(name) & {"closed", "blocked"} for name in header)
    if known and agree and is_open and not odd and (usual or not numeric):
        return [*ends, *usual]
    pair = ",".join(_name(header, at) for at in ends)
    choices = [
        Choice(f"costs under {header[at]}", {"columns": f"{pair},{_name(header, at)}"})
        for at in dict.fromkeys(chain(*named) if usual != odd else numeric)
        if at not in odd
    ]
    choices.append(Choice("each edge costs 1", {"columns": pair}))
    what = "holds the costs" if known else "hold the ends and the costs"
    question = f"which of the columns {', '.join(header[:12])} {what}?"
    question += "" if is_open else " Every row is an edge; remove those that are closed."
    firsts, seconds = (set(_column(rows[:_SAMPLE], at)) for at in ends)
    if known or (firsts & seconds and not _is_index(header[0])):
        raise DoubtfulFileError(question, choices)
    raise DoubtfulFileError(f"{question} Give --columns FROM,TO,COST")


def _is_cost(name: str, values: Sequence[Any], usual: Sequence[str]) -> bool:
    if name.lower() in usual and name.lower() not in ("label", "time", "value"):
        return bool(values)
    return bool(_words(name) & set(usual)) and any(re.search(r"\d", str(v)) for v in values)


def _are_amounts(name: str, values: Sequence[Any]) -> bool:
    """Whether a column could hold costs. One that only numbers the rows cannot."""
    amounts = sum(bool(AMOUNT.fullmatch(str(value).strip())) for value in values)
    return 2 * amounts >= len(values) > 0 and not _is_index(name)


def _is_index(name: str) -> bool:
    return not name or bool(_words(name) & {"id", "key", "index", "no", "nr"})


def _name(header: Sequence[str], at: int) -> str:
    """A column as `--columns` takes it."""
    name = header[at]
    return name if name and "," not in name and header.count(name) == 1 else str(at + 1)


def _column(rows: Rows, at: int) -> list[Any]:
    """With None for a field that is empty or missing."""
    return [row[at] if at < len(row) and row[at] != "" else None for _, row in rows]


def _filled(values: list[Any], others: list[Any]) -> list[Any]:
    return [other if value is None else value for value, other in zip(values, others, strict=True)]


def _words(name: str) -> set[str]:
    return {word.lower() for word in _WORDS.findall(name)}
