"""How large figures are drawn by default, and how a race is cut into rows."""

import math
from collections.abc import Sequence

from core.scene.scene import Scene, View
from core.scene.themes import THEMES
from render.figures.geometry import Geometry
from render.figures.labels import cell_for_numbers
from render.options import PictureOptions
from render.shapes import Size

GAP = 24
MIN_COLUMN = 224
"""Room for the words around one maze of a race."""
# The room for the mazes, in pixels:
ONE_MAZE, RACE = (800, 620), (1240, 640)
ROOMY = (848, 848)
"""For one maze whose cells would be small."""
ONE_GRAPH = (1040, 600)
"""For a named graph or a search tree."""
LARGEST_DEFAULT = 2400
"""Up to this side, a picture grows for its marks or for the cell size of its theme."""
# In pixels a cell:
LARGEST_CELL, LARGEST_IN_A_RACE, SMALL_CELL = 112, 80, 4
CELL_WITH_MARK, CELL_WITH_NUMBER = 14, 26
_EASY_FONT = 11
_SLIDE = (16, 9)
_TEXT_ROOM = (2 * GAP, 120)
"""Roughly what words and margins add to each maze, and once more to the picture."""


def to_fit(scenes: Sequence[Scene], options: PictureOptions) -> tuple[list[Geometry], int]:
    """Each maze at the common scale, and how many stand in a row."""
    mazes = [scene.maze for scene in scenes]
    across, down = max(maze.width for maze in mazes), max(maze.height for maze in mazes)

    def fit(columns: int, room: tuple[int, int]) -> float:
        rows = math.ceil(len(mazes) / columns)
        width = (room[0] + GAP) // columns - GAP
        height = max(room[1] // rows - 2 * GAP * (rows - 1), MIN_COLUMN)
        largest = LARGEST_CELL if len(mazes) == 1 else LARGEST_IN_A_RACE
        return min(width / across, height / down, largest)

    def on_a_slide(columns: int) -> float:
        """How large a cell is once the picture fills a slide. Empty places count against it."""
        rows, cell = math.ceil(len(mazes) / columns), fit(columns, RACE)
        width = columns * (max(across * cell, MIN_COLUMN) + _TEXT_ROOM[0])
        height = rows * (down * cell + _TEXT_ROOM[1]) + _TEXT_ROOM[1]
        filled = len(mazes) / (columns * rows)
        return cell * min(_SLIDE[0] / width, _SLIDE[1] / height) * filled**2

    if len(mazes) == 1:
        columns, scale = 1, max(fit(1, ONE_MAZE), min(fit(1, ROOMY), SMALL_CELL))
    else:
        most = min(len(mazes), (RACE[0] + GAP) // (MIN_COLUMN + GAP))
        columns = max(range(1, most + 1), key=on_a_slide)
        scale = fit(columns, RACE)

    largest = LARGEST_DEFAULT / max(across * columns, down)
    prescribed = THEMES[options.theme].cell_size
    if prescribed and prescribed <= largest:
        scale = prescribed
    if not prescribed or options.show in (View.ORDER, View.SCORES):
        scale = max([scale, *(size for size in _legible(scenes, options.show) if size <= largest)])
    scale = options.cell_size or scale
    return [Geometry(maze, max(int(scale), 1), math.ceil(1 / scale)) for maze in mazes], columns


def _legible(scenes: Sequence[Scene], view: View) -> list[int]:
    """The cell sizes at which a view's labels can be read, or read better."""
    if view in (View.ORDER, View.SCORES):
        return [cell_for_numbers(scenes), cell_for_numbers(scenes, _EASY_FONT)]
    if view is View.MARKS and not all(scene.graph.unit_costs for scene in scenes):
        return [CELL_WITH_MARK, CELL_WITH_NUMBER]
    return [CELL_WITH_MARK] if view in (View.ARROWS, View.MARKS) else []


def box_for_nodes(figures: int) -> tuple[Size, int]:
    """The room for each of some graphs or trees, and how many stand in a row."""
    if figures == 1:
        return ONE_GRAPH, 1
    columns = 3 if figures == 3 else math.ceil(math.sqrt(figures))
    height = ONE_GRAPH[1] if figures == columns else RACE[1] // 2
    return ((RACE[0] + GAP) // columns - GAP, height), columns
