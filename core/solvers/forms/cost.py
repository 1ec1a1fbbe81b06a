"""The cost that a solver returns beside its path, as in `return path, cost`.

Any other number there, such as a count of takes or a time, is left alone.
"""

import ast
import re
from collections.abc import Iterator
from numbers import Real

from core.solvers.access import Keys, follow, parts
from core.solvers.forms.answer_format import RESULT, AnswerFormat, Outputs, look_up
from core.solvers.forms.form import Encoding
from core.solvers.loading.code import StudentCode

_COST = re.compile(
    r"(?i)(total|path|min|best|final|shortest|new|cur|curr|current)?_?"
    r"(cost|dist|distance|weight|g)s?_?(so_far|score|value)?"
)
"""Whole names only: a `search_cost` counts takes."""


def beside_the_path(how: AnswerFormat, outputs: Outputs) -> list[Keys]:
    """The keys of the other parts of a tuple, dict or object that holds the path."""
    if how.keys[0] != RESULT or not how.keys[1:]:
        return []
    found = (keys for keys, _ in parts(outputs.get(RESULT), 1) if keys and keys != how.keys[1:])
    return [keys for keys in found if keys != (-1,) and not isinstance(keys[0], tuple)]


def number_at(keys: Keys, outputs: Outputs, encoding: Encoding) -> float | None:
    """That part of the result, or its entry for the goal if it is a table."""
    part = follow(outputs.get(RESULT), keys)
    value = part if isinstance(part, Real) else look_up(part, encoding.goal)
    return float(value) if isinstance(value, Real) and not isinstance(value, bool) else None


def is_called_cost(keys: Keys, code: StudentCode) -> bool:
    """By its key or attribute, or by what a `return` has at its place in the tuple."""
    if not isinstance(place := keys[0], int):
        return bool(_COST.fullmatch(str(place)))
    returned = (values[place] for values in _returned_tuples(code) if values[place:])
    return any(_COST.fullmatch(_name_in(value)) for value in returned)


def _returned_tuples(code: StudentCode) -> Iterator[list[ast.expr]]:
    for node in (node for statement in code.body() for node in ast.walk(statement)):
        if isinstance(node, ast.FunctionDef) and node.name == code.name.rpartition(".")[2]:
            values = (inner.value for inner in ast.walk(node) if isinstance(inner, ast.Return))
            yield from (value.elts for value in values if isinstance(value, ast.Tuple))


def _name_in(value: ast.expr) -> str:
    """`cost` in `cost + 1`, `cost[goal]`, `node.cost` and `cost(path)`, and not in `len(cost)`."""
    match value:
        case ast.Name(name) | ast.Attribute(attr=name):
            return name
        case ast.BinOp(ast.Constant(), _, inner) | ast.BinOp(inner):
            return _name_in(inner)
        case ast.Subscript(inner) | ast.Call(inner):
            return _name_in(inner)
    return ""
