"""What a legend says. Each view lists the colours and signs that it draws."""

from collections.abc import Sequence
from enum import Enum

from core.language import N_, _
from core.model.maze import WALL
from core.scene.scene import Scene, View
from core.scene.themes import Role, Theme, shaded

_SIGNS = (Role.PATH, Role.JUMP, Role.TERRAIN)
"""A shape tells these from others of their colour."""
COSTLY = 7
"""The cost whose shade stands for all."""


class Sign(Enum):
    START = N_("start")
    GOAL = N_("goal")
    ARROW = N_("came from")
    ESTIMATE = N_("estimate")
    DROPPED = N_("dropped")
    TAKEN = N_("step that took it")
    FOLDED = N_("nodes folded away")
    DUE = N_("taken next")
    ONE_WAY = N_("one way")
    NEAREST = N_("distance 0")
    NUMBER = N_("distance as a decimal number")
    MARK = N_("distance: 0-9, A-Z, a-z")

    @property
    def meaning(self) -> str:
        return _(self.value)


def colour_names(scenes: Sequence[Scene], theme: Theme | None = None) -> dict[int, str]:
    """The roles that some scenes show.

    With a picture's theme, every colour but the floor's. Those that look alike have one name.
    """
    fullest_first = sorted((scene.legend() for scene in scenes), key=len, reverse=True)
    names = dict(pair for legend in fullest_first for pair in legend)
    if theme:
        names |= _further_colours(scenes, theme, names)
    if theme and theme[Role.TODO] == theme[Role.VISITED] and Role.VISITED in names:
        names = {r: name for r, name in names.items() if theme.palette[r] != theme[Role.VISITED]}
        names = {Role.VISITED: _("reached"), **names}
    if theme:
        firsts = {theme.palette[role]: role for role in reversed(names)}.values()
        names = {r: name for r, name in names.items() if r in firsts or r in _SIGNS}
    return dict(sorted(names.items(), key=lambda pair: pair[0] is Role.PATH))


def _further_colours(
    scenes: Sequence[Scene], theme: Theme, names: dict[int, str]
) -> dict[int, str]:
    """Those for which a terminal's legend has no room."""
    further: dict[int, str] = {}
    if Role.REACHABLE in names:
        further |= {Role.TODO: _("todo"), Role.CURRENT: _("current")}
    if any(scene.trace.has_two_sides for scene in scenes) and Role.TODO in names | further:
        further[Role.TODO_BACKWARD] = _("todo from the goal")
    if Role.TERRAIN in names and theme.shades:
        costly = {
            Role.VISITED: _("costly, visited"),
            Role.VISITED_BACKWARD: _("costly, from the goal"),
            Role.REACHABLE: _("costly, reachable"),
        }
        further |= {shaded(role, COSTLY): name for role, name in costly.items() if role in names}
    mazes = [scene.maze for scene in scenes if scene.is_grid]
    if scenes[0].mapped and any(maze.has_terrain for maze in mazes):
        further[Role.TERRAIN] = _("costly")
    if any(not maze.thin and WALL in maze.terrain for maze in mazes):
        further[Role.WALL] = _("wall")
    return further


def label_keys(scenes: Sequence[Scene]) -> dict[str, str]:
    """What the numbers on the states or the tree's nodes mean, each with a sample."""
    return dict(map(_label_key, scenes))


def _label_key(scene: Scene) -> tuple[str, str]:
    if scene.view is View.ORDER:
        return Sign.TAKEN.meaning, "7"
    if scene.view is not View.MARKS and scene.has_estimates:
        return (_("cost + estimate = sum"), "2+5=7") if scene.has_sums else (_("estimate"), "7")
    return _("distance") if scene.graph.unit_costs else _("cost so far"), "7"
