"""A file gives the same maze however it was saved, pasted or labelled."""

import codecs
import re
from textwrap import indent

import pytest

from core import formats
from core.errors import MazescopeError
from tests.core.formats.samples import BLOCK_SAMPLES, EXITS, SAMPLES, TERRAIN, THIN_SAMPLES

FORMS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "doubled crlf": lambda text: text.replace("\n", "\r\r\n").encode(),
    "byte-order mark": lambda text: codecs.BOM_UTF8 + text.encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "no final newline": lambda text: text.rstrip("\n").encode(),
    "blank lines": lambda text: f"\n  \n{text}\n \n\n".encode(),
    "title": lambda text: f"Maze 1 (5x4), for Monday\n{text}".encode(),
    "short title": lambda text: f"Maze\n\n{text}".encode(),
    "underlined title": lambda text: f"Labyrinthe\n----------\n{text}".encode(),
    "bracketed title": lambda text: f"[easy maze]\n{text}".encode(),
    "comment": lambda text: f"# made by me\n{text}".encode(),
    "slash comment": lambda text: f"// level 10\n{text}".encode(),
    "fence": lambda text: f"Look:\n\n```text\n{text}```\nNice, no?\n".encode(),
    "indent": lambda text: indent(text, "    ").encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "one trailing space": lambda text: text.replace("\n", " \n", 1).encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "lower case": lambda text: text.lower().encode(),
    "terminal colours": lambda text: f"\x1b[1;32m{text}\x1b[0m".encode(),
}


@pytest.mark.parametrize("name", SAMPLES)
def test_the_content_tells_the_format(name):
    format, text = SAMPLES[name]
    maze = formats.parse(text.encode(), name="misleading.csv")
    assert maze.source.format == format
    assert name not in THIN_SAMPLES or maze.exits == EXITS
    assert name not in BLOCK_SAMPLES or maze.terrain == TERRAIN


@pytest.mark.parametrize("name", SAMPLES)
def test_every_form_of_a_file_gives_the_same_maze(name):
    text = SAMPLES[name][1]
    expected = formats.parse(text.encode())
    for form, rewrite in FORMS.items():
        assert formats.parse(rewrite(text), name=form) == expected, form


@pytest.mark.parametrize("name", sorted(SAMPLES.keys() - {"box"}))
def test_windows_1252_gives_the_same_maze(name):
    text = SAMPLES[name][1]
    saved = f"Labyrinthe très facile\n{text}".replace(" ", "\xa0").encode("cp1252")
    assert formats.parse(saved) == formats.parse(text.encode())


@pytest.mark.parametrize("drawing", ["A   \n ## \n   B\n", "+-+-+\n|    \n+-+ +\n"])
def test_trimming_trailing_spaces_changes_nothing(drawing):
    trimmed = re.sub(" +\n", "\n", drawing)
    assert formats.parse(trimmed.encode()) == formats.parse(drawing.encode())


@pytest.mark.parametrize("between", ["", "\n", "\nAnother one\n"])
@pytest.mark.parametrize("name", SAMPLES)
def test_two_mazes_in_one_file_are_refused_by_line(name, between):
    text = SAMPLES[name][1]
    with pytest.raises(MazescopeError) as refusal:
        formats.parse((text + between + text).encode())
    assert refusal.value.line


@pytest.mark.parametrize("gutter", ["  ", "   ", "     "])
@pytest.mark.parametrize("name", ["lab", "box", "underscore", "blocks"])
def test_mazes_side_by_side_are_refused_even_with_a_start(name, gutter):
    both = "".join(f"{line}{gutter}{line}\n" for line in SAMPLES[name][1].splitlines())
    with pytest.raises(MazescopeError, match=r"side by side|out of place"):
        formats.parse(both.encode(), start=(1, 1))


@pytest.mark.parametrize("name", ["lab", "box", "underscore", "blocks"])
def test_a_tab_inside_a_drawing_is_refused_by_line(name):
    lines = SAMPLES[name][1].splitlines()
    lines[1] = lines[1].replace(" ", "\t", 1)
    with pytest.raises(MazescopeError, match="line 2: a tab"):
        formats.parse("\n".join(lines).encode())


def test_line_numbers_count_titles_and_fences():
    with pytest.raises(MazescopeError, match=r"a\.md, line 6: two starts"):
        formats.parse(b"\nA title\n```\n####\n#S.#\n#.S#\n```\n", name="a.md")


def test_two_code_blocks_are_refused():
    with pytest.raises(MazescopeError, match="line 4: a second code block"):
        formats.parse(b"```\nS.Z\n```\n```\nS#Z\n```\n")
