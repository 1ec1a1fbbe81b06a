"""All strategies on this maze, one a row."""

from collections.abc import Collection
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import OptionList, Static

from core.errors import printable
from core.language import N_, _, number
from core.scene.verdict import Verdict
from core.search.strategies import KEYED
from tui.dialogs.common import Dialog
from tui.state.jobs import Jobs
from tui.state.results import Result

_HEADINGS = (N_("strategy"), N_("moves"), N_("cost"), N_("visited"), N_("steps"), N_("result"))


class Table(Dialog[str]):
    """It opens at once, and is filled when the searches are done."""

    BINDINGS: ClassVar[list[BindingType]] = [
        ("t,q", "answer"),
        *((row.key, f"answer({row.name!r})") for row in KEYED.values()),
    ]

    def __init__(self, maze_name: str, chosen: Collection[str], jobs: Jobs) -> None:
        super().__init__()
        self._maze_name, self._chosen, self._jobs = maze_name, chosen, jobs
        self._results: list[Result] = []
        self._heading, self._rows = Static(classes="heading"), OptionList(compact=True)

    def compose(self) -> ComposeResult:
        title = _("All strategies on {name}").format(name=self._maze_name)
        with self.box(title, _("enter shows it · esc closes")):
            yield from (self._heading, self._rows)

    def on_mount(self) -> None:
        self._timer = self.set_interval(0.2, self._show)
        self._show()

    def on_unmount(self) -> None:
        self._jobs.cancel("comparing")

    def fill(self, results: list[Result]) -> None:
        self._results = results
        if self.is_mounted and self.is_attached:
            self._show()

    def _show(self) -> None:
        if not self._results:
            said = _("Running each strategy")
            if progress := self._jobs.progress:
                said = _("Running each strategy: {percent}% of this one")
                said = said.format(percent=round(100 * progress.share))
            self._heading.update(said)
            return
        self._timer.stop()
        headings = tuple(map(_, _HEADINGS))
        heading, *lines = _aligned([headings, *map(_texts, self._results)])
        self._heading.update(Content(f"{heading}{headings[-1]}"))
        self._rows.set_options(
            Content.assemble(line, _judgement(row.verdict))
            for line, row in zip(lines, self._results, strict=True)
        )
        chosen = (at for at, row in enumerate(self._results) if row.label in self._chosen)
        self._rows.highlighted = next(chosen, 0)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        row = self._results[event.option_index]
        self.action_answer(row.label if row.label in KEYED else None)


def _texts(row: Result) -> tuple[str, ...]:
    key = KEYED[row.label].key if row.label in KEYED else " "
    name = f"{key} {printable(row.label)[:24]}"
    return (name, *("–" if figure is None else number(figure) for figure in row.figures))


def _judgement(verdict: Verdict) -> tuple[str, str]:
    return verdict.brief_judgement, "bold $success" if verdict.good else ""


def _aligned(rows: list[tuple[str, ...]]) -> list[str]:
    """The name and the four figures of each row, in columns."""
    first, *widths = (max(len(row[column]) for row in rows) for column in range(5))
    return [
        "".join([row[0].ljust(first), *map(str.rjust, row[1:], (w + 2 for w in widths)), "   "])
        for row in rows
    ]
