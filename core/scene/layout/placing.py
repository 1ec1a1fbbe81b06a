"""From the positions of nodes to boxes that leave each other room."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from core.scene.layout.geometry import Area, Metrics, Size
from core.scene.layout.positions import Positions

_ROUNDS = 40
_PUSH = 0.45
"""The share of the room that two boxes lack, by which each moves in a round."""
_SIDEWAYS = 1.25
"""How much further boxes go sideways before they would rather go up and down."""


class Gaps(NamedTuple):
    """The room that two boxes leave between them, either across or down."""

    usual: Size
    pairs: Mapping[tuple[int, int], Size] = {}
    """Of the states that need another, both ways round."""


def scaled(
    placed: Positions, room: Size, margins: Size, stretch: float, largest: float = math.inf
) -> list[complex]:
    """The centres, spread over the room less both margins of each axis together.

    One axis is scaled by at most `largest`, and the other by at most `stretch` times as much.
    """
    spans = [max(point[axis] for point in placed.points) for axis in (0, 1)]
    scales = [max(room[axis] - margins[axis], 1) / (spans[axis] or 1e-9) for axis in (0, 1)]
    across, down = (min(scale, min(*scales, largest) * stretch) for scale in scales)
    corner = complex(room[0] - spans[0] * across, room[1] - spans[1] * down) / 2
    return [corner + complex(x * across, y * down) for x, y in placed.points]


def crowded(boxes: Sequence[Area], gaps: Gaps) -> Iterator[tuple[int, int, float, float]]:
    """The pairs of states that are too close, with the room that they lack across and down."""
    (usual, pairs), ordered = gaps, sorted(enumerate(boxes), key=lambda each: each[1].x)
    widest_gap = max(across for across, _ in (usual, *pairs.values()))
    for place, (a, (x, y, width, height)) in enumerate(ordered, 1):
        for b, other in ordered[place:]:
            if other.x >= x + width + widest_gap:
                break
            across, down = pairs.get((a, b), usual)
            down += min(y + height - other.y, other.y + other.height - y)
            if (
                down > 0
                and (across := across + min(x + width - other.x, other.x + other.width - x)) > 0
            ):
                yield a, b, across, down


def pushed_apart(
    centres: Sequence[complex], sizes: Sequence[Size], gaps: Gaps, room: Area, metrics: Metrics
) -> list[Area]:
    """Boxes inside the room. Crowded ones have moved the shorter way, but may be crowded still."""
    for _ in range(_ROUNDS):
        centres = [room.holding(*each) for each in zip(centres, sizes, strict=True)]
        boxes, before, settled = list(map(metrics.box, centres, sizes)), centres.copy(), True
        for a, b, across, down in crowded(boxes, gaps):
            apart, settled = before[b] - before[a], False
            move: complex = math.copysign(across, apart.real)
            if across > _SIDEWAYS * down:
                move = 1j * math.copysign(down, apart.imag)
            centres[a] -= _PUSH * move
            centres[b] += _PUSH * move
        if settled:
            break
    return boxes
