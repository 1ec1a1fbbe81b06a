"""A node of a graph or of a search tree: a rounded box with a name, and a label below that."""

import math
from collections.abc import Iterable

from core.model.problem import DrawnAs, Graph
from core.scene.themes import Role
from render import font
from render.shapes import CENTRE, Area, Box, Primitive, Size, Text

LARGEST, SMALLEST = 22, 12
"""Font sizes of names."""
_LONGEST_NAME = 11
"""In font sizes."""


class NodeStyle:
    """All lengths follow from the font size of a name. `labelled` nodes have a second line."""

    def __init__(self, size: int, labelled: bool) -> None:
        self.size, self.labelled = size, labelled
        self.small = max(round(size * 0.84), min(size, 11))
        """The font size of labels and costs."""
        self.ring = max(3, round(size / 4))
        """How thick the ring around a start or a goal is."""

    def name(self, name: str) -> str:
        return font.abridged(name, self.size, _LONGEST_NAME * self.size)

    def measure(self, name: str, labels: Iterable[str]) -> Size:
        """The box that holds a name and any of some labels. Both sides are even."""
        height = self.size * (2.56 if self.labelled else 2.1)
        widths = [font.width(label, self.small) for label in labels]
        width = max([font.width(self.name(name), self.size), *widths]) + 1.1 * self.size
        return 2 * math.ceil(max(width, height) / 2), 2 * math.ceil(height / 2)

    def radius(self, area: Area) -> float:
        return self.size * 0.8 if self.labelled else area.height / 2

    def body(self, area: Area, colour: int) -> list[Primitive]:
        radius, line = self.radius(area), max(1, round(self.size / 12))
        return [Box(*area, Role.FAINT_INK, radius), Box(*area.grown(-line), colour, radius - line)]

    def rings(self, area: Area, start: bool, goal: bool) -> list[Primitive]:
        """What lies behind a node: a thick ring for the start, and a second outline for a goal."""
        radius, ring = self.radius(area), self.ring
        layers = [(ring, Role.GOAL), (ring // 2, Role.BACKGROUND)] if goal else []
        if start:
            layers.append((ring // 2 if goal else ring - 1, Role.START))
        return [Box(*area.grown(by), colour, radius + by) for by, colour in layers]

    def contents(
        self, area: Area, graph: Graph, state: int, label: str, ink: int
    ) -> list[Primitive]:
        x, y, name = area.centre.real, area.centre.imag, short_name(graph, graph.name(state))
        name = font.abridged(self.name(name), self.size, area.width - self.size / 2)
        if not label:
            return [Text(x, y, name, self.size, ink, CENTRE)]
        label = font.fitted(label, self.small, area.width)
        return [
            Text(x, y - round(self.size * 0.5), name, self.size, ink, CENTRE),
            Text(x, y + round(self.size * 0.58), label, self.small, ink, CENTRE),
        ]

    def node(
        self, area: Area, graph: Graph, state: int, label: str, colour: int, ink: int, start: bool
    ) -> list[Primitive]:
        """A whole node. `start` is whether it gets the start's ring."""
        behind = [*self.rings(area, start, graph.is_goal(state)), *self.body(area, colour)]
        return behind + self.contents(area, graph, state, label, ink)

    def badge(self, x: float, y: float, text: str) -> list[Primitive]:
        """A number in a ring that ends at x, such as the step that took a node."""
        size = max(round(self.small * 0.9), 9)
        height = 2 * math.ceil(size * 0.7)
        width = max(height, tag_size(text, size)[0] + 2)
        area = Area(x - width, y, width, height)
        rings = [Box(*area, Role.INK, height / 2), Box(*area.grown(-1), Role.FLOOR, height / 2 - 1)]
        return [*rings, Text(x - width / 2, y + height / 2, text, size, Role.INK, CENTRE)]


def short_name(graph: Graph, name: str) -> str:
    """In a box of its own, a cell does without its brackets."""
    is_cell = graph.problem.drawn_as is DrawnAs.GRID
    return name.replace("(", "").replace(")", "") if is_cell else name


def tag(area: Area, text: str, size: int, ink: int) -> list[Primitive]:
    """Words on a patch of background, which hides the lines below them."""
    x, y = area.x + area.width / 2, area.y + area.height / 2
    return [Box(*area, Role.BACKGROUND, size / 3), Text(x, y, text, size, ink, CENTRE)]


def tag_size(text: str, size: int) -> Size:
    return 2 * math.ceil(font.width(text, size) / 2 + size / 6), 2 * math.ceil(size * 0.55)
