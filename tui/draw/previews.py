"""One way to read a doubtful file, as a card: the maze, its path, and the options that give it."""

from core.formats import Choice
from core.language import _
from core.scene.themes import Role
from tui.draw.canvas import LineRenderer
from tui.draw.panes import figure_lines
from tui.draw.styles import Line, Styles
from tui.state.camera import Size
from tui.state.doubt import Preview

_OPTION_LINES = 2


def card(
    styles: Styles, title: str, choice: Choice, preview: Preview | None, size: Size, chosen: bool
) -> list[Line]:
    width, height = size[0] - 2, size[1] - 2 - _OPTION_LINES
    if width < 4 or height < 1:
        return styles.paragraph(title, size)
    foot = []
    if preview and (explorer := preview.explorer):
        explorer.resize((width, height))
        body = figure_lines(explorer, explorer.run, explorer.figure, LineRenderer(styles))
        foot = [styles.text(preview.caption)]
    else:
        body = styles.paragraph(preview.caption if preview else _("Reading…"), (width, height))
    body += styles.paragraph(str(choice), (width, _OPTION_LINES))
    heading = styles.chip(f" {title} ", Role.TODO) if chosen else styles.strong(title)
    return styles.box(size[0], body, [heading], foot=foot, ink=Role.INK if chosen else Role.WALL)
