"""A bad file of any format is refused with its cause."""

import pytest

from core import formats
from core.errors import MazescopeError
from tests.core.formats.samples import GRAPH, HEX, JSON, LAB, MOVINGAI, PYAMAZE, parse


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        (" \n\n", "empty"),
        ("\0\1\2\3" * 9, "binary file"),
        ("PK\3\4\0\0" + "\1" * 30, "save it as CSV"),
        ("Dear diary,\nit rained.", "no maze in a known format"),
        ("set()", "no open cell"),
        ("{}", "no open cell"),
        ("###\n###", "no open cell"),
        ("{(0, 0),\n (1, 0),\n (2,", "line 3: .*cut off"),
        ("{(0, 0), (1, 0)", "cut off"),
        ("{(0, 0), (1, 0)]", "expected"),
        ("{(0, 0),\n (-1, 0)}", "line 2: .*negative"),
        ("{(0, 0), (0.5, 0)}", "expected a cell"),
        ("{(0, 0) (1, 0)}", "and a comma"),
        ("{(0, 0), (1000000000, 1000000000)}", "too large"),
        ("{(0, 0), (" + "9" * 5000 + ", 0)}", "expected a cell"),
        ("{(x, 0) for x in range(9)}", "never run"),
        ("__import__('os').system('echo')", "never run"),
        ("import os\n{(0, 0)}", "line 1: .*never run"),
        ("{(0, 0)}\nprint(1)", "line 2: .*never run"),
        ("{(0, 0)} | {(1, 0)}", "follows the maze"),
        ("# size 2x2\n{(0, 0),\n(2, 0)}", r"line 3: the cell \(2, 0\) is outside"),
        ("# size 2x2; strat 1,1\n{(0, 0)}", "line 1: this comment should read"),
        ("# size 2x2; start 1,1\n{(0, 0)}", "start 1,1 is on a wall"),
        ("({(0, 0), (2, 0)},\n{((0, 0), (2, 0))}, {})", "line 2: .*not neighbours"),
        ("({(0, 0)}, {((0, 0), (1, 0))}, {})", "not among the vertices"),
        ("({(0, 0), (1, 0)}, set(), {((0, 0), (1, 0)): 2})", "not in the edges"),
        *[(GRAPH.replace("2.5", w), "line 3: .*positive") for w in ["0", "-1", "inf", "nan"]],
        (GRAPH[:-9], "cut off"),
        (LAB[:-14], "cut off"),
        (LAB[:-5], "line 5: .*cut off"),
        ("+-+-+-+-+\n|       |\n+ + +-+ +\n", "line 3: the bottom border is missing"),
        (LAB.replace("|         S |", "|    |  S |"), "line 4: .*not in line"),
        (LAB.replace("+---+   +", "+-  +   +"), "line 3: a wall does not reach"),
        (LAB.replace("Z", "S"), "line 4: two starts are marked, at 0,0 and 2,1"),
        (LAB.replace("+---+   +", "+===+   +"), "line 3: is '=' a wall"),
        (LAB.replace("+---+   +", "+~~~+   +"), "line 3: is '~' a wall"),
        ("##X##\n#S.Z#\n#####", "line 1: it has the codes #, ., S, X, Z"),
        ("S.O.E", "codes ., E, O, S; .* --legend .wall=O"),
        ("..X..\n.S.Z.", "line 1: .*--legend .wall=X floor=. start=S goal=Z"),
        ("#####\n#SEG#\n#####", "both E and G could be the goal"),
        ("3 4\n#####\n#S.Z#\n#####", "line 1: is this a size"),
        ("0,1,0\n0,1\n0,0,0", "line 2: this row has 2 cells"),
        ("0,1\n3,4", "line 2: it has the codes 0, 1, 3, 4"),
        ("0,X,0\n0,1,0", "line 1: it has the codes 0, 1, X"),
        ("0,2\n0,2", "line 2: 2 marks the goal, but 2 cells"),
        ("0,1\n0,0\n\n0,1\n0,0", "line 4: it holds 2 mazes.* --pick 1 or --pick 2"),
        ("[[0, 1], [0, 0]", "whole list of rows"),
        (MOVINGAI.replace("height 4", "height 1000000000"), "too large"),
        (MOVINGAI.replace("height 4", "height 5"), "only 4; .*cut off"),
        (MOVINGAI.replace("height 4", "height 3"), "line 8: .*there are more"),
        (MOVINGAI.replace("O.S.W", "O.S."), "line 7: this row has 4"),
        (MOVINGAI.replace("O.S.W", "O.?.W"), r"line 7: '\?' is no terrain"),
        (MOVINGAI.replace("width 5\n", ""), "four lines"),
        (HEX.replace("2,1", "3,1"), "line 4: the entry 3,1 is outside"),
        (HEX.replace("D3B", "D3F"), "line 1: .*disagree"),
        (HEX.replace("D3B", "D3G"), "line 1: 'G' is not a hex digit"),
        (PYAMAZE.rpartition('"(2, 3)')[0], r"\(2, 3\) is missing"),
        (PYAMAZE.rpartition('"(1, 3)')[0], "column 3 is missing"),
        (PYAMAZE.replace("(1, 1)", "(0, 1)"), "line 2: expected a row"),
        (PYAMAZE.replace("(1, 1)", "(1000000000, 1)"), "too large"),
        ("_____\n|___|\n|go_|", "line 3: 'g' is out of place"),
        ("_____\n|_x_|", "line 2: 'x' is out of place"),
        (JSON.replace(": 1,", ": 2,", 1), "version 2 .*upgrade"),
        (JSON.replace("goals", "goal"), "unknown key 'goal'"),
        (JSON.replace('"kind"', '"width"'), "twice"),
        (JSON.replace(".5.", ".5"), "row 0"),
        (JSON.replace("[0, 0]", "[0, true]"), "whole numbers"),
        (JSON.replace('"height": 1', '"height": 1000000000'), "too large"),
        (JSON.replace('"blocks"', '"thin", "exits": ["400"]'), "out of the maze"),
        (JSON.replace("}", ', "weights": [[0, 0, "right", NaN]]}'), "positive"),
        (JSON.replace("}", ', "marks": [[0, 0, "\\u001b"]]}'), "marks"),
        (JSON[:-9], "line 2: .*cut off"),
        ('{"mazescope": 1, "cells": ' + "[" * 100_000, "nested too deeply"),
        ("[" * 100_000, "list of rows"),
        ("[[null, 1], [0, 0]]", "codes 0, 1, null"),
        ("maze = [[0, 1, 0], f(2), [0, 0, 0], [1, 1, 0]]", "whole list of rows"),
        ("XXXX\nXsOX\nXOX\nXOeX", "line 3: this row has 3 cells"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_a_bad_file_is_refused_with_its_cause(text, message):
    with pytest.raises(MazescopeError, match=message):
        formats.parse(text.encode())


def test_invert_is_refused_where_it_means_nothing():
    with pytest.raises(MazescopeError, match="--invert is for"):
        parse(LAB, invert=True)
