"""The functions of the Labyrinthes course, where a maze is the set of its open cells.

>>> maze = {(0, 0), (1, 0), (1, 1), (3, 1)}
>>> shortest_path_from(maze, TOP_LEFT)[1, 1]
[(0, 0), (1, 0), (1, 1)]
>>> (3, 1) in reachable_cells(maze, TOP_LEFT)
False
"""

from labyrinthes.constants import (
    BLACK,
    BOTTOM_RIGHT,
    CELL_SIZE,
    FPS,
    HEIGHT,
    LIGHT_GREEN,
    PINK,
    TOP_LEFT,
    WHITE,
    WIDTH,
)
from labyrinthes.display import colormap, display_maze
from labyrinthes.searches import maze_to_graph, path_from, reachable_cells, shortest_path_from
from labyrinthes.sets import load_maze, save_maze

__all__ = [
    "BLACK",
    "BOTTOM_RIGHT",
    "CELL_SIZE",
    "FPS",
    "HEIGHT",
    "LIGHT_GREEN",
    "PINK",
    "TOP_LEFT",
    "WHITE",
    "WIDTH",
    "colormap",
    "display_maze",
    "load_maze",
    "maze_to_graph",
    "path_from",
    "reachable_cells",
    "save_maze",
    "shortest_path_from",
]
