"""Correct solvers in the state in which they are really handed in."""

import json

from tests.mazescope.classroom.sample_class.correct import ARROWS, FLOOD, QUEUE

_WAYS = "[(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]"
BY_STEPS = QUEUE.replace(_WAYS, "[(x + dx, y + dy) for dx, dy in STEPS]")
BY_HELPER = QUEUE.replace(_WAYS, "around(x, y)")
STEPS = "STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]\n"
AROUND = f"def around(x, y):\n    return {_WAYS}\n"
WINDOW = """\
import pygame as pg
pg.init()
screen = pg.display.set_mode((600, 600))
while True:
    for event in pg.event.get():
        if event.type == pg.QUIT:
            break
    pg.display.update()
"""


def notebook(*sources):
    cells = [{"cell_type": "code", "source": text.splitlines(keepends=True)} for text in sources]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# Mazes"}, *cells]})


def _indented(text):
    return "".join(f"    {line}" for line in text.splitlines(keepends=True))


MESSY = {
    "window_that_never_closes.py": WINDOW + BY_STEPS + STEPS + WINDOW,
    "reads_a_missing_file.py": 'maze = eval(open("gone.py").read())\n' + BY_HELPER + AROUND,
    "asks_for_input.py": QUEUE + "print(shortest_path_from(set(), eval(input())))\n",
    "imports_what_is_not_installed.py": "import no_such_plots as plots, collections\n"
    + QUEUE.replace(
        "paths = {source: [source]}", "paths = collections.OrderedDict({source: [source]})"
    ),
    "plots_as_it_searches.py": "import seaborn\nfrom matplotlib import pyplot as plt\n"
    + QUEUE.replace("x, y = cell", "x, y = cell; fig, ax = plt.subplots(); seaborn.heatmap(ax)"),
    "debug_prints.py": "import os, sys\n"
    + QUEUE.replace(
        "x, y = cell", "x, y = cell; print(cell, file=sys.stderr); os.write(1, b'x' * 9999)"
    ),
    "defined_twice.py": QUEUE.replace("pop(0)", "pop()") + QUEUE,
    "labyrinthe déjà vu (2).py": QUEUE,
    "no_extension": FLOOD,
    "latin_1.py": f"# résolu\n{QUEUE}".replace("\n", "\r\n").encode("latin-1"),
    "utf_16.py": QUEUE.encode("utf-16"),
    "changes_its_argument.py": FLOOD.replace(
        "seen.add((x, y))", "seen.add((x, y)); maze.remove((x, y))"
    ),
    "list_for_a_set.py": FLOOD.replace("return seen", "return list(seen) * 2"),
    "magics.ipynb": notebook(
        "%matplotlib inline\n!pip install pygame\n" + STEPS,
        "%%bash\nls -l",
        "def broken(:\n    pass",
        "%%time\n" + BY_STEPS,
        "shortest_path_from?",
    ),
    "script_with_extras.py": "import absent\nnotes = open('gone.txt').read()\n"
    + ARROWS
    + "input()",
    "script_with_argument.py": "import sys\n"
    + ARROWS.replace('"labs/05x05-04.txt"', "sys.argv[1]"),
    "default_from_a_file.py": "maze = eval(open('gone.py').read())\n"
    + QUEUE.replace("(maze, source):", "(maze=maze, source=(0, 0)):"),
    "script.ipynb": notebook("%load_ext autoreload", ARROWS, "print('oops'"),
    "all_under_main.py": "if __name__ == '__main__':\n" + _indented(WINDOW + STEPS + BY_STEPS),
    "fills_a_global.py": "STEPS = []\n"
    + BY_STEPS
    + "def add(d):\n    STEPS.extend([(d, 0), (0, d)])\nadd(1)\nadd(-1)\n",
    "sets_a_global_in_main.py": BY_STEPS
    + "import pygame\ndef main():\n    global STEPS\n"
    + _indented(STEPS + "while True:\n    pygame.event.get()\n")
    + "main()\n",
    "size_from_a_missing_file.py": "WIDTH = len(open('gone.txt').readline())\n"
    + QUEUE.replace("near in maze", "near[0] < WIDTH and near in maze"),
    "buries_its_function.py": FLOOD + "reachable_cells = reachable_cells({(0, 0)}, (0, 0))\n",
    "kit_imported_last.py": BY_HELPER + AROUND + "from labyrinthes import *\n",
    "helper_redefined_later.py": AROUND + BY_HELPER + "def around(maze, cell, size):\n    pass\n",
    "hides_a_builtin_later.py": QUEUE.replace(_WAYS, f"map(tuple, {_WAYS})") + "map = {}\n",
    "variables_named_like_tasks.py": QUEUE
    + "shortest_paths = shortest_path_from(gone, (0, 0))\nreachable_set = set(shortest_paths)\n",
    "reuses_an_imported_name.py": "from math import *\ndist = {}\n"
    + QUEUE.replace("x, y = cell", "x, y = dist[cell] = cell"),
    "with_helpers/solver.py": "from core import around\n" + BY_HELPER,
    "with_helpers/core.py": WINDOW + AROUND,
    "named_like_a_module/collections.py": "from collections import deque\n"
    + QUEUE.replace("todo = [source]", "todo = deque([source])").replace("pop(0)", "popleft()"),
}
