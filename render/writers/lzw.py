"""GIF's compression, with ready-made codes for long runs of clear pixels: Pillow reads each one."""

import math
from collections.abc import Iterable, Iterator
from itertools import accumulate
from operator import lshift

from PIL import Image

from render.palette import CLEAR

_RESET, _END = 256, 257
# The width and first bit of each code after a reset. Pillow fills the table, and then resets it.
_WIDTHS = [min((_RESET + place).bit_length(), 12) for place in range(1, 3841)]
_STARTS = [0, *accumulate(_WIDTHS)]
_WIDTH_AT = dict(zip(_STARTS, _WIDTHS, strict=False))
_RUNS = [CLEAR, *range(_END + 1, _END + 1000)]
"""The codes for 1, 2, 3... clear pixels. After a reset, writing each one defines the next."""
_ALL_RUNS = sum(map(lshift, _RUNS, _STARTS))


def compressed(parts: Iterable[Image.Image | int]) -> bytes:
    """The image data of a frame, from its parts: colour numbers, or a count of clear pixels."""
    stream, length, width = _RESET, 9, 9  # the lowest bit comes first in the file
    for part in parts:
        for codes, bits in _clear_pixels(part) if isinstance(part, int) else [_by_pillow(part)]:
            stream |= (codes | _RESET << bits) << length
            width = _WIDTH_AT[bits % _STARTS[-1]]
            length += bits + width
    stream |= _END << (length - width)  # in place of the last reset
    data = stream.to_bytes(math.ceil(length / 8), "little")
    blocks = (data[start : start + 255] for start in range(0, len(data), 255))
    return b"".join(bytes([len(block)]) + block for block in blocks) + b"\0"


def _by_pillow(image: Image.Image) -> tuple[int, int]:
    """The codes between Pillow's first reset and its end code, and how many bits they take."""
    blocks, data, at = image.tobytes("gif", "L", 8), bytearray(), 0
    while at < len(blocks):
        start, at = at + 1, at + 1 + blocks[at]
        data += blocks[start:at]
    codes = int.from_bytes(data, "little") >> 9
    bits = codes.bit_length() - _END.bit_length()
    return codes ^ _END << bits, bits


def _clear_pixels(count: int) -> Iterator[tuple[int, int]]:
    """The same for growing runs, and one more for the rest. A long gap takes several tables."""
    while count:
        runs = min((math.isqrt(8 * count + 1) - 1) // 2, len(_RUNS))
        count -= runs * (runs + 1) // 2
        codes, bits = _ALL_RUNS & ((1 << _STARTS[runs]) - 1), _STARTS[runs]
        if 0 < count <= runs:
            codes, bits, count = codes | _RUNS[count - 1] << bits, _STARTS[runs + 1], 0
        yield codes, bits
