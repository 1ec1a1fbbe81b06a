"""A maze on a canvas: cells, then walls, the path, the ends and the marks.

A cell is half a character at 1×, two characters at 2×, and from 3× a block with room for a line.
"""

from collections.abc import Iterable, Iterator

from rich.cells import cell_len

from core.errors import printable
from core.model.grid import DOWN, LEFT, OFFSETS, RIGHT, UP, Cell
from core.model.marks import ARROWS
from core.scene.facts import ARROW_GLYPHS
from core.scene.labels import label_values
from core.scene.scene import View
from core.scene.themes import Role
from tui.draw import walls
from tui.draw.canvas import TextCanvas
from tui.draw.colours import CURSOR, CURSOR_PATH, GLYPHS
from tui.draw.frame import Frame
from tui.draw.rulers import paint_rulers
from tui.draw.styles import CONTRAST, Styles
from tui.state.figures.maze import label_room

_TO_ARROW_GLYPHS = str.maketrans(ARROWS, ARROW_GLYPHS)
_NUMBERED = (View.ORDER, View.SCORES)
_GRID_LINES_FROM = 6  # pixels a cell


def paint(frame: Frame, styles: Styles) -> TextCanvas:
    canvas = TextCanvas(frame.viewport.size)
    paint_rulers(canvas, frame)
    if frame.viewport.zoom.cells > 1:
        from tui.draw.overview import paint_overview  # only a large maze pays for the import

        paint_overview(canvas, frame)
    else:
        _CellPainter(canvas, frame, styles).paint()
    return canvas


