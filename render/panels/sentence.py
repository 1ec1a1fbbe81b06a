"""The sentence on a step, and text that runs over several lines."""

from core.scene.scene import Scene
from core.scene.themes import Role
from render import font
from render.panels.panel import PanelDrawing
from render.picture import Moment
from render.shapes import Primitive, Size, Text

_LEADING = 1.35
_SAFE_WIDTH = 0.975
"""A PDF or a browser sets a long line a little wider than we measure it."""


class StepSentence(PanelDrawing):
    """At the last step, the verdict follows."""

    def __init__(self, scene: Scene, size: Size, zoom: int) -> None:
        super().__init__(size, zoom)
        self.scene = scene

    def content(self, moment: Moment) -> list[Primitive]:
        step = min(moment.step, self.scene.last)
        said = [self.scene.sentence(step)]
        if self.scene.is_over(step):
            said.append(self.scene.verdict.summary)  # the sentence has the note
        return paragraphs(said, (self.width, self.height), range(26, 12, -1), Role.INK)


def paragraphs(texts: list[str], room: Size, sizes: range, colour: int) -> list[Primitive]:
    """Texts from (0, 0) on, at the first font size that fits. At the last, they are cut short."""
    width, height = room[0] * _SAFE_WIDTH, room[1]
    for size in sizes:
        pitch = round(size * _LEADING)
        lines = [line for text in texts for line in font.lines(text, size, width)]
        if len(lines) * pitch <= height:
            break
    rows = height // pitch
    lines[rows - 1 :] = [font.fitted(" ".join(lines[rows - 1 :]), size, width, font.REGULAR)]
    return [
        Text(0, row * pitch + pitch // 2, line, size, colour, face=font.REGULAR)
        for row, line in enumerate(lines)
        if line
    ]
