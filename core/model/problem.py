"""Whatever can be searched, and what can be done with it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, ClassVar, Self

from core.language import _
from core.model.marks import GOAL_MARK
from core.option import as_argument


class DrawnAs(Enum):
    """The figure that shows a problem's states."""

    GRID = auto()
    """Cells, which have a place and can be pointed at."""
    NODES = auto()
    """Names joined by edges."""
    TREE = auto()
    """None but the search tree, which every problem has."""


@dataclass(frozen=True)
class Source:
    """Where a maze came from. It is no part of what makes two mazes equal."""

    name: str = "maze"
    """For titles: the bundled name, or the file's name without its extension."""
    format: str | None = None
    path: str | None = None
    """The file that was read; None for standard input and for mazes made in memory."""
    assumed_start: str | None = None
    """If nobody marked the start, how it was chosen: "the first open cell"."""
    assumed_goals: str | None = None
    assumed: tuple[str, ...] = ()
    """What else the reader took for granted, in sentences: skipped lines, the legend."""
    goal_letter: str = GOAL_MARK
    """With which the file marked its goals."""
    options: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """The keywords with which the file was read, which writing it back needs too."""

    @property
    def assumptions(self) -> list[str]:
        """All that was assumed in reading the file, in sentences. Every output tells them."""
        ends = {_("The start is {how}."): self.assumed_start}
        ends[_("The goal is {how}.")] = self.assumed_goals
        said = [end.format(how=_(how)) for end, how in ends.items() if how]
        return [*map(_, self.assumed), *said]


class Problem(ABC):
    """A frozen dataclass that says what it can do, so that nobody has to ask what it is not.

    The defaults promise the least: states that are made as the search goes.
    """

    kind: ClassVar[str]
    """For errors: "a maze"."""
    drawn_as: ClassVar[DrawnAs] = DrawnAs.TREE
    can_be_listed: ClassVar[bool] = False
    """Whether all states and moves are known before a search, so that they can be audited."""
    can_go_backwards: ClassVar[bool] = False
    """Whether the goals and the moves into a state are known."""
    moves_said: ClassVar[str] = ""
    """A sentence that lists the moves, where no figure shows them. It may name its fields."""

    start: Any
    goals: tuple[Any, ...]
    source: Source

    @property
    def state_count(self) -> int | None:
        """How many states there are, walls apart; None if they cannot be listed."""
        return None

    @property
    def reachable_count(self) -> int | None:
        """How many states can be reached from the start, if that is known without a search."""
        return None

    @property
    def trusts_estimates(self) -> bool:
        """Whether its estimates are ours, and so known to be consistent, or else a user's."""
        return True

    @property
    def why_no_path(self) -> str:
        """The reason, if it is known without a search that there is none."""
        return ""

    def name(self, state: Any) -> str:
        """The start, a goal or another state, as `--start` takes it."""
        return as_argument(state)

    @abstractmethod
    def with_ends(self, start: Any = None, goals: Iterable[Any] | None = None) -> Self:
        """The same problem with another start, other goals, or both."""

    def with_source(self, source: Source) -> Self:
        return replace(self, source=source)  # type: ignore[type-var]
