from itertools import groupby

import pytest

from core import formats
from core.model.maze import Maze
from core.scene.themes import THEMES, Role
from core.trace.trace import Mark
from tests.mazes import blocks, marked
from tests.render.pictures import (
    check_frames_are_stills,
    data,
    figures_in,
    picture_of,
    runs,
    said,
    still,
    words,
)

MARSH = Maze.of_blocks(5, 1, bytes([1, 9, 9, 7, 1]), (0, 0), [(4, 0)])


def written(traces, **options):
    """The texts in the cells, without the letters of the start and the goal."""
    return [w for w in words(data("svg", traces, plain=True, **options)) if w not in ("S", "Z")]


@pytest.mark.parametrize("name", ["light", "dark", "print"])
@pytest.mark.parametrize("cell_size", [8, 32])
def test_a_casing_parts_the_path_from_the_stack_below_it(name, cell_size):
    traces, theme = runs(blocks("S...Z"), "dfs"), THEMES[name].recoloured(THEMES[name].for_blocks)
    options = {"theme": name, "cell_size": cell_size, "plain": True}
    picture = still(traces, **options)
    column = [picture.getpixel((2 * cell_size + 3, y)) for y in range(cell_size)]
    roles = [Role.TODO, Role.FLOOR, Role.PATH, Role.FLOOR, Role.TODO]
    assert [colour for colour, _ in groupby(column)] == [theme[role] for role in roles]
    assert f'stroke="{theme.colours[Role.FLOOR]}"'.encode() in data("svg", traces, **options)


@pytest.mark.parametrize("cell_size", [7, 12, 25])
def test_the_casing_never_cuts_the_path_at_a_turn(cell_size):
    maze = blocks("S..#...", "##.#.#.", "##...#Z")
    picture = still(runs(maze), plain=True, cell_size=cell_size)
    middle, path = cell_size // 2, THEMES["light"][Role.PATH]
    along = [(x, middle) for x in range(cell_size + 2, 2 * cell_size + middle)]
    along += [(2 * cell_size + middle, y) for y in range(middle, 2 * cell_size + middle)]
    assert {picture.getpixel(point) for point in along} == {path}


def test_distances_are_numbers_where_moves_differ_in_cost():
    assert sorted(map(int, written(runs(MARSH), show="marks"))) == [0, 9, 18, 25, 26]
    assert "distance as a decimal number" in said(runs(MARSH), show="marks")
    assert "1.4" in written(runs(blocks("S.", ".Z"), diagonal=True), show="marks")


@pytest.mark.parametrize(("maze", "cell_size"), [(blocks("S" + "." * 24 + "Z"), 40), (MARSH, 10)])
def test_distances_stay_one_character_with_unit_costs_or_without_room(maze, cell_size):
    options = {"show": "marks", "cell_size": cell_size}
    assert "P" in written(runs(maze), **options)
    assert "distance: 0-9, A-Z, a-z" in said(runs(maze), **options)


def test_a_solvers_own_marks_stay_as_written_on_terrain():
    seen = [Mark(1, cost=10, mark="A"), Mark(2, cost=19)]
    trace = marked(MARSH, "mine", seen)
    assert sorted(written([trace], show="marks")) == ["19", "A"]


def test_a_search_shows_costs_where_there_is_room_and_again_on_top_of_its_path():
    assert written(runs(MARSH), step=0) == [*"997"]
    assert written(runs(MARSH)) == [*"997997"]
    assert written(runs(MARSH), cell_size=12) == []


@pytest.mark.parametrize("options", [{}, {"show": "marks"}, {"theme": "classic"}])
def test_frames_with_costs_and_numbers_equal_their_stills(options):
    check_frames_are_stills(runs(MARSH), 1, cell_size=21, plain=True, **options)


def test_the_ends_keep_their_letters_above_their_numbers():
    traces = runs(blocks("S.Z"), "astar")
    assert sorted(words(data("svg", traces, show="order", plain=True, step=2))) == [*"12SZ"]
    assert sorted(words(data("svg", traces, show="order", plain=True))) == [*"123SZ"]
    assert sorted(written(traces, show="scores")) == ["1+1", *"222"]


@pytest.mark.parametrize(
    ("file", "letter"),
    [
        (b"S..G", "G"),
        (b"#####\n#A B#\n#####", "B"),
        (b"+-+-+\n|S E|\n+-+-+", "E"),
        (b"0,0\n1,0", "Z"),
    ],
)
@pytest.mark.parametrize("view", ["search", "scores"])
def test_a_goal_keeps_the_letter_that_its_file_gave_it(file, letter, view):
    shown = words(data("svg", runs(formats.parse(file)), show=view))
    assert [word for word in shown if word in [*"BEGZ"]] == [letter] * 2  # and in the legend


@pytest.mark.parametrize("view", ["marks", "search", "order", "scores", "arrows"])
def test_in_greys_an_unreached_costly_cell_has_a_triangle_that_touches_no_wall(view):
    picture = still(runs(MARSH), show=view, theme="print", step=0, cell_size=40, plain=True)
    assert [picture.getpixel(point) for point in [(83, 3), (115, 35), (118, 38)]] == [
        (255,) * 3,
        (0,) * 3,
        (255,) * 3,
    ]


@pytest.mark.parametrize("view", ["order", "scores"])
def test_cells_grow_for_their_numbers_or_else_the_picture_says_why_it_has_none(view):
    traces = runs("random-maze", "astar")
    assert len(written(traces, show=view)) > 200
    (figure,) = (each.drawing for each in figures_in(picture_of(traces, show=view, cell_size=11)))
    needed = int(figure.notes[0].split()[-1].rstrip("."))
    assert written(traces, show=view, cell_size=11) == []
    assert any("too small" in text for text in said(traces, show=view, cell_size=11))
    assert len(written(traces, show=view, cell_size=needed)) > 200
