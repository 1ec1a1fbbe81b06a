"""What a layout needs to know of a figure."""

from collections.abc import Iterable, Sequence

from core.scene.scene import Scene
from core.scene.themes import Role
from render.palette import Palette
from render.picture import Drawing, Moment, Picture, Placed
from render.shapes import Area, Box, Primitive, moved

BORDER = 2
"""In points."""


class Figure(Drawing):
    """A drawing of a scene. A subclass needs only `size` and `shapes`. Lengths are in pixels."""

    scene: Scene
    palette: Palette
    needs_border = False
    """Whether the layout is to draw a line around it."""
    folds = False
    """Whether a number stands for branches that have no room."""
    font_size: int | None = None
    """Of the smallest words that have to be read, if there are any."""
    notes: Sequence[str] = ()
    """Sentences for the user on what could not be drawn as asked."""

    def step_at(self, moment: Moment) -> int:
        return min(moment.step, self.scene.last)

    def rulers(self, border: int, zoom: int) -> Iterable[Primitive]:
        """The coordinates that stand outside a border of some thickness, if it has any."""
        return ()

    def areas(self, moment: Moment) -> Iterable[tuple[int, Area, int | None]]:
        """Each state that can be pointed at, with its rectangle, and in a tree its node."""
        return ()

    def frame(self, border: int, zoom: int, with_rulers: bool = True) -> list[Primitive]:
        """What lies below it: its rulers, and a border of some thickness if it needs one."""
        if not self.needs_border:
            border = 0
        edge = [Box(*Area(0, 0, *self.size).grown(border), Role.WALL)] if border else []
        return [*(self.rulers(border, zoom) if with_rulers else ()), *edge]

    def alone(self, margins: Sequence[int], zoom: int = 1) -> Picture:
        """In its frame, with margins on the left, top, right and bottom."""
        (left, top, right, bottom), (width, height) = margins, self.size
        size, frame = (left + width + right, top + height + bottom), self.frame(BORDER, zoom)
        return Picture(size, self.palette, moved(frame, left, top), [Placed(left, top, self)])
