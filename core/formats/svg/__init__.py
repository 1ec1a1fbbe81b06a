"""A maze drawn in SVG. It is painted, and then read like any other picture."""

import re

from core.formats.draft import Draft
from core.formats.text import Input

OPTIONS = ("invert",)
_OPENING = re.compile(r"\s*+(?>(?:<\?.*?\?>|<!--.*?-->)\s*+)*+<(?:!DOCTYPE )?(?:\w+:)?svg\b", re.S)


def recognises(file: Input) -> bool:
    return file.is_text and bool(_OPENING.match(file.head))


def read(file: Input) -> Draft:
    from core.formats.picture.reading import read_pixels
    from core.formats.svg import painting, shapes

    return read_pixels(painting.paint(shapes.read(file.text)), file.invert)
