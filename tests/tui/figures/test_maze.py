from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.generate import generate
from core.model.maze import Maze
from core.scene.themes import RAMP, THEMES, Role, shaded
from core.search.strategies import KEYED
from tests.mazes import any_mazes, block_mazes, blocks
from tests.tui.driving import explorer_on
from tui.draw.styles import styles_for
from tui.figures.camera import Zoom, largest_fit
from tui.figures.canvas import TextCanvas
from tui.figures.colours import AS_LINE, GLYPHS, nearest_of_256, palette, palette_for_256

strategies = st.sampled_from(list(KEYED))
# S → . | .
# . | . . Z
LAB = Maze(3, 2, b"\1" * 6, bytes([3, 2, 2, 8, 9, 12]), (0, 0), ((2, 1),), thin=True)


def figure_of(maze, strategy, zoom, size, step=None, view="search", **options):
    explorer = explorer_on(maze, strategy, view=view, **options)
    explorer.camera.size, explorer.camera.zoom = size, zoom or largest_fit(maze, size)
    explorer.camera.centre = 0, 0
    explorer.playback.seek(explorer.playback.end if step is None else step)
    return explorer.figure


def paint(figure):
    figure.paint(canvas := TextCanvas(figure.camera.size, THEMES["dark"], colourless=False))
    return canvas


def without_colour(figure):
    lines = styles_for("dark", colourless=True).figure(figure)
    return ["".join(segment.text for segment in line) for line in lines]


def pixel(figure, canvas, cell):
    x, y = figure.viewport.corner(cell)
    return canvas.pixels[y][x]


@given(block_mazes(), strategies, st.sampled_from([1, 2, 3, 4, 6]), st.data())
def test_each_cell_has_the_colour_that_the_scene_gives_it(maze, strategy, pixels, data):
    figure = figure_of(maze, strategy, Zoom(pixels), (44, 22))
    figure = replace(figure, step=data.draw(st.integers(0, figure.step - 1)))
    canvas = paint(figure)
    for index, colour in enumerate(figure.scene.colours(range(len(maze.terrain)), figure.step)):
        if (cell := maze.cell(index)) not in (maze.start, *maze.goals):
            assert pixel(figure, canvas, cell) == colour


def test_without_colour_every_state_has_a_glyph():
    figure = figure_of(blocks("S..#", ".#.5", "...Z"), "bfs", Zoom(2), (8, 3), step=3)
    assert without_colour(figure) == [
        "S···▒▒██",
        "◆◆██  55",
        "▒▒    Z ",
    ]


def test_thin_walls_are_lines_and_a_one_way_passage_has_an_arrow():
    assert without_colour(figure_of(LAB, "bfs", Zoom(4), (13, 5), view="path")) == [
        "╭───────┬───╮",
        "│ S━▸━┓ │   │",
        "│   ╷ ┃ ╵   │",
        "│   │ ┗━━━Z │",
        "╰───┴───────╯",
    ]


def test_rulers_stand_where_the_maze_leaves_room_and_thin_out_with_the_zoom():
    maze = blocks("S..", ".#Z")
    assert without_colour(figure_of(maze, "bfs", Zoom(2), (8, 3), view="maze")) == [
        "  0 1 2 ",
        "0 S     ",
        "1   ██Z ",
    ]
    large = figure_of(generate("empty", 300, 20, seed=0), "dfs", Zoom(1, 10), (33, 2), step=0)
    assert without_colour(large)[0].split() == ["0", "50", "100", "150", "200", "250"]


@pytest.mark.parametrize("pixels", [2, 3, 4])
def test_costs_show_from_two_characters_a_cell_and_on_the_path_too(pixels):
    figure = figure_of(blocks("S5Z", "7.."), "bfs", Zoom(pixels), (3 * pixels, pixels))
    rows = paint(figure).glyphs
    assert sorted(glyph[0] for row in rows for glyph in row.values()) == ["5", "7", "S", "Z"]


