from hypothesis import given
from hypothesis import strategies as st

from core.generate import generate
from core.model.grid import DOWN, LEFT, RIGHT, UP
from tui.figures.camera import Viewport, Zoom, largest_fit, visible_share, zooms

mazes = st.builds(
    lambda kind, width, height: generate(kind, width, height, seed=0),
    st.sampled_from(["empty", "backtracker"]),
    st.integers(1, 90),
    st.integers(1, 60),
)
sizes = st.tuples(st.integers(1, 60), st.integers(1, 30))


@given(mazes, sizes)
def test_the_fit_is_the_largest_zoom_that_shows_the_whole_maze(maze, size):
    zoom = largest_fit(maze, size)
    viewport = Viewport.around((0, 0), maze, zoom, size)
    assert viewport.shows((0, 0))
    assert viewport.shows((maze.width - 1, maze.height - 1))
    assert all(visible_share(maze, z, size) < 1 for z in zooms(maze, size) if z.scale > zoom.scale)


@given(mazes, sizes, st.data())
def test_a_window_lists_exactly_the_cells_under_its_characters(maze, size, data):
    zoom = data.draw(st.sampled_from(zooms(maze, size)))
    centre = data.draw(st.tuples(st.integers(-9, 99), st.integers(-9, 99)))
    viewport = Viewport.around(centre, maze, zoom, size)
    columns = {viewport.cell_at(column, 0)[0] for column in range(size[0])}
    rows = {viewport.cell_at(0, row)[1] for row in range(size[1])}
    assert set(viewport.xs) == {x for x in columns if 0 <= x < maze.width}
    assert set(viewport.ys) >= {y for y in rows if 0 <= y < maze.height}


def test_a_click_on_a_boxed_wall_means_that_wall():
    viewport = Viewport.around((0, 0), generate("prim", 2, 2, seed=0), Zoom(8), (17, 9))
    for place, wall in {
        (8, 2): ((0, 0), RIGHT),
        (4, 4): ((0, 0), DOWN),
        (9, 2): ((1, 0), LEFT),
        (4, 5): ((0, 1), UP),
    }.items():
        assert (viewport.cell_at(*place), viewport.side_at(*place)) == wall
