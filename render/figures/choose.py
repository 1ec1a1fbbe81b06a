"""Which figure draws a scene."""

import math
from collections.abc import Sequence

from core.model.named import EdgeGraph
from core.scene.labels import widest_labels
from core.scene.scene import Scene, View
from core.scene.themes import THEMES
from render.figures.figure import Figure
from render.figures.geometry import Geometry
from render.figures.grid import GridFigure
from render.figures.labels import marks_terrain, number_size
from render.figures.scale import LARGEST_CELL, SMALL_CELL
from render.options import PictureOptions
from render.palette import Palette
from render.shapes import Size

_TINY_FONT = 4


def figure_for(scene: Scene, box: Size, options: PictureOptions) -> Figure:
    """The figure of a scene within a box of pixels. Its `palette` is the picture's.

    It is larger only if the options give a cell size, or if its labels need the room.
    """
    if not scene.is_grid:
        return node_figures([scene], box, options)[0]
    maze = scene.maze
    scale = options.cell_size or min(box[0] / maze.width, box[1] / maze.height, LARGEST_CELL)
    geometry = Geometry(maze, max(int(scale), 1), math.ceil(1 / scale))
    while geometry.cell > 1 and not options.cell_size and not _within(geometry.size, box):
        geometry = Geometry(maze, geometry.cell - 1)  # thin walls stick out
    return grid_figures([scene], [geometry], options)[0]


def grid_figures(
    scenes: Sequence[Scene], geometries: Sequence[Geometry], options: PictureOptions
) -> list[Figure]:
    """Mazes at given scales, with one palette and one size of numbers."""
    theme, first = THEMES[options.theme], geometries[0]
    if not any(scene.maze.thin for scene in scenes):
        theme = theme.with_blocks()
    tiny = not first.coarse and first.cell <= (2 if first.wall else SMALL_CELL)
    if tiny and options.show is View.SEARCH and not options.cell_size:
        theme = theme.with_faint_walls()
    if marks_terrain(scenes[0], theme, first.room):
        theme = theme.without_shades()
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
    from render.figures.graph import GraphFigure
    from render.figures.graph_geometry import Arranger, Fit
    from render.figures.sketches import StripFigure
    from render.figures.tree import TreeFigure

    palette = Palette(THEMES[options.theme], scenes[0].farthest if scenes[0].mapped else None)
    font_size = max(options.cell_size // 2, _TINY_FONT) if options.cell_size else None
    if scenes[0].view is View.TREE:
        return [TreeFigure(scene, box, palette, font_size, options.explain) for scene in scenes]
    if not scenes[0].has_figure:
        return [StripFigure(scene, box, palette, font_size) for scene in scenes]
    fit = Fit.COMPACT if compact else Fit.LARGE_LETTERS if options.explain else Fit.FAITHFUL
    geometries = {}
    for scene in scenes:
        graph = scene.graph
        assert isinstance(graph, EdgeGraph)
        if graph.named not in geometries:
            labels = widest_labels([s for s in scenes if s.graph.problem == graph.named])
            geometries[graph.problem] = Arranger(graph, labels, box, fit).best(font_size)
    return [GraphFigure(scene, geometries[scene.graph.problem], palette) for scene in scenes]


def _within(size: Size, box: Size) -> bool:
    return size[0] <= box[0] and size[1] <= box[1]
