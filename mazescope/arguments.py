"""What a program hands to the API, as the core wants it: a maze in any shape, and its ends."""

import operator
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, Protocol, runtime_checkable

from core import formats
from core.errors import MazescopeError
from core.formats.named import structures
from core.formats.named.draft import settle
from core.model.maze import Maze
from core.model.named import Name, NamedGraph
from core.model.problem import Problem
from core.puzzles.own import adapted


@runtime_checkable
class NetworkXGraph(Protocol):
    """What tells a NetworkX graph, without importing NetworkX."""

    def adjacency(self) -> Any: ...
    def is_multigraph(self) -> bool: ...


Searchable = Problem | Sequence[Any] | Mapping[Any, Any] | NetworkXGraph


def problem_of(given: Searchable, start: Any = None, goals: Any = None) -> Problem:
    if is_rows(given):
        return maze_of(given, start, goals)
    if isinstance(given, NamedGraph):
        return given.with_ends(**ends(start, goals, _name))
    if isinstance(given, Mapping):
        return settle(structures.from_dict(given), **ends(start, goals, _name))
    if isinstance(given, NetworkXGraph):
        return settle(structures.from_networkx(given), **ends(start, goals, _name))
    if problem := given if isinstance(given, Problem) else adapted(given):
        return problem.with_ends(**ends(start, goals))
    raise TypeError(
        "this needs a maze from load or generate, a list of rows, a Problem, a dict or a "
        f"NetworkX graph, not a {type(given).__name__}"
    )


def is_rows(given: object) -> bool:
    return isinstance(given, list | tuple) or hasattr(given, "tolist")


def maze_of(rows: Any, start: Any, goals: Any, **reading: Any) -> Maze:
    """They are read as a file would hold them: strings as lines, and lists as their literal."""
    rows = [row.tolist() if hasattr(row, "tolist") else row for row in rows]
    are_lines = all(isinstance(row, str) for row in rows)
    text = "\n".join(row.rstrip("\r\n") for row in rows) if are_lines else repr(rows)
    return formats.parse(text.encode(), **ends(start, goals, Maze.parse), **reading)


def ends(start: Any, goals: Any, read: Callable[[Any], Any] = lambda end: end) -> dict[str, Any]:
    """The keywords `start` and `goals`. None leaves the problem its own."""
    if goals is not None:
        if isinstance(goals, str) or not isinstance(goals, Iterable):
            raise MazescopeError(f"goals is a list of cells or names; write goals=[{goals!r}]")
        goals = list(map(read, goals))
    return {"start": None if start is None else read(start), "goals": goals}


def place(value: Any) -> Name:
    """A name or a cell, before it is known which a file has."""
    return value if isinstance(value, str | int) else Maze.parse(value)


def _name(value: Any) -> Name:
    """No name can be a list, so that stands for a cell, as in JSON."""
    return value if isinstance(value, Hashable) else Maze.parse(value)


def whole(name: str, value: Any) -> int:
    """A whole number, which may be one of NumPy's."""
    try:
        return operator.index(value)
    except TypeError:
        raise MazescopeError(f"{name} must be a whole number, not {value!r}") from None
