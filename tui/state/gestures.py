"""What the cursor and the mouse do: point at cells, and draw on them."""

from collections.abc import Hashable
from contextlib import suppress

from core.errors import MazescopeError
from core.model.grid import RIGHT, Cell
from tui.state.brush import WALLS, Brush, line_cells, stroke
from tui.state.explorer import Explorer, Mode
from tui.state.figures.figure import Place


def point_at(explorer: Explorer, value: Hashable | None) -> None:
    """Put the cursor on a cell or a node. Where there is none, only the keyboard's cursor stays."""
    if value is not None and not explorer.making:
        explorer.cursor = value
    elif explorer.mode is Mode.WATCH:
        explorer.cursor = None


def move_cursor(explorer: Explorer, direction: int) -> None:
    if explorer.brush_state.awaiting_side and explorer.maze.thin:
        draw_towards(explorer, direction)
        return
    here = explorer.current if explorer.cursor is None else explorer.cursor
    point_at(explorer, explorer.figure.beside(here, direction))
    explorer.follow()


def hover(explorer: Explorer, pane: int, place: Place | None) -> None:
    if place:
        explorer.focus_on(pane)
    point_at(explorer, explorer.figure.value_at(place) if place else None)


def press(explorer: Explorer, pane: int, place: Place, draw: bool) -> None:
    explorer.brush_state.stroke = None
    hover(explorer, pane, place)
    if draw and explorer.figure.value_at(place):
        _begin_stroke(explorer, explorer.viewport.side_at(*place))


def drag_to(explorer: Explorer, cell: Cell) -> None:
    brush_state, maze = explorer.brush_state, explorer.maze
    if not (brush_state.stroke and explorer.cursor and maze.contains(cell)):
        return
    for passed in line_cells(explorer.cursor_cell, cell):
        with suppress(MazescopeError):  # a stroke passes over the start and the goals
            maze = brush_state.stroke(maze, passed)
    explorer.cursor = cell
    brush_state.has_drawn |= explorer.document.change(maze, same_stroke=brush_state.has_drawn)


def select_brush(explorer: Explorer, brush: Brush) -> None:
    explorer.brush_state.brush, explorer.brush_state.awaiting_side = brush, False


def apply_brush(explorer: Explorer, brush: Brush) -> None:
    """Select a brush and apply it to the cursor's cell. A thin wall waits for its side."""
    awaiting_side = explorer.brush_state.awaiting_side
    select_brush(explorer, brush)
    if brush is WALLS and explorer.maze.thin:
        explorer.brush_state.awaiting_side = not awaiting_side
    else:
        _begin_stroke(explorer, RIGHT)


def draw_towards(explorer: Explorer, direction: int) -> None:
    """Toggle a thin wall on that side of the cursor; among blocks, move and draw."""
    if explorer.maze.thin:
        select_brush(explorer, WALLS)
    else:
        move_cursor(explorer, direction)
    _begin_stroke(explorer, direction)


def _begin_stroke(explorer: Explorer, side: int) -> None:
    brush_state, maze, cell = explorer.brush_state, explorer.maze, explorer.cursor_cell
    brush_state.stroke, brush_state.has_drawn = stroke(brush_state.brush, maze, cell, side), False
    brush_state.awaiting_side = False
    brush_state.has_drawn = explorer.document.change(brush_state.stroke(maze, cell))
