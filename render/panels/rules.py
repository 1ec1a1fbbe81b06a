"""The rules that the searches followed, in small print below the legend."""

from collections.abc import Sequence

from core.scene.headings import rules_of
from core.scene.scene import Scene
from core.scene.themes import Role
from render import font
from render.shapes import Primitive, Text

SIZE, ROW = 12, 17


def rules(scenes: Sequence[Scene], width: int) -> tuple[list[Primitive], int]:
    """The rules from (0, 0) on, and their height."""
    lines = [line for text in rules_of(scenes) for line in font.lines(text, SIZE, width)]
    shapes: list[Primitive] = [
        Text(0, row * ROW + ROW // 2, line, SIZE, Role.FAINT_INK, face=font.REGULAR)
        for row, line in enumerate(lines)
    ]
    return shapes, len(lines) * ROW
