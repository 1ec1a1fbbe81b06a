"""The pictures of a solver's mistake."""

import subprocess
import sys
from dataclasses import replace
from types import SimpleNamespace
from xml.etree import ElementTree

from core.model.named import NamedGraph
from core.model.problem import Source
from core.scene.themes import THEMES, Role
from core.solvers.adjacency import Adjacency
from core.solvers.tasks import ALGORITHMS
from render.mistake import FAULT, OWN, mistake_html
from tests.mazes import blocks


def html(problem, **facts):
    usual = {"returned": [], "best": [], "takes": [], "marks": {}, "step": None, "state": None}
    attempt, task = SimpleNamespace(case=Adjacency(problem)), ALGORITHMS["astar"]
    known = {"problem": problem, "attempt": attempt, "task": task, "to_goal": True}
    return mistake_html(SimpleNamespace(**known | usual | facts))


def drawn(problem, **facts):
    """Each picture by its heading, and the legend's words."""
    pictures, legend = ElementTree.fromstring(html(problem, **facts))
    words = [texts(key)[-1] for key in legend]
    return {figure.findtext("strong"): figure for figure in pictures}, words


def texts(figure):
    return [text.text for text in figure.findall(".//{*}text")]


def lines(figure, role):
    colour = THEMES["light"].colours[role]
    return [path for path in figure.findall(".//{*}path") if path.get("fill") == colour]


def test_a_path_without_its_start_is_drawn_without_it_beside_a_cheapest():
    best = [(0, 0), (1, 0), (2, 0), (3, 0)]
    pictures, legend = drawn(blocks("S..Z"), returned=best[1:], best=best, state=(0, 0))
    own, right = pictures["The path that you returned"], pictures["A cheapest path"]
    assert len(lines(own, OWN)) == 2 * 2  # a line and an arrowhead each
    assert own.findtext("figcaption") == "2 moves\n(1,0) → (2,0) → (3,0)"
    assert right.findtext("figcaption").startswith("3 moves\n(0,0) →")
    assert {"x", "y", "0", "3"} <= set(texts(own))
    assert legend == ["start", "goal", "where it goes wrong", "your path", "a right answer"]


def test_a_move_through_a_wall_or_off_the_maze_stands_out():
    pictures, legend = drawn(blocks("S#Z"), returned=[(0, 0), (1, 0), (2, 0), (99, 0)])
    assert len(lines(pictures["The path that you returned"], FAULT)) == 3 * 4  # in dashes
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
    assert {"7.5", "h=3", "<a>"} <= set(texts(pictures["A cheapest path"]))


def test_it_needs_neither_click_nor_a_compiled_library():
    code = "import sys, render.mistake, core.assignment; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"click", "pygame", "PIL", "pygraphviz", "subprocess"}.isdisjoint(loaded)


def test_the_goal_keeps_the_letter_of_its_file():
    pictures, _ = drawn(replace(blocks("S.Z"), source=Source(goal_letter="G")))
    assert {"S", "G", "Z"} & set(texts(pictures["The input"])) == {"S", "G"}


def test_a_path_may_name_what_is_no_node_or_stand_still():
    graph = NamedGraph({"S": {"Z": 1}, "Z": {"S": 1}}, False, "Z", ("S",))
    pictures, legend = drawn(graph, returned=["Z", "Z", (7, 7), "Z", "S"], state=(7, 7))
    assert len(lines(pictures["The path that you returned"], OWN)) == 1
    assert "no such move" in legend


def test_a_maze_with_costs_on_its_moves_is_drawn_as_a_graph():
    pictures, _ = drawn(replace(blocks("S.Z"), thin=True, weights={(0, 0): 7}))
    assert {"(1, 0)", "7"} <= set(texts(pictures["The input"]))


def test_a_large_maze_has_a_close_up_with_the_steps_around_the_mistake():
    takes = [(x, 0) for x in range(1, 1001)]
    pictures, _ = drawn(blocks("S" + "." * 1232 + "Z"), takes=takes, state=(500, 0))
    close, whole = pictures["Your takes"].findall("div")
    assert close.text == "Close-up of (500,0)"
    rulers_and_steps = [*map(str, range(496, 505)), "0", *map(str, range(496, 505))]
    assert texts(close) == rulers_and_steps
    assert len(lines(close, FAULT)) == len(lines(whole, FAULT)) == 1


def test_a_graph_too_large_to_draw_has_a_close_up_without_a_false_start():
    edges = {f"n{n}": {f"n{n + 1}": 7} for n in range(300)} | {"n300": {}}
    graph, path = NamedGraph(edges, True, "n0", ("n300",)), list(edges)
    pictures, _ = drawn(graph, returned=path[:100] + path[200:], best=path, state="n200")
    (close,) = pictures["The path that you returned"].findall("div")
    assert {"n99", "n199", "n200", "n201", "7"} <= set(texts(close))
    assert len(lines(close, FAULT)) == 4 + 1  # the dashes and the ring
    start = THEMES["light"].colours[Role.START]
    assert start not in {shape.get("fill") for shape in close.iter()}


def test_a_large_maze_with_costs_on_its_moves_shows_those_around_the_mistake():
    maze = replace(blocks("S" + "." * 98 + "Z"), thin=True, weights={(50, 0): 7.5})
    pictures, _ = drawn(maze, state=(50, 0))
    assert {"(50, 0)", "7.5"} <= set(texts(pictures["The input"].find("div")))


def test_the_marks_in_a_large_maze_can_be_read_around_its_start():
    pictures, _ = drawn(blocks("S" + "." * 98 + "Z"), marks={(1, 0): "<"})
    assert "<" in texts(pictures["Your marks"])
