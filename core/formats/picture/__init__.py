"""A maze in an image of pixels. Pillow is imported only when there is one to read or write."""

import re

from core.formats.draft import Draft
from core.formats.text import Input
from core.model.maze import Maze

OPTIONS = ("invert", "pick")
_SIGNATURE = re.compile(
    rb"%PDF-|\x89PNG|\xff\xd8\xff|GIF8[79]a|P[1-6](?>\s|#[^\n]*+){1,99}+[0-9]++\s++[0-9]++\s"
    rb"|#define \S*?_width|/\* XPM"
)


def recognises(file: Input) -> bool:
    return not file.is_text or bool(_SIGNATURE.match(file.data[:1024]))


def read(file: Input) -> Draft:
    from core.formats.picture import reading

    return reading.read(file)


def write(maze: Maze) -> bytes:
    from core.formats.picture import png

    return png.write(maze)
