"""What stands below a figure: a progress bar, counters and the verdict."""

import math
from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from core.language import number
from core.scene.scene import Scene
from core.scene.themes import Role
from render import font
from render.panels.captions import SMALL
from render.panels.panel import Panel
from render.picture import Moment
from render.shapes import Box, Primitive, Text, zoomed

ROW = 20
_BAR, _ABOVE_DIGITS, _DIGITS_HIGH = 4, 4, 12


class ProgressBar(Panel):
    """It is full at step `longest`, and stops where its own search ends."""

    def __init__(self, scene: Scene, longest: int, width: int) -> None:
        super().__init__(scene, (width, _BAR))
        self.longest = longest

    def content(self, step: int) -> list[Primitive]:
        done = Box(0, 0, self._length(step), _BAR, Role.FAINT_INK)
        return [Box(0, 0, self.width, _BAR, Role.GRID), done]

    def changes(self, before: Moment | None, moment: Moment) -> Sequence[Primitive]:
        if before is None:
            return self.shapes(moment)
        old, new = self._length(before.step), self._length(moment.step)
        return zoomed([Box(old, 0, new - old, _BAR, Role.FAINT_INK)], self.zoom)

    def _length(self, step: int) -> int:
        return round(self.width * min(step, self.scene.last) / (self.longest or 1))


class StepCounter(Panel):
    """A number that has a value for each step. Its room is that of the `largest`."""

    def __init__(self, scene: Scene, value: Callable[[int], float], largest: float) -> None:
        super().__init__(scene, (sum(map(_pitch, number(largest))), ROW))
        self._text = lru_cache(2)(lambda step: number(value(min(step, scene.last))))

    def content(self, step: int) -> list[Primitive]:
        return [Text(0, ROW // 2, self._text(step), SMALL, Role.INK)]

    def changes(self, before: Moment | None, moment: Moment) -> Sequence[Primitive]:
        """Only the digits that change, one by one. That halves the time of a frame."""
        old, new = self._text(before.step) if before else "", self._text(moment.step)
        kept = len(new)
        while not old.startswith(new[:kept]):
            kept -= 1
        x = sum(map(_pitch, new[:kept]))
        shapes: list[Primitive] = []
        if gone := old[kept:]:
            # Every row counts in a GIF, and only a comma reaches below the line.
            rows = _DIGITS_HIGH if gone.isdigit() else ROW - _ABOVE_DIGITS
            shapes.append(Box(x, _ABOVE_DIGITS, sum(map(_pitch, gone)), rows, Role.BACKGROUND))
        for digit in new[kept:]:
            shapes.append(Text(x, ROW // 2, digit, SMALL, Role.INK))
            x += _pitch(digit)
        return zoomed(shapes, self.zoom)


@cache
def _pitch(digit: str) -> int:
    return math.ceil(font.width(digit, SMALL))


class VerdictLines(Panel):
    """Lines that appear once the search has ended and its path is drawn."""

    def __init__(self, scene: Scene, lines: Sequence[str], anchor: float, width: int) -> None:
        super().__init__(scene, (width, len(lines) * ROW))
        self.texts = [
            Text(anchor * width, row * ROW + ROW // 2, line, SMALL, Role.INK, anchor)
            for row, line in enumerate(lines)
        ]

    def content(self, step: int) -> Sequence[Primitive]:
        return self.texts if self.scene.still or step == self.scene.last else []

    def shapes(self, moment: Moment) -> Sequence[Primitive]:
        return super().shapes(moment) if moment.drawn == 1 else []
