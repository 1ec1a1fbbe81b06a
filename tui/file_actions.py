"""The dialogs around a maze's file: opening, reloading, saving, and restoring lost edits."""

import os
import time
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from textual.app import App
from textual.screen import Screen

from core.errors import MazescopeError
from core.formats import Choice
from core.request import Reading
from tui.dialogs.common import Confirm, FileName
from tui.dialogs.doubt import Doubt
from tui.dialogs.open import Open
from tui.messages import show_assumptions, show_error, show_message
from tui.state import saving
from tui.state.document import Document, DoubtfulDocumentError, is_large
from tui.state.explorer import Explorer
from tui.state.jobs import Callback, Jobs
from tui.state.recovery import Backup, LostEdits
from tui.state.runs import QUICK_SEARCH_CELLS
from tui.widgets import styles_in

T = TypeVar("T")


def _nothing() -> None:
    pass


class FileActions:
    """`sync` is called after each dialog, to show what its answer changed."""

    def __init__(self, app: App[Any], explorer: Explorer, jobs: Jobs, sync: Callback) -> None:
        self.app, self.explorer, self.jobs, self._sync = app, explorer, jobs, sync

    def _ask(
        self, dialog: Screen[T | None], then: Callable[[T], object], cancelled: Callback = _nothing
    ) -> None:
        """Show a dialog, and go on unless it is cancelled."""

        def answered(answer: T | None) -> None:
            if answer is None:
                cancelled()
            else:
                then(answer)
            self._sync()

        self.app.push_screen(dialog, answered)

    def _confirm(
        self,
        title: str,
        lines: list[str],
        choices: dict[str, Callback],
        cancelled: Callback = _nothing,
    ) -> None:
        dialog = Confirm(title, lines, list(choices))
        self._ask(dialog, lambda choice: choices[choice](), cancelled)

    def _write_or_ask(self, title: str, path: str, write: Callback) -> None:
        if os.path.lexists(path):
            self._confirm(title, [f"{path} exists and would be replaced."], {"Replace": write})
        else:
            write()

    def _start(self, slot: str, work: Callable[[], T], done: Callable[[T], object]) -> None:
        self.jobs.start(slot, work, done, partial(show_error, self.app))

    def _after_saving_edits(self, then: Callback) -> None:
        """Call `then`, which drops the maze, once its edits are saved or discarded."""
        document = self.explorer.document
        if not document.edited:
            then()
        else:
            choices: dict[str, Callback] = {"Save": partial(self.save, then), "Discard": then}
            self._confirm("Unsaved edits", [f"You have changed {document.name}."], choices)

    # Opening

    def open(self) -> None:
        def chosen(source: str) -> None:
            self._replace_maze(partial(Document.load, source, Reading()))

        self._ask(Open(), chosen)

    def _replace_maze(self, make: Callable[[], Document]) -> None:
        self._after_saving_edits(partial(self._load, make))

    def _load(self, make: Callable[[], Document]) -> None:
        def failed(error: MazescopeError) -> None:
            if isinstance(error, DoubtfulDocumentError):
                self.ask_how_to_read(error, self._load)
            else:
                show_error(self.app, error)

        def loaded(document: Document) -> None:
            self.explorer.open(document)
            show_assumptions(self.app, self.explorer)

        self.jobs.start("loading", make, loaded, failed)

    def ask_how_to_read(
        self,
        doubt: DoubtfulDocumentError,
        load: Callable[[Callable[[], Document]], object],
        cancelled: Callback = _nothing,
    ) -> None:
        def chosen(choice: Choice) -> None:
            load(partial(doubt.load, choice))

        styles = styles_in(self.app, self.explorer)
        self._ask(Doubt(doubt, self.jobs, styles), chosen, cancelled)

    def reload(self) -> None:
        document = self.explorer.document
        document.error = None  # it was about the file as it used to be

        def loaded(fresh: Document) -> None:
            document.reload_from(fresh)
            self.explorer.maze_changed()
            show_message(self.app, " ".join([f"Reloaded {document.name}.", *self.explorer.notices]))

        def failed(error: MazescopeError) -> None:
            document.error = error
            self.app.clear_notifications()

        load = partial(Document.load, document.origin or "", document.reading)
        start = partial(self.jobs.start, "loading", load, loaded, failed)
        if document.edited:
            lines = [f"{document.origin} has changed, and you have unsaved edits."]
            self._confirm("Changed on disk", lines, {"Keep mine": _nothing, "Reload": start})
        else:
            start()

    def offer_lost_edits(self, found: list[LostEdits], backup: Backup) -> None:
        """Ask about each in turn, until one is restored. The rest wait for the next start."""
        if not found:
            return
        edits, *older = found

        def leave(*kept: LostEdits) -> None:
            for each in kept:
                each.leave()

        def restored(document: Document) -> None:
            backup.take_over(edits, document)
            self.explorer.open(document)
            show_message(self.app, f"Restored the edits to {edits.name}; ctrl+s saves them.")

        def restore() -> None:
            leave(*older)
            self._after_saving_edits(partial(self._start, "loading", edits.restore, restored))

        def discard() -> None:
            edits.discard()
            self.offer_lost_edits(older, backup)

        when = time.strftime("%Y-%m-%d at %H:%M", time.localtime(edits.time))
        lines = [f"You edited {edits.origin or edits.name} on {when}, and did not save it."]
        lines += ["Cancel keeps the edits for the next start."]
        choices: dict[str, Callback] = {"Restore": restore, "Discard": discard}
        self._confirm("Unsaved edits were kept", lines, choices, partial(leave, *found))

    # Saving

    def save(self, then: Callback = _nothing) -> None:
        document = self.explorer.document

        def ask(suggested: tuple[str, str]) -> None:
            name, reason = suggested

            def describe(path: str) -> str:
                return f"{saving.describe(document, path)}\n{reason}".strip()

            self._ask(FileName("Save the maze", name, describe), partial(self._plan_save, then))

        suggest = partial(saving.suggestion, document, document.maze)
        if len(document.maze.terrain) < QUICK_SEARCH_CELLS and not is_large(document.stamp):
            ask(suggest())  # at once, so that keys that were typed ahead reach the dialog
        else:
            self._start("saving", suggest, ask)

    def _plan_save(self, then: Callback, path: str, again: bool = False) -> None:
        document = self.explorer.document
        work = partial(saving.plan, document, document.maze, path)
        self._start("saving", work, partial(self._check_save, document, then, again))

    def _check_save(
        self, document: Document, then: Callback, again: bool, save: saving.Save
    ) -> None:
        """Ask before anything is replaced or dropped. Enter alone never loses anything."""

        def written(fresh: Document) -> None:
            edited_since = document.maze is not save.maze
            document.reload_from(fresh, keep_edits=edited_since)
            self.explorer.maze_changed()
            show_message(self.app, f"Saved {save.path}.")
            if not edited_since:
                then()

        def failed(error: MazescopeError) -> None:
            if isinstance(error, saving.FileChangedError):
                self._plan_save(then, save.path, again=True)
            else:
                show_error(self.app, error)

        write = partial(self.jobs.start, "saving", save.write, written, failed)
        changed = save.changed_on_disk or (again and save.stamp)
        if not save.losses and not changed:
            self._write_or_ask("Save", save.path, write)
            return
        lines = []
        if changed:
            lines += [f"{save.path} has changed on disk, and saving would undo that."]
        elif save.stamp:
            lines += [f"{save.path} exists and would be replaced."]
        if save.losses:
            cannot = "It cannot be written back as it was:"
            lines += [cannot if save.is_own_file else "Its format cannot hold all of this maze:"]
            lines += [f"• {loss}" for loss in save.losses]
        other = saving.new_name(save.path)
        lines += ["", f"Keep everything saves the whole maze as {other} instead."]
        keep_all = partial(self._plan_save, then, other)
        self._confirm("Save", lines, {"Keep everything": keep_all, "Save anyway": write})
