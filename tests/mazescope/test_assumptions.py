"""What a reader assumed reaches the user of every command."""

import pytest

from tests.running import mazescope

SAID = "Line 1, '<b>Monday', is no part of the maze. The goal is the last open cell."


@pytest.fixture
def maze(tmp_path):
    (file := tmp_path / "maze.txt").write_text("<b>Monday\nS.#\n#..\n")
    return file


@pytest.mark.parametrize(
    ("command", "out"), [("svg", "a.svg"), ("html", "a.html"), ("convert", "a.json")]
)
def test_a_command_that_writes_a_file_says_what_was_assumed(maze, command, out):
    assert f"Assumed: {SAID}" in mazescope(command, maze, maze.with_name(out)).stderr


def test_the_page_says_what_was_assumed_as_text(maze):
    page = mazescope("html", maze, "-").stdout
    assert "&lt;b&gt;Monday&#x27;, is no part of the maze. The goal is the last open cell." in page
