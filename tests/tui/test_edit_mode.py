"""Editing with the keyboard and the mouse."""

import pytest

from core.model.grid import DOWN, RIGHT
from tests.mazes import blocks
from tests.tui.driving import explorer_on, using
from tui.state.editing import has_wall

pytestmark = pytest.mark.anyio


async def test_the_keyboard_edits_and_the_search_runs_again(field):
    async with using(field) as user:
        await user.press("e", "right", "w", "shift+down", "J")
        assert field.maze == blocks("S#...", ".#...", ".#..Z")
        assert "no path" in user.screen
        assert "edited" in user.lines[0]
        await user.press("u", "7", "right", "z", "right", "Z", "up", "s")
        assert field.maze == blocks(".#...", ".#.S.", ".7ZZ.")
        assert "1 move," in user.screen
        await user.press("u", "u", "r")
        assert field.maze == blocks("S#...", ".#...", ".7ZZ.")


async def test_the_mouse_draws_with_the_tool_that_was_clicked(field):
    async with using(field) as user:
        await user.press("e")
        await user.drag(user.place_of((0, 1)), user.place_of((3, 1)))
        await user.click("s start")
        await user.drag(user.place_of((2, 0)))
        assert field.maze == blocks("..S..", "####.", "....Z")
        assert "4 moves," in user.screen


async def test_thin_walls_are_set_by_side():
    async with using(explorer_on("05x05-05")) as user:
        explorer, before = user.explorer, user.explorer.maze
        await user.press("e", "shift+down")
        assert has_wall(explorer.maze, before.start, DOWN) != has_wall(before, before.start, DOWN)
        x, y = user.place_of((2, 2))
        await user.drag((x + explorer.maze_figure.viewport.zoom.pixels - 1, y))
        assert has_wall(explorer.maze, (2, 2), RIGHT) != has_wall(before, (2, 2), RIGHT)


async def test_a_refused_edit_says_why(field):
    async with using(field) as user:
        await user.press("e", "w")
        assert "cannot stand on the start" in user.messages[-1]
        assert not field.document.edited
