"""Why a solver did not return, at the student's own line and in plain words."""

import re
import traceback
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from core.language import N_, _

NEVER_ENDS = N_("is there a loop that never ends?")
NO_ANSWER = N_("no answer")
_LATE = N_("no answer in {seconds} s; {question}")
GOES_ON = N_("it runs on and on; {question}")


@dataclass(frozen=True)
class Place:
    """A line of a student's code."""

    line: int
    code: str
    within: str = ""
    """The notebook's cell, or the other file, that it is in."""

    def __str__(self) -> str:
        words = _("{within}, line {line}") if self.within else _("line {line}")
        return words.format(within=self.within, line=self.line)


class FailureKind(Enum):
    CRASH = auto()
    TIMEOUT = auto()
    MEMORY = auto()
    REPEATS = auto()
    """It took one state over and over."""
    LACKS = auto()
    """A top-level statement wanted a module, a file or an input."""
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
    OURS = auto()
    """Our own code or the machine failed, which says nothing about the solver."""


@dataclass(frozen=True)
class Failure:
    kind: FailureKind
    cause: str
    """Python's own words, or a message that `facts` fill."""
    place: Place | None = None
    wrapper: str = ""
    """The lines that would make an unsupported solver fit."""
    facts: Mapping[str, object] = field(default_factory=dict, hash=False)
    error: str = ""
    """The type of the exception."""

    def __str__(self) -> str:
        return f"{self.place}: {self.words}" if self.place else self.words

    @property
    def line(self) -> int | None:
        """If it is in the solver's own file, and that is no notebook."""
        return self.place.line if self.place and not self.place.within else None

    @property
    def is_limit(self) -> bool:
        """Whether it was stopped for the time or the memory that it took."""
        return self.kind in (FailureKind.TIMEOUT, FailureKind.MEMORY)

    @property
    def words(self) -> str:
        return _(N_(self.cause, **self.facts))

    @property
    def code(self) -> str:
        """The student's own line, or else the wrapper that is needed."""
        return self.wrapper or (self.place.code[:200] if self.place else "")

    def after(self, seconds: float, question: str = NEVER_ENDS) -> "Failure":
        """With the time limit put in, which only the caller knows in full."""
        if self.cause not in (NO_ANSWER, GOES_ON):
            return self
        facts = {"seconds": seconds, "question": _(question)}
        return replace(self, cause=_LATE if self.cause == NO_ANSWER else GOES_ON, facts=facts)


TIMED_OUT = Failure(FailureKind.TIMEOUT, NO_ANSWER)
OUT_OF_MEMORY = Failure(
    FailureKind.MEMORY,
    N_("it ran out of memory; does a list grow without end, or is the maze too large?"),
)


class Stop(BaseException):
    """Ends a student's code from within. `except Exception` lets it through."""

    def __init__(self, kind: FailureKind, cause: str, **facts: object) -> None:
        self.failure = Failure(kind, cause, facts=facts)


def our_failure(how: str) -> Failure:
    return Failure(FailureKind.OURS, N_("Mazescope could not run it ({how})"), facts={"how": how})


def with_code(cause: str, code: str) -> str:
    return _("{cause} (at `{code}`)").format(cause=cause, code=code) if code else cause


def describe(error: BaseException) -> str:
    """An exception in one short line."""
    if isinstance(error, Stop):
        return error.failure.words
    text = traceback.format_exception_only(error)[-1].strip()
    text = text.removeprefix("core.errors.MazescopeError: ")
    # A folder of the teacher's is hidden later, but only if it is whole.
    return re.sub(r"""[/\\][^'"]*$""", "…", text[:200]) if text[200:] else text
