"""What stands below a figure: a progress bar, the todo list, counters and the verdict."""

import math
from collections.abc import Callable, Sequence

from core.language import number
from core.scene import counters
from core.scene.scene import Scene
from core.scene.themes import THEMES, Role
from render import font
from render.options import PictureOptions
from render.panels import captions, todo_strip
from render.panels.captions import SMALL
from render.panels.panel import PanelDrawing
from render.picture import Moment
from render.shapes import LEFT, RIGHT, Box, Primitive, Text, zoomed

ROW = 20
_BAR_TOP, _BAR, _STRIP_TOP, _GAP = 9, 4, 21, 12


class ProgressBar(PanelDrawing):
    """It is full at step `longest`, and stops at step `last`."""

    def __init__(self, last: int, longest: int, width: int, zoom: int) -> None:
        super().__init__((width, _BAR), zoom)
        self.last, self.longest = last, longest

    def content(self, moment: Moment) -> list[Primitive]:
        done = Box(0, 0, self._length(moment), _BAR, Role.FAINT_INK)
        return [Box(0, 0, self.width, _BAR, Role.GRID), done]

    def changes(self, before: Moment | None, moment: Moment) -> Sequence[Primitive]:
        if before is None:
            return self.shapes(moment)
        old, new = self._length(before), self._length(moment)
        return zoomed([Box(old, 0, new - old, _BAR, Role.FAINT_INK)], self.zoom)

    def _length(self, moment: Moment) -> int:
        return round(self.width * min(moment.step, self.last) / (self.longest or 1))


class StepCounter(PanelDrawing):
    """A number that has a value for each step."""

    def __init__(self, value: Callable[[int], float], last: int, width: int, zoom: int) -> None:
        super().__init__((width, ROW), zoom)
        self.value, self.last = value, last

    def content(self, moment: Moment) -> list[Primitive]:
        value = self.value(min(moment.step, self.last))
        return [Text(0, ROW // 2, number(value), SMALL, Role.INK)]


class VerdictLines(PanelDrawing):
    """Lines that appear once the search has ended and its path is drawn."""

    def __init__(
        self, scene: Scene, lines: Sequence[str], anchor: float, width: int, zoom: int
    ) -> None:
        super().__init__((width, len(lines) * ROW), zoom)
        self.first_step = 0 if scene.still else scene.last
        self.texts = [
            Text(anchor * width, row * ROW + ROW // 2, line, SMALL, Role.INK, anchor)
            for row, line in enumerate(lines)
        ]

    def content(self, moment: Moment) -> Sequence[Primitive]:
        return self.texts if moment.step >= self.first_step and moment.drawn == 1 else []


class StatusArea:
    """Arranges the panels of one scene, in points from the figure's bottom left corner.

    `scenes` are all those of the picture. They share scales and rows, so that they line up.
    """

    def __init__(
        self, scene: Scene, scenes: Sequence[Scene], options: PictureOptions, width: int, zoom: int
    ) -> None:
        self.scene, self.scenes, self.width, self.zoom = scene, scenes, width, zoom
        self.panels: list[tuple[int, int, PanelDrawing]] = []
        """Each with its x and y."""
        self.fixed: list[Primitive] = []
        """The names of the counters."""
        x, y = (0, _BAR_TOP) if scene.still else self._place_counters(options)
        self.height = self._place_verdict(x, y)

    def _place_counters(self, options: PictureOptions) -> tuple[int, int]:
        """Each gets room for its largest value. Gives the point after the last."""
        scene, longest = self.scene, max(scene.last for scene in self.scenes)
        self.panels.append((0, _BAR_TOP, ProgressBar(scene.last, longest, self.width, self.zoom)))
        x, y = 0, _STRIP_TOP - 1
        if options.todo and (most_todo := counters.longest_todo(self.scenes)):
            theme = THEMES[options.theme]
            strip = todo_strip.TodoStrip(scene, theme, most_todo, self.width, self.zoom)
            self.panels.append((-todo_strip.OVERHANG, _STRIP_TOP, strip))
            y += strip.height + 2
        for (name, value, known), largest in counters.lined_up(scene, self.scenes):
            indent = round(font.width(f"{name} ", SMALL, font.REGULAR))
            digits = math.ceil(font.width(number(largest), SMALL))
            if x + indent + digits > self.width:
                x, y = 0, y + ROW
            if known:
                self.fixed.append(captions.aside(x, y + ROW // 2, name))
                counter = StepCounter(value, scene.last, digits, self.zoom)
                self.panels.append((x + indent, y, counter))
            x += indent + digits + _GAP
        return x, y

    def _place_verdict(self, x: int, y: int) -> int:
        """Beside the counters if every verdict fits there, or else below. Gives the full height."""
        verdicts = [scene.ending for scene in self.scenes]
        if not any(verdicts):
            return 0
        wrapped = [captions.wrapped(verdict, SMALL, self.width) for verdict in verdicts]
        rows = max(len(lines) for lines in wrapped)
        widest = max(font.width(lines[0], SMALL) for lines in wrapped)
        beside = rows == 1 and 0 < x < self.width - widest - 1
        if x and not beside:
            x, y = 0, y + ROW
        lines, anchor = wrapped[self.scenes.index(self.scene)], RIGHT if beside else LEFT
        self.panels.append(
            (x, y, VerdictLines(self.scene, lines, anchor, self.width - x, self.zoom))
        )
        return y + rows * ROW
