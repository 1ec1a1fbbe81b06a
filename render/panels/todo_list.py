"""The todo list as cards, each with a name and its priority. The one that is due comes first."""

import math

from core.language import _, counted, whole
from core.scene.scene import Scene
from core.scene.themes import Role, Theme
from core.scene.todo import TodoEntry, role_of
from render import font
from render.figures.sketches import drawn
from render.figures.symbols import ink_on
from render.panels.panel import Panel
from render.shapes import CENTRE, Box, Primitive, Size, Text, moved

_NAME, _SMALL = 20, 18
_HEADING, _CARD, _GAP, _OUTLINE = 26, 52, 6, 3
_NARROWEST, _WIDEST = 62, 200
_UNIT = 17
"""Of a state that is drawn."""


class TodoCards(Panel):
    """A line of counts, and below it as many cards as fit."""

    def __init__(self, scene: Scene, theme: Theme, room: Size) -> None:
        super().__init__(scene, room)
        self.theme = theme
        self.card_height, widest = _CARD, font.width(scene.todo.widest_name[:40], _NAME)
        sketch = scene.graph.sketch(scene.graph.start)
        if sketch and sketch.width * _UNIT + 14 <= min(self.width, _WIDEST):
            self.card_height, widest = round(sketch.height * _UNIT) + 12, sketch.width * _UNIT
            self.card_height += 22 if any(scene.todo.sample_formulas) else 0
        else:
            sketch = None
        self.draws_states = bool(sketch)
        needed = max(
            widest,
            *(font.width(detail, _SMALL) for detail in ["", *scene.todo.sample_formulas]),
        )
        least = min(max(needed + 14, _NARROWEST), _WIDEST)
        self.columns = max(1, int((self.width + _GAP) // (least + _GAP)))
        self.card_width = (self.width + _GAP) // self.columns - _GAP
        self.places = self.columns * ((self.height - _HEADING + _GAP) // (self.card_height + _GAP))

    @property
    def needed_height(self) -> int:
        """For the longest list, or for as much of it as fits."""
        rows = math.ceil(min(self.scene.trace.longest_todo, self.places) / self.columns)
        return _HEADING + rows * (self.card_height + _GAP) - _GAP

    def content(self, step: int) -> list[Primitive]:
        if not self.scene.todo.seen:
            return []
        todo, count = self.scene.todo, self.scene.todo.count(step)
        entries = todo.in_turn(step, self.places if count <= self.places else self.places - 1)
        cards = [self._card(entry, entry.node == todo.due(step)) for entry in entries]
        if more := count - len(entries):
            middle = self.card_width / 2, self.card_height // 2
            words = f"+{whole(more)}"
            size = min(_NAME, int((self.card_width - 8) / font.width(words, 1)))
            cards.append([Text(*middle, words, size, Role.INK, CENTRE)])
        heading = counted("{count} waiting", "{count} waiting", count) if count else _("empty")
        if limit := self.scene.limit(step):
            both = f"{heading} · {limit}"
            heading = both if font.width(both, _SMALL) <= self.width else limit
        heading = font.fitted(heading, _SMALL, self.width)
        shapes: list[Primitive] = [Text(0, 9, heading, _SMALL, Role.FAINT_INK)]
        for place, card in enumerate(cards):
            row, column = divmod(place, self.columns)
            x, y = column * (self.card_width + _GAP), _HEADING + row * (self.card_height + _GAP)
            shapes += moved(card, x, y)
        return shapes

    def _card(self, entry: TodoEntry, due: bool) -> list[Primitive]:
        role = role_of(entry)
        width, ink, rim = self.card_width, ink_on(self.theme, role), _OUTLINE if due else 0
        height = self.card_height
        shapes: list[Primitive] = [Box(0, 0, width, height, Role.INK, 7)] if due else []
        shapes.append(Box(rim, rim, width - 2 * rim, height - 2 * rim, role, 7 - rim))
        name = font.abridged(self.scene.todo.name_of(entry), _NAME, width - 8)
        detail = self._fitted(self.scene.todo.formulas(entry)[0], _SMALL)
        if self.draws_states and (sketch := self.scene.graph.sketch(entry.state)):
            shapes += moved(drawn(sketch, _UNIT), round((width - sketch.width * _UNIT) / 2), 6)
        else:
            shapes.append(Text(width / 2, 15 if detail else _CARD // 2, name, _NAME, ink, CENTRE))
        if detail:
            shapes.append(Text(width / 2, height - 14, detail, _SMALL, ink, CENTRE))
        return shapes

    def _fitted(self, text: str, size: int) -> str:
        return font.fitted(text, size, self.card_width - 8)
