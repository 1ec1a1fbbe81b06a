"""Graphviz's DOT language. It is only parsed, so no attribute can name a file to open."""

import ctypes
import re
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from core.errors import MazescopeError
from core.formats.named.draft import GraphDraft
from core.formats.named.fields import number, number_or_text
from core.formats.text import Input

_OPENING = re.compile(
    r"(?>\s|(?://|#).*+|/\*(?s:.*?)\*/)*+"
    r'(?:strict\s++)?(?:di)?graph(?:\s++\w++|\s*+"[^"\n]*+")?\s*+\{',
    re.IGNORECASE,
)
_LABEL = re.compile(r"(.+?)(?:(?:\\n|\n|\s++(?=h\s*+=|\())\(?(?:h\s*+[=:]\s*+)?([\d.]++)\)?)?")
_COSTS = ("cost", "label", "weight", "len")
_Handler = ctypes.CFUNCTYPE(None, ctypes.c_char_p)
_ONE_AT_A_TIME = threading.Lock()


def recognises(file: Input) -> bool:
    return bool(_OPENING.match(file.head))


def read(file: Input) -> GraphDraft:
    try:
        import pygraphviz
    except ImportError:
        raise MazescopeError("reading DOT needs Graphviz: pip install pygraphviz") from None
    try:
        with _messages_of(pygraphviz) as messages:
            graph = pygraphviz.AGraph(string=file.text)
    except (ValueError, LookupError):
        cause = "".join(f": {message}" for message in messages[-1:])
        raise MazescopeError(f"Graphviz cannot read this as DOT{cause}") from None
    try:
        draft = _draft(graph)
    finally:
        graph.close()
    draft.assumed += [f"Graphviz warns: {message}." for message in messages[:1]]
    return draft


@contextmanager
def _messages_of(pygraphviz: Any) -> Iterator[list[str]]:
    """Graphviz's errors and warnings, which it would print."""
    messages: list[str] = []
    if (set_handler := _handler_setter(pygraphviz)) is None:
        yield messages
        return
    pieces: list[bytes] = []
    collect = _Handler(pieces.append)
    with _ONE_AT_A_TIME:
        previous = set_handler(collect)
        try:
            yield messages
        finally:
            set_handler(previous)
            text = b"".join(pieces).decode(errors="replace")
            messages += re.findall(r"(?:Error|Warning): (.*)", text)


def _handler_setter(pygraphviz: Any) -> Any:
    """Graphviz's `agseterrf`, which pygraphviz does not offer; None if it cannot be found."""
    # Windows finds a function only in the library that has it, not through the extension.
    beside = Path(pygraphviz.__file__).parents[1].glob("pygraphviz.libs/cgraph*.dll")
    try:
        setter = ctypes.CDLL(str(next(beside, pygraphviz._graphviz.__file__))).agseterrf
    except (OSError, AttributeError):
        return None
    setter.restype = _Handler
    return setter


def _draft(graph: Any) -> GraphDraft:
    draft = GraphDraft(directed=graph.is_directed())
    labels = {node: _LABEL.fullmatch(node.attr.get("label") or "") for node in graph.nodes()}
    uses = Counter(label[1] for label in labels.values() if label)
    names = {}
    for node, label in labels.items():
        # A label is the name that people see, if it is plain and no other node has it.
        usable = label and uses[label[1]] == 1 and "\\" not in label[1] and label[1] not in labels
        name = names[node] = label[1] if label and usable else str(node)
        draft.nodes[name] = None
        if estimate := node.attr.get("h") or node.attr.get("heuristic") or (label and label[2]):
            draft.add_estimate(name, number_or_text(estimate))
        position = [number(part) for part in (node.attr.get("pos") or "").rstrip("!").split(",")]
        if len(position) == 2 and None not in position:
            draft.add_position(name, [value or 0 for value in position])
    uncosted = 0
    for edge in (edges := graph.edges()):
        tail, head = names[edge[0]], names[edge[1]]
        costs = [number((edge.attr.get(key) or "").strip()) for key in _COSTS]
        cost = next((cost for cost in costs if cost is not None), None)
        uncosted += cost is None
        direction = edge.attr.get("dir") if draft.directed else None
        if direction != "back":
            draft.add_edge(tail, head, 1 if cost is None else cost)
        if direction in ("back", "both", "none"):
            draft.add_edge(head, tail, 1 if cost is None else cost)
    if 0 < uncosted < len(edges):
        draft.assumed.append("An edge with no number as its label or weight costs 1.")
    return draft
