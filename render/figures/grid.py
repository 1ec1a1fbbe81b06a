"""A maze as a grid of coloured cells, with its walls, labels, path, start and goals."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain

from core import progress
from core.model import grid
from core.scene.overview import Overview
from core.scene.scene import Scene
from core.scene.themes import RAMP, Role
from render.figures import symbols
from render.figures.figure import Figure
from render.figures.geometry import Geometry
from render.figures.labels import CellLabels
from render.palette import LEVELS, Palette
from render.picture import Moment
from render.shapes import Area, Line, Point, Primitive, Shape, Stamp, TileEdges, Tiles, moved

_LONG_LIST = 10_000
"""A todo list longer than this shows by its size alone."""
_UNSHADED = {Role.TODO, Role.TODO_BACKWARD, Role.CURRENT, Role.JUMP, *RAMP}
_SHADE_MASK = bytes(0 if colour in _UNSHADED else 255 for colour in range(256))
# Paler than the true share of walls, which would hide the search. Solid wall stays solid.
_LEVEL_FOR_SHARE = bytes(round(LEVELS * (share / 255) ** 2.2) for share in range(256))


class GridFigure(Figure):
    """`font_size` is that of the numbers in the cells, if they have any."""

    def __init__(
        self, scene: Scene, geometry: Geometry, palette: Palette, font_size: int | None, plain: bool
    ) -> None:
        self.scene, self.geometry, self.palette, self.plain = scene, geometry, palette, plain
        self.size, self.font_size = geometry.size, font_size
        self.needs_border = not geometry.wall
        self.labels = CellLabels(scene, palette.theme, geometry.room, font_size)
        self.has_labels = self.labels.any and not geometry.coarse
        self.notes = self.labels.notes
        self.path_fills_cells = palette.theme.squares_only and not geometry.coarse
        self._edges = lru_cache(1)(self._edges_for)

    def shapes(self, moment: Moment) -> Iterator[Shape]:
        return self.changes(None, moment)

    def changes(self, before: Moment | None, moment: Moment) -> Iterator[Shape]:
        step = self.step_at(moment)
        due = self._path_length(moment)
        shown = self._path_length(before) if before and due else 0
        filled = self.scene.path(step)[shown:due] if self.path_fills_cells else ()
        if before is None:
            yield from self._cells(None, self._all_colours(step, filled), step)
        else:
            if self.step_at(before) != step:
                cells = self._source.changed(self.step_at(before), step)
                yield from self._cells(cells, self._source.colours(cells, step), step)
            if filled:
                yield from self._cells(filled, bytes([Role.PATH]) * len(filled), step)
        if due > max(shown, 1) and not self.path_fills_cells:
            yield self._path(step, shown, due)

    def overlay(self) -> Iterator[Sequence[Primitive]]:
        markers = not (self.palette.theme.squares_only or self.labels.on_markers)
        return symbols.on_top(self.geometry, markers, self.plain)

    def rulers(self, border: int, zoom: int) -> Iterable[Primitive]:
        return self.geometry.rulers(border, zoom)

    def areas(self, moment: Moment) -> Iterator[tuple[int, Area, None]]:
        if self.geometry.coarse:
            return
        side = self.geometry.cell
        for cell, colour in enumerate(self.scene.ground):
            if colour != Role.WALL:
                x, y = self.geometry.centre(cell)
                yield cell, Area(x - side / 2, y - side / 2, side, side), None

    def close_up(self, xs: range, ys: range) -> tuple[Area, list[Shape]]:
        """The rectangle of some columns and rows, and their shapes before any step, with rulers."""
        side, wall, width = self.geometry.cell, self.geometry.wall, self.scene.maze.width
        view = Area(xs[0] * side, ys[0] * side, len(xs) * side + wall, len(ys) * side + wall)

        def cut(cells: bytes) -> bytes:
            return bytes(cells[y * width + x] for y in ys for x in xs)

        edges = tuple(each._replace(sides=cut(each.sides)) for each in self._edges(None))
        corner = view.x + wall / 2, view.y + wall / 2
        shapes: list[Shape] = [
            Tiles(*corner, side, len(xs), len(ys), cut(self.scene.ground), edges)
        ]
        for shape in chain(self.shapes(Moment(0)), *self.overlay()):
            if not isinstance(shape, Tiles) and view.contains(shape.x, shape.y):
                shapes.append(shape)
        for text in self.rulers(1, 1):  # each moves across to the side of the rectangle
            if text.y < 0 and view.contains(text.x, view.y):
                shapes += moved([text], 0, view.y)
            elif text.x < 0 and view.contains(view.x, text.y):
                shapes += moved([text], view.x, 0)
        return view, shapes

    @cached_property
    def _source(self) -> Scene | Overview:
        """What gives each tile its colour."""
        if not self.geometry.coarse:
            return self.scene
        maze, shrink = self.scene.maze, self.geometry.shrink
        xs, ys = range(0, maze.width, shrink), range(0, maze.height, shrink)
        return Overview(self.scene, xs, ys, self._shade, _LONG_LIST)

    def _shade(self, colours: bytes, walls: bytes) -> bytes:
        """Each pixel of an overview, darkened by its share of walls."""
        levels = grid.common(walls.translate(_LEVEL_FOR_SHARE), colours.translate(_SHADE_MASK))
        return self.palette.mix(Role.WALL, colours, levels)

    def _all_colours(self, step: int, path: Sequence[int]) -> bytes:
        columns, rows = self.geometry.tiles
        tiles, colours = range(columns * rows), bytearray()
        if self.scene.still and not self.geometry.coarse:
            colours += self.scene.ground
        else:
            for first in tiles[:: progress.BATCH]:
                colours += self._source.colours(tiles[first : first + progress.BATCH], step)
                if first:
                    progress.report("drawing", first, len(tiles))
        for cell in path:
            colours[cell] = Role.PATH
        return bytes(colours)

    def _cells(self, only: Collection[int] | None, colours: bytes, step: int) -> Iterator[Shape]:
        """Some cells or all, each with its label."""
        geometry, corner = self.geometry, self.geometry.wall / 2
        side, (columns, rows) = geometry.cell, geometry.tiles
        edges = self._edges(self.scene.open_sides(step) if self.scene.walls_move else None)
        yield Tiles(corner, corner, side, columns, rows, colours, edges, only, geometry.coarse)
        if self.has_labels:
            cells = range(len(colours)) if only is None else only
            for cell, colour in zip(cells, colours, strict=True):
                if label := self.labels.of(cell, step, colour):
                    yield Stamp(*geometry.centre(cell), geometry.room, label)

    def _edges_for(self, open_sides: bytes | None) -> tuple[TileEdges, ...]:
        """Faint seams between open cells, and the thin walls; by default, the maze's own."""
        geometry, maze, edges = self.geometry, self.scene.maze, []
        # Seams would only blur a distance map or tiny cells.
        smooth = self.palette.theme.squares_only or self.scene.mapped
        if geometry.cell >= symbols.LEGIBLE and not smooth:
            seams = open_sides or grid.union(maze.exits, maze.entrances)
            edges.append(TileEdges(seams, 1, Role.GRID))
        if geometry.wall:
            closed = grid.each(open_sides or maze.open_sides, lambda sides: ~sides & 15)
            # A line needs more contrast than a block, unless it is as wide as the corridor.
            colour = Role.INK if geometry.cell > 2 else Role.WALL
            edges.append(TileEdges(closed, geometry.wall, colour, capped=True))
        return tuple(edges)

    @cached_property
    def _points(self) -> list[Point]:
        return self.geometry.points(self.scene.path(self.scene.last))

    def _path_length(self, moment: Moment) -> int:
        """How many of the path's cells, or of its line's points, are drawn."""
        if not (path := self.scene.path(self.step_at(moment))):
            return 0
        return round(len(path if self.path_fills_cells else self._points) * moment.drawn)

    def _path(self, step: int, shown: int, due: int) -> Line:
        """The line up to point `due`, of which `shown` points are there already."""
        first, geometry = max(shown - 2, 0), self.geometry
        labels = {}
        if self.has_labels:
            inner = enumerate(self.scene.path(step)[first + 1 : due - 1], start=1)
            labels = {place: label for place, cell in inner if (label := self.labels.on_path(cell))}
        points, width, casing = self._points[first:due], geometry.path_width, geometry.path_casing
        return Line(0, 0, points, width, Role.PATH, casing, labels, continued=shown > 1)
