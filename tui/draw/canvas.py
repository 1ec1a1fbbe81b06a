"""Square pixels, two to a character, with letters and lines on top."""

from itertools import groupby

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment

from core.scene.themes import Role
from tui.draw.colours import GLYPHS, PRECEDENCE
from tui.draw.styles import CONTRAST, Line, Styles
from tui.state.camera import Size

Glyph = tuple[str, int, bool, bool]
"""(character, ink, bold, underlined)."""


class TextCanvas:
    """What falls outside it is clipped."""

    def __init__(self, size: Size) -> None:
        self.width, self.rows = size
        self.pixels = [bytearray(self.width) for _ in range(2 * self.rows)]
        self.glyphs: list[dict[int, Glyph]] = [{} for _ in range(self.rows)]

    def paste(self, x: int, y: int, colours: bytes | bytearray, height: int = 1) -> None:
        """Lay a row of pixels down `height` times."""
        if x < 0:
            x, colours = 0, colours[-x:]
        colours = colours[: max(self.width - x, 0)]
        for row in self.pixels[max(y, 0) : max(y + height, 0)]:
            row[x : x + len(colours)] = colours

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        """Paint a rectangle of pixels, over any glyphs."""
        self.paste(x, y, bytes([colour]) * width, height)
        for glyphs in self.glyphs[max(y // 2, 0) : max((y + height + 1) // 2, 0)]:
            if glyphs:
                for column in range(x, x + width):
                    glyphs.pop(column, None)

    def write(
        self,
        x: int,
        y: int,
        text: str,
        ink: int = CONTRAST,
        bold: bool = False,
        under: bool = False,
    ) -> None:
        """Put characters on the row that holds a pixel. They keep the colour behind them."""
        if 0 <= y < 2 * self.rows:
            glyphs = self.glyphs[y // 2]
            for column, character in enumerate(text, x):
                if 0 <= column < self.width:
                    glyphs[column] = (character, ink, bold, under)

    def write_whole(self, x: int, y: int, text: str, ink: int, bold: bool = False) -> None:
        """The same for a user's text, whose characters may be two columns wide, or none.

        An ellipsis marks where the edge cuts it, since a part of a number would mislead.
        """
        if x < 0:
            gone, kept = (part.text for part in Segment(text).split_cells(-x))
            if gone.strip() and kept.strip():
                kept = "…" + Segment(kept).split_cells(1)[1].text
            x, text = 0, kept
        if cell_len(text.rstrip()) > self.width - x > 0:
            text = set_cell_size(text, self.width - x - 1) + "…"
        if 0 <= y < 2 * self.rows and (width := min(cell_len(text), self.width - x)) > 0:
            glyphs = self.glyphs[y // 2]
            glyphs.update(dict.fromkeys(range(x, x + width), ("", ink, bold, False)))
            glyphs[x] = (set_cell_size(text, width), ink, bold, False)


class LineRenderer:
    """Turns canvases into lines. It remembers the last frame, most of which is unchanged."""

    def __init__(self, styles: Styles) -> None:
        self.styles = styles
        self._lines: dict[object, Line] = {}
        self._segments: dict[object, Segment] = {}

    def lines(self, canvas: TextCanvas) -> list[Line]:
        before, self._lines, lines = self._lines, {}, []
        if len(self._segments) > 50_000:
            self._segments.clear()
        rows = zip(canvas.pixels[::2], canvas.pixels[1::2], canvas.glyphs, strict=True)
        for upper, lower, glyphs in rows:
            key = (bytes(upper + lower), *glyphs, *glyphs.values())
            line = self._lines.get(key) or before.get(key) or self._line(upper, lower, glyphs)
            self._lines[key] = line
            lines.append(line)
        return lines

    def _line(self, upper: bytearray, lower: bytearray, glyphs: dict[int, Glyph]) -> Line:
        characters: list[tuple[int, int | Glyph]] = list(zip(upper, lower, strict=True))
        for column, glyph in glyphs.items():
            behind = max(upper[column], lower[column], key=PRECEDENCE.__getitem__)
            characters[column] = behind, glyph
        known, segments = self._segments, []
        for character, run in groupby(characters):
            key = (character, len(list(run)))
            if (segment := known.get(key)) is None:
                segment = known[key] = self._segment(*character, key[1])
            segments.append(segment)
        return segments

    def _segment(self, upper: int, lower: int | Glyph, times: int) -> Segment:
        style = self.styles.style
        if isinstance(lower, tuple):
            character, ink, bold, underlined = lower
            return Segment(character * times, style(ink, upper, bold, underlined))
        if self.styles.colourless:
            dominant = max(upper, lower, key=PRECEDENCE.__getitem__)
            character = GLYPHS[dominant]
            if (upper == Role.WALL) != (lower == Role.WALL) and character in "█·'":
                character = "▀" if upper == Role.WALL else "▄"
            return Segment(character * times, style(Role.INK, dominant))
        if upper == lower:
            return Segment(" " * times, style(Role.INK, upper))
        return Segment("▀" * times, style(upper, lower))
