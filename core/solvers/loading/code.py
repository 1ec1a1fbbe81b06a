"""A student's code as forms and watchers see it, whether from a file or from a running program."""

import ast
import dis
import inspect
import linecache
import traceback
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from contextlib import AbstractContextManager
from dataclasses import replace
from types import CodeType, FrameType, FunctionType
from typing import Any, TextIO

from core.language import N_
from core.solvers import failures
from core.solvers.failures import Failure, FailureKind, Place, Stop

StatementKey = tuple[str, int]
"""A top-level statement: its file, and the line on which it begins."""
Limit = Callable[..., AbstractContextManager[object]]
"""Holds a block to so many seconds. A top-level statement gives its key too."""
_OBSERVERS = ("core.line_tracer", "core.solvers.watching", "core.solvers.forms.answer_format")


class StudentCode(ABC):
    """One solver, and all that it uses."""

    name: str
    """A function's, or `Class.method`."""
    body: list[ast.stmt]
    """The statements of its file."""
    output: TextIO | None = None
    """Where it is to print, apart from its trials and its loading."""
    unset: Set[str] = frozenset()
    """The globals that loading failed to set."""

    @abstractmethod
    def load(self, replaced: Mapping[str, object]) -> dict[str, Any]:
        """Its globals as they are before any call, with some of them replaced."""

    @abstractmethod
    def owns(self, file: str) -> bool:
        """Whether the file is one of the student's."""

    @abstractmethod
    def lines_of(self, file: str) -> list[str]:
        """The text of such a file."""

    def place(self, file: str, line: int) -> Place | None:
        """A line as the student's editor shows it, or None in a file of someone else's."""
        return Place(line, linecache.getline(file, line).strip()) if self.owns(file) else None

    def target(self, names: dict[str, Any]) -> tuple[type | None, Any]:
        """The class, if the solver is a method, and the function."""
        owner, _, method = self.name.partition(".")
        value = names.get(owner)
        return (value, getattr(value, method, None)) if method else (None, value)

    def places(self, frames: Iterable[tuple[FrameType, int]]) -> list[Place]:
        """The student's own lines among these frames."""
        places = (self.place(frame.f_code.co_filename, line or 1) for frame, line in frames)
        return list(filter(None, places))

    def failure_of(self, error: BaseException, function: object = None) -> Failure:
        """What an exception means that came out of a call of the function."""
        frames = list(traceback.walk_tb(error.__traceback__))
        if isinstance(error, RecursionError):  # the line that recurses, not where the room ran out
            del frames[len(frames) * 9 // 10 :]
        place = next(reversed(self.places(frames)), None)
        traceback.clear_frames(error.__traceback__)  # they may hold all the memory there is
        modules = (str(frame.f_globals.get("__name__")) for frame, _line in frames)
        is_ours = any(module.startswith(_OBSERVERS) for module in modules)
        is_ours |= place is None and not isinstance(error, TypeError)  # it was never called
        if place is None and (own := getattr(function, "__code__", None)):
            place = self.place(own.co_filename, own.co_firstlineno)
            if isinstance(error, TypeError) and "argument" in str(error) and place:
                cause = N_("it must take the arguments of its exercise: {error}")
                return Failure(
                    FailureKind.SIGNATURE, cause, place, facts={"error": str(error)[:200]}
                )
        match error:
            case Stop():
                return replace(error.failure, place=place)
            case MemoryError():
                return replace(failures.OUT_OF_MEMORY, place=place)
            case KeyboardInterrupt():
                cause = N_("it was interrupted")
            case RecursionError():
                cause = N_(
                    "RecursionError: it calls itself without end; are visited cells left alone?"
                )
            case SystemExit():
                cause = N_("it ends the whole program (SystemExit)")
            case _ if is_ours:
                return failures.our_failure(failures.describe(error))
            case _:
                cause = failures.describe(error)
        return Failure(FailureKind.CRASH, cause, place, error=type(error).__name__)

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
            steps = (s for code in own for c in nested_code(code) for s in dis.get_instructions(c))
            read = (step.argval for step in steps if step.opname == "LOAD_GLOBAL")
            new = {name: names.get(name) for name in read if name not in used}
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
