"""Coloured spots in a picture, which mark the start and the goal."""

from itertools import product
from typing import NamedTuple

from PIL import Image, ImageChops

from core.formats.colours import HUES, MIN_CHROMA, with_coloured_ends
from core.formats.draft import Draft
from core.formats.picture import ink
from core.model.grid import Cell

_MOST_PIECES = 4
"""A colour that is scattered over more rows or columns than this is a path or a pattern."""


class Spot(NamedTuple):
    colour: str
    box: ink.Box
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
            width, height = (piece := mask.crop(box)).size
            is_small = 3 * width <= image.width + 2 and 3 * height <= image.height + 2
            is_round = 4 * ink.amount(piece) > width * height and 0.4 < width / height < 2.5
            spots += [Spot(colour, ink.moved(box, area), piece)] if is_small and is_round else []
    return spots


def _pieces(mask: Image.Image) -> list[ink.Box]:
    """The parts of a mask that blank rows and columns separate."""
    xs, ys = map(ink.runs, mask.getprojection())
    if max(len(xs), len(ys)) > _MOST_PIECES:
        return []
    areas = [(left, top, right, bottom) for (left, right), (top, bottom) in product(xs, ys)]
    return [ink.moved(box, area) for area in areas if (box := mask.crop(area).getbbox())]


def erased(image: Image.Image, spots: list[Spot], light_walls: bool) -> Image.Image:
    """The picture with floor where the spots were."""
    if not spots:
        return image
    dark, light = ink.main_shades(image.convert("L").histogram())
    image = image.copy()
    for spot in spots:
        image.paste((dark if light_walls else light,) * 3, spot.box, spot.mask)
    return image


def with_ends(draft: Draft, box: ink.Box, spots: list[Spot]) -> Draft:
    """The maze in this box, with the ends that spots of about a cell mark in it or just outside."""
    cells: dict[Cell, str] = {}
    for spot in sorted(spots, key=lambda spot: ink.amount(spot.mask)):  # the larger one wins
        cell = []
        for axis, count in enumerate((draft.width, draft.height)):
            pitch = (box[axis + 2] - box[axis]) / count
            begin, end = ((spot.box[side] - box[axis]) / pitch for side in (axis, axis + 2))
            if 0.12 < end - begin < 2 and -1.5 < (middle := (begin + end) / 2) < count + 1.5:
                cell.append(min(max(int(middle), 0), count - 1))
        cells |= {(cell[0], cell[1]): spot.colour} if cell[1:] else {}
    return with_coloured_ends(draft, cells)
