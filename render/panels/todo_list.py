"""The todo list as cards, each with a name and its priority. The one that is due comes first."""

from core.scene.priorities import formula, formula_name, taken_end
from core.scene.sentences import limit_of
from core.scene.themes import Role, Theme
from core.trace.method import Todo
from core.trace.step import Entry
from core.trace.trace import Trace
from render import font
from render.figures.symbols import ink_on
from render.panels.panel import PanelDrawing
from render.picture import Moment
from render.shapes import CENTRE, Box, Primitive, Size, Text, moved

_NAME, _SMALL = 16, 14
_HEADING, _CARD, _GAP, _OUTLINE = 24, 44, 6, 3
_NARROWEST, _WIDEST = 62, 170
_SAMPLES = 20
_FIRST = {
    Todo.STACK: "top first",
    Todo.QUEUE: "front first",
    Todo.TWO_QUEUES: "oldest first",
    Todo.BAG: "in no order",
}


def caption(trace: Trace) -> str:
    """What kind of list it is, how its cards are sorted, and what their numbers are."""
    method = trace.method
    if method.todo is None:
        return "Its todo list could not be seen."
    name = f"Todo list “{method.todo_name}”" if method.todo_name else "Todo list"
    if method.todo is Todo.PRIORITY_QUEUE:
        end = taken_end(trace)
        return f"{name}: {method.todo}, {end} {formula_name(trace)} first"
    parts = [str(method.todo), _FIRST.get(method.todo)]
    if any(_details(trace)):
        parts.append(f"with each {formula_name(trace)}")
    return f"{name}: {', '.join(filter(None, parts))}"


class TodoCards(PanelDrawing):
    """A line of counts, and below it as many cards as fit."""

    def __init__(self, trace: Trace, theme: Theme, size: Size, zoom: int) -> None:
        super().__init__(size, zoom)
        self.trace, self.theme = trace, theme
        details = _details(trace)
        needed = max(
            font.width(trace.widest_entry[:40], _NAME),
            *(font.width(detail, _SMALL) for detail in details),
        )
        least = min(max(needed + 14, _NARROWEST), _WIDEST)
        self.columns = max(1, int((self.width + _GAP) // (least + _GAP)))
        self.card_width = (self.width + _GAP) // self.columns - _GAP
        self.places = self.columns * ((self.height - _HEADING + _GAP) // (_CARD + _GAP))

    def content(self, moment: Moment) -> list[Primitive]:
        if self.trace.method.todo is None:
            return []
        now = self.trace.at(min(moment.step, len(self.trace)))
        total = now.todo_count
        entries = now.todo_in_turn(self.places if total <= self.places else self.places - 1)
        cards = [self._card(entry, entry.node == now.next_node) for entry in entries]
        if more := total - len(entries):
            middle = self.card_width / 2, _CARD // 2
            cards.append(
                [Text(*middle, self._fitted(f"+{more:,}", _NAME), _NAME, Role.INK, CENTRE)]
            )
        counts = [f"{total:,} waiting" if total else "empty", limit_of(self.trace, now)]
        heading = font.fitted(" · ".join(filter(None, counts)), _SMALL, self.width)
        shapes: list[Primitive] = [Text(0, 9, heading, _SMALL, Role.FAINT_INK)]
        for place, card in enumerate(cards):
            row, column = divmod(place, self.columns)
            x, y = column * (self.card_width + _GAP), _HEADING + row * (_CARD + _GAP)
            shapes += moved(card, x, y)
        return shapes

    def _card(self, entry: Entry, due: bool) -> list[Primitive]:
        role = Role.TODO_BACKWARD if entry.backward else Role.TODO
        width, ink, rim = self.card_width, ink_on(self.theme, role), _OUTLINE if due else 0
        shapes: list[Primitive] = [Box(0, 0, width, _CARD, Role.INK, 7)] if due else []
        shapes.append(Box(rim, rim, width - 2 * rim, _CARD - 2 * rim, role, 7 - rim))
        name = font.abridged(self.trace.entry_name(entry), _NAME, width - 8)
        detail = self._fitted(formula(self.trace, entry), _SMALL)
        shapes.append(Text(width / 2, 13 if detail else _CARD // 2, name, _NAME, ink, CENTRE))
        if detail:
            shapes.append(Text(width / 2, 32, detail, _SMALL, ink, CENTRE))
        return shapes

    def _fitted(self, text: str, size: int) -> str:
        return font.fitted(text, size, self.card_width - 8)


def _details(trace: Trace) -> list[str]:
    """The second lines of some cards from all over the search. There is at least one."""
    steps = [trace.at(step) for step in range(len(trace), -1, -(len(trace) // _SAMPLES + 1))]
    return ["", *(formula(trace, entry) for now in steps for entry in now.todo(8))]
