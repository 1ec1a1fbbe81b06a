"""What a layout needs to know of a figure."""

from collections.abc import Iterable, Sequence

from core.scene.scene import Scene
from render.palette import Palette
from render.picture import Drawing, Moment
from render.shapes import Area, Primitive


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

    def state_areas(self, moment: Moment) -> Iterable[tuple[int, Area]]:
        """Each state that can be pointed at, with its rectangle. A tree may have one twice."""
        return ()

    def node_areas(self, moment: Moment) -> Iterable[tuple[int, Area]]:
        """The same by search node, if it draws those."""
        return ()
