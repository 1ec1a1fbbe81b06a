"""One moment of a picture as SVG: sharp at any size, with real text."""

import base64
import io
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from html import escape
from itertools import groupby, pairwise
from typing import Any, BinaryIO

from render import font
from render.palette import Palette
from render.picture import Moment, Picture
from render.shapes import (
    CENTRE,
    RIGHT,
    Box,
    Line,
    Point,
    Polygon,
    Primitive,
    Stamp,
    Stroke,
    Text,
    Tiles,
    moved,
)

# A viewer that lacks our fonts takes one that is as wide, to within a few per cent.
_FONTS = "'IBM Plex Sans',Helvetica,Arial,'Liberation Sans',sans-serif"
_MONO_FONTS = "'IBM Plex Mono',Menlo,'DejaVu Sans Mono','Courier New',monospace"
_BOLD = font.WEIGHTS[font.BOLD]
_ANCHORS = {CENTRE: ' text-anchor="middle"', RIGHT: ' text-anchor="end"'}
_RUNS = re.compile(rb"(.)\1*", re.DOTALL)


def write(file: BinaryIO, picture: Picture, moment: Moment) -> None:
    file.writelines(f"{line}\n".encode() for line in markup(picture, moment))


def markup(picture: Picture, moment: Moment) -> Iterator[str]:
    """The lines of the document."""
    width, height = picture.size
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="{_FONTS}" font-weight="{_BOLD}">'
    )
    for kind, shapes in groupby(picture.shapes(moment), type):
        yield from _MARKUP[kind](shapes, picture.palette)
    yield "</svg>"


def _lines(lines: Iterable[Line], palette: Palette) -> Iterator[str]:
    for line in lines:
        data = _path_data(points := line.placed_points())
        yield '<g fill="none" stroke-linejoin="round" stroke-linecap="round">'
        for width, colour in line.layers():
            yield f'<path d="{data}" stroke="{palette.hex(colour)}" stroke-width="{width}"/>'
        yield "</g>"
        for index, label in (line.labels or {}).items():
            yield from _primitives(moved(label, *points[index]), palette)


def _tiles(grids: Iterable[Tiles], palette: Palette) -> Iterator[str]:
    for tiles in grids:
        if tiles.bitmap:
            yield _bitmap(tiles, palette)
        else:
            yield from _vector_tiles(tiles, palette)


def _vector_tiles(tiles: Tiles, palette: Palette) -> Iterator[str]:
    """Counted in tiles: small numbers keep the file small."""
    colours, columns = tiles.colours, tiles.columns
    yield f'<g transform="translate({_numbers(tiles.x, tiles.y)}) scale({tiles.side})" fill="none">'
    commonest = max(sorted(set(colours)), key=colours.count)
    yield from _primitives([Box(0, 0, columns, tiles.rows, commonest)], palette)
    runs: defaultdict[int, list[Stroke]] = defaultdict(list)
    for row in range(tiles.rows):
        for run in _RUNS.finditer(colours[row * columns : (row + 1) * columns]):
            if run[0][0] != commonest:
                runs[run[0][0]].append((run.start(), row, len(run[0]), 0))
    yield '<g transform="translate(0 .5)" shape-rendering="crispEdges">'
    yield from (_strokes(runs[colour], colour, palette) for colour in sorted(runs))
    yield "</g>"
    for edges in tiles.edges:
        style = f' stroke-width="{edges.thickness / tiles.side:.3g}"'
        if edges.capped:
            style += ' stroke-linecap="square"'
        yield _strokes(edges.strokes(columns), edges.colour, palette, style)
    yield "</g>"


def _strokes(strokes: Iterable[Stroke], colour: int, palette: Palette, style: str = "") -> str:
    parts, pen_x, pen_y = ["M0 0"], 0, 0
    for x, y, dx, dy in strokes:
        parts.append(f"m{x - pen_x} {y - pen_y}{f'h{dx}' if dx else f'v{dy}'}")
        pen_x, pen_y = x + dx, y + dy
    return f'<path stroke="{palette.hex(colour)}"{style} d="{"".join(parts)}"/>'


