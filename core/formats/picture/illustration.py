"""A PNG of a search carries its maze, since colours, words and paths would mislead a reader."""

import zlib
from collections.abc import Collection

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from core.formats import native
from core.formats.draft import Draft
from core.formats.text import Input
from core.model.maze import Maze

_MAZE, _PIXELS = "mazescope-maze", "mazescope-pixels"
_MOST_CELLS = 250_000


def maze_chunk(image: Image.Image, mazes: Collection[Maze]) -> PngInfo:
    """The text to save with the picture: its maze, if it shows just one of modest size."""
    chunks, (maze, *others) = PngInfo(), mazes
    if not others and len(maze.terrain) <= _MOST_CELLS:
        text = native.write(maze)
        if len(text) < 2**20:  # Pillow refuses a whole picture for a longer one
            chunks.add_itxt(_MAZE, text.decode(), zip=True)
            chunks.add_text(_PIXELS, _checksum(image))
    return chunks


def read(image: Image.Image) -> Draft | None:
    """The maze that the picture carries, unless somebody has painted on it since."""
    if _MAZE not in image.info or image.info.get(_PIXELS) != _checksum(image):
        return None
    return native.read(Input(str(image.info[_MAZE]).encode()))


def _checksum(image: Image.Image) -> str:
    return f"{zlib.crc32(image.tobytes()):08x}"
