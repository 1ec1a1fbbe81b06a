import base64
import doctest
import importlib
import io
import re
from inspect import signature

import pytest
from PIL import Image

import mazescope
from core.formats.options import FileOptions
from core.search.options import SearchOptions
from tests.running import mazescope as command


@pytest.fixture(scope="module")
def maze():
    return mazescope.load("05x05-04")


def test_the_released_names_are_kept():
    released = "Maze MazescopeError Run generate load save save_gif save_png save_svg search"
    assert set(mazescope.__all__) >= set(released.split())
    assert all(callable(getattr(mazescope, name)) for name in mazescope.__all__)


@pytest.mark.parametrize("module", ["mazescope", "mazescope.api", "core.errors"])
def test_the_docstring_examples_are_true(module):
    failed, tried = doctest.testmod(importlib.import_module(module))
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize("strategy", ["bfs", "dfs", "bidirectional"])
def test_distances_count_up_along_the_path(maze, strategy):
    run = mazescope.search(maze, strategy)
    assert [run.distances[cell] for cell in run.path] == list(range(run.moves + 1))


def test_ends_may_be_given_as_lists(maze):
    run = mazescope.search(maze, start=[1, 0], goals=[[4, 4], [0, 0]])
    assert (run.path, run.todo(0)) == ([(1, 0), (0, 0)], [(1, 0)])
    assert run.explain(len(run)).endswith("it is the goal.")


def test_a_search_without_goals_reaches_everything(maze):
    run = mazescope.search(maze, "astar", goals=[])
    assert (run.found, run.cost, len(run.distances)) == (False, None, 25)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"strategy": "b*"}, "choose from dfs"),
        ({"goals": (4, 4)}, "a list of cells"),
        ({"goals": 3}, r"write goals=\[3\]"),
        ({"start": (0.5, 1)}, "no .x, y. pair"),
        ({"heuristic": "psychic"}, "manhattan"),
        ({"weight": -1}, "from 0"),
    ],
)
def test_a_wrong_argument_names_the_cause(maze, options, cause):
    with pytest.raises(mazescope.MazescopeError, match=cause):
        mazescope.search(maze, **options)


def test_a_wrong_step_or_picture_option_names_the_cause(maze, tmp_path):
    run = mazescope.search(maze)
    with pytest.raises(mazescope.MazescopeError, match="no step 999"):
        run.explain(999)
    with pytest.raises(mazescope.MazescopeError, match=r"'cellsize'.*cell_size"):
        mazescope.save_png(run, tmp_path / "a.png", cellsize=3)


@pytest.mark.parametrize("kind", ["gif", "png", "svg"])
def test_a_saved_race_equals_the_commands(maze, kind, tmp_path):
    runs = [mazescope.search(maze, name) for name in ("dfs", "bfs")]
    getattr(mazescope, f"save_{kind}")(runs, ours := tmp_path / f"a.{kind}", show="arrows")
    theirs = tmp_path / f"b.{kind}"
    command(kind, "05x05-04", theirs, "-s", "dfs", "-s", "bfs", "--show", "arrows")
    assert ours.read_bytes() == theirs.read_bytes()


@pytest.mark.parametrize(
    "rows",
    [
        ["S.#", "#.#", "#.G"],
        ("S #\n", "# #\n", "# Z"),
        [list("S.#"), list("#.#"), list("#.G")],
        [[0, 0, 1], [1, 0, 1], [1, 0, 0]],
    ],
)
def test_a_maze_can_be_typed_as_strings_or_rows(rows):
    assert mazescope.search(rows).path == [(0, 0), (1, 0), (1, 1), (1, 2), (2, 2)]
    assert mazescope.search(rows, goals=[(1, 0)]).moves == 1


def test_rows_can_have_a_legend():
    assert mazescope.load(["ab", "cb"], legend="start=a floor=b goal=c").goals == ((0, 1),)


def test_each_thing_that_a_notebook_shows_has_a_picture_for_exports():
    def jump(graph, start, goal):
        return [start, goal]

    maze, finding = mazescope.load(["S.#", "#.G"]), mazescope.check(jump, "bfs")
    runs = [mazescope.search(maze, name) for name in ("bfs", "astar")]
    both = mazescope.side_by_side(runs)
    for shown in (maze, mazescope.load("romania"), runs[0], both, finding):
        assert Image.open(io.BytesIO(shown._repr_png_())).format == "PNG"
    assert "Breadth-first search on maze" in both._repr_html_()
    assert "A* on maze" in both._repr_html_()
    assert "The path that you returned" in finding._repr_html_()


