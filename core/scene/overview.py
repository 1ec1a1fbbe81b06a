"""A maze with more cells than there are pixels, scaled down for the terminal or a picture."""

from __future__ import annotations

import re
from array import array
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import product

from core import progress
from core.model import grid
from core.scene.scene import Scene, View
from core.scene.themes import Role
from core.trace.recording import NONE

_CELL_SAMPLES = 24
_TODO_SAMPLES = 400
_OUT_OF_SIGHT = -(2**29)
_RANKS: dict[int, int] = {Role.WALL: -2, Role.FLOOR: -1, Role.TODO: 1, Role.CURRENT: 2}
_BLOCK_WALL = [255] + [0] * 255
# By a cell's exits. Each cell counts the walls on its right and below it.
_THIN_WALLS = [80 * (~exits & 3).bit_count() if exits else 255 for exits in range(256)]
_INVERTED = bytes(range(255, -1, -1))
_WHERE_TRUE = b"\0".ljust(256, b"\xff")
_WHERE_WALL = bytes(255 * (colour == Role.WALL) for colour in range(256))
_WITHOUT_WALL = bytes(0 if colour == Role.WALL else colour for colour in range(256))

Shading = Callable[[bytes, bytes], bytes]
"""Takes colour numbers and as many shares of wall, from 0 to 255; gives the colours to show."""


