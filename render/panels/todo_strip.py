"""The todo list as a strip of slots that grows and shrinks."""

from core.scene.scene import Scene
from core.scene.themes import Role, Theme
from core.scene.todo import role_of
from render import font
from render.figures.nodes import short_name
from render.figures.symbols import ink_on
from render.panels.panel import Panel
from render.shapes import CENTRE, Box, Polygon, Primitive, Text, moved

HEIGHT = 22
POINTER = Polygon(0, 0, ((0, 0), (6, 7), (-6, 7)), Role.INK)
"""Below the cell that the next step takes. It is a shape, since `print` has no grey to spare."""
OVERHANG, BELOW = 6, 9
"""The room that the pointer needs beside the strip and under it."""
_SIZE, _WIDEST, _NARROWEST = 12, 48, 3


class TodoStrip(Panel):
    """Oldest on the left, so a queue is taken from the left and a stack from the right.

    A priority queue is sorted, with its lowest on the left. `longest` cells fill the width.
    """

    def __init__(self, scene: Scene, theme: Theme, longest: int, width: int) -> None:
        super().__init__(scene, (width + 2 * OVERHANG, HEIGHT + BELOW))
        self.theme, self.length = theme, width
        widest, most = short_name(scene.graph, scene.todo.widest_name), _WIDEST
        if by_name := not scene.has_cells:
            most = min(max(_WIDEST, round(font.width(widest, _SIZE)) + 18), 3 * _WIDEST)
        self.slot = min(width / (longest or 1), most)
        if self.slot >= _NARROWEST:
            self.slot = int(self.slot)
        spare = self.slot - font.width(widest, _SIZE)
        self.named = spare >= 5 or (by_name and self.slot >= _WIDEST)  # names may be cut short
        self.radius = 3 if self.named else 0
        self.outline = 1 if self.named and spare < 9 else 2
        """Around the cell that is due next, and clear of its name."""

    def content(self, step: int) -> list[Primitive]:
        return moved(self._slots(step), OVERHANG, 0)

    def _slots(self, step: int) -> list[Primitive]:
        """The strip after a step, from (0, 0) on. The cell that is due next stands out."""
        todo, slot, outline = self.scene.todo, self.slot, self.outline
        size, due, kind = todo.count(step), todo.due(step), todo.kind
        shapes: list[Primitive] = [Box(0, HEIGHT // 2, self.length, 1, Role.GRID)]
        if not size:
            return shapes
        if slot < _NARROWEST:  # too many to tell apart
            length = max(round(size * slot), _NARROWEST)
            shapes.append(Box(0, 0, length, HEIGHT, Role.TODO))
            if due is not None and not kind.by_chance:
                shapes += self._due(length - _NARROWEST if kind.lifo else 0, _NARROWEST)
            return shapes
        entries = todo.in_turn(step, size) if kind.ranked else todo.by_age(step)
        gap = 1 if slot < 12 else 2
        shapes.append(Box(0, 0, size * slot, HEIGHT, Role.BACKGROUND))
        for place, entry in enumerate(entries):
            role = role_of(entry)
            if entry.node == due:
                shapes += self._due(place * slot, slot - gap)
                if slot - gap > 2 * outline:
                    inner = (slot - gap - 2 * outline, HEIGHT - 2 * outline)
                    shapes.append(
                        Box(place * slot + outline, outline, *inner, role, self.radius / 3)
                    )
            else:
                shapes.append(Box(place * slot, 0, slot - gap, HEIGHT, role, self.radius))
            if self.named:
                name = short_name(self.scene.graph, todo.name_of(entry))
                name = font.fitted(name, _SIZE, slot - 5)
                middle = place * slot + (slot - gap) / 2
                shapes.append(
                    Text(middle, HEIGHT // 2, name, _SIZE, ink_on(self.theme, role), CENTRE)
                )
        return shapes

    def _due(self, x: float, width: float) -> list[Primitive]:
        outline = Box(x, 0, width, HEIGHT, Role.INK, self.radius)
        return [outline, *moved([POINTER], x + width / 2, HEIGHT + 2)]
