"""The steps from an image to a maze: cut off the frame, erase the spots, fit a grid."""

import re
from contextlib import suppress
from dataclasses import replace

from PIL import Image, ImageOps

from core.errors import MazescopeError
from core.formats.doubt import Choice, DoubtfulFileError
from core.formats.draft import Draft
from core.formats.grids.sheet import border
from core.formats.picture import blocks, decoding, frame, ink, png, spots, thin
from core.formats.picture.png import write as write
from core.formats.text import Input
from core.language import N_

_MOSTLY_DARK = 0.7
"""Thin light walls leave at least this share of a picture dark."""


def read(file: Input) -> Draft:
    original = decoding.decode(file.data)
    image = decoding.flatten(original, paper="black" if file.invert else "white")
    if not file.pick and (draft := png.read(original, image, file.invert)):
        return draft
    if box := frame.inside_frame(image.convert("L")):
        with suppress(MazescopeError):
            inner = read_pixels(image.crop(box), replace(file, pick=None))
            # Round open blocks, a frame of one cell is their outer wall, in a shade of its own.
            is_open = inner.exits is None and border(inner.terrain, inner.width).count(1) > 2
            if not (is_open and abs(min(box) - (box[2] - box[0]) / inner.width) <= 1):
                inner = read_pixels(image.crop(box), file) if file.pick else inner
                return inner.assuming(N_("The frame around it was cut off."))
    return read_pixels(image, file)


def read_pixels(image: Image.Image, file: Input) -> Draft:
    """The maze in a grey or RGB image. `file` has the options."""
    found = spots.find(image)
    dark = ink.darkness(spots.erased(image, found, file.invert), file.invert)
    if found and not ink.amount(dark):  # the spots were all the walls there are
        found, dark = [], ink.darkness(image, file.invert)
    share = ink.amount(dark) / (dark.width * dark.height)
    if share in (0, 1):
        raise MazescopeError("the picture is all one shade; walls must be dark and floor light")
    fit = None
    if share > _MOSTLY_DARK and not file.invert:  # as blocks, they would be narrow passages
        light = ink.darkness(spots.erased(image, found, True), True)
        fit = thin.read(light, ink.outer_wall(ink.mask(light))) or thin.read_to_the_edge(light)
    assumed = (N_("The walls are light on dark."),) if fit else ()
    outer_wall = None if fit else ink.outer_wall(ink.mask(dark))
    fit = fit or thin.read(dark, outer_wall) or blocks.read(dark, outer_wall)
    fit = fit or thin.read_to_the_edge(dark)
    if file.pick and not (fit and file.pick == _size(fit.draft)):
        if not (size := re.fullmatch("([1-9][0-9]{0,4})x([1-9][0-9]{0,4})", file.pick)):
            raise MazescopeError("--pick gives a picture's size in cells, as in --pick 21x15")
        if fit and fit.draft.exits is not None:
            raise MazescopeError(f"its lines fit {_size(fit.draft)} cells; take a sharper picture")
        fit = blocks.of_size(dark, outer_wall, int(size[1]), int(size[2]))
    if not fit:
        cause = "no regular grid of cells is in the picture; it must show one upright, rectangular"
        advice = "for light walls, add --invert; for blocks, --pick WIDTHxHEIGHT"
        raise MazescopeError(f"{cause} maze with dark walls ({advice})")
    doubt = None if file.pick else _doubt(fit, dark, file.invert)
    return spots.with_ends(replace(fit.draft, assumed=assumed, doubt=doubt), fit.box, found)


def _doubt(fit: ink.Fit, dark: Image.Image, invert: bool) -> DoubtfulFileError | None:
    sizes, choices = [size := _size(fit.draft)], list[Choice]()
    if not invert and _looks_negative(fit, dark.size):
        question = "is the light outline the wall?"
        choices = [Choice("the walls are light", {"invert": True})]
    elif fit.box[1] == 0 and frame.may_have_a_frame(dark):
        question = f"is its dark edge the outer wall of a {size} maze? If it is a frame, crop it."
    elif fit.exact:
        return None
    else:
        question = "it is blurred or rescaled, and may fit several grids; how many cells has it?"
        sizes[:0] = [blocks.without_repeats(fit.draft)] if fit.draft.exits is None else []
    choices += [Choice(f"{each} cells", {"pick": each}) for each in dict.fromkeys(sizes)]
    return DoubtfulFileError(question, choices)


def _size(draft: Draft) -> str:
    return f"{draft.width}x{draft.height}"


def _looks_negative(fit: ink.Fit, size: tuple[int, int]) -> bool:
    """Whether floor runs all round a dense block maze but for two gaps, as its outer wall would."""
    draft, (left, top, right, bottom), _exact = fit
    if draft.exits is not None or draft.terrain.count(0) < 0.25 * len(draft.terrain):
        return False
    cells = Image.frombytes("L", (draft.width, draft.height), draft.terrain)
    if border(draft.terrain, draft.width).count(1) > 2:  # what was cut off may be that wall
        margins = left, top, size[0] - right, size[1] - bottom
        in_cells = (round(margin * draft.width / (right - left)) for margin in margins)
        cells = ImageOps.expand(cells, tuple(int(count == 1) for count in in_cells), 1)
    light = cells.crop(cells.getbbox())  # without a dark margin
    outline = border(light.tobytes(), light.width)
    return (
        min(light.size) > 4 and outline.count(b"\1\0") <= 2 and outline.count(0) < len(outline) / 6
    )
