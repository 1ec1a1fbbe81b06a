"""The explorer's frames and first paint: `python -m benchmarks.explorer`.

Each app runs in Textual's own event loop and writes real escape codes to a driver that drops
them. A frame is timed in processor time, since Textual sleeps between frames.
"""

import asyncio
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial

from rich.text import Text
from textual.app import App, ComposeResult
from textual.drivers.headless_driver import HeadlessDriver
from textual.pilot import Pilot
from textual.widgets import Static

from benchmarks.harness import faster, figure, race, slower
from core.generate import generate
from core.model.maze import Maze
from core.request import Request
from core.search.strategies import STRATEGIES
from tui.app import FRAMES_PER_SECOND, ExplorerApp
from tui.draw.styles import styles_for
from tui.figures.camera import HALF_BLOCKS, Zoom
from tui.state.document import Document
from tui.state.explorer import Explorer
from tui.state.runs import runs_for

SIZE = (200, 50)
FRAMES, ROUNDS = 12, 3


class Terminal(HeadlessDriver):
    is_headless = False
    written: asyncio.Event

    def write(self, data: str) -> None:
        self.written.set()


class WithStatic(App[None]):
    """Only the maze, from our own painter, in a `Static`.

    It is styled a character at a time, or with our merged runs, which makes it much faster
    where the picture is smooth.
    """

    def __init__(self, explorer: Explorer, merged: bool) -> None:
        super().__init__()
        self.explorer, self.merged, self.static = explorer, merged, Static()

    def compose(self) -> ComposeResult:
        yield self.static

    def repaint(self) -> None:
        lines = styles_for("dark").figure(self.explorer.figure)
        pieces = (lambda text: [text]) if self.merged else list
        rows = (
            Text.assemble(*((piece, run.style) for run in line for piece in pieces(run.text)))
            for line in lines
        )
        self.static.update(Text("\n").join(rows), layout=False)


def frame_time(app: App, explorer: Explorer, redraw: Callable[[], None], steps: list[int]) -> float:
    """The median seconds from a new step to its escape codes."""
    seconds = []

    async def drive(pilot: Pilot) -> None:
        await pilot.pause()
        while isinstance(app, ExplorerApp) and app.main.jobs.slots:
            await pilot.pause()
        for step in steps:
            Terminal.written.clear()
            began = time.thread_time()
            explorer.playback.seek(step)
            redraw()
            await Terminal.written.wait()
            seconds.append(time.thread_time() - began)
        app.exit()

    Terminal.written, app.driver_class = asyncio.Event(), Terminal
    app.run(size=SIZE, auto_pilot=drive)
    return statistics.median(seconds[1:])


def ours(explorer: Explorer, steps: list[int]) -> float:
    app = ExplorerApp(explorer)
    return frame_time(app, explorer, lambda: app.main.redraw(), steps)


def with_static(explorer: Explorer, steps: list[int], merged: bool) -> float:
    app = WithStatic(explorer, merged)
    app.static.styles.height = SIZE[1]
    return frame_time(app, explorer, app.repaint, steps[:5])


def searched(side: int) -> Explorer:
    explorer = Explorer(Request(strategies=("bfs",)))
    explorer.open(Document(generate("scatter", side, side, seed=1)))
    explorer.show(runs_for(explorer.maze, explorer.selection.request))
    explorer.playback.playing = explorer.camera.following = False
    explorer.camera.centre = side / 2, side / 2
    return explorer


def playing(explorer: Explorer) -> list[int]:
    """Frames at the default speed, while the search crosses the middle of the maze."""
    playback = explorer.playback
    return [
        playback.end // 2 + frame * playback.speed // FRAMES_PER_SECOND for frame in range(FRAMES)
    ]


def seeking(explorer: Explorer) -> list[int]:
    """Back and forth across the middle, so that nearly every cell in sight changes."""
    half, rng = explorer.playback.end // 2, random.Random(1)
    return [frame % 2 * half + rng.randrange(half) for frame in range(FRAMES)]


def frames() -> None:
    huge, small = searched(2000), searched(200)
    zooms: dict[str, Zoom | None] = {"whole maze": None, "half blocks": HALF_BLOCKS}
    for seen, zoom in zooms.items():
        huge.camera.zoom = small.camera.zoom = zoom
        for name, steps in ("playing frame", playing), ("seek", seeking):
            statics = [(partial(with_static, merged=merged), huge) for merged in (False, True)]
            runs = (ours, huge), (ours, small), *statics
            rounds = [[timed(it, steps(it)) for timed, it in runs] for _ in range(ROUNDS)]
            large, little, static, merged = map(statistics.median, zip(*rounds, strict=True))
            work = f"{name}, 2000x2000, {seen}"
            faster(f"{work}: Static, by character", large, static, at_least=8)
            faster(f"{work}: Static, merged runs", large, merged, at_least=8)
            slower(f"{work}: ours on 200x200", large, little, at_most=2)


FIRST_PAINT = """
import os, sys
from textual.app import App
from textual.drivers.headless_driver import HeadlessDriver

class Terminal(HeadlessDriver):
    is_headless = False
    def _get_terminal_size(self):
        return 200, 50
    def write(self, data):
        if {painted!r} in data:
            os._exit(0)

App.get_driver_class = lambda app: Terminal
{start}
"""
EMPTY = FIRST_PAINT.format(painted=" " * 200, start="App().run()")
EXPLORER = FIRST_PAINT.format(
    painted="Step 0",
    start="import runpy, tui.terminal; tui.terminal.take_terminal = lambda piped: None\n"
    "runpy.run_module('tui', run_name='__main__')",
)


def first_paint() -> None:
    """From starting Python to the first screen; ours with the default maze searched."""
    with tempfile.TemporaryDirectory() as cache:
        # Both start from compiled code, as an installed package does.
        env = {**os.environ, "PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        run = partial(subprocess.run, env=env, check=True)
        starts = (partial(run, [sys.executable, "-c", code]) for code in (EXPLORER, EMPTY))
        explorer, empty = race(*starts, rounds=15)
    slower("first paint: against an empty Textual app", explorer, empty, at_most=1.5)


async def _first_step(maze: Maze, strategy: str) -> float:
    """Seconds from a loaded maze until a step is on screen, while the search goes on."""
    loaded, painted = [], []

    def load() -> Document:
        loaded.append(time.perf_counter())
        return Document(maze)

    class Watching(Terminal):
        def write(self, data: str) -> None:
            if re.search(r"Step [1-9]", data) and not painted:
                painted.append(time.perf_counter())
                app.exit()

    app = ExplorerApp(Explorer(Request(strategies=(strategy,))), load)
    app.driver_class = Watching
    await app.run_async(size=SIZE)
    return painted[0] - loaded[0]


def first_steps() -> None:
    maze = generate("scatter", 2000, 2000, seed=1, terrain=True)
    sys.setswitchinterval(0.001)  # as the command does
    for name in STRATEGIES:
        run = f"{name}:limit=100" if name == "depth-limited" else name
        seconds = asyncio.run(_first_step(maze, run))
        figure(f"first step on 2000x2000 with terrain: {name}", seconds, "s", at_most=1)


def main() -> None:
    with tempfile.TemporaryDirectory() as state:
        os.environ["MAZESCOPE_STATE_DIR"] = state  # apart from the user's own unsaved edits
        frames()
        first_paint()
        first_steps()


if __name__ == "__main__":
    main()
