"""The states of a puzzle as drawings: alone, as nodes, and as the strip of a path."""

import math
from collections.abc import Iterable, Iterator

from core.language import _, whole
from core.model.problem import Graph
from core.model.sketch import Fill, Sketch
from core.scene.scene import Scene, View
from core.scene.themes import Role
from render import font
from render.figures.figure import Figure
from render.figures.nodes import LARGEST, SMALLEST, NodeStyle
from render.figures.strokes import stroke
from render.palette import Palette
from render.picture import Moment
from render.shapes import CENTRE, Area, Box, Primitive, Size, Text, moved

_FILLS = {
    Fill.FRAME: Role.FAINT_INK,
    Fill.PIECE: Role.FLOOR,
    Fill.WATER: Role.TODO_BACKWARD,
    Fill.MARKED: Role.PATH,
}
_UNIT, _RIM, _ARROW = 1.2, 0.3, 1.8
"""In font sizes."""
_LARGEST_UNIT = 48


def drawn(sketch: Sketch, unit: int) -> Iterator[Primitive]:
    """From (0, 0) on, on a ground of its own. Edges fall on whole pixels."""
    yield Box(0, 0, round(sketch.width * unit), round(sketch.height * unit), Role.FLOOR)
    for x, y, width, height, fill, text in sketch.parts:
        left, top = round(x * unit), round(y * unit)
        across, down = round((x + width) * unit) - left, round((y + height) * unit) - top
        if width and height and fill in _FILLS:
            yield Box(left, top, max(across, 1), max(down, 1), _FILLS[fill])
        if text:
            size = round(unit * (0.82 if len(text) <= width + 0.5 else 0.68))
            yield Text(left + across / 2, top + down / 2, text, size, Role.INK, CENTRE)


class SketchStyle(NodeStyle):
    """A node with a drawing in place of its name."""

    def __init__(self, size: int, labelled: bool, sample: Sketch) -> None:
        super().__init__(size, labelled)
        self.sample, self.small, self.unit = sample, size, round(size * _UNIT)

    def measure(self, name: str, labels: Iterable[str]) -> Size:
        rim, widths = round(_RIM * self.size), (font.width(each, self.small) for each in labels)
        width = max([self.sample.width * self.unit, *widths]) + 2 * rim
        height = self.sample.height * self.unit + 2 * rim + self.labelled * 1.1 * self.small
        return 2 * math.ceil(width / 2), 2 * math.ceil(height / 2)

    def radius(self, area: Area) -> float:
        return self.size * 0.4

    def contents(
        self, area: Area, graph: Graph, state: int, label: str, ink: int
    ) -> list[Primitive]:
        sketch, middle = graph.sketch(state), area.x + area.width / 2
        assert sketch
        x, y = round(middle - sketch.width * self.unit / 2), area.y + round(_RIM * self.size)
        shapes = moved(drawn(sketch, self.unit), x, y)
        below = (y + sketch.height * self.unit + area.y + area.height) / 2
        return [*shapes, Text(middle, below, label, self.small, ink, CENTRE)] if label else shapes


def style_for(graph: Graph, size: int, labelled: bool) -> NodeStyle:
    sample = graph.sketch(graph.start)
    return SketchStyle(size, labelled, sample) if sample else NodeStyle(size, labelled)


class StripFigure(Figure):
    """The states of the path in rows, or only its ends. The middle of a long one is left out."""

    def __init__(self, scene: Scene, box: Size, palette: Palette, font_size: int | None) -> None:
        self.scene, self.palette, graph = scene, palette, scene.graph
        self._path = scene.path(scene.last) if scene.view is View.PATH else ()
        known = graph.goals if graph.problem.can_go_backwards else ()
        states: list[int | None] = [*(self._path or (graph.start, *known))]
        self._labels = ("", "") if self._path else (_("start"), _("goal"))
        """Of the first state and the others. Arrows tell which way a path goes."""
        self.whole: Sketch | None = None
        """One drawing of the path, in place of the strip."""
        if sketch := graph.problem.sketch_of_path(list(map(graph.value, self._path))):
            unit = int(min(box[0] / sketch.width, box[1] / sketch.height, _LARGEST_UNIT))
            self.whole, self._unit, self.needs_border = sketch, unit, True
            self.size = round(sketch.width * unit), round(sketch.height * unit)
            return
        for size in [font_size] if font_size else range(LARGEST, SMALLEST - 1, -1):
            self.style = style_for(graph, size, labelled=any(self._labels))
            self._node = self.style.measure(graph.widest_name, self._labels)
            self._pitch = self._node[0] + round(_ARROW * size), self._node[1] + size
            self._columns = max(box[0] // self._pitch[0], 3)
            if (room := self._columns * max(box[1] // self._pitch[1], 1)) >= len(states):
                break
        if (left_out := len(states) - room + 1) > 1:
            states[room // 2 : room // 2 + left_out] = [None]
        self._states, self._left_out = states, left_out
        rows = math.ceil(len(states) / self._columns)
        self.size = min(self._columns, len(states)) * self._pitch[0], rows * self._pitch[1]

    def shapes(self, moment: Moment) -> Iterator[Primitive]:
        if self.whole:
            yield from drawn(self.whole, self._unit)
            return
        graph, style, (across, down) = self.scene.graph, self.style, self._pitch
        for place, state in enumerate(self._states):
            row, column = divmod(place, self._columns)
            area = Area(column * across + style.ring, row * down + style.size // 2, *self._node)
            middle = area.centre
            if state is None:
                words = f"+{whole(self._left_out)}"
                yield Text(middle.real, middle.imag, words, style.small, Role.FAINT_INK, CENTRE)
            else:
                label = self._labels[place > 0]
                yield from style.node(area, graph, state, label, Role.FLOOR, Role.INK, not place)
            if self._path and place + 1 < len(self._states):
                tail = middle + area.width / 2 + style.ring
                ends = [tail, tail + across - area.width - 2 * style.ring]
                yield stroke(ends, style.size / 7, Role.PATH, head=style.size / 2)
