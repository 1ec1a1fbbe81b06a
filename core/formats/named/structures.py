"""Graphs in dicts and lists, whether they come from a file, NetworkX or a running program."""

import warnings
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from collections.abc import Set as AbstractSet
from numbers import Real
from typing import Any

from core.errors import MazescopeError
from core.formats.doubt import DoubtfulFileError
from core.formats.named import tables
from core.formats.named.draft import GraphDraft, composed
from core.formats.named.fields import number
from core.language import N_
from core.model.named import Name, NamedGraph, check_name

Edge = tuple[Any, Any, Any]
"""Its ends, and its cost or its attributes."""
_NAMES = ("id", "name", "label", "node", "city", "key")
_COSTS = ("weight", "cost", "distance", "dist", "length", "w", "km", "value")
_NEIGHBOURS = ("neighbors", "neighbours", "edges", "children", "connections", "adjacent", "paths")


def from_dict(graph: Mapping[Any, Any], columns: str | None = "") -> GraphDraft:
    """Each node with its neighbours: a list of names or of (name, cost), or a dict of costs."""
    draft, edges = GraphDraft(nodes=dict.fromkeys(graph)), list[Edge]()
    for tail, entry in graph.items():
        neighbours: Any = () if entry is None else entry
        if isinstance(entry, Mapping) and _is_collection(inner := field(entry, _NEIGHBOURS)):
            describe(draft, tail, entry)
            neighbours = inner
        if not _is_collection(neighbours):
            cause = f"the neighbours of {tail!r} are {neighbours!r}"
            raise MazescopeError(f"{cause}; give a list, or a dict of costs")
        is_dict = isinstance(neighbours, Mapping)
        moves = neighbours.items() if is_dict else _moves(tail, neighbours, graph)
        edges += [(tail, _name(head), cost) for head, cost in moves]
    return add_edges(draft, edges, columns)


def from_edges(items: Iterable[Any], columns: str | None) -> GraphDraft:
    """Each edge as (from, to), (from, to, cost) or {"from": ..., "to": ..., "cost": ...}."""
    edges = []
    for edge in map(flat, items):
        if isinstance(edge, Mapping) and (ends := tables.ends_in(list(map(str, edge)))):
            keys = [list(edge)[at] for at in ends]
            edge = *map(edge.get, keys), {key: edge[key] for key in edge if key not in keys}
        if not (isinstance(edge, list | tuple) and len(edge) in (2, 3)):
            raise MazescopeError(f"{edge!r} is no edge; give (from, to) or (from, to, cost)")
        edge = cost_last(edge)
        edges.append((_name(edge[0]), _name(edge[1]), edge[2] if edge[2:] else {}))
    return add_edges(GraphDraft(is_edge_list=True), edges, columns)


def cost_last(edge: Any) -> Any:
    """`(3, "A", "B")`, as a heap wants it, turned round."""
    is_first = isinstance(edge[0], Real) and list(map(type, edge[1:])) == [str, str]
    return (*edge[1:], edge[0]) if is_first and number(edge[2]) is None else edge


def from_networkx(graph: Any, columns: str | None = "") -> GraphDraft:
    """A NetworkX graph, known by its methods alone."""
    draft, edges = GraphDraft(nodes=dict.fromkeys(graph), directed=graph.is_directed()), []
    for tail, neighbours in graph.adjacency():
        describe(draft, tail, graph.nodes[tail])
        for head, data in neighbours.items():
            edges += [(tail, head, d) for d in (data.values() if graph.is_multigraph() else [data])]
    return add_edges(draft, edges, columns)


def parsed(what: str, parse: Callable[..., Any], *arguments: Any, **keywords: Any) -> Any:
    """A library's result. They report a bad file by errors of every kind."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return parse(*arguments, **keywords)
    except Exception as error:
        raise MazescopeError(f"this cannot be read as {what}: {str(error)[:200]}") from None


def add_edges(draft: GraphDraft, edges: Collection[Edge], columns: str | None) -> GraphDraft:
    """`columns` is "" for a program's graph, where the first of the usual names holds the cost."""
    keys = {str(key).lower() for *_, data in edges if isinstance(data, Mapping) for key in data}
    if not columns and (not keys or (columns == "" and keys & set(_COSTS))):
        costs = ((a, b, field(d, _COSTS, 1) if isinstance(d, Mapping) else d) for a, b, d in edges)
        draft.add_edges((*edge, None) for edge in costs)
        return draft
    records = [(a, b, d if isinstance(d, Mapping) else {"cost": d}) for a, b, d in edges]
    names = {key: None for *_, data in records for key in data if key not in ("source", "target")}
    for key in names.keys() & {"weight", "cost"}:
        if {data[key] is None for *_, data in records if key in data} == {True, False}:
            raise MazescopeError(f"the {key} of some edge is null; write a number, or leave it out")
    header = ["source", "target", *map(str, names)]
    rows = [(None, [tail, head, *map(data.get, names)]) for tail, head, data in records]
    try:
        tables.read(draft, header, rows, columns)
    except DoubtfulFileError:
        if columns is None:
            raise
        tables.read(draft, header, rows, "source,target")
        draft.assumed.append(N_("No attribute is called weight or cost, so each edge costs 1."))
    return draft


