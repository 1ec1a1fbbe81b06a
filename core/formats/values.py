"""The value of a literal in a script or in JSON, through Python's own parsers. Nothing is run."""

import ast
import json
import re
import warnings
from collections.abc import Iterable
from typing import Any

from core.errors import MazescopeError

STRING = r"""(?:(?<!\\)"(?>[^"\\\n]++|\\.)*+"|(?<!\\)'(?>[^'\\\n]++|\\.)*+')"""
_INFINITY = r"(?:(?:math|np)\.)?(?:inf|INF|Infinity)|float\('inf'\)"


class Repeating(dict[Any, Any]):
    """A dict that was written with one key twice, which lost the first value."""

    key: Any


def as_dict(pairs: Iterable[tuple[Any, Any]]) -> dict[Any, Any]:
    found = dict(pairs := list(pairs))
    if len(found) < len(pairs) and (lost := [k for k, value in pairs if found[k] != value]):
        found = Repeating(found)
        found.key = lost[0]
    return found


def value_of(literal: str) -> Any:
    """None if there is code in it. The arguments in `call(...)` are a tuple, keywords last.

    >>> value_of("{from: {2, 1}}"), value_of("call(1, cost=2)")
    ({'from': [2, 1]}, (1, {'cost': 2}))
    """
    bare_key = rf"({STRING})|(?<=[{{,])\s*+([^\W\d]\w*+)(?=\s*+:)"
    quoted = re.sub(bare_key, lambda found: found[1] or repr(found[2]), literal)
    try:
        with warnings.catch_warnings(action="ignore"):
            return _value(ast.parse(quoted, mode="eval").body)
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return None


def _value(node: Any) -> Any:
    """Like `ast.literal_eval`, but a set keeps its order."""
    match node:
        case ast.Dict(keys, values):
            return as_dict(zip(map(_value, keys), map(_value, values), strict=True))
        case ast.List(items) | ast.Set(items):
            return [_value(item) for item in items]
        case ast.Tuple(items):
            return tuple(_value(item) for item in items)
        case ast.Call(ast.Name("dict"), [], keywords):
            return {keyword.arg: _value(keyword.value) for keyword in keywords}
        case ast.Call(ast.Name("call"), arguments, keywords):
            named = {keyword.arg: _value(keyword.value) for keyword in keywords}
            return (*map(_value, arguments), named) if named else tuple(map(_value, arguments))
        case ast.Call(ast.Name("set" | "frozenset" | "list"), arguments, []):
            return list(_value(arguments[0])) if arguments else []
        case ast.Name() | ast.Attribute() | ast.Call() if re.fullmatch(
            _INFINITY, ast.unparse(node)
        ):
            return float("inf")
    return ast.literal_eval(node)


def json_value(text: str) -> Any:
    """The JSON below any titles. It does not tell 1.0 from 1, since programs write either."""
    opening = re.search(r'(?m)^[ \t]*+(?=\{\s*+"|\[\s*+[\[{])', text)
    titles = text[: opening.end()] if opening else ""
    try:
        document = "\n" * titles.count("\n") + text[len(titles) :]
        return json.loads(document, object_pairs_hook=as_dict, parse_float=_number)
    except json.JSONDecodeError as error:
        cause = f"this is no JSON, or it is cut off: {error.msg.lower()}"
        raise MazescopeError(cause, line=error.lineno) from None
    except (RecursionError, ValueError):
        raise MazescopeError("the JSON is nested too deeply, or a number is too long") from None


def _number(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number
