"""The polygons that draw curves."""

from itertools import pairwise

from core.scene.layout.geometry import Curve, direction
from render.shapes import Polygon


def shortened(curve: Curve, by: float) -> list[complex]:
    """Without so much of its end. A little always stays."""
    points, end = list(curve), curve[-1]
    while len(points) > 1 and abs(end - points[-1]) < by:
        points.pop()
    return [*points, end - direction(points[-1], end) * min(by, abs(end - points[-1]) - 0.1)]


def stroke(
    curve: Curve, width: float, colour: int, head: float = 0, smooth: bool = True
) -> Polygon:
    """A line along a curve. With a `head`, it ends in an arrowhead of that length."""
    points, tip = list(curve), []
    if not smooth:
        width = max(width - 1, 0)  # the pixels of its outline count in full
    if head:
        points, end = shortened(curve, head), curve[-1]
        base = points[-1]
        barb = direction(base, end) * 1j * (0.3 * head + width / 2)
        tip = [base + barb, end, base - barb]
    points = _corners(points)
    ahead = [direction(a, b) for a, b in pairwise(points)]
    sides = [
        direction(-before, after) * 0.5j * width
        for before, after in pairwise([ahead[0], *ahead, ahead[-1]])
    ]
    right = [point + side for point, side in zip(points, sides, strict=True)]
    left = [point - side for point, side in zip(points, sides, strict=True)]
    corners = tuple((round(p.real, 2), round(p.imag, 2)) for p in (*right, *tip, *left[::-1]))
    return Polygon(0, 0, corners, colour, smooth)


def _corners(points: Curve) -> list[complex]:
    """The ends, and those points between them at which the curve has turned visibly."""
    kept = [points[0]]
    for point, following in pairwise(points[1:]):
        if abs(direction(kept[-1], point) - direction(point, following)) > 0.015:
            kept.append(point)
    return [*kept, points[-1]]
