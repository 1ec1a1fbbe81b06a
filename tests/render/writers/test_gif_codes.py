import io
import random
import struct

import pytest
from PIL import Image

from render.palette import CLEAR
from render.writers.gif import compressed

NOISE = random.Random(1).randbytes(12_000)


def check_round_trip(*parts):
    """Pillow's decoder gives back the pixels of rows of bytes and counts of clear pixels."""
    pixels = b"".join(bytes([CLEAR]) * part if isinstance(part, int) else part for part in parts)
    width = min(len(pixels), 50_000)
    rest = -len(pixels) % width
    size = struct.pack("<HH", width, (len(pixels) + rest) // width)
    data = compressed(
        part if isinstance(part, int) else Image.frombytes("L", (len(part), 1), part)
        for part in (*parts, rest)
    )
    gif = b"GIF89a" + size + b"\0\0\0,\0\0\0\0" + size + b"\0\x08" + data + b";"
    assert Image.open(io.BytesIO(gif)).tobytes()[: len(pixels)] == pixels


def test_a_band_may_end_at_any_width_of_code_and_at_a_full_table():
    near = (1, 254, 768, 1800, 3900, 7840)
    for length in (length for middle in near for length in range(max(middle - 70, 1), middle + 70)):
        check_round_trip(NOISE[:length], 5, b"\1\2\3")


@pytest.mark.parametrize("codes", [1, 2, 3, 254, 255, 256, 766, 767, 768, 999, 1000, 1001, 1500])
def test_a_run_of_clear_pixels_may_have_any_length(codes):
    for rest in (0, 1, 2, codes):
        check_round_trip(b"\1", codes * (codes + 1) // 2 + rest, b"\2")


def test_a_frame_may_be_one_clear_pixel():
    check_round_trip(1)


def test_a_band_may_be_longer_than_pillows_buffer():
    check_round_trip(NOISE * 9, 100, NOISE)
