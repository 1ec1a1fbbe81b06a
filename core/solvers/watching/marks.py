"""Recording the marks of a `Laby` script. The kit calls this, so that core need not import it."""

import reprlib
import sys
from collections.abc import Callable
from types import FrameType

from core.line_tracer import short_text
from core.model.grid import Cell
from core.model.maze import Maze
from core.solvers.watching.steps import SeenLine

Marking = tuple[Cell, str]
_MOST_LINES = 2000
"""So many marks of a script are kept with their line. On a large maze, all would take minutes."""


class TooManyMarks(BaseException):
    """A script has set more marks than any search needs. `except Exception` lets it through."""


class MarkRecorder:
    """The maze that `Laby.load` gives a script, and the marks that the script sets."""

    def __init__(self, maze: Maze, watched_file: str | None) -> None:
        self.maze, self._file = maze, watched_file
        self.labs: list[list[Marking]] = []
        """For each time that the script loaded the maze, its marks in order."""
        self.lines: dict[tuple[int, int], SeenLine] = {}
        """The line that set a mark, by the places of its lab and of the mark."""

    def new_lab(self) -> Callable[[Cell, str], None]:
        """Begin another copy of the maze. Call the result for each mark set in it."""
        markings: list[Marking] = []
        self.labs.append(markings)
        lab, most = len(self.labs) - 1, 200_000 + 20 * self.maze.open_count

        def record(cell: Cell, mark: str) -> None:
            if len(markings) >= most:
                raise TooManyMarks
            frame = sys._getframe(2)  # the one that assigns to `Zelle.mark`
            if frame.f_code.co_filename == self._file and len(self.lines) < _MOST_LINES:
                self.lines[lab, len(markings)] = _line_of(frame)
            markings.append((cell, mark))

        return record


class _Texts(reprlib.Repr):
    """It has room for a todo list, and writes its cells as the sentences do."""

    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxdeque = 24

    def repr_instance(self, value: object, level: int) -> str:
        if type(value).__module__ == "zelle":
            return "({x},{y})".format_map(vars(value))
        return "" if type(value).__module__ == "laby" else short_text(value) or ""


def _line_of(frame: FrameType) -> SeenLine:
    """With all variables, since the line that sets a mark does not name the todo list."""
    names, text = {**frame.f_globals, **frame.f_locals}, _Texts().repr
    texts = ((name, text(value)) for name, value in names.items() if not name.startswith("__"))
    return SeenLine(frame.f_lineno - 1, tuple(pair for pair in texts if pair[1]))


current: MarkRecorder | None = None
"""Set only in the child process that runs a script."""
