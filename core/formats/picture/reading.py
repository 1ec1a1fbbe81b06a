"""The steps from an image to a maze: cut off the frame, erase the spots, fit a grid."""

from dataclasses import replace

from PIL import Image

from core.errors import MazescopeError
from core.formats.draft import Draft
from core.formats.grids.sheet import border
from core.formats.picture import decoding, fitting, frame, illustration, ink, png, spots
from core.formats.text import in_rows


def read(data: bytes, invert: bool) -> Draft:
    original = decoding.decode(data)
    if draft := illustration.read(original):
        return draft
    image = decoding.flatten(original, paper="black" if invert else "white")
    if png.states_grid(original) and (draft := png.read(ink.darkness(image, invert), original)):
        return draft
    box = frame.inside(image.convert("L"))
    framed = box and _read_if_possible(image.crop(box), invert)
    if not box or not framed:
        return read_pixels(image, invert)
    # What looks like a frame may be the outer wall, in a shade of its own.
    widths = (box[0], box[1], image.width - box[2], image.height - box[3])
    if framed.exits is None:
        may_be_wall = max(widths) - min(widths) <= 1 <= min(widths) and not _is_walled(framed)
    else:
        may_be_wall = not framed.gaps
    whole = _read_if_possible(image, invert) if may_be_wall else None
    if whole and whole.terrain == framed.terrain:
        return whole
    if whole and whole.exits is None and _without_border(whole) == framed.terrain:
        return whole
    return _assuming(framed, "The frame around the maze was cut off.")


def _is_walled(draft: Draft) -> bool:
    """Whether a block maze has an outer wall, with two gaps at most."""
    return border(draft.terrain, draft.width).count(1) <= 2


def _without_border(draft: Draft) -> bytes:
    return b"".join(row[1:-1] for row in in_rows(draft.terrain, draft.width)[1:-1])


def _read_if_possible(image: Image.Image, invert: bool) -> Draft | None:
    try:
        return read_pixels(image, invert)
    except MazescopeError:
        return None


def read_pixels(image: Image.Image, invert: bool) -> Draft:
    """The maze in a grey or RGB image."""
    found = spots.find(image)
    dark = ink.darkness(spots.erased(image, found, invert), invert)
    inked = ink.amount(dark)
    if found and not inked:  # the spots were all the walls there are
        found, dark = [], ink.darkness(image, invert)
        inked = ink.amount(dark)
    if inked in (0, dark.width * dark.height):
        raise MazescopeError("the picture is all one shade; walls must be dark and floor light")
    assumed: list[str] = []
    if invert:
        fit = fitting.dark_walls(dark)
    else:
        fit, assumed = fitting.dark_or_light_walls(
            dark, lambda: ink.darkness(spots.erased(image, found, True), True)
        )
    if not fit:
        raise MazescopeError(
            "no regular grid of cells is in the picture; it must show one upright, rectangular "
            "maze with dark walls (for light walls, add --invert)"
        )
    size = f"{fit.draft.width}x{fit.draft.height}"
    if fit.box[1] == 0 and frame.may_be_taken_for_a_wall(dark):
        warning = "The picture's edge was read as wall, so check that the maze is"
        assumed.append(f"{warning} {size}, with its gaps; if that is a frame, crop it away.")
    elif not fit.exact:
        warning = "The picture is blurred or rescaled, so check that the maze is"
        assumed.append(f"{warning} {size}, with all its walls.")
    return _assuming(spots.with_ends(fit, found), *assumed)


def _assuming(draft: Draft, *sentences: str) -> Draft:
    return replace(draft, assumed=draft.assumed + sentences)
