"""The review of a solver's result, and the phrases that reviews share."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from core.solvers.adjacency import State

Seen = tuple[State, State | None, float | None, str | None]
"""A state that a result tells of, with its parent, its cost and a script's mark."""


@dataclass(frozen=True)
class Claim:
    """An answer that says that there is a path, and does not give it."""

    cost: float | None = None


@dataclass(frozen=True)
class Mistake:
    """A mistake, told to the student who made it."""

    words: str
    cell: State | None = None
    """The open cell at which it shows."""
    stops: bool = False
    """An illegal move, or nonsense: nothing after it is replayed."""
    step: int | None = None
    """The take that is at fault, where the answer is right."""


@dataclass
class Review:
    seen: list[Seen] = field(default_factory=list)
    """What was observed, up to the first illegal move."""
    path: list[State] = field(default_factory=list)
    """The solver's path to the nearest goal, if it has one."""
    mistake: Mistake | None = None
    remarks: list[str] = field(default_factory=list)
    """What is worth knowing but no mistake."""
    found: bool = False
    """Whether the solver says that there is a path, without giving it."""


def joined(sentences: Iterable[str]) -> str:
    """One line, with a semicolon after each sentence that is no question.

    >>> joined(["a", "b?", "c"])
    'a; b? c'
    """
    return " ".join(s if s.endswith("?") else f"{s};" for s in sentences).removesuffix(";")


def moves_are(count: int) -> str:
    """A number of moves with its verb: "1 is" or "3 are"."""
    return f"{count} {'is' if count == 1 else 'are'}"


def and_others(count: int) -> str:
    """The end of a sentence about one of `count` cells."""
    return "" if count == 1 else f" (and {count - 1} more {'cell' if count == 2 else 'cells'})"