def test_costs_do_not_pass_for_marks_while_a_line_looks_at_a_neighbour():
    figure = figure_of(blocks("S..7", "###Z"), "bfs", Zoom(2), (8, 2), step=1, view="marks")
    rows = paint(replace(figure, neighbour=1)).glyphs
    assert sorted(glyph[0] for row in rows for glyph in row.values()) == ["1", "S", "Z"]


def test_half_blocks_letter_the_start_and_the_goal_outside_the_maze_if_they_can():
    figure = figure_of(blocks("S...", "..Z."), "bfs", Zoom(1), (8, 1))
    (row,) = paint(figure).glyphs
    left = figure.viewport.left
    assert (row[left - 1][0], row[left + 2][0]) == ("S", "Z")


def test_arrows_and_distance_marks_stand_in_their_cells():
    maze = blocks("S..", ".#Z")
    arrows, marks = (
        without_colour(figure_of(maze, "bfs", Zoom(2), (6, 2), view=view))
        for view in ("arrows", "marks")
    )
    assert [row[::2] for row in arrows] == ["S←←", "↑█Z"]
    assert [row[::2] for row in marks] == ["S12", "1█Z"]


@pytest.mark.parametrize("kind", ["scatter", "backtracker"])
@pytest.mark.parametrize("strategy", ["bfs", "dfs"])
def test_an_overview_shows_every_pixel_of_the_path(kind, strategy):
    maze = generate(kind, 151, 97, seed=3)
    figure = figure_of(maze, strategy, None, (20, 8))
    canvas = paint(figure)
    assert figure.viewport.zoom.cells > 5
    on_path = {figure.viewport.corner(cell) for cell in figure.run.trace.path}
    coloured = (Role.PATH, Role.START, Role.GOAL)
    assert on_path == {
        (x, y) for y, row in enumerate(canvas.pixels) for x, c in enumerate(row) if c in coloured
    }


@given(any_mazes(), strategies, st.sampled_from([2, 3]), st.data())
def test_an_overview_pixel_is_marked_once_any_of_its_cells_is(maze, strategy, cells, data):
    figure = figure_of(maze, strategy, Zoom(1, cells), (4, 2), view="distance")
    figure = replace(figure, step=data.draw(st.integers(0, figure.step)))
    canvas, now = paint(figure), figure.run.trace.at(figure.step)
    ends = {figure.viewport.corner(cell) for cell in (maze.start, *maze.goals)}
    marked = {
        figure.viewport.corner(cell) for cell in maze.open_cells() if now.of(maze.index(cell))
    }
    mapped = {(x, y) for y, row in enumerate(canvas.pixels) for x, c in enumerate(row) if c in RAMP}
    assert mapped == marked - ends


def test_every_colour_that_a_cell_can_have_has_a_glyph():
    text_only = {Role.INK, Role.FAINT_INK, Role.GRID}
    assert set(GLYPHS) == set(range(len(palette(THEMES["dark"])))) - text_only - {*AS_LINE.values()}
    assert max(GLYPHS) < 256


@pytest.mark.parametrize("name", ["dark", "light", "print"])
def test_states_stay_apart_in_256_colours(name):
    roles = (Role.WALL, Role.FLOOR, Role.TODO, Role.VISITED, Role.CURRENT, Role.PATH)
    assert len({nearest_of_256(THEMES[name][role]) for role in roles}) == len(roles)


@pytest.mark.parametrize("name", ["dark", "light"])
def test_visited_terrain_keeps_a_hue_in_256_colours(name):
    codes = [nearest_of_256(colour) for colour in palette_for_256(THEMES[name])]
    floor, visited = (
        {codes[shaded(role, cost)] for cost in range(1, 10)} for role in (Role.FLOOR, Role.VISITED)
    )
    assert (len(visited), max(visited) < 232, visited & floor) == (2, True, set())
