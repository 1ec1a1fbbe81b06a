"""Recording the marks of a `Laby` script. The kit calls this, so that core need not import it."""

import reprlib
import sys
from collections.abc import Callable
from types import FrameType
from typing import NamedTuple

from core.language import N_
from core.line_tracer import short_text
from core.model.grid import Cell
from core.model.maze import Maze
from core.solvers.failures import FailureKind, Stop
from core.solvers.watching.steps import SeenLine

Marking = tuple[Cell, str]
_MOST_LINES = 2000
"""So many marks of a script are kept with their line. On a large maze, all would take minutes."""


class Marks(NamedTuple):
    labs: list[list[Marking]]
    """For each time that a script loaded the maze, its marks in order."""
    lines: dict[tuple[int, int], SeenLine]
    """If it was watched, the line that set a mark, by the places of its lab and of the mark."""
    source: list[str]


class MarkRecorder:
    """The maze that `Laby.load` gives a script, and the marks that the script sets."""

    def __init__(self, maze: Maze, source: list[str], watched_file: str | None) -> None:
        self.maze, self.marks, self._file = maze, Marks([], {}, source), watched_file

    def new_lab(self) -> Callable[[Cell, str], None]:
        """Begin another copy of the maze. Call the result for each mark set in it."""
        lab, most = len(self.marks.labs), 200_000 + 20 * self.maze.open_count
        self.marks.labs.append(markings := list[Marking]())

        def record(cell: Cell, mark: str) -> None:
            if len(markings) >= most:
                cause = N_("it sets marks without end; is there a loop that never ends?")
                raise Stop(FailureKind.TIMEOUT, cause)
            frame = sys._getframe(2)  # the one that assigns to `Zelle.mark`
            if frame.f_code.co_filename == self._file and len(self.marks.lines) < _MOST_LINES:
                self.marks.lines[lab, len(markings)] = _line_of(frame)
            markings.append((cell, mark))

        return record

    def so_far(self) -> Marks:
        """After a failure: the beginning of its last search, enough to see it go round."""
        (labs, lines, source), most = self.marks, 100 + 4 * self.maze.open_count
        return Marks([lab[:most] if lab is labs[-1] else [] for lab in labs], lines.copy(), source)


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
