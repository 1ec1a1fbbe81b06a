"""Each kind of shape, painted on a pygame surface."""

import math
from collections.abc import Iterable
from functools import lru_cache, partial

from PIL import Image
from pygame import Rect, Surface, draw

from render.palette import CLEAR, Palette
from render.shapes import Box, Line, Polygon, Primitive, Shape, Stamp, TileEdges, Tiles, moved
from render.writers import lines
from render.writers.masks import Mask, mask_of
from render.writers.surfaces import as_image, blank, from_numbers, numbers_of

Shift = tuple[int, int]


class Painter:
    """It keeps what an animation paints again and again, for some number of drawings."""

    def __init__(self, palette: Palette, drawings: int) -> None:
        self._inked = lru_cache(maxsize=1024)(partial(_inked, palette))
        self._edge_sheet = lru_cache(maxsize=drawings)(_edge_sheet)

    def paint(self, shapes: Iterable[Shape], target: Surface, shift: Shift = (0, 0)) -> list[Rect]:
        """Paint shapes, moved by whole pixels, and give the areas that they touch."""
        areas: list[Rect] = []
        for shape in shapes:
            if isinstance(shape, Tiles):
                areas += self._tiles(shape, target, shift)
            elif isinstance(shape, Stamp):
                self._stamp(shape, target, shift)  # on a tile, whose area is counted
            elif isinstance(shape, Line):
                areas += [self._primitive(part, target, shift) for part in lines.primitives(shape)]
            else:
                areas.append(self._primitive(shape, target, shift))
        return areas

    def _primitive(self, shape: Primitive, target: Surface, shift: Shift) -> Rect:
        area, mask = pixels_of(shape)
        area.move_ip(shift)
        seen = area.clip(target.get_rect())
        if seen and mask:
            part = (seen.x - area.x, seen.y - area.y, seen.width, seen.height)
            ground = numbers_of(target.subsurface(seen))
            target.blit(self._inked(mask, part, shape.colour, ground), seen)
        elif seen and isinstance(shape, Polygon):
            draw.polygon(
                target, shape.colour, [(x + shift[0], y + shift[1]) for x, y in _whole(shape)]
            )
        elif seen:
            target.fill(shape.colour, seen)
        return seen

    def _stamp(self, stamp: Stamp, target: Surface, shift: Shift) -> None:
        x, y, side, primitives = stamp
        half = side / 2
        square = target.subsurface((x + shift[0] - half, y + shift[1] - half, side, side))
        for primitive in moved(primitives, half, half):
            self._primitive(primitive, square, (0, 0))

    def _tiles(self, tiles: Tiles, target: Surface, shift: Shift) -> list[Rect]:
        left, top = math.floor(tiles.x) + shift[0], math.floor(tiles.y) + shift[1]
        side, columns, rows = tiles.side, tiles.columns, tiles.rows
        sheet, margin = None, 0
        if tiles.edges:
            sheet, margin = self._edge_sheet(tiles.edges, side, columns, rows)
        if tiles.only is None:
            size = (columns * side, rows * side)
            # Not pygame's `scale`, which drifts by some pixels across a large picture.
            image = as_image(tiles.colours, (columns, rows)).resize(size, Image.Resampling.NEAREST)
            areas = [target.blit(from_numbers(image.tobytes(), size), (left, top))]
            if sheet:
                areas.append(target.blit(sheet, (left - margin, top - margin)))
            return areas
        areas = [
            target.fill(colour, (left + n % columns * side, top + n // columns * side, side, side))
            for n, colour in zip(tiles.only, tiles.colours, strict=True)
        ]
        if sheet:
            for area in areas:
                target.blit(sheet, area, area.move(margin - left, margin - top))
        return areas


def _edge_sheet(
    edges: tuple[TileEdges, ...], side: int, columns: int, rows: int
) -> tuple[Surface, int]:
    """The edges on a see-through surface, and how far that reaches left of the tiles and above."""
    thickest = max(kind.thickness for kind in edges)
    sheet = blank((columns * side + thickest, rows * side + thickest), CLEAR)
    sheet.set_colorkey(CLEAR)
    for kind in edges:
        thickness, colour = kind.thickness, kind.colour
        inset, caps = thickest // 2 - thickness // 2, thickness if kind.capped else 0
        for x, y, dx, dy in kind.strokes(columns):
            extent = (dx * side + caps, thickness) if dx else (thickness, dy * side + caps)
            sheet.fill(colour, ((x * side + inset, y * side + inset), extent))
    return sheet, thickest // 2


def pixels_of(shape: Primitive) -> tuple[Rect, Mask | None]:
    """The pixels that a shape touches, and its mask. What has sharp edges needs none."""
    if isinstance(shape, Box) and not shape.radius:
        left, top = math.floor(shape.x + 0.5), math.floor(shape.y + 0.5)
        right = math.floor(shape.x + shape.width + 0.5)
        bottom = math.floor(shape.y + shape.height + 0.5)
        return Rect(left, top, right - left, bottom - top), None
    if isinstance(shape, Polygon) and not shape.smooth:
        xs, ys = zip(*_whole(shape), strict=True)
        return Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1), None
    mask = mask_of(shape)
    return Rect((math.floor(shape.x) + mask.left, math.floor(shape.y) + mask.top), mask.size), mask


def _whole(polygon: Polygon) -> list[Shift]:
    """The pixel of each corner."""
    return [(math.floor(polygon.x + x), math.floor(polygon.y + y)) for x, y in polygon.corners]


def _inked(
    palette: Palette, mask: Mask, part: tuple[int, int, int, int], ink: int, ground: bytes
) -> Surface:
    """The ground, with ink laid on through a part of a mask."""
    (x, y, width, height), levels, pitch = part, mask.levels, mask.size[0]
    if (width, height) != mask.size:
        rows = range(y * pitch + x, (y + height) * pitch, pitch)
        levels = b"".join(levels[row : row + width] for row in rows)
    return from_numbers(palette.mix(ink, ground, levels), (width, height))
