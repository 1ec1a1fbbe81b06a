"""The source of a search, with the lines of a step marked."""

import textwrap
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, pairwise

from core.scene.scene import Scene
from core.scene.themes import Role
from render import font
from render.panels.panel import Panel
from render.shapes import RIGHT, Box, Primitive, Size, Text

_SMALLEST, _LARGEST, _LEADING = 13, 20, 1.32
_BAR = 4
_FIRST_STEPS = 30
"""So many steps show which lines of a long file are its loop."""


class CodeListing(Panel):
    """Code that is too long for its room shows the lines around those that run."""

    def __init__(self, scene: Scene, room: Size) -> None:
        super().__init__(scene, room)
        assert scene.trace.code
        self.code, text = scene.trace.code, [_compact(line) for line in scene.trace.code.text]
        self._heads = [number for number, line in enumerate(text) if line[:1].isalpha()]
        """The lines at the left margin, such as those that name a function."""
        steps = range(1, min(scene.last, _FIRST_STEPS) + 1)
        self._loop = sorted({number for step in steps for number in self.code.marked(step)})
        self.digits = len(str(self.code.first_line + len(text)))
        # The lines of the loop set the size. Longer ones are broken, or lose their comment.
        bare = [line.split("  #")[0] for line in text]
        running = [bare[number] for number in self._loop] or text or [""]
        across = (self.width - _BAR) / font.MONO_WIDTH
        fitting = across / (self.digits + 2 + max(map(len, running)))
        fitting = min(fitting, self.height / (_LEADING * len(running)))
        self.font_size = min(max(int(fitting), _SMALLEST), _LARGEST)
        self.pitch = int(self.font_size * _LEADING)
        columns = int(across / self.font_size - self.digits - 1.5)
        self.pieces = [
            [line] if len(line) <= columns else _broken(bare[number], columns)
            for number, line in enumerate(text)
        ]
        """Of each line."""

    def content(self, step: int) -> list[Primitive]:
        marked, shapes, top = self.code.marked(step), list[Primitive](), 0
        shown = self._excerpt(marked)
        for before, number in pairwise([*shown[:1], *shown]):
            height = self.pitch * len(self.pieces[number])
            if number in marked:
                shapes.append(Box(0, top, self.width, height, Role.VISITED))
                shapes.append(Box(0, top, _BAR, height, Role.CURRENT))
            if any(pieces[0].strip() for pieces in self.pieces[before + 1 : number]):
                shapes += [
                    Box(x, top - 1, 4, 1, Role.FAINT_INK) for x in range(0, self.width - 4, 8)
                ]
            shapes += self._line(number, top, Role.INK if number in marked else Role.FAINT_INK)
            top += height
        return shapes

    def _excerpt(self, marked: list[int]) -> list[int]:
        """The lines that fit: first those that matter, and then the nearest to them."""
        rows, numbers = self.height // self.pitch, range(len(self.pieces))
        if sum(map(len, self.pieces)) <= rows:
            return list(numbers)
        # The loop keeps it from jumping between steps, and step 0 runs what defines the strategy.
        wanted = [*marked, *self._loop, *self.code.marked(0)]
        wanted += sorted({max((n for n in self._heads if n <= at), default=at) for at in wanted})
        filled = [number for number in numbers if self.pieces[number][0].strip()]
        filled.sort(key=lambda number: min((abs(number - at) for at in wanted), default=number))
        in_turn = list(dict.fromkeys(wanted + filled))
        heights = list(accumulate(len(self.pieces[number]) for number in in_turn))
        return sorted(in_turn[: bisect_right(heights, rows)])

    def _line(self, number: int, top: int, ink: int) -> Iterator[Primitive]:
        size, y, column = self.font_size, top + self.pitch // 2, self.font_size * font.MONO_WIDTH
        gutter, label = _BAR + (self.digits + 0.5) * column, str(self.code.first_line + number)
        yield Text(gutter, y, label, size, ink, RIGHT, opacity=0.75, face=font.MONO)
        for row, piece in enumerate(self.pieces[number]):
            x = gutter + (1 + len(piece) - len(piece.lstrip())) * column
            text = font.fitted(piece.strip(), size, self.width - x + 1, face=font.MONO)
            yield Text(x, y + row * self.pitch, text, size, ink, face=font.MONO)


def _compact(line: str) -> str:
    """With half its indent, which leaves room for larger letters."""
    line = line.expandtabs(4)
    return line[(len(line) - len(line.lstrip())) // 2 :]


def _broken(line: str, columns: int) -> list[str]:
    indent = " " * min(len(line) - len(line.lstrip()), columns // 3)
    pieces = textwrap.wrap(
        line.strip(),
        columns,
        initial_indent=indent,
        subsequent_indent=f"{indent}    ",
        max_lines=3,
        placeholder="…",
    )
    return pieces or [""]
