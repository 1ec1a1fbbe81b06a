"""A list to choose from, which typing narrows down."""

from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import Input, OptionList, Static

from core.errors import printable
from core.language import _
from tui.dialogs.common import Dialog, field, plain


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
        super().__init__()
        self._heading, self._keys = title, keys
        self.field = field(placeholder=placeholder)
        self._list, self._note = OptionList(compact=True), Static(classes="note")
        self._list.can_focus = False
        self._choices: list[PickerRow] = []
        self._listed_for: str | None = None

    def choices(self, typed: str) -> list[PickerRow]:
        raise NotImplementedError

    def choose(self, value: str) -> None:
        self.action_answer(value)

    def submit_unlisted(self, typed: str) -> None:
        """Called for enter when nothing fits."""

    def compose(self) -> ComposeResult:
        with self.box(self._heading, self._keys):
            yield from (self.field, self._list, self._note)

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
