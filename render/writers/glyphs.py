"""Text as pixels. What our fonts lack comes from those of the machine."""

import io
import unicodedata
from collections.abc import Collection, Sequence
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from core.errors import MazescopeError
from render import font
from render.font import BOLD, MONO, Face

OVERSAMPLING = 4
"""Glyphs are drawn this many times too large, so that they can sit between pixels."""
_IN_NO_FONT = "\U0010fffd"


def coverage(text: str, size: int, face: Face, anchor: float) -> Image.Image:
    """How much of each pixel the text covers, on a strip two sizes high around its middle."""
    length, large = round(font.width(text, size, face)) + 2, OVERSAMPLING * size
    baseline = OVERSAMPLING * (size + round(size * font.CAP_HEIGHT / 2))
    strip = Image.new("L", (OVERSAMPLING * length, 2 * large))
    if foreign := font.foreign(text, face):
        require_fonts(frozenset(foreign))
        [line] = _shaped([text], large, face, (2 * strip.width, strip.height), baseline)
        # Its room was an estimate: it keeps to its anchor in that, and is narrowed if need be.
        used = (line.getbbox() or (0, 0, 1, 1))[2]
        line = line.crop((0, 0, used, line.height)).resize((min(used, strip.width), line.height))
        strip.paste(line, (round(anchor * max(0, strip.width - 2 * OVERSAMPLING - used)), 0))
    else:
        x = 0.0
        for character, advance in zip(text, font.advances(text, face), strict=True):
            glyph, left, top = _glyph(character, large, face)
            strip.paste(255, (round(x) + left, baseline + top), glyph)
            x += advance * large
    return strip.reduce(OVERSAMPLING)


@lru_cache(maxsize=256)
def require_fonts(characters: Collection[str]) -> None:
    """Refuse characters that the machine too would draw as boxes."""
    seen = sorted(each for each in characters if unicodedata.category(each)[0] not in "CZ")
    box, *drawn = _shaped([_IN_NO_FONT, *seen], 12, BOLD, (24, 24), 16)
    for character, image in zip(seen, drawn, strict=True):
        if image == box:
            name = unicodedata.name(character, f"U+{ord(character):04X}")
            raise MazescopeError(
                f"no font of this machine has {character} ({name}); install one that does, "
                "such as Noto Sans for that script, or make an svg or html, which use the viewer's"
            )


def _shaped(
    lines: Sequence[str], size: int, face: Face, strip: tuple[int, int], baseline: int
) -> list[Image.Image]:
    """Each line on a strip. resvg finds the fonts, joins letters and writes from right to left."""
    from html import escape  # most pictures do without these

    import resvg_py

    (width, height), family = strip, "IBM Plex Mono" if face is MONO else "IBM Plex Sans"
    tops = range(0, len(lines) * height, height)
    texts = "".join(
        f'<text y="{top + baseline}">{escape(line)}</text>'
        for top, line in zip(tops, lines, strict=True)
    )
    png = resvg_py.svg_to_bytes(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{tops.stop}" '
        f'xml:space="preserve" font-family="{family}" font-size="{size}" '
        f'font-weight="{font.WEIGHTS[face]}">{texts}</svg>',
        font_files=[font.file_of(BOLD), font.file_of(MONO)],
    )
    sheet = Image.open(io.BytesIO(png)).getchannel("A")
    return [sheet.crop((0, top, width, top + height)) for top in tops]


@lru_cache(maxsize=1024)
def _glyph(character: str, size: int, face: Face) -> tuple[Image.Image, int, int]:
    """The glyph, and where its top left corner lies from the pen on the baseline."""
    typeface = _typeface(size, face)
    left, top, right, bottom = map(int, typeface.getbbox(character, anchor="ls"))
    image = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(image).text((-left, -top), character, 255, typeface, "ls")
    return image, left, top


@lru_cache(maxsize=32)
def _typeface(size: int, face: Face) -> ImageFont.FreeTypeFont:
    typeface = ImageFont.truetype(font.file_of(face), size, layout_engine=ImageFont.Layout.BASIC)
    if face is not MONO:
        typeface.set_variation_by_axes([font.WEIGHTS[face]])
    return typeface
