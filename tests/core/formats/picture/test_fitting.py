"""The grid in a picture of blocks or of thin walls."""

import random
from contextlib import nullcontext, suppress

import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from core.errors import MazescopeError
from core.formats.walls import as_blocks
from tests.core.formats.picture.pictures import (
    BLOCKS,
    SMOOTH,
    THIN,
    answered,
    block_picture,
    read,
    scaled,
    thin_picture,
)
from tests.core.formats.samples import perfect_maze, walls_of
from tests.mazes import blocks


@pytest.mark.parametrize("size", [1, 2, 3, 10])
@pytest.mark.parametrize("margin", [0, 1, 17])
def test_blocks_of_any_size_are_read_inside_any_margin(size, margin):
    maze = read(ImageOps.expand(block_picture(size=size), margin, 255))
    assert walls_of(maze) == walls_of(BLOCKS)
    assert (maze.start, maze.goals) == ((1, 0), ((23, 18),))


@pytest.mark.parametrize("resample", SMOOTH)
@pytest.mark.parametrize("factor", [0.37, 0.61, 1.73])
def test_blocks_on_a_fractional_pitch_are_read(factor, resample):
    image = scaled(ImageOps.expand(block_picture(size=12), 20, 255), factor, resample)
    assert walls_of(read(image)) == walls_of(BLOCKS)


def test_stretched_blocks_are_asked_about():
    image = block_picture().resize((BLOCKS.width * 8, BLOCKS.height * 16), SMOOTH[0])
    assert walls_of(answered(image)) == walls_of(BLOCKS)


@pytest.mark.parametrize("size", [1, 20])
def test_an_open_border_is_not_taken_for_a_margin(size):
    maze = blocks("S.....", "..#...", "..#.#.", "......", ".....Z")
    assert walls_of(read(block_picture(maze, size))) == walls_of(maze)


def test_a_dark_dot_on_a_block_is_no_wall():
    image = block_picture(size=40)
    ImageDraw.Draw(image).ellipse((46, 46, 73, 73), 0)
    assert walls_of(read(scaled(image, 0.5, Image.Resampling.LANCZOS))) == walls_of(BLOCKS)


@pytest.mark.parametrize(("pitch", "wall"), [(16, 2), (10, 1), (4, 1), (3, 1), (30, 10), (50, 3)])
@pytest.mark.parametrize("caps", [True, False])
def test_thin_walls_of_any_pitch_are_read(pitch, wall, caps):
    maze = read(thin_picture(pitch=pitch, wall=wall, caps=caps))
    assert walls_of(maze) == walls_of(THIN)
    assert (maze.start, maze.goals) == ((0, 0), ((11, 8),))


@pytest.mark.parametrize("resample", SMOOTH)
@pytest.mark.parametrize("factor", [0.55, 0.83, 1.37, 2.9])
def test_thin_walls_on_a_fractional_pitch_are_read(factor, resample):
    assert walls_of(answered(scaled(thin_picture(), factor, resample))) == walls_of(THIN)


@pytest.mark.parametrize("quality", [30, 75])
def test_jpeg_noise_is_no_wall(quality):
    thin, solid = thin_picture().convert("RGB"), block_picture(size=7)
    assert walls_of(read(thin, "JPEG", quality=quality)) == walls_of(THIN)
    assert walls_of(read(solid, "JPEG", quality=quality)) == walls_of(BLOCKS)


@pytest.mark.parametrize(
    ("ink", "paper"),
    [("black", (0, 0, 0, 0)), ("blue", "white"), ("navy", "ivory"), ("#555", "#bbb")],
)
def test_walls_are_what_is_darker_than_the_paper(ink, paper):
    assert walls_of(read(thin_picture(ink=ink, paper=paper))) == walls_of(THIN)


def test_a_gap_may_be_half_of_the_border():
    narrow = perfect_maze(2, 4)
    assert walls_of(read(thin_picture(narrow, wall=3, caps=False))) == walls_of(narrow)


def test_captions_arrows_and_dots_are_no_walls():
    image = thin_picture(margin=40)
    draw = ImageDraw.Draw(image)
    draw.text((60, 5), "A maze for Monday", "black")
    draw.line([(49, 25), (49, 38)], "black", 2)
    draw.ellipse((47 + 32, 47 + 32, 51 + 32, 51 + 32), "black")
    assert walls_of(read(image)) == walls_of(THIN)


