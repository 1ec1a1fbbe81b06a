"""The strategy and its rules. Each change shows at once in the search behind the dialog."""

from collections.abc import Callable
from typing import ClassVar

from textual import events
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import Static

from core.language import _
from tui.dialogs.common import Dialog, plain
from tui.state.explorer import Explorer
from tui.state.rules import FIELDS, change_rule, reset_rules, rule_rows

_VALUE = 13


class RulesDialog(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        ("up,shift+tab", "move(-1)"),
        ("down,tab", "move(1)"),
        ("left", "change(-1)"),
        ("right,space", "change(1)"),
        ("backspace,delete", "reset"),
        ("r,q,enter", "answer"),
    ]

    def __init__(self, explorer: Explorer, sync: Callable[[], object]) -> None:
        self._explorer, self._sync, self._row = explorer, sync, 0
        self._rows, self._meaning = Static(), Static(classes="note")
        self._names = max(11, *(len(row.name) + 1 for row in rule_rows(explorer)))
        """The width of their column."""
        super().__init__(_("Rules"), _("←→ changes · del resets · esc"), self._rows, self._meaning)

    def on_mount(self) -> None:
        self._show()
        self.set_interval(0.1, self._show)  # the words follow when the new search is done

    def on_click(self, event: events.Click) -> None:
        if event.widget is self._rows:
            self._row = min(event.y, len(FIELDS) - 1)
            self.action_change(-1 if event.x < self._names + 2 else 1)

    def action_move(self, by: int) -> None:
        self._row = (self._row + by) % len(FIELDS)
        self._show()

    def action_change(self, by: int) -> None:
        change_rule(self._explorer, FIELDS[self._row], by)
        self._sync()
        self._show()

    def action_reset(self) -> None:
        reset_rules(self._explorer)
        self._sync()
        self._show()

    def _show(self) -> None:
        rows, lines = rule_rows(self._explorer), []
        for place, row in enumerate(rows):
            name, value = row.name.ljust(self._names), row.value.center(_VALUE)
            if place == self._row:
                lines.append(Content.assemble(name, (f"◂ {value} ▸", "reverse")))
            else:
                style = "" if row.applies else "dim"
                lines.append(Content.styled(f"{name}  {value}", style))
        self._rows.update(Content("\n").join(lines), layout=False)
        self._meaning.update(plain(rows[self._row].meaning), layout=False)
