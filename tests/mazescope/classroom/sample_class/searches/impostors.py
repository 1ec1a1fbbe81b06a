"""Searches that are not the algorithm that they are handed in as."""

from tests.mazescope.classroom.sample_class.searches.graphs import CELLS_ASTAR, CELLS_BFS
from tests.mazescope.classroom.sample_class.searches.grids import (
    COSTS_DIJKSTRA,
    GRID_BFS,
    MARKS_ON_TAKE,
    NODE_ASTAR,
)
from tests.mazescope.classroom.sample_class.searches.problems import CS188_ASTAR, PYAMAZE_DFS

_NO_ESTIMATE = "does its priority include the estimate?"
IMPOSTORS = {
    "bfs_as_astar": GRID_BFS._replace(function="bfs=astar", words=_NO_ESTIMATE),
    "zero_estimate": CELLS_ASTAR.but("return abs", "return 0 * abs", words=_NO_ESTIMATE).but(
        "+ abs", "* abs"
    ),
    "heuristic_never_called": CS188_ASTAR.but(
        " + heuristic(child, problem)", "", words=_NO_ESTIMATE
    ),
    "marks_on_take": MARKS_ON_TAKE._replace(words="grow exponentially"),
    "bfs_as_dfs": CELLS_BFS._replace(function="bfs=dfs", words="would go deeper"),
    "astar_as_dijkstra": CELLS_ASTAR._replace(function="astar=dijkstra", words="whose cost is"),
    "astar_as_bfs": NODE_ASTAR._replace(function="a_star=bfs", words="at depth 2; bfs would"),
    "astar_as_greedy": NODE_ASTAR._replace(function="a_star=greedy", words="whose estimate is"),
    "dfs_as_greedy": PYAMAZE_DFS._replace(function="DFS=greedy", words="whose estimate is"),
    "path_backwards": GRID_BFS.but("return path", "return path[::-1]", words="is backwards"),
    "wraps_round_the_edge": GRID_BFS.but("0 <= nr < ", "-1 <= nr < ", words="outside the maze"),
}
DOUBTFUL = {
    "grid_with_costs_ignored": COSTS_DIJKSTRA.but(
        "+ grid[a][b]", "+ 1", words="but you return the cost"
    ),
    "cells_with_costs_ignored": CELLS_ASTAR.but("maze[near]", "1", words="the cheapest costs"),
    "returns_the_cells_visited": CELLS_BFS.but(
        "return path", "return list(parent)", words="your path"
    ),
    "forgets_to_return": CELLS_BFS.but("return path", "break", words="you return no path"),
    "returns_its_cost": CELLS_ASTAR.but(
        "return path,", "return cost,", words="do not return the path"
    ),
    "goal_first": CELLS_BFS.but("maze, start, goal", "maze, b, a", words="is backwards")
    .but("start", "a")
    .but("goal", "b"),
    "keeps_what_it_saw": CELLS_ASTAR.but(
        "goal):\n    frontier, closed = [(0, 0, [start])], set()",
        "goal, closed=set()):\n    frontier = [(0, 0, [start])]",
        words="`closed` is kept",
    ),
}
"""They may be right for another assignment, so they are wrong only under a declared form."""
