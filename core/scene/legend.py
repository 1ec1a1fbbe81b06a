"""What a legend says. Each view lists the colours and signs that it draws."""

from collections.abc import Sequence
from itertools import chain

from core.language import N_, _
from core.model.maze import WALL
from core.scene.scene import Scene, View
from core.scene.themes import Role, Theme, shaded

_SIGNS = (Role.PATH, Role.JUMP, Role.TERRAIN)
"""A shape tells these from others of their colour."""
COSTLY = 7
"""The cost whose shade stands for all."""
_SHADE_NAMES = {
    Role.VISITED: N_("costly, visited"),
    Role.VISITED_BACKWARD: N_("costly, from the goal"),
    Role.REACHABLE: N_("costly, reachable"),
}


def colour_names(scenes: Sequence[Scene]) -> dict[int, str]:
    """The roles that some scenes show, as far as a terminal has room for them."""
    fullest_first = sorted((scene.legend() for scene in scenes), key=len, reverse=True)
    return _path_last(dict(chain(*fullest_first)))


def all_colour_names(scenes: Sequence[Scene], theme: Theme) -> dict[int, str]:
    """Every colour of a picture but the floor's. Those that look alike have one name."""
    names, mazes = colour_names(scenes), [scene.maze for scene in scenes if scene.is_grid]
    if Role.REACHABLE in names:
        names |= {Role.TODO: _("todo"), Role.CURRENT: _("current")}
    if Role.TODO in names and any(scene.trace.has_two_sides for scene in scenes):
        names[Role.TODO_BACKWARD] = _("todo from the goal")
    if Role.TERRAIN in names and theme.shades:
        names |= {
            shaded(role, COSTLY): _(name) for role, name in _SHADE_NAMES.items() if role in names
        }
    if scenes[0].mapped and any(maze.has_terrain for maze in mazes):
        names[Role.TERRAIN] = _("costly")
    if any(not maze.thin and WALL in maze.terrain for maze in mazes):
        names[Role.WALL] = _("wall")
    if theme[Role.TODO] == theme[Role.VISITED] and Role.VISITED in names:
        del names[Role.VISITED]
        names = {Role.VISITED: _("reached"), **names}
    firsts = {theme.palette[role]: role for role in reversed(names)}.values()
    return _path_last({r: name for r, name in names.items() if r in firsts or r in _SIGNS})


def _path_last(names: dict[int, str]) -> dict[int, str]:
    return dict(sorted(names.items(), key=lambda pair: pair[0] is Role.PATH))


def label_keys(scenes: Sequence[Scene]) -> dict[str, str]:
    """What the numbers on the states or the tree's nodes mean, each with a sample."""
    return dict(map(_label_key, scenes))


def _label_key(scene: Scene) -> tuple[str, str]:
    if scene.view is View.ORDER:
        return _("step that took it"), "7"
    if scene.view is not View.MARKS and scene.has_estimates:
        return (_("cost + estimate = sum"), "2+5=7") if scene.has_sums else (_("estimate"), "7")
    return _("distance") if scene.graph.unit_costs else _("cost so far"), "7"
