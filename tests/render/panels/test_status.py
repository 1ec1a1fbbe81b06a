"""The counters, the strip and the verdict below a figure."""

import pytest

from core.generate import generate
from core.scene.scene import Scene
from core.scene.themes import THEMES, Role
from render.palette import Palette
from render.panels.status import ProgressBar, StepCounter
from render.picture import Moment, Picture, Placed
from render.shapes import Polygon
from render.writers import raster
from tests.mazes import blocks
from tests.render.pictures import (
    around_figures,
    runs,
    said,
    same,
    students,
    texts,
)


def test_each_panel_of_a_race_gets_its_verdict_when_its_search_ends():
    traces = runs("swamp", "bfs", "dijkstra")
    assert len(traces[0]) != len(traces[1])
    first, second = sorted(map(len, traces))
    verdicts = [sum("moves" in text for text in said(traces, step=n)) for n in (0, first, second)]
    assert verdicts == [0, 1, 2]


def test_a_maze_without_a_path_says_so():
    assert "no path" in said(runs(blocks("S#Z")))


@pytest.mark.parametrize(("strategy", "end"), [("bfs", 0), ("dfs", -1)])
def test_the_strip_shows_a_queue_taken_from_the_left_and_a_stack_from_the_right(strategy, end):
    (trace,) = runs(blocks("S..", "...", "..Z"), strategy)
    slots = [text for text in texts([trace], step=3, todo=True) if text.text[1:2] == ","]
    assert len(slots) == {"bfs": 3, "dfs": 4}[strategy]
    assert slots[end].text == "{},{}".format(*trace.maze.cell(trace.at(4).current))
    shapes = around_figures([trace], 3, todo=True)
    _in_the_legend, pointer = (shape for shape in shapes if isinstance(shape, Polygon))
    assert pointer.x == slots[end].x


def test_a_long_todo_list_is_a_bar_in_proportion():
    (trace,) = runs(generate("empty", 40, 40, seed=0), "dfs", explore=True)
    lengths = [
        max(shape.width for shape in shapes if shape.colour == Role.TODO)
        for shapes in (around_figures([trace], step, todo=True) for step in (400, 800))
    ]
    assert lengths[1] == pytest.approx(2 * lengths[0], abs=2)
    assert lengths[0] > 100


def test_a_students_solver_has_its_name_and_note_and_no_todo_counter():
    words = said([students("it raised ValueError")])
    assert {"a<b>.py", "stopped: it raised ValueError"} <= set(words)
    assert "todo" not in words


def test_the_counters_follow_the_step():
    words = said(runs(blocks("S..", "...", "..Z"), "dfs-stack"), step=2)
    assert words[-3:] == ["2", "2", "3"]
    assert [word for word in words if word in ("step", "visited", "todo")][:3] == [
        "step",
        "visited",
        "todo",
    ]


def test_in_a_race_the_bar_of_a_search_stops_where_it_has_ended():
    bar = ProgressBar(Scene(*runs(blocks("S...Z"))), 10, 100)
    lengths = [bar.shapes(Moment(step))[-1].width for step in (0, 2, 5, 9)]
    assert lengths == [0, 20, 50, 50]


@pytest.mark.parametrize("zoom", [1, 3])
def test_a_counter_leaves_nothing_of_the_digits_that_it_replaces(zoom):
    values = [0, 9, 10, 999, 1000, 1001, 44, 4, 7.25, 7]
    counter = StepCounter(Scene(*runs(blocks("S.......Z"))), values.__getitem__, 1001)
    counter.set_zoom(zoom)
    picture = Picture(counter.size, Palette(THEMES["light"], None), [], [Placed(0, 0, counter)])
    played = raster.Raster(picture)
    for moment in map(Moment, range(len(values))):
        played.show(moment)
        assert same(played.image(), raster.still(picture, moment))
