"""A node of a graph or a tree: its name and its label on the colour of its role."""

from collections.abc import Sequence

from rich.cells import cell_len

from core.scene.themes import Role
from tui.draw.canvas import TextCanvas
from tui.draw.colours import AS_LINE, CURSOR, GLYPHS
from tui.draw.styles import CONTRAST, Styles
from tui.state.figures.figure import Card


def paint_card(
    canvas: TextCanvas, styles: Styles, card: Card, lines: Sequence[str], colour: int
) -> None:
    """Without colour, the role's glyph stands beside the name, or brackets if it has none."""
    canvas.paste(card.x, 2 * card.y, bytes([colour]) * card.width, 2 * card.height)
    for row, line in enumerate(lines):
        spare = card.width - cell_len(line)
        fill = GLYPHS[colour] if styles.colourless and not row and colour != CURSOR else " "
        text = fill * (spare // 2) + line + fill * (spare - spare // 2)
        if styles.colourless and colour == Role.FLOOR and not row and spare > 1:
            text = f"({text[1:-1]})"
        canvas.write_whole(card.x, 2 * (card.y + row), text, CONTRAST, bold=not row)


def paint_dot(canvas: TextCanvas, styles: Styles, card: Card, mark: str, colour: int) -> None:
    """A node in one character: `mark`, or else a dot."""
    if colour == CURSOR or (mark and not styles.colourless):
        paint_card(canvas, styles, card, [mark or "+"], colour)
    elif colour == Role.FLOOR:
        canvas.write(card.x, 2 * card.y, mark or "o", Role.FAINT_INK)
    else:
        glyph = GLYPHS[colour] if styles.colourless else "●"
        canvas.write(card.x, 2 * card.y, mark or glyph, AS_LINE.get(colour, colour), bold=True)
