"""What the judge finds, as data. `wording.py` puts it into sentences."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from core.solvers.adjacency import State


class Kind(StrEnum):
    """The kinds of mistake."""

    # What came back is not what was asked for.
    NOT_A_PATH = auto()
    NOT_CELLS = auto()
    NOT_PATHS = auto()
    KEY_IS_NO_CELL = auto()
    VALUE_IS_NO_PATH = auto()
    ONLY_A_CLAIM = auto()
    # A path
    NO_PATH = auto()
    PATH_TO_NOWHERE = auto()
    EMPTY = auto()
    EMPTY_AND_CUT_OFF = auto()
    BACKWARDS = auto()
    WRONG_BEGINNING = auto()
    WRONG_END = auto()
    ON_A_WALL = auto()
    OUTSIDE = auto()
    NO_NODE = auto()
    TWICE_IN_A_ROW = auto()
    THROUGH_A_WALL = auto()
    DIAGONAL = auto()
    JUMP = auto()
    TOO_LONG = auto()
    TOO_DEAR = auto()
    WRONG_COST = auto()
    # An answer for all cells
    INCLUDES_CUT_OFF = auto()
    LEAVES_OUT = auto()
    LEAVES_OUT_SOURCE = auto()
    LACKS_PATH = auto()
    VISITS_TWICE = auto()
    # A script's marks
    MARKS_CUT_OFF = auto()
    UNMARKED = auto()
    ARROW_AT_A_WALL = auto()
    ARROW_REVERSED = auto()
    ARROW_ON_THE_START = auto()
    ARROWS_IN_A_CIRCLE = auto()
    NO_ARROW = auto()
    START_NOT_ZERO = auto()
    WRONG_DISTANCE = auto()
    # A step of the search
    TAKES_UNREACHED = auto()
    NOT_NEWEST = auto()
    NOT_OLDEST = auto()
    NOT_CHEAPEST = auto()
    NOT_NEAREST = auto()
    NOT_LOWEST_SUM = auto()
    NOT_LOWEST_PRIORITY = auto()
    ESTIMATE_MISSING = auto()
    ESTIMATE_TOO_HIGH = auto()
    MISSED_NEIGHBOUR = auto()
    MISSED_CHEAPER_PATH = auto()
    STALE_PARENT = auto()
    GOAL_TEST_ON_ADDING = auto()
    IGNORES_COSTS = auto()
    EXPONENTIAL = auto()


class Doubt(StrEnum):
    """Why a verdict is `unsure`."""

    COSTS = auto()
    NO_PATH = auto()
    TAKES = auto()
    ESTIMATES = auto()
    FORM = auto()
    ENDS = auto()
    SIZE = auto()
    KEPT = auto()
    NOT_LOADED = auto()
    CASE = auto()


@dataclass(frozen=True)
class Mistake:
    """Each kind fills the fields that its sentence names."""

    kind: Kind
    state: State | None = None
    """Where it shows."""
    other: State | None = None
    """The other end of the move, or the state that should have come first."""
    end: State | None = None
    """Of the path in question."""
    got: float = 0
    least: float = 0
    """The solver's number, and the right one."""
    text: str = ""
    """A mark, or what was returned."""
    step: int | None = None
    stops: bool = False
    """An illegal move, or nonsense: nothing after it is replayed."""


Seen = tuple[State, State | None, float | None, str | None]
"""A state that an answer tells of, with its parent, its cost and a script's mark."""


@dataclass
class Review:
    """Of one answer."""

    seen: list[Seen] = field(default_factory=list)
    """What it tells, up to the first illegal move."""
    path: list[State] = field(default_factory=list)
    """The legal path to the nearest goal that it gives, or plainly means."""
    mistake: Mistake | None = None
    detour: Mistake | None = None
    """A script's distance that is not the least, which its course allows."""
