"""A grid is found by its structure. It loads as it is meant, or asks; it is never misread."""

import csv
import json
import pickle
import random
import re
from pathlib import Path

import pytest

import mazescope as api
from core import formats
from core.errors import MazescopeError
from core.formats import DoubtfulFileError
from core.formats.table import GRAPH_FORMATS
from tests.core.formats.dialects import random_sample
from tests.core.formats.samples import cell, distances, parse
from tests.mazes import blocks
from tests.running import mazescope, words_of

CASES = Path(__file__).with_name("fixtures") / "text"
with open(CASES / "answers.tsv", encoding="utf-8") as table:
    ANSWERS = list(csv.DictReader(table, delimiter="\t"))


@pytest.mark.parametrize("row", ANSWERS, ids=lambda row: row["file"])
def test_each_kind_of_file_loads_or_its_first_advice_gives_it(row):
    try:
        maze = formats.load(CASES / row["file"])
    except DoubtfulFileError as doubt:
        assert row["expect"] == "ask"
        maze = formats.load(CASES / row["file"], **doubt.choices[0].options)
    assert (maze.width, maze.height) == (int(row["width"]), int(row["height"]))
    assert maze.start == cell(row["start"])
    assert set(maze.goals) == set(map(cell, row["goals"].split(";")))
    found = distances(maze)
    assert min(found[at] for at in map(maze.index, maze.goals) if at in found) == int(row["moves"])


def readings(text):
    """The maze, or that of each choice if the file asks."""
    try:
        return [formats.parse_problem(text.encode())]
    except DoubtfulFileError as doubt:
        mazes = [c.options for c in doubt.choices if c.options.get("format") not in GRAPH_FORMATS]
        return [formats.parse(text.encode(), **options) for options in mazes]


def without_marks(maze):
    return maze.width, maze.terrain, maze.start, maze.goals


@pytest.mark.parametrize("seed", range(3))
def test_a_maze_in_any_dialect_loads_as_itself_or_asks_with_advice_that_gives_it(seed):
    rng = random.Random(seed)
    for _ in range(100):
        sample = random_sample(rng)
        assert without_marks(sample.maze) in map(without_marks, readings(sample.text)), sample.text


def test_the_advice_can_be_pasted_and_json_says_what_was_assumed():
    file = CASES / "star-walls.txt"
    asked = mazescope("solve", file)
    advice = re.search(r"""--legend (['"]).*?\1""", asked.stderr)[0]
    answer = json.loads(mazescope("solve", file, "--json", *words_of(advice)).stdout)
    assert (asked.exit_code, answer["moves"]) == (2, 10)
    assert answer["assumed"] == ["Line 1, '7x7* o12', is no part of the maze."]


def test_the_summary_and_json_tell_the_skipped_lines_the_legend_and_the_ends():
    file = CASES / "count-line-x-walls.txt"
    said = ["Line 1, '0', is no part of the maze.", "The legend is 'wall=x floor=space start=S'."]
    assert " ".join(said) in mazescope("solve", file).stderr
    answer = json.loads(mazescope("solve", file, "--json").stdout)
    assert answer["assumed"] == [*said, "The goal is a gap in the border."]


def test_the_api_takes_the_options_of_a_choice():
    with pytest.raises(api.MazescopeError) as raised:
        api.load(CASES / "matrix-2-3.csv")
    assert (
        api.search(api.load(CASES / "matrix-2-3.csv", **raised.value.choices[0].options)).moves
        == 10
    )


def test_a_doubt_keeps_its_choices_on_the_way_to_another_process():
    with pytest.raises(DoubtfulFileError) as raised:
        formats.load(CASES / "matrix-2-3.csv")
    doubt = pickle.loads(pickle.dumps(raised.value))
    assert (str(doubt), doubt.choices) == (str(raised.value), raised.value.choices)
    assert doubt.choices[0].label == "wall=0 floor=1 start=2 goal=3"


@pytest.mark.parametrize(
    ("text", "legend"),
    [
        ("r~X\nWo!", "wall=X,W floor=~,o start=r goal=!"),
        ("S.~\n~.Z", "wall=~"),
        ("r.#\n#.!", "start=r goal=!"),
        ("hero;grass;rock\nrock;grass;gold", "wall=rock floor=grass start=hero goal=gold"),
        ("[[2, 1, 0], [0, 1, 3]]", "wall=0 start=2 goal=3"),
        ("Z#.\n.#S", "wall=. floor=# start=Z goal=S"),
    ],
)
def test_a_legend_settles_any_grid_and_may_leave_out_what_is_plain(text, legend):
    assert parse(text, legend=legend) == blocks("S.#", "#.Z")


def test_a_legend_can_make_digits_costs():
    assert parse("1,5\n0,9", legend="wall=0 cost=1,5,9").terrain == bytes([1, 5, 0, 9])


@pytest.mark.parametrize(
    ("legend", "message"),
    [
        ("walls=X", "Its roles are wall, floor"),
        ("wall=", "write it like"),
        ("wall=X floor=X", "two roles"),
        ("cost=X", "costs are 1 to 9"),
        ("wall=x", "has wall=x, but the grid's symbols are ., S, X, Z"),
        ("wall=X floor=.,S,Z goal=e", "has goal=e"),
    ],
)
def test_a_bad_legend_is_refused_with_its_cause(legend, message):
    with pytest.raises(MazescopeError, match=message):
        parse("S.X\nX.Z", legend=legend)


