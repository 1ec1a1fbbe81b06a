"""A line cut into primitives a stretch at a time, so that it looks the same however it grew."""

from collections.abc import Iterator, Sequence

from render.shapes import CASING, Box, Line, Point, Primitive, moved, pointing, square

_THIN = 4
"""A line up to this width has square corners."""


def primitives(line: Line) -> Iterator[Primitive]:
    points = line.placed_points()
    for end in range(2 if line.continued else 1, len(points)):
        yield from _stretch(points[max(end - 2, 0) : end + 1], line)
        if line.labels and end - 1 in line.labels:  # after both its stretches
            yield from moved(line.labels[end - 1], *points[end - 1])


def _stretch(points: Sequence[Point], line: Line) -> Iterator[Primitive]:
    """The line between the last two points. It joins the line from the point before, if any."""
    (before_x, before_y), (x, y), to = points[0], points[-2], points[-1]
    turns = points[0] != (2 * x - to[0], 2 * y - to[1])
    width, thin = line.width, line.width <= _THIN
    if line.casing:
        yield from _stroke((x, y), to, width + 2 * line.casing, CASING, turns, thin)
        if len(points) > 2 and (turns or thin):  # the casing has cut into the stretch before
            halfway = ((before_x + x) / 2, (before_y + y) / 2)
            yield from _stroke(halfway, (x, y), width, line.colour, False, thin)
    yield from _stroke((x, y), to, width, line.colour, turns, thin)


def _stroke(
    start: Point, end: Point, width: int, colour: int, joint: bool, thin: bool
) -> Iterator[Primitive]:
    (x, y), (to_x, to_y) = start, end
    dx, dy = to_x - x, to_y - y
    if thin and not (dx and dy):
        across, down = abs(dx) + width, abs(dy) + width
        yield Box(min(x, to_x) - width / 2, min(y, to_y) - width / 2, across, down, colour)
        return
    if thin and max(abs(dx), abs(dy)) <= 2:  # too short to show a slope
        yield Box(to_x - width / 2, to_y - width / 2, width, width, colour)
        return
    if joint:
        yield from moved([square(width, colour, 1)], x, y)
    if dx and dy:
        # A little too long, or a pale seam would show where two stretches meet; and the line
        # reaches further back than its casing.
        length = abs(complex(dx, dy))
        half, spare = width / 2 / length, (0.6 if joint or colour is CASING else 2) / length
        outline = [(-spare, -half), (1, -half), (1, half), (-spare, half)]
        yield from moved([pointing(outline, (dx, dy), colour)], x, y)
    elif dx:
        yield Box(min(x, to_x), y - width / 2, abs(dx), width, colour)
    else:
        yield Box(x - width / 2, min(y, to_y), width, abs(dy), colour)
