"""Messages from a child as bytes. They name none of the teacher's folders, and run nothing."""

import io
import pickle
import re
from collections.abc import Mapping
from dataclasses import is_dataclass
from enum import Enum
from typing import Any, NamedTuple

from core.solvers.loading.code import StatementKey

_PLAIN = {"builtins": ("set", "frozenset", "range"), "collections": ("deque",)}


class Phase(NamedTuple):
    """The child begins a top-level statement, or without one the solver itself."""

    seconds: float
    statement: StatementKey | None = None


def dumps(message: object, folders: Mapping[str, str]) -> bytes:
    """`folders` has what stands for each private folder, in an error's text or anywhere else."""
    data = pickle.dumps(message)
    if not any(folder.encode(errors="surrogatepass") in data for folder in folders):
        return data
    private = re.compile("|".join(map(re.escape, sorted(folders, key=len, reverse=True))))

    class Hiding(pickle.Pickler):
        def persistent_id(self, value: object) -> str | None:
            if isinstance(value, str) and private.search(value):
                return private.sub(lambda found: folders[found[0]], value)
            return None

    Hiding(stream := io.BytesIO()).dump(message)
    return stream.getvalue()


class Reader(pickle.Unpickler):
    """A pickle can call any function, and a student's code could write one to the pipe."""

    def persistent_load(self, text: Any) -> Any:
        return text

    def find_class(self, module: str, name: str) -> Any:
        if name in _PLAIN.get(module, ()):
            return super().find_class(module, name)
        if (module, name) == ("builtins", "getattr"):
            return _member  # as Debian 12's Python 3.11.2 pickles the member of an enum
        kind: Any = super().find_class(module, name) if module.startswith("core.") else None
        is_ours = isinstance(kind, type) and kind.__module__ == module
        if is_ours and (is_dataclass(kind) or issubclass(kind, Enum | tuple)):
            return kind
        raise pickle.UnpicklingError(f"{module}.{name} is not plain data")


def _member(kind: object, name: str) -> Enum:
    if isinstance(kind, type) and issubclass(kind, Enum):
        return kind[name]
    raise pickle.UnpicklingError(f"the attribute {name} is not plain data")
