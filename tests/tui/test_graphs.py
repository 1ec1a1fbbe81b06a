"""Named graphs and search trees, through keys, the mouse and their files."""

import re
import threading
from itertools import combinations

import pytest

from core.model.grid import DOWN, LEFT, RIGHT, UP
from core.model.named import NamedGraph
from core.request import Reading
from core.scene.layout.routing import Router
from core.scene.tree import SearchTree
from tests.tui.driving import PATIENCE, explorer_on, search_now, using, write
from tui.draw.layout import choose_layout, has_room_for_code
from tui.draw.panes import panes
from tui.draw.sidebar import sidebar
from tui.draw.styles import styles_for
from tui.state import controls
from tui.state.document import Document
from tui.state.rules import change_rule

pytestmark = pytest.mark.anyio


def document_of(tmp_path, text, **reading):
    (path := tmp_path / "exam.edges").write_text(text, encoding="utf-8")
    return Document.load(str(path), Reading(**reading))


async def test_pointing_at_a_city_inspects_it_and_enter_runs_to_it():
    async with using(explorer_on("romania", "astar"), size=(120, 40)) as user:
        await user.hover(user.find("Pitesti"))
        await user.press("enter")
        assert user.explorer.playback.step == 5
        assert "parent Rimnicu Vilcea" in user.words
        await user.press("end")
        assert "the estimates are admissible" in user.words
        await user.press("e", "ctrl+s")
        assert ["a graph is edited in" in message for message in user.messages] == [True, True]


async def test_a_graph_and_its_estimates_reload(tmp_path):
    (estimates := tmp_path / "h.txt").write_text("S 1\nA 1\nB 1\nG 0\n", encoding="utf-8")
    explorer = explorer_on("letters", "astar")
    explorer.open(document_of(tmp_path, "S A 1\nA G 1\nA B 1\n", estimates=str(estimates)))
    async with using(explorer) as user:
        estimates.write_text("S 1\nA 77\nB 1\nG 0\n", encoding="utf-8")
        await user.notice_files()
        assert "h=77" in user.screen
        document_of(tmp_path, "S A 1\nA G 1\nA B 1\nS G 55\n")
        await user.notice_files()
        assert explorer.run.trace.path == ["S", "G"]


async def test_the_estimates_of_a_bundled_graph_reload():
    explorer = explorer_on("letters", "astar")
    estimates = "".join(f"{name} 0\n" for name in explorer.problem.names)
    explorer.open(Document.load("letters", Reading(estimates=write("h.txt", estimates))))
    async with using(explorer, (120, 40)) as user:
        write("h.txt", estimates.replace("A 0", "A 77"))
        await user.notice_files()
        assert "h=77" in user.screen


def test_a_graph_without_estimates_is_no_trap_for_astar(tmp_path):
    explorer = explorer_on("romania", "astar")
    explorer.open(document_of(tmp_path, "S A 2\nA G 1\n"))
    search_now(explorer)
    assert explorer.run.name == "dijkstra"
    assert "no estimates" in explorer.notices[-1]
    change_rule(explorer, "strategy", 1)
    controls.toggle_comparison(explorer)
    search_now(explorer)
    assert [run.name for run in explorer.runs] == ["bidirectional", "bfs"]


def test_the_arrows_reach_every_city():
    explorer, reached = explorer_on("romania"), ["Arad"]
    for city in reached:
        for direction in (RIGHT, DOWN, LEFT, UP):
            explorer.cursor = city
            controls.move_cursor(explorer, direction)
            if explorer.cursor not in reached:
                reached.append(explorer.cursor)
    assert len(reached) == 20


def test_a_graph_larger_than_its_pane_follows_the_search():
    explorer = explorer_on("romania", "dijkstra")
    explorer.resize((30, 9))
    for step in range(explorer.playback.end + 1):
        explorer.playback.seek(step)
        explorer.follow()
        figure = explorer.figure
        card, (left, top) = (
            figure.diagram.cards[explorer.problem.states[explorer.current]],
            figure.origin,
        )
        assert not figure.is_whole()
        assert all(0 <= left + x < 30 and 0 <= top + y < 9 for x, y in card.places())


def test_a_graph_too_large_to_draw_shows_its_tree(tmp_path):
    explorer = explorer_on("letters")
    explorer.open(
        document_of(
            tmp_path, "start 0\ngoal 300\n" + "".join(f"{n} {n + 1} 2\n" for n in range(300))
        )
    )
    search_now(explorer)
    assert explorer.figure.tree.nodes
    assert "too large to draw" in explorer.notices[-1]


