from hypothesis import given

from core.judge.mazes import mazes_for
from core.judge.shrink import OutOfTime, shrink
from core.judge.small_maze import SmallMaze
from core.solvers.adjacency import Adjacency
from tests.mazes import block_mazes, thin_mazes


@given(block_mazes(costs=False) | thin_mazes(costs=False, one_way=False))
def test_every_simpler_maze_is_sound_and_smaller(maze):
    def size(small):
        return small.area + len(small.cells) + len(small.passages or ())

    small = SmallMaze.of(maze, maze.start)
    assert small.maze.exits == maze.exits
    for simpler in small.simpler():
        assert simpler.maze.exits == simpler.maze.entrances
        assert size(simpler) < size(small)


def test_the_largest_maze_shrinks_to_what_the_failure_needs():
    def has_a_far_cell(small):
        return max(Adjacency(small.maze).fewest_moves.values()) >= 3

    for thin in (False, True):
        small = shrink(mazes_for(thin)[-1], has_a_far_cell)
        assert has_a_far_cell(small)
        assert small.area <= 6


def test_out_of_time_the_maze_stays_as_it_is():
    def fails(small):
        raise OutOfTime

    assert shrink(mazes_for(True)[-1], fails) == mazes_for(True)[-1]
