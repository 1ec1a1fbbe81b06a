"""Following a student's code line by line, with `sys.settrace`."""

import sys
import threading
from collections.abc import Callable
from types import FrameType
from typing import Any, Self

from core.solvers.loading.code import StudentCode

TraceFunction = Callable[[FrameType, str, Any], Any]
_TRIAL_LINES = 6_000
_WAIT = threading.Condition.wait.__code__


class TrialTooLong(BaseException):
    """A trial loops or waits. `except Exception` lets it through."""


class Tracer:
    """Use it in a `with` block around the call. As it is, it only keeps a trial short."""

    def __init__(self, code: StudentCode, trial: bool = True) -> None:
        self.code, self.trial = code, trial
        self.lines_run: set[tuple[int, int]] = set()
        """In a trial, to tell how far it came: the id of a function's code, and a line."""
        self._lines_left = _TRIAL_LINES

    def __enter__(self) -> Self:
        self._outer = sys.gettrace()
        sys.settrace(self._on_trial_call if self.trial else self.on_call)
        return self

    def __exit__(self, *error: object) -> None:
        sys.settrace(self._outer)

    def on_call(self, frame: FrameType, event: str, argument: Any) -> TraceFunction | None:
        """What is to hear of each line of a new frame, and of its return."""
        return None

    def _on_trial_call(self, frame: FrameType, event: str, argument: Any) -> TraceFunction | None:
        if frame.f_code is _WAIT:  # as in `get` on an empty queue.Queue
            raise TrialTooLong
        if not self.code.owns(frame.f_code):
            return None
        listener = self.on_call(frame, event, argument)

        def on_event(frame: FrameType, event: str, argument: Any) -> TraceFunction:
            self.lines_run.add((id(frame.f_code), frame.f_lineno))
            self._lines_left -= 1
            if self._lines_left < 0:
                raise TrialTooLong
            if listener:
                listener(frame, event, argument)
            return on_event

        return on_event
