"""Numbers and words around a maze that may give its ends are read, or asked about."""

import pytest

from core.errors import MazescopeError
from core.formats import DoubtfulFileError
from tests.core.formats.samples import parse

WALLED = "#########\n#...#...#\n#.#.#.#.#\n#.#...#.#\n#########\n"
OPEN = "....\n.#..\n....\n....\n"
LAB = "+-+-+-+\n|     |\n+ +-+ +\n|     |\n+-+-+-+\n"
CODE = "maze = [[1,1,1,1,1], [1,0,0,0,1], [1,0,1,0,1], [1,0,0,0,1], [1,1,1,1,1]]\n"


def advice(text):
    with pytest.raises(DoubtfulFileError) as doubt:
        parse(text)
    for choice in doubt.value.choices:
        parse(text, **choice.options)
    return str(doubt.value).partition("Give ")[2]


@pytest.mark.parametrize(
    "text",
    [
        "1 1\n1 5\n" + WALLED,
        WALLED + "1,1\n5,1\n",
        f"Look:\n```\n{WALLED}```\nStart at 1,1, with the exit at 1,5.\nNice?\n",
        "5 9 1 1 1 5\n" + WALLED,
        "Start: (1, 1)\nGoal: (1, 5)\n" + WALLED,
        WALLED + "\nStart at row 1, col 1, exit at x=5, y=1\n",
        "start: 1 1\ngoal: 1 5\n" + WALLED.replace("#", "1 ").replace(".", "0 "),
        "1 1\n1 5\n" + WALLED.replace("#", "1,").replace(".", "0,"),
    ],
)
def test_ends_around_a_grid_are_read_if_they_fit_in_one_way(text):
    maze = parse(text)
    assert (maze.start, maze.goals) == ((1, 1), ((5, 1),))
    assert "gives the goal" in maze.source.assumed[-1]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("0 1\n3 3\n" + OPEN, "--start 1,0 --goal 3,3 or --start 0,1 --goal 3,3"),
        ("4 4\n1 1\n4 4\n" + OPEN, "--start 0,0 --goal 3,3"),
        ("7 7\n19 19\n" + WALLED, "--start X,Y --goal X,Y"),
        ("start 0,2\n" + LAB, "--start 2,0"),
        (
            CODE + "start = (1, 2)\nwhile maze[y][x]: pass",
            "--start 2,1 or --start 1,2",
        ),
        (CODE + "start = (1, 1)\nstart = (3, 3)", "--start X,Y --goal X,Y"),
        (CODE + "goal = (len(maze) - 2, 1)", "--start X,Y --goal X,Y"),
        (CODE + "start_row, start_col = 3, 1", "--start X,Y --goal X,Y"),
        (CODE + "sx, sy = 3, 1", "--start X,Y --goal X,Y"),
        (CODE + "inicio = (3, 1)\nfim = (1, 3)", "--start X,Y --goal X,Y"),
        (CODE + "goals = [(3, 1), (1, 3)]", "--start X,Y --goal X,Y"),
        (f'{{"rows": {CODE[7:]}, "startX": 3, "startY": 1}}', "--start X,Y --goal X,Y"),
        (CODE + "Solver(maze).solve((1, 1), (1, 3))", "--start X,Y --goal X,Y"),
        (WALLED + "From (1, 1) to (1, 5)", "--start X,Y --goal X,Y"),
        ("(1, 1)\n(1, 5)\n" + WALLED, "--start X,Y --goal X,Y"),
        (CODE + "goal = [len(maze) - 2, 1]", "--start X,Y --goal X,Y"),
        (CODE + "print(solve(maze, (3, 1), (1, 3)))", "--start X,Y --goal X,Y"),
    ],
    ids=range(17),
)
def test_ends_that_fit_in_several_ways_or_in_none_are_asked_about(text, expected):
    assert advice(text) == expected
    start = (0, 0) if OPEN in text else (1, 1)
    assert parse(text, start=start, goals=[start]).start == start


def test_marks_leave_no_question():
    assert parse("5 3\n9 9\n7 7\n#####\n#S.Z#\n#####").goals == ((3, 1),)


def test_a_clock_a_size_or_a_direction_is_no_start():
    assert parse(CODE + "size = (5, 5)\nDOWN = (1, 0)\nat = (1, 1)").source.assumed_start
    assert parse(CODE + "start = time.time()\nend = (time.time())").source.assumed_start


def test_more_numbers_than_a_size_and_two_ends_are_refused():
    with pytest.raises(MazescopeError, match="line 4: these numbers are more than"):
        parse("5 9\n1 1\n1 5\n3 3\n" + WALLED)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("#E###\n#...#\n###.#", "--start 1,0 --goal 3,2 or --start 3,2 --goal 1,0"),
        ("+-+-+\n|  E|\n+-+-+", "--start 1,0 --goal 0,0 or --start 0,0 --goal 1,0"),
        ("G,0,0\n1,0,0", "--start 0,0 --goal 2,1 or --start 2,1 --goal 0,0"),
        ("# #\n  A", "--start 2,1 --goal 1,0 or --start 1,0 --goal 2,1"),
    ],
    ids=["E in a gap", "E in a lab", "the goal comes first", "the start comes last"],
)
def test_a_lone_end_that_may_be_the_other_is_asked_about(text, expected):
    assert advice(text).startswith(expected)


def test_a_saved_maze_whose_start_is_its_goal_opens_as_it_was_saved():
    maze = parse("#.#\n..S\n")
    assert maze.goals == (maze.start,)
    assert "as Mazescope saves it" in maze.source.assumed[0]


def test_cells_that_are_listed_with_a_cost_are_not_taken_for_ends():
    with pytest.raises(MazescopeError, match="line 2: these numbers are more than"):
        parse("2\n1 1 -18\n1 5 -5\n" + WALLED)
