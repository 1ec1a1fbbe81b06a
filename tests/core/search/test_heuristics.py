import math
from dataclasses import replace

import pytest
from hypothesis import given

from core.errors import MazescopeError
from core.model.maze import MazeGraph
from core.search.heuristics import heuristic_for
from core.search.options import SearchOptions
from core.search.run import search
from tests.mazes import block_mazes, blocks

FORMULAS = {
    "manhattan": lambda dx, dy: dx + dy,
    "octile": lambda dx, dy: max(dx, dy) + (math.sqrt(2) - 1) * min(dx, dy),
    "euclidean": math.hypot,
    "zero": lambda dx, dy: 0,
}
ROW = blocks("..S..Z")


@pytest.mark.parametrize("name", FORMULAS)
@given(maze=block_mazes(costs=False, max_goals=9, side=9))
def test_an_estimate_is_the_distance_to_the_nearest_goal_times_the_weight(name, maze):
    heuristic = heuristic_for(MazeGraph(maze), name, 2)
    for x, y in maze.open_cells():
        nearest = min(FORMULAS[name](abs(x - gx), abs(y - gy)) for gx, gy in maze.goals)
        assert heuristic(maze.index((x, y))) == pytest.approx(2 * nearest)


@pytest.mark.parametrize("own", [lambda cell: cell[0], {(x, 0): x for x in range(5)}])
def test_a_function_or_a_dict_leads_the_search(own):
    assert search(ROW, SearchOptions("greedy", heuristic=own)).takes() == [2, 1, 0, 3, 4, 5]


@pytest.mark.parametrize(
    ("own", "cause"),
    [({(2, 0): 1}, r"no estimate for \(3, 0\)"), (lambda cell: -1, "is -1"), (str, "a number")],
)
def test_a_missing_or_senseless_estimate_is_named(own, cause):
    with pytest.raises(MazescopeError, match=cause):
        search(ROW, SearchOptions("astar", heuristic=own))


def test_an_estimate_counts_each_move_at_the_cheapest_cost_in_the_maze():
    maze = replace(blocks("S..Z"), terrain=bytes([3, 5, 2, 4]))
    assert heuristic_for(MazeGraph(maze), None, 1)(0) == 3 * 2
