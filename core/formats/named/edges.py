"""Our own text format for named graphs: an edge or a statement on each line."""

import re
from collections.abc import Sequence
from typing import cast

from core.errors import MazescopeError
from core.formats.named.draft import GraphDraft, settle
from core.formats.named.fields import Quoted, Row, is_number, number, quoted, rows_of
from core.formats.text import Input, excerpt
from core.model.named import Name, NamedGraph

_FORMS = "directed, undirected, start NAME, goal NAME, node NAME, h NAME ESTIMATE, at NAME X Y"
STATEMENTS = {form.split()[0]: form for form in _FORMS.split(", ")}
_DIRECTION = re.compile(r"^[ \t]*+(?:un)?directed[ \t,;]*+(?:#.*)?$", re.MULTILINE)


def states_direction(file: Input) -> bool:
    """If it does, it is no maze, and nothing in it is guessed or skipped."""
    return bool(_DIRECTION.search(file.head))


def read(text: str) -> GraphDraft:
    draft = GraphDraft()
    for line, fields in rows_of(text):
        if keyword := _keyword_of(fields):
            _read_statement(draft, keyword, fields[1:], line)
        elif len(fields) in (2, 3):
            draft.add_edge(str(fields[0]), str(fields[1]), fields[2] if fields[2:] else 1, line)
        else:
            raise no_edge(fields, line)
    return draft


def without_statements(draft: GraphDraft, rows: list[Row], header: Row | None = None) -> list[Row]:
    """Put them into the draft. Other people know nothing of our keywords, and use them as names."""
    body = [row for row in rows if row is not header]
    found = [(word, line, row) for line, row in body if (word := _keyword_of(row))]
    names = {name for _, row in body[:1000] for name in row[1:] if not isinstance(name, Quoted)}
    names |= {row[0] for word, _, row in found if not _fits(word, row[1:])}
    names |= {"start"} if sum(row[0] == "start" for *_, row in found) > 1 else set()
    stated = {line: (word, row[1:]) for word, line, row in found if word not in names}
    for line, (word, rest) in stated.items():
        _read_statement(draft, word, rest, line)
    return [row for row in rows if row[0] not in stated]


def _keyword_of(fields: Sequence[str]) -> str | None:
    """The keyword that a line begins with, also as `Start:`."""
    word = first[:-1].lower() if (first := fields[0]).endswith(":") else first
    return word if word in STATEMENTS and not isinstance(first, Quoted) else None


def _fits(keyword: str, rest: Sequence[str]) -> bool:
    is_whole = len(rest) == STATEMENTS[keyword].count(" ") and all(map(is_number, rest[1:]))
    return is_whole or keyword == "goal"


def _read_statement(draft: GraphDraft, keyword: str, rest: Sequence[str], line: int) -> None:
    if not _fits(keyword, rest):
        cause = f"write {STATEMENTS[keyword]}, with quotes round a name that has spaces"
        advice = f'a node that is called {keyword} is written "{keyword}"'
        raise MazescopeError(f"{cause}; {advice}", line=line)
    names = list(map(str, rest))
    if keyword == "goal":
        draft.goals = [*(draft.goals or ()), *names]
    elif keyword == "node":
        draft.nodes[names[0]] = None
    elif keyword == "h":
        draft.add_estimate(names[0], rest[1], line)
    elif keyword == "at":
        draft.add_position(names[0], [cast(float, number(field)) for field in rest[1:]], line)
    elif keyword == "start":
        if draft.start not in (None, names[0]):
            raise MazescopeError("this is a second start; a search has one", line=line)
        draft.start = names[0]
    elif draft.directed in (None, keyword == "directed"):
        draft.directed = keyword == "directed"
    else:
        raise MazescopeError("a graph cannot be both directed and undirected", line=line)


def no_edge(fields: Sequence[str], line: int, form: str = "FROM TO COST") -> MazescopeError:
    """The error for a line that is neither an edge nor a statement."""
    cause = f"{excerpt(' '.join(fields))} is no edge in a known layout of graphs"
    advice = f"write {form}, with quotes round a name that has spaces, or # before a comment"
    return MazescopeError(f"{cause}; {advice}", line=line)


def is_as_saved(text: str, draft: GraphDraft) -> bool:
    """Whether `write` made this file. Its names are then just what they were."""
    if not re.match(r"(?:un)?directed\nstart ", text):
        return False
    # Written again, lines and ends may come in another order, and a position as 1.0 for 1.
    both = text.strip(), write(settle(draft)).decode().strip()
    first, again = (sorted(re.split(r"\s", re.sub(r"\nat .*", "", each))) for each in both)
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
    return quoted(str(name), always=name in STATEMENTS)
