"""The dialogs around a maze's file: opening, reloading, saving, and restoring lost edits."""

import os
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from textual.app import App
from textual.screen import Screen

from core.errors import MazescopeError
from core.language import _
from core.request import Reading
from tui.dialogs.common import Confirm, FileName
from tui.dialogs.doubt import Doubt
from tui.dialogs.open import Open
from tui.state import saving
from tui.state.document import Document, DoubtfulDocumentError, is_large
from tui.state.explorer import Explorer
from tui.state.jobs import Callback, Jobs
from tui.state.recovery import Backup, LostEdits
from tui.state.runs import QUICK_SEARCH_CELLS
from tui.widgets import say, styles_in

T = TypeVar("T")


def _nothing() -> None:
    pass


def _would_replace(path: str) -> str:
    return _("{file} exists and would be replaced.").format(file=path)


@dataclass
class FileActions:
    app: App[Any]
    explorer: Explorer
    jobs: Jobs
    sync: Callback
    """Called after each dialog, to show what its answer changed."""

    def _say(self, what: str | MazescopeError) -> None:
        say(self.app, what)

    def _ask(
        self, dialog: Screen[T | None], then: Callable[[T], object], cancelled: Callback = _nothing
    ) -> None:
        """Show a dialog, and go on unless it is cancelled."""

        def answered(answer: T | None) -> None:
            if answer is None:
                cancelled()
            else:
                then(answer)
            self.sync()

        self.app.push_screen(dialog, answered)

    def _confirm(
        self, title: str, text: str, choices: dict[str, Callback], cancelled: Callback = _nothing
    ) -> None:
        self._ask(Confirm(title, text, list(choices)), lambda it: choices[it](), cancelled)

    def _write_or_ask(self, title: str, path: str, write: Callback) -> None:
        if os.path.lexists(path):
            self._confirm(title, _would_replace(path), {_("Replace"): write})
        else:
            write()

    def _start(self, slot: str, work: Callable[[], T], done: Callable[[T], object]) -> None:
        self.jobs.start(slot, work, done, self._say)

    def _after_saving_edits(self, then: Callback) -> None:
        """Call `then`, which drops the maze, once its edits are saved or discarded."""
        document = self.explorer.document
        if not document.edited:
            then()
        else:
            text = _("You have changed {name}.").format(name=document.name)
            save = partial(self.save, then)
            self._confirm(_("Unsaved edits"), text, {_("Save"): save, _("Discard"): then})

    # Opening

    def open(self) -> None:
        self._ask(Open(), lambda name: self._replace_maze(partial(Document.load, name, Reading())))

    def _replace_maze(self, make: Callable[[], Document], *notes: str) -> None:
        def tell() -> None:
            self._say(" ".join([*self.explorer.notices, *notes]))

        self._after_saving_edits(partial(self.load, make, tell))

    def load(self, make: Callable[[], Document], then: Callback = _nothing) -> None:
        """Open a maze, and ask how if its file is doubtful. Without a first one, the app ends."""

        def loaded(document: Document) -> None:
            self.explorer.open(document)
            then()

        def failed(error: MazescopeError) -> None:
            give_up = _nothing if self.explorer.runs else partial(self.app.exit, error)
            if isinstance(error, DoubtfulDocumentError):
                dialog = Doubt(error, self.jobs, styles_in(self.app, self.explorer))
                self._ask(dialog, lambda it: self.load(partial(error.load, it), then), give_up)
            else:
                self._say(error)
                give_up()

        self.jobs.start("loading", make, loaded, failed)

    def reload(self) -> None:
        document = self.explorer.document
        document.error = None  # it was about the file as it used to be

        def loaded(fresh: Document) -> None:
            document.reload_from(fresh)
            self.explorer.maze_changed()
            reloaded = _("Reloaded {name}.").format(name=document.name)
            self._say(" ".join([reloaded, *self.explorer.notices]))

        def failed(error: MazescopeError) -> None:
            document.error = error
            self.app.clear_notifications()

        read = partial(Document.load, document.origin or "", document.reading)
        load = partial(self.jobs.start, "loading", read, loaded, failed)
        if document.edited:
            text = _("{file} has changed, and you have unsaved edits.").format(file=document.origin)
            self._confirm(_("Changed on disk"), text, {_("Keep mine"): _nothing, _("Reload"): load})
        else:
            load()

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
            message = _("Restored the edits to {name}; ctrl+s saves them.")
            self._say(message.format(name=edits.name))

        def restore() -> None:
            leave(*older)
            self._after_saving_edits(partial(self._start, "loading", edits.restore, restored))

        def discard() -> None:
            edits.discard()
            self.offer_lost_edits(older, backup)

        when = time.localtime(edits.time)
        day, hour = time.strftime("%Y-%m-%d", when), time.strftime("%H:%M", when)
        edited = _("You edited {name} on {day} at {time}, and did not save it.")
        text = edited.format(name=edits.origin or edits.name, day=day, time=hour)
        text += "\n" + _("Cancel keeps the edits for the next start.")
        choices: dict[str, Callback] = {_("Restore"): restore, _("Discard"): discard}
        self._confirm(_("Unsaved edits were kept"), text, choices, partial(leave, *found))

    # Saving

    def save(self, then: Callback = _nothing) -> None:
        document = self.explorer.document

        def ask(suggested: tuple[str, str]) -> None:
            name, reason = suggested

            def describe(path: str) -> str:
                return f"{saving.describe(document, path)}\n{reason}".strip()

            self._ask(FileName(_("Save the maze"), name, describe), partial(self._plan_save, then))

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
            self._say(_("Saved {file}.").format(file=save.path))
            if not edited_since:
                then()

        def failed(error: MazescopeError) -> None:
            if isinstance(error, saving.FileChangedError):
                self._plan_save(then, save.path, again=True)
            else:
                self._say(error)

        write = partial(self.jobs.start, "saving", save.write, written, failed)
        changed = save.changed_on_disk or (again and save.stamp)
        if not save.losses and not changed:
            self._write_or_ask(_("Save"), save.path, write)
            return
        lines = []
        if changed:
            undone = _("{file} has changed on disk, and saving would undo that.")
            lines += [undone.format(file=save.path)]
        elif save.stamp:
            lines += [_would_replace(save.path)]
        if save.losses and save.is_own_file:
            lines += [_("It cannot be written back as it was:")]
        elif save.losses:
            lines += [_("Its format cannot hold all of this maze:")]
        lines += [f"• {loss}" for loss in save.losses]
        other = saving.new_name(save.path)
        instead = _("Keep everything saves the whole maze as {file} instead.").format(file=other)
        keep_all = partial(self._plan_save, then, other)
        choices: dict[str, Callback] = {_("Keep everything"): keep_all, _("Save anyway"): write}
        self._confirm(_("Save"), "\n".join([*lines, "", instead]), choices)
