"""Thin walls drawn in text: `+---+`, `+-+`, micromouse `o---o` and box-drawing lines."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from core import progress
from core.errors import MazescopeError
from core.formats import marks as marking
from core.formats import micromouse, walls
from core.formats.draft import Change, Draft
from core.formats.stated_ends import around_drawing
from core.formats.text import Edit, Input, Lines
from core.formats.titles import body, has_word, refuse_side_by_side, unindented
from core.limits import check_size
from core.model.grid import DOWN, LEFT, OFFSETS, UP, Cell
from core.model.maze import Maze

_BOX = dict.fromkeys(range(0x2500, 0x2580), "+")
_BOX |= dict.fromkeys(map(ord, "─━═┄┅┈┉╌╍"), "-") | dict.fromkeys(map(ord, "│┃║┆┇┊┋╎╏"), "|")
_BOX_CORNER = re.compile("[\u250c-\u254b\u2552-\u2570\u2574-\u257b]")
_DASHES = bytes(code == ord("-") for code in range(256))
_POST_LINE = re.compile(r"([+oO.])(?:-| {0,6}+(?:[^\s+.oO] {0,6}+)?\1)")
_TOP = re.compile(r"^[ \t]*+(?:([+oO.])-++\1|\+ [^\n]*+\n[^\n|]*+(?:\||\n *+\+[- ]))", re.MULTILINE)
_ENDS = ("S", "Z", "G", "E")
_WIDEST_CELL = 12
_JUNCTIONS = " ╶╷┌╴─┐┬╵└│├┘┴┤┼"
"""By the sum of right 1, down 2, left 4 and up 8 for the walls that meet there."""


class _Drawing(NamedTuple):
    """The drawing alone: lines of equal length, from border to border."""

    lines: list[str]
    first_line: int
    post: str
    boxed: bool

    def error(self, cause: str, row: int) -> MazescopeError:
        return MazescopeError(cause, line=self.first_line + row)


def recognises(file: Input) -> bool:
    head = file.head
    if "|" not in head and re.search(r"\+[^\n]*+\n[^\n+]*+\+", head[:2000]):  # + is its wall block
        return False
    drawing = "\n".join(line for line in head.split("\n") if not has_word(line))
    boxed = _BOX_CORNER.search(head) and not any(wall in drawing for wall in ("##", "%%", "█"))
    return bool(boxed or _TOP.search(head))


def read(file: Input) -> Draft:
    drawing = _cut_out(file.text)
    pitch = _pitch(drawing)
    width, height = (len(drawing.lines[0]) - 1) // pitch, len(drawing.lines) // 2
    check_size(width, height)
    _check_rows(drawing, pitch)
    across = "".join(line[1::pitch] for line in drawing.lines[::2])
    upright = "".join(line[::pitch] for line in drawing.lines[1::2])
    draft = walls.of_drawing(width, across, upright, drawing.first_line + len(drawing.lines) - 1)
    convention = micromouse.convention(width, height) if drawing.post in "oO" else None
    marks = _marks(drawing, pitch) | _letters_at_gaps(drawing, pitch, draft, file.text)
    marks = {cell: marks[cell] for cell in sorted(marks, key=lambda cell: cell[::-1])}
    edits = partial(_edits, file.text, drawing.first_line - 1, pitch)
    draft = replace(draft, marks=marks, edits=edits, convention=convention)
    draft = _with_ends(draft, lambda cell: drawing.first_line + 2 * cell[1] + 1)
    return around_drawing(draft, file.text, drawing.first_line, len(drawing.lines))


def _cut_out(text: str) -> _Drawing:
    """Find the drawing among titles, and trim it to its border."""
    head = text.lstrip()[: 1 << 16]
    boxed = bool(_BOX_CORNER.search(head)) and "+-" not in head

    def is_drawn(line: str) -> bool:
        if (line := line.lstrip())[0] == "|":
            return not has_word(line) or line.count("|") > 1
        return not has_word(line) and bool("+" in line if boxed else _POST_LINE.match(line))

    lines, first_line = body(text.translate(_BOX) if boxed else text, is_drawn)
    lines = unindented(lines, first_line)
    top = lines[0]
    left, right = len(top) - len(top.lstrip()), len(top)
    drawing = _Drawing([], first_line, "+" if boxed else top[left], boxed)
    if drawing.post == "|":
        raise drawing.error("the drawing has no top border, such as +---+---+", 0)
    for row, line in enumerate(lines):
        if not line and (row % 2 == 0 or _between_borders(lines, row)):
            raise drawing.error("a blank line splits the drawing; keep one maze in a file", row)
        outside = line[:left] + line[right:]  # may hold an arrow that points at a gap
        short = row % 2 == 0 and len(line) < (right // 2 if boxed else right)
        if short or "|" in outside or "+" in outside:
            cause = "this line does not match the top border; is it shifted or cut off?"
            raise drawing.error(cause, row)
        drawing.lines.append(line[left:right].ljust(right - left))
    if len(lines) % 2 == 0 or len(lines) == 1:
        cause = "a line of the drawing is missing: lines of walls and of cells take turns"
        raise drawing.error(f"{cause}, from border to border; is it cut off?", len(lines) - 1)
    refuse_side_by_side("".join(drawing.lines), right - left, first_line)
    return drawing


def _between_borders(lines: list[str], row: int) -> bool:
    """Whether the lines above and below have one opening at most, as where two mazes meet."""
    around = lines[row - 1 : row + 2 : 2]
    return len(lines) > 3 and all(len(line.split()) <= 2 for line in around)


def _pitch(drawing: _Drawing) -> int:
    """The number of characters from one post to the next."""
    pitch = _spacing(drawing, drawing.post, len(drawing.lines[0]) - 1, step=2)
    if drawing.boxed or pitch > 5:  # not every post is drawn, so the walls must tell
        pitch = _spacing(drawing, "|", pitch, step=1)
    fitting = [size for size in range(_WIDEST_CELL, 1, -1) if pitch % size == 0]
    if not fitting:
        raise drawing.error("the posts and walls of this drawing are on no regular grid", 0)
    dashes = [line.encode("ascii", "replace").translate(_DASHES) for line in drawing.lines[::2]]
    for size in fitting if drawing.boxed else fitting[:1]:
        whole = [all(row[x::size] == row[1::size] for x in range(2, size)) for row in dashes]
        if all(whole):
            return size
    raise drawing.error("a wall does not reach from one post to the next", 2 * whole.index(False))


def _spacing(drawing: _Drawing, character: str, pitch: int, step: int) -> int:
    """The largest divisor of `pitch` that has `character` only on its multiples."""
    for row in range(0, len(drawing.lines), step):
        line = drawing.lines[row]
        if pitch > 1 and line[::pitch].count(character) < line.count(character):
            pitch = math.gcd(pitch, *(x for x, found in enumerate(line) if found == character))
        if pitch < 2:
            raise drawing.error("the posts and walls here are not evenly spaced", row)
    return pitch


def _check_rows(drawing: _Drawing, pitch: int) -> None:
    """Refuse lines of cells that would be read as something that they do not show."""
    for row in range(1, len(drawing.lines), 2):
        line, on_grid = drawing.lines[row], drawing.lines[row][::pitch]
        if line[0] == line[-1] == drawing.post or (drawing.boxed and "+" in on_grid):
            raise drawing.error("expected a line of cells here, but it has posts", row)
        if on_grid.count("|") < line.count("|") and not line[0] == line[-1] == "|":
            raise drawing.error("the walls here are not in line with the posts", row)
        if "|" not in on_grid and line.strip() and _between_borders(drawing.lines, row):
            raise drawing.error("text splits the drawing; keep one maze in a file", row)
        if odd := re.search(r"[#%█!:¦Il]", on_grid[1:-1]):
            raise drawing.error(f"is {odd[0]!r} a wall? Draw upright walls with |", row)
    for row in range(0, len(drawing.lines), 2):
        if odd := re.search(r"[=_—–#█]|([^-+|*\s])(?=\1\1)", drawing.lines[row]):
            raise drawing.error(f"is {odd[0]!r} a wall? Draw level walls with -", row)


def _marks(drawing: _Drawing, pitch: int) -> dict[Cell, str]:
    """One character for each cell that has any."""
    marks: dict[Cell, str] = {}
    for y, line in enumerate(drawing.lines[1::2]):
        progress.report("reading", y, len(drawing.lines) // 2)
        for offset in sorted(range(1, pitch), key=lambda offset: abs(2 * offset - pitch)):
            for found in re.finditer(r"\S", line[offset::pitch]):
                cell, mark = (found.start(), y), found[0]
                beats_a_trail = mark.upper() in _ENDS and not marks.get(cell, "").isalnum()
                if mark.isprintable() and (cell not in marks or beats_a_trail):
                    marks[cell] = mark
    return marks


def _letters_at_gaps(drawing: _Drawing, pitch: int, draft: Draft, text: str) -> dict[Cell, str]:
    """The start and goal letters that stand in a gap of the border, or just outside it."""
    lines = ["", *text.split("\n"), ""]  # so that a line's number finds it
    top, bottom = drawing.first_line, drawing.first_line + len(drawing.lines) - 1
    left = len(lines[top]) - len(lines[top].lstrip())
    above, below = ("" if has_word(line) else line for line in (lines[top - 1], lines[bottom + 1]))
    letters = {}
    for (x, y), direction in sorted(draft.gaps):
        if direction in (UP, DOWN):
            border, outside = (lines[top], above) if direction == UP else (lines[bottom], below)
            span = slice(left + x * pitch + 1, left + (x + 1) * pitch)
            found = border[span].strip() or outside[span]
        else:
            line, right = lines[top + 2 * y + 1], left + len(drawing.lines[0]) - 1
            found = line[: left + 1] if direction == LEFT else line[right:]
        if (letter := found.strip(" \t-<>→⇨")).upper() in _ENDS:
            letters[x, y] = letter
    return letters


def _with_ends(draft: Draft, line_of: marking.LineOf) -> Draft:
    if origins := marking.distance_origins(draft.marks):
        return replace(draft, start=marking.only_start(origins, line_of))
    present = {mark.upper() for mark in draft.marks.values()}
    by_o_and_x = "O" in present or ("X" in present and not present & {"Z", "G", "E"})
    start, goals = ("O", "X") if by_o_and_x and not present & {"S", "Z"} else ("S", "ZGE")
    goal = next((letter for letter in goals if letter in present), "")
    return marking.with_ends(draft, start + start.lower(), goal + goal.lower(), line_of)


def write(maze: Maze) -> bytes:
    return draw(maze).encode()


def own_marks(maze: Maze) -> marking.Marks:
    """The start, the goals, and those marks that a reader would not take for either."""
    if marking.shows_distances(maze):
        return maze.marks
    ends = marking.end_marks(maze)
    taken = {"S", "Z"} | (set() if "Z" in ends.values() else {"G", "E"})
    taken |= set() if ends else {"O", "X"}
    taken |= {"0"} if marking.distance_origins(maze.marks) else set()
    return {cell: mark for cell, mark in maze.marks.items() if mark.upper() not in taken} | ends


def draw(maze: Maze, marks: marking.Marks | None = None) -> str:
    """The walls, with exactly these marks in the cells, or else with the maze's own."""
    lines, marks = [], own_marks(maze) if marks is None else marks
    for row, places in enumerate(walls.lattice(maze)):
        line = bytearray(b" " if row % 2 else b"+") * (4 * maze.width + 1)
        if row % 2:
            line[::4] = places[::2].translate(b"|" + b" " * 255)
        else:
            line[1::4] = line[2::4] = line[3::4] = places[1::2].translate(b"-" + b" " * 255)
        lines.append(line.decode())
    return marking.overlay(lines, {(4 * x + 2, 2 * y + 1): c for (x, y), c in marks.items()})


