"""Our own PNGs. A maze's has its grid and ends in a text chunk, and its walls only in the pixels.

That of a search carries the whole maze, since colours, words and paths would mislead a reader.
"""

import io
import json
import zlib
from collections.abc import Collection
from dataclasses import replace

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from core.errors import MazescopeError
from core.formats import native, walls
from core.formats.draft import Draft, ends_to_write
from core.formats.picture import ink
from core.formats.text import Input, in_rows
from core.limits import MAX_PIXELS_A_SIDE, check_size
from core.model import grid
from core.model.maze import Maze

_KEY = "mazescope-grid"
_TARGET_WIDTH = 1000
"""Cells shrink from 16 pixels to keep the picture about this wide."""
_MAZE, _PIXELS = "mazescope-maze", "mazescope-pixels"
_MOST_CELLS = 250_000


def write(maze: Maze) -> bytes:
    pitch = max(min(_TARGET_WIDTH // max(maze.width, maze.height), 16), 2 if maze.thin else 1)
    wall = max(pitch // 8, 1) if maze.thin else 0
    size = (maze.width * pitch + wall, maze.height * pitch + wall)
    if max(size) > MAX_PIXELS_A_SIDE:
        limit = f"the limit is {MAX_PIXELS_A_SIDE:,} pixels a side"
        raise MazescopeError(f"a picture of {size[0]}x{size[1]} is too large: {limit}")
    if maze.thin:  # the doubled grid, with its lines stretched to `wall` and its cells to the rest
        pixels, width = b"".join(walls.lattice(maze)), 2 * maze.width + 1
        for length in size[::-1]:
            rows = enumerate(in_rows(pixels, width))
            pixels = b"".join(row * (pitch - wall if y % 2 else wall) for y, row in rows)
            image = ink.transposed(Image.frombytes("L", (width, length), pixels))
            pixels, width = image.tobytes(), image.width
    else:
        cells = Image.frombytes("L", (maze.width, maze.height), maze.terrain)
        image = cells.resize(size, Image.Resampling.NEAREST)
    start, goals = ends_to_write(maze)
    stated = {"size": [maze.width, maze.height], "pitch": pitch, "wall": wall}
    chunks = PngInfo()
    chunks.add_text(_KEY, json.dumps(stated | {"start": start, "goals": goals}))
    out = io.BytesIO()
    image.point([0] + [255] * 255, "1").save(out, "PNG", pnginfo=chunks)
    return out.getvalue()


def read(original: Image.Image, flat: Image.Image, invert: bool) -> Draft | None:
    """The maze that it carries, if nobody painted on it; else by its grid, if not resized."""
    if _MAZE in original.info and original.info.get(_PIXELS) == _checksum(original):
        return native.read(Input(str(original.info[_MAZE]).encode()))
    try:
        stated = json.loads(original.info[_KEY])
        start, goals = stated["start"], stated["goals"]
        ends = [(x, y) for x, y in ([start] if start else []) + (goals or [])]
        (width, height), pitch, wall = stated["size"], stated["pitch"], stated["wall"]
    except (KeyError, TypeError, ValueError, RecursionError):
        return None
    numbers = [width, height, pitch, wall, *(number for cell in ends for number in cell)]
    if any(type(number) is not int for number in numbers) or not 0 <= wall < pitch:
        return None
    if flat.size != (width * pitch + wall, height * pitch + wall):
        return None
    check_size(width, height)
    dark = ink.darkness(flat, invert)
    step, line, middle = (pitch, pitch), wall / 2, (pitch + wall) / 2
    terrain = ink.sample(dark, (width, height), step, (middle, middle))
    draft = Draft(width, height, terrain)
    if wall:
        horizontal = ink.sample(dark, (width, height + 1), step, (middle, line))
        vertical = ink.sample(dark, (width + 1, height), step, (line, middle))
        draft = walls.of_lines(width, horizontal, vertical)
        exits = grid.common(draft.exits or b"", grid.exits_between_open_cells(terrain, width))
        draft = replace(draft, terrain=terrain, exits=exits)
    first = ends.pop(0) if start else None
    return replace(draft, start=first, goals=None if goals is None else tuple(dict.fromkeys(ends)))


def maze_chunk(image: Image.Image, mazes: Collection[Maze]) -> PngInfo:
    """The text to save with the picture: its maze, if it shows just one of modest size."""
    chunks, (maze, *others) = PngInfo(), mazes
    if not others and len(maze.terrain) <= _MOST_CELLS:
        text = native.write(maze)
        if len(text) < 2**20:  # Pillow refuses a whole picture for a longer one
            chunks.add_itxt(_MAZE, text.decode(), zip=True)
            chunks.add_text(_PIXELS, _checksum(image))
    return chunks


def _checksum(image: Image.Image) -> str:
    return f"{zlib.crc32(image.tobytes()):08x}"
