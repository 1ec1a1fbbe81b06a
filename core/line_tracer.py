"""Python's own line tracer: which lines of a function run, and what their variables hold.

It serves the strategies, the generators and students' solvers, and knows nothing of searching.
"""

import dis
import sys
from collections import deque
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import islice
from types import CodeType, FrameType, ModuleType, NoneType
from typing import Any, Self

Values = tuple[tuple[str, str], ...]
"""Variables by name, each with its value as a short text."""

_MOST_ITEMS, _MOST_LETTERS = 4, 60
_BRACKETS = {tuple: "()", list: "[]", deque: "[]", set: "{}", frozenset: "{}", dict: "{}"}


class LineTracer:
    """Within a `with` block, it hears of each line of the calls that it follows."""

    def follows(self, frame: FrameType) -> bool:
        """A call begins. Gives whether its lines are wanted."""
        return False

    def on_line(self, frame: FrameType) -> None:
        """The line `frame.f_lineno` is about to run, and so the one before it has."""

    def on_return(self, frame: FrameType) -> None:
        """A call ends, with a result or with an exception."""

    def __enter__(self) -> Self:
        self._outer = sys.gettrace()  # a debugger's, perhaps
        sys.settrace(self.on_call)
        return self

    def __exit__(self, *error: object) -> None:
        sys.settrace(self._outer)

    def pause(self) -> None:
        """Let the code run at full speed, until `resume`."""
        sys.settrace(None)

    def resume(self) -> None:
        """Follow calls again, also those that are under way."""
        frame: FrameType | None = sys._getframe()
        while frame := frame and frame.f_back:
            if self.follows(frame):
                frame.f_trace = self._on_event
        sys.settrace(self.on_call)

    def on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        return self._on_event if self.follows(frame) else None

    def _on_event(self, frame: FrameType, event: str, argument: object) -> Any:
        if event == "line" or event == "opcode":  # the second only for a frame that asks
            self.on_line(frame)
        elif event == "return":
            self.on_return(frame)
        return frame.f_trace


def loop_start(code: CodeType, line: int) -> int:
    """The first line of the innermost loop around a line; outside any loop, the line itself."""
    return max((min(lines) for lines in _loops(code) if line in lines), default=line)


@lru_cache(maxsize=64)
def _loops(code: CodeType) -> list[set[int]]:
    """The lines of each loop: those that a jump back goes over."""
    instructions, loops = list(dis.get_instructions(code)), []
    for jump in instructions:
        if "JUMP_BACKWARD" in jump.opname:
            body = [each for each in instructions if jump.argval <= each.offset <= jump.offset]
            loops.append(set(filter(None, map(_line_of, body))))
    return [lines for lines in loops if len(lines) > 1]  # a comprehension is no loop of lines


def short_text(value: Any, depth: int = 2) -> str | None:
    """A value in a few characters, or None if it is no data. None of its own code is run.

    >>> short_text({(0, 0): None, (1, 0): 1 / 3}), short_text([*range(9)]), short_text(len)
    ('{(0, 0): None, (1, 0): 0.333333}', '[0, 1, 2, 3, … (9)]', None)
    """
    kind = type(value)
    if kind is int or kind is bool or kind is NoneType:
        return "…" if value and value.bit_length() > 128 else repr(value)
    if kind is float:
        return f"{value:.6g}"
    if kind is str:
        return repr(value[:_MOST_LETTERS])
    if callable(value) or kind is ModuleType:
        return None
    if not depth:
        return "…"

    def inner(item: object) -> str:
        return short_text(item, depth - 1) or "…"

    base: Any = next(filter(_BRACKETS.__contains__, kind.__mro__), None)
    if base is dict:
        pairs = (f"{inner(key)}: {inner(item)}" for key, item in dict.items(value))
        return "{" + _first_few(pairs, dict.__len__(value)) + "}"
    if base:
        items = _first_few(map(inner, base.__iter__(value)), base.__len__(value))
        return items.join(_BRACKETS[base]) if items or base not in (set, frozenset) else "set()"
    if not kind.__dictoffset__:
        return f"{kind.__name__}(…)"
    fields = object.__getattribute__(value, "__dict__")
    named = (f"{name}={inner(item)}" for name, item in fields.items())
    return f"{kind.__name__}({_first_few(named, len(fields))})"


def values_of(
    frame: FrameType, line: int, text: Callable[[Any], str | None] = short_text
) -> Values:
    """The variables that a line names, as they are now. Ask once the line has run."""
    own, found = frame.f_locals, []
    for name, is_global in _names_by_line(frame.f_code).get(line, {}).items():
        scope = frame.f_globals if is_global else own
        if name in scope and (shown := text(scope[name])) and shown != name:  # as `inf` is
            found.append((name, shown[:_MOST_LETTERS] + "…" * (len(shown) > _MOST_LETTERS)))
    return tuple(found)


@lru_cache(maxsize=64)
def _names_by_line(code: CodeType) -> dict[int | None, dict[str, bool]]:
    """The variables of each line, those that it assigns first; and whether each is global."""
    names: dict[int | None, dict[str, bool]] = {}
    for each in sorted(dis.get_instructions(code), key=lambda each: "STORE" not in each.opname):
        if any(scope in each.opname for scope in ("_FAST", "_DEREF", "_GLOBAL")):
            # From Python 3.13 on, one instruction may name two variables.
            for name in each.argval if isinstance(each.argval, tuple) else [each.argval]:
                names.setdefault(_line_of(each), {})[name] = "_GLOBAL" in each.opname
    return names


def _line_of(instruction: dis.Instruction) -> int | None:
    return instruction.positions.lineno if instruction.positions else None


def _first_few(items: Iterable[str], count: int) -> str:
    shown = ""
    for item in islice(items, _MOST_ITEMS):
        shown += f", {item}"
        if len(shown) > _MOST_LETTERS + 2:  # the rest would be cut off
            break
    return shown[2:] + (f", … ({count})" if count > _MOST_ITEMS else "")
