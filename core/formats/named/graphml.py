"""GraphML, through NetworkX."""

import html
import re
from typing import Any

from core.errors import MazescopeError
from core.formats.named import structures
from core.formats.named.draft import GraphDraft
from core.formats.text import Input
from core.model.named import NamedGraph


def read(file: Input) -> GraphDraft:
    import networkx

    if "<!ENTITY" in file.text:
        raise MazescopeError("it defines XML entities, which are not read")
    if (graphs := len(re.findall(r"<graph[\s>]", file.text))) != 1:
        raise MazescopeError(f"it holds {graphs} graphs or groups; keep one graph in a file")
    with structures.refusing("GraphML"):
        graph = networkx.parse_graphml(file.text.lstrip(), force_multigraph=True)
    ids = re.findall(r"""<node\s[^>]*?\bid\s*+=\s*+(["'])(.*?)\1""", file.text)
    structures.check_declared(graph, (html.unescape(name) for _, name in ids))
    for *_, attributes in graph.edges(data=True):
        attributes |= graph.graph.get("edge_default", {}) | attributes
    return structures.from_file(graph, file.columns)


def write(graph: NamedGraph) -> bytes:
    import networkx

    copy: Any = networkx.DiGraph() if graph.directed else networkx.Graph()
    copy.add_nodes_from((str(name), structures.attributes(graph, name)) for name in graph.edges)
    for tail, heads in graph.edges.items():
        copy.add_weighted_edges_from((str(tail), str(b), float(heads[b])) for b in heads)
    lines = '<?xml version="1.0" encoding="UTF-8"?>', *networkx.generate_graphml(copy), ""
    return "\n".join(lines).encode()
