"""The table of formats for named graphs. docs/graphs.md describes them."""

from core.formats.table import Format

_COMMENTS = r"\A(?>\s|(?://|#).*+|/\*(?s:.*?)\*/)*+"
_DOT = rf'(?i){_COMMENTS}(?:strict\s++)?(?:di)?graph(?:\s++\w++|\s*+"[^"\n]*+")?\s*+\{{'
_GML = r"(?m)^[ \t]*+graph\s*+\[\s*+(?:#|\w++\s++[^\s=])"
_SCRIPT = r"""(?i)["']|\w\s*+:\s*+[\[{]|dict\(|edge|graph|adj"""
_FIELDS = r"""(?m)^[ \t]*+(?:[\w",;]|\((?:["']?[^\W\d]|\d++, ?\d++,))"""

# fmt: off
_ROWS = (
    Format("dot", "named.dot", (".dot", ".gv"), "a named graph in Graphviz's DOT", sign=_DOT),
    Format("graphml", "named.graphml", (".graphml",), "a named graph in GraphML",
           sign=r"\A\s*+<(?:(?s:.*?)<)?graphml\b"),
    Format("gml", "named.gml", (), "a named graph in GML", sign=_GML),
    Format("dimacs", "named.dimacs", (), "a graph of the DIMACS challenges",
           sign=r"(?m)^p[ \t]++(?:sp|edges?|col)[ \t]++\d++[ \t]++\d"),
    Format("json", "named.documents", (), "a named graph in JSON",
           sign=r'\A\s*+(?:\{\s*+"|\[\s*+[\[{])', shared=True),
    Format("dict", "named.scripts", (), "a named graph as a dict or a list of edges in a script",
           sign=_SCRIPT, shared=True),
    Format("adjacency", "named.adjacency", (".csv",), "a graph as a matrix of costs",
           sign=_FIELDS, shared=True),
    Format("edges", "named.edges", (".edges", ".txt"), "a named graph, an edge on each line",
           sign=_FIELDS, shared=True),
)
# fmt: on
GRAPH_FORMATS = {row.name: row for row in _ROWS}
