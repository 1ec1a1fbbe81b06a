"""A picker for bundled mazes and files. Typing narrows it down, or names any path."""

import os
from contextlib import suppress

from core import bundled, puzzles
from core.errors import printable
from core.language import _
from tui.dialogs.common import typed_path
from tui.dialogs.picker import Picker, PickerRow

_MAX_FILES = 500


def entries(typed: str) -> list[PickerRow]:
    """What fits the typed text: an exact name first, then bundled mazes, folders and files."""
    folder, wanted = os.path.split(typed_path(typed))
    found = [] if folder else [_bundled(*row) for row in bundled.captions().items()]
    found += [] if folder else [PickerRow(n, _(text), n) for n, text in puzzles.captions().items()]
    files = [] if wanted else [PickerRow("../", _("the folder above"), _above(folder))]
    with suppress(OSError), os.scandir(folder or os.curdir) as listing:
        for file in listing:
            if not file.name.startswith(".") or wanted.startswith("."):
                path = typed_path(os.path.join(folder, file.name))
                if os.path.isdir(file.path):
                    files.append(PickerRow(file.name + "/", "", path + os.sep))
                else:
                    files.append(PickerRow(file.name, "", path))
    found += sorted(files, key=lambda entry: (not entry.name.endswith("/"), entry.name.casefold()))
    fitting = [entry for entry in found if wanted.casefold() in entry.name.casefold()]
    return sorted(fitting, key=lambda entry: entry.name != wanted)[:_MAX_FILES]


def _bundled(name: str, caption: str) -> PickerRow:
    # A file of the same name would win over the bundled maze.
    return PickerRow(name, _(caption), str(bundled.find(name)) if os.path.isfile(name) else name)


def _above(folder: str) -> str:
    return os.path.join(os.path.normpath(os.path.join(folder, os.pardir)), "")


class Open(Picker):
    """Answers with a MAZE argument. A folder's value ends in a separator, and lists that folder."""

    def __init__(self) -> None:
        keys = _("↑↓ chooses · enter opens · esc cancels")
        super().__init__(_("Open a maze"), keys, _("type a name or a path"))

    def choices(self, typed: str) -> list[PickerRow]:
        return entries(typed)

    def choose(self, value: str) -> None:
        if value.endswith(os.sep):
            self.field.value = printable(value)
            self.field.cursor_position = len(value)
        else:
            self.action_answer(value)

    def submit_unlisted(self, typed: str) -> None:
        self.choose(typed_path(typed))
