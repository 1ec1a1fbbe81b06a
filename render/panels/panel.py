"""What all panels share."""

from abc import abstractmethod
from collections.abc import Sequence

from core.scene.scene import Scene
from render.picture import Drawing, Moment
from render.shapes import Primitive, Size, zoomed


class Panel(Drawing):
    """Words or bars that change with the step of a scene, drawn in points (see `render.layout`)."""

    def __init__(self, scene: Scene, room: Size) -> None:
        self.scene, (self.width, self.height) = scene, room
        self.set_zoom(1)

    def set_zoom(self, zoom: int) -> None:
        self.zoom, self.size = zoom, (self.width * zoom, self.height * zoom)

    @abstractmethod
    def content(self, step: int) -> Sequence[Primitive]:
        """What it shows, in points from its top left corner."""

    def shapes(self, moment: Moment) -> Sequence[Primitive]:
        return zoomed(self.content(min(moment.step, self.scene.last)), self.zoom)
