"""The todo list as cards, each with a name and its priority. The one that is due comes first."""

from core.language import whole
from core.scene.scene import Scene
from core.scene.themes import Role, Theme
from core.scene.todo import TodoEntry
from render import font
from render.figures.symbols import ink_on
from render.panels.panel import PanelDrawing
from render.picture import Moment
from render.shapes import CENTRE, Box, Primitive, Size, Text, moved

_NAME, _SMALL = 16, 14
_HEADING, _CARD, _GAP, _OUTLINE = 24, 44, 6, 3
_NARROWEST, _WIDEST = 62, 170


class TodoCards(PanelDrawing):
    """A line of counts, and below it as many cards as fit."""

    def __init__(self, scene: Scene, theme: Theme, size: Size, zoom: int) -> None:
        super().__init__(size, zoom)
        self.scene, self.theme = scene, theme
        needed = max(
            font.width(scene.todo.widest_name[:40], _NAME),
            *(font.width(detail, _SMALL) for detail in ["", *scene.todo.sample_formulas]),
        )
        least = min(max(needed + 14, _NARROWEST), _WIDEST)
        self.columns = max(1, int((self.width + _GAP) // (least + _GAP)))
        self.card_width = (self.width + _GAP) // self.columns - _GAP
        self.places = self.columns * ((self.height - _HEADING + _GAP) // (_CARD + _GAP))

    def content(self, moment: Moment) -> list[Primitive]:
        if not self.scene.todo.seen:
            return []
        now = self.scene.todo.at(min(moment.step, self.scene.last))
        entries = now.in_turn(self.places if now.count <= self.places else self.places - 1)
        cards = list(map(self._card, entries))
        if more := now.count - len(entries):
            middle = self.card_width / 2, _CARD // 2
            cards.append(
                [Text(*middle, self._fitted(f"+{whole(more)}", _NAME), _NAME, Role.INK, CENTRE)]
            )
        heading = font.fitted(now.status, _SMALL, self.width)
        shapes: list[Primitive] = [Text(0, 9, heading, _SMALL, Role.FAINT_INK)]
        for place, card in enumerate(cards):
            row, column = divmod(place, self.columns)
            x, y = column * (self.card_width + _GAP), _HEADING + row * (_CARD + _GAP)
            shapes += moved(card, x, y)
        return shapes

    def _card(self, entry: TodoEntry) -> list[Primitive]:
        role = Role.TODO_BACKWARD if entry.backward else Role.TODO
        width, ink, rim = self.card_width, ink_on(self.theme, role), _OUTLINE if entry.due else 0
        shapes: list[Primitive] = [Box(0, 0, width, _CARD, Role.INK, 7)] if entry.due else []
        shapes.append(Box(rim, rim, width - 2 * rim, _CARD - 2 * rim, role, 7 - rim))
        name = font.abridged(entry.name, _NAME, width - 8)
        detail = self._fitted(entry.formula, _SMALL)
        shapes.append(Text(width / 2, 13 if detail else _CARD // 2, name, _NAME, ink, CENTRE))
        if detail:
            shapes.append(Text(width / 2, 32, detail, _SMALL, ink, CENTRE))
        return shapes

    def _fitted(self, text: str, size: int) -> str:
        return font.fitted(text, size, self.card_width - 8)
