"""Random keys, mouse events and sizes."""

import random

import pytest

from tests.tui.driving import explorer_on, using
from tui import commands
from tui.state.explorer import Mode

pytestmark = pytest.mark.anyio


@pytest.fixture
def dialogs_painted_only_when_read():
    """Not here, where painting them must not crash either."""


@pytest.fixture(autouse=True)
def no_pictures(monkeypatch):
    """Writing one takes as long as fifty keys."""
    monkeypatch.setattr("tui.state.exporting.Export.write", lambda export: None)


@pytest.mark.parametrize(
    ("seed", "maze"), [(1, "random-maze"), (2, "10x10-02"), (3, "swamp"), (4, "romania")]
)
async def test_random_keys_mouse_and_resizes_never_crash(seed, maze, monkeypatch):
    if seed == 3:
        monkeypatch.setenv("NO_COLOR", "1")
    for module in ("tui.actions", "tui.dialogs.generate"):
        monkeypatch.setattr(f"{module}.fresh_seed", lambda: seed)
    rng = random.Random(seed)
    keys = [command.keys.split()[0] for command in commands.COMMANDS.values() if command.keys]
    keys = [key for key in keys if key not in ("q", "colon")] + ["e"] * 4
    if maze == "romania":  # stay with the graph
        keys = [key for key in keys if key not in ("o", "g", "n")] + ["v", "i", "c"] * 3
    async with using(explorer_on(maze)) as user:
        modes = set()
        for _ in range(60):
            width, height = user.app.size
            places = [(rng.randrange(width), rng.randrange(height)) for _ in range(3)]
            roll = rng.random()
            if user.in_dialog:
                await user.press(rng.choice(["escape", "escape", "enter", "down", "tab"]))
            elif roll < 0.7:
                await user.press(rng.choice(keys))
            elif roll < 0.8:
                # Not on the footer, where a click may quit.
                above = [(x, min(y, max(height - 2, 0))) for x, y in places]
                await user.drag(*above[: rng.randint(1, 3)], button=rng.choice([1, 1, 3]))
            elif roll < 0.87:
                await user.hover(places[0])
            elif roll < 0.93:
                await user.wait(rng.random() * 9)
            else:
                await user.resize(rng.choice([3, 20, 64, 80, 175]), rng.choice([2, 7, 24, 31]))
            modes.add(user.explorer.mode)
            assert not user.has_quit
        assert Mode.EDIT in modes or maze == "romania"
        assert all(run.trace.graph.problem is user.explorer.problem for run in user.explorer.runs)


@pytest.mark.parametrize("seed", range(2))
async def test_bursts_of_keys_in_tiny_terminals_never_crash(seed, monkeypatch):
    for module in ("tui.actions", "tui.dialogs.generate"):
        monkeypatch.setattr(f"{module}.fresh_seed", lambda: seed)
    rng = random.Random(seed)
    opening = ["ctrl+p", "o", "g", "t", "x", "?", "ctrl+s", "e", "c"]
    following = ["enter", "enter", "escape", "down", "pagedown", "pageup", "end", "tab", " ", "2"]
    async with using(explorer_on("05x05-04")) as user:
        monkeypatch.setattr(
            user.app.main.actions, "quit", user.app.main.actions.cancel
        )  # in the palette
        for key in rng.sample(opening, 6):
            await user.resize(rng.choice([1, 2, 5, 13, 80]), rng.choice([1, 2, 4, 24]))
            await user.burst(key, *rng.choices(following, k=rng.randrange(4)))
            await user.burst(*rng.choices(following, k=4))
            await user.burst("escape", "escape")
            assert not user.has_quit
