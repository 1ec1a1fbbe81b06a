"""The typefaces, IBM Plex Sans and Mono, and the room that text takes.

Widths come from a table, so that laying out a picture needs neither the fonts nor a library.
`tests/render/test_font.py` makes the table, and checks it against the fonts.
"""

import json
import math
import unicodedata
from enum import StrEnum
from functools import cache, lru_cache
from importlib import import_module
from itertools import zip_longest
from pathlib import Path

from core.errors import printable

CAP_HEIGHT = 0.7
"""Of the font's size."""
MONO_WIDTH = 0.6
"""Of each character of code, in font sizes."""
_LONGEST = 300


class Face(StrEnum):
    REGULAR = "regular"
    BOLD = "bold"
    MONO = "mono"


REGULAR, BOLD, MONO = Face
WEIGHTS = {REGULAR: 400, BOLD: 600, MONO: 500}


def file_of(face: Face) -> str:
    if face is MONO:
        return str(import_module("fontpkg_ibm_plex_mono").ROOT / "files/IBMPlexMono-Medium.ttf")
    return str(import_module("fontpkg_ibm_plex_sans").ROOT / "files/IBMPlexSans[wdth,wght].ttf")


def width(text: str, size: int, face: Face = BOLD) -> float:
    return sum(advances(text, face)) * size


def fitted(text: str, size: int, room: float, face: Face = BOLD) -> str:
    """The text on one line, cut short with an ellipsis if it needs more room."""
    text = unicodedata.normalize("NFC", printable(text[:_LONGEST]))
    if width(text, size, face) <= room:
        return text
    while text and width(f"{text}…", size, face) > room:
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
    """Regular text on as many lines as it needs. A word that is too long for one is cut short."""
    broken: list[str] = []
    for word in filter(None, text.split(" ")):  # not at a no-break space
        if broken and width(f"{broken[-1]} {word}", size, REGULAR) <= room:
            broken[-1] += f" {word}"
        else:
            broken.append(word)
    return [fitted(line, size, room, REGULAR) for line in broken]


def foreign(text: str, face: Face) -> set[str]:
    """The characters that have to come from another font."""
    return set(text).difference(_table(face))


@lru_cache(maxsize=1024)
def advances(text: str, face: Face) -> list[float]:
    """The distance from each character to the next, in font sizes."""
    table = _table(face)
    return [
        table.get(a + b) or table.get(a) or _estimate(a)
        for a, b in zip_longest(text, text[1:], fillvalue="")
    ]


def _estimate(character: str) -> float:
    """The room for a foreign character. It must not depend on the fonts of the machine."""
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 1 if unicodedata.east_asian_width(character) in "WF" else 0.7


@cache
def _table(face: Face) -> dict[str, float]:
    """The width of each character, and that of the first of each pair that moves closer."""
    table = json.loads(Path(__file__).with_name("font_widths.json").read_bytes())[face]
    pairs = {pair: units for units, row in table["pairs"].items() for pair in row.split()}
    singles = {single: units for units, row in table["singles"].items() for single in row}
    return {text: int(units) / 1000 for text, units in (singles | pairs).items()}
