"""What a line of a search did, as data. Sentences are made from this, and never from the source."""

from enum import Enum, auto
from typing import NamedTuple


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
