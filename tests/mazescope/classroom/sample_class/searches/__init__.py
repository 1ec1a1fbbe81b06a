"""Right searches in every form, for the exercises that judge the algorithm."""

from tests.mazescope.classroom.sample_class.searches.graphs import (
    ADJACENCY_DIJKSTRA,
    ADJACENCY_GREEDY,
    CELLS_ASTAR,
    CELLS_BFS,
    TRIPLE_DIJKSTRA,
)
from tests.mazescope.classroom.sample_class.searches.grids import (
    COSTS_DIJKSTRA,
    COUNTS_MOVES,
    CS50_BFS,
    GLOBAL_DFS,
    GRID_BFS,
    MARKS_ON_TAKE,
    NODE_ASTAR,
    RECURSIVE_DFS,
    TEXT_BFS,
)
from tests.mazescope.classroom.sample_class.searches.problems import (
    AIMA_UCS,
    CS188_ASTAR,
    CS440_BFS,
    PYAMAZE_DFS,
)

SEARCHES = {
    "cells_bfs": CELLS_BFS,
    "cells_astar": CELLS_ASTAR,
    "triple_with_an_optional_goal": TRIPLE_DIJKSTRA,
    "grid_of_paths": GRID_BFS,
    "grid_that_must_be_square": GRID_BFS.but("len(grid[0])", "len(grid)", words="a square maze"),
    "grid_with_its_goal_as_a_2": GRID_BFS.but(", end)", ")")
    .but("(r, c) == end", "grid[r][c] == 2")
    .but("== 0:", "!= 1:"),
    "grid_that_skips_duplicates": MARKS_ON_TAKE.but(
        "        visited.add",
        "        if (r, c) in visited:\n            continue\n        visited.add",
    ).but("{start}", "set()"),
    "grid_with_recursion": RECURSIVE_DFS,
    "grid_with_nodes": NODE_ASTAR,
    "grid_in_globals": GLOBAL_DFS,
    "grid_from_corner_to_corner": COUNTS_MOVES,
    "text_by_rings": TEXT_BFS,
    "costs_with_a_priority_queue": COSTS_DIJKSTRA,
    "adjacency_with_all_nodes_waiting": ADJACENCY_DIJKSTRA,
    "adjacency_with_estimates": ADJACENCY_GREEDY,
    "cs440_that_tests_when_it_adds": CS440_BFS,
    "pyamaze": PYAMAZE_DFS,
    "cs188": CS188_ASTAR,
    "cs50": CS50_BFS,
    "aima": AIMA_UCS,
}
