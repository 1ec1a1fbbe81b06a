"""Edges as the rows of a table or as records: which columns hold their ends and their cost."""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import chain, islice
from typing import Any

from core.errors import MazescopeError
from core.formats.doubt import Choice, DoubtfulFileError
from core.formats.named.draft import GraphDraft
from core.formats.named.fields import AMOUNT

Rows = Sequence[tuple[int | None, Sequence[Any]]]

_FROM, _TO = ("source", "from", "src", "origin", "start"), ("target", "to", "dst", "dest", "end")
"""These name an end also as a part of a name."""
TAILS = (*_FROM, "u", "tail", "node", "parent", "city")
HEADS = (*_TO, "destination", "v", "head", "child", "neighbor", "neighbour")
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
_UNCOSTED = "An edge without a cost costs 1."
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
        draft.assumed.append(f"The costs are those under {header[costs[0]]!r}.")
    two_way = _two_way(header, rows) if draft.directed is None else None
    if two_way is not None:
        draft.directed = not all(two_way)
    for at, (line, row) in enumerate(rows):
        a, b, cost = _at(row, tail), _at(row, head), None
        for column in costs:
            if (cost := _at(row, column)) is not None:
                break
        if a is None or b is None or (costs and cost is None and line):
            raise MazescopeError("a name or a cost is missing", line=line)
        if costs and cost is None and _UNCOSTED not in draft.assumed:
            draft.assumed.append(_UNCOSTED)
        if line:  # a field may be marked as quoted
            a, b = str(a), str(b)
        draft.add_edge(a, b, 1 if cost is None else cost, line)
        if two_way and two_way[at]:
            draft.add_edge(b, a, 1 if cost is None else cost, line)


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
            said = [meanings.get(str(_at(row, at)).lower()) for _, row in rows]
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
        at: list(islice((v for _, row in rows if (v := _at(row, at)) is not None), _SAMPLE))
        for at in range(len(header))
        if at not in ends
    }
    named = [[at for at in values if _is_cost(header[at], values[at], names)] for names in _COSTS]
    usual = next(filter(None, named), [])
    numeric = [at for at in values if _are_amounts(header[at], values[at])]
    if not known and len(header) < 4 and len(numeric) == len(values) and not _is_index(header[0]):
        return [*ends, *numeric]
    agree = len(usual) < 2 or all(
        len({str(_at(row, at)) for at in usual} - {"None"}) < 2 for _, row in rows
    )
    odd = [at for at in usual if header[at].lower() == "label" and at not in numeric]
    if known and agree and not odd and (usual or not numeric):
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
    firsts, seconds = ({_at(row, at) for _, row in rows[:_SAMPLE]} for at in ends)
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


def _at(row: Sequence[Any], column: int) -> Any:
    return row[column] if column < len(row) and row[column] != "" else None


def _words(name: str) -> set[str]:
    return {word.lower() for word in _WORDS.findall(name)}
