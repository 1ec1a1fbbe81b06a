"""A maze in a pane."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import cast

from core.model.grid import Cell
from core.model.maze import Maze
from core.scene.scene import View
from tui.state.camera import Camera, Size, Viewport, Zoom, zooms
from tui.state.editing import beside
from tui.state.figures.figure import PaneFigure, Place
from tui.state.runs import PreparedRun


class PaneMaze(PaneFigure):
    def __init__(self, camera: Camera, maze: Maze, zoom: Zoom) -> None:
        super().__init__(camera)
        self.maze, self._zoom = maze, zoom

    @cached_property
    def viewport(self) -> Viewport:
        return Viewport.around(self.camera.centre, self.maze, self._zoom, self.camera.size)

    def value_at(self, place: Place) -> Cell | None:
        cell = self.viewport.cell_at(*place)
        return cell if self.maze.contains(cell) else None

    def beside(self, value: Hashable, direction: int) -> Cell:
        """One cell further, or one pixel of an overview."""
        cell = cast(Cell, value)
        for _ in range(self._zoom.cells):
            if self.maze.contains(further := beside(cell, direction)):
                cell = further
        return cell

    def zoom(self, closer: bool) -> None:
        levels, scale = zooms(self.maze, self.camera.size), self._zoom.scale
        if closer:
            candidates = [level for level in reversed(levels) if level.scale > scale]
        else:
            candidates = [level for level in levels if level.scale < scale]
        self.camera.centre = self.viewport.centre
        self.camera.zoom = candidates[0] if candidates else self._zoom

    @property
    def caption(self) -> str:
        return str(self._zoom)

    @property
    def is_whole(self) -> bool:
        corners = (0, 0), (self.maze.width - 1, self.maze.height - 1)
        return all(map(self.viewport.shows, corners))

    def follow(self, values: Sequence[Hashable], centre: bool = False) -> bool:
        if moves := centre or not self.viewport.shows(cast(Cell, values[0])):
            self.camera.look_at(cast(Cell, values[0]))
        return moves

    def pan(self, columns: float, rows: float) -> None:
        (x, y), scale = self.viewport.centre, self._zoom.scale
        self.camera.centre = x + columns / scale, y + 2 * rows / scale
        self.camera.following = False


def label_room(maze: Maze, zoom: Zoom) -> Size:
    """The characters that a cell has for a label. One column keeps it from its neighbour's."""
    walled = maze.thin and zoom.pixels > 2
    return zoom.pixels - 1, zoom.pixels // 2 - walled


def zoom_for_labels(maze: Maze, runs: Sequence[PreparedRun], view: View, size: Size) -> Zoom:
    """The smallest zoom at which the cells hold the numbers of `order` or `scores`."""
    digits = max((run.digits[view] for run in runs), default=1)
    sums = view is View.SCORES and any(run.scenes[view].has_sums for run in runs)
    shapes = [(2 * digits + 1, 2), (digits + 1, 3)] if sums else [(digits, 1)]
    levels = [zoom for zoom in zooms(maze, size) if zoom.pixels > 1]
    for zoom in reversed(levels):
        columns, rows = label_room(maze, zoom)
        if any(width <= columns and height <= rows for width, height in shapes):
            return zoom
    return levels[0]
