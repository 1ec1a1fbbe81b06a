"""A maze drawn in SVG. It is painted, and then read like any other picture."""

import re
from contextlib import suppress

from core.errors import MazescopeError
from core.formats.draft import Draft
from core.formats.text import Input

OPTIONS = ("invert", "pick")
_FEW_PIXELS, _MANY_PIXELS = 800, 3200
_OPENING = re.compile(r"\s*+(?>(?:<\?.*?\?>|<!--.*?-->)\s*+)*+<(?:!DOCTYPE )?(?:\w+:)?svg\b", re.S)


def recognises(file: Input) -> bool:
    return file.is_text and bool(_OPENING.match(file.head))


def read(file: Input) -> Draft:
    from core.formats.picture.reading import read_pixels
    from core.formats.svg.painting import paint

    def read_with(pixels: int) -> Draft:
        image = paint(file.text, pixels)
        if (draft := read_pixels(image, file)).width * 3 > image.width:
            raise MazescopeError("the drawing has no grid of horizontal and vertical lines")
        return draft

    with suppress(MazescopeError):  # most mazes need few pixels, and are read sooner so
        if not (draft := read_with(_FEW_PIXELS)).doubt:
            return draft
    return read_with(_MANY_PIXELS)
