"""Grids inside programs and JSON. Nothing is run."""

import pytest

from core.errors import MazescopeError
from core.formats import DoubtfulFileError, parse_problem
from core.formats.doubt import picked
from tests.core.formats.samples import LAB, parse
from tests.mazes import blocks

MAZE = blocks("#S###", "#...#", "###Z#")
LISTS = "[[1, 0, 1, 1, 1], [1, 0, 0, 0, 1], [1, 1, 1, 0, 1]]"


@pytest.mark.parametrize(
    "text",
    [
        f"import os\nos.remove(__file__)\nmaze = {LISTS}\nrun(maze)",
        f"def level():\n    return np.array({LISTS}, dtype=int)\n",
        f"seen = set()\nsteps = [(0, 1), (1, 0)]\nmaze = {LISTS}",
        f"# old = {LISTS.replace('0', '2')}\nmaze = {LISTS}\nBLACK, RED = (0, 0, 0), (255, 0, 0)",
        "int[][] m = {new int[]{1,0,1,1,1}, /* a */ {1,0,0,0,1}, new int[]{1,1,1,0,1}}; f();",
        "m = []\nm.append([1,0,1,1,1])\nm.append([1,0,0,0,1])\nm.append([1,1,1,0,1])\nshow(m)",
        'char[][] m = {"#S###".toCharArray(), "#   #".toCharArray(), "###E#".toCharArray()};',
        'm = [list("#S###"), list("#   #"), list("###E#")]',
        '[{"row": "#S###"}, {"row": "#   #"}, {"row": "###E#"}]',
        'm = [["#S###"], ["#   #"], ["###E#"]]',
        'String m = "#S###\\n" +\n  "#   #\\n" +\n  "###E#\\n";',
        "const m = `\n  #S###\n  #   #\n  ###E#\n`;",
        'm = """\\\n1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n"""',
        "grid:\n  - [1, 0, 1, 1, 1]\n  - [1, 0, 0, 0, 1]\n  - [1, 1, 1, 0, 1]\n",
        'maze:\n  - "#S###"\n  - "#...#"\n  - "###G#"\n',
        f'{{"name": "Monday", "maze": {LISTS}, "seed": 3}}',
    ],
)
def test_a_grid_is_found_among_code(text):
    assert parse(text) == MAZE


def test_thin_walls_in_strings_are_read_as_a_lab():
    assert parse(f"maze = {LAB.splitlines()}\nshow(maze)") == parse(LAB)


def test_several_mazes_are_picked_by_name_or_number():
    text = f"easy = {LISTS}\nhard = ['#####', 'S...Z', '#####']\n"
    with pytest.raises(DoubtfulFileError, match="Give --pick easy or --pick hard"):
        parse(text)
    assert parse(text, pick="easy") == MAZE
    assert parse(text, pick="hard") == parse(text, pick="2") == blocks("#####", "S...Z", "#####")


@pytest.mark.parametrize(
    "ends",
    [
        "start = (1, 3)\ngoal = (0, 1)",
        "start_pos = [3, 1]  # only x, y fits\nend = [1, 0]",
        "# start = (1, 1)\nsolve(maze, start=(1, 3), target=(0, 1))",
        "start, goal = (1, 3), (0, 1)",
        "const start = {x: 3, y: 1}, exit = {row: 0, col: 1};",
    ],
)
def test_ends_that_the_script_states_are_read(ends):
    maze = parse(f"maze = {LISTS}\n{ends}")
    assert (maze.start, maze.goals) == ((3, 1), ((1, 0),))
    assert "gives the start" in " ".join(maze.source.assumed)


def test_a_script_that_does_not_show_what_1_means_asks():
    with pytest.raises(DoubtfulFileError, match="does 1 mean wall or open"):
        parse("maze = [[1, 0, 0, 0], [1, 1, 0, 1], [0, 1, 0, 0]]\nshow(maze)")


def test_a_script_without_a_grid_is_refused():
    with pytest.raises(MazescopeError, match="never run"):
        parse("import random\n#\nmaze = [[random.random() for x in range(9)] for y in range(9)]\n")


def test_two_mazes_of_one_name_are_offered_by_number():
    with pytest.raises(DoubtfulFileError, match="Give --pick 1 or --pick 2"):
        picked(["maze", "maze"], [1, 5], None)


