"""How much of each pixel a shape covers."""

import math
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from render import font
from render.palette import LEVELS
from render.shapes import Box, Polygon, Primitive, Text
from render.writers.glyphs import coverage

_TO_LEVELS = bytes(round(share * LEVELS / 255) for share in range(256))


class Mask(NamedTuple):
    left: int
    top: int
    """Relative to the pixel in which the shape's (x, y) lies."""
    size: tuple[int, int]
    levels: bytes
    """A byte a pixel, from 0 to LEVELS."""


def mask_of(shape: Primitive) -> Mask:
    # Equal shapes share a mask, wherever they are and whatever their colour.
    return _mask(shape._replace(x=shape.x % 1, y=shape.y % 1, colour=0))


@lru_cache(maxsize=512)
def _mask(shape: Primitive) -> Mask:
    if isinstance(shape, Text):
        left = round(shape.x - shape.anchor * font.width(shape.text, shape.size, shape.face))
        top, image = -shape.size, coverage(shape.text, shape.size, shape.face, shape.anchor)
        if (opacity := shape.opacity) < 1:
            image = image.point([round(share * opacity) for share in range(256)])
    else:
        left, top, image = _drawn(shape)
    used = image.getbbox() or (0, 0, 1, 1)
    image = image.crop(used)
    return Mask(left + used[0], top + used[1], image.size, image.tobytes().translate(_TO_LEVELS))


def _drawn(shape: Box | Polygon) -> tuple[int, int, Image.Image]:
    """Draw too large and shrink: that is what smooths the edges."""
    corners = ((0, 0), (shape.width, shape.height)) if isinstance(shape, Box) else shape.corners
    xs, ys = [shape.x + x for x, _ in corners], [shape.y + y for _, y in corners]
    left, top = math.floor(min(xs)), math.floor(min(ys))
    width, height = math.ceil(max(xs)) - left + 1, math.ceil(max(ys)) - top + 1
    fine = 8 if width * height < 10_000 else 3
    image = Image.new("L", (width * fine, height * fine))
    points = [
        (round((x - left) * fine), round((y - top) * fine)) for x, y in zip(xs, ys, strict=True)
    ]
    if isinstance(shape, Box):
        (x0, y0), (x1, y1) = points
        bounds = (x0, y0, max(x0, x1 - 1), max(y0, y1 - 1))
        ImageDraw.Draw(image).rounded_rectangle(bounds, int(shape.radius * fine), fill=255)
    else:
        ImageDraw.Draw(image).polygon(points, fill=255)
    return left, top, image.reduce(fine)