def test_invert_reads_light_walls():
    image = thin_picture(ink="white", paper="black")
    assert walls_of(read(image, invert=True)) == walls_of(THIN)


def rings():
    image = Image.new("L", (300, 300), 255)
    for inset in range(10, 140, 20):
        ImageDraw.Draw(image).arc((inset, inset, 300 - inset, 300 - inset), inset, inset - 20, 0, 2)
    return image


def uneven_lines():
    image = Image.new("L", (300, 300), 255)
    ImageDraw.Draw(image).rectangle((0, 0, 299, 299), outline=0, width=2)
    for at in (23, 71, 90, 157, 181, 262):
        ImageDraw.Draw(image).line([(at, 0), (at, at), (0, at)], 0, 2)
    return image


@pytest.mark.parametrize(
    "image",
    [
        rings(),
        uneven_lines(),
        Image.linear_gradient("L"),
        Image.frombytes("L", (50, 50), random.Random(1).randbytes(2500)),
        thin_picture().rotate(3, Image.Resampling.BILINEAR, expand=True),
    ],
    ids=["rings", "uneven", "gradient", "noise", "tilted"],
)
def test_a_picture_without_a_regular_grid_is_refused(image):
    with pytest.raises(MazescopeError, match="no regular grid"):
        read(image)


def test_a_blank_picture_is_refused():
    with pytest.raises(MazescopeError, match="one shade"):
        read(Image.new("L", (40, 40), 255))


def test_two_mazes_in_one_picture_are_refused():
    one = thin_picture()
    both = Image.new("RGBA", (2 * one.width, one.height))
    both.paste(one)
    both.paste(one, (one.width, 0))
    with pytest.raises(MazescopeError, match="more than one maze"):
        read(both)


@pytest.mark.parametrize(("ink", "paper"), [("white", "black"), ("#eee", "#333"), ("cyan", "navy")])
@pytest.mark.parametrize("wall", [1, 3])
def test_thin_light_walls_need_no_option(ink, paper, wall):
    maze = read(thin_picture(ink=ink, paper=paper, wall=wall))
    assert walls_of(maze) == walls_of(THIN)
    assert maze.source.assumed == ("The walls are light on dark.",)


def test_light_blocks_are_asked_about():
    negative = ImageOps.invert(block_picture(size=10))
    with pytest.raises(MazescopeError, match=r"light outline the wall\? Give --invert or --pick"):
        read(negative)
    assert walls_of(read(ImageOps.expand(negative, 13, 0), invert=True)) == walls_of(BLOCKS)


