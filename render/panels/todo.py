"""The todo list: as a strip of slots below a figure, or as cards on a slide."""

import math

from core.language import _, counted, whole
from core.scene.scene import Scene
from core.scene.themes import Role, Theme
from core.scene.todo import TodoEntry, role_of
from render import font
from render.figures.nodes import short_name
from render.figures.sketches import drawn
from render.figures.symbols import ink_on
from render.panels.panel import Panel
from render.shapes import CENTRE, Area, Box, Polygon, Primitive, Size, Text, moved

POINTER = Polygon(0, 0, ((0, 0), (6, 7), (-6, 7)), Role.INK)
"""Below the slot that the next step takes. It is a shape, since `print` has no grey to spare."""
OVERHANG, _BELOW = 6, 9
"""The room that the pointer needs beside the strip and under it."""
_STRIP, _SLOT_FONT, _NARROWEST_SLOT, _WIDEST_SLOT = 22, 12, 3, 48
_NAME, _SMALL = 20, 18
_HEADING, _CARD, _GAP, _OUTLINE, _NARROWEST_CARD, _WIDEST_CARD = 26, 52, 6, 3, 62, 200
_UNIT = 17
"""Of a state that is drawn."""


class TodoStrip(Panel):
    """Oldest on the left, so a queue is taken from the left and a stack from the right.

    A priority queue is sorted, with its lowest on the left. `longest` cells fill the width.
    """

    def __init__(self, scene: Scene, theme: Theme, longest: int, width: int) -> None:
        super().__init__(scene, (width + 2 * OVERHANG, _STRIP + _BELOW))
        self.theme, self.length, by_name = theme, width, not scene.has_cells
        needed = font.width(short_name(scene.graph, scene.todo.widest_name), _SLOT_FONT)
        most = min(max(_WIDEST_SLOT, round(needed) + 18 if by_name else 0), 3 * _WIDEST_SLOT)
        slot = min(width / longest, most)
        self.slot = slot = int(slot) if slot >= _NARROWEST_SLOT else slot
        self.named = slot - needed >= 5 or (by_name and slot >= _WIDEST_SLOT)  # names may be cut
        self.radius = 3 if self.named else 0
        self.outline = 1 if self.named and slot - needed < 9 else 2
        """Around the slot that is due next, and clear of its name."""

    def content(self, step: int) -> list[Primitive]:
        kind, now, slot = self.scene.todo.kind, self.scene.at(step), self.slot
        count, due = now.todo_count, now.next_node
        shapes: list[Primitive] = [Box(0, _STRIP // 2, self.length, 1, Role.GRID)]
        if count and slot < _NARROWEST_SLOT:  # too many to tell apart
            length = max(round(count * slot), _NARROWEST_SLOT)
            shapes.append(Box(0, 0, length, _STRIP, Role.TODO))
            if due is not None and not kind.by_chance:
                shapes += self._due(length - _NARROWEST_SLOT if kind.lifo else 0, _NARROWEST_SLOT)
        elif count:
            shapes.append(Box(0, 0, count * slot, _STRIP, Role.BACKGROUND))
            entries = now.todo_in_turn(count) if kind.ranked else now.todo()
            for place, entry in enumerate(entries):
                shapes += self._slot(place * slot, entry, entry.node == due)
        return moved(shapes, OVERHANG, 0)

    def _slot(self, x: float, entry: TodoEntry, due: bool) -> list[Primitive]:
        role, width = role_of(entry), self.slot - (1 if self.slot < 12 else 2)
        shapes: list[Primitive] = [Box(x, 0, width, _STRIP, role, self.radius)]
        if due:
            shapes = self._due(x, width)
        if due and width > 2 * self.outline:
            shapes.append(
                Box(*Area(x, 0, width, _STRIP).grown(-self.outline), role, self.radius / 3)
            )
        if self.named:
            name = short_name(self.scene.graph, self.scene.todo.name_of(entry))
            name, ink = font.fitted(name, _SLOT_FONT, self.slot - 5), ink_on(self.theme, role)
            shapes.append(Text(x + width / 2, _STRIP // 2, name, _SLOT_FONT, ink, CENTRE))
        return shapes

    def _due(self, x: float, width: float) -> list[Primitive]:
        outline = Box(x, 0, width, _STRIP, Role.INK, self.radius)
        return [outline, POINTER._replace(x=x + width / 2, y=_STRIP + 2)]


class TodoCards(Panel):
    """A line of counts, and below it as many cards as fit. The one that is due comes first."""

    def __init__(self, scene: Scene, theme: Theme, room: Size) -> None:
        super().__init__(scene, room)
        self.theme, self.draws_states, details = theme, False, scene.todo.sample_formulas
        self.card_height, widest = _CARD, font.width(scene.todo.widest_name[:40], _NAME)
        sketch = scene.graph.sketch(scene.graph.start)
        if sketch and sketch.width * _UNIT + 14 <= min(self.width, _WIDEST_CARD):
            self.card_height = round(sketch.height * _UNIT) + 12 + (22 if any(details) else 0)
            self.draws_states, widest = True, sketch.width * _UNIT
        needed = max([widest, *(font.width(detail, _SMALL) for detail in details)])
        least = min(max(needed + 14, _NARROWEST_CARD), _WIDEST_CARD)
        self.columns = max(1, int((self.width + _GAP) // (least + _GAP)))
        self.card_width, pitch = (self.width + _GAP) // self.columns - _GAP, self.card_height + _GAP
        self.places = self.columns * ((self.height - _HEADING + _GAP) // pitch)
        rows = math.ceil(min(scene.trace.longest_todo, self.places) / self.columns)
        self.height = _HEADING + rows * pitch - _GAP  # what the longest list leaves is given back

    def content(self, step: int) -> list[Primitive]:
        now = self.scene.at(step)
        count = now.todo_count
        entries = now.todo_in_turn(self.places if count <= self.places else self.places - 1)
        cards = [self._card(entry, entry.node == now.next_node) for entry in entries]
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
        detail = font.fitted(self.scene.todo.formulas(entry)[0], _SMALL, width - 8)
        if self.draws_states and (sketch := self.scene.graph.sketch(entry.state)):
            shapes += moved(drawn(sketch, _UNIT), round((width - sketch.width * _UNIT) / 2), 6)
        else:
            shapes.append(Text(width / 2, 15 if detail else _CARD // 2, name, _NAME, ink, CENTRE))
        if detail:
            shapes.append(Text(width / 2, height - 14, detail, _SMALL, ink, CENTRE))
        return shapes
