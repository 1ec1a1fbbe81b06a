"""Estimates belong to a goal."""

import random

import networkx as nx
import pytest

import mazescope
from core.errors import MazescopeError
from core.model.named import STRAIGHT_LINES, NamedGraph
from core.request import Reading

UNPLACED = b"directed\nS A 1\nA G 2\nS B 9\nh S 3\nh A 2\nh B 7\nh G 0"


def test_another_goal_gets_straight_lines_and_says_so():
    for graph in (
        mazescope.load("romania", start="Iasi", goals=["Fagaras"]),
        mazescope.load("romania").with_ends("Iasi", ["Fagaras"]),
    ):
        run = mazescope.search(graph, "astar")
        assert (graph.estimates["Fagaras"], graph.source.assumed) == (0, (STRAIGHT_LINES,))
        assert (run.cost, run.admissible, run.consistent) == (530, True, True)


def test_the_graphs_own_goal_keeps_its_estimates():
    graph = mazescope.load("romania", start="Iasi", goals=["Bucharest"])
    assert (graph.estimates["Fagaras"], graph.source.assumed) == (176, ())


def test_a_file_of_estimates_is_for_the_goal_that_is_given(tmp_path):
    (tmp_path / "h").write_text("Iasi 5\nFagaras 0", "utf-8")
    graph = mazescope.load("romania", goals=["Fagaras"], estimates=tmp_path / "h")
    assert (graph.estimates, graph.source.assumed) == ({"Iasi": 5, "Fagaras": 0}, ())


def test_without_positions_another_goal_has_no_estimates():
    graph = Reading(goals=("B",)).parse(UNPLACED, "graph")
    with pytest.raises(MazescopeError, match="no estimates for the goal 'B'"):
        mazescope.search(graph, "astar")
    with pytest.raises(MazescopeError, match=r"needs positions .* none for 'S'"):
        mazescope.search(graph, "astar", heuristic="euclidean")
    assert mazescope.search(graph, "astar", heuristic="zero").cost == 9


@pytest.mark.parametrize(("goal", "kept"), [("Z", True), ("B", False)])
def test_in_a_file_without_a_goal_the_estimates_belong_to_the_node_at_zero(goal, kept):
    graph = Reading(goals=(goal,)).parse(UNPLACED.replace(b"G", b"Z"), "graph")
    assert bool(graph.estimates) == kept


@pytest.mark.parametrize("seed", range(20))
def test_straight_lines_are_consistent_whatever_the_unit_of_the_positions(seed):
    rng, reference = random.Random(seed), nx.gnp_random_graph(9, 0.4, seed, directed=True)
    nx.add_cycle(reference, range(9))
    edges = {a: {b: rng.randint(1, 40) / (1 + seed % 2) for b in reference[a]} for a in reference}
    at = {name: (rng.randint(0, 3) * 10**seed, rng.random()) for name in edges}
    graph = NamedGraph(edges, True, 0, (1,), {0: 99}, at)
    least = min(
        nx.shortest_path_length(reference, 0, goal, lambda a, b, _: edges[a][b]) for goal in (5, 7)
    )
    run = mazescope.search(graph, "astar", goals=[5, 7])
    assert (run.cost, run.consistent) == (least, True)
    assert mazescope.search(graph, "astar", goals=[5, 7], heuristic="euclidean").cost == least
