"""The main screen. Each event changes the state; then `sync` searches and redraws."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.screen import Screen

from core.errors import MazescopeError
from tui import commands
from tui.draw import bars
from tui.draw.sidebar import has_room_for_code, sidebar, sidebar_width
from tui.draw.styles import Line, Styles
from tui.state.camera import Size
from tui.state.document import Document
from tui.state.explorer import Explorer
from tui.state.jobs import Callback, Jobs
from tui.state.recovery import Backup, lost_edits
from tui.state.searching import SearchScheduler
from tui.widgets import MazeArea, Panel, SeekBar, say

if TYPE_CHECKING:
    from tui.actions import Actions

FILE_POLL_SECONDS = 0.1
FRAMES_PER_SECOND = 30


class MainScreen(Screen[None]):
    def __init__(
        self, explorer: Explorer, load: Callable[[], Document] | None, now: Callable[[], float]
    ) -> None:
        super().__init__()
        self.explorer, self._load, self._now = explorer, load, now
        self.jobs = Jobs(partial(self.call_later, self._finish_job), now)
        self.say = partial(say, self.app)
        self.backup = Backup(partial(self.call_later, self.say))
        self.searches = SearchScheduler(explorer, self.jobs, self.say, self.app.exit)
        self._last_tick = now()
        panel = partial(Panel, explorer, self.perform)
        self.title_bar = panel(partial(bars.title_bar, jobs=self.jobs), "title")
        self.sidebar = panel(sidebar, "sidebar")
        self.panels = [
            self.title_bar,
            MazeArea(explorer, self.perform),
            self.sidebar,
            panel(self._sentence, "sentence"),
            SeekBar(explorer, self.perform, bars.seek_bar, "seek-bar"),
            panel(bars.key_bar, "keys"),
        ]

    def compose(self) -> ComposeResult:
        self._update_layout()
        title, maze_area, column, *below = self.panels
        yield from (title, Horizontal(maze_area, column), *below)

    def on_mount(self) -> None:
        self.explorer.colourless = self.app.no_color
        if self._load:
            self.actions.load(self._load, then=self._show_opening_messages)
        else:
            self.call_after_refresh(self._show_opening_messages)
        self.set_interval(1 / FRAMES_PER_SECOND, self.tick)
        self.set_interval(FILE_POLL_SECONDS, self.check_files)
        self._last_tick = self._now()
        self.searches.update()

    def on_unmount(self) -> None:
        self.jobs.close()
        self.backup.update(self.explorer.document)
        self.backup.close()

    def _show_opening_messages(self) -> None:
        """Say what was assumed about the first maze, and offer edits that were never saved."""
        explorer, request = self.explorer, self.explorer.effective_request
        if request.searches():  # beside solvers alone, the options wait for a strategy
            explorer.notices += request.notes(explorer.problem)
        self.say(" ".join(explorer.notices))
        if found := lost_edits():
            self.actions.offer_lost_edits(found, self.backup)

    # Events

    def on_key(self, event: events.Key) -> None:
        if self.app.screen.has_class("strategy-list"):  # its key came with the one that opened it
            event.stop()
            self.app.post_message(events.Key(event.key, event.character))
        elif command := commands.for_key(self.explorer, event.key):
            event.stop()
            self.perform(command.action)

    def _finish_job(self, finish: Callback) -> None:
        finish()
        self._last_tick = self._now()  # a new search must not skip the time spent waiting for it
        self.sync()

    def on_resize(self) -> None:
        self._update_layout()

    def perform(self, action: commands.Handler) -> None:
        if not self.is_active:  # it was typed ahead, and a dialog has opened since
            return
        explorer = self.explorer
        problem, moment = explorer.problem, (explorer.playback.step, explorer.playback.line)
        if not isinstance(action, str) and not explorer.runs:
            return
        said = None
        try:
            said = getattr(self.actions, action)() if isinstance(action, str) else action(explorer)
        except MazescopeError as error:
            self.say(error)
        if explorer.problem is not problem:  # the edit is the newer request, and must not be lost
            self.jobs.cancel("loading")
            explorer.maze_changed()
        if (explorer.playback.step, explorer.playback.line) != moment:
            explorer.follow()
            self.app.clear_notifications()  # they would hide the new step's sentence
        if isinstance(said, str):
            self.say(said)
        self.sync()

    def tick(self) -> None:
        """Timers skip late ticks, so playback moves by the time that has passed."""
        playback, now = self.explorer.playback, self._now()
        seconds, self._last_tick = now - self._last_tick, now
        before = playback.step, playback.playing, playback.end
        self.explorer.catch_up()
        settled = playback.settle(seconds)
        if playback.playing and self.is_active:
            self.explorer.advance(seconds)
        if (playback.step, playback.playing, playback.end) != before or settled:
            self.redraw()
        elif self.jobs.busy:
            self.title_bar.redraw()
        self.searches.update_layouts()  # a pane that changed its size has been drawn since

    def check_files(self) -> None:
        if not self.is_active or "saving" in self.jobs or "loading" in self.jobs:
            return
        if self.explorer.document.newly_changed():
            self.actions.reload()
        if self.searches.notice_solvers():
            self.app.clear_notifications()  # they are about the old code
            self.sync()

    # Drawing

    def sync(self) -> None:
        """Bring the search, the theme, the layout and the widgets in line with the state."""
        self.backup.update(self.explorer.document)
        self.searches.update()
        self.app.theme = f"mazescope-{self.explorer.theme}"
        self._update_layout()
        self.redraw()

    def _update_layout(self) -> None:
        self.explorer.has_room_for_code = has_room_for_code(self.explorer, self.app.size)
        width = sidebar_width(self.explorer, self.app.size.width)
        self.sidebar.styles.width, self.sidebar.display = width, width > 0

    def redraw(self) -> None:
        for panel in self.panels:
            panel.redraw()
        self.searches.update_layouts()

    def _sentence(self, styles: Styles, explorer: Explorer, size: Size) -> list[Line]:
        return bars.sentence_bar(styles, explorer, size, self.sidebar.display)

    @cached_property
    def actions(self) -> "Actions":
        from tui.actions import Actions  # the dialogs' widgets would delay the first paint

        return Actions(self.app, self.explorer, self.jobs, self.sync, self.perform)
