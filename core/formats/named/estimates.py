"""A file of estimates: lines of a name and a number, or a dict."""

import os
from numbers import Real
from unicodedata import normalize

from core.errors import MazescopeError
from core.files import StrPath, read_bytes
from core.formats.named import scripts
from core.formats.named.draft import GraphDraft
from core.formats.named.fields import is_trailer, number, rows_of
from core.formats.text import Input, excerpt
from core.model.named import Name, NamedGraph, check_name
from core.model.problem import Problem


def with_estimates(graph: Problem, path: StrPath) -> NamedGraph:
    """The graph with the file's estimates in place of its own."""
    if not isinstance(graph, NamedGraph):
        raise MazescopeError("--estimates is for named graphs; a maze takes --heuristic")
    try:
        return graph.with_estimates(_estimates(Input(read_bytes(path)).text, graph))
    except MazescopeError as error:
        error.file = os.fspath(path)
        raise


def _estimates(text: str, graph: NamedGraph) -> dict[Name, float]:
    draft = GraphDraft()
    entries = _in_a_dict(text) or _in_lines(text, graph)
    if not entries:
        raise MazescopeError("there are no estimates in it; write a name and a number on each line")
    for name, estimate, line in entries:
        name = name if name in graph.edges else normalize("NFC", name)
        try:
            check_name("there is an estimate for {}, which is no node", name, graph.edges)
        except MazescopeError as error:
            raise MazescopeError(error.cause, line=line) from None
        draft.add_estimate(name, estimate, line)
    draft.check_numbers()
    return draft.estimates


def _in_a_dict(text: str) -> list[tuple[str, object, int | None]]:
    variables = scripts.Variables(text) if "{" in text else {}
    tables = [
        table
        for table in variables.values()
        if isinstance(table, dict) and table and all(isinstance(h, Real) for h in table.values())
    ]
    if tables[1:]:
        raise MazescopeError(f"it holds {len(tables)} dicts of numbers; keep one in a file")
    return [(str(name), h, None) for table in tables for name, h in table.items()]


def _in_lines(text: str, graph: NamedGraph) -> list[tuple[str, object, int | None]]:
    entries: list[tuple[str, object, int | None]] = []
    for line, fields in rows_of(text):
        name, estimate = " ".join(fields[:-1]), number(fields[-1])
        if name not in graph.edges:
            name = name.removeprefix("h ").rstrip(" :=")
        is_title = not entries and (not name or (estimate is None and name not in graph.edges))
        if is_title or is_trailer(fields):
            continue
        if not name or estimate is None:
            cause = f"expected a name and a number, not {excerpt(' '.join(fields))}"
            raise MazescopeError(cause, line=line)
        entries.append((name, fields[-1], line))
    return entries
