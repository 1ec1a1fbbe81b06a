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


def field(text: str = "", placeholder: str = "", id: str | None = None) -> Input:
    """One line to type in. Its cursor does not blink, which would distract on a projector."""
    line = Input(printable(text), placeholder=placeholder, id=id, compact=True)
    line.cursor_blink = False
    return line


class ShortList(OptionList):
    """A page is all of it: Textual's own paging fails while a list has no room."""

    BINDINGS: ClassVar[list[BindingType]] = [("pageup", "first"), ("pagedown", "last")]


class Dialog(ModalScreen[T | None]):
    CSS_PATH = Path(__file__).with_name("dialogs.tcss")  # read once a dialog opens
    BINDINGS: ClassVar[list[BindingType]] = [("escape", "answer")]

    def box(self, title: str, keys: str) -> Vertical:
        box = Vertical(classes="dialog")
        box.border_title, box.border_subtitle = plain(title), plain(keys)
        return box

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
        super().__init__()
        self._heading, self._text, self._choices = title, text, [*choices, _("Cancel")]
        self._by_letter: dict[str, str] = {}
        for choice in self._choices:
            free = (c for c in choice.lower() if c.isalpha() and c not in self._by_letter)
            self._by_letter[next(free, "")] = choice

    def compose(self) -> ComposeResult:
        with self.box(self._heading, _("a letter or enter chooses · esc cancels")):
            yield Static(plain(self._text))
            with Horizontal(classes="row"):
                for letter, choice in self._by_letter.items():
                    place = choice.lower().index(letter)
                    label = Content(choice).stylize("underline", place, place + len(letter))
                    yield Button(label, name=choice, compact=True)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self._choose(event.button.name)

    def on_key(self, event: events.Key) -> None:
        if choice := self._by_letter.get(event.key.lower()):
            event.stop()
            self._choose(choice)

    def _choose(self, choice: str | None) -> None:
        self.action_answer(None if choice == self._choices[-1] else choice)


class FileName(Dialog[str]):
    """`describe` says what a name would give, or raises why it will not do."""

    def __init__(self, title: str, name: str, describe: Callable[[str], str]) -> None:
        super().__init__()
        self._heading, self._suggested, self._describe = title, name, describe
        self._note = Static(classes="note")

    def compose(self) -> ComposeResult:
        self._accepts(typed_path(self._suggested))  # Textual may miss a change of size on mounting
        with self.box(self._heading, _("enter writes the file · esc cancels")):
            yield field(self._suggested, _("a file name"))
            yield self._note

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
