"""Following a student's code line by line, and stopping it by counting its lines."""

import dis
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from types import CodeType, FrameType
from typing import Self

from core.line_tracer import LineTracer
from core.solvers.loading.code import StudentCode

_TRIAL_LINES = 6_000
_WAIT = threading.Condition.wait.__code__


class TooManyLines(BaseException):
    """The code loops or waits. `except Exception` lets it through."""

    def __init__(self, limit: "LineLimit") -> None:
        self.limit = limit

    def __del__(self) -> None:
        # Raising this ended the tracing, so a bare `except:` would leave the loop running free.
        if self.limit.lines_left < 0:
            self.limit.go_on()


class LineLimit(LineTracer):
    """A limit in place of time, which needs no thread and no signal."""

    def __init__(self, owns: Callable[[CodeType], bool]) -> None:
        self.owns, self.lines_left, self.lines_used = owns, sys.maxsize, 0

    @contextmanager
    def allowing(self, lines: int) -> Iterator[None]:
        """Give the block so many lines. The count of a block around it stands still meanwhile."""
        outer, trace, self.lines_left = self.lines_left, sys.gettrace(), lines
        sys.settrace(self.on_call)
        try:
            yield
        finally:
            self.lines_used, self.lines_left = lines - self.lines_left, outer
            sys.settrace(trace)

    def follows(self, frame: FrameType) -> bool:
        if frame.f_code is _WAIT:  # as in `get` on an empty queue.Queue
            raise TooManyLines(self)
        if (owns := self.owns(frame.f_code)) and _jumps_to_itself(frame.f_code):
            frame.f_trace_opcodes = True
        return owns

    def on_line(self, frame: FrameType) -> None:
        self.lines_left -= 1
        if self.lines_left < 0:
            raise TooManyLines(self)

    def go_on(self) -> None:
        if sys.gettrace() is None:
            self.resume()


@lru_cache(maxsize=256)
def _jumps_to_itself(code: CodeType) -> bool:
    """As `while True: pass` does, of which Python 3.11 reports no line."""
    jumps = (each for each in dis.get_instructions(code) if "JUMP" in each.opname)
    return any(jump.argval == jump.offset for jump in jumps)


class Tracer(LineTracer):
    """Use it in a `with` block around the call. As it is, it only keeps a trial short."""

    def __init__(self, code: StudentCode, trial: bool = True) -> None:
        self.code, self.trial = code, trial
        self.lines_run: set[tuple[int, int]] = set()
        """In a trial, to tell how far it came: the id of a function's code, and a line."""
        self._watched: set[int] = set()
        self.limit: LineLimit | None = None

    def __enter__(self) -> Self:
        outer = getattr(sys.gettrace(), "__self__", None)
        if self.trial:
            self.limit = LineLimit(self.code.owns)
            self.limit.lines_left = _TRIAL_LINES
        elif isinstance(outer, LineLimit):  # Python has only one tracer, so this one counts for it
            self.limit = outer
        return super().__enter__()

    def __exit__(self, *error: object) -> None:
        if self.trial and self.limit:
            self.limit.lines_left = sys.maxsize
        super().__exit__(*error)

    def watches(self, frame: FrameType) -> bool:
        """A call begins. Gives whether the next two are to hear of its function."""
        return False

    def before_line(self, frame: FrameType) -> None:
        pass

    def at_return(self, frame: FrameType) -> None:
        pass

    def follows(self, frame: FrameType) -> bool:
        if self.limit and not self.limit.follows(frame):
            return False
        if watches := self.watches(frame):
            self._watched.add(id(frame.f_code))
        return watches or self.limit is not None

    def on_line(self, frame: FrameType) -> None:
        if self.limit:
            self.limit.on_line(frame)
        if self.trial:
            self.lines_run.add((id(frame.f_code), frame.f_lineno))
        if not self.limit or id(frame.f_code) in self._watched:
            self.before_line(frame)

    def on_return(self, frame: FrameType) -> None:
        if id(frame.f_code) in self._watched:
            self.at_return(frame)
