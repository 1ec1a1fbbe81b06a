"""How large mazes are drawn if nobody says, and how a race is cut into rows."""

import math
from collections.abc import Sequence

from core.maze import Maze
from core.scene import View
from core.themes import THEMES
from render.geometry import Geometry
from render.options import PictureOptions

GAP = 24
MIN_PANEL = 224
"""Room for the words around one maze of a race."""
# The room for the mazes, in pixels:
ONE_MAZE, RACE = (800, 620), (1240, 640)
ROOMY = (848, 848)
"""For one maze whose cells would be small."""
LARGEST_UNASKED = 2400
"""Up to this side, a picture grows for its marks or for the cell size of its theme."""
# In pixels a cell:
LARGEST_CELL, LARGEST_IN_A_RACE, SMALL_CELL, CELL_WITH_MARK = 112, 80, 4, 14


def to_fit(mazes: Sequence[Maze], options: PictureOptions) -> tuple[list[Geometry], int]:
    """Each maze at the common scale, and how many stand in a row."""
    across, down = max(maze.width for maze in mazes), max(maze.height for maze in mazes)

    def fit(columns: int, room: tuple[int, int]) -> float:
        rows = math.ceil(len(mazes) / columns)
        width = (room[0] + GAP) // columns - GAP
        height = max(room[1] // rows - 2 * GAP * (rows - 1), MIN_PANEL)
        largest = LARGEST_CELL if len(mazes) == 1 else LARGEST_IN_A_RACE
        return min(width / across, height / down, largest)

    if len(mazes) == 1:
        columns, scale = 1, max(fit(1, ONE_MAZE), min(fit(1, ROOMY), SMALL_CELL))
    else:
        # The largest cells win; then the fewest rows, then the fewest empty places.
        most = min(len(mazes), (RACE[0] + GAP) // (MIN_PANEL + GAP))
        columns = max(range(1, most + 1), key=lambda c: (fit(c, RACE), len(mazes) // -c, -c))
        scale = fit(columns, RACE)

    prescribed = THEMES[options.theme].cell_size
    least = prescribed or CELL_WITH_MARK * (options.show in (View.ARROWS, View.MARKS))
    if options.cell_size:
        scale = options.cell_size
    elif least * max(across * columns, down) <= LARGEST_UNASKED:
        scale = prescribed or max(scale, least)
    return [Geometry(maze, max(int(scale), 1), math.ceil(1 / scale)) for maze in mazes], columns
