"""Notifications. Each replaces the one before, which may no longer be true."""

from pathlib import Path
from typing import Any

from textual.app import App

from core.errors import MazescopeError, printable
from core.language import _, labelled
from tui.state.document import is_bundled
from tui.state.explorer import Explorer


def show_message(app: App[Any], text: str) -> None:
    app.clear_notifications()
    if text:
        app.notify(printable(text), markup=False)


def show_assumptions(app: App[Any], explorer: Explorer) -> None:
    """Say what was assumed in reading a file, and what had to change to show it."""
    source = explorer.problem.source
    assumed = [] if source.path and is_bundled(Path(source.path)) else source.assumptions
    told = [labelled(_("Assumed"), " ".join(assumed))] if assumed else []
    if sentences := [*told, *explorer.notices]:
        app.clear_notifications()
        app.notify(printable(" ".join(sentences)), timeout=8, markup=False)


def show_error(app: App[Any], error: MazescopeError) -> None:
    app.clear_notifications()
    app.notify(str(error), severity="error", timeout=8, markup=False)
