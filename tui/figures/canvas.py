"""Square pixels, two to a character, with letters and lines on top."""

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment

from core.scene.themes import Theme
from tui.figures.camera import Size
from tui.figures.colours import CONTRAST

Place = tuple[int, int]
"""(column, row) of a character."""
Glyph = tuple[str, int, bool, bool]
"""(character, ink, bold, underlined)."""
LIGHT_LINES = " ╶╷╭╴─╮┬╵╰│├╯┴┤┼"
HEAVY_LINES = " ╺╻┏╸━┓┳╹┗┃┣┛┻┫╋"
"""Indexed by a bit for each direction that the line takes."""
BRAILLE = 0x2800
"""Add a bit for each dot to get the character."""


class TextCanvas:
    """What falls outside it is clipped."""

    def __init__(self, size: Size, theme: Theme, colourless: bool) -> None:
        (self.width, self.rows), self.theme, self.colourless = size, theme, colourless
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

    def write(self, x: int, y: int, text: str, ink: int = CONTRAST, bold: bool = False) -> None:
        """Put characters on the row that holds a pixel. They keep the colour behind them."""
        if 0 <= y < 2 * self.rows:
            glyphs = self.glyphs[y // 2]
            for column, character in enumerate(text, x):
                if 0 <= column < self.width:
                    glyphs[column] = (character, ink, bold, False)

    def underline(self, x: int, y: int) -> None:
        """Underline the character that holds a pixel, if there is one."""
        if 0 <= y < 2 * self.rows and (glyph := self.glyphs[y // 2].get(x)):
            self.glyphs[y // 2][x] = (*glyph[:3], True)

    def write_whole(self, x: int, y: int, text: str, bold: bool = False) -> None:
        """Write a user's text, whose characters may be two columns wide, or none.

        An ellipsis marks where the edge cuts it, since a part of a number would mislead.
        """
        if x < 0:
            gone, kept = (part.text for part in Segment(text).split_cells(-x))
            if gone.strip() and kept.strip():
                kept = "…" + Segment(kept).split_cells(1)[1].text
            x, text = 0, kept
        if cell_len(text.rstrip()) > self.width - x:
            text = shorten(text, self.width - x)
        if 0 <= y < 2 * self.rows and (width := min(cell_len(text), self.width - x)) > 0:
            glyphs = self.glyphs[y // 2]
            glyphs.update(dict.fromkeys(range(x, x + width), ("", CONTRAST, bold, False)))
            glyphs[x] = (set_cell_size(text, width), CONTRAST, bold, False)


def shorten(text: str, width: int) -> str:
    """At most `width` columns, ending in … if it was cut."""
    return text if cell_len(text) <= width else set_cell_size(text, max(width - 1, 0)) + "…"
