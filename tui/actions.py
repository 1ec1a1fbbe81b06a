"""Commands that need a dialog, a file or a background job."""

from dataclasses import dataclass, replace
from functools import partial

from core.errors import MazescopeError
from core.generate import Recipe, fresh_seed
from core.generate.watching import obstacle
from core.language import N_, _
from tui.commands import COMMANDS, available
from tui.dialogs.common import FileName
from tui.dialogs.generate import LOOPS, Generate
from tui.dialogs.help import Help
from tui.dialogs.palette import CommandPicker
from tui.dialogs.rules import RulesDialog
from tui.dialogs.strategies import StrategyMenu, Table
from tui.file_actions import FileActions
from tui.state import exporting
from tui.state.controls import choose_strategy
from tui.state.document import Document
from tui.widgets import Perform

_STOPPED = {"loading": N_("Stopped loading."), "exporting": N_("Stopped exporting.")}


@dataclass
class Actions(FileActions):
    perform: Perform
    recipe = Recipe("backtracker", 20, 15, seed=0, loops=LOOPS)
    watch = True
    """What the form for a new maze was last told."""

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
