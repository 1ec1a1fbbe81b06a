"""Graphs in dicts and lists, whether they come from JSON, a script or a running program."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from collections.abc import Set as AbstractSet
from numbers import Real
from typing import Any

from core.errors import MazescopeError
from core.formats.named.draft import GraphDraft
from core.formats.named.fields import number_or_text
from core.model.named import Name

TAILS = ("source", "from", "src", "origin", "start", "node1", "city1", "u", "tail", "node")
HEADS = (
    *("target", "to", "dst", "dest", "destination", "end", "node2", "city2", "v", "head"),
    *("neighbor", "neighbour"),
)
COSTS = ("weight", "cost", "distance", "dist", "length", "w", "km", "value")
_NAMES = ("id", "name", "label", "node", "city")
_ESTIMATES = ("h", "heuristic", "estimate")
_NEIGHBOURS = ("neighbors", "neighbours", "edges", "children", "connections", "adjacent", "paths")


def from_dict(graph: Mapping[Any, Any]) -> GraphDraft:
    """Each node with its neighbours: a list of names or of (name, cost), or a dict of costs."""
    draft = GraphDraft(nodes=dict.fromkeys(graph))
    for tail, entry in graph.items():
        neighbours = entry
        if isinstance(entry, Mapping) and _is_collection(inner := _field(entry, _NEIGHBOURS)):
            describe(draft, tail, entry)
            neighbours = inner
        if neighbours is not None and not _is_collection(neighbours):
            raise MazescopeError(
                f"the neighbours of {tail!r} are {neighbours!r}; give a list, or a dict of costs"
            )
        for head, cost in _moves(tail, neighbours, graph):
            draft.add_edge(tail, _name(head), cost)
    return draft


def from_edges(edges: Iterable[Any]) -> GraphDraft:
    """Each edge as (from, to), (from, to, cost) or {"from": ..., "to": ..., "cost": ...}."""
    draft = GraphDraft(is_edge_list=True)
    for edge in edges:
        if isinstance(edge, Mapping):
            edge = _field(edge, TAILS), _field(edge, HEADS), edge
        if not (isinstance(edge, list | tuple) and len(edge) in (2, 3)):
            raise MazescopeError(f"{edge!r} is no edge; give (from, to) or (from, to, cost)")
        draft.add_edge(_name(edge[0]), _name(edge[1]), _cost(edge[2]) if edge[2:] else 1)
    return draft


def from_networkx(graph: Any) -> GraphDraft:
    """A NetworkX graph, known by its methods alone."""
    draft = GraphDraft(nodes=dict.fromkeys(graph), directed=graph.is_directed())
    for tail, neighbours in graph.adjacency():
        describe(draft, tail, graph.nodes[tail])
        for head, data in neighbours.items():
            for attributes in data.values() if graph.is_multigraph() else [data]:
                draft.add_edge(tail, head, _cost(attributes))
    return draft


def add_nodes(draft: GraphDraft, nodes: Any) -> None:
    """A list of names or of records, or a dict from names to records."""
    if isinstance(nodes, Mapping):
        pairs = list(nodes.items())
    else:
        pairs = [(_field(n, _NAMES), n) if isinstance(n, Mapping) else (n, {}) for n in nodes]
    for name, record in pairs:
        draft.nodes[_name(name)] = None
        if isinstance(record, Mapping):
            describe(draft, _name(name), record)


def describe(draft: GraphDraft, name: Name, record: Mapping[Any, Any]) -> None:
    """Take a node's estimate and position from its attributes."""
    if (estimate := _field(record, _ESTIMATES)) is not None:
        draft.add_estimate(name, estimate)
    position = _field(record, ("pos", "position"), record)
    if isinstance(position, Mapping):
        position = position.get("x"), position.get("y")
    if is_point(position):
        draft.add_position(name, list(position))


def is_point(value: Any) -> bool:
    return _is_collection(value) and [isinstance(v, Real) for v in value] == [True, True]


def _moves(tail: Name, neighbours: Any, nodes: Mapping[Any, Any]) -> Iterator[tuple[Any, Any]]:
    if isinstance(neighbours, Mapping):
        yield from ((head, _cost(cost)) for head, cost in neighbours.items())
        return
    if isinstance(neighbours, AbstractSet):  # its own order differs from run to run
        neighbours = sorted(neighbours, key=str)
    for item in () if neighbours is None else neighbours:
        if isinstance(item, Mapping):
            head = _field(item, (*HEADS, *_NAMES))
            yield from item.items() if head is None else [(head, _cost(item))]
        elif not isinstance(item, list | tuple) or len(item) != 2:
            yield item, 1
        elif isinstance(tail, tuple) and not isinstance(item[0], list | tuple):
            yield item, 1  # a cell
        elif isinstance(item[1], str) and isinstance(item[0], Real) and item[0] not in nodes:
            yield item[1], item[0]
        else:
            yield item[0], _cost(item[1])


def _name(value: Any) -> Name:
    name = tuple(value) if isinstance(value, list) else value
    parts = name if isinstance(name, tuple) else [name]
    if name is None or not all(isinstance(part, Hashable) for part in parts):
        raise MazescopeError(f"{value!r} cannot be the name of a node")
    return name


def _cost(value: Any) -> Any:
    cost = _field(value, COSTS, 1) if isinstance(value, Mapping) else value
    return number_or_text(cost) if isinstance(cost, str) else cost


def _field(record: Mapping[Any, Any], keys: Iterable[str], default: Any = None) -> Any:
    """The value of the first of these keys that the record has, in any case."""
    fields = {str(key).lower(): value for key, value in record.items()}
    return next((fields[key] for key in keys if key in fields), default)


def _is_collection(value: Any) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)
