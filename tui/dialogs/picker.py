"""Lists that typing narrows down: of commands, and of bundled mazes and files."""

import os
from collections.abc import Iterable
from contextlib import suppress
from typing import ClassVar, NamedTuple

from textual.binding import BindingType
from textual.content import Content
from textual.fuzzy import Matcher
from textual.widgets import Input, OptionList, Static

from core import bundled, puzzles
from core.english import capitalised
from core.errors import printable
from core.language import _
from tui.commands import UICommand
from tui.dialogs.common import Dialog, field, plain, typed_path

_MAX_FILES = 500


class PickerRow(NamedTuple):
    name: str
    about: str
    value: str
    """The dialog's answer."""


class Picker(Dialog[str]):
    """Each key first updates the list, so keys that arrive at once act on what was typed."""

    BINDINGS: ClassVar[list[BindingType]] = [
        ("up", "move(-1)"),
        ("down", "move(1)"),
        ("pageup", "move(-10)"),
        ("pagedown", "move(10)"),
    ]
    NAME_WIDTH = 15

    def __init__(self, title: str, keys: str, placeholder: str) -> None:
        self.field = field(placeholder=placeholder)
        self._list, self._note = OptionList(compact=True), Static(classes="note")
        self._list.can_focus = False
        self._choices: list[PickerRow] = []
        self._listed_for: str | None = None
        super().__init__(title, keys, self.field, self._list, self._note)

    def choices(self, typed: str) -> list[PickerRow]:
        raise NotImplementedError

    def choose(self, value: str) -> None:
        self.action_answer(value)

    def submit_unlisted(self, typed: str) -> None:
        """Called for enter when nothing fits."""

    def on_mount(self) -> None:
        self._update_list()

    def on_input_changed(self) -> None:
        self._update_list()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._update_list()
        if self._list.highlighted is None:
            self.submit_unlisted(event.value)
        else:
            self.choose(self._choices[self._list.highlighted].value)

    def on_option_list_option_highlighted(self) -> None:
        row = self._list.highlighted
        self._note.update(plain(_("Nothing fits.") if row is None else self._choices[row].about))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option in self._list.options:  # not if typing has changed the list since
            self.choose(self._choices[event.option_index].value)

    def action_move(self, by: int) -> None:
        self._update_list()
        if (row := self._list.highlighted) is not None:
            self._list.highlighted = max(0, min(row + by, len(self._choices) - 1))

    def _update_list(self) -> None:
        if (typed := self.field.value) == self._listed_for:
            return
        self._listed_for, self._choices = typed, self.choices(typed)
        self._list.clear_options().add_options(
            Content.assemble(printable(choice.name).ljust(self.NAME_WIDTH), (choice.about, "dim"))
            for choice in self._choices
        )
        self._list.highlighted = 0 if self._choices else None
        self.on_option_list_option_highlighted()


class CommandPicker(Picker):
    """Answers with the command's name.

    Textual's own palette fills its list in the background, and crashes on keys that come sooner.
    """

    NAME_WIDTH = 30

    def __init__(self, commands: Iterable[UICommand]) -> None:
        keys = _("↑↓ chooses · enter runs · esc cancels")
        super().__init__(_("Commands"), keys, _("type a command"))
        self._all = [_command_row(command) for command in commands if command.about]

    def choices(self, typed: str) -> list[PickerRow]:
        """Those that hold the typed letters in order, the best match first."""
        if not typed.strip():
            return self._all
        matcher = Matcher(typed.strip())
        scores = {choice: matcher.match(choice.name) for choice in self._all}
        return sorted((c for c in self._all if scores[c]), key=lambda choice: -scores[choice])


def _command_row(command: UICommand) -> PickerRow:
    name = capitalised(_(command.label).format(name=command.subject))
    title = f"{name} ({command.key_label})" if command.keys else name
    return PickerRow(title, _(command.about).format(what=_(command.what)), command.name)


class Open(Picker):
    """Answers with a MAZE argument. A folder's value ends in a separator, and lists that folder."""

    def __init__(self) -> None:
        keys = _("↑↓ chooses · enter opens · esc cancels")
        super().__init__(_("Open a maze"), keys, _("type a name or a path"))

    @staticmethod
    def choices(typed: str) -> list[PickerRow]:
        """An exact name first, then bundled mazes, folders and files."""
        folder, wanted = os.path.split(typed_path(typed))
        found = [] if folder else [_bundled(*row) for row in bundled.captions().items()]
        found += [] if folder else [PickerRow(n, _(it), n) for n, it in puzzles.captions().items()]
        above = os.path.normpath(os.path.join(folder, os.pardir))
        files = [] if wanted else [PickerRow("../", _("the folder above"), os.path.join(above, ""))]
        with suppress(OSError), os.scandir(folder or os.curdir) as listing:
            for file in listing:
                if not file.name.startswith(".") or wanted.startswith("."):
                    path, inside = typed_path(os.path.join(folder, file.name)), os.path.isdir(file)
                    files.append(PickerRow(file.name + "/" * inside, "", path + os.sep * inside))
        found += sorted(files, key=lambda row: (not row.name.endswith("/"), row.name.casefold()))
        fitting = [row for row in found if wanted.casefold() in row.name.casefold()]
        return sorted(fitting, key=lambda row: row.name != wanted)[:_MAX_FILES]

    def choose(self, value: str) -> None:
        if value.endswith(os.sep):
            self.field.value = printable(value)
            self.field.cursor_position = len(value)
        else:
            self.action_answer(value)

    def submit_unlisted(self, typed: str) -> None:
        self.choose(typed_path(typed))


def _bundled(name: str, caption: str) -> PickerRow:
    # A file of the same name would win over the bundled maze.
    return PickerRow(name, _(caption), str(bundled.find(name)) if os.path.isfile(name) else name)
