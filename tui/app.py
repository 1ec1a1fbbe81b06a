"""The Textual app: its themes, and how it ends."""

import asyncio
import gc
import signal
import sys
import time
from collections.abc import Callable
from functools import partial

from textual.app import App
from textual.theme import Theme

from core.errors import MazescopeError
from core.scene import themes
from core.scene.themes import Role
from tui.screen import MainScreen
from tui.state.document import Document
from tui.state.explorer import Explorer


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
        for theme in themes.THEMES.values():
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


def _textual_theme(theme: themes.Theme) -> Theme:
    """The same colours for the dialogs."""
    colours, paper, ink = theme.colours, theme[Role.BACKGROUND], theme[Role.INK]
    raised = "#{:02x}{:02x}{:02x}".format(*themes.blend(paper, ink, 0.12))
    return Theme(
        name=f"mazescope-{theme.name}",
        primary=colours[Role.GOAL],
        success=colours[Role.START],
        error=colours[Role.JUMP],
        foreground=colours[Role.INK],
        background=colours[Role.BACKGROUND],
        surface=colours[Role.BACKGROUND],
        panel=raised,
        dark=not themes.is_light(paper),
    )
