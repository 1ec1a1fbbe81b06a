"""GraphML and GML, through NetworkX."""

import html
import re
from typing import Any

import networkx

from core.errors import MazescopeError
from core.formats.named import structures
from core.formats.named.draft import GraphDraft
from core.formats.text import Input
from core.model.named import NamedGraph


def read(file: Input) -> GraphDraft:
    """If all nodes have different labels, those are their names."""
    if (text := file.text.lstrip()).startswith("<"):
        graph = _graphml(text)
    else:  # without this key, NetworkX refuses a second edge between two nodes
        text = re.sub(r"(?m)^([ \t]*+graph\s*+\[)", r"\1 multigraph 1 ", file.text, count=1)
        graph = structures.parsed("GML", networkx.parse_gml, text, label="id")
    draft = structures.from_networkx(graph, file.columns)
    names = {n: str(structures.field(graph.nodes[n], ("label", "name"), "")) for n in graph}
    draft.rename(names.get if len(set(names.values()) - {""}) == len(graph) else str)
    return draft


def _graphml(text: str) -> Any:
    if "<!ENTITY" in text:
        raise MazescopeError("it defines XML entities, which are not read")
    if (graphs := len(re.findall(r"<graph[\s>]", text))) != 1:
        raise MazescopeError(f"it holds {graphs} graphs or groups; keep one graph in a file")
    graph = structures.parsed("GraphML", networkx.parse_graphml, text, force_multigraph=True)
    ids = re.findall(r"""<node\s[^>]*?\bid\s*+=\s*+(["'])(.*?)\1""", text)
    structures.check_declared(graph, (html.unescape(name) for _, name in ids))
    for *_, attributes in graph.edges(data=True):
        attributes |= graph.graph.get("edge_default", {}) | attributes
    return graph


def write(graph: NamedGraph) -> bytes:
    copy: Any = networkx.DiGraph() if graph.directed else networkx.Graph()
    copy.add_nodes_from((str(name), structures.attributes(graph, name)) for name in graph.edges)
    for tail, heads in graph.edges.items():
        copy.add_weighted_edges_from((str(tail), str(b), float(heads[b])) for b in heads)
    lines = '<?xml version="1.0" encoding="UTF-8"?>', *networkx.generate_graphml(copy), ""
    return "\n".join(lines).encode()