@pytest.mark.parametrize(
    "change",
    [
        "maze[1][2] = 1",
        "maze[1, 2] ^= 1",
        "maze[1] = [1, 0, 1, 0, 1]",
        "for x in range(3): maze[1][x] = 1",
        "for r, c in doors:\n    maze[r][c] = 0",
        "def close():\n    maze[1][2] = 1",
        "walls.forEach(([r, c]) => maze[r][c] = 1);",
        "with open(name) as file:\n    maze[r][c] = 1",
        "def close():\n    maze[r][2] = 1",
        "maze.append(row)",
        "maze = maze[::-1]",
    ],
)
def test_a_later_change_of_the_cells_is_refused_by_line(change):
    line = 2 + change.count("\n")
    with pytest.raises(MazescopeError, match=f"line {line}: this changes maze"):
        parse(f"maze = {LISTS}\n{change}\n")


@pytest.mark.parametrize(
    "text",
    [
        f"maze = {LISTS}\ndef visit(r, c):\n    maze[r][c] = 1\n",
        f"maze = {LISTS}\nfor r, c in path:\n    maze[r][c] = '*'\n",
        f"maze = {LISTS}\n# maze[1][2] = 1\nprint(maze[1][2] == 1)",
        f"class A {{\n  int[][] maze = {LISTS};\n  void go(int r)\n  {{\n    maze[r][r] = 1;\n}}}}",
        f"const maze = {LISTS};\nconst go = (r) => {{\n  maze[r][r] = 1;\n}};",
    ],
)
def test_a_solver_that_marks_cells_changes_nothing(text):
    assert parse(text) == MAZE


@pytest.mark.parametrize("code", ["np.array({}).T", "1 - np.array({})", "{}[::-1]", "np.flip({})"])
def test_a_literal_that_is_turned_or_inverted_is_refused(code):
    with pytest.raises(MazescopeError, match="line 1: this changes maze"):
        parse(f"maze = {code.format(LISTS)}\n")


@pytest.mark.parametrize("said", ["WALL, FREE = 0, 1", "# 0 is a wall", "# 1 means free"])
def test_a_file_that_says_that_0_is_wall_is_asked_about(said):
    with pytest.raises(
        DoubtfulFileError, match=r"which symbol is the wall\? Give --legend .wall=0"
    ):
        parse(f"{said}\nmaze = [[0, 0, 0, 1], [0, 1, 0, 1], [0, 1, 0, 0]]")


@pytest.mark.parametrize("code", ["seen = set()", "xs = [[0] * 3]", "graph[a - 1] = {}"])
def test_a_program_without_a_literal_is_told_so_and_not_taken_for_another_format(code):
    with pytest.raises(MazescopeError, match="line 1: no maze or graph is written out"):
        parse_problem(f"import os\n{code}\n".encode())


MARKED = "maze = ['#S###', '#...#', '###Z#']\n"


@pytest.mark.parametrize(
    "listed",
    [
        "walls = [(1, 2)]",
        "extra_walls: set[Cell] = {(0, 1), (1, 1)}",
        "paredes = frozenset([(1, 1), (1, 2)])",
        "door = (1, 2)",
        "costs = {(1, 2): 5}",
        "weights = [(1, 2, 50)]",
        "blocked = set(); blocked.add((1, 2))",
        "int[][] traps = new int[][] {{1, 2}};",
        "const obstacles = [{x: 2, y: 1}];",
        "lava = [Point(1, 2)]",
    ],
)
def test_cells_that_are_listed_beside_the_rows_are_asked_about(listed):
    for text, line in (f"{MARKED}{listed}", 2), (f"{listed}\n\nimport os\n{MARKED}", 1):
        with pytest.raises(DoubtfulFileError, match=f"line {line}: .* is not read.* --pick 1"):
            parse(text)
        assert parse(text, pick="1") == MAZE


@pytest.mark.parametrize(
    "text",
    [
        '{"maze": ["#S###", "#...#", "###Z#"], "walls": [[1, 2]]}',
        'maze:\n  - "#S###"\n  - "#...#"\n  - "###Z#"\nwalls:\n  - [1, 2]\n',
        f"other = {LISTS}\n{MARKED}walls = [(1, 2)]",
    ],
)
def test_they_are_asked_about_in_a_document_and_beside_a_picked_maze(text):
    with pytest.raises(DoubtfulFileError, match=r"walls.* is not read"):
        parse(text, pick="maze" if "other" in text else None)


@pytest.mark.parametrize(
    "code",
    [
        "steps = [(0, 1), (1, 0)]\njumps = [(0, 2), (-2, 0)]",
        "expected_path = [(0, 1), (1, 1), (1, 2)]",
        "WALL = (0, 0, 0)\nBLOCK = (20, 20)\nplot(figsize=(4, 4))",
        "walls = []\ncost = {(0, 0): 0}",
        "# walls = [(1, 2)]",
        "if found:\n    draw((1, 2))\nq.append((1, 2))",
    ],
)
def test_steps_paths_colours_and_sizes_are_no_cells_of_the_maze(code):
    assert parse(MARKED + code) == MAZE
