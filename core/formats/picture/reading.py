"""The steps from an image to a maze: cut off the frame, erase the spots, fit a grid."""

import re
from contextlib import suppress
from dataclasses import replace

from PIL import Image

from core.errors import MazescopeError
from core.formats.doubt import Choice, DoubtfulFileError
from core.formats.draft import Draft
from core.formats.grids.sheet import border
from core.formats.picture import blocks, decoding, frame, ink, png, spots, thin
from core.formats.picture.ink import Fit
from core.formats.text import Input, in_rows
from core.language import N_

_MOSTLY_DARK = 0.7
"""Thin light walls leave at least this share of a picture dark."""


def read(file: Input) -> Draft:
    original = decoding.decode(file.data)
    if not file.pick and (draft := png.carried_maze(original)):
        return draft
    image = decoding.flatten(original, paper="black" if file.invert else "white")
    if not file.pick and (draft := png.read(original, image, file.invert)):
        return draft
    if box := frame.inside(image.convert("L")):
        with suppress(MazescopeError):
            inner = read_pixels(image.crop(box), replace(file, pick=None))
            if not _may_lack_its_wall(inner, box, image.size):
                inner = read_pixels(image.crop(box), file) if file.pick else inner
                return replace(
                    inner, assumed=(*inner.assumed, N_("The frame around it was cut off."))
                )
    return read_pixels(image, file)


def _may_lack_its_wall(inner: Draft, box: ink.Box, size: tuple[int, int]) -> bool:
    """Whether what looks like a frame is rather the outer wall, in a shade of its own."""
    widths = (box[0], box[1], size[0] - box[2], size[1] - box[3])
    if inner.exits is not None or border(inner.terrain, inner.width).count(1) <= 2:
        return False
    return all(abs(width - (box[2] - box[0]) / inner.width) <= 1 for width in widths)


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
        fit = blocks.of_size(dark, outer_wall, *_picked_size(file.pick, fit))
    if not fit:
        raise MazescopeError(
            "no regular grid of cells is in the picture; it must show one upright, rectangular "
            "maze with dark walls (for light walls, add --invert; for blocks, --pick WIDTHxHEIGHT)"
        )
    doubt = None if file.pick else _doubt(fit, dark, file.invert)
    return spots.with_ends(
        fit._replace(draft=replace(fit.draft, assumed=assumed, doubt=doubt)), found
    )


def _picked_size(pick: str, fit: Fit | None) -> tuple[int, int]:
    if not (size := re.fullmatch("([1-9][0-9]{0,4})x([1-9][0-9]{0,4})", pick)):
        raise MazescopeError("--pick gives a picture's size in cells, as in --pick 21x15")
    if fit and fit.draft.exits is not None:
        raise MazescopeError(f"its lines fit {_size(fit.draft)} cells; take a sharper picture")
    return int(size[1]), int(size[2])


def _doubt(fit: Fit, dark: Image.Image, invert: bool) -> DoubtfulFileError | None:
    size = _size(fit.draft)
    choices = [Choice(f"{size} cells", {"pick": size})]
    if not invert and _looks_negative(fit.draft):
        light = Choice("the walls are light", {"invert": True})
        return DoubtfulFileError("is the light outline the wall?", [light, *choices])
    if fit.box[1] == 0 and frame.may_be_taken_for_a_wall(dark):
        question = f"is its dark edge the outer wall of a {size} maze? If it is a frame, crop it."
        return DoubtfulFileError(question, choices)
    if fit.exact:
        return None
    if fit.draft.exits is None and (coarser := blocks.without_repeats(fit.draft)) != size:
        choices.insert(0, Choice(f"{coarser} cells", {"pick": coarser}))
    return DoubtfulFileError(
        "it is blurred or rescaled, and may fit several grids; how many cells has it?", choices
    )


def _size(draft: Draft) -> str:
    return f"{draft.width}x{draft.height}"


def _looks_negative(draft: Draft) -> bool:
    """Whether floor runs all round a dense block maze, as its outer wall would."""
    if draft.exits is not None or draft.terrain.count(0) < 0.25 * len(draft.terrain):
        return False
    rows = in_rows(draft.terrain, draft.width)
    while len(rows) > 4 and len(rows[0]) > 4:
        ring = border(b"".join(rows), len(rows[0]))
        if 1 in ring:
            return ring.count(0) <= 2
        rows = [row[1:-1] for row in rows[1:-1]]  # a dark margin
    return False
