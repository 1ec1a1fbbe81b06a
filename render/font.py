"""Text in pygame's own font, and code in IBM Plex Mono.

System fonts would make a picture depend on the machine.
"""

import math
import unicodedata
from functools import lru_cache
from importlib.resources import files
from itertools import zip_longest
from pathlib import Path

import pygame
from PIL import Image

from core.errors import printable

CAP_HEIGHT = 0.73
"""Of the font's size."""
OVERSAMPLING = 4
"""Glyphs are drawn this many times too large, so that they can sit between pixels."""
MONO_WIDTH = 0.6
"""Of each character of code, in font sizes."""
FILE = str(Path(pygame.__file__).with_name(pygame.font.get_default_font()))
MONO_FILE = str(files("fontpkg_ibm_plex_mono") / "files" / "IBMPlexMono-Medium.ttf")
_UNKNOWN = "\ue000"  # a private character, for which the font has no glyph
_LONGEST = 300


def width(text: str, size: int, mono: bool = False) -> float:
    return sum(advance for _, advance in _spaced(text, mono)) * size


def fitted(text: str, size: int, room: float, mono: bool = False) -> str:
    """The text on one line, cut short with an ellipsis if it needs more room."""
    text = unicodedata.normalize("NFC", printable(text[:_LONGEST]))
    if width(text, size, mono) <= room:
        return text
    while text and width(f"{text}…", size, mono) > room:
        text = text[:-1].rstrip()
    return f"{text}…"


def abridged(text: str, size: int, room: float) -> str:
    """Like `fitted`, but the middle goes: names of files and functions may differ at either end."""
    text = short = fitted(text, size, math.inf)
    kept = len(text)
    while kept and width(short, size) > room:
        kept -= 1
        short = f"{text[: kept - kept // 2]}…{text[len(text) - kept // 2 :]}"
    return short


def lines(text: str, size: int, room: float) -> list[str]:
    """The text on as many lines as it needs. A word that is too long for one is cut short."""
    broken: list[str] = []
    for word in text.split():
        if broken and width(f"{broken[-1]} {word}", size) <= room:
            broken[-1] += f" {word}"
        else:
            broken.append(word)
    return [fitted(line, size, room) for line in broken]


def lacks_glyphs(text: str) -> bool:
    """Whether some of the text would be drawn as boxes."""
    return any(_UNKNOWN in _fallback(c) for c in printable(text[:_LONGEST]) if not c.isascii())


def coverage(text: str, size: int, mono: bool = False) -> Image.Image:
    """How much of each pixel the text covers, on a strip two sizes high around its middle."""
    length = round(width(text, size, mono)) + 2
    strip = Image.new("L", (OVERSAMPLING * length, OVERSAMPLING * 2 * size))
    x, baseline = 0.0, OVERSAMPLING * (size + round(size * CAP_HEIGHT / 2))
    for character, advance in _spaced(text, mono):
        glyph, ascent = _glyph(character, OVERSAMPLING * size, mono)
        strip.paste(255, (round(x), baseline - ascent), glyph)
        x += advance * OVERSAMPLING * size
    return strip.reduce(OVERSAMPLING)


@lru_cache(maxsize=1024)
def _spaced(text: str, mono: bool) -> list[tuple[str, float]]:
    """The characters to draw, each with the distance to the next one, in font sizes."""
    text = text if text.isascii() else "".join(map(_fallback, text))
    if mono:
        return [(character, MONO_WIDTH) for character in text]
    # Pairs may only move closer, for the font's own loosening is ragged. Digits keep one width,
    # so that a counter stands still.
    pairs = zip_longest(text, text[1:], fillvalue="")
    return [(a, min(_advance(a, ""), _advance(a, "" if a.isdigit() else b))) for a, b in pairs]


@lru_cache(maxsize=1024)
def _fallback(character: str) -> str:
    """The character if the font has it, or else its letter without accents, or else a box."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", character) if not _is_accent(c))
    # As wide as the real thing, which an SVG shows in the room that we leave for it.
    box = f" {_UNKNOWN} " if unicodedata.east_asian_width(character) == "W" else _UNKNOWN
    return next((text for text in (character, bare) if all(map(_has, text))), box)


def _is_accent(character: str) -> bool:
    return unicodedata.category(character) == "Mn"


def _has(character: str) -> bool:
    # Right-to-left scripts need shaping, and the original pygame ends at 16 bits.
    if ord(character) > 0xFFFF or unicodedata.bidirectional(character) in ("R", "AL"):
        return False
    if not _font(64).size(character)[0]:  # pygame refuses to draw what has no width
        return False
    return character == " " or _glyph(character, 64) != _glyph(_UNKNOWN, 64)


@lru_cache(maxsize=1024)
def _advance(character: str, following: str) -> float:
    """Measured as a pair, so that "To" moves closer, and between bars, which nothing overhangs."""
    font = _font(1000)
    return (font.size(f"|{character}{following}|")[0] - font.size(f"|{following}|")[0]) / 1000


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
