from itertools import permutations

import pytest

from core.judge.mazes import mazes_for
from core.solvers.adjacency import Adjacency


@pytest.mark.parametrize("thin", [False, True])
def test_a_tiny_maze_tells_round_robin_from_bfs_in_any_order_of_directions(thin):
    def is_shortest(adjacency, order, back):
        distances, todo = {adjacency.start: 0}, [adjacency.start]
        for x, y in todo:
            around = [(x + dx, y + dy) for dx, dy in order]
            new = [c for c in around if c in adjacency.moves[x, y] and c not in distances]
            for near in new[:1]:
                distances[near] = distances[x, y] + 1
                todo.extend([(x, y), near][::back])
        return distances == adjacency.fewest_moves

    adjacencies = [Adjacency(small.problem) for small in mazes_for(thin) if small.size <= 16]
    for order in permutations([(1, 0), (0, 1), (-1, 0), (0, -1)]):
        for back in (1, -1):
            assert not all(is_shortest(adjacency, order, back) for adjacency in adjacencies)


def test_no_lab_is_so_long_that_distance_marks_run_out():
    assert (
        max(max(Adjacency(small.problem).fewest_moves.values()) for small in mazes_for(True)) < 62
    )
