"""Named graphs and search trees, as the panes draw them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from core.model.named import NamedGraph
from core.scene.scene import View
from tests.tui.driving import explorer_on
from tui.draw.layout import choose_layout
from tui.draw.panes import panes
from tui.draw.styles import styles_for
from tui.figures.diagram import Detail, diagram, roomy_diagram

NAMES = [
    "S",
    "A",
    "B",
    "São Paulo",
    "東京",
    "[bold]x[/]",
    "e\u0301te\u0301",
    "a\x1b[2Jb",
    "👩‍🔬",
    "long " * 9,
]


@st.composite
def graphs(draw):
    names = draw(st.lists(st.sampled_from(NAMES), min_size=1, unique=True))
    name, directed = st.sampled_from(names), draw(st.booleans())
    edges = {each: {} for each in names}
    for a, b, cost in draw(
        st.lists(st.tuples(name, name, st.sampled_from([0, 1, 2.5, 140])), max_size=16)
    ):
        edges[a][b] = cost
        if not directed:
            edges[b][a] = cost
    points = st.tuples(st.sampled_from([0, 1, 2, 40, 900]), st.integers(0, 3))
    places = draw(st.lists(points, min_size=len(names), max_size=len(names), unique=True))
    estimates, positions = dict.fromkeys(names, 0), dict(zip(names, places, strict=True))
    return NamedGraph(edges, directed, names[0], (names[-1],), estimates, positions)


sizes = st.tuples(st.integers(6, 90), st.integers(3, 34))


def drawn(explorer, size=(80, 35), colourless=False):
    layout = choose_layout(explorer, size)
    explorer.resize(layout.maze_size)
    lines = panes(styles_for("dark", colourless), explorer, size, layout)
    return ["".join(part.text for part in line) for line in lines]


def assert_apart(places, size):
    assert len(places) == len(set(places))
    assert all(0 <= x < size[0] and 0 <= y < size[1] for x, y in places)


@settings(max_examples=40)
@given(graphs(), sizes, st.sampled_from([0, 3, 11]))
def test_no_label_of_a_graph_covers_another(named, size, label_width):
    fitted = [diagram(named, size, detail, label_width) for detail in list(Detail)[1:-1]]
    for found in filter(None, [*fitted, roomy_diagram(named, label_width, Detail.FULL)]):
        places = [place for card in found.cards for place in card.places()]
        labels = [label for link in found.links for label in link.labels]
        places += [(x + at, y) for (x, y), text in labels for at in range(len(text))]
        assert_apart(places, found.size)


@settings(max_examples=30)
@given(graphs(), sizes, st.integers(0, 3), st.integers(0, 30))
def test_no_node_of_a_tree_covers_another(named, size, level, step):
    explorer = explorer_on(named, "iddfs", view="tree")
    explorer.camera.size, explorer.camera.level = (size[0], max(size[1], 8)), level
    explorer.playback.seek(step)
    places = [place for each in explorer.figure.placed for place in each.card.places()]
    assert_apart(places, explorer.camera.size)


@settings(max_examples=40)
@given(
    graphs(),
    sizes,
    st.sampled_from(View),
    st.sampled_from([None, 0, 1, 2, 3, 4]),
    st.booleans(),
    st.data(),
)
def test_any_name_leaves_every_line_as_wide_as_the_pane(named, size, view, level, colourless, data):
    explorer = explorer_on(named, data.draw(st.sampled_from(["astar", "bidirectional"])), view=view)
    explorer.camera.level = 3 if level == 4 and view is View.TREE else level
    explorer.cursor = data.draw(st.sampled_from([None, *named.edges]))
    explorer.playback.seek(data.draw(st.integers(0, 6)))
    explorer.camera.size = size
    explorer.figure.pan(data.draw(st.integers(0, 3)) * size[0] // 4, 0)
    lines = drawn(explorer, size, colourless)
    assert {cell_len(line) for line in lines} == {size[0]}
    assert "\x1b" not in "".join(lines)


def test_romania_shows_every_name_estimate_and_cost_in_a_medium_terminal():
    explorer = explorer_on("romania", "astar")
    screen, named = "\n".join(drawn(explorer)), explorer.problem
    for name, roads in named.edges.items():
        assert name in screen
        assert f"h={named.estimates[name]:g}" in screen
        assert all(f"{cost:g}" in screen for cost in roads.values())


@pytest.mark.parametrize(("view", "label"), [("arrows", "← S"), ("distance", "140")])
def test_a_graph_without_estimates_has_room_for_the_labels_of_its_view(view, label):
    named = NamedGraph({"S": {"A": 100}, "A": {"G": 40}, "G": {}}, True, "S", ("G",))
    explorer = explorer_on(named, view=view)
    explorer.playback.seek(explorer.playback.end)
    assert label in "\n".join(drawn(explorer)[:-1])


def test_a_tree_joins_two_sides_where_they_meet():
    named = NamedGraph({"S": {"A": 1}, "A": {"B": 1}, "B": {"G": 1}, "G": {}}, True, "S", ("G",))
    explorer = explorer_on(named, "bidirectional", view="tree")
    assert not any("┗" in line for line in drawn(explorer))
    explorer.playback.seek(explorer.playback.end)
    assert "┛" in "\n".join(drawn(explorer)).partition("┗")[2]


def test_only_a_search_that_uses_estimates_shows_them():
    assert "h=" not in "\n".join(drawn(explorer_on("romania", "bfs")))


def test_each_directed_edge_has_a_head_beside_its_target():
    explorer = explorer_on("letters")
    drawn(explorer)
    found = explorer.figure.diagram
    for link in found.links:
        ((_, target),) = link.edges
        card = found.cards[target]
        ((x, y),) = [place for place, text in link.labels if text in "►◄▲▼"]
        assert card.x - 3 <= x <= card.x + card.width + 2
        assert card.y - 2 <= y <= card.y + card.height + 1


@pytest.mark.parametrize("view", ["scores", "tree"])
def test_the_books_sums_are_on_romania(view):
    explorer = explorer_on("romania", "astar", view=view)
    explorer.playback.seek(6)
    screen = "\n".join(drawn(explorer))
    for each in ("0+366=366", "140+253=393", "220+193=413", "317+100=417", "418+0=418"):
        assert each in screen


def test_a_maze_zooms_in_until_its_cells_hold_their_numbers():
    explorer = explorer_on("swamp", "bfs", view="order")
    explorer.playback.seek(120)
    assert "120" in " ".join(drawn(explorer, (44, 19))).replace("▀", " ").split()


def test_a_round_shows_its_limit():
    explorer = explorer_on("romania", "idastar")
    explorer.playback.seek(explorer.playback.end)
    assert "bound 418" in drawn(explorer)[0]


def test_a_sentence_with_wide_names_wraps_without_losing_any():
    lines = styles_for("dark").paragraph("東京 北京 大阪 京都", (10, 2))
    assert [line[0].text for line in lines] == ["東京 北京", "大阪 京都"]
