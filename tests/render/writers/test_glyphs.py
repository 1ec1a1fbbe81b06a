from dataclasses import replace
from functools import partial

import pytest
import resvg_py

from core.errors import MazescopeError
from core.model.problem import Source
from render import font
from render.writers import glyphs
from tests.mazes import blocks
from tests.render.pictures import data, runs, same, still


@pytest.fixture(autouse=True)
def machine_without_fonts(monkeypatch):
    bare = partial(resvg_py.svg_to_bytes, skip_system_fonts=True)
    monkeypatch.setattr(resvg_py, "svg_to_bytes", bare)
    glyphs.require_fonts.cache_clear()


def drawn(text, face=font.BOLD):
    return glyphs.coverage(text, 20, face, 0).tobytes()


def test_no_name_loses_its_accents():
    names = ["Hai", "Hải", "Hài", "Oyo", "Ọyọ", "Ọ̀yọ́", "Lodz", "Łódź"]
    assert len(set(map(drawn, names))) == len(names)


def test_bold_has_more_ink_than_regular():
    assert sum(drawn("Arad")) > 1.3 * sum(drawn("Arad", font.REGULAR))


def test_what_a_font_lacks_comes_from_another():
    assert font.foreign("ΩΣ", font.MONO) >= {"Σ"}
    assert len({drawn(letter, font.MONO) for letter in "ΣΨ "}) == 3


@pytest.mark.parametrize("kind", ["png", "gif", "slides"])
def test_a_script_that_no_font_has_is_refused(kind):
    with pytest.raises(MazescopeError, match="no font of this machine has 路"):
        data(kind, runs(blocks("SZ")), title="迷路")


def test_an_svg_leaves_any_script_to_its_viewer():
    assert "迷路".encode() in data("svg", runs(blocks("SZ")), title="迷路")


ODD_TEXT = [
    "<b>&amp;[/x]",
    "Zürich Łódź",
    "Ọ̀yọ́ ✓\ufe0f",
    "a\0b\n\x1b[2J\udc80",
    "W" * 5000,
    "\u0301",
]


@pytest.mark.parametrize("text", ODD_TEXT, ids=range(len(ODD_TEXT)))
def test_an_odd_title_or_file_name_changes_only_the_heading(text):
    maze = blocks("S.Z")
    usual = still(runs(maze), title="Title")
    for odd in still(runs(maze), title=text), still(runs(replace(maze, source=Source(text)))):
        assert odd.width == usual.width
        assert not same(odd, usual)
        below = [
            image.crop((0, image.height - 190, image.width, image.height)) for image in (odd, usual)
        ]
        assert same(*below)
