"""The graph among a script's variables or a JSON object's keys, and what belongs to it."""

import re
from collections.abc import Callable, Mapping
from itertools import islice
from numbers import Real
from typing import Any

from core.errors import MazescopeError
from core.formats.doubt import Choice, DoubtfulFileError, picked
from core.formats.literals import Repeating
from core.formats.named import adjacency, structures, tables
from core.formats.named.draft import GraphDraft
from core.formats.named.fields import Row
from core.formats.text import Input
from core.language import N_

Variables = Mapping[str, Any]

_ESTIMATES = re.compile(r"(?i)(?:^|_)h(?:n|s|_|\d|$|map|val|dist|table)|heu|estim|sld|straight")
_START = re.compile(r"(?i)(?:start|source|src|initial)_?(?:node|state|city|vertex)?")
_GOAL = re.compile(r"(?i)(?:goal|target|end|dst|dest|destination)_?(?:node|state|city|vertex)?s?")
_COSTS = re.compile(r"(?i)cost|weight|length")
OF_NUMBERS = re.compile(r"(?i)edge|graph|adj|link|road|arcs|dist|cost|weight")
"""Under such a name, even a very long list of numbers may be a graph."""
_OF_MAZES = re.compile(r"(?i)maze|grid|map|board|lab|level|world")
_OF_EDGES = re.compile(r"(?i)edge|link|road|arcs|^e$")
"""Pairs and triples of numbers are edges only under such a name, or if the options say so."""


def has_graph(variables: Variables) -> bool:
    return any(is_graph(value, name) for name, value in _unpacked(variables).items())


def read(variables: Variables, file: Input) -> tuple[str, GraphDraft]:
    """The graph, and the name that it has."""
    variables = _unpacked(variables)
    graphs = [name for name in variables if is_graph(variables[name], name)]
    if not (graphs := graphs or [name for name in variables if is_graph(variables[name], "edges")]):
        raise MazescopeError(
            "no graph in a known layout is written out in it, such as "
            "{'S': {'A': 3}, 'A': {'G': 2}}; code is never run"
        )
    chosen = graphs[picked(graphs, (), file.pick, "graph")]
    draft = _draft(chosen, variables, file.columns)
    draft.rename(str)  # names from a file are text, so 1 and "1" are one node
    others = {name: value for name, value in variables.items() if name != chosen}
    tables_of_costs = [n for n in others if _COSTS.search(n) and isinstance(others[n], dict | list)]
    if file.pick is None and all(edge[2] == 1 for edge in draft.written):
        for name in filter(others.get, tables_of_costs):
            question = f"{name} may hold the costs, which are read only inside {chosen}."
            raise DoubtfulFileError(question, [Choice("each edge costs 1", {"pick": chosen})])
    if isinstance(directed := variables.get("directed"), bool):
        draft.directed = directed
    numbers = _tables(draft, others, lambda value: isinstance(value, int | float))
    for name in [] if draft.estimates else list(filter(_ESTIMATES.search, numbers))[:1]:
        known = {str(node): h for node, h in others[name].items() if str(node) in draft.nodes}
        for node, estimate in known.items():
            draft.add_estimate(node, estimate)
        said = N_("The estimates are those in {name}.", name=name)
        if len(known) < len(others[name]):
            said = N_("The estimates are those in {name}, except those for no node.", name=name)
        draft.assumed.append(said)
    for name in _tables(draft, others, structures.is_point)[:1]:
        for node, position in others[name].items():
            if str(node) in draft.nodes:
                draft.add_position(str(node), position)
    for name, value in others.items():
        names = [str(each) for each in (value if isinstance(value, list) else [value])]
        is_named = name in ("start", "goal") and isinstance(value, str) and value.isalnum()
        if names and (is_named or all(each in draft.nodes for each in names)):
            if _START.fullmatch(name) and len(names) == 1:
                draft.start = names[0]
            elif _GOAL.fullmatch(name):
                draft.goals = list(names)
    return chosen, draft


def _unpacked(variables: Variables) -> dict[str, Any]:
    """A dict that holds a graph beside other things is replaced by its items."""
    unpacked = dict(variables)
    for name, value in variables.items():
        if isinstance(value, dict) and not is_graph(value) and _holds_graph(value):
            unpacked |= {
                f"{name}.{k}" if k in variables and k != name else str(k): v
                for k, v in value.items()
            }
    return unpacked


def _holds_graph(value: dict[Any, Any]) -> bool:
    return any(is_graph(item, str(key), 1) for key, item in islice(value.items(), 200))


