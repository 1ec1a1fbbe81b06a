"""The pictures of a solver's mistake."""

import subprocess
import sys
from dataclasses import replace
from types import SimpleNamespace
from xml.etree import ElementTree

from core.model.named import NamedGraph
from core.model.problem import Source
from core.solvers.tasks import ALGORITHMS
from render.mistake import mistake_html
from render.mistake.boards import FAULT, OWN
from tests.mazes import blocks


def drawn(problem, **facts):
    """Each picture by its heading, and the legend's words."""
    usual = {"returned": [], "best": [], "takes": [], "marks": {}, "step": None, "state": None}
    example = SimpleNamespace(
        problem=problem, task=ALGORITHMS["astar"], to_goal=True, **usual | facts
    )
    pictures, legend = ElementTree.fromstring(mistake_html(example))
    return {figure.findtext("strong"): figure for figure in pictures}, [
        key[0].tail for key in legend
    ]


def lines(figure, colour):
    return [path.get("d") for path in figure.iter("path") if path.get("stroke") == colour]


def test_a_path_without_its_start_is_drawn_without_it_beside_a_cheapest():
    best = [(0, 0), (1, 0), (2, 0), (3, 0)]
    pictures, legend = drawn(blocks("S..Z"), returned=best[1:], best=best, state=(0, 0))
    own, right = pictures["The path that you returned"], pictures["A cheapest path"]
    assert len(lines(own, OWN)) == 2
    assert own.findtext("figcaption") == "2 moves\n(1,0) → (2,0) → (3,0)"
    assert right.findtext("figcaption").startswith("3 moves\n(0,0) →")
    assert {"x", "y", "0", "3"} <= {text.text for text in own.iter("text")}
    assert legend == ["start", "goal", "where it goes wrong", "your path", "a right answer"]


def test_a_move_through_a_wall_or_off_the_maze_stands_out():
    pictures, legend = drawn(blocks("S#Z"), returned=[(0, 0), (1, 0), (2, 0), (3, 0), (99, 0)])
    assert len(lines(pictures["The path that you returned"], FAULT)) == 3
    assert "no such move" in legend


def test_a_graph_shows_costs_estimates_and_takes_up_to_the_step_at_fault():
    edges = {"S": {"<a>": 1, "Z": 7.5}, "<a>": {"Z": 2}, "Z": {}}
    graph = NamedGraph(edges, True, "S", ("Z",), {"S": 3})
    facts = {"returned": ["S", "Z"], "best": ["S", "<a>", "Z"], "takes": ["S", "Z", "<a>"]}
    pictures, _ = drawn(graph, step=2, state="Z", **facts)
    assert {heading: figure.findtext("figcaption") for heading, figure in pictures.items()} == {
        "Your takes up to step 2": "S, Z",
        "The path that you returned": "1 move, cost 7.5\nS → Z",
        "A cheapest path": "2 moves, cost 3\nS → <a> → Z",
    }
    assert {"7.5", "h=3", "<a>"} <= {text.text for text in pictures["A cheapest path"].iter("text")}


def test_it_needs_neither_click_nor_a_compiled_library():
    code = "import sys, render.mistake, core.assignment; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"click", "pygame", "PIL", "pygraphviz", "subprocess"}.isdisjoint(loaded)


def test_the_goal_keeps_the_letter_of_its_file():
    pictures, _ = drawn(replace(blocks("S.Z"), source=Source(goal_letter="G")))
    assert {"S", "G", "Z"} & {text.text for text in pictures["The input"].iter("text")} == {
        "S",
        "G",
    }
