"""Functions as they are shown: their own source, without annotations, numbered from 1."""

import ast
import inspect
from collections.abc import Callable, Mapping
from functools import cache
from types import CodeType
from typing import Any, NamedTuple


class Listing(NamedTuple):
    text: list[str]
    places: Mapping[CodeType, Mapping[int, int]]
    """For the last function, and those that any defines: the place in `text` of each line."""


def listing_of(*functions: Callable[..., Any]) -> Listing:
    """The functions one below the other, with the functions that they define."""
    text: list[str] = []
    places: dict[CodeType, Mapping[int, int]] = {}
    for code in (function.__code__ for function in functions):
        text += [""] if text else []
        lines = _plain_lines(code)
        inner = [each for each in code.co_consts if isinstance(each, CodeType)]
        named = [each for each in inner if each.co_name.isidentifier()]  # not a comprehension
        at = {number: place for place, number in enumerate(lines, len(text))}
        places |= dict.fromkeys([functions[-1].__code__, *named], at)
        text += lines.values()
    return Listing(text, places)


@cache
def _plain_lines(code: CodeType) -> dict[int, str]:
    """By their numbers in the file. A signature becomes one line, and blank lines are left out."""
    source, first = inspect.getsourcelines(code)
    lines = {number: line.rstrip() for number, line in enumerate(source, 1) if line.strip()}
    for node in ast.walk(ast.parse("".join(source))):
        if isinstance(node, ast.FunctionDef):
            for parameter in node.args.args:
                parameter.annotation = None
            for number in range(node.lineno + 1, node.body[0].lineno):
                lines.pop(number, None)
            indent = " " * node.col_offset
            lines[node.lineno] = f"{indent}def {node.name}({ast.unparse(node.args)}):"
    return {first + number - 1: line for number, line in lines.items()}
