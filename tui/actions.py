"""Commands that need a dialog, a file or a background job."""

import os
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

from textual.app import App
from textual.screen import Screen

from core.errors import MazescopeError
from core.generate import Recipe, fresh_seed
from core.generate.watching import obstacle
from core.language import N_, _
from core.request import Reading
from tui.commands import COMMANDS, available
from tui.dialogs.common import Confirm, FileName
from tui.dialogs.doubt import Doubt
from tui.dialogs.generate import LOOPS, Generate
from tui.dialogs.help import Help
from tui.dialogs.open import Open
from tui.dialogs.palette import CommandPicker
from tui.dialogs.rules import RulesDialog
from tui.dialogs.strategies import StrategyMenu, Table
from tui.state import exporting, saving
from tui.state.controls import choose_strategy
from tui.state.document import Document, DoubtfulDocumentError, is_large
from tui.state.explorer import Explorer
from tui.state.jobs import Callback, Jobs
from tui.state.recovery import Backup, LostEdits
from tui.state.runs import QUICK_SEARCH_CELLS
from tui.widgets import Perform, say, styles_in

T = TypeVar("T")
_STOPPED = {"loading": N_("Stopped loading."), "exporting": N_("Stopped exporting.")}


def _nothing() -> None:
    pass


def _would_replace(path: str) -> str:
    return _("{file} exists and would be replaced.").format(file=path)


@dataclass
class Actions:
    app: App[Any]
    explorer: Explorer
    jobs: Jobs
    sync: Callback
    """Called after each dialog, to show what its answer changed."""
    perform: Perform
    recipe = Recipe("backtracker", 20, 15, seed=0, loops=LOOPS)
    watch = True
    """What the form for a new maze was last told."""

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

    # Searches, help and leaving

    def palette(self) -> None:
        dialog = CommandPicker(available(self.explorer))
        self._ask(dialog, lambda name: self.perform(COMMANDS[name].action))

    def strategies(self) -> None:
        self._ask(StrategyMenu(self.explorer.selection.strategies), self._choose_strategy)

    def _choose_strategy(self, name: str) -> None:
        self.perform(partial(choose_strategy, name=name))

    def help(self) -> None:
        self.app.push_screen(Help())

    def quit(self) -> None:
        leave = partial(self._after_saving_edits, self._quit_without_edits)
        if "exporting" in self.jobs:
            self._confirm(
                _("Still exporting"), _("The picture is not finished."), {_("Quit"): leave}
            )
        else:
            leave()

    def _quit_without_edits(self) -> None:
        self.explorer.document.discard_edits()  # or they would be offered at the next start
        self.app.exit()

    def cancel(self) -> None:
        self.app.clear_notifications()
        for slot, message in _STOPPED.items():
            if slot in self.jobs:
                self.jobs.cancel(slot)
                self._say(_(message))

    def rules(self) -> None:
        self.explorer.go_on_to_search()
        self.app.push_screen(RulesDialog(self.explorer, self.sync))

    def table(self) -> None:
        self._ask(Table(self.explorer, self.jobs), self._choose_strategy)

    # Other mazes

    def generate(self) -> None:
        def chosen(answer: tuple[Recipe, bool]) -> None:
            self.recipe, self.watch = answer
            self._generate(self.recipe, self.watch)

        self._ask(Generate(self.recipe, self.watch), chosen)

    def new_maze(self) -> None:
        """Another like the last. Its making is shown only if a making is on screen now."""
        self._generate(replace(self.recipe, seed=fresh_seed()), self.explorer.making)

    def _generate(self, recipe: Recipe, watch: bool) -> None:
        notes = [f"{cause}."] if watch and (cause := obstacle(recipe)) else []
        self._replace_maze(partial(Document.generate, recipe, watch and not notes), *notes)

    # Pictures

    def export(self) -> None:
        explorer = self.explorer
        if broken := [run.name for run in explorer.runs if run.error]:
            cause = _("{name} does not run; export when it is mended")
            raise MazescopeError(cause.format(name=broken[0]))
        if not explorer.searched or "searching" in self.jobs or "loading" in self.jobs:
            raise MazescopeError(_("the search is not ready; export when it is"))
        if "exporting" in self.jobs:
            raise MazescopeError(_("a picture is being made; wait for it, or stop it with esc"))

        name, describe = exporting.suggested_name(explorer), partial(exporting.describe, explorer)
        self._ask(FileName(_("Export"), name, describe), self._export)

    def _export(self, out: str) -> None:
        export = exporting.plan(self.explorer, out)

        def written(nothing: None) -> None:
            self._say(_("Wrote {file}.").format(file=out))
            if export.command:
                self.explorer.export_commands.append(export.command)

        self._write_or_ask(
            _("Export"), out, partial(self._start, "exporting", export.write, written)
        )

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
