"""Our own text format for named graphs: an edge or a statement on each line."""

import re
from sys import intern

from core.formats.named import edge_lists, statements
from core.formats.named.draft import GraphDraft
from core.formats.named.fields import number_or_text, quoted, rows_of
from core.formats.text import Input
from core.model.named import Name, NamedGraph

_DIRECTION = re.compile(r"^[ \t]*+(?:un)?directed[ \t,;]*+(?:#.*)?$", re.MULTILINE)


def states_direction(file: Input) -> bool:
    """If it does, it is no maze, and nothing in it is guessed or skipped."""
    return bool(_DIRECTION.search(file.head))


def recognises(file: Input) -> bool:
    return states_direction(file) or edge_lists.is_edge_list(file.head)


def read(file: Input) -> GraphDraft:
    if not states_direction(file):
        return edge_lists.read(file.text)
    draft = GraphDraft()
    for line, fields in rows_of(file.text):
        if keyword := statements.keyword_of(fields):
            statements.read(draft, keyword, fields[1:], line)
        elif len(fields) in (2, 3):
            tail, head = intern(str(fields[0])), intern(str(fields[1]))
            draft.add_edge(tail, head, number_or_text(fields[2]) if fields[2:] else 1, line)
        else:
            raise statements.no_edge(fields, line)
    return draft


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
