from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.generate import generate
from core.model.maze import Maze
from core.scene.scene import View
from core.scene.themes import RAMP, THEMES, Role, shaded
from core.search.strategies import KEYED
from tests.mazes import any_mazes, block_mazes, blocks
from tests.tui.driving import explorer_on
from tui.draw.canvas import LineRenderer
from tui.draw.colours import AS_LINE, GLYPHS, nearest_of_256, palette, palette_for_256
from tui.draw.frame import Frame
from tui.draw.maze import paint
from tui.draw.styles import styles_for
from tui.state.camera import Viewport, Zoom, largest_fit

strategies = st.sampled_from(list(KEYED))
# S → . | .
# . | . . Z
LAB = Maze(3, 2, b"\1" * 6, bytes([3, 2, 2, 8, 9, 12]), (0, 0), ((2, 1),), thin=True)


def frame_of(maze, strategy, zoom, size, step=None, view="search", **options):
    run = explorer_on(maze, strategy, **options).run
    viewport = Viewport.around((0, 0), maze, zoom or largest_fit(maze, size), size)
    return Frame(run, View(view), len(run.trace) if step is None else step, viewport=viewport)


def without_colour(frame):
    styles = styles_for("dark", colourless=True)
    return [
        "".join(s.text for s in line) for line in LineRenderer(styles).lines(paint(frame, styles))
    ]


def pixel(frame, canvas, cell):
    x, y = frame.viewport.corner(cell)
    return canvas.pixels[y][x]


@given(block_mazes(), strategies, st.sampled_from([1, 2, 3, 4, 6]), st.data())
def test_each_cell_has_the_colour_that_the_scene_gives_it(maze, strategy, pixels, data):
    frame = frame_of(maze, strategy, Zoom(pixels), (44, 22))
    frame = replace(frame, step=data.draw(st.integers(0, frame.step - 1)))
    canvas = paint(frame, styles_for("dark"))
    for index, colour in enumerate(frame.scene.colours(range(len(maze.terrain)), frame.step)):
        if (cell := maze.cell(index)) not in (maze.start, *maze.goals):
            assert pixel(frame, canvas, cell) == colour


def test_without_colour_every_state_has_a_glyph():
    frame = frame_of(blocks("S..#", ".#.5", "...Z"), "bfs", Zoom(2), (8, 3), step=3)
    assert without_colour(frame) == [
        "S···▒▒██",
        "◆◆██  55",
        "▒▒    Z ",
    ]


def test_thin_walls_are_lines_and_a_one_way_passage_has_an_arrow():
    assert without_colour(frame_of(LAB, "bfs", Zoom(4), (13, 5), view="path")) == [
        "╭───────┬───╮",
        "│ S━▸━┓ │   │",
        "│   ╷ ┃ ╵   │",
        "│   │ ┗━━━Z │",
        "╰───┴───────╯",
    ]


def test_rulers_stand_where_the_maze_leaves_room_and_thin_out_with_the_zoom():
    maze = blocks("S..", ".#Z")
    assert without_colour(frame_of(maze, "bfs", Zoom(2), (8, 3), view="maze")) == [
        "  0 1 2 ",
        "0 S     ",
        "1   ██Z ",
    ]
    large = frame_of(generate("empty", 300, 20, seed=0), "dfs", Zoom(1, 10), (33, 2), step=0)
    assert without_colour(large)[0].split() == ["0", "50", "100", "150", "200", "250"]


@pytest.mark.parametrize("pixels", [2, 3, 4])
def test_costs_show_from_two_characters_a_cell_and_on_the_path_too(pixels):
    frame = frame_of(blocks("S5Z", "7.."), "bfs", Zoom(pixels), (3 * pixels, pixels))
    rows = paint(frame, styles_for("dark")).glyphs
    assert sorted(glyph[0] for row in rows for glyph in row.values()) == ["5", "7", "S", "Z"]


def test_costs_do_not_pass_for_marks_while_a_line_looks_at_a_neighbour():
    frame = frame_of(blocks("S..7", "###Z"), "bfs", Zoom(2), (8, 2), step=1, view="marks")
    rows = paint(replace(frame, neighbour=1), styles_for("dark")).glyphs
    assert sorted(glyph[0] for row in rows for glyph in row.values()) == ["1", "S", "Z"]


def test_half_blocks_letter_the_start_and_the_goal_outside_the_maze_if_they_can():
    frame = frame_of(blocks("S...", "..Z."), "bfs", Zoom(1), (8, 1))
    (row,) = paint(frame, styles_for("dark")).glyphs
    left = frame.viewport.left
    assert (row[left - 1][0], row[left + 2][0]) == ("S", "Z")


def test_arrows_and_distance_marks_stand_in_their_cells():
    maze = blocks("S..", ".#Z")
    arrows, marks = (
        without_colour(frame_of(maze, "bfs", Zoom(2), (6, 2), view=view))
        for view in ("arrows", "marks")
    )
    assert [row[::2] for row in arrows] == ["S←←", "↑█Z"]
    assert [row[::2] for row in marks] == ["S12", "1█Z"]


@pytest.mark.parametrize("kind", ["scatter", "backtracker"])
@pytest.mark.parametrize("strategy", ["bfs", "dfs"])
def test_an_overview_shows_every_pixel_of_the_path(kind, strategy):
    maze = generate(kind, 151, 97, seed=3)
    frame = frame_of(maze, strategy, None, (20, 8))
    canvas = paint(frame, styles_for("dark"))
    assert frame.viewport.zoom.cells > 5
    on_path = {frame.viewport.corner(cell) for cell in frame.run.trace.path}
    coloured = (Role.PATH, Role.START, Role.GOAL)
    assert on_path == {
        (x, y) for y, row in enumerate(canvas.pixels) for x, c in enumerate(row) if c in coloured
    }


@given(any_mazes(), strategies, st.sampled_from([2, 3]), st.data())
def test_an_overview_pixel_is_marked_once_any_of_its_cells_is(maze, strategy, cells, data):
    frame = frame_of(maze, strategy, Zoom(1, cells), (4, 2), view="distance")
    frame = replace(frame, step=data.draw(st.integers(0, frame.step)))
    canvas, now = paint(frame, styles_for("dark")), frame.run.trace.at(frame.step)
    ends = {frame.viewport.corner(cell) for cell in (maze.start, *maze.goals)}
    marked = {frame.viewport.corner(cell) for cell in maze.open_cells() if now.of(maze.index(cell))}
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
