"""A layout as SVG: sharp at any size, with real text."""

import base64
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import groupby, pairwise

from core.themes import Role
from render import font, symbols
from render.board import all_colours, has_seams
from render.canvas import as_image
from render.geometry import Geometry, Stroke, seams, walls
from render.layout import Layout, Panel
from render.overview import Overview
from render.palette import Palette
from render.shapes import CENTRE, RIGHT, Box, Point, Polygon, Shape, Text, moved

# These have the widths of pygame's font, for which the layout is made.
_FONTS = "FreeSans,Helvetica,Arial,'Liberation Sans',sans-serif"
_ANCHORS = {CENTRE: ' text-anchor="middle"', RIGHT: ' text-anchor="end"'}
_RUNS = re.compile(rb"(.)\1*", re.DOTALL)


def markup(layout: Layout, step: int) -> Iterator[str]:
    """The lines of the document."""
    palette, (width, height) = layout.palette, layout.size
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="{_FONTS}" font-weight="bold">'
    )
    yield from _elements([Box(0, 0, width, height, Role.BACKGROUND), *layout.fixed], palette)
    for panel in layout.panels:
        yield from _maze(panel, min(step, len(panel.scene.trace)), palette)
        for symbol in symbols.on_top(panel.geometry, layout.theme, layout.options.plain):
            yield from _elements(symbol, palette)
    for (x, y, _, _), shapes in layout.fields(step):
        yield from _elements(moved(shapes, x, y), palette)
    yield "</svg>"


def _maze(panel: Panel, step: int, palette: Palette) -> Iterator[str]:
    scene, geometry, theme = panel.scene, panel.geometry, palette.theme
    route = scene.path(step)
    if geometry.coarse:
        yield _bitmap(Overview(scene, geometry, palette).colours(step), geometry, palette)
    else:
        colours = bytearray(all_colours(scene, step))
        if theme.squares_only:
            for cell in route:
                colours[cell] = Role.PATH
            route = ()
        yield from _grid(panel, bytes(colours), palette)
        yield from _cell_symbols(panel, step, colours, palette)
    if len(points := geometry.points(route)) > 1:
        yield (
            f'<path d="{_line(points)}" fill="none" stroke="{_colour(Role.PATH, palette)}" '
            f'stroke-width="{geometry.path_width}" stroke-linejoin="round" stroke-linecap="round"/>'
        )


def _grid(panel: Panel, colours: bytes, palette: Palette) -> Iterator[str]:
    """Cells, seams and thin walls, counted in cells: small numbers keep the file small."""
    geometry, maze = panel.geometry, panel.scene.maze
    size, x, y = geometry.cell, geometry.left + geometry.wall / 2, geometry.top + geometry.wall / 2
    yield f'<g transform="translate({_n(x, y)}) scale({size})" fill="none">'
    commonest = max(sorted(set(colours)), key=colours.count)
    yield from _elements([Box(0, 0, maze.width, maze.height, commonest)], palette)
    runs: defaultdict[int, list[Stroke]] = defaultdict(list)
    for row in range(maze.height):
        for run in _RUNS.finditer(colours[row * maze.width : (row + 1) * maze.width]):
            if run[0][0] != commonest:
                runs[run[0][0]].append((run.start(), row, len(run[0]), 0))
    yield '<g transform="translate(0 .5)" shape-rendering="crispEdges">'
    yield from (_strokes(runs[colour], colour, palette) for colour in sorted(runs))
    yield "</g>"
    if has_seams(panel.scene, geometry, palette.theme):
        yield _strokes(seams(maze), Role.GRID, palette, f' stroke-width="{1 / size:.3g}"')
    if geometry.wall:
        style = f' stroke-width="{geometry.wall / size:.3g}" stroke-linecap="square"'
        yield _strokes(walls(maze), geometry.wall_colour, palette, style)
    yield "</g>"


