import sys
from dataclasses import replace

import pytest

from core.errors import MazescopeError
from core.model.named import NamedGraph
from core.scene.layout.positions import MAX_NODES, positions
from tests.mazes import named

LINE = named("SA AG")


def test_own_positions_keep_their_shape_with_y_turned_downwards():
    placed = positions(replace(LINE, positions={"A": (10, 0), "G": (30, 0), "S": (10, 10)}))
    assert placed == ([(0, 0.5), (1, 0.5), (0, 0)], True, "")


def test_a_directed_graph_runs_from_left_to_right():
    pytest.importorskip("pygraphviz")
    a, g, s = positions(LINE).points
    assert s[0] < a[0] < g[0]


@pytest.mark.parametrize(
    ("given", "note"),
    [
        ({"S": (0, 0)}, "No position is given for 2 nodes, such as A"),
        ({"S": (0, 0), "A": (1, 1), "G": (1, 1)}, "A and G have the same position"),
    ],
)
def test_positions_that_cannot_be_used_are_named(given, note):
    pytest.importorskip("pygraphviz")
    placed = positions(replace(LINE, positions=given))
    assert placed.note.startswith(note)
    assert len(set(placed.points)) == 3


def test_a_ring_of_four_is_a_square_whose_edges_do_not_cross():
    pytest.importorskip("pygraphviz")
    edges = {0: {1: 1, 2: 1}, 1: {0: 1, 3: 1}, 2: {0: 1, 3: 1}, 3: {1: 1, 2: 1}}
    a, b, c, d = (complex(*at) for at in positions(NamedGraph(edges, False, 0, (3,))).points)
    assert abs((a + d) / 2 - (b + c) / 2) < 0.05


def test_without_graphviz_a_ring_is_round_and_a_lone_node_stands_clear(monkeypatch):
    monkeypatch.setitem(sys.modules, "pygraphviz", None)
    edges = {node: {(node + 1) % 12: 1} for node in range(12)} | {12: {}}
    *ring, lone = (complex(*point) for point in positions(NamedGraph(edges, True, 0, (6,))).points)
    sides = [abs(ring[node] - ring[node - 1]) for node in range(12)]
    assert max(sides) < 1.3 * min(sides)
    assert min(abs(ring[node] - ring[node - 6]) for node in range(12)) > 3 * max(sides)
    assert min(abs(lone - point) for point in ring) > max(sides)


@pytest.mark.parametrize(
    ("edges", "size"),
    [
        ({node: {} for node in range(MAX_NODES + 1)}, "251 nodes"),
        ({node: dict.fromkeys(range(node), 1) for node in range(50)}, "1,225 edges"),
    ],
)
def test_a_graph_beyond_the_limits_is_refused(edges, size):
    with pytest.raises(MazescopeError, match=f"{size} is too large to draw"):
        positions(NamedGraph(edges, True, 0, (1,)))
