"""From an exception in a student's code to the failure that it means."""

import re
import traceback
from types import FrameType

from core.language import N_
from core.solvers.failures import (
    GOES_ON,
    OUT_OF_MEMORY,
    Failure,
    FailureKind,
    describe,
    our_failure,
)
from core.solvers.loading.code import StudentCode
from core.solvers.watching.marks import TooManyMarks
from core.solvers.watching.steps import TooManyTakes
from core.solvers.watching.tracer import TooManyLines

_NO_FORM = N_("it fits no known form; add a wrapper like this, and name that instead")
_NEAREST_FORM = N_(
    "it fits no known form (the nearest gave {failure}); add a wrapper like this, and name that "
    "instead"
)
_OBSERVERS = ("core.line_tracer", "core.solvers.watching", "core.solvers.forms.answer_format")


def failure_of(error: BaseException, code: StudentCode, function: object = None) -> Failure:
    frames = list(traceback.walk_tb(error.__traceback__))
    if isinstance(error, RecursionError):  # the line that recurses, and not where the room ran out
        del frames[len(frames) * 9 // 10 :]
    place = code.innermost(frames)
    traceback.clear_frames(error.__traceback__)  # they may hold all the memory there is
    if place is None and (own := getattr(function, "__code__", None)):
        place = code.place(own.co_filename, own.co_firstlineno)
        if isinstance(error, TypeError) and "argument" in str(error) and place:
            cause = N_("it must take the arguments of its exercise: {error}")
            return Failure(FailureKind.SIGNATURE, cause, place, facts={"error": str(error)[:200]})
    match error:
        case TooManyMarks():
            cause = N_("it sets marks without end; is there a loop that never ends?")
            return Failure(FailureKind.TIMEOUT, cause, place)
        case TooManyLines():
            return Failure(FailureKind.TIMEOUT, GOES_ON, place).after(0)
        case TooManyTakes(args=(cause, facts)):
            return Failure(FailureKind.REPEATS, cause, place, facts=facts)
        case MemoryError():
            return Failure(FailureKind.MEMORY, OUT_OF_MEMORY, place)
        case KeyboardInterrupt():
            cause = N_("it was interrupted")
        case RecursionError():
            cause = N_("RecursionError: it calls itself without end; are visited cells left alone?")
        case SystemExit():
            cause = N_("it ends the whole program (SystemExit)")
        case _ if any(_observes(frame) for frame, _line in frames[1:]):
            return our_failure(describe(error))
        case _:
            cause = describe(error)
    return Failure(FailureKind.CRASH, cause, place, error=type(error).__name__)


def _observes(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).startswith(_OBSERVERS)


def is_deliberate(error: BaseException, code: StudentCode) -> bool:
    """Whether a line such as `raise Exception("no solution")` or `util.raiseNotDefined()` ran."""
    frames = traceback.walk_tb(error.__traceback__)
    places = (code.place(frame.f_code.co_filename, line) for frame, line in frames)
    return any(place and re.search(r"\braise", place.code) for place in places)


def unsupported(code: StudentCode, error: BaseException | None, wrapper: str) -> Failure:
    """For a solver that fits no form. `error` is that of the trial that came furthest."""
    if not isinstance(error, Exception):
        return Failure(FailureKind.UNSUPPORTED, _NO_FORM, wrapper=wrapper)
    facts = {"failure": failure_of(error, code)}
    return Failure(
        FailureKind.UNSUPPORTED, _NEAREST_FORM, None, wrapper, facts, type(error).__name__
    )
