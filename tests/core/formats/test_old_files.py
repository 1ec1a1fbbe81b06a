"""Files that the first release wrote or read, and that reading by structure could mistake."""

import pytest

from core import formats
from tests.mazes import blocks


def read(text):
    return formats.parse_problem(text.encode())


@pytest.mark.parametrize(
    "rows",
    [
        ["2222", "2SZ2", "2222"],
        ["33333", "3S.Z3", "33333"],
        ["S63", "4*4", "9+Z"],
        ["S>.", "v.<"],
    ],
    ids=["one cost", "a border of one cost", "marks among costs", "arrows"],
)
def test_open_ground_keeps_its_costs_and_marks(rows):
    maze, expected = read("\n".join(rows)), blocks(*rows)
    assert (maze.terrain, maze.start) == (expected.terrain, expected.start)


@pytest.mark.parametrize(
    "text",
    [
        "1,1,1,1\n0,0,0,1\n0,1,0,1\n0,0,0,1\n",
        "0,0,0,0,0\n0,1,1,1,0\n0,1,1,1,0\n0,1,1,1,0\n0,0,0,0,0\n",
    ],
    ids=["walls on two sides", "a block in a field"],
)
def test_a_matrix_that_makes_sense_with_1_for_wall_loads_with_advice(text):
    maze = read(text)
    assert maze.open_count == text.count("0")
    assert "--invert" in maze.source.assumed[-1]


def test_stars_on_open_ground_are_marks_only_if_they_form_one_path():
    assert read("S*.\n.*E\n...\n").open_count == 9
    with pytest.raises(formats.DoubtfulFileError):
        read("S.*\n.*.\n*.E\n")


def test_a_matrix_whose_walls_look_like_passages_is_written_with_its_ends():
    maze = read("##..\n.#.#\n.##.\n..##\n")
    assert formats.dump(maze, "matrix") == b"1,1,S,0\n0,1,0,1\n0,1,1,0\n0,F,1,1\n"
    assert formats.losses(maze, "matrix") == []


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("My maze (5x5)\n..S#e.\n42 moves", ["..S#Z."]),
        ("42 moves\n\n1 0 B\n1 A 1\n", ["#.Z", "#S#"]),
        ("x,y,z\n0,1,S\n1,0,E", [".#S", "#.Z"]),
        ("2,1,0\n0,1,0\n0,0,0\n0,0,1\n0,0,0\n0,0,S", ["Z#.", ".#.", "...", "..#", "...", "..S"]),
        ("\t1\t\n1\t1\t\nS\tF\t\n\t\t\n\t1\t", [".#.", "##.", "SZ.", "...", ".#."]),
        (" ## #\n  2 3\n#S    Z#\n# # ####", [".##.#...", "..2.3...", "#S....Z#", "#.#.####"]),
    ],
    ids=[
        "titles are no edges",
        "a title above two rows",
        "names above two rows",
        "a first row that could be a size",
        "an open last column",
        "a short row of costs",
    ],
)
def test_a_small_maze_is_told_from_what_it_resembles(text, rows):
    assert read(text) == blocks(*rows)
