"""Pictures of thin walls on a regular pitch."""

import statistics
from dataclasses import dataclass

from PIL import Image

from core import progress
from core.formats import walls
from core.formats.draft import Draft
from core.formats.picture import ink
from core.formats.text import in_rows
from core.limits import check_size

_FAINT = 76
"""Smoothing spreads a fine line over two pixels, so less than half as dark still counts."""


@dataclass(frozen=True)
class _Ruling:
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


def read(dark: Image.Image) -> Draft | None:
    """The maze, if the picture is one of thin walls."""
    has_greys = any(dark.histogram()[_FAINT:128])
    # The second threshold sees through the speckles of a poor JPEG.
    for threshold in (_FAINT, 128) if has_greys else (128,):
        inked = ink.mask(dark, threshold)
        if not (box := ink.frame(inked)):
            continue
        inked = inked.crop(box)
        columns = _ruling(inked)
        rows = columns and _ruling(ink.flipped(inked))
        # A picture of a few rooms could as well be a block maze.
        if columns and rows and columns.cells * rows.cells > 2:
            if not 0.6 < columns.pitch / rows.pitch < 1.6:
                return None
            check_size(columns.cells, rows.cells)
            if draft := _of_rulings(dark.crop(box), columns, rows):
                return draft
    return None


def _ruling(inked: Image.Image) -> _Ruling | None:
    """The widest spacing of upright lines that explains the ink."""
    some_rows = in_rows(inked.tobytes(), inked.width)[:: inked.height // 200 + 1]
    rims = (row.removeprefix(b"\0") for row in some_rows)  # the outermost pixel may be ragged
    runs = sorted(len(rim) - len(rim.lstrip(b"\1")) for rim in rims if rim.startswith(b"\1"))
    thickness, edges = runs[len(runs) // 4] if runs else 1, ink.edges(inked)
    for cells in range(1, inked.width // (2 * thickness) + 1):
        ruling = _Ruling(cells, (inked.width - thickness) / cells, thickness)
        inside = ruling.pitch - thickness - 2 * ruling.slack
        rounding = 0 if ruling.pitch.is_integer() else 0.6
        if thickness + rounding > 0.42 * ruling.pitch:  # walls as thick as passages are blocks
            continue
        if inside >= max(1.5, 0.2 * ruling.pitch) and _explains(ruling, edges):
            return ruling
    return None


def _explains(ruling: _Ruling, edges: ink.Edges) -> bool:
    """Whether the edges lie on the lines, apart from a dot or a letter here and there."""
    lines, stray, slack = set(), 0, ruling.slack
    for x, length in edges.items():
        line, offset = divmod(x + slack, ruling.pitch)
        if offset <= ruling.thickness + 2 * slack:
            lines.add(line)
        elif ruling.cells < 4 or length > 0.4 * ruling.pitch:
            return False
        else:
            stray += length
    return len(lines) > 0.6 * (ruling.cells + 1) and stray * 25 <= sum(edges.values())


def _of_rulings(dark: Image.Image, columns: _Ruling, rows: _Ruling) -> Draft | None:
    across = _openings(dark, rows, columns)
    upright = _openings(ink.flipped(dark), columns, rows)
    if across is None or upright is None:
        return None
    size = (columns.cells, rows.cells)
    if not any(across) and not any(upright):  # graph paper, perhaps with filled squares
        first = ((columns.pitch + columns.thickness) / 2, (rows.pitch + rows.thickness) / 2)
        terrain = ink.sample(dark, size, (columns.pitch, rows.pitch), first)
        if 0 in terrain:
            return Draft(*size, terrain)
    upright = b"".join(upright[y :: rows.cells] for y in range(rows.cells))
    return walls.of_lines(columns.cells, across, upright)


def _openings(dark: Image.Image, lines: _Ruling, along: _Ruling) -> bytes | None:
    """1 for each stretch of the level lines that has no wall; None if one is neither."""
    spans = [slice(along.band(at)[1], along.band(at + 1)[0]) for at in range(along.cells)]
    means, weakest = [], []
    for line in range(lines.cells + 1):
        progress.report("reading", line, lines.cells)
        top, bottom = lines.band(line)
        band = dark.crop((0, top, dark.width, bottom))
        # The ink across the band adds up to the same, however the line falls on the pixels.
        strip = band.resize((dark.width, 1), Image.Resampling.BOX).tobytes()
        for stretch in map(strip.__getitem__, spans):
            means.append(sum(stretch) / len(stretch) * band.height)
            weakest.append(min(stretch) * band.height)
    floor = max(means) / 8
    wall = statistics.median(mean for mean in means if mean >= floor)
    openings = bytes(mean < 0.3 * wall for mean in means)
    solid = all(
        is_open or low > 0.25 * wall for is_open, low in zip(openings, weakest, strict=True)
    )
    return openings if solid else None
