"""Watching a maze being made in the explorer."""

import pytest

from core.generate import Recipe, generate
from core.request import Request
from tests.running import mazescope, words_of
from tests.tui.driving import explorer_on, using
from tui.state import exporting
from tui.state.document import Document
from tui.state.explorer import Explorer

pytestmark = pytest.mark.anyio


def making(kind, *size, **options):
    explorer = Explorer(Request())
    explorer.open(Document.generate(Recipe(kind, *(size or (6, 4)), seed=7, **options), watch=True))
    return explorer


async def test_the_form_shows_the_making_and_enter_searches_the_finished_maze():
    async with using(explorer_on(), (120, 40)) as user:
        await user.press("g", "down", "tab", *"6x4", "tab", "7", "enter", "right", "right")
        assert "Step 2: picked the wall between" in user.words
        assert "walls.take(rng)" in user.screen
        assert "enter search" in user.lines[-1]
        second = user.screen
        await user.press("end", "home", "right", "right")
        assert user.screen == second
        await user.press("enter")
        assert (user.explorer.run.name, user.explorer.playback.step) == ("bfs", 0)
        assert user.explorer.run.trace.maze == generate("prim", 6, 4, seed=7, loops=0.1)


async def test_the_making_is_not_shown_once_watch_is_unticked():
    async with using(explorer_on()) as user:
        await user.press("g", "shift+tab", "shift+tab", " ", "enter")
        assert (user.explorer.maze.width, user.explorer.making) == (20, False)


async def test_the_form_says_why_it_shows_no_making():
    async with using(explorer_on()) as user:
        await user.press("g", "end", "enter")
        assert user.explorer.run.name == "bfs"
        assert any("empty has no steps" in message for message in user.messages)


async def test_the_mouse_and_the_keys_that_change_the_look_stay_with_the_making():
    async with using(making("wilson")) as user:
        await user.hover(user.place_of((2, 2)))
        await user.press("T", "plus", "right_square_bracket")
        assert user.explorer.making
        assert user.explorer.cursor is None


@pytest.mark.parametrize("key", ["1", "3", "v", "e", "c", "a"])
async def test_a_key_that_is_about_a_search_goes_on_to_it(key):
    async with using(making("wilson")) as user:
        await user.press(key)
        assert all(run.trace.found for run in user.explorer.runs)


async def test_a_maze_larger_than_the_terminal_shows_its_progress():
    async with using(making("division", 24, 18, blocks=True)) as user:
        assert user.explorer.maze_figure.viewport.zoom.cells > 1
        screens = set()
        for key in ("home", "pagedown", "end"):
            await user.press(key)
            strips = user.app.screen._compositor.render_strips()
            screens.add(tuple(tuple(strip.crop(0, 40)) for strip in strips[2:18]))
        assert len(screens) == 3


def test_the_export_command_gives_the_same_file(tmp_path):
    explorer = making("kruskal", loops=0.1, terrain=True)
    explorer.playback.seek(9)
    export = exporting.plan(explorer, "made.png")
    export.write()
    written = (tmp_path / "made.png").read_bytes()
    assert mazescope(*words_of(export.command)[1:]).exit_code == 0
    assert (tmp_path / "made.png").read_bytes() == written