def add_nodes(draft: GraphDraft, nodes: Any) -> None:
    """A list of names or of records, or a dict from names to records. No edge may have others."""
    records = nodes
    if not isinstance(nodes, Mapping):
        listed = enumerate(map(flat, nodes))
        records = {_name(field(n, _NAMES, at) if isinstance(n, dict) else n): n for at, n in listed}
        places, known = dict(enumerate(records)), set(map(str, records))
        by_place = all(type(name) is int and name in places for name in draft.nodes)
        if by_place and len(records) == len(nodes) and not known >= set(map(str, draft.nodes)):
            draft.rename(places.get)  # as D3 does it
    check_declared(draft.nodes, records)
    for name, record in records.items():
        draft.nodes[name] = None
        if isinstance(record, Mapping):
            describe(draft, name, record)


def check_declared(names: Iterable[Name], declared: Iterable[Name]) -> None:
    known = dict.fromkeys(composed(str(name)) for name in declared)
    for name in names:
        check_name("an edge leads to {}, which is no declared node", composed(str(name)), known)


def describe(draft: GraphDraft, name: Name, record: Mapping[Any, Any]) -> None:
    """Take a node's estimate, position and role from its attributes."""
    if (estimate := field(record, ("h", "heuristic", "estimate"))) is not None:
        draft.add_estimate(name, estimate)
    position = field(record, ("pos", "position", "graphics"), record)
    if isinstance(position, str):
        position = [number(part) for part in position.rstrip("!").split(",")]
    if isinstance(position, Mapping):
        position = [number(str(position.get(axis))) for axis in "xy"]
    if is_point(position):
        draft.add_position(name, list(position))
    if "start" in (roles := str(record.get("role")).split()):
        draft.start = name
    if "goal" in roles:
        draft.goals = [*(draft.goals or ()), name]


def attributes(graph: NamedGraph, name: Name) -> dict[str, Any]:
    """What `describe` reads."""
    found: dict[str, Any] = {"h": float(graph.estimates[name])} if name in graph.estimates else {}
    found |= zip("xy", map(float, graph.positions.get(name, ())), strict=False)
    roles = ["start"] * bool(name == graph.start) + ["goal"] * (name in graph.goals)
    return found | ({"role": " ".join(roles)} if roles else {})


def flat(record: Any) -> Any:
    """A record with the attributes that Cytoscape and others keep one level down."""
    for key in ("data", "metadata", "attributes", "properties") if isinstance(record, dict) else ():
        if isinstance(record.get(key), dict):
            record = record[key] | {other: record[other] for other in record if other != key}
    return record


def is_point(value: Any) -> bool:
    return _is_collection(value) and [isinstance(v, Real) for v in value] == [True, True]


def _moves(tail: Name, neighbours: Any, nodes: Mapping[Any, Any]) -> Iterator[tuple[Any, Any]]:
    """Each neighbour in a collection of them, with its cost or its attributes."""
    # A set's own order differs from run to run.
    for item in sorted(neighbours, key=str) if isinstance(neighbours, AbstractSet) else neighbours:
        is_pair = isinstance(item, list | tuple) and len(item) == 2
        if isinstance(item, Mapping):
            key = field({key: key for key in item}, (*tables.HEADS, *_NAMES))
            rest = {other: item[other] for other in item if other != key}
            yield from item.items() if key is None else [(item[key], rest)]
        elif not is_pair or _is_cell(item, tail, nodes):
            yield item, {}
        elif isinstance(item[1], str) and isinstance(item[0], Real) and item[0] not in nodes:
            yield item[1], item[0]
        else:
            yield item[0], item[1]


def _is_cell(pair: Any, tail: Name, nodes: Mapping[Any, Any]) -> bool:
    """Whether a pair names a node, rather than a neighbour and its cost."""
    if isinstance(pair[0], int | str) and isinstance(pair[1], int | str) and tuple(pair) in nodes:
        return True
    is_flat = isinstance(tail, tuple) and not isinstance(pair[0], list | tuple)
    return is_flat and _name(pair[0]) not in nodes


def _name(value: Any) -> Name:
    name = tuple(value) if isinstance(value, list) else value
    parts = name if isinstance(name, tuple) else [name]
    if name is None or not all(isinstance(part, Hashable) for part in parts):
        raise MazescopeError(f"{value!r} cannot be the name of a node")
    return name


def field(record: Mapping[Any, Any], keys: Iterable[str], default: Any = None) -> Any:
    """The value of the first of these keys that the record has, in any case."""
    fields = {str(key).lower(): value for key, value in record.items()}
    return next((fields[key] for key in keys if key in fields), default)


def _is_collection(value: Any) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)
