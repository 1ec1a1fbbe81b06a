"""Why a solver did not return, at the student's own line and in plain words."""

import re
import traceback
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from core.language import N_, _
from core.solvers.loading.code import StudentCode
from core.solvers.loading.program import Place
from core.solvers.watching.marks import TooManyMarks
from core.solvers.watching.steps import TooManyTakes
from core.solvers.watching.tracer import TooManyLines

NEVER_ENDS = N_("is there a loop that never ends?")
NO_ANSWER = N_("no answer")
OUT_OF_MEMORY = N_("it ran out of memory; does a list grow without end, or is the maze too large?")
NEVER_DEFINED = N_("{name} is never defined")
NOT_YOURS = N_("{name} is no function of yours")
NO_LAB = N_("the script never calls Laby.load")
_LATE = N_("no answer in {seconds} s; {question}")
_GOES_ON = N_("it runs on and on; {question}")
_NO_FORM = N_("it fits no known form; add a wrapper like this, and name that instead")
_NEAREST_FORM = N_(
    "it fits no known form (the nearest gave {failure}); add a wrapper like this, and name that "
    "instead"
)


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
    """Python's own words, or a message that `facts` fill."""
    place: Place | None = None
    wrapper: str = ""
    """The lines that would make an unsupported solver fit."""
    facts: Mapping[str, object] = field(default_factory=dict)
    error: str = ""
    """The type of the exception."""

    def __str__(self) -> str:
        return f"{self.place}: {self.words}" if self.place else self.words

    @property
    def line(self) -> int | None:
        """If it is in the solver's own file, and that is no notebook."""
        return self.place.line if self.place and not self.place.within else None

    @property
    def words(self) -> str:
        return _(N_(self.cause, **self.facts))

    def after(self, seconds: float, question: str = NEVER_ENDS) -> "Failure":
        """With the time limit put in, which only the caller knows in full."""
        if self.cause not in (NO_ANSWER, _GOES_ON):
            return self
        facts = {"seconds": seconds, "question": _(question)}
        return replace(self, cause=_LATE if self.cause == NO_ANSWER else _GOES_ON, facts=facts)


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
            return Failure(FailureKind.TIMEOUT, _GOES_ON, place).after(0)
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
        case _:
            cause = describe(error)
    return Failure(FailureKind.CRASH, cause, place, error=type(error).__name__)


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


def describe(error: BaseException) -> str:
    """An exception in one short line."""
    text = traceback.format_exception_only(error)[-1].strip()
    return text.removeprefix("core.errors.MazescopeError: ")[:200]
