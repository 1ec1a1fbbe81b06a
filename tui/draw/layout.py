"""Where the panes and the sidebar go. The maze comes first; all else gets the rest."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from rich.cells import cell_len

from core.model.problem import DrawnAs
from tui.figures import camera
from tui.figures.camera import LETTERS, NEARLY_ALL, Size
from tui.state.explorer import Explorer, Mode

CODE_SIDEBAR = 56
_SIDEBAR = {170: 70, 110: 40, 64: 36, 0: 0}
"""Its width, by the terminal's least width."""
_LIST_COLUMNS = range(11, 33)
"""The least and the most, besides the digits of a cell's name."""
_LIST_ROWS = range(7, 21)
"""With the caption."""
_ROOMY, _FORMULA_COLUMNS = (58, 24), 4
_MIN_WIDTH_FOR_FOOT_CAPTION = 50  # columns


class PaneLayout(NamedTuple):
    """Equal panes in rows. A compared pane has notes below its maze or beside it."""

    across: int
    pane: Size
    top: int = 0
    """Rows above the panes, for the strategies' keys."""
    sides: int = 1
    """The width of a pane's left and right borders: 0 where the maze needs the room."""
    gap: int = 0
    """Columns between panes."""
    below: int = 0
    beside: int = 0

    @property
    def maze_size(self) -> Size:
        columns, rows = self.pane[0] - 2 * self.sides - self.beside, self.pane[1] - 2 - self.below
        return max(columns, 1), max(rows, 1)

    @property
    def lists(self) -> bool:
        """Whether the notes have room for the todo list."""
        return self.beside > 0 or self.below >= _LIST_ROWS[0]

    def pane_at(self, column: int, row: int) -> int:
        return (row - self.top) // self.pane[1] * self.across + column // (self.pane[0] + self.gap)

    def within(self, pane: int, column: int, row: int) -> tuple[int, int]:
        """A character's place in the maze of a pane."""
        down, along = divmod(pane, self.across)
        left, top = along * (self.pane[0] + self.gap), self.top + down * self.pane[1]
        return column - left - self.sides, row - top - 1


def sidebar_width(explorer: Explorer, columns: int) -> int:
    if explorer.shows_code:
        return _width_with_code(columns)
    if explorer.comparing and explorer.mode is not Mode.EDIT:
        return 0
    return next(width for least, width in _SIDEBAR.items() if columns >= least)


def _width_with_code(columns: int) -> int:
    return max(_SIDEBAR.values()) if columns >= 150 else min(CODE_SIDEBAR, 2 * columns // 3)


def has_room_for_code(explorer: Explorer, terminal: Size) -> bool:
    """Whether the code pane fits whole, and leaves the figure as readable as it is."""
    columns, rows = terminal
    if columns < 120 or rows < 36 or len(explorer.runs) != 1:
        return False
    narrow, wide = ((columns - width - 2, rows - 7) for width in (_width_with_code(columns), 40))
    if explorer.problem.drawn_as is DrawnAs.NODES:
        return explorer.graph_fits(narrow)
    if columns >= 150 or not explorer.run.scene.has_cells:
        return True
    with_code, without = (camera.largest_fit(explorer.maze, size) for size in (narrow, wide))
    return with_code.scale >= min(without.scale, LETTERS.scale)


def choose_layout(explorer: Explorer, size: Size) -> PaneLayout:
    """The layout that shows the maze best."""
    if not explorer.comparing:
        return PaneLayout(1, (max(size[0], 1), max(size[1], 1)))
    if not explorer.shows_grid:
        return _for_nodes(explorer, size)
    maze, zoom_for = explorer.maze, explorer.maze_figure.zoom_for
    # A larger zoom shows nothing more, so a list is worth it.
    largest_useful = 4 if maze.thin else 3

    def score(option: PaneLayout) -> tuple[float, ...]:
        zoom = zoom_for(option.maze_size)
        distinct = option.sides or option.gap or zoom == LETTERS  # there, a hairline separates them
        seen = camera.visible_share(maze, zoom, option.maze_size)
        worth_it = option.sides or seen >= NEARLY_ALL  # a maze that pans anyway keeps its border
        maze_quality = bool(distinct and worth_it), min(zoom.scale, largest_useful), round(seen, 2)
        return *maze_quality, option.lists, zoom.scale, option.sides, option.gap, option.across

    return _with_spare_room(explorer, max(_options(explorer, size), key=score))


def _for_nodes(explorer: Explorer, size: Size) -> PaneLayout:
    """A graph or a tree has a use for any room, so a list comes only beside a large one."""
    options = []
    for option in _options(explorer, size):
        if option.beside:
            options.append(option._replace(beside=option.beside + _FORMULA_COLUMNS))
        else:
            options += [option, option._replace(below=max(option.below, 2))]

    def score(option: PaneLayout) -> tuple[float, ...]:
        columns, rows = option.maze_size
        share = min(columns / _ROOMY[0], rows / _ROOMY[1], 1)
        if not explorer.shows_tree:
            share += explorer.graph_fits(option.maze_size)
        return round(share, 2), option.lists, option.below > 1, min(columns, 3 * rows)

    return max((option for option in options if option.sides), key=score)


def _options(explorer: Explorer, size: Size) -> Iterator[PaneLayout]:
    """The candidate layouts, each with the minimum room for its notes."""
    panes, top = len(explorer.runs), int(explorer.mode is not Mode.EDIT)
    narrowest = _LIST_COLUMNS[0] + _digits(explorer)
    for across in dict.fromkeys((panes, 2, 1)):
        height = max((size[1] - top) // ceil(panes / across), 1)
        for sides, gap in (1, 0), (0, 1), (0, 0):
            width = max((size[0] + gap) // across - gap, 1)
            minimal = PaneLayout(across, (width, height), top, sides, gap)
            yield minimal._replace(below=int(width < _MIN_WIDTH_FOR_FOOT_CAPTION))
            if width > narrowest + 4 and height > _LIST_ROWS[0] + 2:
                yield minimal._replace(below=_LIST_ROWS[0])
                yield minimal._replace(beside=narrowest)


def _with_spare_room(explorer: Explorer, layout: PaneLayout) -> PaneLayout:
    """Give the notes what the maze and its rulers do not need."""
    maze, size = explorer.maze, layout.maze_size
    width, height = camera.extent(maze, explorer.maze_figure.zoom_for(size))
    if layout.beside:
        wider = layout.beside + max(size[0] - width - camera.ruler_room(maze)[0] - 1, 0)
        return layout._replace(beside=min(wider, _LIST_COLUMNS[-1] + _digits(explorer)))
    spare = max(size[1] - ceil(height / 2), 0)
    most = _LIST_ROWS[-1] if layout.lists else 4
    ruler = spare > 0 and layout.below + spare > 2  # two rows of caption come first
    return layout._replace(below=min(layout.below + spare - ruler, most))


def _digits(explorer: Explorer) -> int:
    return min(cell_len(explorer.run.scene.todo.widest_name) - 1, _LIST_COLUMNS[-1])
