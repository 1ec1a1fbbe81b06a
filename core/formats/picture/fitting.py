"""Which kind of maze a picture shows: thin walls or blocks, dark on light or light on dark."""

from collections.abc import Callable

from PIL import Image

from core.formats.draft import Draft
from core.formats.grids.paths import is_one_piece
from core.formats.grids.sheet import border
from core.formats.picture import blocks, ink, thin
from core.formats.picture.ink import Fit
from core.formats.text import in_rows

_MOSTLY_DARK = 0.7
"""Thin light walls leave at least this share of a picture dark."""
_MOST_CELLS_TO_FLOOD = 40_000
_LIGHT = "The walls are light on dark."


def dark_walls(dark: Image.Image) -> Fit | None:
    outer_wall = ink.outer_wall(ink.mask(dark))
    return (
        thin.read(dark, outer_wall)
        or blocks.read(dark, outer_wall)
        or thin.read_without_outer_wall(dark)
    )


def dark_or_light_walls(
    dark: Image.Image, negative: Callable[[], Image.Image]
) -> tuple[Fit | None, list[str]]:
    """The maze, and what was assumed about its walls. Dark ones come first."""
    # Thin light lines must be tried before blocks, which would take them for narrow passages.
    if ink.amount(dark) > _MOSTLY_DARK * dark.width * dark.height:
        light = negative()
        fit = thin.read(light, ink.outer_wall(ink.mask(light)))
        if fit := fit or thin.read_without_outer_wall(light):
            return fit, [_LIGHT]
    fit = dark_walls(dark)
    if fit and not _looks_negative(fit.draft):
        return fit, []
    on_dark_paper = ink.amount(dark.crop((0, 0, 1, 1)))
    if not fit or on_dark_paper:
        light = negative()
        if outer_wall := ink.outer_wall(ink.mask(light)):
            other = thin.read(light, outer_wall) or blocks.read(light, outer_wall)
            if other and _is_connected(other.draft) and not (fit and _is_connected(fit.draft)):
                return other, [_LIGHT]
    return fit, ["Dark is wall; if the light outline is the wall, add --invert."]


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


def _is_connected(draft: Draft) -> bool:
    """Whether all of a block maze's floor is in one piece."""
    if draft.exits is not None:
        return True
    return len(draft.terrain) <= _MOST_CELLS_TO_FLOOD and is_one_piece(draft.terrain, draft.width)
