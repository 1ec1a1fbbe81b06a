"""Thin walls drawn in text."""

import pytest

from core import formats
from core.model.grid import LEFT, UP
from tests.core.formats.samples import EXITS, PYAMAZE, parse


@pytest.mark.parametrize(
    "text",
    [
        "+--+--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+--+",
        "+-+-+-+\n|   | |\n+-+ + +\n|     |\n+-+-+-+",
        "+-----+-----+-----+\n|           |     |\n+-----+     +     +\n|                 |\n"
        "+-----+-----+-----+",
        "+-------+---+\n|       |   |\n+---+   +   |\n|           |\n+-----------+",
        "╔═══════╦═══╗\n║       ║   ║\n╠════   ╨   ║\n║           ║\n╚═══════════╝",
        "┌───────┬───┐\n│       │   │\n├───╴   ╵   │\n│           │\n└───────────┘",
        " _____\n|_  | |\n|_____|",
        " _ _ _\n|_  | |\n|_ _ _|",
        "_____\n|_  | |\n|_____|",
        "d3b\nd46\n\n(2, 1)\n(0, 0)",
        "D3B\nD46\nEntry: 2,1\nExit: 0,0",
        PYAMAZE.replace('",', '";')
        .replace(",0", ";0")
        .replace(",1", ";1")
        .replace(",E,W,N,S", ";E;W;N;S"),
    ],
)
def test_many_styles_give_the_same_thin_walls(text):
    maze = formats.parse(text.encode())
    assert (maze.width, maze.exits, maze.gaps) == (3, EXITS, frozenset())


def test_other_marks_are_kept_and_are_no_walls():
    maze = parse("""
        +---+---+---+---+
        | S   |   -   + |
        +   +   +   +   +
        | #   o   x   é |
        +---+---+---+---+
        """)
    assert "".join(maze.marks.values()) == "|-+#oxé"
    assert maze.exits == bytes([3, 7, 7, 6, 9, 13, 13, 12])


def test_arrows_in_and_beside_the_gaps_are_ignored():
    maze = parse("""
             v
           + v +---+
           |       |
           +---+   +
        <- <       | the way out
           +---+---+
        """)
    assert maze.gaps == {((0, 0), UP), ((0, 1), LEFT)}
    assert (maze.start, maze.goals, maze.marks) == ((0, 0), ((0, 1),), {})


def test_a_letter_in_a_gap_marks_the_cell_behind_it():
    maze = parse("+ E +---+\n|       S\n+---+---+")
    assert (maze.start, maze.goals) == ((1, 0), ((0, 0),))
