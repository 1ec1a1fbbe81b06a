"""Where a picture's ink is: its shades, its edges and its outer wall."""

import re
import statistics
from typing import NamedTuple

from PIL import Image, ImageChops

from core.errors import MazescopeError
from core.formats.draft import Draft
from core.formats.text import in_rows

Box = tuple[int, int, int, int]
"""Left, top, right, bottom."""
Point = tuple[float, float]
Edges = dict[int, int]
"""For each x at which ink begins or ends, in how many rows it does."""


class Fit(NamedTuple):
    """A maze whose grid was fitted to a picture."""

    draft: Draft
    box: Box
    """The pixels that the grid covers."""
    exact: bool
    """False if blur or rescaling leaves room for another grid."""


def darkness(image: Image.Image, invert: bool) -> Image.Image:
    """A grey image with 0 for paper and 255 for the darkest ink. Colour on black is paper."""
    if invert:
        image = ImageChops.invert(image)
    plain = _stretched(image.convert("L"))
    if image.mode == "L":
        return plain
    low, high = channel_range(image)
    black = _stretched(ImageChops.add(high, ImageChops.subtract(high, low)))  # colours lightened
    # With next to nothing in black, the walls themselves are in colour.
    return black if amount(black) * 20 > amount(plain) else plain


def channel_range(image: Image.Image) -> tuple[Image.Image, Image.Image]:
    """The lowest and the highest of red, green and blue, for each pixel."""
    red, green, blue = image.split()
    low = ImageChops.darker(ImageChops.darker(red, green), blue)
    return low, ImageChops.lighter(ImageChops.lighter(red, green), blue)


def _stretched(grey: Image.Image) -> Image.Image:
    counts = grey.histogram()
    levels = [level for level, count in enumerate(counts) if count]
    low, high, paper = levels[0], levels[-1], main_shades(counts)[1]
    if high - low <= 48:
        low, high = 0, 255
    elif high - paper < paper - low and counts[paper] * 20 > sum(counts):
        high = paper  # or off-white paper would be faint ink beside a few whiter pixels
    return grey.point([min(max(255 * (high - at) // (high - low), 0), 255) for at in range(256)])


def amount(dark: Image.Image) -> int:
    """How many pixels are ink."""
    return sum(dark.histogram()[128:])


def main_shades(counts: list[int]) -> tuple[int, int]:
    """A histogram's commonest dark level and commonest light one: those of wall and floor."""
    levels = [level for level, count in enumerate(counts) if count]
    middle = (levels[0] + levels[-1]) // 2
    dark = max(range(middle + 1), key=counts.__getitem__)
    return dark, max(range(middle, 256), key=counts.__getitem__)


def mask(dark: Image.Image, threshold: int = 128) -> Image.Image:
    """1 where there is ink, else 0."""
    return dark.point([level >= threshold for level in range(256)])


def transposed(image: Image.Image) -> Image.Image:
    """Columns for rows, so that code for one axis serves for both."""
    return image.transpose(Image.Transpose.TRANSPOSE)


def moved(box: Box, area: Box) -> Box:
    """A box inside the cropped `area`, in the pixels of the picture that it was cropped from."""
    return box[0] + area[0], box[1] + area[1], box[2] + area[0], box[3] + area[1]


def per_row(ink: Image.Image) -> list[int]:
    """How many pixels of each row of a mask are ink. Counting bits is quicker than bytes."""
    return [int.from_bytes(row).bit_count() for row in in_rows(ink.tobytes(), ink.width)]


def edges(ink: Image.Image) -> Edges:
    """The vertical edges inside a mask."""
    changes = ImageChops.difference(ink, ImageChops.offset(ink, 1, 0))
    return {x: count for x, count in enumerate(per_row(transposed(changes))) if x and count}


def wall_thickness(ink: Image.Image) -> int:
    """The usual length of a run of ink in a mask's rows."""
    some_rows = b"\0".join(in_rows(ink.tobytes(), ink.width)[:: ink.height // 50 + 1])
    return statistics.median_low([len(run) for run in re.findall(b"\1+", some_rows)] or [1])


def outer_wall(ink: Image.Image) -> Box | None:
    """The outer wall of a closed maze, without the margin, captions and arrows around it."""
    if not (whole := ink.getbbox()):
        return None
    top, bottom = max(runs(per_row(ink)), key=lambda run: run[1] - run[0])
    columns = per_row(transposed(ink.crop((0, top, ink.width, bottom))))
    left, right = max(runs(columns), key=lambda run: run[1] - run[0])
    piece = ink.crop((left, top, right, bottom))
    rows, columns = per_row(piece), per_row(transposed(piece))
    ys = [y for y, count in enumerate(rows) if count >= 0.4 * piece.width]
    xs = [x for x, count in enumerate(columns) if count >= 0.4 * piece.height]
    if not xs or not ys:
        return None
    box = (left + xs[0], top + ys[0], left + xs[-1] + 1, top + ys[-1] + 1)
    width, height = box[2] - box[0], box[3] - box[1]
    # The second row in, since the outermost may be ragged from smoothing.
    closed = max(rows[ys[0] : ys[0] + 2]) + max(rows[max(ys[-1] - 1, 0) : ys[-1] + 1])
    closed += max(columns[xs[0] : xs[0] + 2]) + max(columns[max(xs[-1] - 1, 0) : xs[-1] + 1])
    rim = (0, 0, *ink.size)
    cuts_cells = any(box[side] != whole[side] == rim[side] for side in range(4))
    off_centre = 0 < sum(box[side] == rim[side] for side in range(4)) < 4  # so more proof is needed
    solid = sum(rows) > 0.8 * width * height
    if closed < (1.75 if off_centre else 1.4) * (width + height) or cuts_cells or solid:
        return None
    if sum(rows) >= 0.7 * ink.histogram()[1]:
        return box
    if width * height > 0.2 * ink.width * ink.height and min(width, height) > 8:
        raise MazescopeError("the picture seems to show more than one maze; crop it to one")
    return None  # one room among the walls of an open field


def runs(counts: list[int]) -> list[tuple[int, int]]:
    """Where each stretch without a zero begins and ends."""
    return [run.span() for run in re.finditer(b"\1+", bytes(map(bool, counts)))]


def sample(dark: Image.Image, size: tuple[int, int], pitch: Point, first: Point) -> bytes:
    """1 for each point of a regular grid that is free of ink."""
    (dx, dy), (x, y) = pitch, first
    points = dark.transform(size, Image.Transform.AFFINE, (dx, 0, x - dx / 2, 0, dy, y - dy / 2))
    return points.point([level < 128 for level in range(256)]).tobytes()
