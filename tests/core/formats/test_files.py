"""Finding, naming and saving files."""

import io
import re
import subprocess
import sys

import pytest

from core import bundled, formats
from core.errors import MazescopeError
from tests.core.formats.samples import LAB, parse
from tests.mazes import blocks

MAZE = blocks("S#", ".Z")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_maze_knows_where_it_came_from(tmp_path):
    path = tmp_path / "monday.txt"
    path.write_text(LAB)
    source = formats.load(path).source
    assert (source.name, source.format, source.path) == ("monday", "lab", str(path))


def test_a_dash_is_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"S#\n.Z")))
    maze = formats.load("-")
    assert (maze, maze.source.path) == (MAZE, None)


def test_a_real_file_wins_over_a_bundled_maze(tmp_path):
    name = bundled.DEFAULT
    assert formats.load(name).source.name == name
    (tmp_path / name).write_text("S#\n.Z")
    assert formats.load(name) == MAZE


@pytest.mark.parametrize(
    ("typed", "meant"), [("mondya.txt", "monday.txt"), ("randon-maze", "random-maze")]
)
def test_a_missing_file_gets_a_suggestion(tmp_path, typed, meant):
    (tmp_path / "monday.txt").touch()
    with pytest.raises(MazescopeError, match=f"{typed}: no such file.*did you mean {meant}"):
        formats.load(typed)


def test_a_folder_is_no_maze(tmp_path):
    with pytest.raises(MazescopeError, match="folder"):
        formats.load(tmp_path)


def test_the_format_option_overrides_the_content():
    assert parse("[[0, 1], [0, 0]]", format="cells").width == 1
    with pytest.raises(MazescopeError, match="unknown format 'doc'; choose from"):
        parse(LAB, format="doc")


@pytest.mark.parametrize(
    ("path", "for_blocks", "for_thin"),
    [
        ("a.py", "cells", "graph"),
        ("a.TXT", "blocks", "lab"),
        ("-", "blocks", "lab"),
        ("a.csv", "matrix", "matrix"),
        ("a.map", "movingai", "movingai"),
        ("a.png", "picture", "picture"),
        ("a.json", "mazescope", "mazescope"),
    ],
)
def test_the_extension_picks_the_writer(path, for_blocks, for_thin):
    assert formats.format_for(path, MAZE) == for_blocks
    assert formats.format_for(path, parse(LAB)) == for_thin


def test_saving_returns_the_losses():
    assert formats.save(blocks("S5Z"), "a.csv") == ["The costs of cells are dropped."]
    assert formats.load("a.csv") == blocks("S.Z")


def test_a_failed_save_leaves_the_old_file(tmp_path):
    (tmp_path / "a.doc").write_text("old")
    with pytest.raises(MazescopeError, match=r"\.doc names no format to write a maze.*\.json"):
        formats.save(MAZE, "a.doc")
    assert (tmp_path / "a.doc").read_text() == "old"


def test_a_file_imports_only_the_readers_that_it_needs():
    script = """
import sys
from core import formats
for name in "random-maze", "10x10-02":
    formats.as_text(formats.load(name))
print(*sys.modules)
formats.parse(b"S.Z")
sys.exit("PIL" in sys.modules)
"""
    run = subprocess.run([sys.executable, "-c", script], check=True, capture_output=True, text=True)
    assert "core.formats.lab" in run.stdout
    assert not re.search(r"core\.formats\.(grids|named\.|native|script)", run.stdout)
