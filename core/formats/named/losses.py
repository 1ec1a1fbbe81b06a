"""What a format did to a graph, in plain sentences."""

from collections.abc import Iterator

from core.errors import MazescopeError
from core.formats.named.draft import settle
from core.formats.table import Format
from core.formats.text import Input
from core.model.named import NamedGraph


def losses_in(data: bytes, graph: NamedGraph, format: Format) -> Iterator[str]:
    """How the graph that is read back differs from the one that was written."""
    try:
        draft = format.module.read(Input(data))
        after = settle(draft, start=str(graph.start))
    except MazescopeError as error:
        yield f"It would not open again: {error.cause}."
        return
    before = {str(a): {str(b): heads[b] for b in heads} for a, heads in graph.edges.items()}
    if before != after.edges:
        yield "Some names or edges are changed."
    elif any(list(before[name]) != list(after.edges[name]) for name in before):
        yield "The neighbours are listed in another order, which --order listed would show."
    if draft.start is None:
        yield "The start and the goals are not kept; give --start and --goal when opening it."
    if graph.estimates and not after.estimates:
        yield "The estimates are dropped."
    if graph.positions and not after.positions:
        yield "The positions are dropped."
