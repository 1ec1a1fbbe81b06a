"""The part of a maze that is in a pane, and at which zoom."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import compress, pairwise

from core.model.grid import OFFSETS, Cell, direction_between, opposite
from core.model.maze import Maze
from core.scene.scene import View
from tui.figures import camera
from tui.figures.camera import HALF_BLOCKS, LETTERS, NEARLY_ALL, Size, Viewport, Zoom
from tui.figures.canvas import Place
from tui.figures.figure import Figure

NUMBERED = (View.ORDER, View.SCORES)
_LONGEST_PATH = 3000  # cells; following a million arrows would stall the mouse


class MazeView(Figure):
    """All of a maze's figure but the painting."""

    @cached_property
    def maze(self) -> Maze:
        return self.scene.maze

    @cached_property
    def viewport(self) -> Viewport:
        size = self.camera.size
        return Viewport.around(self.camera.centre, self.maze, self.zoom_for(size), size)

    def zoom_for(self, size: Size) -> Zoom:
        """The user's zoom; or the largest fit, or a closer one where that could not be read."""
        if self.camera.zoom:
            return self.camera.zoom
        zoom = camera.largest_fit(self.maze, size)
        if self.view in NUMBERED:
            return max(zoom, self._zoom_for_numbers(size))
        # Marks, the mouse and cells without colour each need a character a cell.
        needs_letters = self.editing or self.view in (View.ARROWS, View.MARKS)
        if zoom.pixels == 1 and (needs_letters or (self.colourless and zoom == HALF_BLOCKS)):
            return LETTERS
        # In a comparison, most of the maze cell by cell is more useful than an overview.
        prefers_cells = zoom.cells > 1 and len(self.runs) > 1 and not self.colourless
        if prefers_cells and camera.visible_share(self.maze, HALF_BLOCKS, size) >= NEARLY_ALL:
            return HALF_BLOCKS
        return zoom

    def _zoom_for_numbers(self, size: Size) -> Zoom:
        """The smallest at which the cells hold the numbers of `order` or `scores`."""
        digits = max(run.digits[self.view] for run in self.runs)
        sums = self.view is View.SCORES and any(run.scene.has_sums for run in self.runs)
        shapes = [(2 * digits + 1, 2), (digits + 1, 3)] if sums else [(digits, 1)]
        for zoom in reversed(camera.zooms(self.maze, size)):
            columns, rows = self.label_room(zoom)
            if any(width <= columns and height <= rows for width, height in shapes):
                break
        return zoom

    def label_room(self, zoom: Zoom) -> Size:
        """The characters that a cell has for a label. One column keeps it from its neighbour's."""
        return zoom.pixels - 1, zoom.pixels // 2 - (self.maze.thin and zoom.pixels > 2)

    # The cursor and the camera

    def value_at(self, place: Place) -> Cell | None:
        cell = self.viewport.cell_at(*place)
        return cell if self.maze.contains(cell) else None

    def beside(self, value: Cell, direction: int) -> Cell:
        """One cell further, or one pixel of an overview."""
        (x, y), (dx, dy), far = value, OFFSETS[direction], self.viewport.zoom.cells
        right, bottom = self.maze.width - 1, self.maze.height - 1
        return max(0, min(x + dx * far, right)), max(0, min(y + dy * far, bottom))

    def zoom(self, closer: bool) -> None:
        levels, now = camera.zooms(self.maze, self.camera.size), self.viewport.zoom
        onward = [it for it in levels if (it.scale > now.scale if closer else it.scale < now.scale)]
        self.camera.centre = self.viewport.centre
        self.camera.zoom = min(onward, key=lambda it: abs(it.scale - now.scale), default=now)

    def caption(self) -> str:
        return str(self.viewport.zoom)

    def is_whole(self) -> bool:
        corners = (0, 0), (self.maze.width - 1, self.maze.height - 1)
        return all(map(self.viewport.shows, corners))

    def follow(self, values: Sequence[Cell], centre: bool = False) -> bool:
        if moves := centre or not self.viewport.shows(values[0]):
            self.camera.centre = values[0][0] + 0.5, values[0][1] + 0.5
        return moves

    def pan(self, columns: float, rows: float) -> None:
        (x, y), scale = self.viewport.centre, self.viewport.zoom.scale
        self.camera.centre = x + columns / scale, y + 2 * rows / scale
        self.camera.following = False

    # What is in view

    def row(self, y: int) -> range:
        """The indices of the cells in view on one row."""
        first = y * self.maze.width
        return range(first + self.viewport.xs.start, first + self.viewport.xs.stop)

    def cells(self) -> Iterator[tuple[Cell, int]]:
        """Each cell in view, with its index."""
        for y in self.viewport.ys:
            for x, index in zip(self.viewport.xs, self.row(y), strict=True):
                yield (x, y), index

    def in_view(self, cell: Cell) -> bool:
        xs, ys = self.viewport.xs, self.viewport.ys
        return xs.start <= cell[0] < xs.stop and ys.start <= cell[1] < ys.stop

    def path(self) -> Iterator[tuple[Cell, int]]:
        """The path's cells in view, each with a bit for each direction that the path takes."""
        if self.scene.path(self.step):
            for y in self.viewport.ys:
                row = self.row(y)
                links = self.run.links[row.start : row.stop]
                for x, directions in compress(zip(self.viewport.xs, links, strict=True), links):
                    yield (x, y), directions

    def cursor_path(self) -> list[tuple[Cell, int]]:
        """The same for the chain of parents from the cursor."""
        if self.pointed is None or self.neighbour is not None or self.editing:
            return []
        states = self.scene.at(self.step).path_to(self.pointed, _LONGEST_PATH)
        cells = list(map(self.maze.cell, states))
        links = dict.fromkeys(cells, 0)
        for here, there in pairwise(cells):
            if (direction := direction_between(here, there)) is not None:
                links[here] |= 1 << direction
                links[there] |= 1 << opposite(direction)
        return [link for link in links.items() if self.in_view(link[0])]
