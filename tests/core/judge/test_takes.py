import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.judge.steps import first_departure
from core.search.options import SearchOptions
from core.search.run import search
from core.solvers.adjacency import Adjacency
from tests.mazes import block_mazes, blocks

OPEN = blocks("...", ".S.", "..Z")


def departure(maze, strategy, algorithm):
    trace, adjacency = search(maze, SearchOptions().for_run(strategy)), Adjacency(maze)
    takes, heuristic = [*map(trace.graph.value, trace.takes())], trace.method.heuristic
    estimate = (lambda _, cell: heuristic(maze.index(cell))) if heuristic else Adjacency.estimate
    informed = algorithm in ("astar", "greedy")
    return first_departure(adjacency, takes, algorithm, estimate if informed else None)


@given(
    block_mazes(),
    st.sampled_from(
        [
            *(("dfs-stack:order=ULDR", "dfs"), ("dfs:order=ULDR", "dfs")),
            *(("bfs:order=ULDR", "bfs"), ("dijkstra:ties=newest", "dijkstra")),
            *(("astar:ties=oldest", "astar"), ("greedy:ties=name", "greedy"), ("dfs", "any")),
        ]
    ),
)
def test_another_order_or_tie_break_is_no_departure(maze, names):
    assert departure(maze, *names) is None


@pytest.mark.parametrize(
    ("own", "algorithm", "words"),
    [
        ("bfs", "dfs", "step 3 takes (1,2), whereas dfs would go deeper, from (2,1) to (2,2)"),
        ("dfs", "bfs", "step 3 takes (2,2), at depth 2; bfs would first take (1,2), at depth 1"),
        ("bfs", "astar", "step 4 takes (0,1), whose cost + estimate is 4; astar would first take"),
    ],
)
def test_the_first_departure_is_told_with_its_reason(own, algorithm, words):
    assert str(departure(OPEN, own, algorithm)).startswith(words)
