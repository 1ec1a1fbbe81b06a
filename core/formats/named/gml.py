"""The Graph Modelling Language, through NetworkX."""

import re

from core.formats.named import structures
from core.formats.named.draft import GraphDraft
from core.formats.text import Input


def read(file: Input) -> GraphDraft:
    import networkx

    # Without this key, NetworkX refuses a second edge between two nodes.
    text = re.sub(r"(?m)^([ \t]*+graph\s*+\[)", r"\1 multigraph 1 ", file.text, count=1)
    with structures.refusing("GML"):
        graph = networkx.parse_gml(text, label="id")
    return structures.from_file(graph, file.columns)
