"""Kinds of image file, our own PNGs, and files that are damaged or too large."""

import io
import struct
import zlib

import pytest
from PIL import Image, ImageDraw, PngImagePlugin

from core import formats
from core.errors import MazescopeError
from tests.core.formats.picture.pictures import (
    BLOCKS,
    THIN,
    block_picture,
    read,
)
from tests.core.formats.samples import walls_of
from tests.mazes import blocks


@pytest.mark.parametrize("kind", ["GIF", "BMP", "TIFF", "PPM", "WEBP"])
def test_other_kinds_of_image_are_read(kind):
    assert walls_of(read(block_picture(size=8), kind)) == walls_of(BLOCKS)


def test_a_plain_text_bitmap_is_a_picture():
    maze = formats.parse(b"P1\n# a comment\n3 2\n0 1 0\n0 0 0\n")
    assert (maze.source.format, maze.terrain) == ("picture", b"\1\0\1\1\1\1")


def test_sixteen_bit_greys_are_not_clipped():
    levels = b"".join(struct.pack("<H", 60000 if cost else 3000) for cost in BLOCKS.terrain)
    image = Image.frombytes("I;16", (BLOCKS.width, BLOCKS.height), levels)
    assert walls_of(read(image)) == walls_of(BLOCKS)


def test_our_png_shows_what_was_painted_on_it():
    image = Image.open(io.BytesIO(formats.dump(blocks("S..", "..Z"), "picture")))
    chunks = PngImagePlugin.PngInfo()
    for key, text in image.text.items():
        chunks.add_text(key, text)
    ImageDraw.Draw(image).rectangle((16, 0, 31, 15), 0)
    assert read(image, pnginfo=chunks) == blocks("S#.", "..Z")


def test_our_png_is_still_read_without_its_text_chunk():
    image = Image.open(io.BytesIO(formats.dump(THIN, "picture")))
    assert walls_of(read(image, "BMP")) == walls_of(THIN)


def test_a_picture_that_is_cut_off_is_refused():
    data = formats.dump(THIN, "picture")
    with pytest.raises(MazescopeError, match="damaged or cut off"):
        formats.parse(data[:-100])


@pytest.mark.parametrize("size", [(100_000, 100_000), (20_000, 1), (12_000, 12_000)])
def test_huge_declared_dimensions_are_refused(size):
    data = bytearray(formats.dump(THIN, "picture"))
    data[16:24] = struct.pack(">II", *size)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    with pytest.raises(MazescopeError, match="too large"):
        formats.parse(bytes(data))


def test_postscript_is_never_run():
    program = b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n%%EndComments\nshowpage\n"
    with pytest.raises(MazescopeError, match="no picture"):
        formats.parse(program, format="picture")


@pytest.mark.parametrize("compressed", [True, False])
def test_a_png_with_megabytes_of_text_is_read(compressed):
    chunks = PngImagePlugin.PngInfo()
    chunks.add_text("Comment", "a" * 3_000_000, zip=compressed)
    assert walls_of(read(block_picture(), pnginfo=chunks)) == walls_of(BLOCKS)


def test_the_grid_that_our_png_states_does_not_count_once_it_is_resized():
    image = Image.open(io.BytesIO(formats.dump(THIN, "picture")))
    chunks = PngImagePlugin.PngInfo()
    chunks.add_text("mazescope-grid", image.text["mazescope-grid"])
    doubled = image.resize((2 * image.width, 2 * image.height))
    assert walls_of(read(doubled, pnginfo=chunks)) == walls_of(THIN)
