"""The key below the mazes."""

from collections.abc import Iterator, Sequence

from core import grid, words
from core.scene import Scene
from core.themes import RAMP, Role, Theme, shaded
from render import font, symbols
from render.geometry import one_way_moves
from render.shapes import Box, Shape, Text, moved, square

SIZE, SYMBOL, ROW = 13, 14, 24
_GAP, _SCALE = 18, 120

Entry = tuple[list[Shape], float]
"""Shapes from x = 0 on, around y = 0, and their width."""


def legend(scenes: Sequence[Scene], theme: Theme, width: int) -> tuple[list[Shape], int]:
    """The key from (0, 0) on, in as many rows as it takes, and its height."""
    shapes: list[Shape] = []
    x, rows = 0, 0
    for entry, length in _entries(scenes, theme):
        if not rows or x + length > width:
            x, rows = 0, rows + 1
        shapes += moved(entry, x, rows * ROW - ROW // 2)
        x += round(length) + _GAP
    return shapes, rows * ROW


def _entries(scenes: Sequence[Scene], theme: Theme) -> Iterator[Entry]:
    if not theme.squares_only:
        yield _entry(symbols.start(SYMBOL + 4), "start")
        if any(scene.maze.goals for scene in scenes):
            yield _entry(symbols.goal(SYMBOL + 2), "goal")
    if scenes[0].mapped:
        yield _scale(scenes[0].farthest)
    names = dict(pair for scene in scenes for pair in scene.legend())
    if theme[Role.TODO] == theme[Role.VISITED] and Role.VISITED in names:
        names = {r: name for r, name in names.items() if theme[r] != theme[Role.VISITED]}
        names = {Role.VISITED: "reached", **names}
    for role, name in sorted(names.items(), key=lambda pair: pair[0] is Role.PATH):
        yield _entry(_symbol(role, theme), name)
    if any(scene.maze.thin and next(one_way_moves(scene.maze), None) for scene in scenes):
        yield _entry(symbols.one_way(grid.RIGHT, 2.4 * SYMBOL), "one way")


def _symbol(role: Role, theme: Theme) -> list[Shape]:
    if role is Role.PATH and not theme.squares_only:
        return [Box(-SYMBOL / 2 - 1, -2, SYMBOL + 2, 4, role, 2)]
    if role is Role.JUMP:
        return moved(symbols.jump(grid.RIGHT, 25), -5, 0)
    if theme[role] == theme[Role.BACKGROUND]:
        return [square(SYMBOL, Role.FAINT_INK, 0.4), square(SYMBOL - 2, role, 0.3)]
    return [square(SYMBOL, shaded(Role.FLOOR, 7) if role is Role.TERRAIN else role, 0.4)]


def _entry(symbol: list[Shape], name: str) -> Entry:
    text = Text(SYMBOL + 6, 0, name, SIZE, Role.FAINT_INK)
    return [*moved(symbol, SYMBOL / 2, 0), text], text.x + font.width(name, SIZE)


def _scale(farthest: float) -> Entry:
    near, far = "distance 0", words.number(farthest)
    left = round(font.width(near, SIZE)) + 6
    ramp = [
        Box(left + x, -5, 2, 10, RAMP[(len(RAMP) - 1) * x // (_SCALE - 2)])
        for x in range(0, _SCALE, 2)
    ]
    end = Text(left + _SCALE + 6, 0, far, SIZE, Role.FAINT_INK)
    return [Text(0, 0, near, SIZE, Role.FAINT_INK), *ramp, end], end.x + font.width(far, SIZE)
