"""The GIF format, written a frame at a time. Pillow's `save_all` keeps every frame in memory."""

import math
import struct
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from operator import lshift
from typing import BinaryIO

from PIL import Image
from pygame import Rect

from render.palette import CLEAR
from render.picture import Picture
from render.timing import AnimationFrame
from render.writers.raster import play

_LONGEST_DELAY = 0xFFFF
_KEEP_THE_LAST_FRAME, _HAS_CLEAR_PIXELS = 0b100, 0b1
_HAS_256_COLOURS = 0b1111_0111
_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"
_RESET, _END = 256, 257
# The width and first bit of each code after a reset. Pillow fills the table, and then resets it.
_WIDTHS = [min((_RESET + place).bit_length(), 12) for place in range(1, 3841)]
_STARTS = [0, *accumulate(_WIDTHS)]
_WIDTH_AT = dict(zip(_STARTS, _WIDTHS, strict=False))
_RUNS = [CLEAR, *range(_END + 1, _END + 1000)]
"""The codes for 1, 2, 3... clear pixels. After a reset, writing each one defines the next."""
_ALL_RUNS = sum(map(lshift, _RUNS, _STARTS))


def write(file: BinaryIO, picture: Picture, frames: Sequence[AnimationFrame], loop: bool) -> None:
    file.write(b"GIF89a" + struct.pack("<HHBxx", *picture.size, _HAS_256_COLOURS))
    file.write(bytes(picture.palette))
    if loop:
        file.write(_LOOP_FOR_EVER)
    for frame, raster in play(picture, frames):
        area, parts = raster.take_changes()
        _add(file, compressed(parts), area, frame.delay)
    file.write(b";")


def _add(file: BinaryIO, patch: bytes, area: Rect, delay: int) -> None:
    """Lay a compressed patch over the last frame, for hundredths of a second."""
    if delay > _LONGEST_DELAY:
        _add(file, patch, area, delay // 2)
        _add(file, patch, area, delay - delay // 2)
        return
    flags = _KEEP_THE_LAST_FRAME | _HAS_CLEAR_PIXELS
    file.write(b"!\xf9\x04" + struct.pack("<BHBx", flags, delay, CLEAR))
    file.write(b"," + struct.pack("<HHHHxB", *area, 8) + patch)


def compressed(parts: Iterable[Image.Image | int]) -> bytes:
    """A frame's LZW data, from its parts: colour numbers, or a count of clear pixels."""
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
    """The same for growing runs and a rest. Pillow would take long to read each pixel."""
    while count:  # a long gap takes several tables
        runs = min((math.isqrt(8 * count + 1) - 1) // 2, len(_RUNS))
        count -= runs * (runs + 1) // 2
        codes, bits = _ALL_RUNS & ((1 << _STARTS[runs]) - 1), _STARTS[runs]
        if 0 < count <= runs:
            codes, bits, count = codes | _RUNS[count - 1] << bits, _STARTS[runs + 1], 0
        yield codes, bits
