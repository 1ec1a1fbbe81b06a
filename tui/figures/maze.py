"""A maze on a canvas: cells, then walls, the path, the ends and the marks.

A cell is half a character at 1×, two characters at 2×, and from 3× a block with room for a line.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, product

from rich.cells import cell_len

from core.errors import printable
from core.model.grid import DOWN, LEFT, OFFSETS, RIGHT, UP, Cell, opposite
from core.model.marks import ARROWS
from core.scene.facts import ARROW_GLYPHS
from core.scene.labels import label_values
from core.scene.scene import View
from core.scene.themes import Role
from tui.figures import walls
from tui.figures.canvas import HEAVY_LINES, LIGHT_LINES, TextCanvas
from tui.figures.colours import CURSOR, CURSOR_PATH, GLYPHS
from tui.figures.maze_view import NUMBERED, MazeView

_TO_ARROW_GLYPHS = str.maketrans(ARROWS, ARROW_GLYPHS)
_ONE_WAY = "▸▾◂▴"
_GRID_LINES_FROM = 6  # pixels a cell


class MazeFigure(MazeView):
    def paint(self, canvas: TextCanvas) -> None:
        self.canvas, self.side = canvas, self.viewport.zoom.pixels
        self.boxed = self.maze.thin and self.side > 2
        self.interior = (self.side - 1, self.side - 2) if self.boxed else (self.side, self.side)
        """The pixels of a cell that are not wall."""
        self.pointed_cell = None if self.pointed is None else self.maze.cell(self.pointed)
        for x, y, text in self.viewport.rulers(self.maze):
            canvas.write(x, y, text, Role.FAINT_INK)
        if self.viewport.zoom.cells > 1:
            self._overview()
            return
        self._cells_and_walls()
        self._line(self.path(), Role.PATH)
        self._line(self.cursor_path(), CURSOR_PATH)
        if self.side == 1 or not canvas.colourless:
            for cell, colour, _ in self._start_and_goals():
                self._fill(cell, colour)
        if self.pointed_cell:
            self._fill(self.pointed_cell, CURSOR)
        if self.side > 1:
            self._costs()
            self._signs()
        else:
            self._letters()
        if self.scene.view is View.JUMPS:
            self._jumps()
        if self.maze.thin and self.side == 2:
            walls.hairline_walls(canvas, self)

    def _overview(self) -> None:
        from tui.figures.overview import overview_colours  # only a large maze pays for the import

        self._paste(overview_colours(self))
        for cell, _ in self.cursor_path():
            self._fill(cell, CURSOR_PATH)
        for cell, colour, letter in self._start_and_goals():
            self._fill(cell, colour)
            self.canvas.write(*self.viewport.corner(cell), letter, bold=True)
        if self.pointed_cell:
            self._fill(self.pointed_cell, CURSOR)

    def _paste(self, colours: bytearray) -> None:
        """Lay down a colour for each cell in view."""
        xs, side = self.viewport.xs, self.side
        wide, length = bytearray(len(colours) * side), len(xs) * side
        for offset in range(side):
            wide[offset::side] = colours
        left, top = self.viewport.corner((xs.start, self.viewport.ys.start))
        for row in range(len(self.viewport.ys)):
            self.canvas.paste(left, top + row * side, wide[row * length : (row + 1) * length], side)

    def _cells_and_walls(self) -> None:
        xs, ys, thin, side = self.viewport.xs, self.viewport.ys, self.maze.thin, self.side
        colours = bytearray(self.scene.colours([*chain(*map(self.row, ys))], self.step))

        def place(x: int, y: int) -> int:
            return (y - ys.start) * len(xs) + x - xs.start

        def colour_of(x: int, y: int) -> int:
            return colours[place(x, y)] if x in xs and y in ys else Role.BACKGROUND

        if side > 2:  # the stack of dfs is the path, whose line would be lost on its bright colour
            for cell, _ in self.path():
                if colour_of(*cell) == Role.TODO:
                    colours[place(*cell)] = Role.VISITED
        if thin and side > 1 and self.canvas.colourless:  # walls would be lost among filled cells
            for (cell, _), colour in zip(self.cells(), colours, strict=True):
                if colour != Role.FLOOR:
                    self._label(cell, GLYPHS[colour])
            colours = bytearray([Role.FLOOR]) * len(colours)
        self._paste(colours)
        if self.boxed:
            walls.boxed_walls(self.canvas, self, colour_of)
        elif thin and side == 1:
            walls.dotted_walls(self.canvas, self)
            for (cell, _), colour in zip(self.cells(), colours, strict=True):
                if colour == Role.CURRENT:
                    self._fill(cell, colour)
        elif side >= _GRID_LINES_FROM:
            self._grid()

    def _grid(self) -> None:
        for cell, index in self.cells():
            if self.maze.terrain[index]:
                (x, y), last = self.viewport.corner(cell), self.side - 1
                self.canvas.write(x, y + last, "▁" * last, Role.GRID)
                for row in range(y, y + last, 2):
                    self.canvas.write(x + last, row, "▕", Role.GRID)
                self.canvas.underline(x + last, y + last)

    def _line(self, cells: Iterable[tuple[Cell, int]], colour: int) -> None:
        as_glyphs = self.boxed or (self.canvas.colourless and self.side > 1)
        if self.maze.thin and self.side == 1:
            walls.dotted_line(self.canvas, self, cells, colour)
            return
        for cell, directions in cells:
            if as_glyphs and directions < 16:  # box-drawing characters have no diagonals
                self._glyph_line(cell, directions, colour)
            elif self.side < 3 or self.canvas.theme.squares_only:
                self._fill(cell, colour)
            else:
                self._pixel_line(cell, directions, colour)

    def _glyph_line(self, cell: Cell, directions: int, colour: int) -> None:
        (x, y), (left, top) = self._middle(cell), self.viewport.corner(cell)
        lines = LIGHT_LINES if colour == CURSOR_PATH and self.canvas.colourless else HEAVY_LINES
        horizontal, vertical = lines[1 << LEFT | 1 << RIGHT], lines[1 << UP | 1 << DOWN]
        if self.canvas.colourless and not self.maze.thin:
            self._fill(cell, Role.FLOOR)
        right, down, back, up = (directions >> direction & 1 for direction in range(4))
        for row in range(top if up else y, top + self.side if down else y):
            self.canvas.write(x, row, vertical, colour, bold=True)
        before, after = (x - left) * back, (left + self.side - x - 1) * right
        text = horizontal * before + lines[directions] + horizontal * after
        self.canvas.write(x - before, y, text, colour, bold=True)

    def _pixel_line(self, cell: Cell, directions: int, colour: int) -> None:
        thick = 1 if self.side == 3 else 2
        margin = (self.side - thick) // 2
        x, y = (at + margin for at in self.viewport.corner(cell))
        for direction, (dx, dy) in enumerate(OFFSETS):
            if directions >> direction & 1:
                for along in range(margin + thick if dx and dy else margin + 1):
                    self.canvas.fill(x + dx * along, y + dy * along, thick, thick, colour)

    def _start_and_goals(self) -> Iterator[tuple[Cell, int, str]]:
        letter = self.maze.source.goal_letter
        yield from ((goal, Role.GOAL, letter) for goal in self.maze.goals if self.in_view(goal))
        yield self.maze.start, Role.START, "S"

    def _letters(self) -> None:
        """A letter is two cells high here, so it stands outside the maze where it can."""
        for cell, colour, letter in self._start_and_goals():
            x, y = self.viewport.corner(cell)
            if cell[0] == 0 and (outside := x - 1 - self.maze.thin) >= 0:
                self.canvas.write(outside - 3, y, f"   {letter}", colour, bold=True)
            elif cell[0] == self.maze.width - 1 and x + 1 < self.canvas.width:
                self.canvas.write(x + 1, y, letter, colour, bold=True)
            elif cell != self.pointed_cell:
                self.canvas.write(x, y, letter, bold=True)

    def _costs(self) -> None:
        """Drawn over the path, so that its cost can be added up."""
        # In a small cell a digit would pass for a distance mark, or hide a state's glyph.
        ambiguous = self.view is View.MARKS or (self.canvas.colourless and self.maze.thin)
        shown = not ambiguous or self.side > 3 or self.editing or self.view is View.MAZE
        if shown and self.scene.view not in NUMBERED and self.scene.has_terrain(self.step):
            for cell, index in self.cells():
                if (cost := self.maze.terrain[index]) > 1:
                    self.canvas.write(*self._middle(cell), str(cost))

    def _signs(self) -> None:
        maze, scene = self.maze, self.scene
        if self.pointed_cell and not maze.is_open(self.pointed_cell):
            self._label(self.pointed_cell, "#")
        if maze.exits != maze.entrances:
            self._one_way_signs()
        if scene.view in (View.ARROWS, View.MARKS):
            for cell, index in self.cells():
                if mark := scene.mark(index, self.step):
                    is_arrow = scene.view is View.ARROWS
                    self._label(cell, mark.translate(_TO_ARROW_GLYPHS) if is_arrow else mark)
        if self.view is View.MAZE:
            for cell, mark in maze.marks.items():
                self._label(cell, mark)
        numbered = self._numbers() if scene.view in NUMBERED else set()
        for cell, _, letter in self._start_and_goals():
            if cell not in numbered:
                self._label(cell, letter, bold=True)

    def _one_way_signs(self) -> None:
        for (cell, index), direction in product(self.cells(), (RIGHT, DOWN)):
            out, back = self.maze.exits[index], self.maze.entrances[index]
            if (out ^ back) >> direction & 1:
                heading = direction if out >> direction & 1 else opposite(direction)
                self.canvas.write(*self._edge(cell, direction), _ONE_WAY[heading], Role.INK)

    def _numbers(self) -> set[Cell]:
        """Write the labels of `order` or `scores`. Returns the cells that have one."""
        (columns, rows), numbered = self.label_room(self.viewport.zoom), set()
        one_line = rows < 2 or self.run.scores_width <= columns  # all alike
        for cell, index in self.cells():
            if values := label_values(self.scene, index, self.step):
                lines = _broken(values, columns, rows, one_line)
                left, top = self.viewport.corner(cell)
                top += top % 2 + (rows - len(lines)) // 2 * 2
                for row, line in enumerate(lines):
                    x = left + (columns + 1 - len(line) - self.boxed) // 2
                    self.canvas.write(x, top + 2 * row, line, bold=row == len(lines) - 1)
                    numbered.add(cell)
        return numbered

    def _jumps(self) -> None:
        for cell, index in self.cells():
            for direction in self.scene.jump_directions(index, self.step):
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
        self.canvas.write(*self._middle(cell), mark if cell_len(mark) == 1 else "?", bold=bold)

    def _middle(self, cell: Cell) -> tuple[int, int]:
        (x, y), (width, height) = self.viewport.corner(cell), self.interior
        return x + (width - 1) // 2, y + (height - 1) // 2

    def _edge(self, cell: Cell, direction: int) -> tuple[int, int]:
        """Where to put a sign about a move."""
        (x, y), (left, top) = self._middle(cell), self.viewport.corner(cell)
        columns = {-1: left - self.boxed, 0: x, 1: left + self.side - 1}
        rows = {-1: top - self.boxed, 0: y, 1: top + self.side - 1}
        dx, dy = OFFSETS[direction]
        return columns[dx], rows[dy]


def _broken(values: list[str], columns: int, rows: int, one_line: bool) -> list[str]:
    """As much of "7+12=19" as fits: on one line, two or three, only the sum, or nothing."""
    parts = [sign + value for sign, value in zip(("", "+", "="), values, strict=False)]
    forms = [["".join(parts[:2]), *parts[2:]], parts, values[-1:]]
    if one_line:
        forms.insert(0, ["".join(parts)])
    fitting = (form for form in forms if len(form) <= rows and max(map(len, form)) <= columns)
    return next(fitting, [])
