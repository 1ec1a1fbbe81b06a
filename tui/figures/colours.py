"""The terminal's own colour numbers, and what stands for each colour where there is none."""

from itertools import product

from core.model.maze import MAX_TERRAIN
from core.scene.themes import RAMP, SETS, SHADED, Role, Theme, blend, shaded
from core.scene.viridis import RGB

CONTRAST = -1
"""As an ink: black or white, whichever reads better."""
CURSOR, CURSOR_PATH = SETS.stop, SETS.stop + 1
"""The inspected cell, and the path that leads to it."""
WALL_LEVELS = 4
"""How many shades an overview has for "partly wall", from a few walls to nearly all."""
_WALLED = [(role, level) for role in SHADED for level in range(1, WALL_LEVELS + 1)]
AS_LINE: dict[int, int] = {Role.VISITED: CURSOR_PATH + 1, Role.VISITED_BACKWARD: CURSOR_PATH + 2}
"""Stronger shades of the colours in which a thin line would be lost."""
_FIRST_WALLED = CURSOR_PATH + 1 + len(AS_LINE)
_CYAN = (40, 225, 255)


def palette(theme: Theme) -> list[RGB]:
    """The RGB of every colour number."""
    walled = [blend(theme[role], theme[Role.WALL], _share(role, level)) for role, level in _WALLED]
    lines = [blend(theme.palette[role], theme[Role.INK], 0.3) for role in AS_LINE]
    return [*theme.palette, _CYAN, blend(_CYAN, theme[Role.INK], 0.5), *lines, *walled]


def palette_for_256(theme: Theme) -> list[RGB]:
    """The same for 256 colours, among which terrain would turn visited cells as grey as others."""
    colours = palette(theme)
    searched = [role for role in SHADED if role is not Role.FLOOR]
    for role, cost in product(searched, range(2, MAX_TERRAIN + 1)):
        colours[shaded(role, cost)] = blend(theme[role], theme[Role.INK], 0.3 if cost > 4 else 0)
    colours[Role.TERRAIN] = colours[shaded(Role.FLOOR, MAX_TERRAIN)]  # for the legend
    return colours


def _share(role: Role, level: int) -> float:
    return 0.16 * level if role is Role.FLOOR else 0.04 * level**2


def among_walls(level: int) -> bytes:
    """For each colour number, the one to use where that many of a pixel's cells are walls."""
    table = bytearray(range(256))
    if level:
        for role in SHADED:
            table[role] = _FIRST_WALLED + _WALLED.index((role, level))
    table[Role.WALL] = Role.WALL if level == WALL_LEVELS else table[Role.FLOOR]
    return bytes(table)


def _glyphs() -> dict[int, str]:
    """A character for each colour number, from the lowest precedence to the highest."""
    costs = range(2, MAX_TERRAIN + 1)
    glyphs: dict[int, str] = {Role.BACKGROUND: " ", Role.FLOOR: " "}
    glyphs |= {among_walls(level + 1)[Role.FLOOR]: glyph for level, glyph in enumerate(" ░░▓")}
    glyphs |= {shaded(Role.FLOOR, cost): str(cost) for cost in costs}
    glyphs |= {Role.WALL: "█", Role.CUT_OFF: "×"}
    for role in (Role.REACHABLE, Role.VISITED, Role.VISITED_BACKWARD):
        shades = [among_walls(level)[role] for level in range(WALL_LEVELS + 1)]
        shades += [shaded(role, cost) for cost in costs]
        glyphs |= dict.fromkeys(shades, "'" if role is Role.VISITED_BACKWARD else "·")
    glyphs |= dict(zip(SETS, "abcdefghi", strict=True))
    glyphs |= {colour: ".:-=+*#%@"[9 * at // len(RAMP)] for at, colour in enumerate(RAMP)}
    glyphs |= {Role.TERRAIN: "9", Role.TODO_BACKWARD: "▒", Role.TODO: "▒", Role.JUMP: "!"}
    glyphs |= {Role.PATH: "●", CURSOR_PATH: "○", Role.CURRENT: "◆", Role.GOAL: "Z", Role.START: "S"}
    return glyphs | {CURSOR: "+"}


GLYPHS = _glyphs()
PRECEDENCE = {colour: rank for rank, colour in enumerate(GLYPHS)}
"""Where two colours share one character, the higher is shown."""


def nearest_of_256(colour: RGB) -> int:
    """The closest xterm colour. Rich's own guess turns the dark blues black or teal."""
    levels = (0, 95, 135, 175, 215, 255)
    red, green, blue = (min(range(6), key=lambda i: abs(levels[i] - part)) for part in colour)
    grey = max(0, min(round((sum(colour) / 3 - 8) / 10), 23))
    if 4 * (max(colour) - min(colour)) < max(colour) < 240:  # a tint would come out too strong
        return 232 + grey
    candidates = {
        16 + 36 * red + 6 * green + blue: (levels[red], levels[green], levels[blue]),
        232 + grey: (8 + 10 * grey,) * 3,
    }
    return min(
        candidates,
        key=lambda n: sum((a - b) ** 2 for a, b in zip(candidates[n], colour, strict=True)),
    )
