"""Small mazes of our own, one or more in each text format."""

import random
from textwrap import dedent

from core import formats
from core.model.grid import DOWN, OFFSETS, UP
from core.model.maze import Maze


def parse(text, **options):
    """The maze in an indented, triple-quoted string."""
    return formats.parse(dedent(text).removeprefix("\n").encode(), **options)


def walls_of(maze):
    return maze.width, maze.height, maze.thin, maze.terrain, maze.exits, maze.gaps


def cell(text):
    return tuple(map(int, text.split(",")))


def distances(maze):
    """The moves from the start to each index, found without the search code."""
    steps = [1, maze.width, -1, -maze.width]
    by_exits = [[step for way, step in enumerate(steps) if bits >> way & 1] for bits in range(16)]
    found, todo = {maze.index(maze.start): 0}, [maze.index(maze.start)]
    for index in todo:
        for step in by_exits[maze.exits[index]]:
            if index + step not in found:
                found[index + step] = found[index] + 1
                todo.append(index + step)
    return found


def perfect_maze(width, height, seed=0):
    """A thin-wall maze with one gap at the top left and one at the bottom right."""
    rng, exits, todo = random.Random(seed), bytearray(width * height), [(0, 0)]
    while todo:
        x, y = todo[-1]
        ways = [
            (way, x + dx, y + dy)
            for way, (dx, dy) in enumerate(OFFSETS[:4])
            if 0 <= x + dx < width and 0 <= y + dy < height and not exits[(y + dy) * width + x + dx]
        ]
        if not ways:
            todo.pop()
            continue
        way, to_x, to_y = rng.choice(ways)
        exits[y * width + x] |= 1 << way
        exits[to_y * width + to_x] |= 1 << (way ^ 2)
        todo.append((to_x, to_y))
    goal = (width - 1, height - 1)
    gaps = frozenset({((0, 0), UP), (goal, DOWN)})
    return Maze(width, height, b"\1" * len(exits), bytes(exits), (0, 0), (goal,), True, gaps=gaps)


LAB = """\
+---+---+---+
| Z     |   |
+---+   +   +
|         S |
+---+---+---+
"""
MOUSE = LAB.replace("+", "o").replace("Z", "G")
BOX = """\
┌───┬─┐
│Z  │ │
├── │ │
│    S│
└─────┘
"""
UNDERSCORE = """\
_______
|_  | |
|_____|
"""
HEX = "D3B\nD46\n\n2,1\n0,0\nWNW\n"
PYAMAZE = """\
  cell  ,E,W,N,S
"(1, 1)",1,0,0,0
"(2, 1)",1,0,0,0
"(1, 2)",0,1,0,1
"(2, 2)",1,1,1,0
"(1, 3)",0,0,0,1
"(2, 3)",0,1,1,0
"""
NUM = "0 0 1 0 1 1\n0 1 1 0 1 1\n1 0 0 0 1 0\n1 1 1 1 0 0\n2 0 0 1 1 0\n2 1 1 1 0 1\n"
FLAGS = """\
[[{"walls": [1, 0, 1, 1]}, {"walls": [1, 1, 0, 0]}, {"walls": [1, 1, 0, 1]}],
 [{"walls": [1, 0, 1, 1]}, {"walls": [0, 0, 1, 0]}, {"walls": [0, 1, 1, 0]}]]
"""
EXITS = bytes([1, 6, 2, 1, 13, 12])
"""What the samples above all show."""

BLOCKS = "#####\n#A# B\n#   #\n#####\n"
PACMAN = "%%%%%\n%P% .\n% G %\n%%%%%\n"
MATRIX = "1,1,1,1,1\n1,S,1,0,F\n1,0,0,0,1\n1,1,1,1,1\n"
NESTED = "[[1, 1, 1, 1, 1],\n [1, 0, 1, 0, 2],\n [1, 0, 0, 0, 1],\n [1, 1, 1, 1, 1]]\n"
MOVINGAI = "type octile\nheight 4\nwidth 5\nmap\n@@@@@\n@.T.G\nO.S.W\n@@@@@\n"
CELLS = "# size 5x4\n{\n    (1, 1), (3, 1), (4, 1),\n    (1, 2), (2, 2), (3, 2),\n}\n"
LETTERS = "XXXXX\nXsXOe\nXOOOX\nXXXXX\n"
SCRIPT = 'level = [\n    "#####",\n    "#A# B",\n    "#   #",\n    "#####",\n]\nshow(level)\n'
TERRAIN = bytes([0] * 5 + [0, 1, 0, 1, 1] + [0, 1, 1, 1, 0] + [0] * 5)
"""What the samples above all show."""

GRAPH = """\
({(0, 0), (1, 0)},
 {((0, 0), (1, 0)), ((1, 0), (0, 0))},
 {((0, 0), (1, 0)): 2.5, ((1, 0), (0, 0)): 1.0})
"""
JSON = """\
{"mazescope": 1, "kind": "blocks", "width": 3, "height": 1,
 "start": [0, 0], "goals": [[2, 0]], "cells": [".5."]}
"""

THIN_SAMPLES = {
    "lab": ("lab", LAB),
    "micromouse": ("lab", MOUSE),
    "box": ("lab", BOX),
    "underscore": ("underscore", UNDERSCORE),
    "hex": ("hex", HEX),
    "num": ("num", NUM),
    "flags": ("flags", FLAGS),
    "pyamaze": ("pyamaze", PYAMAZE),
}
BLOCK_SAMPLES = {
    "blocks": ("blocks", BLOCKS),
    "letters": ("blocks", LETTERS),
    "script": ("script", SCRIPT),
    "pacman": ("blocks", PACMAN),
    "matrix": ("matrix", MATRIX),
    "nested": ("matrix", NESTED),
    "movingai": ("movingai", MOVINGAI),
    "cells": ("cells", CELLS),
}
SAMPLES = THIN_SAMPLES | BLOCK_SAMPLES | {"graph": ("graph", GRAPH), "json": ("mazescope", JSON)}
"""name -> (format, text)"""
