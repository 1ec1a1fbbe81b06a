"""One picture after another: a maze being made, and then its search."""

from collections.abc import Iterator

from render.explain import Explanation
from render.layout import Layout
from render.palette import Palette
from render.picture import Drawing, Moment, Picture, Placed
from render.shapes import Shape


class InTurn(Drawing):
    """The steps of the second part follow those of the first."""

    def __init__(self, first: Layout | Explanation, second: Layout | Explanation) -> None:
        self.first, self.second, self._second_begins = first, second, first.last + 1
        sizes = first.picture.size, second.picture.size
        self.size = max(size[0] for size in sizes), max(size[1] for size in sizes)
        scene, theme = second.scenes[0], second.picture.palette.theme
        palette = Palette(theme, scene.farthest if scene.mapped else None, first.scenes[0].has_sets)
        self.picture = Picture(self.size, palette, [], [Placed(0, 0, self)])

    def shapes(self, moment: Moment) -> Iterator[Shape]:
        if moment.step < self._second_begins:
            return self.first.picture.shapes(moment)
        return self.second.picture.shapes(moment._replace(step=moment.step - self._second_begins))
