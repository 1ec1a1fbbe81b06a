from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import formats
from core.errors import MazescopeError
from core.model.grid import DOWN, LEFT, RIGHT
from core.model.maze import WALL, Maze, MazeGraph
from tests.mazes import block_mazes, blocks, thin_mazes
from tui.state import editing

edits = st.lists(st.tuples(st.integers(0, 99), st.integers(0, 9)), max_size=12)


@given(block_mazes(), edits)
def test_an_edited_block_maze_is_the_one_built_from_its_terrain(maze, edits):
    for index, cost in edits:
        with suppress(MazescopeError):
            maze = editing.with_terrain(maze, maze.cell(index % len(maze.terrain)), cost)
    assert maze == Maze.of_blocks(maze.width, maze.height, maze.terrain, maze.start, maze.goals)


@given(thin_mazes(), edits)
def test_an_edited_thin_maze_survives_the_lossless_format(maze, edits):
    for index, what in edits:
        cell = maze.cell(index % len(maze.terrain))
        with suppress(MazescopeError):
            if what < 2:
                maze = editing.with_terrain(maze, cell, 4 * what)
            else:
                maze = editing.with_wall(maze, cell, what % 4, wall=what < 6)
    assert formats.parse(formats.dump(maze, "mazescope")) == maze


def test_a_painted_cost_replaces_the_weights_of_the_moves_into_the_cell():
    maze = Maze(2, 1, b"\1\1", b"\1\4", (0, 0), ((1, 0),), thin=True, weights={(0, RIGHT): 0.5})
    assert MazeGraph(editing.with_terrain(maze, (1, 0), 7)).cost(0, 1) == 7


def test_a_thin_wall_blocks_both_ways_and_an_outer_one_only_leaves_a_gap():
    maze = Maze(2, 1, b"\1\1", b"\1\4", (0, 0), ((1, 0),), thin=True)
    assert editing.with_wall(maze, (1, 0), LEFT, wall=True).exits == b"\0\0"
    opened = editing.with_wall(maze, (0, 0), DOWN, wall=False)
    assert (opened.exits, opened.gaps) == (maze.exits, {((0, 0), DOWN)})


def test_the_ends_cannot_be_walled_up_and_the_last_goal_stays():
    maze = blocks("S.Z")
    with pytest.raises(MazescopeError, match="cannot stand on the start"):
        editing.with_terrain(maze, (0, 0), WALL)
    with pytest.raises(MazescopeError, match="only goal"):
        editing.with_goal_toggled(maze, (2, 0))


def test_an_end_put_on_a_wall_opens_it():
    assert editing.with_start(blocks("S#Z"), (1, 0)) == blocks(".SZ")
    assert editing.with_only_goal(blocks("S#Z"), (1, 0)) == blocks("SZ.")


def test_no_passage_opens_into_a_solid_cell():
    maze = Maze(2, 1, b"\1\0", b"\0\0", (0, 0), ((0, 0),), thin=True)
    with pytest.raises(MazescopeError, match="belongs to a solid cell"):
        editing.with_wall(maze, (0, 0), RIGHT, wall=False)
