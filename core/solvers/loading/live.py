"""A solver that is a function in the running program, as in a notebook."""

import ast
import copy
import inspect
import linecache
import sys
import textwrap
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from core.solvers.loading.code import StudentCode, functions_in

_LIBRARIES = (sys.prefix, sys.base_prefix, str(Path(__file__).parents[2]), "<frozen", "<string>")
_MISSING = object()


class LiveCode(StudentCode):
    """Use it in a `with` block, which puts the function's globals and defaults back.

    Each call works on copies of those that are containers, so that no trial affects another.
    """

    def __init__(self, function: Callable[..., object]) -> None:
        self._function = function
        self._plain: Any = inspect.unwrap(getattr(function, "func", function))
        self._plain = getattr(self._plain, "__func__", self._plain)
        if not inspect.isfunction(self._plain):
            raise TypeError(f"watch needs a function, not a {type(function).__name__}")
        self._globals = self._plain.__globals__
        owner = self._globals.get(self._plain.__qualname__.partition(".")[0])
        self._class = owner if inspect.isclass(owner) and inspect.isfunction(function) else None
        self.name = self._plain.__qualname__ if self._class else self._plain.__name__
        used = self.globals_used(self._globals)
        self._saved = {name: self._globals.get(name, _MISSING) for name in used}
        self._defaults, self.body = self._plain.__defaults__, self._written_out()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._restore(lambda value: value)

    def target(self, names: dict[str, Any]) -> tuple[type | None, Any]:
        return self._class, self._function

    def load(self, replaced: Mapping[str, object]) -> dict[str, Any]:
        self._restore(_copied)
        self._globals.update(replaced)
        return self._globals

    def _written_out(self) -> list[ast.stmt]:
        """The definitions that it uses, and its global data written out."""
        texts = []
        for name, value in {"_": self._class or self._plain, **self._saved}.items():
            own = (f.__code__ for f in functions_in(value) if self.owns(f.__code__.co_filename))
            texts += [textwrap.dedent("\n".join(self.source(code)[1])) for code in own]
            if isinstance(value, list | dict | tuple | str | int):
                texts.append(f"{name} = {value!r}"[:100_000])
        body: list[ast.stmt] = []
        for text in texts:
            with suppress(SyntaxError, ValueError, RecursionError):
                body += ast.parse(text).body
        return body

    def lines_of(self, file: str) -> list[str]:
        return [line.rstrip("\n").expandtabs(4) for line in linecache.getlines(file)]

    def owns(self, file: str) -> bool:
        return file == self._plain.__code__.co_filename or not file.startswith(_LIBRARIES)

    def _restore(self, convert: Callable[[Any], Any]) -> None:
        for name, value in self._saved.items():
            if value is _MISSING:
                self._globals.pop(name, None)
            else:
                self._globals[name] = convert(value)
        self._plain.__defaults__ = self._defaults and tuple(map(convert, self._defaults))


def _copied(value: Any) -> Any:
    return copy.deepcopy(value) if isinstance(value, list | set | dict | deque) else value
