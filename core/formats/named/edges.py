"""Our own text format for named graphs: an edge or a statement on each line."""

import re

from core.formats.named import edge_lists, statements, structures, tables
from core.formats.named.draft import GraphDraft, settle
from core.formats.named.fields import quoted, rows_of
from core.formats.text import Input
from core.model.named import Name, NamedGraph

_ATTRIBUTES = re.compile(r"^[^\s{#]++[ \t]++[^\s{=]++[ \t]++\{(?:'.*)?\}[ \t]*+$", re.MULTILINE)
_DIRECTION = re.compile(r"^[ \t]*+(?:un)?directed[ \t,;]*+(?:#.*)?$", re.MULTILINE)


def states_direction(file: Input) -> bool:
    """If it does, it is no maze, and nothing in it is guessed or skipped."""
    return bool(_DIRECTION.search(file.head))


def recognises(file: Input) -> bool:
    return bool(_ATTRIBUTES.search(file.head)) or edge_lists.is_edge_list(file.head)


def read(file: Input) -> GraphDraft:
    if file.columns or not states_direction(file):
        if _ATTRIBUTES.search(file.head):
            return _read_attributes(file)
        return edge_lists.read(file.text, file.columns)
    draft = GraphDraft()
    for line, fields in rows_of(file.text):
        if keyword := statements.keyword_of(fields):
            statements.read(draft, keyword, fields[1:], line)
        elif len(fields) in (2, 3):
            draft.add_edge(str(fields[0]), str(fields[1]), fields[2] if fields[2:] else 1, line)
        else:
            raise statements.no_edge(fields, line)
    return draft


def _read_attributes(file: Input) -> GraphDraft:
    """NetworkX's own edge list: `A B {'weight': 2}`."""
    import networkx

    draft, lines = GraphDraft(is_edge_list=True), file.text.split("\n")
    for line, text in enumerate(lines, 1):
        if text.strip()[:1] not in ("", "#") and not _ATTRIBUTES.match(text.strip()):
            raise statements.no_edge([text], line, "FROM TO {'weight': COST}")
    with structures.refusing("an edge list of NetworkX"):
        graph = networkx.parse_edgelist(lines, create_using=networkx.MultiDiGraph)
    tables.read_records(draft, list(graph.edges(data=True)), file.columns)
    return draft


def is_as_saved(file: Input) -> bool:
    """Whether `write` made this file. Its names are then just what they were."""
    if not re.match(r"(?:un)?directed\nstart ", file.text):
        return False
    # Written again, the lines may come in another order, an undirected edge turned round,
    # and a position as 1.0 for 1.
    first, again = (
        sorted(sorted(line.split()) for line in text.strip().split("\n") if line[:3] != "at ")
        for text in (file.text, write(settle(read(file))).decode())
    )
    return first == again


def write(graph: NamedGraph) -> bytes:
    lines = ["directed" if graph.directed else "undirected", f"start {_field(graph.start)}"]
    lines += [f"goal {_field(goal)}" for goal in graph.goals] or ["goal"]
    lines += ["", *_edge_lines(graph)]
    if graph.estimates:
        lines += ["", *(f"h {_field(name)} {h}" for name, h in graph.estimates.items())]
    if graph.positions:
        lines += ["", *(f"at {_field(name)} {x} {y}" for name, (x, y) in graph.positions.items())]
    return "\n".join([*lines, ""]).encode()


def _edge_lines(graph: NamedGraph) -> list[str]:
    """An undirected edge is written once, unless that would change the order of neighbours."""
    edges = graph.edges
    pairs = [(tail, head) for tail in edges for head in edges[tail]]
    if not graph.directed:
        pairs = _each_once(graph) or pairs
    linked = {name for pair in pairs for name in pair}
    lines = [f"node {_field(name)}" for name in edges if name not in linked]
    for tail, head in pairs:
        cost = edges[tail][head]
        lines.append(f"{_field(tail)} {_field(head)}" + ("" if cost == 1 else f" {cost}"))
    return lines


def _each_once(graph: NamedGraph) -> list[tuple[Name, Name]] | None:
    """The edges in an order that every node's list of neighbours agrees with, if there is one."""
    unwritten = {name: list(reversed(list(heads))) for name, heads in graph.edges.items()}
    pairs, todo = [], list(reversed(unwritten))
    while todo:
        tail = todo.pop()
        if unwritten[tail] and unwritten[head := unwritten[tail][-1]][-1] == tail:
            pairs.append((tail, head))
            for end in dict.fromkeys((head, tail)):
                unwritten[end].pop()
                todo.append(end)
    return None if any(unwritten.values()) else pairs


def _field(name: Name) -> str:
    return quoted(str(name), always=name in statements.FORMS)
