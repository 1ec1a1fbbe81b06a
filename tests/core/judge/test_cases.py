import networkx as nx
import pytest
from hypothesis import given

from core.judge.cases import shrink
from core.judge.mazes import mazes_for
from core.judge.small_graph import random_graphs
from core.judge.small_maze import SmallMaze
from tests.mazes import block_mazes, thin_mazes


@given(block_mazes(costs=False) | thin_mazes(costs=False, one_way=False))
def test_every_simpler_maze_is_sound_and_smaller(maze):
    def size(small):
        return small.size + len(small.cells) + len(small.passages or ())

    small = SmallMaze.of(maze, maze.start)
    assert small.problem.exits == maze.exits
    for simpler in small.simpler():
        assert simpler.problem.exits == simpler.problem.entrances
        assert size(simpler) < size(small)


def test_the_largest_maze_shrinks_to_what_the_failure_needs():
    def has_a_far_cell(small):
        return max(small.adjacency.fewest_moves.values()) >= 3

    for thin in (False, True):
        small = shrink(mazes_for(thin)[-1], has_a_far_cell)
        assert has_a_far_cell(small)
        assert small.size <= 6


def test_without_effort_the_maze_stays_as_it_is():
    assert shrink(mazes_for(True)[-1], lambda small: True, effort=0) == mazes_for(True)[-1]


@pytest.mark.parametrize("named", [True, False])
def test_graphs_have_consistent_estimates_and_networkxs_best_paths(named):
    graphs = random_graphs(60, named, costs=True)
    for case in [*graphs, *graphs[-1].simpler()]:
        adjacency, reference = case.adjacency, nx.DiGraph()
        reference.add_nodes_from(case.nodes)
        reference.add_weighted_edges_from(edge[:3] for edge in case.edges)
        assert adjacency.cheapest == nx.single_source_dijkstra_path_length(reference, case.start)
        best = adjacency.best_path(case.goal)
        assert adjacency.cost_of(best) == adjacency.cheapest.get(case.goal, 0)
        assert adjacency.estimate(case.goal) == 0
        for here, there, cost, _ in case.edges:
            assert adjacency.estimate(here) <= cost + adjacency.estimate(there)
    assert any(a not in case.adjacency.moves[b] for case in graphs for a, b, *_ in case.edges)


def test_a_graph_shrinks_to_the_one_way_path_that_the_failure_needs():
    graph = next(
        g
        for g in random_graphs(60, True, costs=True)
        if not g.problem.directed and not g.is_cut_off
    )
    small = shrink(graph, lambda case: not case.is_cut_off)
    assert len(small.edges) == len(small.nodes) - 1
