"""What a solver's file says about its form, without being run."""

import ast
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

Symbol = int | float | str | None
"""What a cell of a grid holds."""
_MOST_SYMBOLS = 12


@dataclass(frozen=True)
class Clues:
    words: frozenset[str]
    """Its names, attributes and imports."""
    constants: tuple[Symbol, ...]
    """The numbers and single characters that it compares with or names."""
    grid: Sequence[Sequence[Symbol]]
    """The largest maze that is written out in it, if any."""
    start: Symbol
    """What that maze has at the start that the file names, if that is clear."""
    neighbours: Any
    """One value of the largest adjacency dict that is written out in it, or None."""
    measures_both_sides: bool
    """Whether a function asks for both `len(grid)` and `len(grid[0])`."""
    costs_matter: bool

    @property
    def symbols(self) -> list[Symbol]:
        """Those of its own maze, the commonest first."""
        return [symbol for symbol, _ in Counter(s for row in self.grid for s in row).most_common()]

    @property
    def border(self) -> Symbol:
        """The symbol that nearly all the rim of its own maze has, if there is one."""
        if not self.grid:
            return None
        top, *middle, bottom = self.grid
        rim = Counter([*top, *bottom, *(row[end] for row in middle for end in (0, -1))])
        symbol, count = rim.most_common(1)[0]
        return symbol if count >= rim.total() - 2 else None


def clues_in(body: list[ast.stmt], costs_matter: bool) -> Clues:
    nodes = [node for statement in body for node in ast.walk(statement)]
    values = list(_literals(nodes))
    grid: Any = max(filter(_is_grid, values), key=len, default=[])
    graph: Any = max(filter(_is_graph, values), key=len, default={})
    neighbours = max(graph.values(), key=len, default=None)
    words = frozenset(word for node in nodes for word in _words(node))
    constants = tuple(dict.fromkeys(_constants(nodes)))
    both = any(_measures_both_sides(node) for node in nodes if isinstance(node, ast.FunctionDef))
    return Clues(words, constants, grid, _at_start(nodes, grid), neighbours, both, costs_matter)


def is_maze(value: object) -> bool:
    """Whether a value looks like a grid or an adjacency dict."""
    return _is_grid(value) or _is_graph(value)


def _measures_both_sides(function: ast.FunctionDef) -> bool:
    calls = {ast.unparse(node) for node in ast.walk(function) if isinstance(node, ast.Call)}
    return any(call.startswith("len(") and f"{call[:-1]}[0])" in calls for call in calls)


def _words(node: ast.AST) -> Iterator[str]:
    for field in ("id", "attr", "arg", "name", "module"):
        if isinstance(word := getattr(node, field, None), str):
            yield word


def _literal(node: ast.AST) -> Any:
    with suppress(ValueError, TypeError, RecursionError):
        return ast.literal_eval(node)
    return None


def _literals(nodes: list[ast.AST]) -> Iterator[Any]:
    for node in nodes:
        if isinstance(node, ast.List | ast.Tuple | ast.Dict):
            yield _literal(node)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and "##" in node.value:
            yield node.value.split()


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


def _constants(nodes: list[ast.AST]) -> Iterator[Symbol]:
    for node in nodes:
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
            yield from filter(_is_symbol, sorted(literal, key=str) if several else [literal])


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