def _edits(text: str, top: int, pitch: int, change: Change) -> Iterator[Edit]:
    """In the drawing's own style. `top` is the index of its first line."""
    lines = Lines.of(text).only(range(top, top + 2 * change.after.height + 1))
    left = len(lines.rows[0]) - len(lines.rows[0].lstrip())
    level, upright = (max(signs, key="".join(lines.rows).count) for signs in ("-─━═", "|│┃║"))
    lattice = walls.lattice(change.after)

    def is_wall(x: int, y: int) -> bool:
        return 0 <= y < len(lattice) and 0 <= x < len(lattice[0]) and not lattice[y][x]

    signs = _ends(change, [row[left:] for row in lines.rows], pitch)
    for (x, y), direction, is_open in change.sides():
        dx, dy = OFFSETS[direction]
        x, y = 2 * x + 1 + dx, 2 * y + 1 + dy  # the wall's place in the lattice
        for offset in [0] if dx else range(1, pitch):
            signs[x // 2 * pitch + offset, y] = " " if is_open else upright if dx else level
        for px, py in [(x - dy, y - dx), (x + dy, y + dx)] if level == "─" else ():  # its posts
            arms = sum(is_wall(px + ax, py + ay) << n for n, (ax, ay) in enumerate(OFFSETS[:4]))
            signs[px // 2 * pitch, py] = _JUNCTIONS[arms]
    return lines.overwritten({(y, (left + x, left + x + 1)): c for (x, y), c in signs.items()})


def _ends(change: Change, rows: list[str], pitch: int) -> dict[Cell, str]:
    """The old letters of the ends taken out, and the same letters put into the new cells."""
    cleared: dict[Cell, str] = {}
    written: dict[Cell, str] = {}
    for role, letter, old, new in (
        ("goal", "Z", change.before.goals, change.after.goals),
        ("start", "S", [change.before.start], [change.after.start]),
    ):
        if role in change.ends:
            for x, y in old:
                for column, found in enumerate(rows[2 * y + 1][x * pitch :][:pitch], x * pitch):
                    if found.upper() in ("SO" if role == "start" else "ZGEX"):
                        cleared[column, 2 * y + 1], letter = " ", found
            written |= {(x * pitch + pitch // 2, 2 * y + 1): letter for x, y in new}
    return cleared | written