def test_a_run_shows_itself_in_a_notebook(tmp_path):
    (file := tmp_path / "a'&b.txt").write_text("S.#\n..Z")
    html = mazescope.search(mazescope.load(file))._repr_html_()
    assert "a&#x27;&amp;b" in html
    gif = base64.b64decode(re.search(r"base64,([^\"]+)", html)[1])
    assert Image.open(io.BytesIO(gif)).n_frames > 3


@pytest.mark.parametrize(
    "rule",
    ["seed=3", "heuristic=zero", "weight=9", "order=ULDR", "ties=oldest", "repeats=closed"],
)
def test_each_keyword_does_what_its_option_does(rule):
    swamp, (name, value) = mazescope.load("swamp"), rule.split("=")
    strategy = "any" if name == "seed" else "astar"
    by_keyword = mazescope.search(
        swamp, strategy, **{name: int(value) if value.isdigit() else value}
    )
    by_name, usual = (mazescope.search(swamp, run) for run in (f"{strategy}:{rule}", strategy))
    assert by_keyword.todo(20) == by_name.todo(20) != usual.todo(20)


def test_a_named_graph_takes_other_ends_a_limit_and_an_early_goal_test():
    romania = mazescope.load("romania")
    run = mazescope.search(romania, "bfs", start="Oradea", goals=["Zerind"], goal_test="add")
    assert (run.path, len(run)) == (["Oradea", "Zerind"], 1)
    assert mazescope.search(romania, "depth-limited", limit=2).outcome == "gave up"
    numbered = mazescope.search({"1": ["2"], "2": ["3"]}, start="1", goals=["3"]).maze
    assert mazescope.search(numbered, start=2, goals=[3]).path == ["2", "3"]


def test_the_functions_take_every_option_of_the_tables():
    for function, options in [(mazescope.search, SearchOptions), (mazescope.load, FileOptions)]:
        assert set(options.by_field()) <= set(signature(function).parameters)


def test_an_option_that_makes_no_difference_gets_a_warning_at_the_callers_line():
    with pytest.warns(UserWarning, match="weight makes no difference") as warned:
        mazescope.search(mazescope.load("island"), "bfs", weight=3)
    assert warned[0].filename == __file__


def test_numpys_whole_numbers_are_whole_numbers(maze, tmp_path):
    three = pytest.importorskip("numpy").int64(3)
    assert mazescope.generate("prim", three, three, seed=three) == mazescope.generate(
        "prim", 3, 3, seed=3
    )
    run = mazescope.search(maze, "any", seed=three)
    assert run.todo(three) == mazescope.search(maze, "any", seed=3).todo(3)
    mazescope.save_html(run, tmp_path / "a.html", cell_size=three)
    assert len(mazescope.search(maze, "depth-limited", limit=three - 3)) == 1


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: mazescope.generate("prim", 2.5, 2), "width must be a whole number"),
        (lambda: mazescope.generate("prim", 2, 2, loops="0.1"), "loops must be a number"),
        (lambda: mazescope.load(["ab"], legend={"start": "a"}), "legend must be text"),
        (lambda: mazescope.search(["SZ"]).explain("1"), "step must be a whole number"),
    ],
)
def test_a_value_of_the_wrong_type_is_named(call, cause):
    with pytest.raises(mazescope.MazescopeError, match=cause):
        call()


def test_saving_tells_a_run_from_a_maze(maze, tmp_path):
    with pytest.raises(TypeError, match=r"needs a maze.*not a Run"):
        mazescope.save(mazescope.search(maze), tmp_path / "a.txt")
    with pytest.raises(TypeError, match="save_gif needs a run"):
        mazescope.save_gif(maze, tmp_path / "a.gif")


def test_a_list_stands_for_a_node_that_is_a_cell():
    run = mazescope.search({(0, 0): [(0, 1)]}, start=[0, 0], goals=[[0, 1]])
    assert mazescope.search(run.maze, goals=[[0, 0]]).path == [(0, 0)]


def test_the_ends_of_a_search_for_all_goals_are_cells_too():
    every = mazescope.load("05x05-04", all_goals=True)
    assert mazescope.search(every, start=[1, 0], goals=[[0, 0]]).moves == 1
    with pytest.raises(mazescope.MazescopeError, match=r"3 is no .x, y. pair"):
        mazescope.search(every, start=3)


def test_numbers_that_do_not_fit_get_a_warning_at_the_callers_line(maze, tmp_path):
    with pytest.warns(UserWarning, match="which need --cell-size") as warned:
        mazescope.save_svg(mazescope.search(maze), tmp_path / "a.svg", show="order", cell_size=3)
    assert warned[0].filename == __file__