class Overview:
    """A scene in which each pixel stands for a square of cells. Pixels are numbered row by row.

    A pixel shows the current cell or one on the todo list, or else the first cell that the search
    reaches in its square. So neither the todo list nor a lone corridor is lost between pixels.

    `xs` and `ys` hold the first column and row of each square. A todo list beyond `longest_list` is
    only sampled. It holds up to `last_step`, which is not the end if the trace still grows.
    """

    def __init__(
        self, scene: Scene, xs: range, ys: range, shade: Shading, longest_list: int = 0
    ) -> None:
        self.scene, self.xs, self.ys, self._shade = scene, xs, ys, shade
        self.last_step, self._longest_list = len(scene.trace), longest_list
        self.pixels = range(len(xs) * len(ys))
        maze = scene.maze
        self._columns = _offsets(xs, maze.width, 1)
        self._row_starts = _offsets(ys, maze.height, len(xs))
        cells, shares = (maze.exits, _THIN_WALLS) if maze.thin else (maze.terrain, _BLOCK_WALL)
        self._walls = self.means(cells, shares)
        self._ground = self._sample_ground()
        self._first = array("i", [NONE]) * len(self.pixels) if scene.still else self._first_cells()
        self._active = lru_cache(2)(self._find_active)

    def colours(self, pixels: Collection[int], step: int) -> bytes:
        """The colour numbers of some pixels."""
        if self.scene.walls_move:
            return bytes(map(self.all_colours(step).__getitem__, pixels))
        active, first = self._active(step), self._first
        cells = [active[pixel] if pixel in active else first[pixel] for pixel in pixels]
        return self._colours(pixels, cells, step)

    def changed(self, a: int, b: int) -> set[int]:
        """The pixels whose colour may differ between two steps."""
        cells, first = self._in_sight(self.scene.changed(a, b)), self._first
        if self.scene.walls_move:
            return {pixel for pixel, _cell in cells}
        pixels = {pixel for pixel, cell in cells if first[pixel] == cell}
        return pixels.union(self._active(a), self._active(b))

    def all_colours(self, step: int) -> bytearray:
        """The colour of every pixel. After the first call, its time does not grow with the maze."""
        if self.scene.walls_move:
            return self._of_a_maze_being_made(step)
        reached, settled = (_below(steps, step) for steps in self._lifetimes)
        (first, final), unsettled = self._first_and_final_colours, settled.translate(_INVERTED)
        colours = bytearray(grid.union(grid.common(first, unsettled), grid.common(final, settled)))
        changing = map(re.Match.start, re.finditer(b"\xff", grid.common(reached, unsettled)))
        shown = {pixel: self._first[pixel] for pixel in changing}
        shown |= self._active(step)
        for pixel, colour in zip(shown, self._colours(shown, shown.values(), step), strict=True):
            colours[pixel] = colour
        return colours

    def _of_a_maze_being_made(self, step: int) -> bytearray:
        """It is small enough to go through. A pixel shows what matters most in its square."""
        if self.scene.trace.is_last(step):
            return bytearray(self._shade(bytes(self._ground), self._walls))
        cells, colours = range(self.scene.graph.size), bytearray([Role.WALL]) * len(self.pixels)
        own, rank = self.scene.colours(cells, step), _RANKS.get
        for pixel, cell in self._in_sight(cells):
            if rank(own[cell], 0) > rank(colours[pixel], 0):
                colours[pixel] = own[cell]
        return colours

    def means(self, cells: bytes, values: list[int]) -> bytes:
        """For each pixel, the mean over its square of `values[byte]`, given a byte a cell."""
        if not self.pixels:
            return b""
        xs, ys, maze = self.xs, self.ys, self.scene.maze
        try:
            from PIL import Image  # far faster, but a page must do without
        except ImportError:
            return b"".join(self._row_of_means(cells, bytes(values), y) for y in ys)
        whole = Image.frombuffer("L", (maze.width, maze.height), cells, "raw", "L", 0, 1)
        # Not crop(), which takes a very large maze for a decompression bomb.
        return whole.point(values).reduce(xs.step, (xs.start, ys.start, xs.stop, ys.stop)).tobytes()

    def _row_of_means(self, cells: bytes, values: bytes, top: int) -> bytes:
        xs, side, width = self.xs, self.xs.step, self.scene.maze.width
        starts = range(top * width, min(top + side, self.ys.stop) * width, width)
        rows = [cells[start + xs.start : start + xs.stop].translate(values) for start in starts]
        columns: list[int] = list(map(sum, zip(*rows, strict=True)))
        squares = (columns[x : x + side] for x in range(0, len(columns), side))
        return bytes(round(sum(square) / len(square) / len(rows)) for square in squares)

    def _colours(self, pixels: Collection[int], cells: Collection[int], step: int) -> bytes:
        """The pixels as they show these cells. An untouched cell leaves its pixel's own ground."""
        shown = iter(self.scene.colours([cell for cell in cells if cell != NONE], step))
        ground, own, walls = self.scene.ground, self._ground, self._walls
        colours = [
            colour if cell != NONE and (colour := next(shown)) != ground[cell] else own[pixel]
            for pixel, cell in zip(pixels, cells, strict=True)
        ]
        if self.scene.view is View.JUMPS:
            for place, cell in enumerate(cells):
                if cell != NONE and self.scene.jumps(cell, step):
                    colours[place] = Role.JUMP
        return self._shade(bytes(colours), bytes([walls[pixel] for pixel in pixels]))

    def _in_sight(self, cells: Iterable[int]) -> Iterator[tuple[int, int]]:
        """Those cells that lie in some square, each after its pixel."""
        width, rows, columns = self.scene.maze.width, self._row_starts, self._columns
        return ((at, n) for n in cells if (at := rows[n // width] + columns[n % width]) >= 0)

    def _find_active(self, step: int) -> dict[int, int]:
        """The todo list and the current cell, by pixel. A distance map shows neither."""
        if self.scene.still or self.scene.mapped:
            return {}
        now = self.scene.trace.at(step)
        short = now.todo_count <= self._longest_list
        cells = now.todo_states() if short else now.todo_sample(_TODO_SAMPLES)
        cells += [] if now.current is None else [now.current]
        return dict(self._in_sight(cells))

    def _samples(self, y: int) -> list[slice]:
        """Slices of the maze that each take a cell from every square of the row at `y`.

        A large square is sampled along its diagonal, which meets every corridor that crosses it.
        """
        maze, xs, side = self.scene.maze, self.xs, self.xs.step
        down, across = min(side, maze.height - y), min(side, maze.width)
        if side <= 3:
            places = list(product(range(down), range(across)))
        else:
            stride = 1 + side // (_CELL_SAMPLES + 1)
            places = [(i % down, i % across) for i in range(0, side, stride)]
        rows = [((y + dy) * maze.width, dx) for dy, dx in places]
        return [slice(row + xs.start + dx, row + xs.stop, side) for row, dx in rows]

    def _sample_ground(self) -> bytes:
        """The colour of each pixel before the search: that of its first open sample."""
        ground, columns, wall = self.scene.ground, len(self.xs), bytes([Role.WALL])
        rows = []
        for y in self.ys:
            row = wall * columns
            for sample in self._samples(y):
                if wall not in row:
                    break
                row = _with_walls_replaced(row, ground[sample].ljust(columns, wall))
            rows.append(row)
        sampled = b"".join(rows)
        # The samples may miss a square's open cells. Only a square that is all wall stays wall.
        usual = max(sorted(set(sampled) - {Role.WALL}), key=sampled.count, default=Role.FLOOR)
        guessed = grid.each(self._walls, lambda share: Role.WALL if share == 255 else usual)
        return _with_walls_replaced(sampled, guessed)

    @cached_property
    def _first_and_final_colours(self) -> tuple[bytes, bytes]:
        final = self._colours(self.pixels, self._first, self.last_step)
        return self._shade(self._ground, self._walls), final

    def _first_cells(self) -> array[int]:
        """For each pixel, the sampled cell that the search reaches first, or NONE."""
        cells = array("i")
        for done, y in enumerate(self.ys):
            cells.fromlist(self.scene.trace.first_reached(self._samples(y)))
            progress.report("scaling down", done, len(self.ys))
        return cells

    @cached_property
    def _lifetimes(self) -> tuple[array[int], array[int]]:
        """For each pixel, the last step before its cell is reached, and the last to change it."""
        lifetime, never = self.scene.trace.lifetime, 2**31 - 1
        pairs = [(never, never) if cell == NONE else lifetime(cell) for cell in self._first]
        settles = self.scene.view is not View.JUMPS  # a jump comes and goes with a neighbour
        before = array("i", [reached - 1 for reached, _last in pairs])
        return before, array("i", [last if settles else never for _reached, last in pairs])


def _below(steps: array[int], step: int) -> bytes:
    """255 for each of the steps that is below `step`, else 0. A loop would slow each frame."""
    from PIL import Image, ImageMath  # only the terminal seeks

    image = Image.frombytes("I", (len(steps), 1), steps.tobytes())
    below: Image.Image = ImageMath.lambda_eval(lambda it: it["of"] < step, of=image)
    return below.convert("L").tobytes().translate(_WHERE_TRUE)


def _offsets(squares: range, length: int, stride: int) -> list[int]:
    """For each column or row of the maze, what it adds to the number of a cell's pixel."""
    offsets = [_OUT_OF_SIGHT] * length
    for place in range(squares.start, squares.stop):
        offsets[place] = (place - squares.start) // squares.step * stride
    return offsets


def _with_walls_replaced(colours: bytes, others: bytes) -> bytes:
    """The colours, with that of `others` in the place of each wall."""
    replacements = grid.common(others, colours.translate(_WHERE_WALL))
    return grid.union(colours.translate(_WITHOUT_WALL), replacements)
