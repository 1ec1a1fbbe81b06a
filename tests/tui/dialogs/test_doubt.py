"""A file that can be read in several ways."""

from functools import partial

import pytest

from core.request import Reading, Request
from tests.tui.driving import explorer_on, using, write
from tui.state.document import Document
from tui.state.explorer import Explorer

pytestmark = pytest.mark.anyio
TWO_MAZES = 'a = ["#####", "#S.Z#", "#####"]\nb = ["######", "#S..Z#", "######"]\n'


async def test_a_doubtful_file_shows_each_reading_and_opens_the_chosen_one():
    async with using(explorer_on()) as user:
        await user.press("o")
        await user.type(write("two.py", TWO_MAZES))
        assert "5×3 · 2 moves" in user.screen
        assert "6×3 · 3 moves" in user.screen
        await user.press("right", "enter")
        assert user.explorer.maze.width == 6
        await user.press("x")
        assert "--pick" in user.words


@pytest.mark.parametrize("key", ["enter", "escape"])
async def test_a_doubtful_file_is_asked_about_at_the_start(key):
    load = partial(Document.load, write("two.py", TWO_MAZES), Reading())
    async with using(Explorer(Request()), load=load) as user:
        await user.settle()
        await user.press(key)
        if key == "enter":
            assert (user.explorer.maze.width, user.in_dialog) == (5, False)
        else:
            assert "--pick" in str(user.app.return_value)
