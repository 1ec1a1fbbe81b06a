"""Lines that could be a title or a part of the maze."""

import pytest

from core import formats
from core.errors import MazescopeError
from core.formats import as_text, parse

BLOCKS = "#####\n#S.E#\n#####\n"
BOX = "┌─┬─┐\n│S Z│\n└─┴─┘\n"
DISTANCES = "01234\n####5\nA9876\n"


def read(text):
    return parse(text.encode())


@pytest.mark.parametrize("maze", [BLOCKS, BOX, DISTANCES])
@pytest.mark.parametrize("title", ["# 5x5", "# -----", "# 2024-12-25", "## Maze", "# Maze 1\n#"])
def test_a_comment_above_the_maze_changes_nothing(title, maze):
    assert read(f"{title}\n{maze}") == read(maze)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("#S###  <- start\n#...#\n#.#.#\n###E#\n", 1),
        ("#########\n#S      #\n# ##### #\n#E xx   #\n", 4),
        ("S,1,0  # first row\n0,1,0\n0,0,F\n", 1),
        ("S,0,0\n1,1,0\nF,x,x\n", 3),
        (f"+------+\n| Maze |\n+------+\n\n{BLOCKS}", 5),
    ],
)
def test_a_doubtful_line_is_named_and_not_guessed_at(text, line):
    with pytest.raises(MazescopeError) as refusal:
        read(text)
    assert refusal.value.line == line


@pytest.mark.parametrize(
    ("header", "said"),
    [("# 1", "Line 1, '# 1', is no part"), ("5 3\n1 1\n3 1", "Lines 1 to 3 are no part")],
)
def test_numbers_outside_the_wall_are_skipped_and_that_is_said(header, said):
    maze = read(f"{header}\n{BLOCKS}")
    assert maze == read(BLOCKS)
    assert maze.source.assumed[0].startswith(said)


def test_open_ground_with_everything_on_even_columns_keeps_its_width():
    assert read("A   #    \n    #    \n        B\n").goals == ((8, 2),)


def test_a_row_of_tabs_is_a_row_of_open_cells():
    assert as_text(read("S\t1\tF\n\t1\t\n\t\t\n")) == "S#Z\n.#.\n...\n"


@pytest.mark.parametrize(
    "text",
    [
        "+---+---+\n|Z*   *S|\n+---+---+\n",
        "  Z\n+   +---+\n|       |\n+---+   +\n      S\n",
        "    +---+---+\nZ <-          <- S\n    +---+---+\n",
    ],
)
def test_a_labs_ends_are_found_beside_a_trail_and_outside_a_gap(text):
    maze = read(text)
    assert (maze.start, maze.goals) == ((1, 0), ((0, 0),))


def test_a_size_may_count_the_rooms_between_the_wall_cells():
    maze = read("3 2\n#######\n#S#...#\n#.#.#.#\n#...#Z#\n#######\n")
    assert (maze.width, maze.height) == (7, 5)


@pytest.mark.parametrize("floor", ". ")
@pytest.mark.parametrize("title", ["A1", "BFS", "3a", "v1.2", "Z9", "S2E4"])
def test_a_label_in_the_letters_of_ends_and_costs_is_a_title(title, floor):
    maze = "#######\n#...#.#\n#.#...#\n#######\n".replace(".", floor)
    for text in f"{title}\n{maze}", f"{maze}{title}\n":
        assert read(text) == read(maze)
        assert repr(title) in read(text).source.assumed[0]


def test_a_label_beside_open_ground_is_asked_about():
    with pytest.raises(MazescopeError, match="line 1: is this a row of the maze or a title"):
        read("A1\n  #   #\n#   # #\n  #   #\n")


def test_a_short_row_is_refused_where_spaces_are_no_floor():
    with pytest.raises(MazescopeError, match="line 3: this row has 3 cells"):
        read("#####\n#S.Z#\n#.#\n")


def test_an_empty_row_in_a_table_is_asked_about():
    with pytest.raises(MazescopeError, match="--pick 2 or --pick all"):
        read("0,1\n,\n0,0\n")
    assert parse(b"0,1\n,\n0,0\n", pick="all").height == 2


def test_a_matrix_that_only_has_a_path_if_1_is_open_asks_unless_we_saved_it():
    with pytest.raises(MazescopeError, match="does 1 mean wall or open"):
        read("1 1 1 1\n0 0 0 1\n0 1 0 1\n0 0 0 1\n")
    assert read("1,1,1,1\r\n0,0,0,1\r\n0,1,0,1\r\n0,0,0,1\r\n").open_count == 8


def test_a_few_odd_lines_among_prose_are_no_mazes():
    with pytest.raises(MazescopeError, match="only text"):
        parse(b"Some words here\nand more of them\nand the last ones\n####\n" * 8, format="blocks")


def test_a_blank_line_after_every_row_makes_no_difference():
    text = BLOCKS.replace("\n", "\n\n").encode()
    assert parse(text) == parse(text, pick="all") == read(BLOCKS)


@pytest.mark.parametrize(
    "text", ["c1,c2,c3\n0,0,1\n1,0,0\n", "V1;V2;V3\n0;0;1\n1;0;0\n", "0 0 1;\n1 0 0;\n"]
)
def test_numbered_names_of_columns_and_a_sign_after_each_row_are_no_cells(text):
    assert formats.parse_problem(text.encode()) == read("0,0,1\n1,0,0\n")


@pytest.mark.parametrize("title", ["start_row=1\nstart_col=1", "Goal row: 1\nGoal column: 1"])
def test_an_end_that_is_stated_in_parts_is_asked_for(title):
    with pytest.raises(MazescopeError, match="line 1: this line may give the"):
        read(f"{title}\n#####\n#...#\n#...#\n#####\n")


def test_an_end_outside_a_gap_is_a_cell_and_a_word_for_it_is_a_title():
    walled = "# ###\n#   #\n### #\n"
    assert read(f" Z\n{walled}   S\n").start == (3, 4)
    assert read(f"Start\n{walled}") == read(walled)
