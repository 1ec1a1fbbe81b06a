"""What a solver's file says about its form, without being run."""

import ast
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from core.solvers.access import Key

Symbol = int | float | str | None
"""What a cell of a grid holds."""
_MOST_SYMBOLS = 12
_COST = re.compile(
    r"(?i)(total|path|min|best|final|shortest|new|cur|curr|current)?_?"
    r"(cost|dist|distance|weight|g)s?_?(so_far|score|value)?"
)
"""Whole names only: a `search_cost` counts takes."""


class Clues:
    def __init__(self, body: list[ast.stmt], costs_matter: bool) -> None:
        nodes = [node for statement in body for node in ast.walk(statement)]
        values = list(map(_literal, nodes))
        values += [text.split() for text in values if isinstance(text, str) and "##" in text]
        graph: Any = max(filter(_is_graph, values), key=len, default={})
        fields = "id", "attr", "arg", "name", "module"
        self.costs_matter = costs_matter
        self.functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
        self.words = {getattr(node, field, None) for node in nodes for field in fields}
        """Its names, attributes and imports."""
        self.constants = {symbol for node in nodes for symbol in _constants(node)}
        """The numbers and single characters that it compares with or names."""
        self.grid: Sequence[Sequence[Symbol]] = max(filter(_is_grid, values), key=len, default=[])
        """The largest maze that is written out in it, if any."""
        self.start = _at_start(nodes, self.grid)
        """What that maze has at the start that the file names, if that is clear."""
        self.neighbours: Any = max(graph.values(), key=len, default=None)
        """One value of the largest adjacency dict that is written out in it, or None."""
        self.measures_both_sides = any(map(_measures_both_sides, self.functions))

    def used(self, symbols: Sequence[Symbol]) -> list[Symbol]:
        """Those that the file has, first those of its own maze."""
        own = {symbol for row in self.grid for symbol in row}
        return sorted((s for s in symbols if s in own | self.constants), key=lambda s: s not in own)

    def has_border(self, wall: Symbol) -> bool:
        """Whether nearly all the rim of its own maze is this symbol."""
        if not self.grid:
            return False
        top, *middle, bottom = self.grid
        rim = Counter([*top, *bottom, *(row[end] for row in middle for end in (0, -1))])
        return rim[wall] >= rim.total() - 2

    def calls_cost(self, solver: str, key: Key) -> bool:
        """Of a part of its result: by the key, or by what a `return` has there in a tuple."""
        if not isinstance(key, int):
            return bool(_COST.fullmatch(str(key)))
        own = (each for each in self.functions if each.name == solver.rpartition(".")[2])
        returned = (n.value for each in own for n in ast.walk(each) if isinstance(n, ast.Return))
        tuples = (value.elts for value in returned if isinstance(value, ast.Tuple))
        return any(_COST.fullmatch(_name_in(items[key])) for items in tuples if items[key:])


def is_maze(value: object) -> bool:
    """Whether a value looks like a grid or an adjacency dict."""
    return _is_grid(value) or _is_graph(value)


def _measures_both_sides(function: ast.FunctionDef) -> bool:
    """Whether it asks for both `len(grid)` and `len(grid[0])`."""
    calls = {ast.unparse(node) for node in ast.walk(function) if isinstance(node, ast.Call)}
    return any(call.startswith("len(") and f"{call[:-1]}[0])" in calls for call in calls)


def _literal(node: ast.AST) -> Any:
    if isinstance(node, ast.Constant | ast.UnaryOp | ast.List | ast.Tuple | ast.Set | ast.Dict):
        with suppress(ValueError, TypeError, RecursionError):
            return ast.literal_eval(node)
    return None


def _is_grid(rows: Any) -> bool:
    if not isinstance(rows, list | tuple) or len(rows) < 3:
        return False
    if not all(isinstance(row, list | str) and len(row) == len(rows[0]) >= 3 for row in rows):
        return False
    cells = [cell for row in rows for cell in row]
    return all(map(_is_symbol, cells)) and len(set(cells)) <= _MOST_SYMBOLS


def _is_graph(graph: Any) -> bool:
    if not isinstance(graph, dict) or len(graph) < 3:
        return False
    if not all(isinstance(value, list | set | dict) for value in graph.values()):
        return False
    items = [item for value in graph.values() for item in value]
    names = [name for item in items for name in (item if isinstance(item, tuple | list) else ())]
    return any(name in list(graph) for name in (*items[:20], *names[:20]))


def _is_symbol(value: object) -> bool:
    return isinstance(value, int | float) or (isinstance(value, str) and len(value) == 1)


def _constants(node: ast.AST) -> Iterator[Symbol]:
    parts: list[ast.expr] = []
    match node:
        case ast.Compare(ops=[ast.Eq() | ast.NotEq() | ast.In() | ast.NotIn()]):
            parts = [node.left, *node.comparators]
        case ast.Assign(value=ast.Constant() | ast.UnaryOp() | ast.Tuple() as value):
            parts = [value]
        case ast.Call(args=arguments):  # such as find(maze, "S")
            parts = [part for part in arguments if isinstance(_literal(part), str)]
    for literal in map(_literal, parts):
        several = isinstance(literal, tuple | list | set | str) and len(literal) <= 4
        yield from filter(_is_symbol, literal if several else [literal])


def _at_start(nodes: list[ast.AST], grid: Sequence[Sequence[Symbol]]) -> Symbol:
    for node in nodes:
        match node:
            case ast.Assign([ast.Name(name)], value) | ast.Assign(
                [ast.Tuple([ast.Name(name), *_])], ast.Tuple([value, *_])
            ) if name.lower() == "start":
                with suppress(TypeError, ValueError, IndexError):
                    a, b = _literal(value)
                    return grid[a][b] if grid[a][b] == grid[b][a] else None
    return None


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
