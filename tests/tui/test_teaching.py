"""The code pane, going line by line, the rules, and a search that is shown while it runs."""

import re
import threading

import pytest

from core.generate import generate
from core.request import Request
from core.search import run as searching
from core.search.strategies import STRATEGIES
from tests.mazes import blocks
from tests.tui.driving import explorer_on, using
from tui.state import runs
from tui.state.exporting import plan
from tui.state.playback import AfterSearch

pytestmark = pytest.mark.anyio
ROOM = blocks("S..", ".#.", "..Z")
NEXT, BACK = "right_square_bracket", "left_square_bracket"


@pytest.mark.parametrize(("size", "at_first"), [((80, 24), False), ((120, 40), True)])
async def test_the_code_is_on_where_there_is_room_and_a_key_toggles_it(size, at_first):
    async with using(explorer_on("random-maze"), size) as user:
        await user.press("right")
        assert ("node = todo.take()" in user.screen) == at_first
        await user.press("C")
        assert ("node = todo.take()" in user.screen) != at_first


async def test_lines_go_both_ways_and_on_into_the_next_step():
    async with using(explorer_on(ROOM, "bfs")) as user:
        await user.press("right", *[NEXT] * 5)
        assert "Step 2, line 5 of 10: (2,0) is new." in user.words
        assert "▶ if not reached[child.state]:" in user.words
        assert "todo 1" in user.screen
        await user.press(NEXT, NEXT)
        assert "todo 2" in user.screen
        await user.press(*[BACK] * 7)
        assert "Step 1, line 12 of 12" in user.words
        await user.press("right")
        assert "Step 1: took (0,0)" in user.words


async def test_enter_runs_to_the_step_that_takes_the_cell_under_the_cursor():
    async with using(explorer_on(ROOM, "bfs")) as user:
        await user.press("i", "right", "right", "enter")
        assert "Step 4: took (2,0)" in user.words
        await user.press("left", "down", "enter")
        assert user.messages == ["bfs never takes (1,1)."]


async def test_a_rule_changes_the_search_at_once_and_waits_while_it_cannot_apply():
    async with using(explorer_on("swamp", "astar")) as user:
        before = len(user.explorer.run.trace)
        await user.press("r", "down", "down", "right")
        assert user.explorer.run.trace.method.title == "astar (ties oldest)"
        assert len(user.explorer.run.trace) > before
        await user.press("escape")
        assert "--ties oldest" in plan(user.explorer, "x.gif").command
        await user.press("2")
        assert user.explorer.run.trace.method.title == "bfs"
        await user.press("4")
        assert "astar (ties oldest)" in user.lines[0]


async def test_the_rules_dialog_reaches_every_strategy():
    async with using(explorer_on(ROOM, "dfs")) as user:
        await user.press("r")
        seen = []
        for _ in STRATEGIES:
            seen.append(user.explorer.run.name)
            await user.press("right")
        assert seen == list(STRATEGIES)


@pytest.mark.parametrize("strategy", ["dijkstra", "greedy", "iddfs"])
async def test_a_long_search_plays_before_it_has_ended(strategy, monkeypatch):
    monkeypatch.setattr("core.progress.BATCH", 50)
    monkeypatch.setattr("core.search.budget.TREE_NODES", 0)
    monkeypatch.setattr(runs, "QUICK_SEARCH_CELLS", 100)
    may_go_on = threading.Event()

    def held_up(maze, options, watcher):
        return searching.search(maze, options, lambda trace: (watcher(trace), may_go_on.wait(60)))

    explorer = explorer_on(generate("scatter", 60, 40, seed=1, terrain=True), "wall-follower")
    monkeypatch.setattr(runs, "search", held_up)

    async with using(explorer) as user:
        explorer.selection.request = Request(strategies=(strategy,))
        explorer.playback.after_search = AfterSearch.RESTART
        user.app.main.sync()
        await user.until(lambda: explorer.playback.growing)
        await user.press("v", "v", jobs=False)
        await user.wait(1000, jobs=False)
        assert explorer.playback.playing
        assert f"Step {explorer.playback.end}: took" in user.words
        assert explorer.run.trace.result is None
        may_go_on.set()
        await user.settle()
        await user.press("end")
        assert "result" in user.screen
        assert explorer.playback.finished


async def test_in_a_long_search_the_lines_are_marked_once_seeking_has_stopped():
    marked = r"▌[ \d]+while todo:"
    async with using(explorer_on(generate("scatter", 70, 70, seed=1), "bfs"), (150, 40)) as user:
        await user.press("pagedown")
        assert not re.search(marked, user.words)
        await user.wait(0.5)
        assert re.search(marked, user.words)
