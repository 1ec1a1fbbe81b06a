"""Which figure draws a scene, how large it is by default, and how a race is cut into rows."""

import math
from collections.abc import Sequence
from dataclasses import replace
from operator import gt

from core.model.named import EdgeGraph
from core.scene.labels import widest_labels
from core.scene.scene import Scene, View
from core.scene.themes import THEMES
from render.figures.figure import Figure
from render.figures.geometry import Geometry
from render.figures.grid import GridFigure
from render.figures.labels import cell_for_numbers, marks_terrain, number_size
from render.options import PictureOptions
from render.palette import Palette
from render.shapes import Size

_TINY_FONT = 4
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


def figure_for(scene: Scene, box: Size, options: PictureOptions) -> Figure:
    """The figure of a scene within a box of pixels. Its `palette` is the picture's.

    It is larger only if the options give a cell size, or if its labels need the room.
    """
    if not scene.is_grid:
        return node_figures([scene], box, options)[0]
    maze = scene.maze
    scale = options.cell_size or min(box[0] / maze.width, box[1] / maze.height, LARGEST_CELL)
    geometry = Geometry(maze, scale)
    while geometry.cell > 1 and not options.cell_size and any(map(gt, geometry.size, box)):
        geometry = Geometry(maze, geometry.cell - 1)  # thin walls stick out
    return grid_figures([scene], [geometry], options)[0]


def grid_figures(
    scenes: Sequence[Scene], geometries: Sequence[Geometry], options: PictureOptions
) -> list[Figure]:
    """Mazes at given scales, with one palette and one size of numbers."""
    theme, first = THEMES[options.theme], geometries[0]
    if not any(scene.maze.thin for scene in scenes):
        theme = theme.recoloured(theme.for_blocks)
    tiny = not first.coarse and first.cell <= (2 if first.wall else SMALL_CELL)
    if tiny and options.show is View.SEARCH and not options.cell_size:
        theme = theme.recoloured(theme.for_tiny_cells)
    if marks_terrain(scenes[0], theme, first.room):
        theme = replace(theme, shades=False)
    palette = Palette(theme, scenes[0].farthest if scenes[0].mapped else None, scenes[0].has_sets)
    size = number_size(scenes, min(geometry.room for geometry in geometries))
    return [
        GridFigure(scene, geometry, palette, size, options.plain)
        for scene, geometry in zip(scenes, geometries, strict=True)
    ]


def node_figures(
    scenes: Sequence[Scene], box: Size, options: PictureOptions, compact: bool = False
) -> list[Figure]:
    """Graphs or trees, each within a box. Searches of one graph share its drawing.

    A cell size stands for the height of a node with one line, which is twice that of its letters.
    """
    # A maze does not wait for these.
    from render.figures.graph import Arranger, Fit, GraphFigure
    from render.figures.sketches import StripFigure
    from render.figures.tree import TreeFigure

    palette = Palette(THEMES[options.theme], scenes[0].farthest if scenes[0].mapped else None)
    font_size = max(options.cell_size // 2, _TINY_FONT) if options.cell_size else None
    fit = Fit.COMPACT if compact else Fit.LARGE_LETTERS if options.explain else Fit.FAITHFUL
    geometries, figures = {}, list[Figure]()
    for scene in scenes:
        graph, problem = scene.graph, scene.graph.problem
        if scene.is_grid:  # in a race with other kinds of problem
            figures.append(figure_for(scene, box, options))
        elif scene.view is View.TREE:
            figures.append(TreeFigure(scene, box, palette, font_size, options.explain))
        elif isinstance(graph, EdgeGraph):
            if problem not in geometries:
                labels = widest_labels([each for each in scenes if each.graph.problem == problem])
                geometries[problem] = Arranger(graph, labels, box, fit).best(font_size)
            figures.append(GraphFigure(scene, geometries[problem], palette))
        else:
            figures.append(StripFigure(scene, box, palette, font_size))
    return figures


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
    return [Geometry(maze, scale) for maze in mazes], columns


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
