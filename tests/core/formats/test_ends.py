"""The start and the goals: options, marks, gaps, conventions, then the first and last cell."""

import pytest

from core.errors import MazescopeError
from core.language import Wording, using
from tests.core.formats.samples import HEX, LAB, PYAMAZE, parse


def ends(maze):
    return maze.start, *maze.goals


def test_options_win_over_marks():
    assert ends(parse("S..Z", start=(1, 0), goals=[(2, 0), (0, 0)])) == ((1, 0), (2, 0), (0, 0))


def test_options_settle_what_is_unclear_in_the_file():
    assert parse("S.S.Z", start=(2, 0)).start == (2, 0)
    assert parse("S.E.G", goals=[(4, 0)]).goals == ((4, 0),)
    assert parse(HEX.replace("0,0", "9,9"), goals=[(1, 1)]).goals == ((1, 1),)


@pytest.mark.parametrize(("start", "cause"), [((1, 0), "on a wall"), ((5, 0), "outside")])
def test_an_impossible_start_is_refused(start, cause):
    with pytest.raises(MazescopeError, match=cause):
        parse("S#Z", start=start)


@pytest.mark.parametrize("letters", ["SZ", "SG", "ox", "sz"])
def test_each_pair_of_letters_marks_a_lab(letters):
    maze = parse(LAB.translate(str.maketrans("SZ", letters)))
    assert ends(maze) == ((2, 1), (0, 0))
    assert maze.source.assumed_start is maze.source.assumed_goals is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("##.#\n...#\n####", ((2, 0), (0, 1))),
        ("####\n#...\n...#\n####", ((0, 2), (3, 1))),
        ("####\n#...\n#.##", ((3, 1), (1, 2))),
        ("#.#.#\n#...#\n#####", ((1, 0), (3, 0))),
        ("+-+-+\n|    \n+ + +\n    |\n+-+-+", ((0, 1), (1, 0))),
    ],
    ids=["top", "left", "reading order", "both on top", "thin"],
)
def test_two_gaps_are_the_way_in_and_out(text, expected):
    maze = parse(text)
    assert ends(maze) == expected
    assert maze.source.assumed_start == maze.source.assumed_goals == "a gap in the border"


def test_s_and_z_leave_o_and_x_as_marks():
    maze = parse("+-+-+-+-+\n|o S x Z|\n+-+-+-+-+")
    assert (ends(maze), maze.marks) == (((1, 0), (3, 0)), {(0, 0): "o", (2, 0): "x"})


def test_a_start_in_one_gap_leaves_the_other_for_the_goal():
    assert ends(parse("#.#\n#.#\n#S#")) == ((1, 2), (1, 0))


@pytest.mark.parametrize(
    ("text", "expected"),
    [("####\n#S.#\n..##\n####", ((1, 1), (0, 2))), ("+-+-+\n|Z   \n+-+-+", ((1, 0), (0, 0)))],
)
def test_a_lone_gap_is_the_end_that_has_no_mark(text, expected):
    assert ends(parse(text)) == expected


def test_a_lone_gap_is_no_end_if_neither_has_a_mark():
    assert ends(parse("####\n#..#\n...#\n####")) == ((1, 1), (2, 2))


def test_one_wide_gap_is_not_two():
    assert ends(parse("#..#\n#..#\n####")) == ((1, 0), (2, 1))


def test_cells_skip_the_border_rule():
    assert ends(parse("# size 3x4\n{(1, 1), (2, 1), (0, 2), (1, 2)}")) == ((1, 1), (1, 2))


def test_a_micromouse_runs_from_the_bottom_left_to_the_centre():
    maze = parse("o-o-o-o-o\n" + "|       |\no o o o o\n" * 2 + "|       |\no-o-o-o-o")
    assert ends(maze) == ((0, 2), (1, 1), (2, 1))


def test_pyamaze_runs_from_the_bottom_right_to_the_top_left():
    assert ends(parse(PYAMAZE)) == ((2, 1), (0, 0))


def test_the_ends_that_pyamaze_assumes_are_told_in_the_users_language():
    with using(Wording(lang="de")):
        start, goal = parse(PYAMAZE).source.assumptions
    assert start.endswith("die Zelle unten rechts.")
    assert goal.endswith("die Zelle oben links.")


def test_the_first_and_last_open_cells_are_the_last_resort():
    maze = parse("#..\n..#")
    assert ends(maze) == ((1, 0), (1, 1))
    assert maze.source.assumed_start == "the first open cell"
    assert maze.source.assumed_goals == "the last open cell"


def test_an_assumed_end_keeps_off_one_that_is_marked_in_the_lone_gap():
    assert ends(parse("#Z##\n#..#\n####")) == ((2, 1), (1, 0))
    assert ends(parse("####\n#..#\n##S#")) == ((2, 2), (1, 1))


def test_one_cell_is_a_maze():
    assert ends(parse("{(0, 0)}")) == ends(parse("+-+\n| |\n+-+")) == ((0, 0), (0, 0))
