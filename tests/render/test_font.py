"""Run as a script, this writes the table of widths anew."""

import json
import string
import unicodedata
from collections import defaultdict
from itertools import product
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from PIL import ImageFont, features

from render import font

TABLE = Path(font.__file__).with_name("font_widths.json")
NOTICEABLE = 15  # thousandths of a font size


def typeface(face):
    loaded = ImageFont.truetype(font.file_of(face), 1000)
    if face is not font.MONO:
        loaded.set_variation_by_axes([font.WEIGHTS[face]])
    return loaded


def is_visible(character):
    return unicodedata.category(character)[0] in "LNPS"


def measured(face):
    length = typeface(face).getlength
    with TTFont(font.file_of(face), lazy=True) as file:
        characters = [chr(code) for code in sorted(file.getBestCmap())]
    singles, pairs = defaultdict(str), defaultdict(list)
    for character in characters:
        if unicodedata.category(character) == "Zs" or is_visible(character):
            singles[round(length(character))] += character
    for a, b in product(string.ascii_letters, string.ascii_letters + ".,"):
        first = round(length(a + b, features=["-liga"]) - length(b))
        if first <= length(a) - NOTICEABLE:
            pairs[first].append(a + b)
    return {
        "singles": {str(units): singles[units] for units in sorted(singles)},
        "pairs": {str(units): " ".join(pairs[units]) for units in sorted(pairs)},
    }


@pytest.mark.skipif(not features.check("raqm"), reason="Pillow cannot kern here")
@pytest.mark.parametrize("face", font.Face)
@pytest.mark.parametrize("text", ["To Vaslui, by way of Hải Phòng.", "Größe 1.414 → ∞", "Москва"])
def test_widths_are_those_of_the_font(face, text):
    assert not font.foreign(text, face)
    assert font.width(text, 1000, face) == pytest.approx(typeface(face).getlength(text), rel=0.01)


@pytest.mark.parametrize("face", font.Face)
def test_digits_are_equally_wide_so_that_a_counter_stands_still(face):
    assert len({font.width(a + b, 10, face) for a, b in product(string.digits, repeat=2)}) == 1


def test_a_line_does_not_break_at_a_no_break_space():
    room = font.width("coût du chemin", 10, font.REGULAR)
    assert font.lines("coût du chemin\u00a0: 4", 10, room) == ["coût du", "chemin : 4"]


if __name__ == "__main__":
    table = {face: measured(face) for face in font.Face}
    TABLE.write_text(json.dumps(table, ensure_ascii=False, indent=0) + "\n", encoding="utf-8")
