"""Sorts the lines that a search or a generator runs into its steps."""

from collections.abc import Callable, Sized
from types import CodeType, FrameType, NoneType
from typing import Protocol

from core.line_tracer import LineTracer, loop_start, short_text, values_of
from core.trace.code import CodeLine
from core.trace.listing import Listing

_PLAIN = (bool, int, float, list, tuple, NoneType)


class Run(Protocol):
    steps: int


class Enough(Exception):
    """Ends a run, once the steps that were asked for are in the log."""


class LineLog(LineTracer):
    """A step begins where its loop next starts over, once the step before has done its last."""

    def __init__(self, listing: Listing, loop: CodeType, run: Run, done: Sized) -> None:
        """`done` grows with whatever a step does, such as adding a node."""
        self._loop, self._run, self._done = loop, run, done
        self._places = {id(code): places for code, places in listing.places.items()}
        self._own = listing.places[loop]
        self._heads = {line: self._own[loop_start(loop, line)] for line in self._own}
        self.by_step: dict[int, list[int]] = {}
        """The places in the listing of the lines that each step ran, in order."""
        self._lines: list[int] = []
        self._line = self._step = self._work = self._settled = 0
        """The line at work in its file, or 0; and how many of `_lines` are surely this step's."""

    def listening_to(self, steps: range) -> Callable[[], None]:
        """Skips all earlier steps at full speed, and ends the run after these.

        Call what it gives before a step begins: at least when `run.steps` is one of `stops`.
        """
        # The log must have seen the whole step before the first.
        self.stops = resume, stop = steps.start - 3, steps.stop
        if resume > 0:
            self.pause()

        def before_step() -> None:
            if self._run.steps >= stop:
                raise Enough
            if self._run.steps == resume > 0:
                self.resume()

        return before_step

    def numbers_in(self, steps: range) -> list[list[int]]:
        return [self.by_step.get(step, []) for step in steps]

    def follows(self, frame: FrameType) -> bool:
        return id(frame.f_code) in self._places

    def on_call(self, frame: FrameType, event: str, argument: object) -> object:
        # `follows` written out, which saves a tenth: a step makes many calls.
        return self._on_event if id(frame.f_code) in self._places else None

    def on_line(self, frame: FrameType) -> None:
        if frame.f_code is not self._loop:
            return
        if self._run.steps != self._step:
            self._catch_up()
        elif len(self._done) != self._work:
            self._work, self._settled = len(self._done), len(self._lines)
        self._line = line = frame.f_lineno
        self._lines.append(self._own[line])

    def on_return(self, frame: FrameType) -> None:
        if frame.f_code is self._loop:
            self._catch_up()
            self._line = 0
            self._end_step(len(self._lines))
        else:  # it ends before the line that calls it, so it goes first
            self._lines.insert(-1, self._places[id(frame.f_code)][frame.f_lineno])

    def _catch_up(self) -> None:
        if (step := self._run.steps) != self._step:
            head = self._heads.get(self._line, -1)
            self._end_step([*self._lines, head].index(head, self._settled))
        self._step, self._work, self._settled = step, len(self._done), len(self._lines)

    def _end_step(self, count: int) -> None:
        self.by_step.setdefault(self._step, []).extend(self._lines[:count])
        del self._lines[:count]
        self._settled = 0


class ValueLog(LineLog):
    """Also keeps what each line left in its variables, which is ten times as slow."""

    def __init__(self, listing: Listing, loop: CodeType, run: Run, done: Sized) -> None:
        super().__init__(listing, loop, run, done)
        self.lines_by_step: dict[int, list[CodeLine]] = {}
        self._ran: list[CodeLine] = []

    def describe(self, frame: FrameType, line: int, ended: bool) -> CodeLine:
        """A line that has just run; if `ended`, the last of its call."""
        return CodeLine(self._places[id(frame.f_code)][line], values_of(frame, line, self.text))

    def text(self, value: object) -> str | None:
        """How a variable's value is shown, if it is."""
        return short_text(value) if type(value) in _PLAIN else None

    def on_line(self, frame: FrameType) -> None:
        if frame.f_code is self._loop and self._line:
            self._ran.append(self.describe(frame, self._line, ended=False))
        super().on_line(frame)

    def on_return(self, frame: FrameType) -> None:
        if line := self._line if frame.f_code is self._loop else frame.f_lineno:
            self._ran.append(self.describe(frame, line, ended=True))
        super().on_return(frame)

    def _end_step(self, count: int) -> None:
        self.lines_by_step.setdefault(self._step, []).extend(self._ran[:count])
        del self._ran[:count]
        super()._end_step(count)
