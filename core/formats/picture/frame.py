"""The frame and the title bar that a screenshot has around the maze."""

import statistics

from PIL import Image

from core.formats.picture import ink
from core.formats.text import in_rows

_SAME_SHADE = 24
"""Grey levels at most this far apart count as one shade."""
_SAME_CRISP_SHADE = 4
"""The same where walls and floor have one level each, and so no noise."""
_SAMPLES = 101
"""So many pixels stand for a whole row."""


def inside_frame(grey: Image.Image) -> ink.Box | None:
    """The picture without the outer bands that are in the shade of neither wall nor floor."""
    width, height = grey.size
    if min(width, height) < 16 or grey.getcolors(2):
        return None
    middle = grey.crop((width // 6, height // 4, width - width // 6, height - height // 6))
    in_maze = middle.histogram()
    shades = ink.main_shades(in_maze)
    if shades[1] - shades[0] <= 2 * _SAME_SHADE:
        return None
    is_crisp = sum(in_maze[shade] for shade in shades) > 0.98 * sum(in_maze)
    tolerance = _SAME_CRISP_SHADE if is_crisp else _SAME_SHADE
    foreign = [all(abs(level - shade) > tolerance for shade in shades) for level in range(256)]
    top, bottom = _inner_rows(grey, foreign)
    left, right = _inner_rows(ink.transposed(grey.crop((0, top, width, bottom))), foreign)
    box = (left, top, right, bottom)
    return None if box == (0, 0, width, height) else box


def may_have_a_frame(dark: Image.Image) -> bool:
    """Whether ink along the top edge is unlike the other walls, or stands apart from them all."""
    if ink.amount(dark.crop((0, 0, dark.width, 1))) < dark.width:
        return False
    inked = ink.mask(dark)
    columns = in_rows(ink.transposed(inked).tobytes(), inked.height)[:: inked.width // 50 + 1]
    depth = statistics.mode(len(column) - len(column.lstrip(b"\1")) for column in columns)
    wall = ink.wall_thickness(inked)
    if abs(depth - wall) > max(1, wall / 4):
        return True
    if min(inked.size) < 8 * depth:
        return False
    within = inked.crop((depth, depth, inked.width - depth, inked.height - depth))
    drawn = within.getbbox()
    if not drawn or 0 in drawn[:2] or drawn[2] == within.width or drawn[3] == within.height:
        return False
    return ink.per_row(within)[drawn[1]] > 0.6 * (drawn[2] - drawn[0]) > within.width / 3


def _inner_rows(grey: Image.Image, foreign: list[bool]) -> tuple[int, int]:
    """Where the bands of a foreign shade end at the top, and where they begin at the bottom."""
    samples = grey.resize((_SAMPLES, grey.height), Image.Resampling.NEAREST)
    rows, third = in_rows(samples.tobytes(), _SAMPLES), grey.height // 3

    def depth(side: list[bytes]) -> int:
        modes = [statistics.mode(row) for row in side[:third]]
        # A band has one shade. The blurred edge of a wall changes from row to row.
        bands = [at for at in range(1, third) if foreign[modes[at]] and modes[at] == modes[at - 1]]
        deep = (at + 1 for at in bands if sum(foreign[mode] for mode in modes[:at]) * 2 > at)
        return max(deep, default=0)

    return depth(rows), grey.height - depth(rows[::-1])
