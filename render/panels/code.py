"""The source of a search, with the lines of a step marked."""

import math
from collections.abc import Collection, Sequence
from functools import cached_property

from core.scene.scene import Scene
from core.scene.themes import Role
from render import font
from render.panels.panel import PanelDrawing
from render.picture import Moment
from render.shapes import RIGHT, Box, Primitive, Size, Text

_SMALLEST, _LARGEST, _LEADING = 13, 24, 1.32
_BAR = 4
_FIRST_STEPS = 30
"""So many steps show which lines of a long file are its loop."""


class CodeListing(PanelDrawing):
    """Code that is too long for its room shows the lines around those that run."""

    def __init__(self, scene: Scene, size: Size, zoom: int) -> None:
        super().__init__(size, zoom)
        code = scene.code
        assert code
        self.code, self.last = code, scene.last
        self.text = [_compact(line) for line in code.text]
        self.digits = len(str(code.first_line + len(self.text)))
        # For the sake of the lines that run, long others and long comments are left out.
        self._bare = [line.split("  #")[0] for line in self.text]
        running = [self._bare[number] for number in self._loop] or self.text
        columns = self.digits + 2 + max(map(len, running), default=0)
        fitting = min(
            (self.width - _BAR) / (columns * font.MONO_WIDTH),
            self.height / (_LEADING * (len(running) or 1)),
        )
        self.font_size = min(max(int(fitting), _SMALLEST), _LARGEST)
        self.pitch = math.floor(self.font_size * _LEADING)
        self.columns = (self.width - _BAR) / (self.font_size * font.MONO_WIDTH) - self.digits - 1.5
        self.rows = self.height // self.pitch

    def content(self, moment: Moment) -> list[Primitive]:
        marked = self._run_in(min(moment.step, self.last))
        together = marked | self._loop
        wanted = together if len(together) <= self.rows else marked
        fits = [n in wanted or len(line) <= self.columns for n, line in enumerate(self._bare)]
        text = [line if fit else "" for line, fit in zip(self.text, fits, strict=True)]
        shown = [number for number in excerpt(text, wanted, self.rows) if fits[number]]
        shapes: list[Primitive] = []
        for row, number in enumerate(shown):
            top = row * self.pitch
            if number in marked:
                shapes.append(Box(0, top, self.width, self.pitch, Role.VISITED))
                shapes.append(Box(0, top, _BAR, self.pitch, Role.CURRENT))
            if row and any(map(str.strip, self.text[shown[row - 1] + 1 : number])):
                shapes += [Box(x, top, 4, 1, Role.FAINT_INK) for x in range(0, self.width - 4, 8)]
            shapes += self._line(number, top + self.pitch // 2, number in marked)
        return shapes

    def _line(self, number: int, y: int, marked: bool) -> list[Primitive]:
        size, ink = self.font_size, Role.INK if marked else Role.FAINT_INK
        line = self.text[number] if len(self.text[number]) <= self.columns else self._bare[number]
        column = size * font.MONO_WIDTH
        gutter = _BAR + (self.digits + 0.5) * column
        indent = min(len(line) - len(line.lstrip()), 40)
        x = gutter + (1 + indent) * column
        text = font.fitted(line.strip(), size, self.width - x, face=font.MONO)
        label = str(self.code.first_line + number)
        return [
            Text(gutter, y, label, size, ink, RIGHT, opacity=0.75, face=font.MONO),
            Text(x, y, text, size, ink, face=font.MONO),
        ]

    @cached_property
    def _loop(self) -> set[int]:
        """Keeping these in view keeps the excerpt from jumping between steps."""
        steps = range(1, min(self.last, _FIRST_STEPS) + 1)
        return set().union(*map(self._run_in, steps))

    def _run_in(self, step: int) -> set[int]:
        return set(self.code.marked(step))


def _compact(line: str) -> str:
    """With half its indent, which leaves room for larger letters."""
    line = line.expandtabs(4)
    return line[(len(line) - len(line.lstrip())) // 2 :]


def excerpt(text: Sequence[str], wanted: Collection[int], rows: int) -> list[int]:
    """The numbers of the lines that fit in some rows: the wanted, then those nearest to them.

    >>> excerpt(list("abcdefghij"), {1, 8}, 5)
    [0, 1, 2, 7, 8]
    """
    if len(text) <= rows:
        return list(range(len(text)))
    filled = [number for number, line in enumerate(text) if line.strip()]
    nearest = sorted(filled, key=lambda n: min((abs(n - each) for each in wanted), default=n))
    return sorted(nearest[:rows])
