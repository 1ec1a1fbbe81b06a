"""Every strategy against NetworkX, on mazes with loops, costs, one-way edges and several goals."""

import math
from itertools import pairwise

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.scene.scene import Scene, View
from core.search.audit import is_optimal, reference_for
from core.search.options import SearchOptions
from core.search.run import search
from core.search.strategies import KEYED, STRATEGIES, Shortest
from core.trace.trace import Outcome
from tests.mazes import any_mazes, as_networkx, block_mazes, options_for, thin_mazes


@st.composite
def traces(draw, name, explore=False):
    small = block_mazes(side=4) | thin_mazes(side=3)  # idastar takes a round for each cost
    maze = draw(small if name == "idastar" else any_mazes())
    diagonal = not maze.thin and draw(st.booleans())
    return search(
        maze, options_for(name, explore or draw(st.booleans()), diagonal, draw(st.integers(0, 3)))
    )


def distances(trace, weight="weight"):
    graph = as_networkx(trace.maze, trace.graph.diagonal)
    return nx.single_source_dijkstra_path_length(graph, trace.maze.start, weight=weight)


def nearest_goal(trace, weight="weight"):
    known = distances(trace, weight)
    return min((known[goal] for goal in trace.maze.goals if goal in known), default=None)


@pytest.mark.parametrize("name", STRATEGIES)
@given(data=st.data())
def test_a_path_is_found_if_there_is_one_and_is_legal_and_as_short_as_promised(name, data):
    trace = data.draw(traces(name))
    check_path(trace, name)
    check_promise_and_audit(trace, name)


def check_path(trace, name):
    maze, graph = trace.maze, as_networkx(trace.maze, trace.graph.diagonal)
    if trace.outcome is Outcome.GAVE_UP:
        assert name in ("wall-follower", "depth-limited")
    else:
        assert trace.found == (nearest_goal(trace) is not None)
    if trace.found:
        assert trace.path[0] == maze.start
        assert trace.path[-1] in maze.goals
        assert nx.is_simple_path(graph, trace.path)
        assert trace.cost == pytest.approx(nx.path_weight(graph, trace.path, "weight"))
    else:
        assert (trace.path, trace.moves, trace.cost) == ([], None, None)


def check_promise_and_audit(trace, name):
    best = nearest_goal(trace)
    if STRATEGIES[name].shortest is Shortest.YES:
        assert trace.cost == pytest.approx(best)
    if STRATEGIES[name].shortest is Shortest.IN_MOVES:
        assert trace.moves == nearest_goal(trace, weight=lambda *_: 1)
    assert is_optimal(trace) == (trace.found and math.isclose(trace.cost, best))
    assert reference_for(trace.graph).reachable_count == len(distances(trace))


@pytest.mark.parametrize("heuristic", ["manhattan", "octile", "euclidean", "zero"])
@given(maze=any_mazes())
def test_astar_is_shortest_with_every_heuristic_when_moves_are_straight(heuristic, maze):
    trace = search(maze, SearchOptions("astar", heuristic=heuristic))
    assert trace.cost == pytest.approx(nearest_goal(trace))


@given(maze=any_mazes(), weight=st.sampled_from([1.5, 3, 10]))
def test_an_overestimate_costs_at_most_its_weight(maze, weight):
    trace = search(maze, SearchOptions("astar", weight=weight))
    best = nearest_goal(trace)
    assert trace.found == (best is not None)
    assert not trace.found or trace.cost <= weight * best + 1e-9


@pytest.mark.parametrize("name", sorted({*KEYED, "dfs-stack"} - {"bidirectional", "wall-follower"}))
@given(data=st.data())
def test_exploring_reaches_everything_and_has_jumps_exactly_if_a_path_is_too_long(name, data):
    trace = data.draw(traces(name, explore=True))
    scene, true = Scene(trace, View.JUMPS), distances(trace)
    found = trace.distances()
    assert found.keys() == true.keys()
    too_long = {cell for cell in true if not math.isclose(found[cell], true[cell])}
    proved = {
        trace.maze.cell(other) for cell in trace.takes() for other in scene.jumps(cell, len(trace))
    }
    assert proved <= too_long
    assert bool(proved) == bool(too_long)
    assert not too_long or STRATEGIES[name].shortest is not Shortest.YES


@given(maze=thin_mazes(costs=False, one_way=False))
def test_the_wall_follower_solves_a_maze_without_loops(maze):
    graph = as_networkx(maze).to_undirected()
    trace = search(maze, SearchOptions("wall-follower"))
    assert all(graph.has_edge(*move) for move in pairwise(map(maze.cell, trace.takes())))
    if nx.is_forest(graph):
        assert trace.found == (nearest_goal(trace) is not None)
