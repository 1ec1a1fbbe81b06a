"""Coloured spots, which mark the start and the goal in a picture or in a spreadsheet."""

import colorsys
from collections.abc import Mapping
from dataclasses import replace
from itertools import combinations, product
from typing import NamedTuple

from PIL import Image, ImageChops

from core.english import first_few
from core.formats.draft import Draft, question_on_ends, settle
from core.formats.picture import ink
from core.model.grid import Cell

_MIN_CHROMA = 56
"""A colour whose channels differ by less is a grey."""
_HUES_UP_TO = {20: "red", 70: "yellow", 170: "green", 265: "blue", 330: "purple", 360: "red"}
_HUES = [_HUES_UP_TO[min(d for d in _HUES_UP_TO if hue * 360 < d * 256)] for hue in range(256)]
"""The name of each hue from 0 to 255."""
_MOST_PIECES = 4
"""A colour that is scattered over more rows or columns than this is a path or a pattern."""


class Spot(NamedTuple):
    colour: str
    box: ink.Box
    mask: Image.Image
    """Its pixels inside the box."""


def colour_name(red: int, green: int, blue: int) -> str | None:
    """The colour in one word; None for black, white and grey.

    >>> colour_name(0, 176, 80), colour_name(90, 90, 100)
    ('green', None)
    """
    if max(red, green, blue) - min(red, green, blue) < _MIN_CHROMA:
        return None
    return _HUES[int(colorsys.rgb_to_hsv(red, green, blue)[0] * 255)]


def find(image: Image.Image) -> list[Spot]:
    """The small, compact patches of one colour. A drawn path or a coloured wall is none."""
    if image.mode != "RGB":
        return []
    low, high = ink.channel_range(image)
    coloured = ink.mask(ImageChops.subtract(high, low), _MIN_CHROMA)
    if not (area := coloured.getbbox()):
        return []
    hues = image.crop(area).convert("HSV").getchannel("H")
    coloured = coloured.crop(area).point([0] + [255] * 255)
    counts = hues.histogram(coloured)
    spots = []
    for colour in sorted({_HUES[hue] for hue, count in enumerate(counts) if count}):
        mask = ImageChops.darker(hues.point([255 * (name == colour) for name in _HUES]), coloured)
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


def with_coloured_ends(draft: Draft, spots: Mapping[Cell, str]) -> Draft:
    """The draft with two coloured cells as its ends. Any other number of them is a question."""
    first = "red" if set(spots.values()) == {"red", "blue"} else "green"
    cells = sorted(filter(draft.is_open, spots), key=lambda at: (spots[at] != first, at[::-1]))
    if len(cells) == 2:
        start, goal = cells
        said = f"{spots[start].title()} is the start, and {spots[goal]} the goal."
        if spots[start] == spots[goal]:
            said = f"The first {spots[start]} cell is the start, the other the goal."
        return replace(draft, start=start, goals=(goal,)).assuming(said)
    if not cells:
        return draft
    found = first_few([f"{spots[x, y]} at {x},{y}" for x, y in cells], 4)
    usual = settle(draft, None, None)
    ends = cells[:3] if len(cells) > 1 else [usual.start, *cells, *usual.goals]
    pairs = [pair for pair in combinations(ends, 2) if pair[0] != pair[1] and {*pair} & {*cells}]
    question = question_on_ends(f"it has {found}; which cells are the start and the goal?", pairs)
    return replace(draft, start=question, goals=question)
