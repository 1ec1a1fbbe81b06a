"""What a writer is given: drawings, each at its place, that turn a step into shapes."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from core.scene.themes import Role
from render.palette import Palette
from render.shapes import Box, Primitive, Shape, Size, moved


class Moment(NamedTuple):
    """A point in the time of a picture. A search that has ended stays at its last step."""

    step: int
    drawn: float = 1
    """The share of the path that is drawn."""


class Drawing(ABC):
    """A figure or a panel: a rectangle whose content depends on the moment.

    Its shapes count from its own top left corner, and stay inside its size.
    """

    size: Size

    @abstractmethod
    def shapes(self, moment: Moment) -> Iterable[Shape]:
        """All that it shows, from back to front."""

    def changes(self, before: Moment | None, moment: Moment) -> Iterable[Shape] | None:
        """Shapes to paint over an earlier moment, or over nothing, to get this one.

        This is only for speed. With None, an animation wipes the rectangle and draws `shapes`.
        """
        return None

    def overlay(self) -> Iterable[Sequence[Primitive]]:
        """Symbols that lie on top at every moment. They may stick out of the rectangle."""
        return ()


class Placed(NamedTuple):
    """A drawing with its top left corner at a pixel of the picture."""

    x: int
    y: int
    drawing: Drawing


@dataclass(frozen=True)
class Picture:
    size: Size
    palette: Palette
    fixed: Sequence[Primitive]
    """What never changes. It lies below the drawings."""
    drawings: Sequence[Placed]
    """Their rectangles do not overlap."""

    def shapes(self, moment: Moment) -> Iterator[Shape]:
        """The whole picture, from back to front."""
        yield Box(0, 0, *self.size, Role.BACKGROUND)
        yield from self.fixed
        for x, y, drawing in self.drawings:
            yield from moved(drawing.shapes(moment), x, y)
            for symbol in drawing.overlay():
                yield from moved(symbol, x, y)
