"""The graph among the keys of JSON or YAML, or a script's variables, and what belongs to it."""

import re
from collections.abc import Container, Mapping
from itertools import islice
from numbers import Real
from typing import Any

from core.errors import MazescopeError
from core.formats.doubt import Choice, DoubtfulFileError, picked
from core.formats.literals import OBSTACLES, as_dict, json_value, refuse_repeated_keys
from core.formats.named import adjacency, structures, tables
from core.formats.named.draft import GraphDraft
from core.formats.named.fields import number
from core.formats.stated_ends import role_of
from core.formats.text import Input
from core.language import N_

Variables = Mapping[str, Any]
LONGEST = 500_000
"""Characters of YAML or of a script. Their parsers take seconds, and 200 bytes a character."""
_ESTIMATES = re.compile(r"(?i)(?:^|_)h(?:n|s|_|\d|$|map|val|dist|table)|heu|estim|sld|straight")
_OF_COSTS = re.compile(r"(?i)cost|weight|length")
_OF_MAZES = re.compile(r"(?i)maze|grid|map|board|lab|level|world")
_OF_EDGES = re.compile(r"(?i)edge|link|road|arcs|^e$")
"""Pairs and triples of numbers are edges only under such a name, or if the options say so."""
_YAML_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}


def recognises(file: Input) -> bool:
    try:
        return bool(graphs_among(_document(file.text)))
    except MazescopeError:  # then this reader can say what is wrong
        keys = r'\s*+[\[{](?s:.*?)(?:"(?:links|edges|source)"\s*+:|"\s*+:\s*+\{\s*+")'
        return bool(re.match(keys, file.head))


def read(file: Input) -> GraphDraft:
    return from_variables(_document(file.text), file)[1]


def _document(text: str) -> dict[str, Any]:
    return {"graph": json_value(text) if re.match(r"\s*+[\[{]", text) else _yaml_value(text)}


def _yaml_value(text: str) -> Any:
    """With its names as they are written: a node may be called `no` or `007`."""
    import yaml

    def value(node: Any) -> Any:
        if isinstance(node, yaml.MappingNode):
            return as_dict((key.value, value(item)) for key, item in node.value)
        if isinstance(node, yaml.SequenceNode):
            return list(map(value, node.value))
        amount = number(node.value)
        return amount if str(amount) == node.value else _YAML_WORDS.get(node.value, node.value)

    if len(text) > LONGEST or re.search(r"[-:,\[] *+&\w", text):
        raise MazescopeError("YAML may have 500 kB, and no anchors; save it as JSON")
    text = text.expandtabs()  # YAML forbids an indent of tabs, and editors make one
    return structures.parsed("YAML", lambda: value(yaml.compose(text, yaml.BaseLoader)))


def graphs_among(variables: Variables) -> list[str]:
    return [name for name, value in _unpacked(variables).items() if _shape(value, name)]


def from_variables(variables: Variables, file: Input) -> tuple[str, GraphDraft]:
    """The name of the graph, and the graph."""
    graphs, others = graphs_among(variables), _unpacked(variables)
    if not (graphs := graphs or [name for name in others if _shape(others[name], "edges")]):
        cause = "no graph in a known layout is written out in it, such as {'S': {'G': 3}, 'G': {}}"
        raise MazescopeError(f"{cause}; code is never run")
    chosen = graphs[picked(graphs, (), file.pick, "graph")]
    draft = _draft(chosen, others.pop(chosen), others, file.columns)
    draft.rename(str)  # names from a file are text, so 1 and "1" are one node
    lacks_costs = not file.pick and all(edge[2] == 1 for edge in draft.written)
    for name, value in others.items():
        if lacks_costs and value and isinstance(value, dict | list) and _OF_COSTS.search(name):
            question = f"{name} may hold the costs, which are read only inside {chosen}."
            raise DoubtfulFileError(question, [Choice("each edge costs 1", {"pick": chosen})])
        if not file.pick and OBSTACLES.search(name) and _mentions(value, draft.nodes):
            question = f"{name} is not read; remove what it closes. Or does it change nothing?"
            raise DoubtfulFileError(question, [Choice("it changes nothing", {"pick": chosen})])
        if isinstance(value, dict):
            _describe_nodes(draft, name, value)
        elif name == "directed" and isinstance(value, bool):
            draft.directed = value
        elif role := role_of(name):
            names = [str(each) for each in (value if isinstance(value, list) else [value])]
            is_named = name == role and isinstance(value, str) and value.isalnum()
            are_nodes = names and (is_named or draft.nodes.keys() >= set(names))
            if are_nodes and role == "goal":
                draft.goals = list(names)
            elif are_nodes and len(names) == 1:
                draft.start = names[0]
    return chosen, draft


def _describe_nodes(draft: GraphDraft, name: str, table: dict[Any, Any]) -> None:
    """Take the first dict that has estimates for most nodes, and the first that has positions."""
    known = {str(node): value for node, value in table.items() if str(node) in draft.nodes}
    if 2 * len(known) <= len(draft.nodes):
        return
    refuse_repeated_keys(table)
    are_numbers = all(isinstance(value, Real) for value in table.values())
    if not draft.positions and all(map(structures.is_point, table.values())):
        for node, position in known.items():
            draft.add_position(node, position)
    elif are_numbers and not draft.estimates and _ESTIMATES.search(name):
        for node, estimate in known.items():
            draft.add_estimate(node, estimate)
        said = N_("The estimates are those in {name}.", name=name)
        if len(known) < len(table):
            said = N_("The estimates are those in {name}, except those for no node.", name=name)
        draft.assumed.append(said)


