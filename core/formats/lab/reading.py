"""Finding a drawing of thin walls in a text, and reading its walls and marks."""

import math
import re
from dataclasses import dataclass, replace

from core import progress
from core.errors import MazescopeError
from core.formats import marks as marking
from core.formats import micromouse, walls
from core.formats.draft import Draft
from core.formats.stated_ends import around_drawing
from core.formats.text import Input
from core.formats.titles import body, has_word, refuse_side_by_side, unindented
from core.limits import check_size
from core.model.grid import DOWN, LEFT, UP, Cell

_BOX = dict.fromkeys(range(0x2500, 0x2580), "+")
_BOX |= dict.fromkeys(map(ord, "─━═┄┅┈┉╌╍"), "-") | dict.fromkeys(map(ord, "│┃║┆┇┊┋╎╏"), "|")
_BOX_CORNER = re.compile("[\u250c-\u254b\u2552-\u2570\u2574-\u257b]")
_DASHES = bytes(code == ord("-") for code in range(256))
_POST_LINE = re.compile(r"([+oO.])(?:-| {0,6}+(?:[^\s+.oO] {0,6}+)?\1)")
_TOP = re.compile(r"^[ \t]*+(?:([+oO.])-++\1|\+ [^\n]*+\n[^\n|]*+(?:\||\n *+\+[- ]))", re.MULTILINE)
_ENDS = ("S", "Z", "G", "E")
_WIDEST_CELL = 12


@dataclass(frozen=True)
class _Drawing:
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
    draft = walls.of_lines(width, walls.open_unless("-", across), walls.open_unless("|", upright))
    walls.refuse_cut_off(draft, drawing.first_line + len(drawing.lines) - 1)
    if drawing.post in "oO":
        draft = replace(draft, convention=micromouse.convention(width, height))
    draft = replace(draft, marks=_marks(drawing, pitch, draft, file.text))
    draft = _with_ends(draft, lambda cell: drawing.first_line + 2 * cell[1] + 1)
    return around_drawing(draft, file.text, drawing.first_line, len(drawing.lines))


def layout(text: str) -> tuple[int, int]:
    """The line of the top border, and the number of characters from one post to the next."""
    drawing = _cut_out(text)
    return drawing.first_line, _pitch(drawing)


def _cut_out(text: str) -> _Drawing:
    """Find the drawing among titles, and trim it to its border."""
    head = text.lstrip()[: 1 << 16]
    boxed = bool(_BOX_CORNER.search(head)) and "+-" not in head

    def is_drawn(line: str) -> bool:
        line = line.lstrip()
        if line[0] == "|":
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
    for size in fitting if drawing.boxed else fitting[:1]:
        broken = _broken_wall(drawing, size)
        if broken is None:
            return size
    raise drawing.error("a wall does not reach from one post to the next", broken or 0)


def _spacing(drawing: _Drawing, character: str, pitch: int, step: int) -> int:
    """The largest divisor of `pitch` that has `character` only on its multiples."""
    for row in range(0, len(drawing.lines), step):
        line = drawing.lines[row]
        if pitch > 1 and line[::pitch].count(character) < line.count(character):
            pitch = math.gcd(pitch, *(x for x, found in enumerate(line) if found == character))
        if pitch < 2:
            raise drawing.error("the posts and walls here are not evenly spaced", row)
    return pitch


def _broken_wall(drawing: _Drawing, pitch: int) -> int | None:
    """The first row in which a stretch between two posts is part wall, part open."""
    for row in range(0, len(drawing.lines), 2):
        dashes = drawing.lines[row].encode("ascii", "replace").translate(_DASHES)
        if any(dashes[x::pitch] != dashes[1::pitch] for x in range(2, pitch)):
            return row
    return None


def _check_rows(drawing: _Drawing, pitch: int) -> None:
    """Refuse lines of cells that would be read as something that they do not show."""
    for row in range(1, len(drawing.lines), 2):
        line = drawing.lines[row]
        on_grid = line[::pitch]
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


def _marks(drawing: _Drawing, pitch: int, draft: Draft, text: str) -> dict[Cell, str]:
    """One character for each cell that has any, and the letters in the border's gaps."""
    marks: dict[Cell, str] = {}
    for y, line in enumerate(drawing.lines[1::2]):
        progress.report("reading", y, draft.height)
        for offset in sorted(range(1, pitch), key=lambda offset: abs(2 * offset - pitch)):
            for found in re.finditer(r"\S", line[offset::pitch]):
                cell, mark = (found.start(), y), found[0]
                beats_a_trail = mark.upper() in _ENDS and not marks.get(cell, "").isalnum()
                if mark.isprintable() and (cell not in marks or beats_a_trail):
                    marks[cell] = mark
    marks.update(_letters_at_gaps(drawing, pitch, draft, text))
    return dict(sorted(marks.items(), key=lambda item: item[0][::-1]))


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
            line = lines[drawing.first_line + 2 * y + 1]
            found = (
                line[: left + 1] if direction == LEFT else line[left + len(drawing.lines[0]) - 1 :]
            )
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
    return marking.with_ends(draft, start, goal, line_of)
