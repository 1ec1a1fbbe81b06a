"""The DIMACS challenges' graphs: `p sp NODES ARCS`, then `a FROM TO COST` or `e FROM TO`."""

from core.errors import MazescopeError
from core.formats.named.draft import GraphDraft
from core.formats.named.edges import no_edge
from core.formats.text import Input
from core.limits import check_graph_size


def read(file: Input) -> GraphDraft:
    draft, stated = GraphDraft(), 0
    for line, text in enumerate(file.text.split("\n"), 1):
        match text.split():
            case ["a" | "e" as kind, tail, head, *cost] if len(cost) < 2 and draft.nodes:
                if tail not in draft.nodes or head not in draft.nodes:
                    raise MazescopeError(f"the nodes are 1 to {len(draft.nodes):,}", line=line)
                draft.directed = kind == "a"
                draft.add_edges([(tail, head, cost[0] if cost else 1, line)])
            case ["p", _, nodes, edges] if not draft.nodes and (nodes + edges).isdecimal():
                check_graph_size(int(nodes[:18]), stated := int(edges[:18]))
                draft.nodes = dict.fromkeys(map(str, range(1, int(nodes) + 1)))
            case [first, *_] if first[0] not in "c#":
                raise no_edge([text], line, "a FROM TO COST")
    if stated not in (found := len(draft.written), 2 * found, found / 2):  # some count both ways
        raise MazescopeError(f"its p line states {stated:,} edges, but it has {found:,}")
    return draft
