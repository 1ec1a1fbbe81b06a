"""A block maze as text. It stands apart from `blocks`, whose reader is slow to import."""

from core.formats import marks as marking
from core.formats.marks import TRAIL, Marks
from core.formats.text import in_rows
from core.model.maze import WALL, Maze

CHARACTERS = b"#.23456789".ljust(256)
"""The character for each terrain."""
TERRAIN = bytes(
    WALL if code == ord("#") else max(CHARACTERS[:10].find(code), 1) for code in range(256)
)


def own_marks(maze: Maze) -> Marks:
    """The start, the goals, and those marks that hide nothing and would be read as marks."""
    if marking.shows_distances(maze) and marking.count_upward(maze.marks, [maze.start]):
        return maze.marks
    return {
        cell: mark
        for cell, mark in maze.marks.items()
        if mark in TRAIL and maze.terrain[maze.index(cell)] == 1
    } | marking.end_marks(maze)


def draw(maze: Maze, marks: Marks) -> str:
    """The cells, with exactly these marks over them."""
    counted = "0" in marks.values()  # beside distances, costs would look like more of them
    characters = b"#".ljust(256, b".") if counted else CHARACTERS
    rows = in_rows(maze.terrain.translate(characters), maze.width)
    return marking.overlay([row.decode() for row in rows], marks.items())
