"""Time, strategies, views and the camera, through keys and the mouse."""

import threading

import pytest
from textual import events

from core import progress
from core.request import Reading, Request
from core.scene.scene import View
from core.search.strategies import STRATEGIES
from tests.tui.driving import PATIENCE, explorer_on, using
from tui.state import runs
from tui.state.document import Document
from tui.state.explorer import VIEWS, Explorer
from tui.state.selection import MENU

pytestmark = pytest.mark.anyio


async def test_it_opens_playing_and_the_keys_move_through_time():
    async with using(explorer_on()) as user:
        playback = user.explorer.playback
        await user.wait(2)
        assert "Step 40: took" in user.screen
        await user.press("up", " ")
        await user.wait(2)
        assert (playback.step, playback.speed) == (40, 50)
        assert "paused · 50 steps/s" in user.screen
        await user.press("right", "right", "left")
        assert "Step 41: took" in user.screen
        await user.press("end")
        assert "shortest" in user.screen
        await user.press("home", "pagedown")
        assert playback.step == pytest.approx(playback.end / 10, abs=1)


async def test_the_default_maze_fits_whole_at_80x24():
    async with using(explorer_on()) as user:
        viewport = user.explorer.maze_figure.viewport
        assert (viewport.xs, viewport.ys, viewport.zoom.cells) == (range(30), range(30), 1)


async def test_the_timeline_can_be_clicked_and_dragged():
    async with using(explorer_on()) as user:
        playback, (left, row) = user.explorer.playback, user.find("●")
        right = user.lines[row].rindex("─")
        await user.drag(((left + right) // 2, row))
        assert playback.step == pytest.approx(playback.end / 2, rel=0.05)
        await user.drag((left + 3, row), (left + 9, 5), (79, 5))
        assert playback.finished
        await user.hover((left, row))
        assert playback.finished


async def test_a_digit_or_a_click_switches_the_strategy_and_keeps_the_step():
    async with using(explorer_on(), (110, 36)) as user:
        await user.wait(2)
        await user.press("1")
        assert "todo: stack" in user.screen
        await user.click("astar")
        assert "priority queue" in user.screen
        assert "Step 40:" in user.screen


async def test_a_search_that_is_refused_says_why_and_leaves_the_one_before():
    async with using(explorer := explorer_on("romania", "astar")) as user:
        before = explorer.runs
        await user.press(STRATEGIES["wall-follower"].key)
        assert "wall-follower" in user.messages[-1]
        assert (explorer.runs, explorer.selection.strategies) == (before, ("astar",))


async def test_two_keys_reach_every_strategy():
    async with using(explorer_on("05x05-02")) as user:
        for name in STRATEGIES:
            await user.press("s", MENU[name])
            assert [run.name.partition(":")[0] for run in user.explorer.runs] == [name]
        await user.press("s", "up", "enter")
        assert user.explorer.run.name == "iddfs"
        await user.burst("s", "a")
        assert (user.explorer.run.name, user.in_dialog) == ("idastar", False)


async def test_a_comparison_names_its_strategies_in_full_with_their_keys():
    async with using(explorer_on("05x05-02", "iddfs", "round-robin")) as user:
        assert user.lines[1].split("  ")[:2] == [" 1 dfs", "2 bfs"]
        assert user.lines[1].rstrip().endswith("s i iddfs  0 round-robin  s more…")


async def test_v_goes_through_every_view():
    async with using(explorer_on()) as user:
        for view in [*list(VIEWS)[1:], View.SEARCH]:
            await user.press("v")
            assert f"╭─ {view} ─" in user.screen


async def test_the_inspector_follows_the_mouse_and_the_cursor():
    async with using(explorer_on("empty_maze"), (120, 40)) as user:
        await user.press("end")
        await user.hover(user.place_of((2, 1)))
        assert "cell (2,1)" in user.screen
        assert "3 from the start" in user.screen
        await user.press("i", "down", "right")
        assert "cell (3,2)" in user.screen
        await user.hover((119, 0))
        assert "cell (3,2)" in user.screen
        await user.press("escape")
        assert "cell (" not in user.screen


async def test_compared_strategies_run_on_one_clock():
    async with using(explorer_on()) as user:
        await user.press("c", "3")
        await user.wait(1)
        assert user.screen.count("visited 20") == 3
        assert user.messages[-1].startswith("Added dijkstra")
        assert "dijkstra · Step 20" in user.screen
        await user.press("tab")
        assert "bfs · Step 20" in user.screen
        await user.press("c")
        assert "todo: queue" in user.screen


async def test_the_table_lists_all_strategies_and_shows_the_chosen_one():
    async with using(explorer_on("swamp")) as user:
        await user.press("t")
        assert "2 bfs 22 102" in user.words
        assert "0 round-robin" in user.screen
        await user.press("down", "enter")
        assert user.explorer.run.trace.label == "astar"


async def test_the_wheel_zooms_a_drag_pans_and_f_fits():
    async with using(explorer_on()) as user:
        explorer, whole = user.explorer, user.explorer.maze_figure.viewport
        await user.mouse(events.MouseScrollUp, (5, 5))
        await user.press("+")
        before = explorer.maze_figure.viewport
        assert before.zoom.pixels == 3
        await user.drag((30, 12), (20, 10))
        assert (explorer.maze_figure.viewport.left, explorer.maze_figure.viewport.top) == (
            before.left - 10,
            before.top - 4,
        )
        assert "3× panned" in user.screen
        await user.press("f")
        assert explorer.maze_figure.viewport == whole


async def test_keys_answer_during_a_long_load_and_search_and_the_newer_request_wins(monkeypatch):
    gates = {"loading": threading.Event(), "searching": threading.Event()}
    real_runs_for, began = runs.runs_for, threading.Event()

    def held_up(task, work):
        progress.report(task, 1, 2)
        began.set()
        gates[task].wait(PATIENCE)
        return work()

    monkeypatch.setattr(
        runs, "runs_for", lambda *a: held_up("searching", lambda: real_runs_for(*a))
    )
    async with using(
        Explorer(Request()),
        load=lambda: held_up("loading", lambda: Document.load("swamp", Reading())),
    ) as user:
        for task, gate in gates.items():
            await user.until(began.is_set)
            began.clear()
            await user.wait(1, jobs=False)
            assert f"{task} ━━━━━─────  50%" in user.screen
            await user.press("?", jobs=False)
            assert "play or pause" in user.screen
            await user.press("escape", "1", "5", jobs=False)
            gate.set()
        await user.settle()
        assert [run.trace.label for run in user.explorer.runs] == ["greedy"]


async def test_an_option_that_makes_no_difference_is_noted_at_the_start():
    async with using(explorer_on("swamp", "bfs", weight=3)) as user:
        assert "--weight makes no difference" in user.messages[-1]


async def test_a_message_makes_way_for_the_sentence_of_the_next_step():
    async with using(explorer_on("swamp", "bfs", weight=3)) as user:
        assert user.app._notifications
        await user.press("right")
        assert not user.app._notifications


async def test_the_code_stands_beside_romania_at_120x40():
    async with using(explorer_on("romania", "astar"), (120, 40)) as user:
        assert "def astar" in user.screen
        assert "Rimnicu Vilcea" in user.screen
