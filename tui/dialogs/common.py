"""The base class of dialogs, and the two general ones: a confirmation and a file name."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import ClassVar, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Button, Input, OptionList, Static

from core.errors import MazescopeError, printable
from core.language import _

T = TypeVar("T")


def plain(text: str) -> Content:
    """A user's text, which Textual must not read as markup."""
    return Content("\n".join(map(printable, text.split("\n"))))


def typed_path(text: str) -> str:
    """A name as a shell would take it, except that `-` is a file like any other."""
    path = text.strip().replace("\0", "")
    if not os.path.lexists(path):
        path = _unquoted(path)
    path = os.path.expanduser(path)
    return os.path.join(os.curdir, path) if path == "-" else path


def _unquoted(path: str) -> str:
    """Undo the quotes or backslashes that a file manager or a terminal adds to a pasted path."""
    if quoted := re.fullmatch(r"""(["'])(.+)\1""", path):
        return quoted[2].replace(r"'\''", "'")
    if os.name == "nt":
        return path
    return re.sub(r"\\(\W)", r"\1", path)


def field(text: str = "", placeholder: str = "") -> Input:
    """One line to type in. Its cursor does not blink, which would distract on a projector."""
    line = Input(printable(text), placeholder=placeholder, compact=True)
    line.cursor_blink = False
    return line


class ShortList(OptionList):
    """A page is all of it: Textual's own paging fails while a list has no room."""

    BINDINGS: ClassVar[list[BindingType]] = [("pageup", "first"), ("pagedown", "last")]


class Dialog(ModalScreen[T | None]):
    CSS_PATH = Path(__file__).with_name("dialogs.tcss")  # read once a dialog opens
    BINDINGS: ClassVar[list[BindingType]] = [("escape", "answer")]

    def __init__(self, title: str, keys: str, *widgets: Widget) -> None:
        super().__init__()
        self._box = Vertical(*widgets, classes="dialog")
        self._box.border_title, self._box.border_subtitle = plain(title), plain(keys)

    def compose(self) -> ComposeResult:
        yield self._box

    def action_answer(self, answer: T | None = None) -> None:
        if self.is_active:  # a second key may arrive before the dialog has closed
            self.dismiss(answer)


class Confirm(Dialog[str]):
    """Each choice answers to its first letter that no earlier choice has."""

    BINDINGS: ClassVar[list[BindingType]] = [
        ("left,up", "app.focus_previous"),
        ("right,down", "app.focus_next"),
    ]

    def __init__(self, title: str, text: str, choices: Sequence[str]) -> None:
        self._by_letter: dict[str, str | None] = {}
        buttons = []
        for label, answer in [*zip(choices, choices, strict=True), (_("Cancel"), None)]:
            free = (c for c in label.lower() if c.isalpha() and c not in self._by_letter)
            place = label.lower().index(letter := next(free, ""))
            underlined = Content(label).stylize("underline", place, place + len(letter))
            buttons.append(Button(underlined, name=answer, compact=True))
            self._by_letter[letter] = answer
        keys = _("a letter or enter chooses · esc cancels")
        super().__init__(title, keys, Static(plain(text)), Horizontal(*buttons, classes="row"))

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.action_answer(event.button.name)

    def on_key(self, event: events.Key) -> None:
        if event.key.lower() in self._by_letter:
            event.stop()
            self.action_answer(self._by_letter[event.key.lower()])


class FileName(Dialog[str]):
    """`describe` says what a name would give, or raises why it will not do."""

    def __init__(self, title: str, name: str, describe: Callable[[str], str]) -> None:
        self._describe, self._note = describe, Static(classes="note")
        keys = _("enter writes the file · esc cancels")
        super().__init__(title, keys, field(name, _("a file name")), self._note)
        self._accepts(typed_path(name))  # Textual may miss a change of size on mounting

    def on_input_changed(self, event: Input.Changed) -> None:
        self._accepts(typed_path(event.value))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if self._accepts(path := typed_path(event.value)):
            self.action_answer(path)

    def _accepts(self, path: str) -> bool:
        try:
            text, good = self._describe(path), True
        except MazescopeError as error:
            text, good = error.cause, False
        self._note.set_class(not good, "problem").update(plain(text))
        return good