def test_the_code_pane_is_on_only_where_the_graph_still_reads_well():
    assert has_room_for_code(explorer_on("letters"), (120, 40))
    assert has_room_for_code(explorer_on("romania"), (120, 40))
    assert not has_room_for_code(explorer_on("romania", "astar", view="scores"), (120, 36))
    assert has_room_for_code(explorer_on("romania"), (200, 50))


async def test_keys_work_while_a_large_tree_is_laid_out(monkeypatch):
    gate, lay_out = threading.Event(), SearchTree.at
    monkeypatch.setattr("tui.figures.tree._QUICK_NODES", 5)
    monkeypatch.setattr(SearchTree, "at", lambda *given: gate.wait(PATIENCE) and lay_out(*given))
    async with using(explorer_on("romania", "astar", view="scores")) as user:
        await user.press("v", "end", jobs=False)
        assert user.explorer.playback.finished
        assert "laying out" in user.screen
        gate.set()
        await user.settle()
        assert "418+0=418" in user.screen


async def test_keys_work_while_a_dense_graph_is_laid_out_with_its_labels(tmp_path, monkeypatch):
    edges = "".join(f"n{a} n{b} {a + b}\n" for a, b in combinations(range(15), 2))
    explorer, gate = explorer_on("letters"), threading.Event()
    explorer.open(document_of(tmp_path, "start n0\ngoal n14\n" + edges))
    route = Router.route
    async with using(explorer) as user:
        monkeypatch.setattr(Router, "route", lambda *a, **k: gate.wait(PATIENCE) and route(*a, **k))
        await user.press("v", "end", jobs=False)
        assert explorer.playback.finished
        assert "laying out" in user.screen
        gate.set()
        await user.settle()
        assert "laying out" not in user.screen
        assert explorer.figure.diagram.label_width > 0


def test_zooming_a_graph_passes_over_the_levels_that_do_not_fit():
    explorer, captions = explorer_on("romania"), []
    explorer.resize((42, 17))
    for closer in (False, False, True, True, True, True):
        controls.zoom(explorer, closer)
        captions.append((explorer.figure.caption(), explorer.figure.is_whole()))
    assert captions[:3] == [("overview", True), ("overview", True), ("short names", True)]
    assert captions[3:] == [("", False)] * 3


def test_a_node_named_zero_can_be_inspected():
    explorer = explorer_on(NamedGraph({0: {1: 2}, 1: {}}, True, 0, (1,)))
    explorer.cursor = 0
    lines = sidebar(styles_for("dark"), explorer, (40, 30))
    assert "node 0" in "".join(segment.text for line in lines for segment in line)


def test_the_arrows_go_down_a_tree_and_back_up():
    explorer = explorer_on("romania", "astar", view="tree")
    explorer.playback.seek(1)
    explorer.cursor = "Arad"
    controls.move_cursor(explorer, DOWN)
    assert explorer.cursor in ("Sibiu", "Timisoara", "Zerind")
    controls.move_cursor(explorer, UP)
    assert explorer.cursor == "Arad"


@pytest.mark.parametrize("view", ["search", "order", "scores"])
@pytest.mark.parametrize(
    ("strategies", "least"), [(["astar"], 20), (["astar", "bfs"], 16), (["astar", "bfs", "dfs"], 9)]
)
def test_a_small_terminal_shows_most_of_romania_with_its_start(view, strategies, least):
    explorer = explorer_on("romania", *strategies, view=view)
    size = (80 if explorer.comparing else 44), 19
    layout = choose_layout(explorer, size)
    explorer.resize(layout.maze_size)
    lines = panes(styles_for("dark"), explorer, size, layout)
    shown = "".join(segment.text for line in lines for segment in line)
    assert "►Arad" in shown
    assert sum(name[:3] in shown for name in explorer.problem.names) >= least


async def test_a_zoomed_graph_shows_what_a_step_took_and_added_and_no_half_number():
    async with using(explorer_on("romania", "astar", view="scores")) as user:
        await user.press("+", "home", *["right"] * 4)
        figure = "\n".join(line[:44] for line in user.lines)
        assert "239+176=415" in figure
        assert "450+0=450" in figure
        for g, h, f in re.findall(r"(?<![…\d])(\d+)\+(\d+)=(\d+)(?![…\d])", figure):
            assert int(g) + int(h) == int(f)
