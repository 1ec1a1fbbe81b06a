import re
from copy import copy
from dataclasses import replace

import pygame
import pytest

from core.generate import generate
from core.search.strategies import KEYED
from render.layout import Layout
from render.options import PictureOptions
from render.writers.masks import mask_of
from tests.mazes import blocks
from tests.render.pictures import data, figures_in, picture_of, runs, said, students, texts, words


def test_a_handout_and_its_solution_have_the_same_heading():
    handout, solution = (texts(runs("20x12-01"), show=view) for view in ("maze", "path"))
    assert handout[0] == solution[0]
    assert (solution[0].text, solution[1].text) == (
        "20x12-01",
        "path: Breadth-first search · 20×12",
    )


def test_a_long_label_keeps_both_its_ends():
    (trace,) = runs("05x05-04")
    long = copy(trace)
    long.method = replace(
        trace.method, label=f"alice_{'homework_' * 12}.py:solve", textbook_name=""
    )
    for traces, options in ([long], {}), ([long], {"title": "T"}), ([long, trace], {}):
        (label,) = (text for text in said(traces, **options) if text.startswith("alice_"))
        assert ".py:solve" in label


@pytest.mark.parametrize(("cell_size", "stride"), [(30, 1), (10, 5), (3, 10)])
def test_rulers_name_columns_and_rows_as_often_as_there_is_room(cell_size, stride):
    traces, options = runs("swamp"), {"cell_size": cell_size, "todo": True}
    ((left, top, figure),) = figures_in(picture_of(traces, **options))
    numbers = [text for text in texts(traces, **options) if text.text.isdigit()]
    above = {int(text.text): text.x for text in numbers if text.y < top}
    beside = {int(text.text): text.y for text in numbers if text.opacity < 1 and text.y > top}
    assert above == {x: left + figure.geometry.centre(x)[0] for x in range(0, 25, stride)}
    assert beside == {y: top + figure.geometry.centre(25 * y)[1] for y in range(0, 15, stride)}


def test_small_cells_have_no_rulers_unless_the_todo_list_names_them():
    assert "x" in said(runs("swamp"))
    assert "x" not in said(runs("swamp"), cell_size=6)


def rows_of(maze, count):
    picture = picture_of(runs(maze, "greedy") * count, todo=True)
    tops = [placed.y for placed in figures_in(picture)]
    return picture, [tops.count(top) for top in sorted(set(tops))]


@pytest.mark.parametrize(
    ("size", "rows"),
    [((25, 15), [3]), ((5, 5), [3]), ((30, 30), [4]), ((25, 15), [3, 3]), ((90, 6), [1, 1, 1])],
)
def test_a_race_is_arranged_for_a_wide_slide_without_holes(size, rows):
    picture, found = rows_of(generate("empty", *size, seed=1), sum(rows))
    assert found == rows
    assert picture.size[0] > 1.4 * picture.size[1]


def test_a_short_last_row_stands_in_the_middle():
    picture, rows = rows_of("swamp", 7)
    first, last = figures_in(picture)[4], figures_in(picture)[6]
    assert rows == [4, 3]
    assert first.x == pytest.approx(picture.size[0] - last.x - last.drawing.size[0], abs=2)


@pytest.mark.parametrize("show", ["search", "path", "distance"])
@pytest.mark.parametrize("first", range(3))
def test_a_race_may_mix_a_maze_a_graph_and_a_puzzle(first, show):
    traces = [*runs(blocks("S.Z")), *runs("letters"), *runs("jugs")]
    shown = words(data("svg", traces[first:] + traces[:first], show=show))
    assert {"Z", "G", "0/4"} <= set(shown)


def test_distance_maps_in_a_race_share_one_scale():
    layout = Layout(runs("random-maze", "bfs", "dfs"), PictureOptions(show="distance"))
    assert {scene.farthest for scene in layout.scenes} == {layout.scenes[1].trace.moves}


@pytest.mark.parametrize(
    ("traces", "options"),
    [
        (lambda: runs(blocks("S")), {"title": "W" * 200}),
        (lambda: runs("swamp", *KEYED), {"todo": True}),
        (lambda: runs("swamp", "bidirectional"), {"cell_size": 2, "show": "marks", "todo": True}),
        (lambda: runs(generate("empty", 1001, 11, seed=1), "greedy"), {"todo": True}),
        (lambda: runs(generate("empty", 3, 1001, seed=1), "dfs", "greedy"), {"todo": True}),
        (lambda: runs("random-maze", "any"), {"cell_size": 70, "show": "jumps"}),
        (lambda: [students("it ran for ever " * 40), *runs(blocks("S..Z"))], {"todo": True}),
    ],
)
def test_no_words_overlap_or_leave_the_picture(traces, options):
    whole = pygame.Rect((0, 0), Layout(traces(), PictureOptions(**options)).picture.size)
    areas = []
    for text in texts(traces(), **options):
        mask = mask_of(text)
        area = pygame.Rect((int(text.x) + mask.left, int(text.y) + mask.top), mask.size)
        assert whole.inflate(-32, -20).contains(area), text
        assert area.collidelist(areas) < 0, text
        areas.append(area)


def test_a_still_has_no_progress_bar_and_is_headed_as_in_a_textbook():
    traces = runs("20x12-01", "astar")
    svg = data("svg", traces, step=9)
    assert not re.search(rb'<rect[^>]* width="\d{3}" height="4"', svg)
    assert words(svg)[0] == "A*"
    assert {"A*", "dfs", "dfs-stack"} <= set(said(runs("20x12-01", "astar", "dfs", "dfs-stack")))