def _unpacked(variables: Variables, depth: int = 2) -> dict[str, Any]:
    """A dict that holds a graph beside other things is replaced by its items."""
    unpacked = dict(variables)
    for name, value in variables.items() if depth else ():
        if isinstance(value, dict) and not _shape(value):
            items = _unpacked({str(key): item for key, item in value.items()}, depth - 1)
            if name == "graph" or any(_shape(items[key], key) for key in islice(items, 200)):
                del unpacked[name]
                unpacked |= {f"{name}.{k}" if k in unpacked else k: items[k] for k in items}
    return unpacked


def _shape(value: Any, name: str = "", depth: int = 2) -> str:
    """How the value holds a graph; "" if it does not."""
    if not (value and isinstance(value, dict | list | tuple)):
        return ""
    if isinstance(value, dict):
        if all(_is_edge(key, False) and isinstance(value[key], Real) for key in value):
            return "costs by edge"
        names, sample = set(map(str, value)), list(islice(value.values(), 200))
        holds_one = depth and any(isinstance(e, dict) and _shape(e, "", depth - 1) for e in sample)
        are_lists = all(isinstance(entry, dict | list | tuple | None) for entry in value.values())
        is_linked = are_lists and any(_mentions(entry, names) for entry in sample if entry)
        return "neighbours" if is_linked and not holds_one else ""
    if all(isinstance(edge, dict) for edge in value):
        return "edges" if tables.ends_in(list(map(str, structures.flat(value[0])))) else ""
    widths = {len(row) if type(row) is list else -1 for row in value}
    is_square = widths == {len(value)} and not _OF_MAZES.search(name)
    if is_square and adjacency.is_matrix([(0, list(map(repr, row))) for row in value]):
        return "matrix"
    is_named = "adj" in name.lower() or ("graph" in name.lower() and len(widths) > 1)
    if is_named and -1 not in widths and any(value) and _lists_places(value):
        return "neighbours by place"
    return "edges" if all(_is_edge(edge, bool(_OF_EDGES.search(name))) for edge in value) else ""


def _is_edge(edge: Any, numbers: bool) -> bool:
    if not (isinstance(edge, list | tuple) and len(edge) in (2, 3)):
        return False
    edge = structures.cost_last(edge)
    named = all(isinstance(end, str) and any(map(str.isalnum, end)) for end in edge[:2])
    named = (named and edge[0] != edge[1]) or (numbers and {*map(type, edge[:2])} <= {int, str})
    return named and all(isinstance(cost, Real | dict) for cost in edge[2:])


def _lists_places(rows: Any) -> bool:
    """Whether each row lists others by their numbers, as neither an edge nor cells would."""
    heads = ([i[0] if isinstance(i, list | tuple) and i else i for i in row] for row in rows)
    places = ({n for n in row if type(n) is int and n in range(len(rows))} for row in heads)
    return all(len(others - {own}) == len(rows[own]) for own, others in enumerate(places))


def _mentions(entry: Any, names: Container[object], depth: int = 3) -> bool:
    if not isinstance(entry, dict | list) and str(entry) in names:
        return True
    items = [*entry, *entry.values()] if isinstance(entry, dict) else entry
    is_nested = depth > 0 and isinstance(items, list | tuple)
    return is_nested and any(_mentions(item, names, depth - 1) for item in items)


def _draft(name: str, value: Any, others: Variables, columns: str | None) -> GraphDraft:
    refuse_repeated_keys(value, *(value.values() if isinstance(value, dict) else value))
    match _shape(value, name):
        case "matrix" if not columns:
            lists = (each for each in others.values() if isinstance(each, list | tuple))
            names = (each for each in lists if all(isinstance(item, str) for item in each))
            fitting = [each for each in names if len(set(each)) == len(each) == len(value)]
            rows = [(0, list(map(str, row))) for row in value]
            return adjacency.from_rows(rows, fitting[0] if len(fitting) == 1 else ())
        case "neighbours by place":
            draft = structures.from_dict(dict(enumerate(value)), columns)
        case "neighbours":
            draft = structures.from_dict(value, columns)
            odd = [n for n in draft.nodes if not isinstance(n, str) and str(n) not in value]
            if odd and all(isinstance(key, str) and not key.isdecimal() for key in value):
                raise MazescopeError(f"{odd[0]!r} is no neighbour; write 'A' or ('A', 3)")
        case "costs by edge":
            draft = structures.from_edges(((*ends, cost) for ends, cost in value.items()), columns)
        case _:
            draft = structures.from_edges(value, columns)
            nodes = others.get("nodes") or others.get("vertices")
            if nodes and isinstance(nodes, list | dict):
                structures.add_nodes(draft, nodes)
    if not columns:
        tables.ask_about_order(draft)
    return draft
