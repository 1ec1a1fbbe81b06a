"""The two figures that are made of nodes: the named graph and the search tree."""

import random
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.model.named import NamedGraph
from core.scene.layout.positions import MAX_NODES
from core.scene.scene import View
from core.scene.themes import THEMES, Role
from render import font
from render.picture import Moment
from render.shapes import Area, Box, Polygon, Text
from tests.mazes import blocks, named, named_graphs
from tests.render.pictures import (
    check_frames_are_stills,
    data,
    decoded,
    figures_in,
    overlap,
    picture_of,
    runs,
    said,
    words,
)

pytest.importorskip("pygraphviz")


def figure_of(traces, **options):
    return figures_in(picture_of(traces, **options))[0].drawing


def check_legible(figure, step):
    """Every shape is inside the figure, no text is on another, and no node on another."""
    whole, texts = Area(0, 0, *figure.size).grown(1), []
    for shape in figure.shapes(Moment(step)):
        if isinstance(shape, Text):
            width, height = font.width(shape.text, shape.size), shape.size
            texts.append(Area(shape.x - width / 2, shape.y - height / 2, width, height))
            assert whole.encloses(texts[-1])
        elif isinstance(shape, Box):
            assert whole.encloses(Area(*shape[:4]))
        else:
            assert all(whole.contains(shape.x + x, shape.y + y) for x, y in shape.corners)
    nodes = [area for _, area, _node in figure.areas(Moment(step))]
    assert not any(overlap(a, b) for a, b in combinations(texts, 2))
    assert not any(overlap(a, b) for a, b in combinations(nodes, 2))
    assert all(node.encloses(text) for text in texts for node in nodes if overlap(node, text))


@pytest.mark.parametrize("view", View)
def test_romania_is_legible_in_every_view(view):
    figure = figure_of(runs("romania", "astar"), show=view)
    for step in (0, 4, 6):
        check_legible(figure, step)
    assert not figure.notes


@settings(max_examples=25)
@given(named_graphs(most=9), st.sampled_from(["search", "scores", "order", "tree", "arrows"]))
def test_random_graphs_are_legible(graph, view):
    (trace,) = runs(graph, "astar")
    check_legible(figure_of([trace], show=view), len(trace))


