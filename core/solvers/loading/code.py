"""A student's code as forms and watchers see it, whether from a file or from a running program."""

import ast
import dis
import inspect
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from types import CodeType, FrameType, FunctionType
from typing import Any

from core.solvers.failures import Place


class StudentCode(ABC):
    """One solver, and all that it uses."""

    name: str
    """A function's, or `Class.method`."""

    @abstractmethod
    def load(self, replaced: Mapping[str, object]) -> dict[str, Any]:
        """Its globals as they are before any call, with some of them replaced."""

    @abstractmethod
    def body(self) -> list[ast.stmt]:
        """The statements of its file."""

    @abstractmethod
    def lines_of(self, file: str) -> list[str]:
        """The text of one of the student's files."""

    @abstractmethod
    def place(self, file: str, line: int) -> Place | None:
        """A line as the student's editor shows it, or None in a file of someone else's."""

    @abstractmethod
    def owns(self, function: CodeType) -> bool:
        """Whether the function is in one of the student's files."""

    def unset(self) -> set[str]:
        """The globals that loading failed to set."""
        return set()

    def target(self, names: dict[str, Any]) -> tuple[type | None, Any]:
        """The class, if the solver is a method, and the function."""
        owner, _, method = self.name.partition(".")
        value = names.get(owner)
        return (value, getattr(value, method, None)) if method else (None, value)

    def innermost(self, frames: Sequence[tuple[FrameType, int]]) -> Place | None:
        """The student's own line among these frames, which go from the outside in."""
        places = (self.place(frame.f_code.co_filename, line or 1) for frame, line in frames[::-1])
        return next(filter(None, places), None)

    def source(self, function: CodeType) -> tuple[int, list[str]]:
        """The number of a function's first line, and its lines."""
        file, first = function.co_filename, function.co_firstlineno
        positions = (each for code in nested_code(function) for each in code.co_positions())
        last = max(end or first for _, end, _, _ in positions)
        lines = self.lines_of(file)[first - 1 : last]
        place = self.place(file, first)
        return place.line if place else first, lines + [""] * (last + 1 - first - len(lines))

    def globals_used(self, names: dict[str, Any]) -> list[str]:
        """The global names that the solver reads, itself or in its helpers."""
        constructor, solver = self.target(names)
        used: dict[str, Any] = {}
        values = [constructor or getattr(solver, "func", solver)]
        for value in values:
            own = (f.__code__ for f in functions_in(value) if f.__globals__ is names)
            new = {n: names.get(n) for code in own for n in _global_names(code) if n not in used}
            used |= new
            values += new.values()
        return list(used)


def functions_in(value: Any) -> list[FunctionType]:
    """The function itself, also behind a decorator, or the methods of a class."""
    classes = value.__mro__ if inspect.isclass(value) else ()
    members = [value, *(member for kind in classes for member in vars(kind).values())]
    unbound = (member.__func__ if inspect.ismethod(member) else member for member in members)
    unwrapped = map(inspect.unwrap, filter(inspect.isfunction, unbound))
    return [function for function in unwrapped if inspect.isfunction(function)]


def nested_code(code: CodeType) -> Iterator[CodeType]:
    """The code, and that of each function, class and comprehension in it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested_code(constant)


def _global_names(function: CodeType) -> dict[str, None]:
    instructions = (each for code in nested_code(function) for each in dis.get_instructions(code))
    return {each.argval: None for each in instructions if each.opname == "LOAD_GLOBAL"}
