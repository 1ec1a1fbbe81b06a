"""Thin walls drawn in text: `+---+`, `+-+`, micromouse `o---o` and box-drawing lines."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from core import progress
from core.formats import marks as marking
from core.formats import micromouse, walls
from core.formats.draft import Change, Draft, Gap
from core.formats.stated_ends import with_titles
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


def recognises(file: Input) -> bool:
    head = file.head
    if "|" not in head and re.search(r"\+[^\n]*+\n[^\n+]*+\+", head[:2000]):  # + is its wall block
        return False
    drawing = "\n".join(line for line in head.split("\n") if not has_word(line))
    boxed = _BOX_CORNER.search(head) and not any(wall in drawing for wall in ("##", "%%", "█"))
    return bool(boxed or _TOP.search(head))


def read(file: Input) -> Draft:
    drawing = _Drawing(file.text)
    lines, rows, pitch = drawing.lines, drawing.rows, drawing.pitch
    across = "".join(row[1::pitch] for row in rows[::2])
    upright = "".join(row[::pitch] for row in rows[1::2])
    draft = walls.of_drawing((len(rows[0]) - 1) // pitch, across, upright, lines)
    if drawing.post in "oO":
        draft = replace(draft, convention=micromouse.convention(draft.width, draft.height))
    marks = drawing.marks() | dict(drawing.letters_at(draft.gaps))
    marks = {cell: marks[cell] for cell in sorted(marks, key=lambda cell: cell[::-1])}
    draft = replace(draft, marks=marks, edits=partial(_edits, drawing, file.text))
    return with_titles(_with_ends(draft, lines.only(range(1, len(rows), 2))), lines)


class _Drawing:
    """The drawing among a file's titles. Its `rows` have one length, from border to border."""

    def __init__(self, text: str) -> None:
        head = text.lstrip()[: 1 << 16]
        self.boxed = bool(_BOX_CORNER.search(head)) and "+-" not in head
        self.lines = body(Lines.of(text.translate(_BOX) if self.boxed else text), self._is_drawn)
        self.error = self.lines.error
        indent, rows = unindented(self.lines)
        left, right = len(rows[0]) - len(rows[0].lstrip()), len(rows[0])
        self.left, self.post = indent + left, "+" if self.boxed else rows[0][left]
        self._check_outline(rows, left, right)
        self.rows = [row[left:right].ljust(right - left) for row in rows]
        refuse_side_by_side("".join(self.rows), right - left, self.lines)
        self.pitch = self._pitch()
        check_size((right - left - 1) // self.pitch, len(rows) // 2)
        self._check_walls()

    def _is_drawn(self, line: str) -> bool:
        if (line := line.lstrip())[0] == "|":
            return not has_word(line) or line.count("|") > 1
        return not has_word(line) and bool("+" in line if self.boxed else _POST_LINE.match(line))

    def _check_outline(self, rows: list[str], left: int, right: int) -> None:
        if self.post == "|":
            raise self.error("the drawing has no top border, such as +---+---+", 0)
        for y, row in enumerate(rows):
            if not row and (y % 2 == 0 or _between_borders(rows, y)):
                raise self.error("a blank line splits the drawing; keep one maze in a file", y)
            outside = row[:left] + row[right:]  # may hold an arrow that points at a gap
            short = y % 2 == 0 and len(row) < (right // 2 if self.boxed else right)
            if short or "|" in outside or "+" in outside:
                cause = "this line does not match the top border; is it shifted or cut off?"
                raise self.error(cause, y)
        if len(rows) % 2 == 0 or len(rows) == 1:
            cause = "a line of the drawing is missing: lines of walls and of cells take turns"
            raise self.error(f"{cause}, from border to border; is it cut off?", -1)

    def _pitch(self) -> int:
        """The number of characters from one post to the next."""
        pitch = self._spacing(self.post, len(self.rows[0]) - 1, step=2)
        if self.boxed or pitch > 5:  # not every post is drawn, so the walls must tell
            pitch = self._spacing("|", pitch, step=1)
        if not (fitting := [size for size in range(_WIDEST_CELL, 1, -1) if pitch % size == 0]):
            raise self.error("the posts and walls of this drawing are on no regular grid", 0)
        dashes = [row.encode("ascii", "replace").translate(_DASHES) for row in self.rows[::2]]
        for size in fitting if self.boxed else fitting[:1]:
            whole = [all(row[x::size] == row[1::size] for x in range(2, size)) for row in dashes]
            if all(whole):
                return size
        raise self.error("a wall does not reach from one post to the next", 2 * whole.index(False))

    def _spacing(self, character: str, pitch: int, step: int) -> int:
        """The largest divisor of `pitch` that has `character` only on its multiples."""
        for y, row in islice(enumerate(self.rows), 0, None, step):
            if pitch > 1 and row[::pitch].count(character) < row.count(character):
                pitch = math.gcd(pitch, *(x for x, found in enumerate(row) if found == character))
            if pitch < 2:
                raise self.error("the posts and walls here are not evenly spaced", y)
        return pitch

    def _check_walls(self) -> None:
        """Refuse lines that would be read as something that they do not show."""
        for y in range(1, len(self.rows), 2):
            row, on_grid = self.rows[y], self.rows[y][:: self.pitch]
            if row[0] == row[-1] == self.post or (self.boxed and "+" in on_grid):
                raise self.error("expected a line of cells here, but it has posts", y)
            if on_grid.count("|") < row.count("|") and not row[0] == row[-1] == "|":
                raise self.error("the walls here are not in line with the posts", y)
            if "|" not in on_grid and row.strip() and _between_borders(self.rows, y):
                raise self.error("text splits the drawing; keep one maze in a file", y)
            if odd := re.search(r"[#%█!:¦Il]", on_grid[1:-1]):
                raise self.error(f"is {odd[0]!r} a wall? Draw upright walls with |", y)
        for y in range(0, len(self.rows), 2):
            if odd := re.search(r"[=_—–#█]|([^-+|*\s])(?=\1\1)", self.rows[y]):
                raise self.error(f"is {odd[0]!r} a wall? Draw level walls with -", y)

    def marks(self) -> dict[Cell, str]:
        """One character for each cell that has any."""
        marks, pitch = dict[Cell, str](), self.pitch
        for y, row in enumerate(self.rows[1::2]):
            progress.report("reading", y, len(self.rows) // 2)
            for offset in sorted(range(1, pitch), key=lambda offset: abs(2 * offset - pitch)):
                for found in re.finditer(r"\S", row[offset::pitch]):
                    cell, mark = (found.start(), y), found[0]
                    beats_a_trail = mark.upper() in _ENDS and not marks.get(cell, "").isalnum()
                    if mark.isprintable() and (cell not in marks or beats_a_trail):
                        marks[cell] = mark
        return marks

    def letters_at(self, gaps: Iterable[Gap]) -> Iterator[tuple[Cell, str]]:
        """The start and goal letters that stand in a gap of the border, or just outside it."""
        rows, left, text = self.lines.rows, self.left, ["", *self.lines.text.split("\n"), ""]
        beside = {UP: text[self.lines.number(0) - 1], DOWN: text[self.lines.number(-1) + 1]}
        for (x, y), side in sorted(gaps):
            if side in beside:
                span = slice(left + x * self.pitch + 1, left + (x + 1) * self.pitch)
                outside = "" if has_word(beside[side]) else beside[side][span]
                found = rows[0 if side == UP else -1][span].strip() or outside
            else:
                row = rows[2 * y + 1]
                found = row[: left + 1] if side == LEFT else row[left + len(self.rows[0]) - 1 :]
            if (letter := found.strip(" \t-<>→⇨")).upper() in _ENDS:
                yield (x, y), letter


def _between_borders(rows: list[str], y: int) -> bool:
    """Whether the lines above and below have one opening at most, as where two mazes meet."""
    return len(rows) > 3 and all(len(row.split()) <= 2 for row in rows[y - 1 : y + 2 : 2])


def _with_ends(draft: Draft, rows: Lines) -> Draft:
    if origins := marking.distance_origins(draft.marks):
        return replace(draft, start=marking.only_start(origins, rows))
    present = {mark.upper() for mark in draft.marks.values()}
    by_o_and_x = "O" in present or ("X" in present and not present & {"Z", "G", "E"})
    start, goals = ("O", "X") if by_o_and_x and not present & {"S", "Z"} else ("S", "ZGE")
    goal = next((letter for letter in goals if letter in present), "")
    return marking.with_ends(draft, start + start.lower(), goal + goal.lower(), rows)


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


def _edits(drawing: _Drawing, text: str, change: Change) -> Iterator[Edit]:
    """In the drawing's own style, which `text` shows."""
    lines, left, pitch = drawing.lines, drawing.left, drawing.pitch
    drawn = text[lines.starts[0] : lines.starts[-1] + len(lines.rows[-1])]
    level, upright = (max(signs, key=drawn.count) for signs in ("-─━═", "|│┃║"))
    lattice = walls.lattice(change.after)

    def is_wall(x: int, y: int) -> bool:
        return 0 <= y < len(lattice) and 0 <= x < len(lattice[0]) and not lattice[y][x]

    signs = _ends(change, drawing.rows, pitch)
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
