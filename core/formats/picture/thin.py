"""Pictures of thin walls on a regular pitch."""

import statistics
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps

from core import progress
from core.formats import walls
from core.formats.draft import Draft
from core.formats.picture import ink
from core.formats.text import in_rows
from core.limits import check_size

_AMPLE_PITCH = 10
"""With fewer pixels a cell, blur or rescaling can lose a wall."""


class _GridLines(NamedTuple):
    """Evenly spaced lines along one axis. The first begins at 0."""

    cells: int
    pitch: float
    thickness: int

    @property
    def slack(self) -> float:
        """How far ink may stray from a line."""
        if self.pitch < 6 and self.pitch.is_integer():
            return 0
        return max(1.1, min(self.thickness + 1, 0.12 * self.pitch))

    def band(self, line: int) -> tuple[int, int]:
        """The pixels in which a line's walls lie. Those between two bands are inside a cell."""
        begin = line * self.pitch
        return max(round(begin - self.slack), 0), round(begin + self.thickness + self.slack)


def read(dark: Image.Image, box: ink.Box | None) -> ink.Fit | None:
    """The maze, if the picture is one of thin walls inside this outer wall."""
    if not box:
        return None
    inked = ink.mask(dark.crop(box))
    columns = _find_lines(inked)
    rows = columns and _find_lines(ink.transposed(inked))
    # A picture of a few rooms could as well be a block maze.
    if not columns or not rows or columns.cells * rows.cells < 3:
        return None
    if not 0.6 < columns.pitch / rows.pitch < 1.6 or _walls_go_on(dark, box, columns, rows):
        return None
    check_size(columns.cells, rows.cells)
    if not (draft := _read_walls(dark.crop(box), columns, rows)):
        return None
    is_whole = all(axis.pitch.is_integer() and axis.cells > 3 for axis in (columns, rows))
    is_crisp = is_whole and not any(dark.histogram()[56:200])
    return ink.Fit(draft, box, is_crisp or min(columns.pitch, rows.pitch) >= _AMPLE_PITCH)


def read_to_the_edge(dark: Image.Image) -> ink.Fit | None:
    """The maze, if the picture's own edge is its outer wall, as on a program's canvas."""
    inked = ink.mask(dark)
    columns, rows = inked.getprojection()
    if sum(map(any, (columns[:2], columns[-2:], rows[:2], rows[-2:]))) < 3:  # there is a margin
        return None
    thickness = ink.wall_thickness(inked)
    if thickness * 12 > min(dark.size):
        return None
    walled = ink.transposed(_walled(ink.transposed(_walled(dark, thickness)), thickness))
    fit = read(walled, (0, 0, *walled.size))
    return fit and fit._replace(box=(0, 0, *dark.size))


