"""The source of a search, with the lines of a step marked."""

import math
import textwrap
from collections.abc import Collection, Sequence
from functools import cached_property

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
        code = scene.code
        assert code
        self.code = code
        text = [_compact(line) for line in code.text]
        self._heads = [number for number, line in enumerate(text) if line[:1].isalpha()]
        """The lines at the left margin, such as those that name a function."""
        self.digits = len(str(code.first_line + len(text)))
        # The lines of the loop set the size. Longer ones are broken, or lose their comment.
        bare = [line.split("  #")[0] for line in text]
        running = [bare[number] for number in self._loop] or text
        across = (self.width - _BAR) / font.MONO_WIDTH
        fitting = min(
            across / (self.digits + 2 + max(map(len, running), default=0)),
            self.height / (_LEADING * (len(running) or 1)),
        )
        self.font_size = min(max(int(fitting), _SMALLEST), _LARGEST)
        self.pitch = math.floor(self.font_size * _LEADING)
        self.rows = self.height // self.pitch
        columns = int(across / self.font_size - self.digits - 1.5)
        self.pieces = [
            (number, piece)
            for number, line in enumerate(text)
            for piece in ([line] if len(line) <= columns else _broken(bare[number], columns))
        ]
        """Each with the number of its line."""

    def content(self, step: int) -> list[Primitive]:
        marked, pieces = self._run_in(step), self.pieces
        # Step 0 runs what defines the strategy.
        wishes = [*sorted(marked), *sorted(self._loop), *sorted(self._run_in(0))]
        wishes += sorted({max((n for n in self._heads if n <= at), default=at) for at in wishes})
        places = dict.fromkeys(p for n in wishes for p, piece in enumerate(pieces) if piece[0] == n)
        text = [piece for _number, piece in pieces]
        shown = excerpt(text, list(places)[: self.rows], self.rows)
        in_part = {number for place, (number, _) in enumerate(pieces) if place not in shown}
        shown = [place for place in shown if place in places or pieces[place][0] not in in_part]
        shapes: list[Primitive] = []
        for row, place in enumerate(shown):
            top, is_marked = row * self.pitch, pieces[place][0] in marked
            if is_marked:
                shapes.append(Box(0, top, self.width, self.pitch, Role.VISITED))
                shapes.append(Box(0, top, _BAR, self.pitch, Role.CURRENT))
            if row and any(map(str.strip, text[shown[row - 1] + 1 : place])):
                dashes = range(0, self.width - 4, 8)
                shapes += [Box(x, top - 1, 4, 1, Role.FAINT_INK) for x in dashes]
            shapes += self._line(place, top + self.pitch // 2, is_marked)
        return shapes

    def _line(self, place: int, y: int, marked: bool) -> list[Primitive]:
        size, ink = self.font_size, Role.INK if marked else Role.FAINT_INK
        (number, line), column = self.pieces[place], size * font.MONO_WIDTH
        gutter = _BAR + (self.digits + 0.5) * column
        x = gutter + (1 + len(line) - len(line.lstrip())) * column
        text = font.fitted(line.strip(), size, self.width - x + 1, face=font.MONO)
        goes_on = place and self.pieces[place - 1][0] == number
        label = "" if goes_on else str(self.code.first_line + number)
        return [
            Text(gutter, y, label, size, ink, RIGHT, opacity=0.75, face=font.MONO),
            Text(x, y, text, size, ink, face=font.MONO),
        ]

    @cached_property
    def _loop(self) -> set[int]:
        """Keeping these in view keeps the excerpt from jumping between steps."""
        steps = range(1, min(self.scene.last, _FIRST_STEPS) + 1)
        return set().union(*map(self._run_in, steps))

    def _run_in(self, step: int) -> set[int]:
        return set(self.code.marked(step))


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