class _CellPainter:
    """Paints at one or more pixels a cell."""

    def __init__(self, canvas: TextCanvas, frame: Frame, styles: Styles) -> None:
        self.canvas, self.frame, self.styles = canvas, frame, styles
        self.maze, self.viewport, self.side = frame.maze, frame.viewport, frame.viewport.zoom.pixels
        self.boxed = self.maze.thin and self.side > 2
        self.interior = (self.side - 1, self.side - 2) if self.boxed else (self.side, self.side)
        """The pixels of a cell that are not wall."""
        self.colours = frame.colours()
        if self.side > 2:
            for (x, y), _ in frame.path():
                # The stack of dfs is the path, and the line would be lost on its bright colour.
                row, at = self.colours[y], x - self.viewport.xs.start
                if row[at] == Role.TODO:
                    self.colours[y] = row[:at] + bytes([Role.VISITED]) + row[at + 1 :]

    def paint(self) -> None:
        canvas, frame, thin, side = self.canvas, self.frame, self.maze.thin, self.side
        if thin and side > 1 and self.styles.colourless:
            self._cells_as_letters()
        else:
            self._cells()
        if self.boxed:
            walls.boxed_walls(canvas, frame, self._colour_of)
        elif thin and side == 1:
            walls.dotted_walls(canvas, frame)
            self._current()
        elif side >= _GRID_LINES_FROM:
            self._grid()
        self._line(frame.path(), Role.PATH)
        cursor_path = [link for link in frame.cursor_path.items() if self._in_view(link[0])]
        self._line(cursor_path, CURSOR_PATH)
        if side == 1 or not self.styles.colourless:
            for cell, colour, _ in self._start_and_goals():
                self._fill(cell, colour)
        if frame.pointed_cell:
            self._fill(frame.pointed_cell, CURSOR)
            if side > 1 and not self.maze.is_open(frame.pointed_cell):
                self._label(frame.pointed_cell, "#")
        if side > 1:
            self._costs()
            self._signs()
        else:
            self._letters()
        self._jumps()
        if thin and side == 2:
            walls.hairline_walls(canvas, frame)

    def _cells(self) -> None:
        side, wide = self.side, bytearray(len(self.viewport.xs) * self.side)
        for y, colours in self.colours.items():
            for offset in range(side):
                wide[offset::side] = colours
            self.canvas.paste(*self.viewport.corner((self.viewport.xs.start, y)), wide, side)

    def _cells_as_letters(self) -> None:
        """Without colour, thin walls would be lost among filled cells."""
        cells = zip(self.frame.cells(), b"".join(self.colours.values()), strict=True)
        self.colours = {y: bytes([Role.FLOOR]) * len(row) for y, row in self.colours.items()}
        self._cells()
        for (cell, _), colour in cells:
            if colour != Role.FLOOR:
                self._label(cell, GLYPHS[colour])

    def _colour_of(self, x: int, y: int) -> int:
        xs = self.viewport.xs
        return self.colours[y][x - xs.start] if x in xs and y in self.colours else Role.BACKGROUND

    def _in_view(self, cell: Cell) -> bool:
        return cell[0] in self.viewport.xs and cell[1] in self.viewport.ys

    def _current(self) -> None:
        for y, colours in self.colours.items():
            if (at := colours.find(Role.CURRENT)) >= 0:
                self._fill((self.viewport.xs[at], y), Role.CURRENT)

    def _grid(self) -> None:
        for cell, index in self.frame.cells():
            if self.maze.terrain[index]:
                (x, y), last = self.viewport.corner(cell), self.side - 1
                self.canvas.write(x, y + last, "▁" * last, Role.GRID)
                for row in range(y, y + last, 2):
                    self.canvas.write(x + last, row, "▕", Role.GRID, under=row + 1 == y + last)

    def _costs(self) -> None:
        """Drawn over the path, so that its cost can be added up."""
        # In a small cell a digit would pass for a distance mark, or hide a state's glyph.
        ambiguous = self.frame.view is View.MARKS or (self.styles.colourless and self.maze.thin)
        shown = not ambiguous or self.side > 3 or self.frame.editing or self.frame.view is View.MAZE
        if self.frame.scene.view in _NUMBERED:
            return
        if shown and self.frame.scene.has_terrain(self.frame.step):
            for cell, index in self.frame.cells():
                if (cost := self.maze.terrain[index]) > 1:
                    self.canvas.write(*self._middle(cell), str(cost))

    def _line(self, cells: Iterable[tuple[Cell, int]], colour: int) -> None:
        as_glyphs = self.boxed or (self.styles.colourless and self.side > 1)
        if self.maze.thin and self.side == 1:
            walls.dotted_line(self.canvas, self.frame, cells, colour)
            return
        for cell, directions in cells:
            if as_glyphs and directions < 16:  # box-drawing characters have no diagonals
                self._glyph_line(cell, directions, colour)
            elif self.side < 3 or self.styles.theme.squares_only:
                self._fill(cell, colour)
            else:
                self._pixel_line(cell, directions, colour)

    def _glyph_line(self, cell: Cell, directions: int, colour: int) -> None:
        (x, y), (left, top) = self._middle(cell), self.viewport.corner(cell)
        light = colour == CURSOR_PATH and self.styles.colourless
        lines = walls.LIGHT_LINES if light else walls.HEAVY_LINES
        horizontal, vertical = lines[1 << LEFT | 1 << RIGHT], lines[1 << UP | 1 << DOWN]
        if self.styles.colourless and not self.maze.thin:
            self._fill(cell, Role.FLOOR)
        right, down, back, up = (directions >> direction & 1 for direction in range(4))
        text = lines[directions]
        if back:
            text = horizontal * (x - left) + text
        if right:
            text += horizontal * (left + self.side - x - 1)
        for row in range(top if up else y, top + self.side if down else y):
            self.canvas.write(x, row, vertical, colour, bold=True)
        self.canvas.write(left if back else x, y, text, colour, bold=True)

    def _pixel_line(self, cell: Cell, directions: int, colour: int) -> None:
        thick = 1 if self.side == 3 else 2
        margin = (self.side - thick) // 2
        x, y = (at + margin for at in self.viewport.corner(cell))
        for direction, (dx, dy) in enumerate(OFFSETS):
            if directions >> direction & 1:
                reach = margin + thick if dx and dy else margin + 1
                for along in range(reach):
                    self.canvas.fill(x + dx * along, y + dy * along, thick, thick, colour)

    def _start_and_goals(self) -> Iterator[tuple[Cell, int, str]]:
        letter = self.maze.source.goal_letter
        yield from ((goal, Role.GOAL, letter) for goal in self.maze.goals if self._in_view(goal))
        yield self.maze.start, Role.START, "S"

    def _letters(self) -> None:
        """A letter is two cells high here, so it stands outside the maze where it can."""
        for cell, colour, letter in self._start_and_goals():
            x, y = self.viewport.corner(cell)
            if cell[0] == 0 and (outside := x - 1 - self.maze.thin) >= 0:
                self.canvas.write(outside - 3, y, f"   {letter}", colour, bold=True)
            elif cell[0] == self.maze.width - 1 and x + 1 < self.canvas.width:
                self.canvas.write(x + 1, y, letter, colour, bold=True)
            elif cell != self.frame.pointed_cell:
                self.canvas.write(x, y, letter, bold=True)

    def _signs(self) -> None:
        frame, scene = self.frame, self.frame.scene
        for cell, direction, sign in walls.one_way_signs(frame):
            self.canvas.write(*self._edge(cell, direction), sign, Role.INK)
        if scene.view in (View.ARROWS, View.MARKS):
            for cell, index in frame.cells():
                if mark := scene.mark(index, frame.step):
                    is_arrow = scene.view is View.ARROWS
                    self._label(cell, mark.translate(_TO_ARROW_GLYPHS) if is_arrow else mark)
        if frame.view is View.MAZE:
            for cell, mark in self.maze.marks.items():
                self._label(cell, mark)
        numbered = self._numbers() if scene.view in _NUMBERED else set()
        for cell, _, letter in self._start_and_goals():
            if cell not in numbered:
                self._label(cell, letter, bold=True)

    def _numbers(self) -> set[Cell]:
        """Write the labels of `order` or `scores`. Returns the cells that have one."""
        frame, numbered = self.frame, set()
        columns, rows = label_room(self.maze, self.viewport.zoom)
        one_line = rows < 2 or frame.run.label_width(frame.scene.view) <= columns  # all alike
        for cell, index in frame.cells():
            if values := label_values(frame.scene, index, frame.step):
                lines = _broken(values, columns, rows, one_line)
                left, top = self.viewport.corner(cell)
                top += top % 2 + (rows - len(lines)) // 2 * 2
                for row, line in enumerate(lines):
                    x = left + (columns + 1 - len(line) - self.boxed) // 2
                    self.canvas.write(x, top + 2 * row, line, bold=row == len(lines) - 1)
                    numbered.add(cell)
        return numbered

    def _jumps(self) -> None:
        frame = self.frame
        if frame.scene.view is View.JUMPS:
            for cell, index in frame.cells():
                for direction in frame.scene.jump_directions(index, frame.step):
                    if self.side == 1:
                        self._fill(cell, Role.JUMP)
                    else:
                        x, y = self._edge(cell, direction)
                        self.canvas.fill(x, y - y % 2, 1, 2, Role.JUMP)
                        self.canvas.write(x, y, ARROW_GLYPHS[direction], bold=True)

    def _fill(self, cell: Cell, colour: int) -> None:
        self.canvas.fill(*self.viewport.corner(cell), *self.interior, colour)

    def _label(self, cell: Cell, mark: str, bold: bool = False) -> None:
        mark = printable(mark[:1])
        # A file's or a solver's mark may be two columns wide, or none.
        self.canvas.write(*self._middle(cell), mark if cell_len(mark) == 1 else "?", CONTRAST, bold)

    def _middle(self, cell: Cell) -> tuple[int, int]:
        (x, y), (width, height) = self.viewport.corner(cell), self.interior
        return x + (width - 1) // 2, y + (height - 1) // 2

    def _edge(self, cell: Cell, direction: int) -> tuple[int, int]:
        """Where to put a sign about a move."""
        (x, y), (left, top) = self._middle(cell), self.viewport.corner(cell)
        dx, dy = OFFSETS[direction]
        wall = 1 if self.boxed else 0
        columns = {-1: left - wall, 0: x, 1: left + self.side - 1}
        rows = {-1: top - wall, 0: y, 1: top + self.side - 1}
        return columns[dx], rows[dy]


def _broken(values: list[str], columns: int, rows: int, one_line: bool) -> list[str]:
    """As much of "7+12=19" as fits: on one line, two or three, only the sum, or nothing."""
    parts = [sign + value for sign, value in zip(("", "+", "="), values, strict=False)]
    forms = [["".join(parts[:2]), *parts[2:]], parts, values[-1:]]
    if one_line:
        forms.insert(0, ["".join(parts)])
    fitting = (form for form in forms if len(form) <= rows and max(map(len, form)) <= columns)
    return next(fitting, [])