def test_the_largest_graph_is_legible_even_with_nodes_almost_on_top_of_each_other():
    rng, nodes = random.Random(1), range(MAX_NODES)
    places = {node: (node % 20 + rng.random(), node // 20 + rng.random()) for node in nodes}
    edges = {a: {b: rng.randint(1, 99) for b in (a + 20,) if b in nodes} for a in nodes}
    figure = figure_of(runs(NamedGraph(edges, True, 0, (240,), positions=places), "bfs"))
    check_legible(figure, 5)
    assert "moved apart" in figure.notes[0]


def test_a_complete_graph_keeps_every_cost_and_its_unsmoothed_frames_equal_their_stills():
    edges = {a: {b: 1 + a + b for b in range(24) if b != a} for a in range(24)}
    traces = runs(NamedGraph(edges, False, 0, (23,)), "bfs")
    figure = figure_of(traces, show="maze")
    check_legible(figure, 0)
    shapes = list(figure.shapes(Moment(0)))
    assert sum(isinstance(shape, Text) for shape in shapes) == 24 + 24 * 23 // 2
    assert not any(shape.smooth for shape in shapes if isinstance(shape, Polygon))
    check_frames_are_stills(traces, 12, plain=True)


def test_a_chain_of_nodes_that_has_to_be_pushed_apart_stays_within_a_poster():
    edges = {a: {a + 1: 10} for a in range(MAX_NODES - 1)} | {MAX_NODES - 1: {}}
    assert max(figure_of(runs(NamedGraph(edges, True, 0, (9,)), "bfs")).size) < 5000


def test_a_folded_tree_is_legible_and_says_that_it_is_folded():
    traces = runs("random-maze", "astar")
    figure = figure_of(traces, show="tree")
    for step in range(0, len(traces[0]), 40):
        check_legible(figure, step)
    assert "nodes folded away" in said(traces, show="tree")


def test_a_graph_shows_every_name_cost_and_estimate():
    traces = runs(named("SA3 AS4 AA5 AG2.5", S=7, A=1, G=0), "astar")
    expected = ["S", "A", "G", "3", "4", "5", "2.5", "h=7", "h=1", "h=0"]
    assert sorted(words(data("svg", traces, plain=True))) == sorted(expected)


def test_opposite_edges_stay_apart_and_each_arrow_ends_at_its_node():
    figure = figure_of(runs(named("SG3 GS4 GG5")), show="maze")
    nodes, links = figure.geometry.nodes, figure.geometry.curves
    lines = [shape for shape in figure.shapes(Moment(0)) if isinstance(shape, Polygon)]
    for (ends, curve), line in zip(links.items(), lines, strict=True):
        tip = line.corners[len(line.corners) // 2]
        assert abs(complex(*tip) - curve[-1]) < 0.1
        assert nodes[ends[1]].grown(8).contains(*tip)
    there, back = (curve[len(curve) // 2] for (a, b), curve in links.items() if a != b)
    assert abs(there - back) > 20


@pytest.mark.parametrize("view", ["search", "tree"])
def test_names_stay_text(view):
    names = ["La Crosse", "Zürich", "東京", "<b>&amp;</b>", "[red]x", "\\N"]
    edges = {name: dict.fromkeys(names[place + 1 :][:1], 1) for place, name in enumerate(names)}
    traces = runs(NamedGraph(edges, True, names[0], (names[-1],)))
    assert set(names) <= set(words(data("svg", traces, show=view, todo=True)))


def test_a_round_starts_with_a_clean_figure_and_shows_its_limit():
    traces = runs("romania", "idastar")
    step = traces[0].rounds[3].step
    shown = words(data("svg", traces, show="scores", step=step, plain=True))
    assert {word for word in shown if "+" in word} == {"0+366=366", "140+253=393"}
    assert {"bound", "415"} <= set(said(traces, step=step))


def test_a_race_shares_one_drawing_and_says_whose_rule_is_whose():
    traces = runs("romania", "bfs", "astar")
    first, second = (placed.drawing for placed in figures_in(picture_of(traces, todo=True)))
    assert first.geometry is second.geometry
    text = " ".join(said(traces, todo=True, step=1))
    assert text.count("Neighbours are tried in alphabetical order.") == 1
    assert "Breadth-first search: A node keeps the first path" in text
    assert "Timisoara" in text


@pytest.mark.parametrize(("view", "theme"), zip(["scores", "tree"], THEMES, strict=False))
def test_frames_equal_their_stills(view, theme):
    check_frames_are_stills(runs("romania", "astar"), 3, show=view, theme=theme, plain=True)


def test_a_search_of_six_steps_leaves_time_to_read_each():
    frames = decoded(data("gif", runs("romania", "astar"), plain=True))
    assert [milliseconds for _, milliseconds in frames] == [1500] * 6 + [3000]


@pytest.mark.parametrize(
    ("strategy", "step", "parent"), [("bfs", 1, "S"), ("bidirectional", 2, "G")]
)
def test_an_arrow_points_at_the_node_that_another_was_reached_from(strategy, step, parent):
    (trace,) = runs(named("SA AB BC CG"), strategy)
    figure = figure_of([trace], show="arrows")
    arrows = [
        s for s in figure.shapes(Moment(step)) if isinstance(s, Polygon) and s.colour == Role.INK
    ]
    tips = [arrow.corners[len(arrow.corners) // 2] for arrow in arrows]
    node = figure.geometry.nodes[trace.graph.state(parent)].grown(8)
    assert any(node.contains(*tip) for tip in tips)


def test_the_lines_of_a_folded_tree_add_up_to_the_moves_of_its_path():
    (trace,) = runs(blocks("S" + "." * 39 + "Z"))
    figure = figure_of([trace], show="tree")
    texts = [shape.text for shape in figure.shapes(Moment(len(trace))) if isinstance(shape, Text)]
    folds = [int(text.split()[0]) for text in texts if text.endswith(" moves")]
    lines = len(list(figure.areas(Moment(len(trace))))) - 1
    assert folds
    assert sum(folds) + lines - len(folds) == 40