@pytest.mark.parametrize(("ink", "paper"), [("black", "white"), ("white", "#333")])
@pytest.mark.parametrize("wall", [1, 2])
def test_the_edge_of_a_canvas_is_the_outer_wall(ink, paper, wall):
    image = thin_picture(pitch=20, wall=wall, margin=0, ink=ink, paper=paper)
    canvas = image.crop((wall // 2, wall // 2, 240 + wall // 2, 180 + wall // 2))
    ImageDraw.Draw(canvas).rectangle((0, 0, 240 - wall // 2, 180 - wall // 2), outline=paper)
    maze = read(canvas)
    assert (maze.width, maze.exits) == (THIN.width, THIN.exits)


@pytest.mark.parametrize("seed", range(40))
def test_a_rescaled_picture_is_read_rightly_or_not_at_all(seed):
    rng = random.Random(seed)
    maze = perfect_maze(rng.randint(3, 8), rng.randint(3, 8), seed)
    if seed % 2:
        maze = as_blocks(maze)
    image = thin_picture(maze).convert("L") if maze.thin else block_picture(maze, 10)
    image = scaled(image, rng.uniform(0.15, 1.5), rng.choice(SMOOTH))
    with suppress(MazescopeError):
        found = read(image.filter(ImageFilter.GaussianBlur(rng.choice([0, 0, 1, 2]))))
        assert walls_of(found) == walls_of(maze)


def test_a_picture_that_fits_two_grids_offers_both():
    maze = blocks("S.#..#.", "#...#..", ".#.#..#", "#.#.#.Z")
    image = block_picture(maze).resize((7 * 9, 8 * 9), SMOOTH[0])
    with pytest.raises(MazescopeError, match="Give --pick 7x4 or --pick 7x8"):
        read(image)
    assert read(image, pick="7x4").terrain == maze.terrain


def test_the_size_of_blocks_that_are_blurred_can_be_given():
    maze = as_blocks(perfect_maze(4, 4, 55))
    image = block_picture(maze, 17).filter(ImageFilter.GaussianBlur(3.4))
    assert walls_of(answered(image)) == walls_of(read(image, pick="9x9")) == walls_of(maze)


@pytest.mark.parametrize(("pitch", "asks"), [(9.3, True), (10.3, False)])
def test_blurred_lines_are_trusted_from_ten_pixels_a_cell(pitch, asks):
    image = scaled(thin_picture(), pitch / 16, SMOOTH[2])
    with pytest.raises(MazescopeError, match="--pick 12x9") if asks else nullcontext():
        read(image)
    assert walls_of(read(image, pick="12x9")) == walls_of(THIN)


def test_a_crisp_picture_comes_with_no_warning():
    assert not read(block_picture(size=3)).source.assumed
    assert not read(thin_picture()).source.assumed


@pytest.mark.parametrize("shade", [0, 200, 255])
@pytest.mark.parametrize(("pitch", "seam"), [(10, 1), (24, 2)])
def test_blocks_with_lines_between_them_need_their_size(pitch, seam, shade):
    image = block_picture(size=pitch)
    for at in range(0, image.width + 1, pitch):
        begin, end = at - seam // 2, at - seam // 2 + seam
        image.paste(shade, (begin, 0, end, image.height))
        image.paste(shade, (0, begin, image.width, end))
    with pytest.raises(MazescopeError, match="--pick"):
        read(image)
    assert walls_of(read(image, pick="25x19")) == walls_of(BLOCKS)


def test_off_white_paper_is_no_faint_ink():
    image = thin_picture(pitch=32, wall=1, paper="#eee").convert("RGB")
    assert walls_of(read(ImageOps.expand(image, 3, "white"))) == walls_of(THIN)


@pytest.mark.parametrize("margin", [10, (10, 10, 30, 10), (10, 20, 30, 40)], ids=str)
def test_a_dark_margin_of_whole_cells_is_not_the_outer_wall_of_light_blocks(margin):
    image = ImageOps.expand(ImageOps.invert(block_picture(size=10)), margin, 0)
    assert walls_of(answered(image)) == walls_of(BLOCKS)


@pytest.mark.parametrize(("pitch", "asks"), [(11.4, True), (12.4, False)])
def test_blurred_blocks_with_equal_rows_are_trusted_from_twelve_pixels_a_cell(pitch, asks):
    maze = blocks("S.#..#.", "#...#..", "#...#..", ".#.#..#", "..#...#", "#...#.Z")
    image = scaled(block_picture(maze, 20), pitch / 20, SMOOTH[2])
    with pytest.raises(MazescopeError, match="--pick 7x6") if asks else nullcontext():
        assert read(image).terrain == maze.terrain


@pytest.mark.parametrize("side", [64, 65])
def test_an_open_field_without_passages_may_have_64_cells_a_side(side):
    image = Image.new("L", (side, side), 255)
    for at in (*range(0, 56, 7), side - 3):
        image.paste(0, (at, at, at + 3, at + 3))
    with pytest.raises(MazescopeError, match="no regular grid") if side > 64 else nullcontext():
        assert read(scaled(image, 3, SMOOTH[0])).width == side


def test_a_picked_size_must_be_one_and_cannot_move_thin_walls():
    with pytest.raises(MazescopeError, match="as in --pick 21x15"):
        read(block_picture(), pick="2")
    with pytest.raises(MazescopeError, match="its lines fit 12x9 cells"):
        read(thin_picture(), pick="6x9")


def test_an_outer_wall_on_the_very_edge_keeps_its_gaps():
    clipped = ImageOps.crop(thin_picture(wall=6, pitch=30, margin=0), 4)
    assert THIN.gaps
    assert walls_of(read(scaled(clipped, 0.7, Image.Resampling.BILINEAR))) == walls_of(THIN)


@pytest.mark.parametrize("rest", [(0, 0, 2, 2), (0, 0, 3, 0)], ids=str)
def test_a_light_outer_wall_is_not_cut_off_as_a_margin(rest):
    image = ImageOps.expand(ImageOps.invert(block_picture(size=10)), rest, 255)
    with pytest.raises(MazescopeError, match="light outline"):
        read(image)


def test_thick_light_lines_are_not_taken_for_narrow_passages():
    image = ImageOps.invert(thin_picture(pitch=12, wall=4, margin=0).convert("L"))
    assert walls_of(answered(image)) == walls_of(THIN)
