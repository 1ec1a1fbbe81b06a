"""The labels inside cells: a jump, an arrow, a number, scores or a cost."""

import math
from collections.abc import Sequence

from core.model.marks import ARROWS, START_MARK
from core.scene import labels
from core.scene.scene import Scene, View
from core.scene.themes import Role, Theme
from render import font
from render.figures import symbols
from render.figures.symbols import LEGIBLE, ink_on
from render.shapes import CENTRE, Primitive, Text, square

ROOM_FOR_COSTS, _ROOM_FOR_BOTH = 13, 22
"""In pixels a cell: for a cost, and for an end's letter with its number."""
_SMALLEST_FONT = 8
"""The font size below which a number cannot be read."""
_FILLED = 0.82
"""The share of a cell's width that a number may take."""
_SUM = 1.35
"""How much larger a sum is than its two terms."""
_COST_OPACITY = 0.75
"""The opacity of a cost beside a search, which matters more."""


class CellLabels:
    """The labels of a scene's cells, each drawn around the origin within `room` pixels.

    `number_size` is the font size of numbers; None if they do not fit, or marks take their place.
    """

    def __init__(self, scene: Scene, theme: Theme, room: int, number_size: int | None) -> None:
        self.scene, self.theme, self.room, self.number_size = scene, theme, room, number_size
        view, signs = scene.view, (View.ARROWS, View.MARKS)
        self.marked = room >= LEGIBLE if view in signs else number_size is not None
        """Whether the cells that the search reaches get an arrow, a mark or numbers."""
        self.on_markers = self.marked and view is not View.ARROWS and not theme.squares_only
        """Whether the start and goals are labels too, so that they can carry their numbers."""
        alone = scene.still or scene.walls_move or view is View.SEARCH
        self.shows_costs = alone and scene.maze.has_terrain and room >= ROOM_FOR_COSTS
        """Whether costly cells carry their cost. Beside marks it would pass for one."""
        self.any = self.marked or self.shows_costs or view is View.JUMPS or not theme.shades
        self.notes = []
        if view in (View.ORDER, View.SCORES) and not self.marked:
            cause = "The cells are too small for their numbers"
            self.notes.append(f"{cause}, which need --cell-size {cell_for_numbers([scene])}.")

    def of(self, cell: int, step: int, colour: int) -> list[Primitive]:
        """The label of a cell of some colour at a step."""
        scene, room, graph = self.scene, self.room, self.scene.graph
        if self.on_markers and (cell == graph.start or graph.is_goal(cell)):
            return self._marker(cell, step)
        ink, shapes = ink_on(self.theme, colour), []
        costly = scene.has_terrain(step)
        if costly and not self.theme.shades and (cost := scene.maze.terrain[cell]) > 1:
            shapes = symbols.costly(cost, room, ink)
        if scene.view is View.JUMPS:
            jumps = scene.jump_directions(cell, step)
            return shapes + [shape for way in jumps for shape in symbols.jump(way, room)]
        if costly and self.shows_costs:
            return shapes + self._cost(cell, colour, 1 if scene.still else _COST_OPACITY)
        return shapes + self._written(cell, step, ink) if self.marked else shapes

    def _marker(self, cell: int, step: int) -> list[Primitive]:
        """The start or a goal: its letter, above its number once it has one."""
        room, is_goal = self.room, self.scene.graph.is_goal(cell)
        letter = self.scene.maze.source.goal_letter if is_goal else START_MARK
        if not (written := self._written(cell, step, Role.FLOOR)):
            return symbols.marker(room, letter if is_goal else None)
        role = Role.GOAL if is_goal else Role.START
        if room < _ROOM_FOR_BOTH:
            return [square(room, role, 0.3 if is_goal else 1), *written]
        rounding, inner = 0.3 if is_goal else 0.8, room - 2 * max(1, room // 20)
        ground = [square(room, Role.FLOOR, rounding), square(inner, role, rounding)]
        # Of a sum, the start's cost and a goal's estimate are 0, so the total says it all.
        total = written[-1]
        assert isinstance(total, Text)
        size = min(total.size, round(room * 0.38))
        above = Text(0, -round(room * 0.19), letter, round(room * 0.36), Role.FLOOR, CENTRE)
        return [*ground, above, total._replace(y=round(room * 0.19), size=size)]

    def _written(self, cell: int, step: int, ink: int) -> list[Primitive]:
        scene, room, size = self.scene, self.room, self.number_size
        if scene.view in (View.ARROWS, View.MARKS):
            if not (mark := scene.mark(cell, step)):
                return []
            if scene.view is View.ARROWS:
                return symbols.arrow(ARROWS.index(mark), room, ink)
            entry = scene.trace.at(step).of(cell)
            if not size or (entry and entry.mark):  # what a solver wrote stays as it wrote it
                mark = mark[0] if mark[0].isprintable() else "?"
                return [Text(0, 0, mark, round(room**0.85), ink, CENTRE)]
        assert size
        values = labels.label_values(scene, cell, step)
        if len(values) < 2:
            return [Text(0, 0, value, size, ink, CENTRE) for value in values]
        terms, total = "+".join(values[:2]), values[2]
        return [
            Text(0, -round(room * 0.19), terms, size, ink, CENTRE),
            Text(0, round(room * 0.17), total, round(size * _SUM), ink, CENTRE),
        ]

    def on_path(self, cell: int) -> list[Primitive]:
        """A costly cell's cost on a disc, since the path would hide it."""
        if not (self.shows_costs and (cost := self._cost(cell, Role.PATH, 1))):
            return []
        inset = round((self.room - ROOM_FOR_COSTS) / 6)
        return [square(self.room - 2 * inset, Role.PATH, 1), *cost]

    def _cost(self, cell: int, colour: int, opacity: float) -> list[Primitive]:
        if (cost := self.scene.maze.terrain[cell]) <= 1:
            return []
        size = max(round(self.room**0.8), _SMALLEST_FONT + 2)
        return [Text(0, 0, str(cost), size, ink_on(self.theme, colour), CENTRE, opacity)]


def marks_terrain(scene: Scene, theme: Theme, room: int) -> bool:
    """Whether costly cells get a sign in place of a shade, which in grey would look visited."""
    return theme.grey_ramp and not scene.still and room >= LEGIBLE and scene.maze.has_terrain


def number_size(scenes: Sequence[Scene], room: int) -> int | None:
    """The font size at which every number fits a cell, if there are to be numbers."""
    if room < LEGIBLE or not (widest := _widest_number(scenes)):
        return None
    two_lines = any(s.view is View.SCORES and s.has_sums for s in scenes)
    size = min(round(room / 3.6 if two_lines else room**0.8), int(_FILLED * room / widest))
    return size if size >= _SMALLEST_FONT else None


def cell_for_numbers(scenes: Sequence[Scene], font_size: int = _SMALLEST_FONT) -> int:
    """The smallest cell size at which numbers have a font size."""
    cell = math.ceil(font_size * max(_widest_number(scenes), 2 * font.width("0", 1)) / _FILLED)
    if any(scene.view is View.SCORES and scene.has_sums for scene in scenes):
        cell = max(cell, math.ceil(3.6 * font_size))
    return cell + (cell // 6 + 1 if any(scene.maze.thin for scene in scenes) else 0)


def _widest_number(scenes: Sequence[Scene]) -> float:
    """In font sizes; 0 if there are no numbers.

    In `marks` one character does while it counts up from cell to cell, as with unit costs.
    """
    if all(scene.view is View.MARKS and scene.graph.unit_costs for scene in scenes):
        return 0
    numbers = []
    for scene in scenes:
        trace = scene.trace
        if scene.view is View.ORDER:
            numbers.append(str(scene.last))
        elif scene.view is View.MARKS:
            numbers += [cost for (cost,) in labels.widest_scores(trace, estimates=False)]
        elif scene.view is View.SCORES:
            numbers += ["0", *("+".join(each[:2]) for each in labels.widest_scores(trace))]
    return max((font.width(number, 1) for number in numbers), default=0)
