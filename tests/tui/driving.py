"""A user of the explorer, whose clock moves only when a test says so."""

import asyncio
import time
from contextlib import asynccontextmanager
from pathlib import Path

from textual import events
from textual.geometry import Size
from textual.notifications import Notify

from core.request import Reading, Request
from core.scene.scene import View
from core.search.options import SearchOptions
from tui.app import ExplorerApp
from tui.state.document import Document
from tui.state.explorer import Explorer
from tui.state.runs import runs_for

KEY_NAMES = {
    " ": "space", "+": "plus", "-": "minus", "?": "question_mark", ",": "comma", ".": "full_stop",
    ":": "colon",
}  # fmt: skip
PATIENCE = 90  # seconds; only a test that is about to fail waits this long


def explorer_on(
    maze="random-maze", *strategies, view="search", theme="dark", solvers=(), **options
):
    """An explorer on a searched maze, given as a MAZE argument or as a `Maze`."""
    request = Request(Reading(), SearchOptions(**options), strategies, solvers)
    explorer = Explorer(request, View(view), theme)
    explorer.open(Document.load(maze, Reading()) if isinstance(maze, str) else Document(maze))
    search_now(explorer)
    return explorer


def search_now(explorer):
    """Do what the screen and its worker would."""
    explorer.maze_changed()
    explorer.show(runs_for(explorer.problem, explorer.effective_request, explorer.runs))


def write(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def text_of(name):
    return Path(name).read_text(encoding="utf-8")


def still_app(explorer):
    return ExplorerApp(explorer, now=lambda: 0)


@asynccontextmanager
async def using(explorer, size=(80, 24), load=None):
    clock = [0.0]
    app = ExplorerApp(explorer, load, now=lambda: clock[0])
    said = {}  # recorded here, because the app forgets them by the wall clock

    def overhear(message):
        if isinstance(message, Notify):
            said[message.notification.identity] = message.notification.message

    async with app.run_test(size=size, notifications=True, message_hook=overhear) as pilot:
        user = User(pilot, clock, said)
        await user.settle(jobs=load is None)
        yield user


class User:
    def __init__(self, pilot, clock=None, said=None):
        self.pilot, self.app, self.explorer = pilot, pilot.app, pilot.app.explorer
        self._clock, self._said = clock, said

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def screen(self):
        return "\n".join(self.lines)

    @property
    def words(self):
        """The screen without its frames and line breaks."""
        return " ".join(self.screen.replace("│", " ").split())

    @property
    def messages(self):
        return list(self._said.values())

    @property
    def in_dialog(self):
        return self.app.screen is not self.app.main

    @property
    def has_quit(self):
        return self.app._exit or self.app._exception is not None

    def find(self, text):
        return next((line.index(text), y) for y, line in enumerate(self.lines) if text in line)

    def place_of(self, cell):
        """Where a cell of a single maze is on the screen."""
        x, y = self.explorer.maze_figure.viewport.corner(cell)
        return x + 1, y // 2 + 2

    async def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline
            await asyncio.sleep(0.001 if self._is_idle() else 0)

    async def settle(self, jobs=True):
        """Wait until the app has nothing left to do and, unless told otherwise, no job runs."""
        await self.until(self._is_idle)
        while not self.has_quit:
            if jobs:
                await self.until(lambda: not self.app.main.jobs.slots or self.has_quit)
                await self.until(self._is_idle)
            if not self.has_quit:
                self.app.screen._on_timer_update()  # lay out and paint now, not at the next frame
            if self._is_idle() and not (jobs and self.app.main.jobs.slots):
                return
            await self.until(self._is_idle)

    def _is_idle(self):
        """Whether no other task can run. `Pilot.pause` finds that out far more slowly."""
        waiting = self.app.message_queue_size and not self.has_quit
        return not (asyncio.get_running_loop()._ready or waiting)

    async def press(self, *keys, jobs=True):
        for key in keys:
            self.app.post_message(_key(key))
            await self.settle(jobs)

    async def burst(self, *keys):
        """Keys that arrive at once, as over a slow connection."""
        for key in keys:
            self.app.post_message(_key(key))
        await self.settle()

    async def type(self, text):
        """Replace what is selected in the focused field, and press enter."""
        self.app.post_message(events.Paste(text))
        await self.settle()
        await self.press("enter")

    async def mouse(self, event, place, button=0):
        x, y = place
        self.app.post_message(event(None, x, y, 0, 0, button, False, False, False, x, y))
        await self.settle()

    async def hover(self, place):
        await self.mouse(events.MouseMove, place)

    async def drag(self, first, *further, button=1):
        """Without further places, a click."""
        await self.mouse(events.MouseDown, first, button)
        for place in further:
            await self.mouse(events.MouseMove, place, button)
        await self.mouse(events.MouseUp, (first, *further)[-1], button)

    async def click(self, text):
        await self.drag(self.find(text))

    async def resize(self, width, height):
        size = Size(width, height)
        self.app.post_message(events.Resize(size, size))
        await self.until(lambda: self.app.screen.outer_size == size)
        await self.settle()

    async def wait(self, seconds, jobs=True):
        self._clock[0] += seconds
        self.app.main.tick()
        await self.settle(jobs)

    async def notice_files(self):
        self.app.main.check_files()
        await self.settle()


def _key(key):
    return events.Key(KEY_NAMES.get(key, key), key if len(key) == 1 else None)
