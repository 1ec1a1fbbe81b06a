"""What each format allows."""

from pathlib import Path

import pytest

from core import formats
from core.formats.cells import open_cells
from core.model.grid import RIGHT, UP
from core.model.maze import Maze
from tests.core.formats.samples import parse
from tests.mazes import blocks

CORNER = blocks("S#", ".Z")


@pytest.mark.parametrize(
    "text",
    [
        "{(0, 0), (0, 1), (1, 1)}",
        "{(0,0),(0,1),(1,1),(1,1),}",
        "[(0, 0), (0, 1), (1, 1)]",
        "maze = {  # open cells\n  (0, 0),  # the start\n  (0, 1), (1, 1)\n}  # done",
        "maze: set[tuple[int, int]] = set([(0, 0), (0, 1), (1, 1)])",
        '"""A corner."""\nfrozenset({(0, 0), (0, 1), (1, 1)})',
        "0,1\n0,0",
        "0;1\n0;0",
        "0\t1\n0\t0",
        "0 1\n0 0",
        "0   1\n0   0",
        "S, 1\n0, F",
        "A,1\n0,B",
        "0,1\n0,2",
        ",1\n,",
        "S\t1\n\t2",
        '"0","1"\n"0","0"',
        "0,1,\n0,0,\n,,\n",
        "sep=;\n0,0;1,0\n0,0;0,0",
        "Maze 1,\n0,1\n0,0",
        "left,right\n0,1\n0,0",
        "0.000000e+00 1.000000e+00\n0.000000e+00 0.000000e+00",
        "0E+00,1E+00\n0,0",
        "01\n00",
        "[[0, 1], [0, 0]]",
        '[\n  [\n    "S",\n    1\n  ],\n  [\n    0,\n    "F"\n  ]\n]',
        '{"maze": [[0, 1], [0, 0]]}',
        "maze = [  # rows\n  [0, 1],\n  [0, 0],\n]",
        "[[0 1]\n [0 0]]",
        "grid = np.array([[0., 1.], [0., 0.]])",
        "int maze[2][2] = {{0, 1}, {0, 0}};",
        "[0, 1]\n[0, 0]",
        "S█\n.G",
        "A%\n B",
        "s#\n.e",
    ],
)
def test_many_spellings_give_the_same_corner(text):
    assert formats.parse(text.encode()) == CORNER


def test_cells_take_their_size_and_ends_from_the_comment():
    maze = parse("# size 4x3; start 1,0; goals 0,0 2,0\n{(0, 0), (1, 0), (2, 0)}")
    assert maze == blocks("ZSZ#", "####", "####")


def test_a_list_of_lists_is_cells_on_request():
    assert parse("[[0, 0], [0, 1], [1, 1]]", format="cells") == CORNER


def test_an_empty_set_of_cells_can_be_read_without_a_maze():
    assert open_cells("set()") == open_cells(b"{}") == set()
    assert open_cells("{(2, 1), (0, 3)}") == {(2, 1), (0, 3)}


@pytest.mark.parametrize(
    "text", ["{(7, 1), (0, 2)}", "{(007, 1), (0, 2),}", "{(7, 1,), [0,\n2 ,]}", "{(7,1),\f(0,2) }"]
)
def test_cells_may_be_spelled_in_ways_that_json_refuses(text):
    assert open_cells(text) == {(7, 1), (0, 2)}


def test_graph_edges_are_directed_and_keep_their_weights():
    maze = parse("({(0, 0), (1, 0), (1, 1)}, {((0, 0), (1, 0))}, {((0, 0), (1, 0)): 2})")
    assert (maze.terrain, maze.exits) == (b"\1\1\0\1", b"\1\0\0\0")
    assert maze.weights == {(0, RIGHT): 2}


def test_a_graph_may_have_no_edges():
    assert parse("({(0, 0), (1, 0)}, set(), {})").exits == b"\0\0"


def test_blocks_have_terrain_costs():
    assert parse("S29\n#.Z").terrain == bytes([1, 2, 9, 0, 1, 1])


def test_short_rows_are_padded_and_leading_spaces_are_cells():
    assert parse("  #B\nA\n ###") == blocks("..#Z", "S...", ".###")


def test_a_blank_line_is_a_row_in_an_open_field():
    assert parse("A #\n\n  B") == blocks("S.#", "...", "..Z")


def test_a_line_that_states_the_size_is_skipped():
    assert parse("2 4\n#A.#\n##B#") == blocks("#S.#", "##Z#")


def test_a_space_after_every_cell_is_no_cell():
    assert parse("S . #\n# . #\n# . E") == blocks("S.#", "#.#", "#.Z")


def test_in_pacman_every_dot_is_a_goal_and_ghosts_are_floor():
    assert parse("%%%%%%%\n%.GPo.%\n%%%%%%%") == blocks("#######", "#Z.S.Z#", "#######")


def test_invert_swaps_walls_and_floor_but_not_the_ends():
    assert parse("S,0\n1,F", invert=True) == CORNER


def test_a_version_1_file_loads_for_ever():
    path = Path(__file__).with_name("fixtures") / "version-1.json"
    assert formats.load(path) == Maze(
        3,
        2,
        terrain=bytes([1, 1, 0, 1, 5, 1]),
        exits=bytes([3, 6, 0, 9, 13, 0]),
        start=(0, 0),
        goals=((2, 1), (1, 0)),
        thin=True,
        weights={(0, RIGHT): 0.25},
        marks={(0, 1): "é"},
        gaps=frozenset({((0, 0), UP)}),
    )
    assert formats.dump(formats.load(path), "mazescope").decode() == path.read_text()
