from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from PIL import Image

from core import formats
from core.model.maze import Maze
from core.scene.scene import View
from core.scene.themes import THEMES, Role
from core.scene.viridis import viridis
from tests.mazes import blocks, thin_mazes
from tests.render.pictures import (
    colours_in,
    data,
    decoded,
    runs,
    said,
    same,
    still,
    students,
)

GOLDEN = Path(__file__).with_name("golden")
LIGHT = THEMES["light"]
BLACK, WHITE, GREEN, PINK = (0, 0, 0), (255, 255, 255), (128, 255, 128), (255, 128, 128)


# Cells are too small for letters and rounded shapes here, whose pixels differ between builds.
@pytest.mark.parametrize(
    ("name", "maze", "strategies", "options"),
    [
        ("blocks", "random-maze", ["bfs"], {"step": 300}),
        ("thin-walls", "20x12-02", ["dfs"], {"theme": "dark"}),
        ("terrain", "swamp", ["dijkstra", "bidirectional"], {}),
        ("reachable", "random-maze", ["bfs"], {"show": "reachable", "theme": "print"}),
        ("jumps", "random-maze", ["round-robin"], {"show": "jumps"}),
        ("classic", "random-maze", ["astar"], {"theme": "classic", "cell_size": 20}),
    ],
)
def test_pictures_look_like_the_golden_ones(name, maze, strategies, options, request):
    picture = still(runs(maze, *strategies), **{"plain": True, "cell_size": 4, **options})
    if request.config.getoption("--snapshot-update", default=False):
        picture.save(GOLDEN / f"{name}.png", optimize=True)
    with Image.open(GOLDEN / f"{name}.png") as golden:
        assert same(picture, golden)


def painted(maze, *layers):
    """The course's picture: white on black, then each layer, at 20 pixels a cell."""
    image = Image.new("RGB", (20 * maze.width, 20 * maze.height), BLACK)
    for layer in (dict.fromkeys(maze.open_cells(), WHITE), *layers):
        for (x, y), colour in layer.items():
            image.paste(colour, (20 * x, 20 * y, 20 * x + 20, 20 * y + 20))
    return image


@pytest.mark.parametrize("view", ["maze", "reachable", "path", "search", "distance"])
def test_plain_classic_is_the_course_picture_to_the_pixel(view):
    (trace,) = runs("random-maze", explore=True)
    distances = trace.distances()
    reached, path = dict.fromkeys(distances, GREEN), dict.fromkeys(trace.path, PINK)
    shaded = {cell: viridis(d / max(distances.values())) for cell, d in distances.items()}
    layers = {
        "reachable": [reached],
        "path": [path],
        "search": [reached, path],
        "distance": [shaded],
    }
    expected = painted(trace.maze, *layers.get(view, []))
    assert same(still([trace], show=view, theme="classic", plain=True), expected)


def test_the_gif_of_the_course_maze_ends_on_its_58_move_path(corpus):
    traces = runs(formats.load(corpus / "course" / "random-maze.py"))
    last, _ = decoded(data("gif", traces, theme="classic", plain=True, cell_size=2))[-1]
    assert colours_in(last)[PINK] == 59 * 2 * 2
    assert "58 moves · shortest" in said(traces)


@settings(max_examples=25)
@given(maze=thin_mazes())
def test_a_thin_wall_stands_exactly_where_no_passage_is(maze):
    picture = still(runs(maze), show="maze", plain=True, cell_size=8)
    for x, y in maze.open_cells():
        for direction, (dx, dy) in enumerate([(8, 4), (4, 8), (0, 4), (4, 0)]):
            is_wall = picture.getpixel((8 * x + dx, 8 * y + dy)) == LIGHT[Role.INK]
            assert is_wall != bool(maze.open_sides[maze.index((x, y))] >> direction & 1)


def test_a_one_way_passage_has_a_sign_and_a_legend_entry():
    both = Maze(2, 1, b"\1\1", bytes([1, 4]), (0, 0), ((1, 0),), thin=True)
    for maze, signed in (both, False), (replace(both, exits=bytes([1, 0])), True):
        picture = still(runs(maze), show="maze", plain=True, cell_size=40)
        assert (picture.getpixel((41, 21)) == LIGHT[Role.FAINT_INK]) is signed
        assert ("one way" in said(runs(maze))) is signed


def test_cells_keep_their_exact_size_across_a_very_wide_picture():
    picture = still(runs(blocks("S" + "#." * 73)), theme="classic", plain=True, cell_size=111)
    last_wall = [
        picture.getpixel((x, 0)) for x in (145 * 111 - 1, 145 * 111, 146 * 111 - 1, 146 * 111)
    ]
    assert last_wall == [WHITE, BLACK, BLACK, WHITE]


@pytest.mark.parametrize("view", View)
def test_a_students_solver_draws_in_every_view(view):
    options = {"show": view, "todo": True, "cell_size": 20}
    frames = decoded(data("gif", [students("it raised ValueError")], **options))
    assert same(frames[-1][0], still([students("it raised ValueError")], **options))
