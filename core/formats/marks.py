"""Which of the characters in a maze's cells are its start and its goals."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from core.errors import MazescopeError
from core.formats.draft import Draft, Goals, ends_to_write
from core.model.grid import OFFSETS, Cell
from core.model.marks import ARROWS, DISTANCES, GOAL_MARK, PATH_MARK, START_MARK
from core.model.maze import Maze

TRAIL = PATH_MARK + "+·" + ARROWS
"""The marks that lie on the floor of a block maze."""
Marks = Mapping[Cell, str]
LineOf = Callable[[Cell], int]
"""The line of the file on which a cell is."""


def find(pattern: str, cells: str, width: int) -> dict[Cell, str]:
    """The characters that match, in a grid of `width` characters a row."""
    places = ((divmod(found.start(), width), found[0]) for found in re.finditer(pattern, cells))
    return {(x, y): mark for (y, x), mark in places}


def with_ends(draft: Draft, start_letters: str, goal_letters: str, line_of: LineOf) -> Draft:
    """The draft with these of its marks, in either case, turned into the start and the goals."""
    letters = {*start_letters.lower(), *start_letters, *goal_letters.lower(), *goal_letters}
    ends = {cell: mark.upper() for cell, mark in draft.marks.items() if mark in letters}
    starts = [cell for cell, letter in ends.items() if letter in start_letters]
    goals = {cell: letter for cell, letter in ends.items() if letter in goal_letters}
    return replace(
        draft,
        start=only_start(starts, line_of),
        goals=goals_of_one_kind(goals, line_of),
        goal_symbol=next(iter(goals.values()), ""),
        goal_is_e=goal_letters == "E",
        marks={cell: mark for cell, mark in draft.marks.items() if cell not in ends},
    )


def only_start(starts: Sequence[Cell], line_of: LineOf) -> Cell | MazescopeError | None:
    """The start, or the error for having several."""
    if len(starts) < 2:
        return starts[0] if starts else None
    (ax, ay), (bx, by) = starts[:2]
    cause = f"two starts are marked, at {ax},{ay} and {bx},{by}; remove one, or give --start X,Y"
    return MazescopeError(cause, line=line_of(starts[1]))


def goals_of_one_kind(goals: Marks, line_of: LineOf) -> Goals | MazescopeError | None:
    """The goals, or the error for marking them with different letters."""
    first = next(iter(goals.values()), None)
    for cell, letter in goals.items():
        if letter != first:
            cause = f"both {first} and {letter} could be the goal; remove one, or give --goal X,Y"
            return MazescopeError(cause, line=line_of(cell))
    return tuple(goals) or None


def distance_origins(marks: Marks) -> list[Cell]:
    """Where the counting begins, if the marks are distances: a 0 beside a 1, or a 0 alone."""
    zeros = {
        (x, y): {marks.get((x + dx, y + dy)) for dx, dy in OFFSETS}
        for (x, y), mark in marks.items()
        if mark == "0"
    }
    counting = [cell for cell, around in zeros.items() if "1" in around or len(marks) == 1]
    # The count wraps from z to 0, so a 0 that follows no z is the true one.
    return [cell for cell in counting if "z" not in zeros[cell]] or counting


def count_upward(marks: Marks, origins: list[Cell]) -> bool:
    """Whether every mark but the first origin is beside the distance before it."""
    previous = dict(zip(DISTANCES, DISTANCES[-1] + DISTANCES[:-1], strict=True))
    return all(
        mark in previous
        and any(marks.get((x + dx, y + dy)) == previous[mark] for dx, dy in OFFSETS)
        for (x, y), mark in marks.items()
        if (x, y) != origins[0]
    )


def end_marks(maze: Maze, goal_letter: str = GOAL_MARK) -> dict[Cell, str]:
    """The letters that tell a reader the start and the goals."""
    start, goals = ends_to_write(maze)
    return dict.fromkeys(goals or (), goal_letter) | ({start: START_MARK} if start else {})


def shows_distances(maze: Maze) -> bool:
    """Whether the maze's own marks count from its start, with no goal to be drawn among them."""
    return bool(maze.source.assumed_goals) and distance_origins(maze.marks) == [maze.start]


def overlay(lines: list[str], characters: Iterable[tuple[Cell, str]]) -> str:
    """The lines as one text, with a character put at each (column, row)."""
    changed: dict[int, list[str]] = {}
    for (column, row), character in characters:
        if row not in changed:
            changed[row] = list(lines[row])
        changed[row][column] = character
    rows = ("".join(changed[row]) if row in changed else line for row, line in enumerate(lines))
    return "\n".join(rows) + "\n"