def is_graph(value: Any, name: str = "", depth: int = 2) -> bool:
    """Whether it is shaped like a graph, and some edge begins where another ends."""
    if isinstance(value, dict) and not _is_cost_table(value):
        return _is_adjacency(value, depth)
    if not isinstance(value, dict | list | tuple) or not value:
        return False
    edges = list(value)
    if all(isinstance(edge, dict) for edge in edges):
        return bool(tables.ends_in(list(map(str, structures.flat(edges[0])))))
    if (not _OF_MAZES.search(name) and _as_matrix(value)) or _is_by_index(value, name):
        return True
    numbers = isinstance(value, dict) or bool(_OF_EDGES.search(name))
    return all(_is_edge(edge, numbers) for edge in edges)


def _is_adjacency(value: dict[Any, Any], depth: int) -> bool:
    if not all(isinstance(entry, dict | list | tuple | None) for entry in value.values()):
        return False
    names, sample = set(map(str, value)), list(islice(value.values(), 200))
    if depth and any(isinstance(e, dict) and is_graph(e, "", depth - 1) for e in sample):
        return False  # it holds a graph
    return any(_mentions(entry, names) for entry in sample if entry)


def _is_edge(edge: Any, numbers: bool) -> bool:
    if not (isinstance(edge, list | tuple) and len(edge) in (2, 3)):
        return False
    edge = structures.cost_last(edge)
    named = all(isinstance(end, str) and any(map(str.isalnum, end)) for end in edge[:2])
    named = (named and edge[0] != edge[1]) or (numbers and {*map(type, edge[:2])} <= {int, str})
    return named and all(isinstance(cost, Real | dict) for cost in edge[2:])


def _is_cost_table(value: dict[Any, Any]) -> bool:
    edges = (_is_edge(key, False) and isinstance(value[key], Real) for key in value)
    return bool(value) and all(edges)


def _as_matrix(value: Any) -> list[Row] | None:
    if not all(isinstance(row, list) and len(row) == len(value) for row in value):
        return None
    rows = [(0, list(map(str, row))) for row in value]
    is_whole = all(isinstance(cost, Real | None) for row in value for cost in row)
    return rows if is_whole and adjacency.is_matrix(rows) else None


def _is_by_index(value: Any, name: str) -> bool:
    """Whether it lists the neighbours of 0, 1, 2 and so on, as neither edges nor cells would."""
    if not (re.search("(?i)adj|graph", name) and all(type(row) is list for row in value)):
        return False
    for tail, row in enumerate(value):
        heads = [item[0] if isinstance(item, list | tuple) and item else item for item in row]
        are_nodes = all(type(head) is int and head in range(len(value)) for head in heads)
        if not are_nodes or len({tail, *heads}) <= len(heads):
            return False
    return any(value) and ("adj" in name.lower() or len(set(map(len, value))) > 1)


def _mentions(entry: Any, names: set[str], depth: int = 3) -> bool:
    if isinstance(entry, dict):
        entry = [*entry, *entry.values()]
    elif not isinstance(entry, list) and str(entry) in names:
        return True
    return (
        depth > 0
        and isinstance(entry, list | tuple)
        and any(_mentions(item, names, depth - 1) for item in entry)
    )


def _draft(name: str, variables: Variables, columns: str | None) -> GraphDraft:
    value = variables[name]
    for part in (value, *(value.values() if isinstance(value, dict) else value)):
        if isinstance(part, Repeating):
            raise MazescopeError(f"{part.key!r} is a key twice in one dict, with different values")
    if not columns and (rows := _as_matrix(value)):
        lists = (each for each in variables.values() if isinstance(each, list | tuple))
        names = (each for each in lists if all(isinstance(item, str) for item in each))
        fitting = [each for each in names if len(set(each)) == len(each) == len(rows)]
        return adjacency.from_rows(rows, fitting[0] if len(fitting) == 1 else ())
    if _is_by_index(value, name):
        draft = structures.from_dict(dict(enumerate(value)), columns)
    elif not isinstance(value, dict):
        draft = structures.from_edges(value, columns)
        nodes = variables.get("nodes") or variables.get("vertices")
        if nodes and isinstance(nodes, list | dict):
            structures.add_nodes(draft, nodes)
    elif _is_cost_table(value):
        draft = structures.from_edges(((*ends, cost) for ends, cost in value.items()), columns)
    else:
        draft = structures.from_dict(value, columns)
        odd = [node for node in draft.nodes if not isinstance(node, str) and str(node) not in value]
        if odd and all(isinstance(key, str) and not key.isdecimal() for key in value):
            raise MazescopeError(f"{odd[0]!r} is no neighbour; write each as 'A' or as ('A', 3)")
    if not columns:
        tables.ask_about_order(draft)
    return draft


def _tables(draft: GraphDraft, variables: Variables, fits: Callable[[Any], bool]) -> list[str]:
    """The names of the dicts that have such a value for most nodes."""
    return [
        name
        for name, table in variables.items()
        if isinstance(table, dict)
        and 2 * sum(str(key) in draft.nodes for key in table) > len(draft.nodes)
        and all(map(fits, table.values()))
    ]
