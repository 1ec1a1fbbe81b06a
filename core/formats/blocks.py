"""A character a cell, as in CS50, Advent of Code, mazelib and Pacman layouts."""

import re

from core.errors import MazescopeError
from core.formats import marks as marking
from core.formats.draft import Draft
from core.formats.marks import LineOf, Marks
from core.formats.text import Input, body, has_word, in_rows, refuse_side_by_side, unindented
from core.formats.walls import as_blocks
from core.grid import OFFSETS, Cell
from core.limits import check_size
from core.marks import ARROWS, DISTANCES, PATH_MARK
from core.maze import WALL, Maze

_WALLS = "#%█▓■"
_STARTS, _GOALS = "SAP", "ZBEGF"
_TRAIL = PATH_MARK + "+·" + ARROWS
"""Marks that lie on the floor. Any other character might be somebody's wall, and is refused."""
_ALPHABET = f"{_WALLS} \t.0-9{_STARTS}{_GOALS}o{_TRAIL}"
_FOREIGN = re.compile(f"[^{_ALPHABET}]", re.IGNORECASE)
_ROW = re.compile(f"^[ \t]*+([{_ALPHABET}]++)$", re.MULTILINE | re.IGNORECASE)
_DISTANCE_ROWS = re.compile(r"[#.0-9A-Za-z\n]*+")
_SIZE = re.compile(r"\s*+([0-9]{1,9})(?: ++| *+[x,] *+)([0-9]{1,9})")

HOW_TO_DRAW = "draw walls with #, floor with . or a space, the start as S and the goal as Z"
CHARACTERS = b"#.23456789".ljust(256)
"""The character for each terrain."""
TERRAIN = bytes(
    WALL if code == ord("#") else max(CHARACTERS[:10].find(code), 1) for code in range(256)
)


def recognises(file: Input) -> bool:
    head = file.head
    return (
        sum(map(head.count, _WALLS)) * 8 > len(head)
        or any(not row.isalpha() or row.isupper() for row in _ROW.findall(head))
        or ("0" in head and bool(_DISTANCE_ROWS.fullmatch(head)))
    )


def read(file: Input) -> Draft:
    rows, first_line = _rows(file.text)
    width, height = max(map(len, rows)), len(rows)
    check_size(width, height)
    sheet = "".join(row.ljust(width) for row in rows)
    if width >= 5 and height >= 3 and not any(row[1::2].strip() for row in rows):
        sheet = "".join(row.ljust(width)[::2] for row in rows)  # a space after every cell
        width = len(sheet) // height
    pacman = "%" in sheet and ("P" in sheet or "p" in sheet)
    for wall in _WALLS[1:]:
        sheet = sheet.replace(wall, "#")
    refuse_side_by_side(sheet, width, first_line)
    _refuse_blank_row(rows, sheet, first_line)

    def line_of(cell: Cell) -> int:
        return first_line + cell[1]

    if "0" in sheet:
        return _of_distances(sheet, width, line_of)
    if odd := _FOREIGN.search(sheet) or (None if pacman else re.search("[Oo]", sheet)):
        cause = f"{odd[0]!r} means nothing in a block maze; {HOW_TO_DRAW}"
        raise MazescopeError(cause, line=first_line + odd.start() // width)
    if "#" not in sheet and re.fullmatch(r"([*+])\1\1+", rows[0]) and rows[0][0] == sheet[-1]:
        cause = f"is {rows[0][0]!r} a wall or a path? Draw walls with #"
        raise MazescopeError(cause, line=first_line)
    terrain = sheet.encode("ascii", "replace").translate(TERRAIN)
    # In a Pacman layout the dots are food, and ghosts and capsules are only floor.
    marks = marking.find(r"[^#\s1-9GgOo]" if pacman else r"[^#\s1-9.]", sheet, width)
    draft = Draft(width, height, terrain, marks=marks)
    return marking.with_ends(draft, _STARTS, _GOALS + "." * pacman, line_of)


def _rows(text: str) -> tuple[list[str], int]:
    """The drawing without titles or indent, and the number of its first line."""
    lengths = set(map(len, text.split())) if "0" in text and " " not in text else set()

    def is_title(line: str) -> bool:
        if len(lengths) == 1 or not _FOREIGN.search(line):  # distances use every letter
            return False
        # A row with a stray character in it must not be dropped as a title.
        line = line.strip()
        cells = sum(map(line.count, _WALLS + "."))
        if has_word(line):
            return " " in line or cells * 2 < len(line)
        return not cells and len(line) > 2

    rows, first_line = body(text, is_title, HOW_TO_DRAW)
    if len(rows) > 1 and (size := _SIZE.fullmatch(rows[0])) and len(rows[0]) < len(rows[1]):
        stated, rows, first_line = sorted(map(int, size.groups())), rows[1:], first_line + 1
        if stated != sorted([len(rows), max(map(len, unindented(rows, first_line)))]):
            cause = "is this a size or a row of costs? It is not the maze's size; remove it"
            raise MazescopeError(cause, line=first_line - 1)
    return unindented(rows, first_line), first_line


def _refuse_blank_row(rows: list[str], sheet: str, first_line: int) -> None:
    """A blank line is a row of floor only in a maze that has spaces for floor and open sides."""
    if "" not in rows:
        return
    walled = sum(row[:1] not in (" ", "") for row in rows) * 2 > len(rows) - rows.count("")
    if walled or "." in sheet:
        cause = "a blank line splits the drawing; keep one maze in a file, or fill the row with ."
        raise MazescopeError(cause, line=first_line + rows.index(""))


def _of_distances(sheet: str, width: int, line_of: LineOf) -> Draft:
    """A maze in which digits and letters count the moves from the 0."""
    marks = marking.find(r"[^#\s.]", sheet, width)
    origins = marking.distance_origins(marks)
    if not origins or not _count_upward(marks, origins):
        raise MazescopeError(
            "0 is no cost, and the marks around it are no distances in moves; costs are 2 to 9",
            line=line_of((0, sheet.index("0") // width)),
        )
    terrain = sheet.encode("ascii", "replace").translate(bytes(map(bool, TERRAIN)))
    start = marking.only_start(origins, line_of)
    return Draft(width, len(sheet) // width, terrain, start=start, marks=marks)


def _count_upward(marks: Marks, origins: list[Cell]) -> bool:
    previous = dict(zip(DISTANCES, DISTANCES[-1] + DISTANCES[:-1], strict=True))
    return all(
        mark in previous
        and any(marks.get((x + dx, y + dy)) == previous[mark] for dx, dy in OFFSETS)
        for (x, y), mark in marks.items()
        if (x, y) != origins[0]
    )


def write(maze: Maze) -> bytes:
    maze = as_blocks(maze)
    return draw(maze, own_marks(maze)).encode()


def own_marks(maze: Maze) -> Marks:
    """The start, the goals, and those marks that hide nothing and would be read as marks."""
    if marking.shows_distances(maze) and _count_upward(maze.marks, [maze.start]):
        return maze.marks
    return {
        cell: mark
        for cell, mark in maze.marks.items()
        if mark in _TRAIL and maze.terrain[maze.index(cell)] == 1
    } | marking.end_marks(maze)


def draw(maze: Maze, marks: Marks) -> str:
    """The cells, with exactly these marks over them."""
    counted = "0" in marks.values()  # beside distances, costs would look like more of them
    characters = b"#".ljust(256, b".") if counted else CHARACTERS
    rows = in_rows(maze.terrain.translate(characters), maze.width)
    return marking.overlay([row.decode() for row in rows], marks.items())
