"""Rectangles and curves. A point is a complex number, x + yj."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

Size = tuple[float, float]
Curve = Sequence[complex]


class Area(NamedTuple):
    """A rectangle that is not drawn."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Area":
        """With its middle at the nearest whole pixel."""
        return cls(round(x) - width / 2, round(y) - height / 2, width, height)

    @property
    def centre(self) -> complex:
        return complex(self.x + self.width / 2, self.y + self.height / 2)

    def grown(self, by: float) -> "Area":
        return Area(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x <= self.x + self.width and self.y <= y <= self.y + self.height

    def encloses(self, other: "Area") -> bool:
        x, y, width, height = other
        return self.contains(x, y) and self.contains(x + width, y + height)

    def holding(self, centre: complex, size: Size) -> complex:
        """The centre of a box, moved as far as brings the box inside."""
        x = max(self.x + size[0] / 2, min(centre.real, self.x + self.width - size[0] / 2))
        y = max(self.y + size[1] / 2, min(centre.imag, self.y + self.height - size[1] / 2))
        return complex(x, y)


@dataclass(frozen=True)
class Metrics:
    """What a layout has to know of its medium. Lengths are in square pixels, with y downwards."""

    em: float
    """The size of letters. Bends and loops are measured in it."""
    grid: tuple[int, int]
    """Every box has its corner at a multiple of this."""
    square: Size
    """The smallest piece of room that is either free or taken."""
    step: float
    """From one point of a curve to the next, along the axis in which it runs most."""
    radius: float = 0
    """Of a node's corners, at most."""
    clearance: float = 0
    """Between a node and an edge that passes it."""
    head: float = 0
    """How much of an edge's end is an arrowhead, which no cost may hide."""
    cost_margin: float = 0
    """What stays free to the left and the right of a cost."""
    in_sight: float = 0
    """How much of an edge has to show, if its cost is to stand on it. With 0 it always may."""

    def box(self, centre: complex, size: Size) -> Area:
        """The box on the grid that is nearest to a centre."""
        (width, height), (across, down) = size, self.grid
        x, y = round((centre.real - width / 2) / across), round((centre.imag - height / 2) / down)
        return Area(x * across, y * down, width, height)


def arc(start: complex, end: complex, bulge: float, step: float) -> list[complex]:
    """Points from one end to the other. The middle lies `bulge` to the left of the way."""
    way, aside = end - start, direction(start, end) * -4j * bulge
    pieces = max(2, round((max(abs(way.real), abs(way.imag)) + 2 * abs(bulge)) / step))
    return [start + way * along + aside * out for along, out in _parabola(pieces)]


@lru_cache(maxsize=64)
def _parabola(pieces: int) -> list[tuple[float, float]]:
    return [(n / pieces, n / pieces * (1 - n / pieces)) for n in range(pieces + 1)]


def circle(centre: complex, radius: float, first: complex) -> list[complex]:
    """Once round, from the side that lies in the direction `first`."""
    return [centre + first * cmath.rect(radius, math.tau * piece / 60) for piece in range(61)]


def direction(start: complex, end: complex) -> complex:
    return (end - start) / (abs(end - start) or 1)
