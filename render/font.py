"""Text in pygame's own font. System fonts would make a picture depend on the machine."""

import unicodedata
from functools import lru_cache
from pathlib import Path

import pygame
from PIL import Image

from core.errors import printable

CAP_HEIGHT = 0.73
"""Of the font's size."""
FINE = 4
"""Glyphs are drawn this many times too large, so that they can sit between pixels."""
_FILE = str(Path(pygame.__file__).with_name(pygame.font.get_default_font()))
_UNKNOWN = "\ue000"  # a private character, for which the font has no glyph
_LONGEST = 300


def width(text: str, size: int) -> float:
    return sum(advance for _, advance in _spaced(text)) * size


def fitted(text: str, size: int, room: float) -> str:
    """The text on one line, cut short with an ellipsis if it needs more room."""
    text = unicodedata.normalize("NFC", printable(text[:_LONGEST]))
    if width(text, size) <= room:
        return text
    while text and width(f"{text}…", size) > room:
        text = text[:-1].rstrip()
    return f"{text}…"


def coverage(text: str, size: int) -> Image.Image:
    """How much of each pixel the text covers, on a strip two sizes high around its middle."""
    strip = Image.new("L", (FINE * (round(width(text, size)) + 2), FINE * 2 * size))
    x, baseline = 0.0, FINE * (size + round(size * CAP_HEIGHT / 2))
    for character, advance in _spaced(text):
        glyph, ascent = _glyph(character, FINE * size)
        strip.paste(255, (round(x), baseline - ascent), glyph)
        x += advance * FINE * size
    return strip.reduce(FINE)


def _spaced(text: str) -> list[tuple[str, float]]:
    """The characters to draw, each with the way to the next one, in font sizes."""
    text = text if text.isascii() else "".join(map(_stand_in, text))
    # Digits keep one width, so a counter stands still.
    return [
        (a, _advance(a, "" if a.isdigit() else b))
        for a, b in zip(text, [*text[1:], ""], strict=False)
    ]


@lru_cache(maxsize=1024)
def _stand_in(character: str) -> str:
    """The character if the font has it, or else its letter without accents, or else a box."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", character) if not _is_accent(c))
    return next(filter(lambda text: all(map(_has, text)), (character, bare)), _UNKNOWN)


def _is_accent(character: str) -> bool:
    return unicodedata.category(character) == "Mn"


def _has(character: str) -> bool:
    # Right-to-left scripts need shaping, and the original pygame ends at 16 bits.
    if ord(character) > 0xFFFF or unicodedata.bidirectional(character) in ("R", "AL"):
        return False
    return character == " " or _glyph(character, 64) != _glyph(_UNKNOWN, 64)


@lru_cache(maxsize=1024)
def _advance(character: str, following: str) -> float:
    """Measured as a pair, so that "To" moves closer, and between bars, which nothing overhangs."""
    font = _font(1000)
    return (font.size(f"|{character}{following}|")[0] - font.size(f"|{following}|")[0]) / 1000


@lru_cache(maxsize=1024)
def _glyph(character: str, size: int) -> tuple[Image.Image, int]:
    font = _font(size)
    surface = font.render(character, True, "white")
    image = Image.frombytes("RGBA", surface.get_size(), pygame.image.tobytes(surface, "RGBA"))
    return image.getchannel("A"), font.get_ascent()


def _font(size: int) -> pygame.font.Font:
    # Not kept: a user's pygame.quit() would leave us holding a dead font.
    pygame.font.init()
    return pygame.font.Font(_FILE, size)
