"""The app and its main screen. Each event changes the state; then `sync` searches and redraws."""

import asyncio
import gc
import signal
import sys
import time
from collections.abc import Awaitable, Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from textual import events
from textual.app import App, ComposeResult
from textual.containers import Horizontal
from textual.notifications import SeverityLevel
from textual.screen import Screen
from textual.theme import Theme as TextualTheme

from core.errors import MazescopeError, printable
from core.scene.themes import THEMES, Role, Theme, blend, is_light
from tui import commands
from tui.draw import bars
from tui.draw.layout import has_room_for_code, sidebar_width
from tui.draw.sidebar import sidebar
from tui.state.document import Document, newly_changed
from tui.state.explorer import Explorer
from tui.state.jobs import Jobs
from tui.state.recovery import Backup, lost_edits
from tui.state.runs import SearchScheduler
from tui.widgets import MazeArea, Panel, SeekBar

if TYPE_CHECKING:
    from tui.actions import Actions

FILE_POLL_SECONDS = 0.1
FRAMES_PER_SECOND = 30


class MainScreen(Screen[None]):
    def __init__(
        self, explorer: Explorer, load: Callable[[], Document] | None, now: Callable[[], float]
    ) -> None:
        super().__init__()
        self.explorer, self._load, self._now, self._last_tick = explorer, load, now, now()
        self.jobs, self.backup = Jobs(now), Backup(partial(self.call_later, self.say))
        self.searches = SearchScheduler(explorer, self.jobs, self.start, self.app.exit)
        panel = partial(Panel, explorer, self.perform)
        self.title_bar = panel(partial(bars.title_bar, jobs=self.jobs), "title")
        self.maze_area, self.sidebar = MazeArea(explorer, self.perform), panel(sidebar, "sidebar")
        self.bars = [
            panel(bars.sentence_bar, "sentence"),
            SeekBar(explorer, self.perform, bars.seek_bar, "seek-bar"),
            panel(bars.key_bar, "keys"),
        ]

    @cached_property
    def actions(self) -> "Actions":
        from tui.actions import Actions  # the dialogs' widgets would delay the first paint

        return Actions(self.app, self.explorer, self.jobs, self.sync, self.perform)

    def compose(self) -> ComposeResult:
        self._update_layout()
        yield from (self.title_bar, Horizontal(self.maze_area, self.sidebar), *self.bars)

    def on_mount(self) -> None:
        self.explorer.colourless = self.app.no_color
        self.call_after_refresh(self.start, self._begin)
        self.set_interval(1 / FRAMES_PER_SECOND, self.tick)
        self.set_interval(FILE_POLL_SECONDS, self.check_files)
        self._last_tick = self._now()
        self.searches.update()

    def on_unmount(self) -> None:
        self.jobs.close()
        self.backup.update(self.explorer.document)
        self.backup.close()

    async def _begin(self) -> str | None:
        """Load the first maze, say what was assumed, and offer edits that were never saved."""
        try:
            if self._load:
                await self.actions.load(self._load)
        except MazescopeError as error:
            self.app.exit(error)
            raise
        explorer, request = self.explorer, self.explorer.effective_request
        if request.searches():  # beside solvers alone, the options wait for a strategy
            explorer.notices += request.notes(explorer.problem)
        self.say(" ".join(explorer.notices))
        found = lost_edits()
        return await self.actions.offer_lost_edits(found, self.backup) if found else None

    # Events

    async def on_key(self, event: events.Key) -> None:
        if self.app.screen.has_class("strategy-list"):  # its key came with the one that opened it
            event.stop()
            self.app.post_message(events.Key(event.key, event.character))
        elif command := commands.for_key(self.explorer, event.key):
            event.stop()
            self.perform(command.action)
            await asyncio.sleep(0)  # so that its dialog opens before the next key

    def on_resize(self) -> None:
        self._update_layout()

    def perform(self, action: commands.Handler) -> None:
        if not self.is_active:  # it was typed ahead, and a dialog has opened since
            return
        if isinstance(action, str):
            self.start(getattr(self.actions, action))
        elif self.explorer.runs:
            self._change(action)

    def _change(self, action: Callable[[Explorer], object]) -> None:
        explorer, playback, said = self.explorer, self.explorer.playback, None
        problem, moment = explorer.problem, (playback.step, playback.line)
        try:
            said = action(explorer)
        except MazescopeError as error:
            said = error
        if explorer.problem is not problem:  # the edit is the newer request, and must not be lost
            self.jobs.cancel("loading")
            explorer.maze_changed()
        if (playback.step, playback.line) != moment:
            explorer.follow()
            self.app.clear_notifications()  # they would hide the new step's sentence
        self.sync(said)

    def start(self, work: Callable[[], Awaitable[object]]) -> None:
        """Go on with something that waits for a dialog or a job, and then show its outcome."""

        async def finish() -> None:
            try:
                said = await work()
            except MazescopeError as error:
                said = error
            self._last_tick = self._now()  # a new search must not skip the time spent waiting
            self.sync(said)

        # Not `finish()`, which would warn if the app quit before the worker began.
        self.run_worker(finish)  # type: ignore[arg-type]

    def tick(self) -> None:
        """Timers skip late ticks, so playback moves by the time that has passed."""
        playback, now = self.explorer.playback, self._now()
        seconds, self._last_tick = now - self._last_tick, now
        before = playback.step, playback.playing, playback.end, playback.unsettled > 0
        self.explorer.advance(seconds, behind_dialog=not self.is_active)
        if self.searches.show_early():
            self.sync()
        elif (playback.step, playback.playing, playback.end, playback.unsettled > 0) != before:
            self.redraw()
        else:
            self.title_bar.redraw()  # for the progress of jobs
        self.searches.update_layouts()

    def check_files(self) -> None:
        if not self.is_active or self.jobs.slots.keys() & {"saving", "loading"}:
            return
        if newly_changed(self.explorer.document.watched):
            self.perform("reload")
        if self.searches.notice_solvers():
            self.sync("")  # any message is about the old code

    # Drawing

    def say(self, what: str | MazescopeError) -> None:
        """Show a message in place of the one before, which may no longer be true."""
        self.app.clear_notifications()
        if text := printable(str(what)):
            severity: SeverityLevel = "information" if isinstance(what, str) else "error"
            self.app.notify(text, severity=severity, timeout=5 + len(text) / 40, markup=False)

    def sync(self, said: object = None) -> None:
        """Bring the search, the theme, the layout and the widgets in line with the state."""
        if isinstance(said, str | MazescopeError):
            self.say(said)
        self.backup.update(self.explorer.document)
        self.searches.update()
        self.app.theme = f"mazescope-{self.explorer.theme}"
        self._update_layout()
        self.redraw()
        self.searches.update_layouts()

    def _update_layout(self) -> None:
        self.explorer.has_room_for_code = has_room_for_code(self.explorer, self.app.size)
        width = sidebar_width(self.explorer, self.app.size.width)
        self.sidebar.styles.width, self.sidebar.display = width, width > 0
        self.maze_area.pane_layout.cache_clear()

    def redraw(self) -> None:
        for panel in (self.title_bar, self.maze_area, self.sidebar, *self.bars):
            panel.redraw()


