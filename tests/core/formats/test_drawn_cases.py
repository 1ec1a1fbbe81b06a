"""Pictures, a drawing and a spreadsheet with known answers."""

from pathlib import Path

import pytest

from core import formats
from tests.core.formats.samples import distances

FOLDER = Path(__file__).parent / "fixtures" / "drawn"


@pytest.mark.parametrize(
    ("file", "size", "start", "goal", "moves"),
    [
        ("lines.svg", (4, 4), (0, 0), (3, 3), 12),
        ("fill.xlsx", (7, 7), (1, 0), (5, 6), 10),
        ("light-on-dark.png", (10, 10), (4, 0), (6, 5), 11),
        ("coloured-ends.png", (5, 4), (4, 0), (2, 3), 11),
        ("viewer-frame.png", (7, 7), (1, 0), (5, 6), 10),
    ],
)
def test_it_opens_without_options_and_gives_its_answer(file, size, start, goal, moves):
    maze = formats.load(FOLDER / file)
    assert ((maze.width, maze.height), maze.start, maze.goals) == (size, start, (goal,))
    assert distances(maze)[maze.index(goal)] == moves
