"""The characters in a maze's cells: which are its start and its goals, and which to write."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from core.errors import MazescopeError
from core.formats.draft import Draft, Goals, ends_to_write
from core.formats.text import Lines, in_rows
from core.model.grid import OFFSETS, Cell
from core.model.marks import ARROWS, DISTANCES, GOAL_MARK, PATH_MARK, START_MARK
from core.model.maze import WALL, Maze

TRAIL = PATH_MARK + "+·" + ARROWS
"""The marks that lie on the floor of a block maze."""
CHARACTERS = b"#.23456789".ljust(256)
"""The character for each terrain."""
TERRAIN = bytes(WALL if c == ord("#") else max(CHARACTERS[:10].find(c), 1) for c in range(256))
Marks = Mapping[Cell, str]


def find(symbols: str, cells: str, width: int) -> dict[Cell, str]:
    """Where these symbols are, in a grid of `width` characters a row."""
    found = re.finditer(f"[{re.escape(symbols)}]", cells) if symbols else ()
    return {(each.start() % width, each.start() // width): each[0] for each in found}


def with_ends(draft: Draft, starts: str, goals: str, rows: Lines) -> Draft:
    """The draft with these of its marks as its ends. `rows` has a line for each row of cells."""
    letters = {cell: mark.upper() for cell, mark in draft.marks.items() if mark in goals}
    first = next(iter(letters.values()), "")
    found: Goals | MazescopeError | None = tuple(letters) or None
    if odd := next((cell for cell in letters if letters[cell] != first), None):
        cause = f"both {first} and {letters[odd]} could be the goal; remove one, or give --goal X,Y"
        found = rows.error(cause, odd[1])
    start = only_start([cell for cell, mark in draft.marks.items() if mark in starts], rows)
    others = {cell: mark for cell, mark in draft.marks.items() if mark not in starts + goals}
    return replace(draft, start=start, goals=found, goal_symbol=first, marks=others)


def only_start(starts: Sequence[Cell], rows: Lines) -> Cell | MazescopeError | None:
    """The start, or the error for having several."""
    if len(starts) < 2:
        return starts[0] if starts else None
    (ax, ay), (bx, by) = starts[:2]
    cause = f"two starts are marked, at {ax},{ay} and {bx},{by}; remove one, or give --start X,Y"
    return rows.error(cause, by)


def distance_origins(marks: Marks) -> list[Cell]:
    """Where the counting begins, if the marks are distances: a 0 beside a 1, or a 0 alone."""
    zeros = {cell: _around(marks, cell) for cell, mark in marks.items() if mark == "0"}
    counting = [cell for cell, around in zeros.items() if "1" in around or len(marks) == 1]
    # The count wraps from z to 0, so a 0 that follows no z is the true one.
    return [cell for cell in counting if "z" not in zeros[cell]] or counting


def count_upward(marks: Marks, origins: list[Cell]) -> bool:
    """Whether every mark but the first origin is beside the distance before it."""
    previous = dict(zip(DISTANCES, DISTANCES[-1] + DISTANCES[:-1], strict=True))
    others = (cell for cell in marks if cell != origins[0])
    return all(previous.get(marks[cell], "") in _around(marks, cell) for cell in others)


def _around(marks: Marks, cell: Cell) -> set[str | None]:
    return {marks.get((cell[0] + dx, cell[1] + dy)) for dx, dy in OFFSETS}


def end_marks(maze: Maze, goal_letter: str = GOAL_MARK) -> dict[Cell, str]:
    """The letters that tell a reader the start and the goals."""
    start, goals = ends_to_write(maze)
    return dict.fromkeys(goals or (), goal_letter) | ({start: START_MARK} if start else {})


def shows_distances(maze: Maze) -> bool:
    """Whether the maze's own marks count from its start, with no goal to be drawn among them."""
    return bool(maze.source.assumed_goals) and distance_origins(maze.marks) == [maze.start]


def overlay(lines: list[str], characters: Marks) -> str:
    """The lines as one text, with a character put at each (column, row)."""
    changed = {row: list(lines[row]) for row in {y for _, y in characters}}
    for (column, row), character in characters.items():
        changed[row][column] = character
    rows = ("".join(changed[row]) if row in changed else line for row, line in enumerate(lines))
    return "\n".join(rows) + "\n"


def block_text(maze: Maze, marks: Marks | None = None) -> str:
    """A block maze with exactly these marks, or else its ends and the marks that hide nothing."""
    if marks is None and shows_distances(maze) and count_upward(maze.marks, [maze.start]):
        marks = maze.marks
    elif marks is None:
        plain = (at for at in maze.marks if maze.terrain[maze.index(at)] == 1)
        marks = {at: maze.marks[at] for at in plain if maze.marks[at] in TRAIL} | end_marks(maze)
    counted = "0" in marks.values()  # beside distances, costs would look like more of them
    cells = maze.terrain.translate(b"#".ljust(256, b".") if counted else CHARACTERS)
    return overlay([row.decode() for row in in_rows(cells, maze.width)], marks)
