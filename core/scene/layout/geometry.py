"""Rectangles and curves. A point is a complex number, x + yj."""

import cmath
import math
from collections.abc import Sequence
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