def _walled(dark: Image.Image, thickness: int) -> Image.Image:
    """With a whole wall centred on its top and bottom edge. One that shows there keeps its gap."""
    walled = ImageOps.expand(dark, (0, thickness // 2, 0, (thickness + 1) // 2))
    for y, to in ((0, 0), (dark.height - 2, walled.height - thickness)):
        # Two rows, since rescaling may leave the outermost faint.
        edge = ImageChops.lighter(*(dark.crop((0, at, dark.width, at + 1)) for at in (y, y + 1)))
        wall = edge.resize((dark.width, thickness)) if 2 * ink.amount(edge) > dark.width else 255
        walled.paste(wall, (0, to, dark.width, to + thickness))
    return walled


def _walls_go_on(dark: Image.Image, box: ink.Box, columns: _GridLines, rows: _GridLines) -> bool:
    """Whether a wall runs on beyond the box, whose side is then only a long inner wall."""
    left, top, right, bottom = box
    dx, dy = round(0.8 * columns.pitch), round(0.8 * rows.pitch)
    beyond = [
        (rows, ink.transposed(dark.crop((x, top, x + dx, bottom)))) for x in (left - dx, right)
    ] + [(columns, dark.crop((left, y, right, y + dy))) for y in (top - dy, bottom)]
    for lines, strip in beyond:
        means = strip.resize((strip.width, 1), Image.Resampling.BOX).tobytes()
        bands = (means[slice(*lines.band(line))] for line in range(1, lines.cells))
        if strip.height > 4 and any(max(band, default=0) > 230 for band in bands):
            return True
    return False


def _find_lines(inked: Image.Image) -> _GridLines | None:
    """The widest spacing of vertical lines that explains the ink."""
    some_rows = in_rows(inked.tobytes(), inked.width)[:: inked.height // 200 + 1]
    rims = (row.removeprefix(b"\0") for row in some_rows)  # the outermost pixel may be ragged
    runs = sorted(len(rim) - len(rim.lstrip(b"\1")) for rim in rims if rim.startswith(b"\1"))
    thickness, edges = runs[len(runs) // 4] if runs else 1, ink.edges(inked)
    for cells in range(1, inked.width // (2 * thickness) + 1):
        lines = _GridLines(cells, (inked.width - thickness) / cells, thickness)
        inside = lines.pitch - thickness - 2 * lines.slack
        rounding = 0 if lines.pitch.is_integer() else 0.6
        if thickness + rounding > 0.42 * lines.pitch:  # walls as thick as passages are blocks
            continue
        if inside >= max(1.5, 0.2 * lines.pitch) and _explains(lines, edges):
            return lines
    return None


def _explains(lines: _GridLines, edges: ink.Edges) -> bool:
    """Whether the edges lie on the lines, apart from a dot or a letter here and there."""
    used, stray, slack = set(), 0, lines.slack
    for x, length in edges.items():
        line, offset = divmod(x + slack, lines.pitch)
        if offset <= lines.thickness + 2 * slack:
            used.add(line)
        elif lines.cells < 4 or length > 0.4 * lines.pitch:
            return False
        else:
            stray += length
    return len(used) > 0.6 * (lines.cells + 1) and stray * 25 <= sum(edges.values())


def _read_walls(dark: Image.Image, columns: _GridLines, rows: _GridLines) -> Draft | None:
    horizontal = _openings(dark, rows, columns)
    vertical = _openings(ink.transposed(dark), columns, rows)
    if horizontal is None or vertical is None:
        return None
    if not any(horizontal) and not any(vertical):  # graph paper, which has blocks if anything
        return None
    size = (columns.cells, rows.cells)
    corner = [lines.thickness + (lines.pitch - lines.thickness) / 4 for lines in (columns, rows)]
    floor = ink.sample(dark, size, (columns.pitch, rows.pitch), (corner[0], corner[1]))
    if 4 * floor.count(0) > len(floor):  # filled squares, which are blocks
        return None
    vertical = b"".join(vertical[y :: rows.cells] for y in range(rows.cells))
    return walls.of_lines(columns.cells, horizontal, vertical)


def _openings(dark: Image.Image, lines: _GridLines, along: _GridLines) -> bytes | None:
    """1 for each stretch of the horizontal lines that has no wall; None if one is neither."""
    spans = [slice(along.band(at)[1], along.band(at + 1)[0]) for at in range(along.cells)]
    means: list[float] = []
    weakest: list[int] = []
    for line in range(lines.cells + 1):
        progress.report("reading", line, lines.cells)
        top, bottom = lines.band(line)
        band = dark.crop((0, top, dark.width, bottom))
        # The ink across the band adds up to the same, however the line falls on the pixels.
        strip = band.resize((dark.width, 1), Image.Resampling.BOX).tobytes()
        stretches, depth = [strip[span] for span in spans], bottom - top
        means += [sum(stretch) / len(stretch) * depth for stretch in stretches]
        weakest += [min(stretch) * depth for stretch in stretches]
    floor = max(means) / 8
    wall = statistics.median(mean for mean in means if mean >= floor)
    openings = bytes(mean < 0.3 * wall for mean in means)
    is_broken = (low <= 0.25 * wall and not gap for gap, low in zip(openings, weakest, strict=True))
    return None if any(is_broken) else openings
