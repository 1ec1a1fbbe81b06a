"""The table of formats for named graphs. docs/formats.md describes them."""

from core.formats.table import Format

_ROWS = (
    Format("dot", "named.dot", (), "a named graph in Graphviz's DOT", sign="(?i)graph"),
    Format("json", "named.documents", (), "a named graph in JSON"),
    Format("dict", "named.scripts", (), "a named graph as a dict or a list of edges in a script"),
    Format("adjacency", "named.adjacency", (), "a named graph as a matrix with names"),
    Format("edges", "named.edges", (".edges", ".txt"), "a named graph, an edge on each line"),
)
GRAPH_FORMATS = {row.name: row for row in _ROWS}
"""A file that is no maze is in the first format that recognises it."""
