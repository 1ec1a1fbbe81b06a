"""Making a maze smaller and smaller for as long as a solver still fails on it."""

from collections.abc import Callable
from contextlib import suppress

from core.judge.mazes import more_tiny_mazes
from core.judge.small_maze import SmallMaze

TINY = 16
"""Cells in a maze that a student can follow by hand."""


class OutOfTime(Exception):
    """Raised by `fails` when no more time is to be spent."""


def shrink(small: SmallMaze, fails: Callable[[SmallMaze], bool]) -> SmallMaze:
    """A failing maze from which no row, column, cell or passage can be taken."""
    with suppress(OutOfTime):
        while True:
            smaller = next(filter(fails, small.simpler()), None)
            if smaller is None and small.area > TINY:
                others = more_tiny_mazes(small.passages is not None)
                if small.goal:
                    others = (each for other in others for each in other.with_goals())
                smaller = next(filter(fails, others), None)
            if smaller is None:
                break
            small = smaller
    return small
