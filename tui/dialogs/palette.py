"""Finding a command by its name.

Not Textual's palette: that fills its list in the background, and crashes on keys that come sooner.
"""

from collections.abc import Iterable

from textual.fuzzy import Matcher

from core.english import capitalised
from core.language import _
from tui.commands import UICommand
from tui.dialogs.picker import Picker, PickerRow


class CommandPicker(Picker):
    """Answers with the command's name."""

    NAME_WIDTH = 30

    def __init__(self, commands: Iterable[UICommand]) -> None:
        super().__init__(
            _("Commands"), _("↑↓ chooses · enter runs · esc cancels"), _("type a command")
        )
        self._all = [
            PickerRow(_title(command), _(command.about).format(what=_(command.what)), command.name)
            for command in commands
            if command.about
        ]

    def choices(self, typed: str) -> list[PickerRow]:
        """Those that hold the typed letters in order, the best match first."""
        if not typed.strip():
            return self._all
        matcher = Matcher(typed.strip())
        scores = {choice: matcher.match(choice.name) for choice in self._all}
        return sorted((c for c in self._all if scores[c]), key=lambda choice: -scores[choice])


def _title(command: UICommand) -> str:
    name = capitalised(_(command.label).format(name=command.subject))
    return f"{name} ({command.key_label})" if command.keys else name
