"""The GIF format, written a frame at a time. Pillow's `save_all` keeps every frame in memory."""

import struct
from collections.abc import Sequence
from typing import BinaryIO

from pygame import Rect

from render.palette import CLEAR
from render.picture import Picture
from render.timing import AnimationFrame
from render.writers.lzw import compressed
from render.writers.raster import play

_LONGEST_DELAY = 0xFFFF
_KEEP_THE_LAST_FRAME, _HAS_CLEAR_PIXELS = 0b100, 0b1
_HAS_256_COLOURS = 0b1111_0111
_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"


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
