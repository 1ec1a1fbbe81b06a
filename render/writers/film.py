"""A picture at every one of some steps, as data that a web page's script can draw.

Each different shape is stored once, and a step is a list of shape numbers. Tiles are too many
for that: a grid stores its first state, and then only what changes.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any

from core import progress
from core.errors import MazescopeError
from render import font
from render.picture import Moment, Picture
from render.shapes import Box, Line, Polygon, Primitive, Shape, Stamp, Text, Tiles, moved

MAX_SHAPES = 5_000_000
"""How many shapes and tiles all steps after the first may draw together."""
_COLOURS, _STAMPS, _FIRST_EDGES = range(3)
"""The layers of a grid. Each holds a number a tile."""


def film(picture: Picture, steps: range) -> dict[str, Any]:
    """The `Film` of render/page/film.js. Its frames count from the first of the steps."""
    recorder = _FilmRecorder(picture)
    for frame, step in enumerate(steps):
        if frame % 64 == 0:
            progress.report("drawing", frame, len(steps))
        recorder.add_frame(frame, step)
        if recorder.drawn > MAX_SHAPES:
            raise MazescopeError(
                f"this figure passes a page's limit of {MAX_SHAPES:,} shapes at step {step:,}; "
                f"choose fewer steps, as with --steps {steps[0]}:{step - 1}"
            )
    return {
        "size": picture.size,
        "colours": [picture.palette.hex(n) for n in range(len(picture.palette.colours))],
        "shapes": recorder.shapes,
        "tracks": recorder.tracks,
    }


class _Grid:
    """Tiles through time."""

    def __init__(self, tiles: Tiles) -> None:
        self.tiles, count = tiles, tiles.columns * tiles.rows
        self.layers = [list(tiles.colours), [0] * count, *(list(e.sides) for e in tiles.edges)]
        self.changes: list[int] = []
        """Four numbers each: frames since the change before, layer, tile and value."""
        self.data = {
            "kind": "grid",
            **{name: getattr(tiles, name) for name in ("x", "y", "side", "columns", "rows")},
            "edges": [[edges.thickness, edges.colour, edges.capped] for edges in tiles.edges],
            "layers": [layer.copy() for layer in self.layers],
            "changes": self.changes,
        }
        self._changed_at = 0

    def paint(self, frame: int, tiles: Tiles, stamps: dict[int, int]) -> None:
        painted = range(len(tiles.colours)) if tiles.only is None else tiles.only
        self._set(frame, _COLOURS, zip(painted, tiles.colours, strict=True))
        self._set(frame, _STAMPS, [(tile, stamps.get(tile, 0)) for tile in painted])
        if tiles.edges != self.tiles.edges:
            for layer, edges in enumerate(tiles.edges, _FIRST_EDGES):
                self._set(frame, layer, [(tile, edges.sides[tile]) for tile in painted])
        self.tiles = tiles

    def _set(self, frame: int, layer: int, values: Iterable[tuple[int, int]]) -> None:
        now = self.layers[layer]
        for tile, value in values:
            if now[tile] != value:
                now[tile] = value
                self.changes += frame - self._changed_at, layer, tile, value
                self._changed_at = frame


class _FilmRecorder:
    def __init__(self, picture: Picture) -> None:
        self.shapes: list[Any] = [{"kind": "group", "x": 0, "y": 0, "shapes": []}]
        """Number 0 draws nothing, and stands for no stamp."""
        self.drawn = 0
        self._numbers: dict[Hashable, int] = {}
        self._grids: dict[int, _Grid] = {}
        self._drawings = [placed.drawing for placed in picture.drawings]
        self._moving = [_track(x, y, []) for x, y, _ in picture.drawings]
        overlays = [
            _track(x, y, [self._number(each) for symbol in drawing.overlay() for each in symbol])
            for x, y, drawing in picture.drawings
        ]
        fixed = _track(0, 0, list(map(self._number, picture.fixed)))
        self.tracks = [fixed, *self._moving, *overlays]
        """From back to front."""

    def add_frame(self, frame: int, step: int) -> None:
        before, moment = Moment(step - 1) if frame else None, Moment(step)
        for place, (drawing, track) in enumerate(zip(self._drawings, self._moving, strict=True)):
            shown = track["lists"][-1]
            if (changes := drawing.changes(before, moment)) is None:
                numbers = list(self._record(place, frame, drawing.shapes(moment)))
            elif added := list(self._record(place, frame, changes)):
                # What is painted again moves to the front, but a grid changes where it lies.
                numbers = [n for n in shown if n in self._grids or n not in added]
                numbers += [n for n in added if n not in self._grids or n not in shown]
            else:
                continue
            if numbers != shown:
                track["frames"].append(frame)
                track["lists"].append(numbers)
                self.drawn += len(numbers)

    def _record(self, place: int, frame: int, shapes: Iterable[Shape]) -> Iterator[int]:
        """The numbers of one drawing's shapes. Its tiles and their stamps go into grids."""
        painted: list[tuple[_Grid, Tiles, dict[int, int]]] = []
        for shape in shapes:
            if isinstance(shape, Tiles):
                number = self._grid_number(place, shape)
                painted.append((self._grids[number], shape, {}))
                self.drawn += len(shape.colours) if frame else 0
                yield number
            elif isinstance(shape, Stamp):
                _, tiles, stamps = painted[-1]
                column, x = divmod(shape.x - tiles.x, tiles.side)
                row, y = divmod(shape.y - tiles.y, tiles.side)
                stamps[int(row * tiles.columns + column)] = self._group(x, y, shape.primitives)
            elif isinstance(shape, Line):
                yield from self._line(shape)
            else:
                yield self._number(shape)
        for grid, tiles, stamps in painted:
            grid.paint(frame, tiles, stamps)

    def _grid_number(self, place: int, tiles: Tiles) -> int:
        key = place, *tiles[:5], *(edges[1:] for edges in tiles.edges)
        if key not in self._numbers:
            grid = _Grid(tiles)
            self._grids[self._add(key, grid.data)] = grid
        return self._numbers[key]

    def _line(self, line: Line) -> Iterator[int]:
        points = line.placed_points()
        for width, colour in line.layers():
            if (key := ("line", points, width, colour)) not in self._numbers:
                data = {"points": _flat(points), "width": width, "colour": colour}
                self._add(key, {"kind": "line", **data})
            yield self._numbers[key]
        for index, label in (line.labels or {}).items():
            yield from map(self._number, moved(label, *points[index]))

    def _group(self, x: float, y: float, shapes: Sequence[Primitive]) -> int:
        if (key := ("group", x, y, *shapes)) not in self._numbers:
            numbers = list(map(self._number, shapes))
            self._add(key, {"kind": "group", "x": x, "y": y, "shapes": numbers})
        return self._numbers[key]

    def _number(self, shape: Primitive) -> int:
        return self._numbers.get(shape) or self._add(shape, _primitive(shape))

    def _add(self, key: Hashable, data: object) -> int:
        self._numbers[key] = len(self.shapes)
        self.shapes.append(data)
        return self._numbers[key]


def _track(x: int, y: int, numbers: list[int]) -> dict[str, Any]:
    """Lists of shapes around a point, each with the frame from which it is shown."""
    return {"x": x, "y": y, "frames": [0], "lists": [numbers]}


def _primitive(shape: Primitive) -> dict[str, Any]:
    if isinstance(shape, Polygon):
        points = _flat((shape.x + x, shape.y + y) for x, y in shape.corners)
        return {"kind": "polygon", "points": points, "colour": shape.colour}
    if isinstance(shape, Text):
        shape = shape._replace(y=shape.y + shape.size * font.CAP_HEIGHT / 2)  # its baseline
    fields = {k: round(v, 2) if isinstance(v, float) else v for k, v in shape._asdict().items()}
    fields.pop("face", None)  # all text in a figure is bold
    return {"kind": "box" if isinstance(shape, Box) else "text", **fields}


def _flat(points: Iterable[tuple[float, float]]) -> list[float]:
    return [round(number, 2) for point in points for number in point]
