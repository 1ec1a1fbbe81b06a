"""Drawing thin walls with `+---+`, and editing a drawing in its own style."""

from collections.abc import Iterator

from core.formats import marks as marking
from core.formats import walls
from core.formats.edits import Change, Edit, overwritten
from core.formats.lab.reading import layout
from core.formats.marks import Marks
from core.formats.text import Input, Lines
from core.model.grid import OFFSETS, Cell
from core.model.maze import Maze

_JUNCTIONS = " ╶╷┌╴─┐┬╵└│├┘┴┤┼"
"""By the sum of right 1, down 2, left 4 and up 8 for the walls that meet there."""


def write(maze: Maze) -> bytes:
    return draw(maze, own_marks(maze)).encode()


def own_marks(maze: Maze) -> Marks:
    """The start, the goals, and those marks that a reader would not take for either."""
    if marking.shows_distances(maze):
        return maze.marks
    ends = marking.end_marks(maze)
    taken = {"S", "Z"} | (set() if "Z" in ends.values() else {"G", "E"})
    taken |= set() if ends else {"O", "X"}
    taken |= {"0"} if marking.distance_origins(maze.marks) else set()
    return {cell: mark for cell, mark in maze.marks.items() if mark.upper() not in taken} | ends


def draw(maze: Maze, marks: Marks) -> str:
    """The walls, with exactly these marks in the cells."""
    lines = []
    for row, places in enumerate(walls.lattice(maze)):
        if row % 2:
            line = bytearray(b" " * (4 * maze.width + 1))
            line[::4] = places[::2].translate(b"|" + b" " * 255)
        else:
            line = bytearray(b"+" * (4 * maze.width + 1))
            line[1::4] = line[2::4] = line[3::4] = places[1::2].translate(b"-" + b" " * 255)
        lines.append(line.decode())
    return marking.overlay(lines, (((4 * x + 2, 2 * y + 1), c) for (x, y), c in marks.items()))


def edits(file: Input, change: Change) -> Iterator[Edit]:
    first_line, pitch = layout(file.text)
    lines = Lines.of(file.text)
    rows = lines.rows[first_line - 1 : first_line + 2 * change.after.height]
    left = len(rows[0]) - len(rows[0].lstrip())
    drawn = "".join(rows)
    level, upright = (max(signs, key=drawn.count) for signs in ("-─━═", "|│┃║"))
    characters: dict[Cell, str] = {}  # by column from the left border, and row of the drawing
    for (x, y), direction, is_open in change.sides():
        dx, dy = OFFSETS[direction]
        if dx:
            characters[(x + max(dx, 0)) * pitch, 2 * y + 1] = " " if is_open else upright
        else:
            for column in range(x * pitch + 1, (x + 1) * pitch):
                characters[column, 2 * y + 1 + dy] = " " if is_open else level
    if level == "─":
        characters |= _junctions(change, pitch)
    characters |= _ends(change, [row[left:] for row in rows], pitch)
    for y in {y for _, y in characters}:
        texts = {(left + x, left + x + 1): c for (x, row), c in characters.items() if row == y}
        yield from overwritten(rows[y], lines.starts[first_line - 1 + y], texts)


def _junctions(change: Change, pitch: int) -> dict[Cell, str]:
    """The box-drawing characters at the ends of the walls that change."""
    lattice, found = walls.lattice(change.after), {}

    def is_wall(x: int, y: int) -> bool:
        return 0 <= y < len(lattice) and 0 <= x < len(lattice[0]) and not lattice[y][x]

    for (x, y), direction, _ in change.sides():
        dx, dy = OFFSETS[direction]
        for turn in (-1, 1):
            column, row = 2 * x + 1 + dx + turn * dy, 2 * y + 1 + dy + turn * dx
            arms = sum(
                is_wall(column + ax, row + ay) << n for n, (ax, ay) in enumerate(OFFSETS[:4])
            )
            found[column // 2 * pitch, row] = _JUNCTIONS[arms]
    return found


def _ends(change: Change, rows: list[str], pitch: int) -> dict[Cell, str]:
    """The old letters of the ends taken out, and the same letters put into the new cells."""
    cleared: dict[Cell, str] = {}
    written: dict[Cell, str] = {}
    for role, letter, old, new in (
        ("goal", "Z", change.before.goals, change.after.goals),
        ("start", "S", [change.before.start], [change.after.start]),
    ):
        if role not in change.ends:
            continue
        for x, y in old:
            left, right = x * pitch + 1, (x + 1) * pitch
            for column, found in enumerate(rows[2 * y + 1][left:right], left):
                if found.upper() in ("SO" if role == "start" else "ZGEX"):
                    cleared[column, 2 * y + 1], letter = " ", found
        written |= {(x * pitch + pitch // 2, 2 * y + 1): letter for x, y in new}
    return cleared | written
