"""The options that say how to read a file."""

import re

from core.formats.table import ALL_FORMATS
from core.model.grid import Cell
from core.option import Option


def _place(text: str) -> Cell | str:
    """A cell of a maze, or the name of a node."""
    match = re.fullmatch(r"\(?\s*(-?\d{1,12})\s*,\s*(-?\d{1,12})\s*\)?", text.strip())
    return (int(match[1]), int(match[2])) if match else text


# fmt: off
READING_OPTIONS = {option.name: option for option in [
    Option("format", "Read MAZE as this, not by its content", choices=tuple(ALL_FORMATS)),
    Option("invert", "Swap walls and floor (matrix, picture).", bool),
    Option("legend", "Such as 'wall=X floor=O start=s goal=e'.", metavar="TEXT"),
    Option("pick", "Which of several mazes in the file.", metavar="N|NAME"),
    Option("start", "Start at this cell (0,0 is the top left), node or state.", _place,
           metavar="X,Y|NAME"),
    Option("goal", "A goal; may be repeated.", _place, metavar="X,Y|NAME", repeated=True),
    Option("directed", "A named graph's edges go one way.", bool,
           opposite=Option("undirected", "A named graph's edges go both ways.", bool)),
    Option("estimates", "A named graph's estimates: a name and a number on each line.",
           metavar="FILE"),
    Option("columns", "The columns of a graph's table, by header or by number from 1.",
           metavar="FROM,TO,COST"),
    Option("all-goals", "Visit every goal of a maze, not only the nearest.", bool),
]}
# fmt: on
