"""Making a maze smaller and smaller for as long as a solver still fails on it."""

from collections.abc import Callable
from contextlib import suppress

from mazescope.check.mazes import more_tiny_mazes
from mazescope.check.sketch import Sketch

TINY = 16
"""Cells in a maze that a student can follow by hand."""


class Enough(Exception):
    """Raised by `fails` when no more time is to be spent."""


def shrink(sketch: Sketch, fails: Callable[[Sketch], bool]) -> Sketch:
    """A failing maze from which no row, column, cell or passage can be taken."""
    with suppress(Enough):
        while True:
            smaller = next(filter(fails, sketch.simpler()), None)
            if smaller is None and sketch.area > TINY:
                others = more_tiny_mazes(sketch.passages is not None)
                if sketch.goal:
                    others = (aimed for other in others for aimed in other.with_goals())
                smaller = next(filter(fails, others), None)
            if smaller is None:
                break
            sketch = smaller
    return sketch
