import pytest

from tests.tui.driving import explorer_on, using

pytestmark = pytest.mark.anyio


async def test_the_palette_runs_the_command_that_was_typed():
    async with using(explorer_on()) as user:
        await user.press("ctrl+p")
        await user.type("thm light")
        assert user.explorer.theme == "light"
        assert user.app.theme == "mazescope-light"


async def test_a_command_from_the_palette_can_open_a_dialog():
    async with using(explorer_on()) as user:
        await user.press(":", *"help")
        assert "Help (?)" in user.screen
        await user.press("enter")
        assert "play or pause" in user.screen


@pytest.mark.parametrize(
    "bursts",
    [
        [["ctrl+p"], ["down"], ["enter", "enter"]],
        [["ctrl+p", "down", "enter", "enter"]],
        [["ctrl+p", "pagedown"]],
        [["ctrl+p"], [*"zzz", "pagedown", "enter"]],
    ],
)
async def test_keys_that_arrive_at_once_do_not_crash_the_palette(bursts):
    async with using(explorer_on("05x05-04")) as user:
        for keys in bursts:
            await user.burst(*keys)
        assert not user.has_quit
