"""Shows the source of a search or a generator, and sorts the lines that it runs into its steps."""

import ast
import inspect
import sys
from collections.abc import Callable, Sized
from contextlib import suppress
from functools import cache
from types import CodeType, FrameType, NoneType
from typing import Any, Protocol, TypeVar

from core.line_tracer import LineTracer, loop_start, short_text, values_of
from core.trace.code import CodeLine

T = TypeVar("T")


class Listing:
    """Functions one below the other: their own source, without annotations."""

    def __init__(self, *functions: Callable[..., Any]) -> None:
        self.text: list[str] = []
        self.loop = functions[-1].__code__
        self.places: dict[int, dict[int, int]] = {}
        """By the id of the loop's code, or of an inner function's: each line's place in `text`."""
        for code in (function.__code__ for function in functions):
            self.text += [""] if self.text else []
            lines = _plain_lines(code)
            inner = [each for each in code.co_consts if isinstance(each, CodeType)]
            named = [each for each in inner if each.co_name.isidentifier()]  # not a comprehension
            at = {number: place for place, number in enumerate(lines, len(self.text))}
            self.places |= dict.fromkeys(map(id, [self.loop, *named]), at)
            self.text += lines.values()


@cache
def _plain_lines(code: CodeType) -> dict[int, str]:
    """By their numbers in the file. A signature becomes one line, and blank lines are left out."""
    source, first = inspect.getsourcelines(code)
    lines = {number: line.rstrip() for number, line in enumerate(source, 1) if line.strip()}
    for node in ast.walk(ast.parse("".join(source))):
        if isinstance(node, ast.FunctionDef):
            for parameter in node.args.args:
                parameter.annotation = None
            for number in range(node.lineno + 1, node.body[0].lineno):
                lines.pop(number, None)
            indent = " " * node.col_offset
            lines[node.lineno] = f"{indent}def {node.name}({ast.unparse(node.args)}):"
    return {first + number - 1: line for number, line in lines.items()}


class Run(Protocol):
    steps: int


class _Enough(Exception):
    """Ends a run, once the steps that were asked for are in the log."""


class LineLog(LineTracer):
    """A step begins where its loop next starts over, once the step before has done its last."""

    def __init__(
        self, listing: Listing, run: Run, done: Sized, steps: range = range(sys.maxsize)
    ) -> None:
        """`done` grows with whatever a step does, such as adding a node."""
        self._loop, self._places = listing.loop, listing.places
        self._run, self._done, self.steps = run, done, steps
        self.first = steps.start - 3
        """The step from which it listens, as it must see the whole step before those wanted."""
        self._own = self._places[id(self._loop)]
        self._heads = {line: self._own[loop_start(self._loop, line)] for line in self._own}
        self.numbers: list[int] = []
        """The places in the listing of all lines that ran."""
        self._starts = [0]
        """Where in `numbers` each step begins."""
        self._line = self._work = self._settled = 0
        """The line at work in its file, or 0; and how many of `numbers` are surely this step's."""

    def numbers_in(self, steps: range) -> list[list[int]]:
        """For each step, the sorted numbers of the lines that it ran."""
        return [sorted(set(self.numbers[self._span(step)])) for step in steps]

    def _span(self, step: int) -> slice:
        end = len(self.numbers)
        start, stop, *_ = *self._starts[step : step + 2], end, end
        return slice(start, stop) if step in self.steps else slice(0)

    def follow(self, run: Callable[[], T]) -> T | None:
        """Log a run. Gives its result, unless it was ended early."""
        with self, suppress(_Enough):
            if self.first > 0:
                self.pause()
            return run()
        return None

    def before_step(self) -> None:
        """To skip other steps, the run calls this: at least at `first`, and after those wanted."""
        if self._run.steps >= self.steps.stop:
            raise _Enough
        if self._run.steps == self.first > 0:
            self.resume()

    def follows(self, frame: FrameType) -> bool:
        return id(frame.f_code) in self._places

    def on_call(self, frame: FrameType, event: str, argument: object) -> object:
        # `follows` written out, which saves a tenth: a step makes many calls.
        return self._on_event if id(frame.f_code) in self._places else None

    def on_line(self, frame: FrameType) -> None:
        if frame.f_code is not self._loop:
            return
        if self._run.steps >= len(self._starts):
            self._catch_up()
        elif len(self._done) != self._work:
            self._work, self._settled = len(self._done), len(self.numbers)
        self._line = line = frame.f_lineno
        self.numbers.append(self._own[line])

    def on_return(self, frame: FrameType) -> None:
        if frame.f_code is self._loop:
            self._catch_up()
            self._line = 0
        else:  # it ends before the line that calls it, so it goes first
            self.numbers.insert(-1, self._places[id(frame.f_code)][frame.f_lineno])

    def _catch_up(self) -> None:
        """Note the start of any step that the last line has begun."""
        head = self._heads.get(self._line, -1)
        start = self._settled + [*self.numbers[self._settled :], head].index(head)
        self._starts += [start] * (self._run.steps + 1 - len(self._starts))
        self._work, self._settled = len(self._done), len(self.numbers)


class ValueLog(LineLog):
    """Also keeps what each line left in its variables, which is ten times as slow."""

    def __init__(self, listing: Listing, run: Run, done: Sized, steps: range) -> None:
        super().__init__(listing, run, done, steps)
        self.lines: list[CodeLine] = []

    def lines_in(self, steps: range) -> list[list[CodeLine]]:
        return [self.lines[self._span(step)] for step in steps]

    def describe(self, frame: FrameType, line: int, ended: bool) -> CodeLine:
        """A line that has just run; if `ended`, the last of its call."""
        return CodeLine(self._places[id(frame.f_code)][line], values_of(frame, line, self.text))

    def text(self, value: object) -> str | None:
        """How a variable's value is shown, if it is."""
        is_plain = type(value) in (bool, int, float, list, tuple, NoneType)
        return short_text(value) if is_plain else None

    def on_line(self, frame: FrameType) -> None:
        if frame.f_code is self._loop and self._line:
            self.lines.append(self.describe(frame, self._line, ended=False))
        super().on_line(frame)

    def on_return(self, frame: FrameType) -> None:
        if line := self._line if frame.f_code is self._loop else frame.f_lineno:
            self.lines.append(self.describe(frame, line, ended=True))
        super().on_return(frame)
