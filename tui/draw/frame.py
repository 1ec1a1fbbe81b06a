"""What a pane shows: which run at which step, and for a maze, through which viewport."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, compress, pairwise

from core.model.grid import Cell, direction_between, opposite
from core.model.maze import Maze
from core.scene.scene import Scene, View
from tui.state.camera import Viewport
from tui.state.runs import PreparedRun

_LONGEST_PATH = 3000  # cells; following a million arrows would stall the mouse


@dataclass(frozen=True)
class PaneMoment:
    run: PreparedRun
    view: View
    step: int
    cursor: int | None = None
    neighbour: int | None = None
    """The state that the line at work looks at."""
    editing: bool = False

    @property
    def scene(self) -> Scene:
        return self.run.scenes[self.view]

    @property
    def pointed(self) -> int | None:
        """The state that is lit up."""
        return self.cursor if self.neighbour is None else self.neighbour


@dataclass(frozen=True, kw_only=True)
class Frame(PaneMoment):
    """A moment of a maze, with the part of it that is in view."""

    viewport: Viewport

    @property
    def maze(self) -> Maze:
        return self.scene.maze

    @property
    def pointed_cell(self) -> Cell | None:
        return None if self.pointed is None else self.maze.cell(self.pointed)

    def row(self, y: int) -> range:
        """The indices of the cells in view on one row."""
        first = y * self.maze.width
        return range(first + self.viewport.xs.start, first + self.viewport.xs.stop)

    def cells(self) -> Iterator[tuple[Cell, int]]:
        """Each cell in view, with its index."""
        for y in self.viewport.ys:
            for x, index in zip(self.viewport.xs, self.row(y), strict=True):
                yield (x, y), index

    def colours(self) -> dict[int, bytes]:
        """The colour numbers of the cells in view, by row."""
        ys, across = self.viewport.ys, len(self.viewport.xs)
        colours = self.scene.colours([*chain(*map(self.row, ys))], self.step)
        return {y: colours[at * across : (at + 1) * across] for at, y in enumerate(ys)}

    def path(self) -> Iterator[tuple[Cell, int]]:
        """The path's cells in view, each with a bit for each direction that the path takes."""
        if self.scene.path(self.step):
            for y in self.viewport.ys:
                row = self.row(y)
                links = self.run.links[row.start : row.stop]
                for x, directions in compress(zip(self.viewport.xs, links, strict=True), links):
                    yield (x, y), directions

    @cached_property
    def cursor_path(self) -> dict[Cell, int]:
        """Like `path`, for the chain of parents from the cursor."""
        if self.cursor is None or self.neighbour is not None or self.editing:
            return {}
        states = self.scene.path_to(self.cursor, self.step, _LONGEST_PATH)
        cells = list(map(self.maze.cell, states))
        cursor_path = dict.fromkeys(cells, 0)
        for here, there in pairwise(cells):
            if (direction := direction_between(here, there)) is not None:
                cursor_path[here] |= 1 << direction
                cursor_path[there] |= 1 << opposite(direction)
        return cursor_path
