"""Graphviz's DOT language. It is only parsed, so no attribute can name a file to open."""

import ctypes
import re
import threading
from collections import Counter
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any

from core.errors import MazescopeError
from core.formats.literals import without_comments
from core.formats.named import structures
from core.formats.named.draft import GraphDraft
from core.formats.named.edges import account_for
from core.formats.named.fields import rows_of
from core.formats.text import Input
from core.model.named import Name, NamedGraph

_LABEL = re.compile(r"(.+?)(?:(?:\\n|\n|\s++(?=h\s*+=|\())\(?(?:h\s*+[=:]\s*+)?([\d.]++)\)?)?")
_COSTS = ("cost", "label", "weight", "len")
_LOOKS = re.compile("width|size|color|minlen|angle|labeldistance|pos|lp|port|constraint")
"""Attributes that may be numbers, and are only for the drawing."""
_Handler = ctypes.CFUNCTYPE(None, ctypes.c_char_p)
_ONE_AT_A_TIME = threading.Lock()


def read(file: Input) -> GraphDraft:
    try:
        import pygraphviz
    except ImportError:
        raise MazescopeError("reading DOT needs Graphviz: pip install pygraphviz") from None
    if second := re.search(r'(?i)\}\s*+((?:strict\s++)?(?:di)?graph\b[\w\s"]*+\{)', file.text):
        raise file.error("a second graph begins here; keep one in a file", second.start(1))
    graph, messages = _parsed(pygraphviz, file.text)
    if graph is None:
        cause = "".join(f": {message}" for message in messages[-1:])
        raise MazescopeError(f"Graphviz cannot read this as DOT{cause}")
    with closing(graph):
        if graph.has_node(""):  # pygraphviz cannot list it
            raise MazescopeError('a node has the empty name ""; name it, or remove it')
        draft = _draft(graph, file.columns)
    inside, _, below = without_comments(file.text).rpartition("}")  # Graphviz stops there
    account_for(draft, file.text, list(rows_of("\n" * inside.count("\n") + below.strip("; "))))
    draft.assumed += [f"Graphviz warns: {message}." for message in messages[:1]]
    return draft


def _parsed(pygraphviz: Any, text: str) -> tuple[Any, list[str]]:
    """The graph or None, and the errors and warnings that Graphviz would have printed."""
    # pygraphviz does not offer agseterrf, and Windows finds it only in the library that has it.
    beside = Path(pygraphviz.__file__).parents[1].glob("pygraphviz.libs/cgraph*.dll")
    library = ctypes.CDLL(str(next(beside, pygraphviz._graphviz.__file__)))
    set_handler: Any = getattr(library, "agseterrf", lambda handler: None)
    set_handler.restype, graph, pieces = _Handler, None, list[bytes]()
    collect = _Handler(pieces.append)
    with _ONE_AT_A_TIME, ExitStack() as stack, suppress(ValueError, LookupError):
        stack.callback(set_handler, set_handler(collect))
        graph = pygraphviz.AGraph(string=text)
    return graph, re.findall(r"(?:Error|Warning): (.*)", b"".join(pieces).decode(errors="replace"))


def _draft(graph: Any, columns: str | None) -> GraphDraft:
    has_arrows = any(edge.attr.get("dir") in ("forward", "back") for edge in graph.edges())
    draft, edges = GraphDraft(directed=graph.is_directed() or has_arrows), list[Any]()
    labels = {node: _LABEL.fullmatch(node.attr.get("label") or "") for node in graph.nodes()}
    uses = Counter(label[1] for label in labels.values() if label)
    names = {}
    for node, label in labels.items():
        # A label is the name that people see, if it is plain and no other node has it.
        usable = label and uses[label[1]] == 1 and "\\" not in label[1] and label[1] not in labels
        name = names[node] = label[1] if label and usable else str(node)
        draft.nodes[name] = None
        stated = {key: value for key, value in node.attr.items() if value}
        structures.describe(draft, name, {"estimate": label and label[2]} | stated)
    for edge in graph.edges():
        tail, head = names[edge[0]], names[edge[1]]
        # Unlike `items`, `get` finds what `edge [...]` has set for all edges.
        keys = (key for key in (*_COSTS, *edge.attr) if not _LOOKS.search(key))
        data = {key: edge.attr[key] for key in keys if edge.attr.get(key)}
        has_head = graph.is_directed() and edge.attr.get("arrowhead") != "none"
        direction = draft.directed and (edge.attr.get("dir") or ("forward" if has_head else "none"))
        if edge.attr.get("style") != "invis":
            edges += [(tail, head, data)] * (direction != "back")
            edges += [(head, tail, data)] * (direction in ("back", "both", "none"))
    return structures.add_edges(draft, edges, columns)


def write(graph: NamedGraph) -> bytes:
    lines, link = ["digraph {" if graph.directed else "graph {"], "->" if graph.directed else "--"
    for name in graph.edges:
        stated = structures.attributes(graph, name)
        if "x" in stated:
            stated["pos"] = f"{stated.pop('x')},{stated.pop('y')}"
        listed = ", ".join(f'{key}="{value}"' for key, value in stated.items())
        lines.append(f"  {_quoted(name)} [{listed}]" if listed else f"  {_quoted(name)}")
    for tail, heads in graph.edges.items():
        for head, cost in heads.items():
            if graph.directed or graph.states[tail] <= graph.states[head]:
                lines.append(f'  {_quoted(tail)} {link} {_quoted(head)} [label="{cost}"]')
    return "\n".join([*lines, "}", ""]).encode()


def _quoted(name: Name) -> str:
    return '"{}"'.format(str(name).replace('"', '\\"'))
