"""A file of estimates: lines of a name and a number, or a dict."""

import os
from collections.abc import Iterator
from numbers import Real

from core.errors import MazescopeError
from core.files import StrPath, read_bytes
from core.formats.literals import refuse_repeated_keys
from core.formats.named import scripts
from core.formats.named.draft import GraphDraft, composed
from core.formats.named.fields import TRAILERS, number, rows_of
from core.formats.text import Input, excerpt
from core.model.named import NamedGraph, check_name
from core.model.problem import Problem


def with_estimates(graph: Problem, path: StrPath) -> NamedGraph:
    """The graph with the file's estimates in place of its own."""
    if not isinstance(graph, NamedGraph):
        raise MazescopeError("--estimates is for named graphs; a maze takes --heuristic")
    draft, line = GraphDraft(), None
    try:
        for name, estimate, line in _entries(Input(read_bytes(path)).text, graph):
            name = name if name in graph.edges else composed(name)
            check_name("there is an estimate for {}, which is no node", name, graph.edges)
            draft.add_estimate(name, estimate, line)
        if not draft.estimates:
            raise MazescopeError("it has no estimates; write a name and a number on each line")
        draft.check_numbers()
    except MazescopeError as error:
        raise MazescopeError(error.cause, file=os.fspath(path), line=error.line or line) from None
    return graph.with_estimates(draft.estimates)


def _entries(text: str, graph: NamedGraph) -> Iterator[tuple[str, object, int | None]]:
    """Each name, its estimate and its line."""
    dicts = [each for each in scripts.Variables(text).values() if isinstance(each, dict) and each]
    tables = [each for each in dicts if all(isinstance(h, Real) for h in each.values())]
    if tables[1:]:
        raise MazescopeError(f"it holds {len(tables)} dicts of numbers; keep one in a file")
    refuse_repeated_keys(*tables)
    yield from ((str(name), h, None) for table in tables for name, h in table.items())
    has_begun = False
    for line, fields in () if tables else rows_of(text):
        name, estimate = " ".join(fields[:-1]), number(fields[-1])
        name = name if name in graph.edges else name.removeprefix("h ").rstrip(" :=")
        if name and estimate is not None:
            has_begun = True
            yield name, fields[-1], line
        elif (has_begun or name in graph.edges) and fields not in TRAILERS:  # else it is a title
            cause = f"expected a name and a number, not {excerpt(' '.join(fields))}"
            raise MazescopeError(cause, line=line)