def _stamps(stamps: Iterable[Stamp], palette: Palette) -> Iterator[str]:
    """Polygons of one colour share a path, and texts of one colour a group."""
    alike: defaultdict[tuple[int, str], list[str]] = defaultdict(list)
    for stamp in stamps:
        for shape in moved(stamp.primitives, stamp.x, stamp.y):
            if isinstance(shape, Box):
                yield from _primitives([shape], palette)
            elif isinstance(shape, Polygon):
                alike[shape.colour, ""].append(_outline(shape))
            else:
                alike[shape.colour, _style(shape)].append(_element(shape))
    for (colour, style), parts in alike.items():
        fill, joined = f'fill="{palette.hex(colour)}"', "".join(parts)
        yield f"<g {fill}{style}>{joined}</g>" if style else f'<path {fill} d="{joined}"/>'


def _bitmap(tiles: Tiles, palette: Palette) -> str:
    from render.writers.surfaces import as_image  # a page's legend does without Pillow

    image, file = as_image(tiles.colours, (tiles.columns, tiles.rows), palette), io.BytesIO()
    image.save(file, "PNG")
    data = base64.b64encode(file.getvalue()).decode()
    return (
        f'<image x="{_numbers(tiles.x)}" y="{_numbers(tiles.y)}" '
        f'width="{tiles.columns * tiles.side}" height="{tiles.rows * tiles.side}" '
        f'href="data:image/png;base64,{data}"/>'
    )


def _primitives(shapes: Iterable[Primitive], palette: Palette) -> Iterator[str]:
    """Neighbouring texts with equal attributes, such as a ruler's, share a group."""
    runs = groupby(shapes, lambda s: (s.colour, _style(s) if isinstance(s, Text) else ""))
    for (colour, style), alike in runs:
        attributes, group = f' fill="{palette.hex(colour)}"{style}', list(alike)
        if style and len(group) > 1:
            yield f"<g{attributes}>{''.join(_element(shape) for shape in group)}</g>"
        else:
            yield from (_element(shape, attributes) for shape in group)


@lru_cache(maxsize=512)  # most come again on the next slide
def _element(shape: Primitive, attributes: str = "") -> str:
    if isinstance(shape, Polygon):
        return f'<path{attributes} d="{_outline(shape)}"/>'
    if isinstance(shape, Text):
        baseline = shape.y + shape.size * font.CAP_HEIGHT / 2
        words = escape(shape.text, quote=False)
        if shape.face is font.MONO:
            attributes += ' xml:space="preserve"'
        return f'<text{attributes} x="{_numbers(shape.x)}" y="{_numbers(baseline)}">{words}</text>'
    corners = f' rx="{_numbers(shape.radius)}"' if shape.radius else ""
    size = f'width="{_numbers(shape.width)}" height="{_numbers(shape.height)}"'
    return f'<rect{attributes} x="{_numbers(shape.x)}" y="{_numbers(shape.y)}" {size}{corners}/>'


def _style(text: Text) -> str:
    opacity = f' fill-opacity="{text.opacity}"' if text.opacity < 1 else ""
    family = f' font-family="{_MONO_FONTS}"' if text.face is font.MONO else ""
    weight = "" if text.face is font.BOLD else f' font-weight="{font.WEIGHTS[text.face]}"'
    return f' font-size="{text.size}"{_ANCHORS.get(text.anchor, "")}{opacity}{family}{weight}'


def _outline(polygon: Polygon) -> str:
    return _path_data([(polygon.x + x, polygon.y + y) for x, y in polygon.corners]) + "z"


def _path_data(points: Sequence[Point]) -> str:
    """Path data through the points, with one command for each straight stretch."""
    moves = [(round(b[0] - a[0], 2), round(b[1] - a[1], 2)) for a, b in pairwise(points)]
    parts = [f"M{_numbers(*points[0])}"]
    for (dx, dy), same in groupby(moves):
        count = len(list(same))
        dx, dy = dx * count, dy * count
        if dx and dy:
            parts.append(f"l{_numbers(dx, dy)}")
        elif dx or dy:
            parts.append(f"h{_numbers(dx)}" if dx else f"v{_numbers(dy)}")
    return "".join(parts)


def _numbers(*values: float) -> str:
    return " ".join(f"{value:.2f}".rstrip("0").rstrip(".") for value in values)


_MARKUP: dict[type, Callable[[Iterable[Any], Palette], Iterator[str]]] = {
    Box: _primitives,
    Polygon: _primitives,
    Text: _primitives,
    Line: _lines,
    Stamp: _stamps,
    Tiles: _tiles,
}
"""For each kind of shape, what writes a run of them."""
