"""Finding a value inside a student's own tuples, dicts and objects."""

from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import pairwise
from types import ModuleType
from typing import Any

Key = int | str | tuple["Key", "Key"]
"""An index, an attribute or a dict's key. Two of them make a pair, such as ("row", "col")."""
Keys = tuple[Key, ...]
"""One key after another: (1, -1) is `value[1][-1]`."""

_MOST_MEMBERS = 10
_COORDINATES = (("x", "y"), ("row", "col"), ("row", "column"), ("r", "c"), ("i", "j"))


def follow(value: Any, keys: Keys) -> Any:
    """The part of the value that the keys lead to, or None if it has no such part.

    >>> follow((7, 2, 3, ["a", "b"]), ((1, 2),)), follow((7, ["a", "b"]), (1, -1))
    ((2, 3), 'b')
    """
    try:
        for key in keys:
            if isinstance(key, tuple):
                value = follow(value, key[:1]), follow(value, key[1:])
            elif isinstance(key, int) or isinstance(value, dict):
                value = value[key]
            else:
                value = getattr(value, key)
    except Exception:  # a student's __getitem__ may raise anything
        return None
    return value


def parts(value: Any, depth: int, plain: bool = False) -> Iterator[tuple[Keys, Any]]:
    """The value and what is in it down to `depth`, outermost first, each with its keys."""
    queue: list[tuple[Keys, Any]] = [((), value)]
    for keys, part in queue:
        yield keys, part
        if len(keys) < depth:
            queue += [((*keys, key), follow(part, (key,))) for key in keys_in(part, plain)]


def attributes(value: object) -> list[str]:
    """The names of the data in an object. Classes, functions and modules have none."""
    if callable(value) or isinstance(value, ModuleType):
        return []
    with suppress(TypeError):
        return [name for name in vars(value) if not name.startswith("__")]
    return list(getattr(type(value), "__slots__", ()))


def keys_in(value: Any, plain: bool) -> list[Key]:
    """Unless `plain`, also that of its last member, and the pairs that may be a cell."""
    if isinstance(value, str):  # a path of one-letter names
        return [-1] if value.isalpha() and not plain else []
    if isinstance(value, tuple | list | deque):
        indices = range(len(value) if len(value) <= _MOST_MEMBERS else 0)
        loose = [(a, b) for a, b in pairwise(indices) if type(value[a]) is type(value[b]) is int]
        more = [*loose, *((b, a) for a, b in loose)]
        return [*indices] if plain or not value else [-1, *indices, *more]
    if isinstance(value, Mapping):
        names = [key for key in value if isinstance(key, str)][:_MOST_MEMBERS]
    else:
        names = attributes(value)
    pairs = [(a, b) for a, b in _COORDINATES if a in names and b in names and not plain]
    return [*names, *pairs, *((b, a) for a, b in pairs)]
