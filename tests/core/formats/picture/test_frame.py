"""A screenshot's frame and title bar."""

from dataclasses import replace

import pytest
from PIL import ImageDraw, ImageFilter, ImageOps

from core.errors import MazescopeError
from core.formats.walls import as_blocks
from tests.core.formats.picture.pictures import (
    BLOCKS,
    THIN,
    block_picture,
    read,
    thin_picture,
)
from tests.core.formats.samples import walls_of
from tests.mazes import blocks


@pytest.mark.parametrize("bar", ["#3c3c3c", "#0a50c8", "#c8c8c8", "#ececec"])
@pytest.mark.parametrize("side", [0, 4])
@pytest.mark.parametrize("maze", [THIN, BLOCKS], ids=["thin", "blocks"])
def test_a_window_around_the_maze_is_cut_off(maze, side, bar):
    image = (thin_picture() if maze.thin else block_picture(size=10)).convert("RGB")
    window = ImageOps.expand(image, (side, 30, side, side), bar)
    draw = ImageDraw.Draw(window)
    draw.text((80, 9), "pygame window", "white" if bar < "#8" else "black")
    for at, colour in enumerate(["red", "gold", "green"]):
        draw.ellipse((8 + 20 * at, 9, 20 + 20 * at, 21), colour)
    found = read(window)
    assert (walls_of(found), found.start) == (walls_of(maze), (0, 0) if maze.thin else (1, 0))


def test_an_outer_wall_in_another_shade_is_no_frame():
    maze = blocks("#######", "#S#...#", "#.#.#.#", "#.#.#.#", "#.#.#.#", "#...#Z#", "#######")
    image = block_picture(maze, 20)
    ImageDraw.Draw(image).rectangle((0, 0, 139, 139), outline=50, width=20)
    assert walls_of(read(image, pick="7x7")) == walls_of(maze)


def framed(maze, shade, margin, side, bar):
    image = thin_picture(margin=0) if maze.thin else block_picture(size=10)
    image = ImageOps.expand(image.convert("L"), margin, 255)
    return ImageOps.expand(image, (side, bar, side, side), shade)


@pytest.mark.parametrize("shade", [10, 45, 120])
@pytest.mark.parametrize(
    ("maze", "margin", "side", "bar"),
    [(THIN, 0, 4, 4), (THIN, 14, 2, 2), (BLOCKS, 0, 10, 10), (BLOCKS, 0, 0, 30)],
    ids=["over the gaps", "a cell away", "a cell thick", "a title bar"],
)
def test_a_frame_of_nearly_the_walls_shade_is_cut_off(maze, margin, side, bar, shade):
    assert walls_of(read(framed(maze, shade, margin, side, bar))) == walls_of(maze)


@pytest.mark.parametrize(
    ("maze", "margin", "side", "bar"), [(THIN, 0, 2, 2), (THIN, 14, 2, 2), (BLOCKS, 0, 0, 30)]
)
def test_a_frame_of_the_walls_own_shade_is_asked_about(maze, margin, side, bar):
    with pytest.raises(MazescopeError, match="If it is a frame, crop it"):
        read(framed(maze, 0, margin, side, bar))


def test_an_outer_wall_at_the_edge_of_the_picture_gets_no_warning():
    closed = as_blocks(replace(THIN, gaps=frozenset()))
    assert not read(block_picture(closed, 10)).source.assumed


def test_a_band_that_is_close_to_the_walls_shade_in_a_blurred_picture_is_no_frame():
    image = block_picture(size=14).filter(ImageFilter.GaussianBlur(1))
    image.paste(15, (0, 0, 14, image.height))
    found = read(image)
    assert (walls_of(found), found.source.assumed) == (walls_of(BLOCKS), ())
