"""The keys on one screen, then what the views are."""

from collections.abc import Mapping
from typing import ClassVar

from textual.binding import BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from core.language import N_, _
from tui.commands import COMMANDS
from tui.dialogs.common import Dialog
from tui.state.explorer import VIEWS

Sections = Mapping[str, Mapping[str, str]]
"""Rows of (term, explanation) under their headings."""

# The help only groups commands. `{name}` stands for the key that `COMMANDS` gives that command.
_LEFT = {
    N_("Time"): {
        "{play}": N_("play or pause"),
        "{step back} {step forward}  {previous step} {next step}": N_("one step"),
        "{previous line} {next line}": N_("one line of code"),
        "{skip back} {skip on}": N_("a tenth of the search"),
        "{go to the start} {go to the end}": N_("step 0, the result"),
        "{faster} {slower}": N_("faster, slower"),
    },
    N_("Search"): {
        "{strategies}  1-0": N_("strategy"),
        "{compare}": N_("compare side by side"),
        "{next pane}": N_("explain the next pane"),
        "{why not}": N_("your first wrong take"),
        "{table}": N_("table of them all"),
        "{rules}": N_("rules, the estimate"),
        "{explore}  {diagonal}": N_("explore all, diagonals"),
    },
    N_("Files"): {
        "{open}  {save}": N_("open, save"),
        "{generate}  {new maze}  {search the maze}": N_("generate, again, solve"),
        "{export}": N_("export GIF, PNG, SVG"),
        "{palette}  {quit}": N_("all commands, quit"),
    },
}
_RIGHT = {
    N_("Look"): {
        "{next view} {previous view}  {next theme}": N_("view, theme"),
        "{zoom in} {zoom out}  {fit}": N_("zoom, fit"),
        "{pan left} {pan down} {pan up} {pan right}": N_("pan, or drag"),
        "{code}": N_("code pane"),
        "{follow}": N_("follow the search"),
        "{inspect}": N_("inspect, or point"),
        "{run to the cursor}": N_("run to the cursor"),
    },
    N_("Edit"): {
        "{edit}": N_("begin, end"),
        N_("arrows"): N_("move the cursor"),
        "{put wall}": N_("wall or no wall"),
        N_("1 to 9"): N_("cost of the cell"),
        "{put start}  {put goal}": N_("start, goal"),
        "{put more goals}": N_("one goal more or less"),
        "{draw}": N_("the last tool again"),
        N_("shift+arrow"): N_("draw on; a thin wall"),
        "{draw left} {draw down} {draw up} {draw right}": N_("the same"),
        N_("click, drag"): N_("draw with the mouse"),
        "{undo}  {redo}": N_("undo, redo"),
    },
}


class Help(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [("question_mark,q,f1,enter", "answer")]

    def __init__(self) -> None:
        keys = Horizontal(*(Static(_listing(each)) for each in key_columns()), classes="columns")
        views = _listing({_("Views"): {str(view): _(what) for view, what in VIEWS.items()}})
        body = VerticalScroll(keys, Static(views))
        super().__init__(_("Keys"), _("↑↓ scrolls · esc closes"), body)


def key_columns() -> list[Sections]:
    """The two columns of keys, as the commands are bound now."""
    keys = {name: command.key_label for name, command in COMMANDS.items()}

    def fill_in(rows: Mapping[str, str]) -> dict[str, str]:
        return {_(term).format_map(keys): _(text) for term, text in rows.items()}

    return [
        {_(title): fill_in(rows) for title, rows in column.items()} for column in (_LEFT, _RIGHT)
    ]


def _listing(sections: Sections) -> Content:
    width = 2 + max(len(key) for rows in sections.values() for key in rows)
    lines = []
    for title, rows in sections.items():
        lines.append(Content.styled(title, "bold"))
        lines += [Content.assemble((key.ljust(width), "$primary"), rows[key]) for key in rows]
        lines.append(Content(""))
    return Content("\n").join(lines)
