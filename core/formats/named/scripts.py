"""A graph as a dict or a list of edges inside a script. The file is searched, never run."""

import ast
import re
import warnings
from collections.abc import Iterator
from typing import Any

from core.errors import MazescopeError
from core.formats.named import variables
from core.formats.named.draft import GraphDraft
from core.formats.text import Input

OPTIONS = ("pick",)
_LONGEST = 500_000
"""Characters. Python's parser takes about 200 bytes for each."""
_ASSIGNMENT = re.compile(
    r"(?:(?<!\w)(\w++)(?:[ \t]*+:[^=\n]{1,80}+)?[ \t]*+=[ \t]*+(?:[\w.]++\(\s*+(?=[{\[]|dict\())?"
    r"|\.add_(?:weighted_)?(edges)_from\(\s*+|\A\s*+)(?=[{\[\"'\d]|dict\(|True|False)"
)
_TOKEN = re.compile(
    r"""(?<!\\)("(?>[^"\\\n]|\\.)*+"|'(?>[^'\\\n]|\\.)*+'|\d++\b|True|False)|([(\[{])|([)\]}])"""
    r"|(?:#|//).*+"
)
_COMMENTS_AND_DOCSTRINGS = re.compile(
    r"""^[ \t]*+(?:(?:#|//).*+|\"\"\"(?s:.*?)\"\"\"|'''(?s:.*?)''')""", re.MULTILINE
)
_ADDED_EDGE = re.compile(r"\.add_?edge(?=\(\s*+[\"'])", re.IGNORECASE)
_UNDIRECTED = re.compile(r"^[^#\n=]++=\s*+UndirectedGraph\(\s*+(?:dict|\{)", re.MULTILINE)
_INFINITY = ("inf", "INF", "math.inf", "np.inf", "Infinity", "float('inf')")


def recognises(file: Input) -> bool:
    return variables.has_graph(variables_in(file.text))


def read(file: Input) -> GraphDraft:
    if len(file.text) > _LONGEST:
        raise MazescopeError(
            "a script may have 500 kB; save a larger graph as an edge list or JSON"
        )
    found = variables_in(file.text)
    if _UNDIRECTED.search(file.text):
        found.setdefault("directed", False)
    return variables.read(found, file.pick)


def variables_in(text: str) -> dict[str, Any]:
    """Every literal that is given a name. A name's second graph is `name-2`."""
    found: dict[str, Any] = {}
    for name, value in _assignments(_COMMENTS_AND_DOCSTRINGS.sub("", text[:_LONGEST])):
        if value in ({}, []) or found.get(name) == value:
            continue
        key, count = name, 1
        while key in found and isinstance(value, dict | list):
            count += 1
            key = f"{name}-{count}"
        found.setdefault(key, value)
        if len(found) > 1000:
            break
    return found


def _assignments(text: str) -> Iterator[tuple[str, Any]]:
    at = 0
    while assignment := _ASSIGNMENT.search(text, at):
        at, value = _literal_at(text, assignment.end())
        if value is not None:
            yield assignment[1] or assignment[2] or "graph", value
    at, edges = 0, []
    while call := _ADDED_EDGE.search(text, at):
        # Read as a call of `edge`, so that `weight=3` may be among the arguments.
        at, edge = _literal_at(text, call.end(), "edge")
        edges.append(edge)
    yield "add_edge", edges


def _literal_at(text: str, start: int, before: str = "") -> tuple[int, Any]:
    """Where the literal ends, and its value; None if there is code in it."""
    end = max(_end_of_literal(text, start), start + 1)
    if end - start > 100 and not any(sign in text[start:end] for sign in ":=\"'"):
        return end, None  # a maze's cells, which would be slow to parse
    literal = _TOKEN.sub(lambda token: token[0] if token.lastindex else "", text[start:end])
    try:
        with warnings.catch_warnings(action="ignore"):
            return end, _value(ast.parse(before + literal, mode="eval").body)
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return end, None


def _end_of_literal(text: str, start: int) -> int:
    depth = 0
    for token in _TOKEN.finditer(text, start):
        depth += bool(token[2]) - bool(token[3])
        if depth <= 0:
            return token.end()
    return len(text)


def _value(node: ast.expr | None) -> Any:
    """Like `ast.literal_eval`, but a set keeps its order, and a key needs no quotes."""
    match node:
        case ast.Dict(keys, values):
            names = [key.id if isinstance(key, ast.Name) else _value(key) for key in keys]
            return dict(zip(names, map(_value, values), strict=True))
        case ast.List(items) | ast.Set(items):
            return [_value(item) for item in items]
        case ast.Tuple(items):
            return tuple(_value(item) for item in items)
        case ast.Call(ast.Name("dict"), [], keywords):
            return {keyword.arg: _value(keyword.value) for keyword in keywords}
        case ast.Call(ast.Name("edge"), arguments, keywords):
            named = {keyword.arg: _value(keyword.value) for keyword in keywords}
            return (*map(_value, arguments), named) if named else tuple(map(_value, arguments))
        case ast.Call(ast.Name("set" | "frozenset" | "list"), arguments, []):
            return list(_value(arguments[0])) if arguments else []
        case ast.Name() | ast.Attribute() | ast.Call() if ast.unparse(node) in _INFINITY:
            return float("inf")
        case None:
            raise ValueError("** in a dict")
    return ast.literal_eval(node)
