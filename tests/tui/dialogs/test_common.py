import os
from pathlib import Path

import pytest

from tests.tui.driving import explorer_on, using
from tui.dialogs.common import Confirm, typed_path

unix = pytest.mark.skipif(os.name == "nt", reason="a backslash separates folders on Windows")


@pytest.mark.parametrize(
    ("typed", "path"),
    [
        ('"my maze.txt"', "my maze.txt"),
        ("'my maze.txt' ", "my maze.txt"),
        ("Ann's maze.txt", "Ann's maze.txt"),
        ('"C:\\my mazes\\a.txt"', "C:\\my mazes\\a.txt"),
        pytest.param(r"my\ maze\ \(1\).txt ", "my maze (1).txt", marks=unix),
        pytest.param(r"'Ann'\''s maze.txt'", "Ann's maze.txt", marks=unix),
    ],
)
def test_a_pasted_path_loses_its_quotes_and_escapes(typed, path):
    assert typed_path(typed) == path


def test_a_file_whose_name_has_the_quotes_keeps_them():
    Path("'a'").touch()
    assert typed_path("'a'") == "'a'"


@pytest.mark.anyio
async def test_a_pasted_path_in_quotes_opens():
    Path("my maze.txt").write_text("S.#\n#.Z\n")
    async with using(explorer_on("05x05-04")) as user:
        await user.press("o")
        await user.type(f'"{os.path.abspath("my maze.txt")}"')
        assert "my maze · 3×2" in user.lines[0]


def test_choices_that_begin_alike_answer_to_different_letters():
    dialog = Confirm("Titel", "", ["Speichern", "Sichern", "Clear"])
    assert dialog._by_letter == {"s": "Speichern", "i": "Sichern", "c": "Clear", "a": None}
