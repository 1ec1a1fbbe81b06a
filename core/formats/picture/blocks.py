"""Pictures in which a cell is one pixel, or a block of many."""

import math
from functools import reduce
from itertools import groupby, pairwise
from typing import NamedTuple

from PIL import Image

from core.formats.draft import Draft
from core.formats.picture import ink
from core.formats.text import in_rows
from core.limits import check_size
from core.model import grid

_SMALL = 64
"""A grid of at most this many cells a side may be an open field, with no passages."""
_AMPLE_PITCH = 12
"""With this many pixels a cell, blur and rounding cannot move an edge to another line."""


def read(dark: Image.Image, outer_wall: ink.Box | None) -> ink.Fit | None:
    """The maze, if the picture is one of blocks."""
    # Without an outer wall, the paper around the ink may be open cells or a margin.
    boxes = [outer_wall] if outer_wall else [(0, 0, *dark.size), ink.mask(dark).getbbox()]
    return next(filter(None, (_fit(dark.crop(box), box) for box in boxes if box)), None)


class _Axis(NamedTuple):
    """Where ink begins and ends along one side of the picture."""

    length: int
    edges: ink.Edges
    smooth: bool

    def lines(self, count: int) -> int | None:
        """How many boundaries between `count` cells have an edge; None if an edge is on none."""
        pitch, total = self.length / count, sum(self.edges.values())
        slack = min(max(1.5, 0.08 * pitch), 0.35 * pitch)
        lines, rounded, drift = set(), 0, 0.0
        for x, amount in self.edges.items():
            line = round(x / pitch)
            drift += abs(x / pitch - line) * amount
            if abs(x - line * pitch) <= slack:
                lines.add(line)
                continue
            rounded += amount  # smoothing rounds the corners
            if not self.smooth or rounded * 12 > total:
                return None
        if drift > 0.14 * total:  # edges at random would be a quarter of a cell off
            return None
        # Two crisp edges side by side are a thin wall.
        return len(lines) if self.smooth or len(lines) == len(self.edges) else None


def _fit(dark: Image.Image, box: ink.Box) -> ink.Fit | None:
    inked, shades, pixels = ink.mask(dark), dark.histogram(), dark.width * dark.height
    smooth = any(shades[56:200])
    across = _Axis(dark.width, ink.edges(inked), smooth)
    down = _Axis(dark.height, ink.edges(ink.transposed(inked)), smooth)
    width, height = _square_cells(across, down) or dark.size
    if sum(shades[64:192]) > pixels * (0.02 if width == dark.width else 0.4):  # a photograph
        return None
    terrain = _terrain(dark, width, height)
    explains_ink = terrain.count(0) / len(terrain) > 0.6 * sum(shades[128:]) / pixels
    if not explains_ink or not _looks_like_cells(terrain, width, width == dark.width):
        return None
    check_size(width, height)
    draft, runs = Draft(width, height, terrain), _runs(terrain, width)
    crisp = not smooth and dark.width % width == dark.height % height == 0
    # Only where rows or columns repeat can a coarser grid fit too.
    if any(math.gcd(*lengths) > 1 and len(lengths) > 3 for lengths in runs):
        return ink.Fit(draft, box, False)
    repeats = sum(above == row and 0 in row for above, row in pairwise(in_rows(terrain, width)))
    if dark.width < 3 * width and 8 * repeats >= height:  # as after scaling by 1.5, unsmoothed
        return None if width == dark.width > _SMALL else ink.Fit(draft, box, False)
    is_sharp = crisp or dark.width >= _AMPLE_PITCH * width
    return ink.Fit(draft, box, is_sharp or [width, height] == list(map(len, runs)))


def of_size(dark: Image.Image, outer_wall: ink.Box | None, width: int, height: int) -> ink.Fit:
    """The maze, for a user who has counted its cells."""
    check_size(width, height)
    box = outer_wall or (0, 0, *dark.size)
    return ink.Fit(Draft(width, height, _terrain(dark.crop(box), width, height)), box, True)


def without_repeats(draft: Draft) -> str:
    """The size as WxH if equal rows or columns side by side were each one."""
    return "x".join(str(len(lengths)) for lengths in _runs(draft.terrain, draft.width))


def _runs(terrain: bytes, width: int) -> list[list[int]]:
    """How many equal columns stand side by side in each run of them, and the same for rows."""
    axes = [terrain[x::width] for x in range(width)], in_rows(terrain, width)
    return [[len(list(run)) for _, run in groupby(lines)] for lines in axes]


def _terrain(dark: Image.Image, width: int, height: int) -> bytes:
    """A cell is open if its middle is light, or all its corners are: a dot on it is no wall."""
    dx, dy = dark.width / width, dark.height / height

    def light(image: Image.Image, x: float, y: float) -> bytes:
        return ink.sample(image, (width, height), (dx, dy), (dx * x, dy * y))

    middles = light(dark, 0.5, 0.5)
    if min(dx, dy) < 8:
        return middles
    strict = dark.point(lambda level: 2 * level)  # a corner that smoothing rounded is not light
    corners = (light(strict, x, y) for x in (0.15, 0.85) for y in (0.15, 0.85))
    return grid.union(middles, reduce(grid.common, corners))


def _square_cells(across: _Axis, down: _Axis) -> tuple[int, int] | None:
    """The size of the coarsest grid of squares, two pixels or more, that has all the edges."""
    exact = math.gcd(across.length, down.length, *across.edges, *down.edges)
    longer = max(across.length, down.length)
    # A grid that fits only roughly must be borne out by edges on most of its lines.
    for count in range(3, math.ceil(longer / max(exact, 2.5))):
        width, height = (max(round(a.length * count / longer), 1) for a in (across, down))
        if 0.85 < across.length / width / (down.length / height) < 1.18:
            vertical, horizontal = across.lines(width), down.lines(height)
            enough = max(0.6 * (width + height - 2), 5)
            if vertical is not None and horizontal is not None and vertical + horizontal >= enough:
                return width, height
    return (across.length // exact, down.length // exact) if exact > 1 else None


def _looks_like_cells(terrain: bytes, width: int, pixel_by_pixel: bool) -> bool:
    """A maze has passages or walls one cell wide. A drawing taken for a grid has next to none."""
    side, passages = max(width, len(terrain) // width), terrain.count(b"\0\1\0")
    if side > _SMALL:
        return width < 3 or passages * 50 > terrain.count(b"\0\1")
    return not pixel_by_pixel or side <= 16 or passages + terrain.count(b"\1\0\1") > 1
