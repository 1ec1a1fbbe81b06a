"""How large a maze is drawn, down to less than a pixel a cell."""

import pytest

from core.generate import generate
from core.scene.themes import THEMES, Role
from render.layout import Layout
from render.options import PictureOptions
from tests.mazes import blocks
from tests.render.pictures import (
    colours_in,
    runs,
    still,
)

LIGHT = THEMES["light"]


@pytest.mark.parametrize(
    "size", [(1, 1), (5, 5), (30, 30), (200, 2), (2, 200), (213, 40), (848, 3), (5000, 4)]
)
@pytest.mark.parametrize("kind", ["empty", "prim"])
def test_with_no_options_a_picture_is_500_to_900_pixels_wide(kind, size):
    width, height = Layout(runs(generate(kind, *size, seed=1)), PictureOptions()).picture.size
    assert 500 <= width <= 900
    assert height <= 1100


def test_walls_fade_around_tiny_cells_unless_the_size_was_chosen():
    traces = runs(generate("scatter", 250, 6, seed=1), "greedy")
    assert LIGHT[Role.WALL] not in colours_in(still(traces, plain=True))
    assert LIGHT[Role.WALL] in colours_in(still(traces, plain=True, cell_size=3))


def test_a_maze_that_is_one_long_column_shrinks_to_a_line():
    picture = still(runs(generate("empty", 1, 5000, seed=1)), plain=True)
    assert picture.size == (1, 834)
    assert picture.getpixel((0, 400)) == LIGHT[Role.PATH]


def test_a_path_stays_unbroken_below_one_pixel_a_cell():
    picture = still(runs(generate("scatter", 2000, 16, seed=1), "greedy"), plain=True)
    assert picture.width <= 900
    for x in range(20, picture.width - 20):
        assert LIGHT[Role.PATH] in colours_in(picture.crop((x, 0, x + 1, picture.height)))


def test_a_scaled_down_maze_keeps_its_walls_and_the_front_of_the_search():
    maze = blocks("S" + "." * 2999, *["." * 3000] * 7, *["#" * 3000] * 8)
    picture = still(runs(maze), plain=True, step=12_000)
    assert picture.size == (750, 4)
    column = [picture.getpixel((x, y)) for x, y in [(100, 0), (700, 0), (100, 3)]]
    assert column == [LIGHT[Role.VISITED], LIGHT[Role.FLOOR], LIGHT[Role.WALL]]
    assert LIGHT[Role.TODO] in colours_in(picture)


def test_a_scaled_down_maze_shows_its_jumps_and_none_where_there_are_none():
    maze = generate("empty", 1000, 6, seed=1)
    for strategy, has_jumps in ("any", True), ("bfs", False):
        picture = still(runs(maze, strategy), plain=True, show="jumps")
        assert picture.width == 500
        assert (LIGHT[Role.JUMP] in colours_in(picture.crop((20, 0, 480, 3)))) == has_jumps
