"""What a layout has to know of its medium. Lengths are in square pixels, with y downwards."""

from dataclasses import dataclass

from core.scene.layout.geometry import Area, Size


@dataclass(frozen=True)
class Metrics:
    em: float
    """The size of letters. Bends and loops are measured in it."""
    grid: tuple[int, int]
    """Every box has its corner at a multiple of this."""
    square: Size
    """The smallest piece of room that is either free or taken."""
    step: float
    """From one point of a curve to the next, along the axis in which it runs most."""
    radius: float = 0
    """Of a node's corners, at most."""
    clearance: float = 0
    """Between a node and an edge that passes it."""
    head: float = 0
    """How much of an edge's end is an arrowhead, which no cost may hide."""
    cost_margin: float = 0
    """What stays free to the left and the right of a cost."""
    in_sight: float = 0
    """How much of an edge has to show, if its cost is to stand on it. With 0 it always may."""

    def box(self, centre: complex, size: Size) -> Area:
        """The box on the grid that is nearest to a centre."""
        (width, height), (across, down) = size, self.grid
        x, y = round((centre.real - width / 2) / across), round((centre.imag - height / 2) / down)
        return Area(x * across, y * down, width, height)
