"""Commands that need a dialog, a file or a background job.

Cancelling a dialog or a job ends the command that awaits it.
"""

import asyncio
import os
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

from textual.app import App

from core.errors import MazescopeError
from core.generate import Recipe, fresh_seed
from core.generate.watching import obstacle
from core.language import _
from core.request import Reading
from tui.commands import COMMANDS, available
from tui.dialogs.common import Confirm, Dialog, FileName
from tui.dialogs.doubt import Doubt
from tui.dialogs.generate import LOOPS, Generate
from tui.dialogs.help import Help
from tui.dialogs.picker import CommandPicker, Open
from tui.dialogs.rules import RulesDialog
from tui.dialogs.strategies import StrategyMenu, Table
from tui.run import QUICK_SEARCH_CELLS
from tui.state import exporting, saving
from tui.state.document import Document, DoubtfulDocumentError, is_large
from tui.state.explorer import Explorer
from tui.state.jobs import Jobs
from tui.state.recovery import Backup, LostEdits
from tui.widgets import Perform, styles_in

T = TypeVar("T")


@dataclass
class Actions:
    app: App[Any]
    explorer: Explorer
    jobs: Jobs
    sync: Callable[..., object]
    """Shows what has changed, and perhaps a message, before the command has ended."""
    perform: Perform
    recipe = Recipe("backtracker", 20, 15, seed=0, loops=LOOPS)
    watch = True
    """What the form for a new maze was last told."""

    async def _ask(self, dialog: Dialog[T], refusal: MazescopeError | None = None) -> T:
        self.sync()
        # Not push_screen_wait, which may let a key that was typed ahead pass the dialog by.
        answer = await asyncio.shield(self.app.push_screen(dialog, wait_for_dismiss=True))
        if answer is None:
            raise refusal or asyncio.CancelledError
        return answer

    async def _confirm(self, title: str, text: str, *choices: str) -> bool:
        """Whether the answer is the first choice."""
        return await self._ask(Confirm(title, text, choices)) == choices[0]

    async def _save_or_discard_edits(self) -> None:
        document = self.explorer.document
        question = _("Unsaved edits"), _("You have changed {name}.").format(name=document.name)
        while document.edited and await self._confirm(*question, _("Save"), _("Discard")):
            await self.save()

    # Searches, help and leaving

    async def palette(self) -> None:
        self.perform(COMMANDS[await self._ask(CommandPicker(available(self.explorer)))].action)

    async def strategies(self) -> None:
        name = await self._ask(StrategyMenu(self.explorer.selection.strategies))
        self.perform(COMMANDS[f"strategy {name}"].action)

    async def table(self) -> None:
        name = await self._ask(Table(self.explorer, self.jobs))
        self.perform(COMMANDS[f"strategy {name}"].action)

    async def rules(self) -> None:
        self.explorer.go_on_to_search()
        await self._ask(RulesDialog(self.explorer, self.sync))

    async def help(self) -> None:
        await self._ask(Help())

    async def quit(self) -> None:
        if "exporting" in self.jobs.slots:
            await self._confirm(_("Still exporting"), _("The picture is not finished."), _("Quit"))
        await self._save_or_discard_edits()
        self.explorer.document.discard_edits()  # or they would be offered at the next start
        self.app.exit()

    async def cancel(self) -> str:
        said = _("Stopped loading.") if self.jobs.cancel("loading") else ""
        return _("Stopped exporting.") if self.jobs.cancel("exporting") else said

    # Other mazes

    async def open(self) -> str:
        return await self._replace_maze(partial(Document.load, await self._ask(Open()), Reading()))

    async def generate(self) -> str:
        self.recipe, self.watch = await self._ask(Generate(self.recipe, self.watch))
        return await self._generate(self.recipe, self.watch)

    async def new_maze(self) -> str:
        """Another like the last. Its making is shown only if a making is on screen now."""
        return await self._generate(replace(self.recipe, seed=fresh_seed()), self.explorer.making)

    async def _generate(self, recipe: Recipe, watch: bool) -> str:
        notes = [f"{cause}."] if watch and (cause := obstacle(recipe)) else []
        make = partial(Document.generate, recipe, watch and not notes)
        return await self._replace_maze(make, *notes)

    async def _replace_maze(self, make: Callable[[], Document], *notes: str) -> str:
        await self._save_or_discard_edits()
        await self.load(make)
        return " ".join([*self.explorer.notices, *notes])

    async def load(self, make: Callable[[], Document]) -> None:
        """Open a maze, and ask how if its file is doubtful. The first one cannot be cancelled."""
        try:
            self.explorer.open(await self.jobs.run("loading", make))
        except DoubtfulDocumentError as doubt:
            dialog = Doubt(doubt, self.jobs, styles_in(self.app, self.explorer))
            choice = await self._ask(dialog, refusal=None if self.explorer.runs else doubt)
            await self.load(partial(doubt.load, choice))

    async def reload(self) -> str | None:
        document = self.explorer.document
        document.error = None  # it was about the file as it used to be
        text = _("{file} has changed, and you have unsaved edits.").format(file=document.origin)
        choices = _("Keep mine"), _("Reload")
        if document.edited and await self._confirm(_("Changed on disk"), text, *choices):
            return None
        read = partial(Document.load, document.origin or "", document.reading)
        try:
            document.reload_from(await self.jobs.run("loading", read))
        except MazescopeError as error:
            document.error = error
            return ""
        self.explorer.maze_changed()
        return " ".join([_("Reloaded {name}.").format(name=document.name), *self.explorer.notices])

    async def offer_lost_edits(self, found: list[LostEdits], backup: Backup) -> str | None:
        """Ask about each in turn, until one is restored. The rest wait for the next start."""
        try:
            while found and not await self._wants(found[0]):
                found.pop(0).discard()
            if not found:
                return None
            await self._save_or_discard_edits()
            document = await self.jobs.run("loading", found[0].restore)
            backup.take_over(edits := found.pop(0), document)
            self.explorer.open(document)
            return _("Restored the edits to {name}; ctrl+s saves them.").format(name=edits.name)
        finally:
            for edits in found:
                edits.leave()

    async def _wants(self, edits: LostEdits) -> bool:
        day, hour = time.strftime("%Y-%m-%d %H:%M", time.localtime(edits.time)).split()
        edited = _("You edited {name} on {day} at {time}, and did not save it.")
        text = edited.format(name=edits.origin or edits.name, day=day, time=hour)
        text += "\n" + _("Cancel keeps the edits for the next start.")
        return await self._confirm(_("Unsaved edits were kept"), text, _("Restore"), _("Discard"))

    # Writing

    async def export(self) -> str:
        explorer, slots = self.explorer, self.jobs.slots
        if broken := [run.name for run in explorer.runs if run.error]:
            cause = _("{name} does not run; export when it is mended")
            raise MazescopeError(cause.format(name=broken[0]))
        if not explorer.searched or "searching" in slots or "loading" in slots:
            raise MazescopeError(_("the search is not ready; export when it is"))
        if "exporting" in slots:
            raise MazescopeError(_("a picture is being made; wait for it, or stop it with esc"))
        name, describe = exporting.suggested_name(explorer), partial(exporting.describe, explorer)
        out = await self._ask(FileName(_("Export"), name, describe))
        export = exporting.plan(explorer, out)
        await self._confirm_replacing(_("Export"), out)
        await self.jobs.run("exporting", export.write)
        if export.command:
            explorer.export_commands.append(export.command)
        return _("Wrote {file}.").format(file=out)

    async def _confirm_replacing(self, title: str, path: str) -> None:
        if os.path.lexists(path):
            await self._confirm(title, saving.would_replace(path), _("Replace"))

    async def save(self) -> None:
        document = self.explorer.document
        suggest = partial(saving.suggestion, document, document.maze)
        # At once if it can be, so that keys that were typed ahead reach the dialog.
        quick = len(document.maze.terrain) < QUICK_SEARCH_CELLS and not is_large(document.stamp)
        name, reason = suggest() if quick else await self.jobs.run("saving", suggest)

        def describe(path: str) -> str:
            return f"{saving.describe(document, path)}\n{reason}".strip()

        path, changed = await self._ask(FileName(_("Save the maze"), name, describe)), False
        while True:
            plan = partial(saving.plan, document, document.maze, path)
            save = await self.jobs.run("saving", plan)
            if other := await self._other_name(save, changed):
                path, changed = other, False
            elif fresh := await self.jobs.run("saving", save.write):
                break
            else:
                changed = True
        document.reload_from(fresh, keep_edits=document.maze is not save.maze)
        self.explorer.maze_changed()
        self.sync(_("Saved {file}.").format(file=path))

    async def _other_name(self, save: saving.Save, changed: bool) -> str | None:
        """Ask before anything is replaced or dropped. Enter alone never loses anything."""
        if not (warning := save.warning(changed)):
            await self._confirm_replacing(_("Save"), save.path)
            return None
        other, choices = saving.new_name(save.path), (_("Keep everything"), _("Save anyway"))
        instead = _("Keep everything saves the whole maze as {file} instead.").format(file=other)
        return (
            other if await self._confirm(_("Save"), f"{warning}\n\n{instead}", *choices) else None
        )
