"""Mazes painted as other programs paint them."""

import io

from PIL import Image, ImageDraw

from core import formats
from core.formats.walls import as_blocks
from tests.core.formats.samples import perfect_maze

THIN = perfect_maze(12, 9)
BLOCKS = as_blocks(THIN)
SMOOTH = [Image.Resampling.NEAREST, Image.Resampling.BILINEAR, Image.Resampling.LANCZOS]


def read(image, kind="PNG", invert=False, pick=None, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return formats.parse(file.getvalue(), invert=invert, pick=pick)


def answered(image, kind="PNG", **options):
    """The maze, after the first advice if the picture is asked about."""
    try:
        return read(image, kind, **options)
    except formats.DoubtfulFileError as doubt:
        return read(image, kind, **options, **doubt.choices[0].options)


def block_picture(maze=BLOCKS, size=1):
    pixels = bytes(255 * bool(cost) for cost in maze.terrain)
    image = Image.frombytes("L", (maze.width, maze.height), pixels)
    return image.resize((maze.width * size, maze.height * size), Image.Resampling.NEAREST)


def thin_picture(maze=THIN, pitch=16, wall=2, margin=10, ink="black", paper="white", caps=True):
    size = [cells * pitch + wall + 2 * margin for cells in (maze.width, maze.height)]
    image = Image.new("RGBA", size, paper)
    draw = ImageDraw.Draw(image)
    for index, sides in enumerate(maze.open_sides):
        x, y = (margin + pitch * at for at in maze.cell(index))
        for way, (left, top) in enumerate([(x + pitch, y), (x, y + pitch), (x, y), (x, y)]):
            if not sides >> way & 1:
                dx, dy = (pitch, 0) if way % 2 else (0, pitch)
                cx, cy = (0, 0) if caps else (wall // 2 * bool(dx), wall // 2 * bool(dy))
                box = (left + cx, top + cy, left + dx + wall - 1 - cx, top + dy + wall - 1 - cy)
                draw.rectangle(box, ink)
    return image


def scaled(image, factor, resample):
    return image.resize([round(side * factor) for side in image.size], resample)
