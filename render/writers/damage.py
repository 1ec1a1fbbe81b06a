"""The parts of a drawing that have to be painted again when its shapes change."""

from collections.abc import Sequence

from pygame import Rect

from render.shapes import Primitive, Shape, Size
from render.writers.painter import pixels_of

_FEW = 100
"""Up to so many shapes, painting all is as quick."""


class Damage:
    """For one drawing. A step changes a few nodes of a graph, and painting all would be slow."""

    def __init__(self, size: Size) -> None:
        self._whole = Rect((0, 0), size)
        self._areas: dict[Primitive, Rect] = {}
        """The pixels of the latest shapes."""

    def since(
        self, before: Sequence[Shape], shapes: Sequence[Shape]
    ) -> list[tuple[Rect, Sequence[Shape]]]:
        """Areas that hold every change, each with the shapes that reach into it."""
        if not before or len(shapes) <= _FEW:
            return [(self._whole, shapes)]
        old, new = ([s for s in each if isinstance(s, Primitive)] for each in (before, shapes))
        if (len(old), len(new)) != (len(before), len(shapes)):
            return [(self._whole, shapes)]
        known = {shape: self._areas.get(shape) or pixels_of(shape)[0] for shape in (*old, *new)}
        self._areas, kept = {shape: known[shape] for shape in new}, set(old) & set(new)
        if [shape for shape in old if shape in kept] != [shape for shape in new if shape in kept]:
            return [(self._whole, shapes)]  # one has come to lie on top of another
        changed = [area.clip(self._whole) for shape, area in known.items() if shape not in kept]
        areas = [known[shape] for shape in new]
        return [
            (part, [new[place] for place in part.collidelistall(areas)])
            for part in _merged(changed)
        ]


def _merged(areas: Sequence[Rect]) -> list[Rect]:
    """Rectangles that cover these and do not overlap."""
    merged: list[Rect] = []
    for area in filter(None, areas):
        while (other := area.collidelist(merged)) >= 0:
            area = area.union(merged.pop(other))
        merged.append(area)
    return merged
