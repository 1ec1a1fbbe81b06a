"""A theme as this terminal can show it, and the lines, boxes and figures drawn in it."""

import sys
import textwrap
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import groupby

from rich.cells import cached_cell_len, cell_len
from rich.color import Color
from rich.segment import Segment
from rich.style import Style

from core.errors import printable
from core.scene.themes import THEMES, Role, is_light
from core.scene.viridis import RGB
from tui.figures import colours
from tui.figures.camera import Size
from tui.figures.canvas import Glyph, TextCanvas
from tui.figures.colours import CONTRAST, GLYPHS, PRECEDENCE, nearest_of_256
from tui.figures.figure import Figure

Line = list[Segment]
"""Exactly as wide as what it is drawn for."""
Segments = Sequence[Segment]
"""Part of a line."""
ACCENT = Role.GOAL


class Styles:
    """Get one from `styles_for`. Colours are the numbers of `core.scene.themes`."""

    def __init__(self, theme: str, colourless: bool = False, few_colours: bool = False) -> None:
        self.theme, self.colourless = THEMES[theme], colourless
        self._few_colours = few_colours
        self._palette = (colours.palette_for_256 if few_colours else colours.palette)(self.theme)
        self.style = cache(self._style)
        self.text = lru_cache(maxsize=512)(self._text)  # a frame repeats most of the last one
        self._run = lru_cache(maxsize=50_000)(self._new_run)
        self._last_frames: dict[int, dict[object, Line]] = {}

    def _style(
        self, ink: int, on: int, bold: bool = False, underline: bool = False, command: str = ""
    ) -> Style:
        meta = {"command": command} if command else None
        if self.colourless:
            faint, reverse = ink in (Role.FAINT_INK, Role.GRID), on == colours.CURSOR
            faint &= on == Role.BACKGROUND or ink == Role.GRID  # the maze's thin walls stay bright
            return Style(bold=bold, dim=faint, reverse=reverse, underline=underline, meta=meta)
        paper = self._palette[on]
        contrast = (16, 16, 16) if is_light(paper) else (255, 255, 255)
        fore, back = map(self._colour, (contrast if ink == CONTRAST else self._palette[ink], paper))
        return Style(color=fore, bgcolor=back, bold=bold, underline=underline, meta=meta)

    def _colour(self, rgb: RGB) -> Color:
        return Color.from_ansi(nearest_of_256(rgb)) if self._few_colours else Color.from_rgb(*rgb)

    def _text(
        self, text: str, ink: int = Role.INK, bold: bool = False, command: str = ""
    ) -> Segment:
        """Text with control characters made printable. A click on it runs `command`."""
        text = text if text.isprintable() else printable(text)
        return Segment(text, self.style(ink, Role.BACKGROUND, bold, False, command))

    def faint(self, text: str, command: str = "") -> Segment:
        return self.text(text, Role.FAINT_INK, command=command)

    def strong(self, text: str, command: str = "") -> Segment:
        return self.text(text, bold=True, command=command)

    def chip(self, text: str, on: int, command: str = "") -> Segment:
        """Text that stands out on a colour, or in reverse."""
        paper = colours.CURSOR if self.colourless else on
        return Segment(printable(text), self.style(CONTRAST, paper, True, False, command))

    def swatch(self, colour: int, shape: str = "■") -> Segment:
        shape = GLYPHS[colour] if self.colourless else shape
        line = colour == Role.PATH or (colour == colours.CURSOR_PATH and not self.colourless)
        return self.text("━" if line else shape, colour)

    def line(self, width: int, left: Segments = (), right: Segments = ()) -> Line:
        """Exactly `width` characters. The left part is truncated if both do not fit."""
        if (spare := width - width_of([*left, *right])) >= 0:
            return [*left, self.text(" " * spare), *right]
        right = truncate(right, width)
        return [*truncate(left, width - width_of(right)), *right]

    def paragraph(self, text: str, size: Size, ink: int = Role.INK) -> list[Line]:
        """Wrapped text that fills the size."""
        width, height = size
        text = text if text.isprintable() else printable(text)
        if cell_len(text) > len(text):  # textwrap counts characters, so pad the wide ones
            text = "".join(each.ljust(cell_len(each), "\0") for each in text)
        lines = [text]
        if len(text) > width or not text.isprintable():  # wrapping is a tenth of a sidebar's time
            lines = textwrap.wrap(text, max(width, 1), break_on_hyphens=False)
        lines = [line.replace("\0", "") for line in lines]
        lines[height - 1 :] = [" ".join(lines[height - 1 :])]
        return self.fit_height(self.lines([[self.text(line, ink)] for line in lines], width), size)

    def lines(self, rows: Iterable[Segments], width: int) -> list[Line]:
        return [self.line(width, row) for row in rows]

    def indented(self, lines: Iterable[Segments], width: int) -> list[Line]:
        """The lines after a margin of one column, each `width` wide."""
        return [self.line(width, [self.text(" "), *line]) for line in lines]

    def fit_height(self, lines: list[Line], size: Size) -> list[Line]:
        """The lines, cut or padded to the height."""
        return (lines + [self.line(size[0])] * (size[1] - len(lines)))[: max(size[1], 0)]

    def box(
        self,
        width: int,
        body: Iterable[Line],
        title: Segments,
        corner: Segments = (),
        foot: Segments = (),
        ink: int = Role.WALL,
        sides: bool = True,
    ) -> list[Line]:
        """A border around lines that are two characters narrower, or as wide if it has no sides."""
        side = [self.text("│", ink)] if sides else []
        return [
            self._rule(width, "╭╮" if sides else "──", title, corner, ink),
            *([*side, *line, *side] for line in body),
            self._rule(width, "╰╯" if sides else "──", foot, (), ink),
        ]

    def _rule(self, width: int, ends: str, left: Segments, right: Segments, ink: int) -> Line:
        """A horizontal line with labels in it."""
        space = self.text(" ")
        left = [space, *truncate(left, width - 6), space] if left and width > 6 else []
        fits = right and width_of(left) + width_of(right) + 6 <= width
        right = [space, *right, space] if fits else []
        middle = "─" * (width - 4 - width_of(left) - width_of(right))
        first, last = self.text(f"{ends[0]}─", ink), self.text(f"─{ends[1]}", ink)
        return [first, *left, self.text(middle, ink), *right, last]

    def figure(self, figure: Figure, pane: int = 0, right_edge: bool = False) -> list[Line]:
        """Each pane's last frame is remembered, as most of its rows stay the same."""
        canvas = TextCanvas(figure.camera.size, self.theme, self.colourless)
        figure.paint(canvas)
        before, now, lines = self._last_frames.get(pane, {}), {}, []
        rows = zip(canvas.pixels[::2], canvas.pixels[1::2], canvas.glyphs, strict=True)
        for upper, lower, glyphs in rows:
            if right_edge:
                glyphs.setdefault(canvas.width - 1, ("▕", Role.INK, False, False))
            key: object = (bytes(upper + lower), *glyphs, *glyphs.values())
            if key not in now:
                now[key] = before.get(key) or self._row(upper, lower, glyphs)
            lines.append(now[key])
        self._last_frames[pane] = now
        return lines

    def _row(self, upper: bytearray, lower: bytearray, glyphs: dict[int, Glyph]) -> Line:
        pairs = bytearray(2 * len(upper))  # as one number each, which compares faster than a tuple
        pairs[::2], pairs[1::2] = upper, lower
        characters: list[int | tuple[int, Glyph]] = [*memoryview(pairs).cast("H").tolist()]
        for column, glyph in glyphs.items():
            behind = max(upper[column], lower[column], key=PRECEDENCE.__getitem__)
            characters[column] = behind, glyph
        return [self._run(character, len(list(run))) for character, run in groupby(characters)]

    def _new_run(self, shown: int | tuple[int, Glyph], times: int) -> Segment:
        """Equal characters: of two pixels, or of a colour with a glyph on it."""
        if isinstance(shown, tuple):
            behind, (character, ink, bold, underlined) = shown
            return Segment(character * times, self.style(ink, behind, bold, underlined))
        upper, lower = shown.to_bytes(2, sys.byteorder)
        if self.colourless:
            dominant = max(upper, lower, key=PRECEDENCE.__getitem__)
            character = GLYPHS[dominant]
            if (upper == Role.WALL) != (lower == Role.WALL) and character in "█·'":
                character = "▀" if upper == Role.WALL else "▄"
            return Segment(character * times, self.style(Role.INK, dominant))
        if upper == lower:
            return Segment(" " * times, self.style(Role.INK, upper))
        return Segment("▀" * times, self.style(upper, lower))


styles_for = cache(Styles)


def width_of(segments: Segments) -> int:
    """Rich's cache is spared the plain names and numbers, which are new in every frame."""
    return sum([len(text) if text.isascii() else cached_cell_len(text) for text, _, _ in segments])


def truncate(segments: Segments, width: int) -> Segments:
    """The segments, ending in … if they are wider than `width`."""
    if width_of(segments) <= max(width, 0):
        return segments
    *kept, last = Segment.adjust_line_length(list(segments), max(width - 1, 0))
    return [*kept, Segment(last.text + "…", last.style)] if width > 0 else []


def wrap_items(items: Iterable[Segments], width: int) -> list[list[Segment]]:
    """Items wrapped into lines; none is broken."""
    lines: list[list[Segment]] = []
    for item in items:
        if not lines or width_of(lines[-1]) + width_of(item) > width:
            lines.append([])
        lines[-1] += item
    return lines
