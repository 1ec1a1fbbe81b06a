"""The options that say how to read a file."""

import re
from dataclasses import dataclass

from core.formats.table import ALL_FORMATS
from core.model.grid import Cell
from core.option import Option, Options, option

_BOTH = Option("undirected", "A named graph's edges go both ways.", bool)


def _place(text: str) -> Cell | str:
    """A cell of a maze, or the name of a node."""
    match = re.fullmatch(r"\(?\s*(-?\d{1,12})\s*,\s*(-?\d{1,12})\s*\)?", text.strip())
    return (int(match[1]), int(match[2])) if match else text


@dataclass(frozen=True)
class FileOptions(Options):
    """Each field is a keyword of `formats.load`."""

    # fmt: off
    format: str | None = option(None, "Read MAZE as this, not by its content",
                                choices=tuple(ALL_FORMATS))
    invert: bool = option(False, "Swap walls and floor (matrix, picture).", bool)
    legend: str | None = option(None, "Such as 'wall=X floor=O start=s goal=e'.", metavar="TEXT")
    pick: str | None = option(None, "Which of several mazes in the file.", metavar="N|NAME")
    start: Cell | str | None = option(None, "Start at this cell (0,0 is the top left), node or "
                                      "state.", _place, metavar="X,Y|NAME")
    goals: tuple[Cell | str, ...] = option((), "A goal; may be repeated.", _place, name="goal",
                                           metavar="X,Y|NAME", repeated=True)
    directed: bool | None = option(None, "A named graph's edges go one way.", bool, opposite=_BOTH)
    estimates: str | None = option(None, "A named graph's estimates: a name and a number on each "
                                   "line.", metavar="FILE")
    columns: str | None = option(None, "The columns of a graph's table, by header or by number "
                                 "from 1.", metavar="FROM,TO,COST")
    all_goals: bool = option(False, "Visit every goal of a maze, not only the nearest.", bool)
    # fmt: on
