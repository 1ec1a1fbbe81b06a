"""The 256 colours of one picture: the theme's, and mixtures of them for smooth edges."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import product, repeat

from core.scene.themes import RAMP, SETS, Role, Theme, blend, shaded
from core.scene.viridis import RGB, viridis

CLEAR = 255
"""The colour number of a pixel that lets what is behind it show."""
LEVELS = 8
"""An edge covers a pixel by a whole number of eighths."""

# Where edges are common, as (ink, ground). The first ones get the most mixtures.
_EDGES: list[tuple[Role, int]] = [
    (Role.INK, Role.BACKGROUND),
    *product([Role.START, Role.GOAL, Role.JUMP], [Role.FLOOR]),
    (Role.FLOOR, Role.WALL),
    (Role.FAINT_INK, Role.BACKGROUND),
    *product([Role.PATH, Role.INK, Role.FLOOR], [Role.VISITED, Role.TODO, Role.CURRENT]),
    *product([Role.TODO, Role.VISITED, Role.CURRENT], [Role.BACKGROUND]),
    *product([Role.WALL], [Role.VISITED, Role.VISITED_BACKWARD]),
    *product([Role.PATH, Role.INK], [Role.VISITED_BACKWARD, Role.TODO_BACKWARD]),
    *((Role.INK, shaded(role, cost)) for role in (Role.FLOOR, Role.VISITED) for cost in (4, 8)),
]
_EDGES_ON_A_MAP = 6


class Palette:
    """`farthest` is the end of the distance map's scale, or None if there is no map.

    With `sets`, it has the colours that tell sets of cells apart.
    """

    def __init__(self, theme: Theme, farthest: float | None, sets: bool = False) -> None:
        self.theme = theme
        if farthest is None:
            colours, edges = list(theme.palette[: RAMP.start]), _EDGES
        else:
            colours, edges = _with_exact_map(theme, farthest), _EDGES[:_EDGES_ON_A_MAP]
        colours += [
            blend(theme.palette[ground], theme[ink], level / LEVELS)
            for (ink, ground), level in product(edges, range(1, LEVELS))
        ]
        if sets:
            colours[SETS.start : SETS.start] = theme.palette[SETS.start :]
        self.colours: Sequence[RGB] = colours[:CLEAR]
        self._mixed = cache(self._nearest)

    def __bytes__(self) -> bytes:
        return b"".join(map(bytes, self.colours)).ljust(3 * 256, b"\0")

    def hex(self, colour: int) -> str:
        """A colour number as CSS and SVG write it."""
        return f"#{bytes(self.colours[colour]).hex()}"

    def mix(self, ink: int, ground: bytes, levels: bytes) -> bytes:
        """The pixels of `ground`, each covered with `ink` to its level."""
        mixed = self._mixed
        if ground and ground.count(ground[0]) == len(ground):  # most text: fifty times faster
            table = bytes(mixed(ink, ground[0], level) for level in range(LEVELS + 1))
            return levels.translate(table.ljust(256))
        colours, step = bytes(set(ground)), LEVELS + 1
        if len(colours) * step > 256:
            return bytes(map(mixed, repeat(ink), ground, levels))
        # A pixel's colour and level fit one byte, which a table turns three times faster.
        firsts = bytes(range(0, len(colours) * step, step))
        places = ground.translate(bytes.maketrans(colours, firsts))
        pairs = (int.from_bytes(places) + int.from_bytes(levels)).to_bytes(len(ground))
        used = bytes(set(pairs))
        results = bytes(mixed(ink, colours[pair // step], pair % step) for pair in used)
        return pairs.translate(bytes.maketrans(used, results))

    def _nearest(self, ink: int, ground: int, level: int) -> int:
        """The colour number that is most like a mixture."""
        if level in (0, LEVELS):
            return ink if level else ground
        wanted = blend(self.colours[ground], self.colours[ink], level / LEVELS)
        distances = list(map(math.dist, repeat(wanted), self.colours))
        return distances.index(min(distances))


def _with_exact_map(theme: Theme, farthest: float) -> list[RGB]:
    """While each whole distance has a colour number to itself, it gets its very own colour."""
    colours = list(theme.palette[: RAMP.stop])
    if 0 < farthest < len(RAMP) and farthest == int(farthest) and not theme.grey_ramp:
        scale = (len(RAMP) - 1) / farthest
        for distance in range(int(farthest) + 1):
            colours[RAMP[round(distance * scale)]] = viridis(distance / farthest)
    return colours
