"""Any text can be drawn."""

from dataclasses import replace

import pygame
import pytest

from core.model.problem import Source
from render.writers.glyphs import coverage
from tests.mazes import blocks
from tests.render.pictures import (
    runs,
    same,
    still,
)

ODD_TEXT = [
    "<b>&amp;[/x]",
    "Zürich Łódź",
    "迷路 שלום 🙂 ❤\ufe0f",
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


def test_a_letter_that_the_font_lacks_loses_its_accent_and_others_keep_theirs():
    assert coverage("Mạ", 20) == coverage("Ma", 20) != coverage("Mä", 20)


def test_text_still_draws_after_a_script_quits_pygame():
    coverage("before", 33)
    pygame.quit()
    assert coverage("after", 34).getbbox()
