"""Why a solver did not return, at the student's own line and in plain words."""

import re
import traceback
from dataclasses import dataclass, replace
from enum import Enum, auto

from core.solvers.loading.code import StudentCode
from core.solvers.loading.program import Place
from core.solvers.watching.marks import TooManyMarks
from core.solvers.watching.steps import TooManyTakes

NEVER_ENDS = "is there a loop that never ends?"
NO_ANSWER = "no answer"
OUT_OF_MEMORY = "it ran out of memory; does a list grow without end, or is the maze too large?"


class FailureKind(Enum):
    CRASH = auto()
    TIMEOUT = auto()
    MEMORY = auto()
    REPEATS = auto()
    """It took one state over and over."""
    NOT_THERE = auto()
    """The name is no function of the student's own."""
    SIGNATURE = auto()
    """The function cannot be called with the arguments of its task."""
    UNSUPPORTED = auto()
    """It fits no form."""
    NO_GOAL = auto()
    """The function takes a goal, and the maze has none."""
    UNFIT = auto()
    """Its form cannot hold this maze."""


@dataclass(frozen=True)
class Failure:
    kind: FailureKind
    cause: str
    place: Place | None = None
    wrapper: str = ""
    """The lines that would make an unsupported solver fit."""

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}" if self.place else self.cause

    def after(self, seconds: float, question: str = NEVER_ENDS) -> "Failure":
        """With the time limit put in, which only the caller knows in full."""
        late = self.cause == NO_ANSWER
        return replace(self, cause=f"{NO_ANSWER} in {seconds:g} s; {question}") if late else self


def failure_of(error: BaseException, code: StudentCode, function: object = None) -> Failure:
    frames = list(traceback.walk_tb(error.__traceback__))
    if isinstance(error, RecursionError):  # the line that recurses, and not where the room ran out
        del frames[len(frames) * 9 // 10 :]
    place = code.innermost(frames)
    traceback.clear_frames(error.__traceback__)  # they may hold all the memory there is
    if place is None and (own := getattr(function, "__code__", None)):
        place = code.place(own.co_filename, own.co_firstlineno)
        if isinstance(error, TypeError) and "argument" in str(error) and place:
            cause = "it must take two arguments, (maze, source)"
            return Failure(FailureKind.SIGNATURE, cause, place)
    match error:
        case TooManyMarks():
            return Failure(FailureKind.TIMEOUT, f"it sets marks without end; {NEVER_ENDS}", place)
        case TooManyTakes():
            return Failure(FailureKind.REPEATS, str(error), place)
        case MemoryError():
            return Failure(FailureKind.MEMORY, OUT_OF_MEMORY, place)
        case KeyboardInterrupt():
            cause = "it was interrupted"
        case RecursionError():
            cause = "RecursionError: it calls itself without end; are visited cells left alone?"
        case SystemExit():
            cause = "it ends the whole program (SystemExit)"
        case _:
            cause = describe(error)
    return Failure(FailureKind.CRASH, cause, place)


def is_deliberate(error: BaseException, code: StudentCode) -> bool:
    """Whether a line such as `raise Exception("no solution")` or `util.raiseNotDefined()` ran."""
    frames = traceback.walk_tb(error.__traceback__)
    places = (code.place(frame.f_code.co_filename, line) for frame, line in frames)
    return any(place and re.search(r"\braise", place.code) for place in places)


def unsupported(code: StudentCode, error: BaseException | None, wrapper: str) -> Failure:
    """For a solver that fits no form. `error` is that of the trial that came furthest."""
    tried = f" (the nearest gave {failure_of(error, code)})" if isinstance(error, Exception) else ""
    cause = f"it fits no known form{tried}; add a wrapper like this, and name that instead"
    return Failure(FailureKind.UNSUPPORTED, cause, wrapper=wrapper)


def describe(error: BaseException) -> str:
    """An exception in one short line."""
    text = traceback.format_exception_only(error)[-1].strip()
    return text.removeprefix("core.errors.MazescopeError: ")[:200]
