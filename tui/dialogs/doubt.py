"""The ways to read a doubtful file, side by side: each maze, its path, and its options."""

from functools import partial
from itertools import chain
from typing import ClassVar

from textual import events
from textual.binding import BindingType
from textual.widgets import Static

from core.english import capitalised
from core.errors import MazescopeError
from core.formats import Choice
from core.language import _, counted
from core.request import Request
from core.scene.headings import size_of
from core.scene.scene import View
from core.scene.themes import Role
from tui.dialogs.common import Dialog, plain
from tui.draw.styles import Line, Styles
from tui.figures.camera import Size
from tui.state.document import DoubtfulDocumentError
from tui.state.explorer import Explorer
from tui.state.jobs import Jobs
from tui.state.runs import runs_for
from tui.widgets import LinesWidget

_LEAST_CARD_WIDTH, _MOST_CARDS, _OPTION_LINES = 30, 4, 2
_Preview = tuple[Explorer | None, str]
"""What shows a choice's maze with its shortest path, if it gives one; and a caption."""


class Doubt(Dialog[Choice]):
    """It shows as many choices as fit, and reads only those near the chosen one."""

    BINDINGS: ClassVar[list[BindingType]] = [
        ("left,up,shift+tab", "move(-1)"),
        ("right,down,tab", "move(1)"),
        ("enter", "open"),
    ]

    def __init__(self, doubt: DoubtfulDocumentError, jobs: Jobs, styles: Styles) -> None:
        self._doubt, self._choices, self._jobs, self._ink = doubt, doubt.choices, jobs, styles
        self._cards, self._chosen = LinesWidget(self._draw, "cards"), 0
        self._previews: dict[int, _Preview] = {}
        title, question = _("Open {file}").format(file=doubt.file), capitalised(doubt.question)
        keys = _("←→ chooses · enter opens · esc cancels")
        super().__init__(title, keys, Static(plain(question)), self._cards)

    def on_mount(self) -> None:
        self.action_move(0)

    def action_move(self, by: int) -> None:
        self._chosen = (self._chosen + by) % len(self._choices)
        self._cards.redraw()
        self.run_worker(self._read())

    def action_open(self) -> None:
        self.action_answer(self._choices[self._chosen])

    def on_key(self, event: events.Key) -> None:
        if event.key in map(str, range(1, len(self._choices) + 1)):
            self.action_move(int(event.key) - 1 - self._chosen)

    def on_click(self, event: events.Click) -> None:
        page, width = self._page()
        if event.widget is self._cards and (number := page.start + event.x // width) in page:
            self.action_answer(self._choices[number])

    def _page(self) -> tuple[range, int]:
        """The choices on show, and the width of each."""
        width, count = max(self._cards.size.width, 1), len(self._choices)
        across = max(min(width // _LEAST_CARD_WIDTH, count, _MOST_CARDS), 1)
        first = self._chosen - self._chosen % across
        return range(first, min(first + across, count)), width // across

    def _draw(self, size: Size) -> list[Line]:
        page, width = self._page()
        of_all = f"/{len(self._choices)}" if len(page) < len(self._choices) else ""
        cards = [self._card(number, of_all, (width, size[1])) for number in page]
        rest = self._ink.line(size[0] - len(page) * width)
        return [[*chain(*row), *rest] for row in zip(*cards, strict=True)]

    async def _read(self) -> None:
        for number, choice in enumerate(self._choices):
            if abs(number - self._chosen) < _MOST_CARDS and number not in self._previews:
                work = partial(_preview, self._doubt, choice)
                try:
                    self._previews[number] = await self._jobs.run("previewing", work)
                except MazescopeError as error:
                    self._previews[number] = None, error.cause
                self._cards.redraw()

    def _card(self, number: int, of_all: str, size: Size) -> list[Line]:
        styles, choice, chosen = self._ink, self._choices[number], number == self._chosen
        title = f"{number + 1}{of_all} {choice.label}"
        width, height = inside = size[0] - 2, size[1] - 2 - _OPTION_LINES
        if width < 4 or height < 1:
            return styles.paragraph(title, size)
        explorer, caption = self._previews.get(number, (None, _("Reading…")))
        body, foot = styles.paragraph(caption, inside), []
        if explorer:
            explorer.resize(inside)
            body, foot = styles.figure(explorer.figure), [styles.text(caption)]
        body += styles.paragraph(str(choice), (width, _OPTION_LINES))
        name = styles.chip(f" {title} ", Role.TODO) if chosen else styles.strong(title)
        return styles.box(size[0], body, [name], foot=foot, ink=Role.INK if chosen else Role.WALL)


def _preview(doubt: DoubtfulDocumentError, choice: Choice) -> _Preview:
    explorer = Explorer(Request(strategies=("bfs",)), View.PATH)
    try:
        explorer.open(doubt.load(choice))
    except DoubtfulDocumentError as further:
        return _preview(further, further.choices[0])[0], _("another question follows")
    explorer.show(runs_for(explorer.problem, explorer.effective_request))
    explorer.playback.seek(explorer.playback.end)
    moves, noun = explorer.run.search.moves, explorer.run.scene.graph.noun
    path = _("no path") if moves is None else counted("{count} move", "{count} moves", moves)
    return explorer, f"{size_of(explorer.problem, noun)} · {path}"
