import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.generate import Recipe, generate
from core.generate.watching import watch
from core.scene.choose import scene_of
from core.scene.overview import Overview
from core.scene.scene import Scene, View
from core.scene.themes import Role
from core.search.run import search
from core.search.strategies import STRATEGIES
from tests.mazes import any_mazes, blocks, options_for


def overview_of(
    maze, strategy, side, view=View.SEARCH, corner=(0, 0), shade=lambda colours, _: colours
):
    trace = search(maze, options_for(strategy))
    xs, ys = range(corner[0], maze.width, side), range(corner[1], maze.height, side)
    return Overview(Scene(trace, view), xs, ys, shade, 1000)


@settings(max_examples=150)
@given(
    any_mazes(),
    st.sampled_from([name for name in STRATEGIES if name != "idastar"]),
    st.integers(1, 5),
    st.sampled_from(View),
    st.data(),
)
def test_painting_the_changes_gives_the_same_as_seeking(maze, strategy, side, view, data):
    overview = overview_of(maze, strategy, side, view)
    a, b = (data.draw(st.integers(0, len(overview.scene.trace))) for _ in range(2))
    colours, changed = overview.all_colours(a), overview.changed(a, b)
    for pixel, colour in zip(changed, overview.colours(changed, b), strict=True):
        colours[pixel] = colour
    assert colours == overview.all_colours(b) == overview.colours(overview.pixels, b)


@pytest.mark.parametrize("strategy", ["bfs", "astar", "dfs"])
def test_a_short_todo_list_and_the_current_cell_show_in_all_their_pixels(strategy):
    maze = generate("scatter", 200, 200, seed=2)
    overview = overview_of(maze, strategy, 2)
    colours = overview.scene.colours(range(200 * 200), 150)
    active = (Role.TODO, Role.CURRENT)
    cells = [maze.cell(cell) for cell, colour in enumerate(colours) if colour in active]
    shown = {pixel for pixel, colour in enumerate(overview.all_colours(150)) if colour in active}
    assert len(shown) > 5
    assert shown == {y // 2 * 100 + x // 2 for x, y in cells}


def test_a_lone_corridor_is_not_lost_among_walls():
    maze = blocks(*["#" * 24] * 5, "S" + "." * 22 + "Z", *["#" * 24] * 10)
    overview = overview_of(maze, "bfs", 8)
    assert list(overview.all_colours(0)) == [Role.TODO, Role.FLOOR, Role.FLOOR, *[Role.WALL] * 3]
    assert overview.all_colours(24)[:3] == bytes([Role.VISITED]) * 3
    walls = overview_of(maze, "bfs", 8, shade=lambda _, walls: walls).all_colours(0)
    assert list(walls) == [223] * 3 + [255] * 3


def test_a_part_of_the_maze_has_the_colours_that_it_has_in_the_whole():
    maze = generate("prim", 12, 12, seed=1)
    whole, part = (overview_of(maze, "bfs", 3, corner=corner) for corner in [(0, 0), (6, 9)])
    for step in range(len(whole.scene.trace) + 1):
        assert part.all_colours(step) == whole.all_colours(step)[14:]


def test_a_maze_being_made_keeps_its_current_cell_in_sight():
    trace = watch(Recipe("prim", 8, 8, seed=1))
    squares = range(0, 8, 4)
    overview = Overview(scene_of(trace, View.SEARCH), squares, squares, lambda colours, _: colours)
    for step in range(1, len(trace)):
        x, y = trace.maze.cell(trace.at(step).current)
        before, now = overview.all_colours(step - 1), overview.colours(overview.pixels, step)
        assert now[y // 4 * 2 + x // 4] == Role.CURRENT
        assert {at for at in range(4) if before[at] != now[at]} <= overview.changed(step - 1, step)
    assert set(overview.all_colours(len(trace))) == {Role.FLOOR}


@settings(max_examples=25)
@given(any_mazes(), st.integers(1, 5))
def test_the_shares_of_wall_are_the_same_without_pillow(maze, side):
    overview, values = overview_of(maze, "bfs", side), [255] + [0] * 255
    expected = overview.means(maze.terrain, values)
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, "PIL", None)
        assert list(overview.means(maze.terrain, values)) == pytest.approx(list(expected), abs=1)
