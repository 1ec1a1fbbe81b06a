"""What stands below a figure: a progress bar, the todo list, counters and the verdict."""

import math
from collections.abc import Callable, Sequence

from core.language import number
from core.scene.priorities import limit_name
from core.scene.scene import Scene
from core.scene.themes import THEMES, Role
from core.trace.trace import Trace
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
        self.first_step = 0 if scene.still else len(scene.trace)
        self.texts = [
            Text(anchor * width, row * ROW + ROW // 2, line, SMALL, Role.INK, anchor)
            for row, line in enumerate(lines)
        ]

    def content(self, moment: Moment) -> Sequence[Primitive]:
        return self.texts if moment.step >= self.first_step and moment.drawn == 1 else []


def _limits(trace: Trace) -> tuple[Callable[[int], float], float]:
    """The limit of each step's round, and the one that needs most room."""

    def limit(step: int) -> float:
        return this.limit if (this := trace.at(step).round) else 0

    return limit, max((each.limit for each in trace.rounds), key=lambda at: len(number(at)))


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
        trace = self.scene.trace
        most_steps = max(len(scene.trace) for scene in self.scenes)
        most_todo = max(scene.trace.longest_todo for scene in self.scenes)
        most_counted = max(scene.trace.count_at(len(scene.trace)) for scene in self.scenes)
        bar = ProgressBar(len(trace), most_steps, self.width, self.zoom)
        self.panels.append((0, _BAR_TOP, bar))
        counts: list[tuple[str, Callable[[int], float], float]] = [
            ("step", lambda step: step, most_steps)
        ]
        if trace.method.observed:  # or else its steps only replay its result
            counts.append((trace.count_name, trace.count_at, most_counted))
        x, y = 0, _STRIP_TOP - 1
        if most_todo:  # a solver's todo list may not have been seen
            counts.append(("todo", lambda step: trace.at(step).todo_count, most_todo))
            if options.todo:
                theme = THEMES[options.theme]
                strip = todo_strip.TodoStrip(trace, theme, most_todo, self.width, self.zoom)
                self.panels.append((-todo_strip.OVERHANG, _STRIP_TOP, strip))
                y += strip.height + 2
        if trace.rounds:
            counts.append((limit_name(trace), *_limits(trace)))
        for name, value, largest in counts:
            indent = round(font.width(f"{name} ", SMALL))
            digits = math.ceil(font.width(number(largest), SMALL))
            if x + indent + digits > self.width:
                x, y = 0, y + ROW
            if trace.method.todo or name != "todo":
                self.fixed.append(Text(x, y + ROW // 2, name, SMALL, Role.FAINT_INK))
                self.panels.append(
                    (x + indent, y, StepCounter(value, len(trace), digits, self.zoom))
                )
            x += indent + digits + _GAP
        return x, y

    def _place_verdict(self, x: int, y: int) -> int:
        """Beside the counters if every verdict fits there, or else below. Gives the full height."""
        verdicts = [captions.verdict(scene) for scene in self.scenes]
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
