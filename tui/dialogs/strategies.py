"""The menu of all strategies."""

from collections.abc import Collection
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import OptionList, Static

from core.language import _
from core.search.strategies import STRATEGIES
from tui.dialogs.common import Dialog, plain
from tui.state.menu import MENU

_NAMES = list(MENU)


class StrategyMenu(Dialog[str]):
    """Those on screen are marked. Below the list stands the whole summary of one."""

    BINDINGS: ClassVar[list[BindingType]] = [
        (key, f"answer({name!r})") for name, key in MENU.items()
    ]

    def __init__(self, chosen: Collection[str]) -> None:
        super().__init__(id="strategy-menu")
        self._chosen, self._note = chosen, Static(classes="note")

    def compose(self) -> ComposeResult:
        rows = OptionList(*map(self._row, MENU), compact=True)
        rows.highlighted = next((at for at, name in enumerate(MENU) if name in self._chosen), 0)
        with self.box(_("Strategies"), _("its key or enter chooses · esc cancels")):
            yield from (rows, self._note)

    def _row(self, name: str) -> Content:
        label = f" {'●' if name in self._chosen else ' '} {name:<{2 + max(map(len, MENU))}}"
        return Content.assemble((MENU[name], "$primary"), label, (_summary(name), "dim"))

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self._note.update(plain(_summary(_NAMES[event.option_index])))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_answer(_NAMES[event.option_index])


def _summary(name: str) -> str:
    return _(STRATEGIES[name].summary)
