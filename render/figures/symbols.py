"""The symbols in and on cells, each drawn around the origin."""

import math
from collections.abc import Iterator, Sequence

from core.model.grid import OFFSETS
from core.model.marks import START_MARK
from core.scene.themes import Role, Theme, is_light
from render.figures.geometry import Geometry, one_way_moves
from render.shapes import CENTRE, Point, Polygon, Primitive, Text, moved, pointing, square

LEGIBLE = 10
"""The pixels a cell below which letters and arrows are left out."""
MARKER = 16
"""The pixels to which a start or goal grows if its cell is smaller."""
_FEW_GOALS = 12


def _mirrored(*upper_half: Point) -> list[Point]:
    return [*upper_half, *((x, -y) for x, y in reversed(upper_half))]


_ARROW = _mirrored((-0.3, -0.05), (0.0, -0.05), (0.0, -0.2), (0.32, 0))
_WEDGE = _mirrored((-0.16, -0.22), (0.2, 0))


def marker(side: float, goal_letter: str | None = None) -> list[Primitive]:
    """The start's disc, or with its letter a goal's square."""
    role, rounding = (Role.GOAL, 0.4) if goal_letter else (Role.START, 1)
    if side < LEGIBLE:
        return [square(side, role, rounding if side > 4 else 0)]
    inner = side - 2 * max(1, round(side / 20))
    return [
        square(side, Role.FLOOR, rounding),
        square(inner, role, rounding if rounding == 1 else rounding * 0.8),
        Text(0, 0, goal_letter or START_MARK, round(inner * 0.68), Role.FLOOR, CENTRE),
    ]


def costly(cost: int, cell: float, ink: int) -> list[Primitive]:
    """A triangle that grows with the cost. It stands clear of walls, which are as black."""
    leg, corner = cell * (0.15 + 0.012 * cost), cell / 2 - max(2, round(cell * 0.07))
    return [Polygon(corner, corner, ((0, 0), (-leg, 0), (0, -leg)), ink)]


def arrow(direction: int, cell: float, ink: int) -> list[Primitive]:
    return [pointing(_ARROW, _along(direction, cell**0.85 * 1.5), ink)]


def one_way(direction: int, cell: float) -> list[Primitive]:
    return [pointing(_WEDGE, _along(direction, cell * 0.7), Role.FAINT_INK)]


def jump(direction: int, cell: float) -> list[Primitive]:
    """An arrowhead at the side of a cell, with a rim that parts it from any colour."""
    if cell < LEGIBLE:
        return [square(cell, Role.JUMP)]
    rim = pointing(_mirrored((-0.24, -0.36), (0.28, 0)), _along(direction, cell), Role.FLOOR)
    dx, dy = OFFSETS[direction]
    reach = cell * (0.2 if direction < 4 else 0.06)
    return moved(
        [rim, pointing(_WEDGE, _along(direction, cell), Role.JUMP)], dx * reach, dy * reach
    )


def ink_on(theme: Theme, colour: int) -> int:
    """INK or BACKGROUND, whichever stands out on a colour."""
    alike = is_light(theme.palette[colour]) == is_light(theme[Role.INK])
    return Role.BACKGROUND if alike else Role.INK


def on_top(geometry: Geometry, markers: bool, plain: bool) -> Iterator[Sequence[Primitive]]:
    """What lies above the cells and the path: one-way signs, the goals and the start."""
    maze, cell = geometry.maze, geometry.cell
    if maze.thin and cell >= LEGIBLE:
        for index, direction in one_way_moves(maze):
            (x, y), (dx, dy) = geometry.centre(index), _along(direction, cell / 2)
            yield moved(one_way(direction, cell), x + dx, y + dy)
    if not markers:
        return
    room = geometry.room
    side = room - 2 * max(0, round((room - MARKER) * 0.19))
    large = side if plain and not geometry.coarse else max(side, MARKER + room % 2)
    # Many goals that are larger than their cells would hide the maze.
    side = large if len(maze.goals) <= _FEW_GOALS else max(side, min(large, 4))
    places = (_within(geometry, maze.index(place), side if plain else 0) for place in maze.goals)
    for x, y in dict.fromkeys(places):
        yield moved(marker(side, maze.source.goal_letter), x, y)
    shared = large // 6 * 2 if maze.start in maze.goals else 0  # let the goal show around it
    x, y = _within(geometry, maze.index(maze.start), large if plain else 0)
    yield moved(marker(large - shared), x, y)


def _within(geometry: Geometry, cell: int, side: float) -> Point:
    """The centre of a cell, moved in far enough for a marker to stay whole."""
    (x, y), (width, height) = geometry.centre(cell), geometry.size
    return min(max(x, side / 2), width - side / 2), min(max(y, side / 2), height - side / 2)


def _along(direction: int, length: float) -> Point:
    dx, dy = OFFSETS[direction]
    return dx * length / math.hypot(dx, dy), dy * length / math.hypot(dx, dy)
