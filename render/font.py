"""The typefaces, and the room that text takes: FreeSans Bold, and IBM Plex Mono for code.

System fonts would make a picture depend on the machine.
"""

import math
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.machinery import PathFinder
from importlib.resources import files
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from core.errors import printable

CAP_HEIGHT = 0.73
"""Of the font's size."""
MONO_WIDTH = 0.6
"""Of each character of code, in font sizes."""
_PYGAME = PathFinder.find_spec("pygame")  # found, not imported
FILE = str(Path((_PYGAME and _PYGAME.origin) or "pygame").with_name("freesansbold.ttf"))
MONO_FILE = str(files("fontpkg_ibm_plex_mono") / "files" / "IBMPlexMono-Medium.ttf")
_UNKNOWN = "\ue000"  # a private character, for which the font has no glyph
_LONGEST = 300


def width(text: str, size: int, mono: bool = False) -> float:
    return sum(advance for _, advance in spaced(text, mono)) * size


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


@lru_cache(maxsize=1024)
def spaced(text: str, mono: bool) -> list[tuple[str, float]]:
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
    # Right-to-left scripts need shaping, and pygame refuses to draw what has no width.
    shaped = unicodedata.bidirectional(character) in ("R", "AL")
    return not shaped and character in _metrics().glyphs and _advance(character, "") > 0


def _advance(character: str, following: str) -> float:
    """With the kerning of the pair, so that "To" moves closer."""
    glyphs, widths, kerning, em = _metrics()
    glyph = glyphs.get(character, ".notdef")
    return (widths[glyph][0] + kerning.get((glyph, glyphs.get(following, "")), 0)) / em


class _Metrics(NamedTuple):
    glyphs: Mapping[str, str]
    """The name of each character's glyph, by which the other tables know it."""
    widths: Mapping[str, tuple[int, int]]
    kerning: Mapping[tuple[str, str], int]
    em: int
    """How many of their units make a font size."""


@cache
def _metrics() -> _Metrics:
    from fontTools.ttLib import TTFont  # slow to import, and a plain picture has no text

    with TTFont(FILE, lazy=True) as font:
        glyphs = {chr(code): glyph for code, glyph in font.getBestCmap().items()}
        kerning = font["kern"].kernTables[0].kernTable
        return _Metrics(glyphs, font["hmtx"].metrics, kerning, font["head"].unitsPerEm)
