from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from core import formats
from core.scene.themes import Role
from core.scene.tree import SearchTree
from core.search.options import SearchOptions
from core.search.run import search
from core.search.strategies import STRATEGIES
from tests.mazes import any_mazes, blocks, named, named_graphs, options_for


def branches(trace, tree):
    """Each node as the names from its root down to it."""
    paths = []
    for node in tree.nodes:
        above = () if node.parent is None else paths[node.parent]
        paths.append((*above, trace.graph.name(node.entry.state)))
    return paths


def test_astar_on_romania_grows_the_tree_of_the_book():
    trace = search(formats.load("romania"), SearchOptions("astar"))
    tree = SearchTree(trace).at(6, 20, 20)
    initials = ["".join(name[0] for name in path) for path in branches(trace, tree)]
    roles = dict(zip(initials, (node.role for node in tree.nodes), strict=True))
    assert {path for path, role in roles.items() if role is Role.TODO} == {
        "AT",
        "AZ",
        "ASO",
        "ASRC",
    }
    assert [path for path, role in roles.items() if role is Role.FLOOR] == ["ASFB"]
    path = [name for name, node in zip(initials, tree.nodes, strict=True) if node.on_path]
    assert path == ["A", "AS", "ASR", "ASRP", "ASRPB"]


def test_a_node_that_is_put_back_is_shown_once():
    trace = search(named("SA SB SG"), SearchOptions("dfs"))
    tree = SearchTree(trace).at(len(trace), 9, 9)
    assert branches(trace, tree) == [("S",), ("S", "A"), ("S", "B"), ("S", "G")]


def test_each_round_starts_with_a_bare_root_and_has_the_first_neighbour_on_the_left():
    trace = search(formats.load("romania"), SearchOptions("iddfs"))
    tree = SearchTree(trace)
    assert branches(trace, tree.at(1, 20, 20)) == [("Arad",)]
    children = sorted(tree.at(6, 20, 20).nodes[1:], key=lambda node: node.column)
    assert [trace.graph.name(node.entry.state)[0] for node in children] == [*"STZ"]


def test_a_long_path_is_folded_but_keeps_its_root_and_its_end():
    trace = search(blocks("S" + "." * 200 + "Z"), SearchOptions("bfs"))
    tree = SearchTree(trace).at(150, 4, 6)
    states = [node.entry.state for node in tree.nodes]
    assert (states[0], states[-3:], len(states)) == (0, [148, 149, 150], 6)
    assert sum(node.skipped for node in tree.nodes) == tree.folded == 145


@st.composite
def traces(draw):
    problem = draw(any_mazes() | named_graphs())
    name = draw(st.sampled_from([name for name in STRATEGIES if name != "wall-follower"]))
    return search(problem, options_for(name))


@settings(max_examples=40)
@given(traces())
def test_a_tree_that_fits_shows_the_whole_todo_list_and_never_moves(trace):
    tree, places = SearchTree(trace), {}
    for step in range(min(len(trace), 25) + 1):
        now, shown = trace.at(step), tree.at(step, 999, 999)
        assert not shown.folded
        waiting = {node.entry.node for node in shown.nodes if node.entry.waiting}
        assert waiting == {entry.node for entry in now.todo()} & set(now.round_nodes)
        for path, node in zip(branches(trace, shown), shown.nodes, strict=True):
            place = node.column, node.row
            assert places.setdefault((now.round, path), place) == place


@settings(max_examples=60)
@given(traces(), st.integers(2, 6), st.integers(3, 6), st.floats(0, 1), st.booleans())
def test_a_folded_tree_fits_shows_the_current_node_and_counts_the_rest(
    trace, columns, rows, share, evenly
):
    step, tree = int(share * len(trace)), SearchTree(trace)
    shown, whole = tree.at(step, columns, rows, evenly), tree.at(step, 9999, 9999)
    assert all(0 <= n.column <= columns - 1 and 0 <= n.row < rows for n in shown.nodes)
    for a, b in combinations(shown.nodes, 2):
        assert a.row != b.row or abs(a.column - b.column) > 0.999
    assert len(shown.nodes) + shown.folded == len(whole.nodes)
    if not trace.has_two_sides:
        assert sum(node.skipped + node.hidden for node in shown.nodes) == shown.folded
    if 0 < step < len(trace):
        current = [node.entry.state for node in shown.nodes if node.role is Role.CURRENT]
        assert current == [trace.at(step).current]
