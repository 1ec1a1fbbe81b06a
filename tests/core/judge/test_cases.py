import networkx as nx
import pytest
from hypothesis import given

from core.judge.cases import SmallCase, area, is_cut_off
from core.judge.inputs import drawn_mazes, random_graphs
from tests.mazes import as_networkx, block_mazes, thin_mazes


def shrunk(case, fails):
    while smaller := next(filter(fails, map(SmallCase, case.simpler())), None):
        case = smaller
    return case


def edges(case):
    return [(a, b, cost) for a, costs in case.moves.items() for b, cost in costs.items()]


@given(block_mazes(costs=False) | thin_mazes(costs=False, one_way=False))
def test_every_simpler_maze_is_sound_and_smaller(maze):
    def size(case):
        return area(case) + len(case.moves) + len(edges(case)) * maze.thin

    for simpler in (case := SmallCase(maze)).simpler():
        assert simpler.exits == simpler.entrances
        assert size(SmallCase(simpler)) < size(case)


def test_the_largest_maze_shrinks_to_what_the_failure_needs():
    for thin in (False, True):
        small = shrunk(drawn_mazes(thin)[-1], lambda case: max(case.fewest_moves.values()) >= 3)
        assert area(small) <= 6


@pytest.mark.parametrize("named", [True, False])
def test_graphs_have_consistent_estimates_and_networkxs_best_paths(named):
    graphs = random_graphs(60, named, costs=True)
    for case in [*graphs, *map(SmallCase, graphs[-1].simpler())]:
        reference = nx.empty_graph(case.moves, nx.DiGraph) if named else as_networkx(case.problem)
        reference.add_weighted_edges_from(edges(case) if named else [])
        assert case.cheapest == nx.single_source_dijkstra_path_length(reference, case.start)
        assert case.cost_of(case.best_path(case.goal)) == case.cheapest.get(case.goal, 0)
        assert case.estimate(case.goal) == 0
        for here, there, cost in edges(case):
            assert case.estimate(here) <= cost + case.estimate(there)
    assert any(a not in case.moves[b] for case in graphs for a, b, _ in edges(case))


def test_a_graph_shrinks_to_the_one_way_path_that_the_failure_needs():
    graphs = random_graphs(60, True, costs=True)
    graph = next(case for case in graphs if not case.problem.directed and not is_cut_off(case))
    small = shrunk(graph, lambda case: not is_cut_off(case))
    assert len(edges(small)) == len(small.moves) - 1
