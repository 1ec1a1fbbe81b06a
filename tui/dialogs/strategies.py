"""All strategies to choose from: in a menu with what they do, or in a table with how they do."""

from collections.abc import Collection, Iterable
from itertools import chain
from typing import ClassVar

from textual import work
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import OptionList, Static

from core.errors import MazescopeError, printable
from core.language import N_, _, number
from core.scene.verdict import Verdict, verdict_of
from core.search.rules import for_all
from core.search.run import search
from core.search.strategies import KEYED, STRATEGIES
from core.trace.trace import Trace
from tui.dialogs.common import Dialog, ShortList, plain
from tui.state.explorer import Explorer
from tui.state.jobs import Jobs
from tui.state.selection import MENU

_HEADINGS = (N_("strategy"), N_("moves"), N_("cost"), N_("visited"), N_("steps"))
_Result = tuple[str, list[str], Verdict]
"""A search's label, and its texts under the headings."""


class _StrategyList(Dialog[str]):
    """It opens on the first strategy that is on screen. A strategy's key chooses it too."""

    BINDINGS: ClassVar[list[BindingType]] = [
        (key, f"answer({name!r})") for name, key in MENU.items()
    ]
    DEFAULT_CLASSES = "strategy-list"
    rows: ShortList

    def fill(self, names: Iterable[str], rows: Iterable[Content], chosen: Collection[str]) -> None:
        self.names = list(names)
        first = next((at for at, name in enumerate(self.names) if name in chosen), 0)
        self.rows.set_options(rows).highlighted = first

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        name = self.names[event.option_index]
        self.action_answer(name if name in MENU else None)


class StrategyMenu(_StrategyList):
    """Those on screen are marked. Below the list stands the whole summary of one."""

    def __init__(self, chosen: Collection[str]) -> None:
        self.rows, self._note = ShortList(compact=True), Static(classes="note")
        keys = _("its key or enter chooses · esc cancels")
        super().__init__(_("Strategies"), keys, self.rows, self._note)
        self.fill(MENU, (_row(name, name in chosen) for name in MENU), chosen)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self._note.update(plain(_(STRATEGIES[self.names[event.option_index]].summary)))


def _row(name: str, chosen: bool) -> Content:
    label = f" {'●' if chosen else ' '} {name:<{2 + max(map(len, MENU))}}"
    return Content.assemble((MENU[name], "$primary"), label, (_(STRATEGIES[name].summary), "dim"))


class Table(_StrategyList):
    """It opens at once, and is filled when the searches are done."""

    BINDINGS: ClassVar[list[BindingType]] = [("t,q", "answer")]

    def __init__(self, explorer: Explorer, jobs: Jobs) -> None:
        self.rows = ShortList(compact=True)
        self._heading = Static(_("Running each strategy"), classes="heading")
        title = _("All strategies on {name}").format(name=explorer.document.name)
        super().__init__(title, _("enter shows it · esc closes"), self._heading, self.rows)
        self._jobs, self._chosen = jobs, explorer.selection.strategies
        self._problem, self._options = explorer.problem, explorer.effective_request.options
        self._solvers = [run.search for run in explorer.runs if run.solver and not run.error]

    @work
    async def on_mount(self) -> None:
        try:
            self._show(await self._jobs.run("comparing", self._results))
        except MazescopeError as error:
            self._heading.update(plain(error.cause))

    def _results(self) -> list[_Result]:
        """Only the figures are kept: every trace of a huge maze would fill the memory."""
        usual, _left_out = for_all(self._problem, self._options)
        searches = (search(self._problem, options) for options in usual)
        return list(map(_result, chain(self._solvers, searches)))

    def _show(self, results: list[_Result]) -> None:
        table = [list(map(_, _HEADINGS)), *(texts for _name, texts, _verdict in results)]
        first, *widths = (max(map(len, column)) for column in zip(*table, strict=True))
        heading, *lines = (
            "".join([name.ljust(first), *map(str.rjust, figures, (w + 2 for w in widths)), "   "])
            for name, *figures in table
        )
        self._heading.update(Content(heading + _("result")))
        rows = (
            Content.assemble(line, (verdict.brief_judgement, "bold $success" * verdict.good))
            for line, (_name, _texts, verdict) in zip(lines, results, strict=True)
        )
        self.fill((result[0] for result in results), rows, self._chosen)


def _result(trace: Trace) -> _Result:
    key = KEYED[trace.label].key if trace.label in KEYED else " "
    work = [trace.visited, len(trace)] if trace.method.observed else [None, None]
    figures = ("–" if each is None else number(each) for each in [trace.moves, trace.cost, *work])
    return trace.label, [f"{key} {printable(trace.label)[:24]}", *figures], verdict_of(trace)
