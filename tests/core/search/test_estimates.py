"""The verdict on admissible and consistent."""

import networkx as nx
from hypothesis import given

from core.scene.verdict import estimates_verdict
from core.search.audit import audit_estimates
from core.search.options import SearchOptions
from core.search.run import search
from mazescope import load
from tests.mazes import named, named_graphs


def verdict(problem, **options):
    return estimates_verdict(search(problem, SearchOptions("astar", **options)))


@given(named_graphs())
def test_the_verdict_agrees_with_networkx(graph):
    h, reference = graph.estimates, nx.DiGraph()
    reference.add_nodes_from(graph.edges)
    edges = [(a, b, cost) for a, heads in graph.edges.items() for b, cost in heads.items()]
    reference.add_weighted_edges_from(edges)
    true = nx.multi_source_dijkstra_path_length(reference.reverse(), set(graph.goals))
    audit = audit_estimates(search(graph, SearchOptions("astar")))
    assert audit.admissible == all(h[name] <= true[name] for name in true)
    assert audit.consistent == all(h[a] <= cost + h[b] for a, b, cost in edges)
    if over := audit.overestimate:
        assert over.estimate > over.distance == true[graph.names[over.state]]
    if drop := audit.drop:
        a, b = graph.names[drop.state], graph.names[drop.successor]
        assert h[a] - h[b] == drop.drop > graph.edges[a][b]


def test_the_verdict_names_the_node_or_the_edge():
    assert verdict(load("romania")) == "the estimates are admissible and consistent"
    assert verdict(load("inadmissible")).endswith(
        "not admissible: B has 9, but its cheapest path to a goal costs 4"
    )
    assert verdict(load("inconsistent")).endswith(
        "not consistent: from A to C they fall by 5, but the move costs 1"
    )


def test_rounding_is_no_fault_but_a_weight_and_a_goals_estimate_are():
    assert "and consistent" in verdict(named("SA0.1 AG0.7", S=0.8, A=0.7))
    assert "not admissible" in verdict(load("romania"), weight=2)
    assert "G has 1" in verdict(named("SG1", S=1, G=1))


def test_in_a_maze_only_a_users_own_estimates_are_judged():
    maze = load("random-maze")
    assert verdict(maze) is verdict(maze, weight=3) is None
    assert "and consistent" in verdict(maze, heuristic=lambda cell: 58 - sum(cell))
    assert "(0,0) has 116" in verdict(maze, heuristic=lambda cell: 2 * (58 - sum(cell)))
    assert "not consistent" in verdict(maze, heuristic=lambda cell: 58 * (cell == (0, 0)))


def test_estimates_that_are_too_high_at_the_goal_are_not_consistent():
    audit = audit_estimates(search(named("SG1", S=2, G=1), SearchOptions("astar")))
    assert audit.drop is None
    assert not audit.consistent


def test_the_worst_edge_is_the_one_whose_drop_exceeds_its_cost_most():
    graph = named("SA8 AB1 BG20", S=14, A=5, B=1)
    assert verdict(graph).endswith("from A to B they fall by 4, but the move costs 1")
