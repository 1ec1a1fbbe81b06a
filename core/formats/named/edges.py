"""Our own text format for named graphs: an edge or a statement on each line."""

import re
from collections.abc import Sequence
from typing import cast

from core.errors import MazescopeError
from core.formats import titles
from core.formats.named.draft import GraphDraft, settle
from core.formats.named.fields import Quoted, Row, is_number, number, quoted, rows_of
from core.formats.text import Input, Lines, excerpt, runs_of
from core.model.named import Name, NamedGraph

_FORMS = "directed, undirected, start NAME, goal NAME, node NAME, h NAME ESTIMATE, at NAME X Y"
STATEMENTS = {form.split()[0]: form for form in _FORMS.split(", ")}
_KEYWORDS = {
    spelling: word
    for word in STATEMENTS
    for spelling in (word, f"{word}:", f"{word.title()}:", f"{word.upper()}:")
}
_DIRECTION = re.compile(r"^[ \t]*+(?:un)?directed[ \t,;]*+(?:#.*)?$", re.MULTILINE)


def states_direction(file: Input) -> bool:
    """If it does, it is no maze, and nothing in it is guessed or skipped."""
    return bool(_DIRECTION.search(file.head))


def read(text: str) -> GraphDraft:
    rows = without_statements(draft := GraphDraft(), list(rows_of(text)), is_ours=True)
    for line, row in rows:
        if not 1 < len(row) < 4:
            raise no_edge(row, line)
    draft.add_edges((row[0], row[1], row[2] if len(row) > 2 else "1", line) for line, row in rows)
    return draft


def without_statements(draft: GraphDraft, rows: list[Row], is_ours: bool = False) -> list[Row]:
    """Put the rows that begin with a keyword into the draft, and return the others."""
    found = {line: row for line, row in rows if row[0] in _KEYWORDS and type(row[0]) is not Quoted}
    if not is_ours:  # other people know nothing of our keywords, and use them as names
        names = {name for _, row in rows[:1000] for name in row[1:] if type(name) is not Quoted}
        names |= {word for word, *rest in found.values() if not _fits(_KEYWORDS[word], rest)}
        names |= {"start"} if sum(row[0] == "start" for row in found.values()) > 1 else set()
        found = {line: row for line, row in found.items() if _KEYWORDS[row[0]] not in names}
    for line, (word, *rest) in found.items():
        _read_statement(draft, _KEYWORDS[word], rest, line)
    return [row for row in rows if row[0] not in found] if found else rows


def _fits(keyword: str, rest: Sequence[str]) -> bool:
    is_whole = len(rest) == STATEMENTS[keyword].count(" ") and all(map(is_number, rest[1:]))
    return is_whole or keyword == "goal"


def _read_statement(draft: GraphDraft, keyword: str, rest: Sequence[str], line: int) -> None:
    if not _fits(keyword, rest):
        cause = f"write {STATEMENTS[keyword]}, with quotes round a name that has spaces"
        advice = f'a node that is called {keyword} is written "{keyword}"'
        raise MazescopeError(f"{cause}; {advice}", line=line)
    if keyword == "goal":
        draft.goals = [*(draft.goals or ()), *rest]
    elif keyword == "node":
        draft.nodes[rest[0]] = None
    elif keyword == "h":
        draft.add_estimate(rest[0], rest[1], line)
    elif keyword == "at":
        draft.add_position(rest[0], [cast(float, number(field)) for field in rest[1:]], line)
    elif keyword == "start":
        if draft.start not in (None, rest[0]):
            raise MazescopeError("this is a second start; a search has one", line=line)
        draft.start = rest[0]
    elif draft.directed in (None, keyword == "directed"):
        draft.directed = keyword == "directed"
    else:
        raise MazescopeError("a graph cannot be both directed and undirected", line=line)


def account_for(draft: GraphDraft, text: str, rows: Sequence[Row]) -> None:
    """Refuse a line outside the graph, unless it has the right counts, the nodes, or a title."""
    alone = {row[0] for _, row in rows if not row[1:]}
    for line, row in rows:
        if not row[1:] and draft.nodes.keys() <= alone:
            continue
        if all(map(str.isdecimal, row)):
            _check_counts(draft, row, line)
        elif draft.nodes.keys() != set(filter(None, row)):
            _read_title(draft, row, line)
    if rows:
        lines = Lines.of(text)
        parts = (lines.only(run) for run in runs_of(line - 1 for line, _ in rows))
        draft.assumed[:0] = titles.skipped(*parts, noun="graph")


def _check_counts(draft: GraphDraft, fields: Sequence[str], line: int) -> None:
    counts, nodes, links = [int(n[:18]) for n in fields], len(draft.nodes), len(draft.written)
    if counts[1:]:  # nodes without edges are counted too
        fits = counts[0] >= nodes and links in counts[1:]
    else:
        fits = counts[0] in (nodes - 1, nodes, nodes + 1, links)
    if not (fits or counts in ([links, nodes], [nodes, nodes], [nodes, links / 2])):
        cause = f"{excerpt(' '.join(fields))} does not count the {nodes:,} nodes and {links:,}"
        raise MazescopeError(f"{cause} edges below; correct it, or put # before it", line=line)


def _read_title(draft: GraphDraft, fields: Sequence[str], line: int) -> None:
    """It may set the task, `from A to D`, but may say nothing else of a node."""
    rest = text = " ".join(fields)[:200]
    task = re.search(r"(?i)\bfrom (.+) to (.+?)\W*$", text)
    if task and draft.nodes.keys() >= {task[1], task[2]}:
        draft.start, draft.goals = draft.start or task[1], draft.goals or [task[2]]
        rest = text[: task.start()]
    words = re.findall(r"\w++", re.sub(r"^A (?=[a-z]{2})", "", rest))  # A is an article too
    named = draft.nodes.keys() & {*words, *(field for field in fields if not field.isalnum())}
    # Among numbered nodes, a title may have one number: `Sheet 2 of the exam`.
    is_a_number = len(named) == 1 and is_number(*named) and fields[2:] and fields[0] not in named
    if (named and not is_a_number) or (re.search(r"\d", text) and not titles.has_word(text)):
        raise no_edge(fields, line)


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
