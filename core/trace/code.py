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
    """What a line of a strategy did."""

    NOTHING = auto()
    """It changed no list or table, and asked the graph nothing."""
    TOOK = auto()
    DROPPED = auto()
    """A state came out of the list that had been taken before."""
    TESTED_GOAL = auto()
    LOOKED_AT = auto()
    RAN_OUT = auto()
    """Of neighbours to look at."""
    MARKED = auto()
    LOWERED = auto()
    """It wrote down a state's best cost."""
    RANKED = auto()
    """It worked out a node's priority, or what a limit bounds."""
    ADDED = auto()
    TRIED_WAY = auto()
    """A walker asked whether a way is open."""
    ENDED = auto()


class CodeLine(NamedTuple):
    """A line of the code, as it ran in a step."""

    number: int
    """Its place in `Code.text`, from 0."""
    values: Values = ()
    """Of its variables, once it had run."""
    nodes: int = 0
    """How many nodes there were by then. Only a strategy's lines have this and the rest."""
    did: Did | None = None
    state: int = 0
    amount: float = 0
    """The state's cost, or the walker's direction. If it did nothing, the length of the list."""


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
