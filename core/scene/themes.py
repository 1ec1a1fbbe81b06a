"""Colours, shared by the terminal and the pictures.

A scene speaks in *colour numbers*, and a theme's palette turns them into RGB. There are
fewer than 256, so a picture can use them as they are.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum, auto
from functools import cached_property

from core.language import N_
from core.model.maze import MAX_TERRAIN
from core.scene.viridis import RGB, viridis


class Role(IntEnum):
    """What a colour stands for. Its value is its colour number."""

    BACKGROUND = 0
    INK = auto()
    FAINT_INK = auto()
    GRID = auto()
    WALL = auto()
    FLOOR = auto()
    TODO = auto()
    VISITED = auto()
    CURRENT = auto()
    TODO_BACKWARD = auto()
    VISITED_BACKWARD = auto()
    REACHABLE = auto()
    CUT_OFF = auto()
    TERRAIN = auto()
    PATH = auto()
    START = auto()
    GOAL = auto()
    JUMP = auto()


SHADED = (Role.FLOOR, Role.VISITED, Role.VISITED_BACKWARD, Role.REACHABLE)
"""The roles through which terrain shows."""
_FIRST_SHADE = len(Role)
RAMP = range(_FIRST_SHADE + len(SHADED) * (MAX_TERRAIN - 1), 211)
"""The colour numbers of the distance map, near to far."""
SETS = range(RAMP.stop, RAMP.stop + 9)
"""The colour numbers that tell sets of cells apart. Those above are a renderer's own."""
_SET_HUES = [
    (0, 114, 178), (230, 159, 0), (0, 158, 115), (204, 121, 167), (240, 228, 66),
    (213, 60, 30), (60, 210, 230), (130, 130, 130), (140, 200, 40),
]  # fmt: skip


def shaded(role: Role, terrain: int) -> int:
    """The colour number of `role` on a cell that costs `terrain`."""
    if terrain <= 1 or role not in SHADED:
        return role
    return _FIRST_SHADE + SHADED.index(role) * (MAX_TERRAIN - 1) + terrain - 2


def blend(a: RGB, b: RGB, share: float) -> RGB:
    """`a` with a share of `b` mixed in."""
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue


def is_light(colour: RGB) -> bool:
    """Whether dark ink reads better on it than light ink."""
    return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2] > 140


@dataclass(frozen=True, eq=False)
class Theme:
    name: str
    summary: str
    colours: Mapping[Role, str]
    grey_ramp: bool = False
    squares_only: bool = False
    """The path is filled cells and not a line, and the start and goals have no marker."""
    cell_size: int | None = None
    """Pixels a cell, where the look prescribes it."""
    shades: bool = True
    """Whether costly cells are darker."""
    for_tiny_cells: Mapping[Role, str] = field(default_factory=dict)
    """Other colours for cells of a few pixels, where strong walls would drown the search."""
    for_blocks: Mapping[Role, str] = field(default_factory=dict)
    """Other colours for pictures of block mazes, where light walls would pass for corridors."""

    def __getitem__(self, role: Role) -> RGB:
        red, green, blue = bytes.fromhex(self.colours[role].removeprefix("#"))
        return red, green, blue

    def recoloured(self, colours: Mapping[Role, str]) -> Theme:
        return replace(self, colours={**self.colours, **colours}) if colours else self

    @cached_property
    def palette(self) -> tuple[RGB, ...]:
        """The RGB of every colour number."""
        shades = [
            blend(self[role], self[Role.TERRAIN], 0.06 + 0.06 * cost if self.shades else 0)
            for role in SHADED
            for cost in range(2, MAX_TERRAIN + 1)
        ]
        shares = [level / (len(RAMP) - 1) for level in range(len(RAMP))]
        if self.grey_ramp:
            ramp = [blend((70, 70, 70), (232, 232, 232), share) for share in shares]
            sets = [(245 - 16 * (4 * place % len(SETS)),) * 3 for place in range(len(SETS))]
        else:
            ramp = list(map(viridis, shares))
            sets = [blend(self[Role.FLOOR], hue, 0.55) for hue in _SET_HUES]
        return (*(self[role] for role in Role), *shades, *ramp, *sets)


def _colours(**colours: str) -> dict[Role, str]:
    return {role: colours[role.name.lower()] for role in Role}


# fmt: off
THEMES = {theme.name: theme for theme in [
    Theme("light", N_("For slides and pages; safe for colour-blind readers."), _colours(
        background="#f6f7f9", ink="#182230", faint_ink="#5b6778", grid="#e3e7ed",
        wall="#222d3d", floor="#ffffff", terrain="#8a5a1c",
        todo="#f5a524", visited="#b7d9f4", current="#7038d9",
        todo_backward="#38bfa2", visited_backward="#c0e6bf",
        reachable="#b7d9f4", cut_off="#d4583f",
        path="#c81e5b", start="#0b7a5c", goal="#c81e5b", jump="#ff3b30",
    ), for_tiny_cells={Role.WALL: "#8b929c"}),
    Theme("dark", N_("The same for dark rooms and terminals."), _colours(
        background="#10151d", ink="#e6ebf2", faint_ink="#93a0b4", grid="#263041",
        wall="#76839a", floor="#19212d", terrain="#a8742f",
        todo="#f7b538", visited="#1d4e7c", current="#ffffff",
        todo_backward="#5fe0c0", visited_backward="#17594e",
        reachable="#1d4e7c", cut_off="#e8875a",
        path="#ff8fbd", start="#3ddc97", goal="#ff8fbd", jump="#ff4a3d",
    ), for_blocks={
        Role.WALL: "#030508", Role.FLOOR: "#394456", Role.GRID: "#2a3342",
        Role.VISITED: "#2a69b0", Role.REACHABLE: "#2a69b0", Role.VISITED_BACKWARD: "#1b7f6b",
    }),
    Theme("print", N_("Greys, for handouts."), _colours(
        background="#ffffff", ink="#000000", faint_ink="#555555", grid="#e6e6e6",
        wall="#000000", floor="#ffffff", terrain="#606060",
        todo="#909090", visited="#d9d9d9", current="#404040",
        todo_backward="#686868", visited_backward="#bfbfbf",
        reachable="#d9d9d9", cut_off="#686868",
        path="#5c5c5c", start="#303030", goal="#303030", jump="#000000",
    ), grey_ramp=True),
    Theme("classic", N_("The look of the Labyrinthes course."), _colours(
        background="#ffffff", ink="#000000", faint_ink="#555555", grid="#ffffff",
        wall="#000000", floor="#ffffff", terrain="#8a5a1c",
        todo="#80ff80", visited="#80ff80", current="#80ff80",
        todo_backward="#80ff80", visited_backward="#80ff80",
        reachable="#80ff80", cut_off="#ffffff",
        path="#ff8080", start="#008000", goal="#c00000", jump="#ff0000",
    ), squares_only=True, cell_size=20),
]}
# fmt: on
