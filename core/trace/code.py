"""The source of a search, and what each line did as it ran.

Sentences on lines are made from this data, and never from the source.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeVar

from core.line_tracer import Values

T = TypeVar("T")


class Did(Enum):
    SET_UP = auto()
    CHECKED_LIST = auto()
    """It asked whether anything is left to take."""
    TOOK = auto()
    CHECKED_TAKEN = auto()
    """It found that the state had not been taken before."""
    DROPPED = auto()
    """A state came out of the list that had been."""
    TESTED_GOAL = auto()
    LOOKED_AT = auto()
    ACCEPTED = auto()
    TURNED_DOWN = auto()
    FOLLOWED_UP = auto()
    """It went on with a neighbour that it had turned down."""
    MARKED = auto()
    LOWERED = auto()
    """It wrote down a state's best cost."""
    RANKED = auto()
    """It worked out a node's priority, or what a limit bounds."""
    ADDED = auto()
    LEFT_THE_REST = auto()
    RAN_OUT = auto()
    """Of neighbours to look at."""
    EMPTIED = auto()
    """It went on after the list had run empty."""
    ENDED = auto()
    # Of a walker:
    FACED = auto()
    MET_WALL = auto()
    FOUND_WAY = auto()
    CHECKED_WALK = auto()
    """It asked whether it had gone that way before."""


class Reason(Enum):
    """Why a neighbour is turned down."""

    REACHED = auto()
    TAKEN = auto()
    ON_PATH = auto()
    NO_CHEAPER = auto()
    NO_SHORTER = auto()
    BEYOND_LIMIT = auto()


class LineEvent(NamedTuple):
    did: Did
    state: int | None = None
    """The one that it concerns, if any."""
    number: float = 0
    """The state's cost; or the list's length, the node's rank, or the walker's direction."""
    reason: Reason | None = None
    left_out: tuple[tuple[int, float], ...] = ()
    """The neighbours that the rule on repeats never let it look at, each with its cost."""


class CodeLine(NamedTuple):
    """A line of the code, as it ran in a step."""

    number: int
    """Its place in `Code.text`, from 0."""
    values: Values = ()
    """Of its variables, once it had run."""
    event: LineEvent | None = None
    """What it did. Only a strategy's lines have this and the rest."""
    child: int | None = None
    """The neighbour that was being looked at."""
    nodes: int = 0
    """How many nodes there were once it had run."""


@dataclass(frozen=True)
class Code:
    """The real source of a search."""

    name: str
    text: Sequence[str]
    lines_run: Callable[[int], Sequence[CodeLine]]
    """The lines that a step ran, in order; none where they are not known."""
    first_line: int = 1
    """The number that is shown beside `text[0]`: a student's code keeps that of its file."""
    numbers_run: Callable[[range], list[list[int]]] | None = None
    """A quicker way to `line_numbers`."""

    def line_numbers(self, steps: range) -> list[list[int]]:
        """For each of many steps, the sorted numbers of the lines that it ran."""
        if self.numbers_run:
            return self.numbers_run(steps)
        return [sorted({line.number for line in self.lines_run(step)}) for step in steps]

    @cached_property
    def marked(self) -> Callable[[int], list[int]]:
        """The same for one step after another."""
        return in_windows(self.line_numbers, 1024 if self.numbers_run else 1)


def in_windows(find: Callable[[range], list[T]], length: int) -> Callable[[int], T]:
    """For what takes a run up to a step: finds it for the steps around, and keeps those."""
    window = lru_cache(maxsize=4)(find)

    def at(step: int) -> T:
        first = step - step % length
        # The explorer's first paint waits for step 0.
        return window(range(first, first + (length if step else 1)))[step - first]

    return at
