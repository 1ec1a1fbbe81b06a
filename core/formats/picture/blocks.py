"""Pictures in which a cell is one pixel, or a block of many."""

import math

from PIL import Image

from core.errors import MazescopeError
from core.formats.draft import Draft
from core.formats.picture import ink
from core.formats.picture.ink import Edges
from core.limits import check_size

_SMALL = 64
"""A grid of at most this many cells a side is believed, whatever it shows."""


def read(dark: Image.Image) -> Draft:
    inked = ink.mask(dark)
    drawn = inked.getbbox()
    if not drawn or inked.histogram()[0] == 0:
        raise MazescopeError("the picture is all one shade; walls must be dark and floor light")
    closed = ink.frame(inked)
    # Without an outer wall, the paper around the ink may be open cells or a margin.
    for box in [closed] if closed else [(0, 0, *dark.size), drawn]:
        if draft := _of_blocks(dark.crop(box)):
            return draft
    raise MazescopeError(
        "no regular grid of cells is in the picture; it must show one upright, rectangular maze "
        "with dark walls (for light walls, add --invert)"
    )


def _of_blocks(dark: Image.Image) -> Draft | None:
    inked, shades = ink.mask(dark), dark.histogram()
    smooth = any(shades[56:200])
    across, down = ink.edges(inked), ink.edges(ink.flipped(inked))
    columns, rows = _count(across, dark.width, smooth), _count(down, dark.height, smooth)
    # An axis with few edges fits a coarse grid too. Cells are square, so the finer one is right.
    pitch = min(dark.width / columns, dark.height / rows)
    width = _refined(across, dark.width, columns, pitch)
    height = _refined(down, dark.height, rows, pitch)
    if not width or not height:
        return None
    pixels = dark.width * dark.height
    if sum(shades[64:192]) > pixels * (0.05 if pitch < 2 else 0.4):  # a photograph, or curves
        return None
    dx, dy = dark.width / width, dark.height / height
    terrain = ink.sample(dark, (width, height), (dx, dy), (dx / 2, dy / 2))
    saw_the_ink = terrain.count(0) / len(terrain) > 0.6 * sum(shades[128:]) / pixels
    if not saw_the_ink or not (max(width, height) <= _SMALL or _has_corridors(terrain, width)):
        return None
    check_size(width, height)
    return Draft(width, height, terrain)


def _count(edges: Edges, length: int, smooth: bool) -> int:
    """The fewest equal cells that have all the edges on their boundaries."""
    exact = length // math.gcd(length, *edges)
    if length <= _SMALL and not smooth:
        return exact
    for count in range(5, min(exact, length // 2 + 1)):
        lines = _lines(edges, length, count)
        if lines is not None and len(lines) >= 0.7 * (count - 1):
            # Two crisp edges side by side are a thin wall, unless they are ruled around each cell.
            ruled = len(lines) >= count - 1 and length >= 12 * count
            if smooth or ruled or len(lines) == len(edges):
                return count
    return exact


def _lines(edges: Edges, length: int, count: int) -> set[int] | None:
    """The boundaries between `count` cells on which the edges lie; None if one lies on none."""
    pitch = length / count
    slack = min(max(1.5, 0.08 * pitch), 0.3 * pitch)
    lines, rounded = set(), 0
    for x, amount in edges.items():
        line = round(x / pitch)
        if abs(x - line * pitch) <= slack:
            lines.add(line)
        elif abs(x - line * pitch) <= 0.3 * pitch:
            rounded += amount  # smoothing rounds the corners
        else:
            return None
    return lines if rounded * 10 <= sum(edges.values()) else None


def _refined(edges: Edges, length: int, count: int, pitch: float) -> int | None:
    """The number of cells along one axis, given the finest pitch on either."""
    square = round(length / pitch)
    stretched = (
        count >= 5 and len(edges) >= count - 1 and pitch >= 2 and length <= 3 * pitch * count
    )
    if square == count or stretched:
        return count
    fits = abs(square * pitch - length) <= 1.5 and _lines(edges, length, square) is not None
    return square if fits else None


def _has_corridors(terrain: bytes, width: int) -> bool:
    """Whether passages one cell wide are common. In a drawing taken pixel by pixel they are not."""
    if width < 3:
        return True
    return terrain.count(b"\0\1\0") * 50 > terrain.count(b"\0\1")
