"""Which cases a solver gets."""

from dataclasses import replace
from itertools import permutations

import pytest

from core.judge.attempts import Attempts
from core.judge.cases import area
from core.judge.inputs import drawn_mazes, teachers_case
from core.solvers.adjacency import Adjacency
from core.solvers.forms.graphs import Cells, Triple
from core.solvers.forms.problems import Cs188
from core.solvers.tasks import ALGORITHMS, SCRIPT, TASKS
from tests.mazes import blocks, named

TERRAIN = blocks("S5Z")
ON_EDGES = replace(blocks("S.Z"), thin=True, weights={(0, 0): 4})
BELOW_ONE = replace(ON_EDGES, weights={(0, 0): 0.5})


@pytest.mark.parametrize(
    ("problem", "exercise", "form", "is_held"),
    [
        (TERRAIN, "dijkstra", Cells(has_costs=True), True),
        (TERRAIN, "dijkstra", Cells(), False),
        (TERRAIN, "bfs", Cells(), True),
        (ON_EDGES, "dijkstra", Cells(has_costs=True), False),
        (ON_EDGES, "astar", Triple(), True),
        (BELOW_ONE, "astar", Triple(), False),
        (BELOW_ONE, "dijkstra", Triple(), True),
        (blocks("S#Z"), "bfs", Cs188(), False),
        (blocks("S#Z"), "bfs", Triple(), True),
        (named("SG1"), SCRIPT, Triple(), False),
    ],
)
def test_a_case_is_left_out_only_if_a_right_solver_could_fail_on_it(
    problem, exercise, form, is_held
):
    assert bool(teachers_case(problem, (ALGORITHMS | TASKS)[exercise], form)) == is_held


@pytest.mark.parametrize(("at_start", "kept"), [(5, 5), (6, 0)])
def test_estimates_are_kept_only_if_they_are_consistent(at_start, kept):
    graph = named("SA2 AG3", S=at_start, A=3, G=0)
    assert teachers_case(graph, ALGORITHMS["astar"], Triple()).estimate("S") == kept


def test_an_algorithms_mistake_is_never_shrunk_to_a_start_that_is_the_goal():
    case = Adjacency(blocks("S.").with_ends(goals=[(0, 0)]))
    assert Attempts(TASKS["path_from"], None, 1).allows(case)
    assert not Attempts(ALGORITHMS["bfs"], None, 1).allows(case)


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

    adjacencies = [case for case in drawn_mazes(thin) if area(case) <= 16]
    for order in permutations([(1, 0), (0, 1), (-1, 0), (0, -1)]):
        for back in (1, -1):
            assert not all(is_shortest(adjacency, order, back) for adjacency in adjacencies)


def test_no_lab_is_so_long_that_distance_marks_run_out():
    assert max(max(case.fewest_moves.values()) for case in drawn_mazes(True)) < 62
