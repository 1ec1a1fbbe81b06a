"""The ways to read a doubtful file, side by side."""

from functools import partial
from itertools import chain
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Static

from core.english import capitalised
from core.errors import printable
from core.formats import Choice
from core.language import _
from tui.dialogs.common import Dialog, plain
from tui.draw.previews import card
from tui.draw.styles import Styles
from tui.state.document import DoubtfulDocumentError
from tui.state.doubt import Preview, preview
from tui.state.jobs import Jobs

_LEAST_CARD_WIDTH = 30


class _Cards(Widget):
    """As many choices as fit. A choice is read only once it is on show."""

    ALLOW_SELECT = False

    def __init__(self, doubt: DoubtfulDocumentError, jobs: Jobs, styles: Styles) -> None:
        super().__init__()
        self._doubt, self._jobs, self._card_styles = doubt, jobs, styles
        self._previews: dict[int, Preview] = {}
        self._strips: list[Strip] = []
        self.chosen = 0

    @property
    def _across(self) -> int:
        return max(min(self.size.width // _LEAST_CARD_WIDTH, len(self._doubt.choices), 4), 1)

    @property
    def _page(self) -> range:
        first = self.chosen - self.chosen % self._across
        return range(first, min(first + self._across, len(self._doubt.choices)))

    def choice_at(self, x: int) -> int | None:
        number = self._page.start + x // max(self.size.width // self._across, 1)
        return number if number in self._page else None

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        choices, (width, height) = self._doubt.choices, self.size
        size = (width // self._across, height)
        cards = []
        for number in self._page:
            of_all = f"/{len(choices)}" if len(choices) > self._across else ""
            title = printable(f"{number + 1}{of_all} {choices[number].label}")
            shown, is_chosen = self._previews.get(number), number == self.chosen
            cards.append(card(self._card_styles, title, choices[number], shown, size, is_chosen))
        rest = self._card_styles.line(width - len(cards) * size[0])
        self._strips = [Strip([*chain(*row), *rest]) for row in zip(*cards, strict=True)]
        self.refresh()
        if missing := [number for number in self._page if number not in self._previews]:
            work = partial(preview, self._doubt, choices[missing[0]])
            done = partial(self._show, missing[0])
            self._jobs.start("previewing", work, done, lambda why: done(Preview(None, why.cause)))

    def _show(self, number: int, read: Preview) -> None:
        self._previews[number] = read
        self.redraw()

    def render_line(self, y: int) -> Strip:
        return self._strips[y] if y < len(self._strips) else Strip.blank(self.size.width)

    def on_unmount(self) -> None:
        self._jobs.cancel("previewing")


class Doubt(Dialog[Choice]):
    BINDINGS: ClassVar[list[BindingType]] = [
        ("left,up,shift+tab", "move(-1)"),
        ("right,down,tab", "move(1)"),
        ("enter", "open"),
    ]

    def __init__(self, doubt: DoubtfulDocumentError, jobs: Jobs, styles: Styles) -> None:
        super().__init__()
        self._doubt, self._cards = doubt, _Cards(doubt, jobs, styles)

    def compose(self) -> ComposeResult:
        title = _("Open {file}").format(file=self._doubt.file)
        with self.box(title, _("←→ chooses · enter opens · esc cancels")):
            yield Static(plain(capitalised(self._doubt.question)))
            yield self._cards

    def action_move(self, by: int) -> None:
        self._cards.chosen = (self._cards.chosen + by) % len(self._doubt.choices)
        self._cards.redraw()

    def action_open(self) -> None:
        self.action_answer(self._doubt.choices[self._cards.chosen])

    def on_key(self, event: events.Key) -> None:
        if event.key in map(str, range(1, len(self._doubt.choices) + 1)):
            self.action_move(int(event.key) - 1 - self._cards.chosen)

    def on_click(self, event: events.Click) -> None:
        place = event.get_content_offset(self._cards)
        if place is not None and (number := self._cards.choice_at(place.x)) is not None:
            self.action_answer(self._doubt.choices[number])
