"""Following a student's code line by line, and stopping it by counting its lines."""

import dis
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any, Self

from core.line_tracer import LineTracer
from core.solvers.failures import GOES_ON, FailureKind, Stop

_WAIT = threading.Condition.wait.__code__


class _OutOfLines(Stop):
    def __init__(self, limit: "LineLimit") -> None:
        super().__init__(FailureKind.TIMEOUT, GOES_ON)
        self.limit, self.failure = limit, self.failure.after(0)

    def __del__(self) -> None:
        # Raising this ended the tracing, so a bare `except:` would leave the loop running free.
        if self.limit.lines_left < 0 and sys.gettrace() is None:
            self.limit.resume()


class LineLimit(LineTracer):
    """A limit in place of time, which needs no thread and no signal."""

    def __init__(self, owns: Callable[[str], bool]) -> None:
        """Only the lines of the files that it `owns` count."""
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
            raise _OutOfLines(self)
        if (owns := self.owns(frame.f_code.co_filename)) and _jumps_to_itself(frame.f_code):
            frame.f_trace_opcodes = True
        return owns

    def on_line(self, frame: FrameType) -> None:
        self.lines_left -= 1
        if self.lines_left < 0:
            raise _OutOfLines(self)


@lru_cache(maxsize=256)
def _jumps_to_itself(code: CodeType) -> bool:
    """As `while True: pass` does, of which Python 3.11 reports no line."""
    jumps = (each for each in dis.get_instructions(code) if "JUMP" in each.opname)
    return any(jump.argval == jump.offset for jump in jumps)


class Tracer(LineTracer):
    """Use it in a `with` block. Python has only one tracer, so it counts for a limit around it."""

    def __enter__(self) -> Self:
        outer = getattr(sys.gettrace(), "__self__", None)
        self.limit = outer if isinstance(outer, LineLimit) else None
        return super().__enter__()

    def on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        if not self.limit:
            return super().on_call(frame, event, argument)
        only_counted = self.limit.on_call(frame, event, argument)
        return only_counted and (super().on_call(frame, event, argument) or only_counted)

    def on_line(self, frame: FrameType) -> None:
        if self.limit:
            self.limit.on_line(frame)
