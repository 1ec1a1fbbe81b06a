"""A drawing of one state of a puzzle, which any medium can paint."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple


class Fill(Enum):
    NONE = auto()
    FRAME = auto()
    """What never moves: a jug, a peg, a wall."""
    PIECE = auto()
    WATER = auto()
    MARKED = auto()
    """A piece that must be told from the others."""


class Part(NamedTuple):
    """A rectangle with its text. A square of side 1 has room for two digits."""

    x: float
    y: float
    width: float
    height: float
    fill: Fill
    text: str = ""


class Sketch(NamedTuple):
    """All states of one puzzle have the same size."""

    width: float
    height: float
    parts: Sequence[Part]
    lines: Sequence[str]
    """The same in characters, for a terminal."""
