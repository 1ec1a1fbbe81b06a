"""Each way of taking a maze and of giving a path is found by trials."""

import pytest

from core.errors import MazescopeError
from core.judge.in_process import watch_source
from tests.mazes import blocks

ROOM = blocks("S..#", ".#..", "##.Z")
PATH = [(0, 0), (1, 0), (2, 0), (2, 1), (3, 1), (3, 2)]
SEARCH = """\
{top}
def bfs({parameters}):
    {first}
    todo, parents = [[start]], {{start: None}}
    while todo:
        p = todo.pop(0)
        if p[-1] == goal:
            {found}
        r, c = p[-1]
        for a, b in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= a < len(grid) and 0 <= b < len(grid[0]) and grid[a][b] != 1:
                if (a, b) not in parents:
                    parents[a, b] = p[-1]
                    todo.append(p + [(a, b)])
    return {none}
"""
LETTERS = "{(0, 1): 'R', (1, 0): 'D', (0, -1): 'L', (-1, 0): 'U'}"


def watched(maze=ROOM, **parts):
    usual = {"top": "", "parameters": "grid, start, goal", "first": "", "found": "return p"}
    return watch_source(SEARCH.format_map({**usual, "none": None, **parts}), maze, "bfs")


@pytest.mark.parametrize(
    "found",
    [
        f"return ''.join({LETTERS}[c - a, d - b] for (a, b), (c, d) in zip(p, p[1:]))",
        "return [(cell, cost) for cost, cell in enumerate(p)]",
        "return len(parents), parents",
        "return dict(zip(p, p[1:]))",
        "return {'visited': len(parents), 'route': p}",
        "return reversed(p[::-1])",
        "global path; path = p; return True",
    ],
    ids=["letters", "with costs", "parents", "next cells", "in a dict", "iterator", "global"],
)
def test_a_path_is_read_however_it_is_given(found):
    assert watched(found=found).path == PATH


@pytest.mark.parametrize(
    "parts",
    [
        {"parameters": "a, b, grid", "first": "start, goal = a, b"},
        {"parameters": "grid, sr, sc, er, ec", "first": "start, goal = (sr, sc), (er, ec)"},
        {"parameters": "grid, n, m", "first": "start, goal = (0, 0), (n - 1, m - 1)"},
        {"parameters": "start, goal, grid=grid", "top": "grid = eval(open('lost.txt').read())"},
    ],
    ids=["by order", "coordinates", "corners", "a default that failed to load"],
)
def test_the_parameters_get_their_roles(parts):
    trace = watched(**parts)
    assert (trace.method.form, trace.path) == ("grid", PATH)


def test_a_large_number_may_stand_for_no_path():
    trace = watched(blocks("S.#Z"), found="return len(p) - 1", none=999)
    assert (trace.outcome, trace.note) == ("no path", "")


def test_a_maze_that_cannot_be_handed_over_is_not_the_solvers_crash(monkeypatch):
    def full_disk(self, encoding):
        raise OSError("no space left")

    monkeypatch.setattr("core.solvers.forms.graphs.Cells.maze", full_disk)
    with pytest.raises(MazescopeError, match=r"Mazescope could not run it \(OSError"):
        watch_source("def path_from(maze, source): return {}", ROOM, "path_from", "cells")