def _strokes(strokes: Iterable[Stroke], colour: int, palette: Palette, style: str = "") -> str:
    parts, pen_x, pen_y = ["M0 0"], 0, 0
    for x, y, dx, dy in strokes:
        parts.append(f"m{x - pen_x} {y - pen_y}{f'h{dx}' if dx else f'v{dy}'}")
        pen_x, pen_y = x + dx, y + dy
    return f'<path stroke="{_colour(colour, palette)}"{style} d="{"".join(parts)}"/>'


def _cell_symbols(
    panel: Panel, step: int, colours: Sequence[int], palette: Palette
) -> Iterator[str]:
    """Arrows and wedges of one colour share a path, and letters of one colour a group."""
    scene, geometry = panel.scene, panel.geometry
    room = geometry.cell - geometry.wall
    alike: defaultdict[tuple[int, str], list[str]] = defaultdict(list)
    for cell, colour in enumerate(colours if symbols.fills_cells(scene, room) else ()):
        shapes = symbols.in_cell(scene, palette.theme, cell, step, colour, room)
        for shape in moved(shapes, *geometry.centre(cell)):
            if isinstance(shape, Box):
                yield from _elements([shape], palette)
            elif isinstance(shape, Polygon):
                alike[shape.colour, ""].append(_outline(shape))
            else:
                style = f' font-size="{shape.size}"{_ANCHORS[CENTRE]}'
                alike[shape.colour, style].append(f"<text {_words(shape)}")
    for (colour, style), parts in alike.items():
        fill, joined = f'fill="{_colour(colour, palette)}"', "".join(parts)
        yield f"<g {fill}{style}>{joined}</g>" if style else f'<path {fill} d="{joined}"/>'


def _bitmap(colours: bytes, geometry: Geometry, palette: Palette) -> str:
    image, file = as_image(colours, geometry.blocks, palette), io.BytesIO()
    image.save(file, "PNG")
    return (
        f'<image x="{geometry.left}" y="{geometry.top}" width="{image.width}" '
        f'height="{image.height}" href="data:image/png;base64,'
        f'{base64.b64encode(file.getvalue()).decode()}"/>'
    )


def _elements(shapes: Iterable[Shape], palette: Palette) -> Iterator[str]:
    for shape in shapes:
        fill = f'fill="{_colour(shape.colour, palette)}"'
        if isinstance(shape, Box):
            corners = f' rx="{_n(shape.radius)}"' if shape.radius else ""
            place = f'x="{_n(shape.x)}" y="{_n(shape.y)}"'
            size = f'width="{_n(shape.width)}" height="{_n(shape.height)}"'
            yield f"<rect {fill} {place} {size}{corners}/>"
        elif isinstance(shape, Polygon):
            yield f'<path {fill} d="{_outline(shape)}"/>'
        else:
            style = f'font-size="{shape.size}"{_ANCHORS.get(shape.anchor, "")}'
            yield f"<text {fill} {style} {_words(shape)}"


def _words(text: Text) -> str:
    baseline = text.y + text.size * font.CAP_HEIGHT / 2
    return f'x="{_n(text.x)}" y="{_n(baseline)}">{escape(text.text, quote=False)}</text>'


def _outline(polygon: Polygon) -> str:
    return _line([(polygon.x + x, polygon.y + y) for x, y in polygon.corners]) + "z"


def _line(points: Sequence[Point]) -> str:
    """Path data through the points, with one command for each straight stretch."""
    moves = [(round(b[0] - a[0], 2), round(b[1] - a[1], 2)) for a, b in pairwise(points)]
    parts = [f"M{_n(*points[0])}"]
    for (dx, dy), same in groupby(moves):
        count = len(list(same))
        dx, dy = dx * count, dy * count
        parts += [f"l{_n(dx, dy)}" if dx and dy else f"h{_n(dx)}" if dx else f"v{_n(dy)}"] * any(
            (dx, dy)
        )
    return "".join(parts)


def _colour(number: int, palette: Palette) -> str:
    return f"#{bytes(palette.colours[number]).hex()}"


def _n(*values: float) -> str:
    return " ".join(f"{value:.2f}".rstrip("0").rstrip(".") for value in values)
