"""A node of a graph or a tree: its name and its label on the colour of its role."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from rich.cells import cell_len

from core.model.grid import OFFSETS
from core.model.problem import Graph
from core.scene.layout.geometry import Area
from core.scene.themes import Role
from tui.figures.canvas import Place, TextCanvas
from tui.figures.colours import AS_LINE, CURSOR, GLYPHS
from tui.figures.figure import GOAL_MARK, START_MARK

LONGEST_NAME = 24  # columns


class Card(NamedTuple):
    """The rectangle in which a node's name stands, and perhaps a label below it."""

    state: int
    x: int
    y: int
    width: int
    height: int

    @property
    def area(self) -> Area:
        """In pixels, which are square."""
        return Area(self.x, 2 * self.y, self.width, 2 * self.height)

    def places(self) -> Iterator[Place]:
        return product(range(self.x, self.x + self.width), range(self.y, self.y + self.height))

    def paint(self, canvas: TextCanvas, lines: Sequence[str], colour: int) -> None:
        """Without colour, the role's glyph stands beside the name, or brackets if it has none."""
        canvas.paste(self.x, 2 * self.y, bytes([colour]) * self.width, 2 * self.height)
        for row, line in enumerate(lines):
            spare = self.width - cell_len(line)
            fill = GLYPHS[colour] if canvas.colourless and not row and colour != CURSOR else " "
            text = fill * (spare // 2) + line + fill * (spare - spare // 2)
            if canvas.colourless and colour == Role.FLOOR and not row and spare > 1:
                text = f"({text[1:-1]})"
            canvas.write_whole(self.x, 2 * (self.y + row), text, bold=not row)

    def paint_dot(self, canvas: TextCanvas, mark: str, colour: int) -> None:
        """A node in one character: `mark`, or else a dot."""
        if colour == CURSOR or (mark and not canvas.colourless):
            self.paint(canvas, [mark or "+"], colour)
        elif colour == Role.FLOOR:
            canvas.write(self.x, 2 * self.y, mark or "o", Role.FAINT_INK)
        else:
            glyph = GLYPHS[colour] if canvas.colourless else "●"
            canvas.write(self.x, 2 * self.y, mark or glyph, AS_LINE.get(colour, colour), bold=True)


def card_at(cards: Sequence[Card], column: int, row: int) -> Card | None:
    """The card under a character, or one column beside it."""
    near = [c for c in cards if c.x - 1 <= column <= c.x + c.width and c.y <= row < c.y + c.height]
    return min(near, key=lambda card: not card.x <= column < card.x + card.width, default=None)


def card_beside(cards: Sequence[Card], here: Card, direction: int) -> Card:
    """The nearest card in a direction, with a preference for straight ahead."""
    heading = complex(*OFFSETS[direction])
    # Turned, so that the real part is ahead and the imaginary part to the side.
    offsets = {card: (card.area.centre - here.area.centre) / heading for card in cards}

    def distance(card: Card) -> float:
        return abs(offsets[card]) + 2 * offsets[card].imag ** 2 / abs(offsets[card])

    return min((card for card in cards if offsets[card].real > 0), key=distance, default=here)


def end_mark(graph: Graph, state: int) -> str:
    """The sign before the name of the start or a goal."""
    return GOAL_MARK if graph.is_goal(state) else START_MARK if state == graph.start else ""