class ExplorerApp(App[MazescopeError]):
    """Ends with an error if it cannot show what it was opened on.

    `load` gives the first maze, unless the explorer has one. `now` is the clock, in seconds.
    """

    TITLE = "Mazescope"
    CSS_PATH = "explorer.tcss"
    ENABLE_COMMAND_PALETTE = False  # see tui.dialogs.picker

    def __init__(
        self,
        explorer: Explorer,
        load: Callable[[], Document] | None = None,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__()
        self.explorer, self._load, self._now = explorer, load, now
        for theme in THEMES.values():
            self.register_theme(_textual_theme(theme))

    def get_default_screen(self) -> MainScreen:
        self.main = MainScreen(self.explorer, self._load, self._now)
        return self.main

    def on_load(self) -> None:
        # An exception from a signal handler, at any point inside Textual, can hang the exit.
        if sys.platform != "win32" and not self.is_headless:
            stop = partial(self.exit, return_code=128 + signal.SIGTERM)
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop)

    def on_ready(self) -> None:
        """What was put off until the first paint: the dialogs' colours, and collecting garbage."""
        self.theme = f"mazescope-{self.explorer.theme}"
        if not self.is_headless:
            gc.set_threshold(700)

    async def action_quit(self) -> None:
        while self.screen is not self.main:
            self.pop_screen()
        self.main.perform("quit")


def _textual_theme(theme: Theme) -> TextualTheme:
    """The same colours for the dialogs."""
    colours, paper, ink = theme.colours, theme[Role.BACKGROUND], theme[Role.INK]
    raised = "#{:02x}{:02x}{:02x}".format(*blend(paper, ink, 0.12))
    return TextualTheme(
        name=f"mazescope-{theme.name}",
        primary=colours[Role.GOAL],
        success=colours[Role.START],
        error=colours[Role.JUMP],
        foreground=colours[Role.INK],
        background=colours[Role.BACKGROUND],
        surface=colours[Role.BACKGROUND],
        panel=raised,
        dark=not is_light(paper),
    )
