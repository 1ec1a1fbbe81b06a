"""Coloured spots are the ends, and no colour is a wall."""

from contextlib import nullcontext

import pytest
from PIL import ImageDraw

from core.errors import MazescopeError
from tests.core.formats.picture.pictures import (
    BLOCKS,
    THIN,
    block_picture,
    read,
    thin_picture,
)
from tests.core.formats.samples import walls_of


@pytest.mark.parametrize(("colour", "kind"), [("red", "PNG"), ("green", "PNG"), ("red", "JPEG")])
def test_a_coloured_solution_is_no_wall(colour, kind):
    image = thin_picture().convert("RGB")
    for index, exits in enumerate(THIN.exits[:40]):
        x, y = (18 + 16 * at for at in THIN.cell(index))
        for way, end in enumerate([(x + 16, y), (x, y + 16)]):
            if exits >> way & 1:
                ImageDraw.Draw(image).line([(x, y), end], colour, 2)
    assert walls_of(read(image, kind)) == walls_of(THIN)


def dotted(image, pitch, offset, **cells):
    image = image.convert("RGB")
    for colour, cell in cells.items():
        x, y = (offset + pitch * at for at in cell)
        ImageDraw.Draw(image).ellipse((x - 4, y - 4, x + 4, y + 4), colour)
    return image


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
@pytest.mark.parametrize(("first", "second"), [("green", "red"), ("red", "blue"), ("lime", "gold")])
def test_two_coloured_dots_are_the_ends(first, second, kind):
    maze = read(dotted(thin_picture(), 16, 19, **{first: (9, 7), second: (2, 1)}), kind)
    assert walls_of(maze) == walls_of(THIN)
    assert (maze.start, maze.goals) == ((9, 7), ((2, 1),))


def test_coloured_dots_are_no_walls_among_coloured_walls():
    maze = read(dotted(thin_picture(ink="blue"), 16, 19, green=(9, 7), red=(2, 1)))
    assert (walls_of(maze), maze.start) == (walls_of(THIN), (9, 7))


def test_a_coloured_pixel_is_an_end_when_a_pixel_is_a_cell():
    image = block_picture().convert("RGB")
    image.putpixel((5, 3), (255, 0, 0))
    image.putpixel((21, 15), (0, 255, 0))
    maze = read(image)
    assert (walls_of(maze), maze.start, maze.goals) == (walls_of(BLOCKS), (21, 15), ((5, 3),))


def test_three_coloured_dots_are_asked_about():
    with pytest.raises(MazescopeError, match="green at 9,7, red at 2,1, blue at 5,5; which cells"):
        read(dotted(thin_picture(), 16, 19, green=(9, 7), red=(2, 1), blue=(5, 5)))


@pytest.mark.parametrize("count", [4, 5])
def test_more_than_four_dots_of_one_colour_are_a_path_and_no_ends(count):
    image = thin_picture()
    for at in range(count):
        image = dotted(image, 16, 19, red=(at, 0))
    with pytest.raises(MazescopeError, match="which cells") if count < 5 else nullcontext():
        assert read(image).source.assumed_start
