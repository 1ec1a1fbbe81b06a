"""Coloured spots in a picture, which mark the start and the goal."""

import re
from dataclasses import dataclass
from itertools import product

from PIL import Image, ImageChops

from core.formats.colours import HUES, MIN_CHROMA, with_coloured_ends
from core.formats.draft import Draft
from core.formats.picture import ink
from core.formats.picture.ink import Box, Fit
from core.model.grid import Cell

_MOST_PIECES = 4
"""A colour that is scattered over more rows or columns than this is a path or a pattern."""


@dataclass(frozen=True)
class Spot:
    colour: str
    box: Box
    mask: Image.Image
    """Its pixels inside the box."""


def find(image: Image.Image) -> list[Spot]:
    """The small, compact patches of one colour. A drawn path or a coloured wall is none."""
    if image.mode != "RGB":
        return []
    low, high = ink.channel_range(image)
    coloured = ink.mask(ImageChops.subtract(high, low), MIN_CHROMA)
    if not (area := coloured.getbbox()):
        return []
    hues = image.crop(area).convert("HSV").getchannel("H")
    coloured = coloured.crop(area).point([0] + [255] * 255)
    counts = hues.histogram(coloured)
    spots = []
    for colour in sorted({HUES[hue] for hue, count in enumerate(counts) if count}):
        mask = ImageChops.darker(hues.point([255 * (name == colour) for name in HUES]), coloured)
        for box in _pieces(mask):
            spot = Spot(colour, ink.moved(box, area), mask.crop(box))
            if _is_compact(spot.mask, image):
                spots.append(spot)
    return spots


def _pieces(mask: Image.Image) -> list[Box]:
    """The parts of a mask that blank rows and columns separate."""
    xs, ys = (
        [run.span() for run in re.finditer(b"\1+", bytes(side))] for side in mask.getprojection()
    )
    if max(len(xs), len(ys)) > _MOST_PIECES:
        return []
    areas = [(left, top, right, bottom) for (left, right), (top, bottom) in product(xs, ys)]
    return [ink.moved(box, area) for area in areas if (box := mask.crop(area).getbbox())]


def _is_compact(mask: Image.Image, image: Image.Image) -> bool:
    small = 3 * mask.width <= image.width + 2 and 3 * mask.height <= image.height + 2
    filled = ink.amount(mask) / (mask.width * mask.height)
    return small and filled > 0.25 and max(mask.size) < 2.5 * min(mask.size)


def erased(image: Image.Image, spots: list[Spot], light_walls: bool) -> Image.Image:
    """The picture with floor where the spots were."""
    if not spots:
        return image
    dark, light = ink.main_shades(image.convert("L").histogram())
    image = image.copy()
    for spot in spots:
        image.paste((dark if light_walls else light,) * 3, spot.box, spot.mask)
    return image


def with_ends(fit: Fit, spots: list[Spot]) -> Draft:
    """The maze, with the ends that the spots mark."""
    cells: dict[Cell, str] = {}
    for spot in sorted(spots, key=lambda spot: ink.amount(spot.mask)):  # the larger one wins
        if cell := _cell_of(spot, fit):
            cells[cell] = spot.colour
    return with_coloured_ends(fit.draft, cells)


def _cell_of(spot: Spot, fit: Fit) -> Cell | None:
    """The open cell that the spot is in, or is just outside of, if it has about a cell's size."""
    draft, cell = fit.draft, []
    for axis, count in enumerate((draft.width, draft.height)):
        pitch = (fit.box[axis + 2] - fit.box[axis]) / count
        begin, end = ((spot.box[side] - fit.box[axis]) / pitch for side in (axis, axis + 2))
        middle = (begin + end) / 2
        if not 0.12 < end - begin < 2 or not -1.5 < middle < count + 1.5:
            return None
        cell.append(min(max(int(middle), 0), count - 1))
    x, y = cell
    return (x, y) if draft.terrain[y * draft.width + x] else None
