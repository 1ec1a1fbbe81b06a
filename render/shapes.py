"""What pictures are made of. Figures and panels give these shapes, and writers draw them.

Lengths are in pixels, and a colour is a colour number (see `core.scene.themes`).
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, overload

from core.model import grid
from core.scene.layout.geometry import Area as Area
from core.scene.themes import Role
from render.font import BOLD, Face

Point = tuple[float, float]
Size = tuple[int, int]
Stroke = tuple[int, int, int, int]
"""(x, y, dx, dy): a level or upright line, counted in tiles."""


class Box(NamedTuple):
    """A rectangle. With a radius of half its side, it is a disc."""

    x: float
    y: float
    width: float
    height: float
    colour: int
    radius: float = 0


class Polygon(NamedTuple):
    x: float
    y: float
    corners: tuple[Point, ...]
    """Each relative to (x, y)."""
    colour: int
    smooth: bool = True
    """Whether its edges are blended into pixels, which takes as long as filling its rectangle."""


class Text(NamedTuple):
    x: float
    y: float
    """Halfway up a capital letter, so that text lines up with the symbol beside it."""
    text: str
    size: int
    colour: int
    anchor: float = 0
    """The share of the text that lies left of x."""
    opacity: float = 1
    face: Face = BOLD


Primitive = Box | Polygon | Text
"""A shape of one colour."""
LEFT, CENTRE, RIGHT = 0, 0.5, 1
CASING = Role.FLOOR
"""Every theme's path stands out on its floor, so a rim of that parts it from any other colour."""


class Line(NamedTuple):
    x: float
    y: float
    points: Sequence[Point]
    """Each relative to (x, y)."""
    width: int
    colour: int
    casing: int = 0
    """The thickness of a rim on each side."""
    labels: Mapping[int, Sequence[Primitive]] | None = None
    """What lies on the line around a point, by the point's index. The two ends have none."""
    continued: bool = False
    """Only in `Drawing.changes`: the stretch between the first two points is there already."""

    def placed_points(self) -> tuple[Point, ...]:
        return tuple((self.x + x, self.y + y) for x, y in self.points)

    def layers(self) -> list[tuple[int, int]]:
        """The width and the colour of its casing, if it has one, and then its own."""
        casing: list[tuple[int, int]] = (
            [(self.width + 2 * self.casing, CASING)] if self.casing else []
        )
        return [*casing, (self.width, self.colour)]


class Stamp(NamedTuple):
    """Primitives around (x, y), in a square within one of the tiles that came just before.

    Pixels outside the square are left alone, so painting the tile again wipes the stamp.
    """

    x: float
    y: float
    side: int
    primitives: Sequence[Primitive]


class TileEdges(NamedTuple):
    """Lines along some sides of tiles."""

    sides: bytes
    """A byte a tile, with a bit for each direction in which it has a line."""
    thickness: int
    colour: int
    capped: bool = False
    """Whether the lines reach past their ends, to fill the corners."""

    def strokes(self, columns: int) -> Iterator[Stroke]:
        """The lines, joined into as few strokes as can be."""
        rows = len(self.sides) // columns

        def side(direction: int) -> bytes:
            return grid.each(self.sides, lambda sides: sides >> direction & 1)

        def runs(line: bytes) -> Iterator[tuple[int, int]]:
            return ((run.start(), len(run[0])) for run in re.finditer(rb"\x01+", line))

        tops = side(grid.UP) + side(grid.DOWN)[-columns:]
        for y in range(rows + 1):
            line = tops[y * columns : (y + 1) * columns]
            yield from ((x, y, length, 0) for x, length in runs(line))
        lefts, last = side(grid.LEFT), side(grid.RIGHT)[columns - 1 :: columns]
        for x in range(columns + 1):
            line = lefts[x::columns] if x < columns else last
            yield from ((x, y, 0, length) for y, length in runs(line))


class Tiles(NamedTuple):
    """Rows of coloured squares. As one shape, a million of them are quick to draw."""

    x: float
    y: float
    side: int
    columns: int
    rows: int
    colours: bytes
    edges: tuple[TileEdges, ...] = ()
    only: Collection[int] | None = None
    """Only in `Drawing.changes`: the tiles that `colours` is for, if not all."""
    bitmap: bool = False
    """Whether they are too many and too small to be worth keeping as vectors."""


Shape = Primitive | Line | Stamp | Tiles


def square(side: float, colour: int, rounding: float = 0) -> Box:
    """A square around the origin. A rounding of 1 makes it a disc."""
    return Box(-side / 2, -side / 2, side, side, colour, rounding * side / 2)


def pointing(outline: Iterable[Point], towards: Point, colour: int) -> Polygon:
    """An outline that points right, turned to point along a vector and scaled by its length."""
    turn = complex(*towards)
    corners = (complex(*corner) * turn for corner in outline)
    return Polygon(0, 0, tuple((corner.real, corner.imag) for corner in corners), colour)


@overload
def moved(shapes: Iterable[Primitive], x: float, y: float) -> list[Primitive]: ...
@overload
def moved(shapes: Iterable[Shape], x: float, y: float) -> Sequence[Shape]: ...
def moved(shapes: Iterable[Shape], x: float, y: float) -> Sequence[Shape]:
    # Faster than `_replace`, and this runs for every label of every frame.
    return [type(shape)._make((shape.x + x, shape.y + y, *shape[2:])) for shape in shapes]


def zoomed(shapes: Sequence[Primitive], zoom: int) -> Sequence[Primitive]:
    """The shapes so many times larger, and as much further from the origin."""
    return shapes if zoom == 1 else [_zoomed(shape, zoom) for shape in shapes]


def _zoomed(shape: Primitive, zoom: int) -> Primitive:
    x, y = shape.x * zoom, shape.y * zoom
    if isinstance(shape, Box):
        return Box(x, y, shape.width * zoom, shape.height * zoom, shape.colour, shape.radius * zoom)
    if isinstance(shape, Polygon):
        corners = tuple((dx * zoom, dy * zoom) for dx, dy in shape.corners)
        return shape._replace(x=x, y=y, corners=corners)
    return shape._replace(x=x, y=y, size=shape.size * zoom)