def test_a_legend_is_refused_for_a_format_without_symbols():
    with pytest.raises(MazescopeError, match=r"--legend is for .*; this is cells"):
        parse("{(0, 0)}", legend="wall=X")


@pytest.mark.parametrize(
    "text",
    [",0,1,2\n0,0,0,1\n1,1,0,0", "A,B,C\n0,0,1\n1,0,0", "2,3\n0,0,1\n1,0,0"],
)
def test_the_names_of_columns_the_numbers_of_rows_and_a_size_are_no_cells(text):
    maze = parse(text)
    assert maze == blocks("S.#", "#.Z")
    assert maze.source.assumed[0].startswith("Line 1")


def test_a_first_row_that_may_be_a_header_is_asked_about():
    assert readings("0,1,2\n0,0,1\n1,0,0") == [blocks("S.#", "#.Z"), blocks("S#Z", "..#", "#..")]


def test_no_path_gets_the_advice_to_invert_only_if_that_gives_one():
    def advised(text):
        return "--invert" in " ".join(parse(text).source.assumed)

    assert advised("S,1,0\n0,1,1\n1,0,F")
    assert not advised("S,0,0\n0,1,0\n1,1,F")
    assert not advised("S,1,0\n1,0,0\n1,0,F")
    assert not advised("1,1,1,1,1\n1,S,1,F,1\n1,1,1,1,1")


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("1,1,0\n0,1,0\n0,1,0", {"start": (0, 0), "goals": [(1, 2)]}),
        ("1,0,0,0\n1,1,0,1\n0,1,0,0\n1,1,1,1", {}),
        ("00000\n01110\n00010\n01110\n00000", {}),
    ],
    ids=["an end on a wall", "ones from corner to corner", "a border of zeros"],
)
def test_a_matrix_in_which_1_seems_open_asks(text, options):
    with pytest.raises(DoubtfulFileError, match="Give --invert") as doubt:
        parse(text, **options)
    assert parse(text, **options, **doubt.value.choices[0].options).open_count == text.count("1")


@pytest.mark.parametrize(
    ("text", "start", "goal"),
    [
        ("3 5\n1 3\n1 1\n*****\n*   *\n*****", (3, 1), (1, 1)),
        ("5 3\n3 1\n1 1\n*****\n*   *\n*****", (3, 1), (1, 1)),
        ("3 5\n0 2\n1 1 E 1 1\n1 0 0 0 1\n1 1 1 0 1", (2, 0), (3, 2)),
    ],
)
def test_pairs_of_numbers_below_the_size_are_the_ends_if_they_fit(text, start, goal):
    maze = parse(text)
    assert (maze.start, maze.goals) == (start, (goal,))


@pytest.mark.parametrize("text", ["n/a,1,1\n0,0,1\n1,0,0", "#REF!,1,1\n0,0,1\n1,0,0"])
def test_a_first_row_with_a_bad_cell_is_not_dropped(text):
    with pytest.raises(DoubtfulFileError, match="line 1"):
        parse(text)


def test_a_size_with_more_after_it_is_no_row_though_it_is_as_wide():
    assert parse("3x5 *\n*S***\n*   *\n***E*").height == 3


def test_a_doubtful_drawing_in_letters_is_not_taken_for_a_list_of_edges():
    assert blocks("S....", "##.#.", "#..##", "#...Z") in readings("r    \nqq q \nq  qq\nq   m\n")


def test_a_table_of_many_values_is_refused_without_a_guess():
    with pytest.raises(MazescopeError, match="too many to guess"):
        parse("\n".join(",".join(str(5 * y + x + 20) for x in range(5)) for y in range(5)))


def test_titled_walled_mazes_are_not_taken_for_edges_among_comments():
    assert len(readings("Level 1\n####\n#SE#\n####\nLevel 2\n####\n#ES#\n####\n")) == 2


def test_zeros_among_spaces_are_not_taken_for_floor():
    assert blocks("S.#", "#.Z") in readings("  0\n0  \n")


def test_one_of_several_drawings_is_picked_by_its_number():
    text = "Level 1\nS.#\n#.Z\n\nLevel 2\nS#.\n..Z\n"
    assert readings(text) == [blocks("S.#", "#.Z"), blocks("S#.", "..Z")]
    with pytest.raises(MazescopeError, match="--pick 3 names no maze"):
        parse(text, pick="3")


def test_posts_and_lines_that_close_the_border_together_are_offered_as_walls():
    rows = [list(row) for row in ("+--+", "|S |", "| Z|", "|  |", "+--+")]
    assert blocks("####", "#S.#", "#.Z#", "#..#", "####") in readings(f"maze = {rows}")


def test_columns_11_and_12_of_a_maze_are_no_ends_of_edges():
    header = ",".join(map(str, range(13)))
    assert readings(f"{header}\n{'0,' * 12}1\n{'1,' * 6}{'0,' * 6}0\n")[0].width == 13


@pytest.mark.parametrize("text", ["2  \n** \n*  \n  E\n", "r,open,open\n=,=,open\n=,open,Z\n"])
def test_a_row_that_looks_like_a_count_or_like_words_is_kept(text):
    assert {maze.height for maze in readings(text)} == {text.count("\n")}
