"""GIF's compression, LZW, for a frame in which most rows let the last frame show.

Pillow compresses the bands of rows that changed, and the clear pixels between them get ready-made
codes. Having Pillow read those too took half the time of a GIF with counters.
"""

import math
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate

from PIL import Image

from render.palette import CLEAR

Bits = tuple[int, int]
"""A number, and how many bits it takes. The lowest comes first in the file."""

_RESET, _END = 256, 257
_WIDTHS = [min((_RESET + place).bit_length(), 12) for place in range(1, 3841)]
"""Of each code after a reset. Pillow fills the table, so the last is its next reset."""
_STARTS = [0, *accumulate(_WIDTHS)]
_LONGEST = 1500
"""The most pixels that a ready-made code stands for."""
_BLOCK = 255


def compressed(parts: Iterable[Image.Image | int]) -> bytes:
    """The image data of a frame, from its parts: colour numbers, or a count of clear pixels."""
    stream, length, width = _RESET, 9, 9
    for part in parts:
        for codes, size in _clear_pixels(part) if isinstance(part, int) else [_by_pillow(part)]:
            place = bisect_left(_STARTS, size % _STARTS[-1])
            assert _STARTS[place] == size % _STARTS[-1], "Pillow resets its table elsewhere"
            stream |= (codes | _RESET << size) << length
            width = _WIDTHS[place]
            length += size + width
    stream |= _END << length - width  # in place of the last reset
    data = stream.to_bytes(math.ceil(length / 8), "little")
    blocks = (data[start : start + _BLOCK] for start in range(0, len(data), _BLOCK))
    return b"".join(bytes([len(block)]) + block for block in blocks) + b"\0"


def _by_pillow(image: Image.Image) -> Bits:
    """The codes between Pillow's first reset and its end code."""
    blocks, data, at = image.tobytes("gif", "L", 8), bytearray(), 0
    while at < len(blocks):
        start, at = at + 1, at + 1 + blocks[at]
        data += blocks[start:at]
    codes = int.from_bytes(data, "little") >> 9
    size = codes.bit_length() - _END.bit_length()
    return codes ^ _END << size, size


def _clear_pixels(count: int) -> Iterator[Bits]:
    """Codes for 1, 2, 3... pixels, and one for the rest. A long run takes several tables."""
    while count:
        whole = min((math.isqrt(8 * count + 1) - 1) // 2, _LONGEST)
        count -= whole * (whole + 1) // 2
        size = _STARTS[whole]
        codes = _growing_runs() & (1 << size) - 1
        if 0 < count <= whole:
            codes, size, count = codes | _run(count) << size, _STARTS[whole + 1], 0
        yield codes, size


@cache
def _growing_runs() -> int:
    return sum(_run(place + 1) << _STARTS[place] for place in range(_LONGEST))


def _run(pixels: int) -> int:
    """The code for so many clear pixels, in a table that has seen nothing else."""
    return CLEAR if pixels == 1 else _RESET + pixels
