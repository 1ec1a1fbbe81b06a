"""What the cursor, the mouse and the camera ask of whatever a pane shows."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from rich.cells import cell_len, set_cell_size

from core.language import _, labelled
from core.model.grid import OFFSETS
from core.model.named import NamedGraph
from core.model.problem import DrawnAs, Graph, Problem
from core.scene.layout.geometry import Area
from core.scene.layout.positions import too_large
from tui.state.camera import Camera
from tui.state.lazy_layout import LazyLayout

Place = tuple[int, int]
"""(column, row) of a character."""
START_MARK, GOAL_MARK, DROPPED_MARK = "►", "★", "×"


class PaneFigure(ABC):
    """It is made anew for each use. States are given by value: a cell, or a node's name."""

    layout: LazyLayout[Any, Any] | None = None
    """Of a graph or a tree."""

    def __init__(self, camera: Camera) -> None:
        self.camera = camera

    @abstractmethod
    def value_at(self, place: Place) -> Hashable | None:
        """The state under a character of the pane."""

    @abstractmethod
    def beside(self, value: Hashable, direction: int) -> Hashable:
        """Where an arrow key takes the cursor."""

    @abstractmethod
    def zoom(self, closer: bool) -> None:
        """Go to the next zoom level."""

    @property
    @abstractmethod
    def caption(self) -> str:
        """The zoom level in a word or two."""

    @property
    def is_whole(self) -> bool:
        """Whether there is nothing to pan to."""
        return True

    def follow(self, values: Sequence[Hashable], centre: bool = False) -> bool:
        """Bring these states into view, or else the first. Returns whether the camera moved."""
        return False

    def pan(self, columns: float, rows: float) -> None:
        return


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

    @property
    def middle(self) -> complex:
        return self.area.centre

    def places(self) -> Iterator[Place]:
        for row in range(self.y, self.y + self.height):
            for column in range(self.x, self.x + self.width):
                yield column, row


def card_at(cards: Sequence[Card], place: Place) -> Card | None:
    """The card under a character, or one column beside it."""
    column, row = place
    near = [c for c in cards if c.x - 1 <= column <= c.x + c.width and c.y <= row < c.y + c.height]
    return min(near, key=lambda card: not card.x <= column < card.x + card.width, default=None)


def card_beside(cards: Sequence[Card], here: Card, direction: int) -> Card:
    """The nearest card in a direction, with a preference for straight ahead."""
    heading = complex(*OFFSETS[direction])
    # Turned, so that the real part is ahead and the imaginary part to the side.
    offsets = {card: (card.middle - here.middle) / heading for card in cards}

    def distance(card: Card) -> float:
        return abs(offsets[card]) + 2 * offsets[card].imag ** 2 / abs(offsets[card])

    return min((card for card in cards if offsets[card].real > 0), key=distance, default=here)


def why_only_tree(problem: Problem) -> str:
    """Nothing if the problem has a figure of its own that can be drawn."""
    cause = too_large(problem) if isinstance(problem, NamedGraph) else ""
    if cause or problem.drawn_as is DrawnAs.TREE:
        return labelled(_("only the search tree is shown"), cause)
    return ""


def shorten(text: str, width: int) -> str:
    """At most `width` columns, ending in … if it was cut."""
    return text if cell_len(text) <= width else set_cell_size(text, max(width - 1, 0)) + "…"


def end_mark(graph: Graph, state: int) -> str:
    """The sign before the name of the start or a goal."""
    return GOAL_MARK if graph.is_goal(state) else START_MARK if state == graph.start else ""
