"""Text as pixels."""

from functools import lru_cache

import pygame
from PIL import Image

from render.font import CAP_HEIGHT, FILE, MONO_FILE, spaced, width

OVERSAMPLING = 4
"""Glyphs are drawn this many times too large, so that they can sit between pixels."""


def coverage(text: str, size: int, mono: bool = False) -> Image.Image:
    """How much of each pixel the text covers, on a strip two sizes high around its middle."""
    length = round(width(text, size, mono)) + 2
    strip = Image.new("L", (OVERSAMPLING * length, OVERSAMPLING * 2 * size))
    x, baseline = 0.0, OVERSAMPLING * (size + round(size * CAP_HEIGHT / 2))
    for character, advance in spaced(text, mono):
        glyph, ascent = _glyph(character, OVERSAMPLING * size, mono)
        strip.paste(255, (round(x), baseline - ascent), glyph)
        x += advance * OVERSAMPLING * size
    return strip.reduce(OVERSAMPLING)


@lru_cache(maxsize=1024)
def _glyph(character: str, size: int, mono: bool = False) -> tuple[Image.Image, int]:
    font = _font(size, mono)
    surface = font.render(character, True, "white")
    image = Image.frombytes("RGBA", surface.get_size(), pygame.image.tobytes(surface, "RGBA"))
    return image.getchannel("A"), font.get_ascent()


def _font(size: int, mono: bool = False) -> pygame.font.Font:
    # Not kept: a user's pygame.quit() would leave us holding a dead font.
    pygame.font.init()
    return pygame.font.Font(MONO_FILE if mono else FILE, size)
