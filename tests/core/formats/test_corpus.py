"""Other people's real files against their known answers."""

import csv
import os
from pathlib import Path

import pytest

from core import formats
from core.errors import MazescopeError
from tests.core.formats.samples import cell, distances

CAUSES = {
    "blocks/three-side-by-side.txt": "side by side",
    "hex/exit-outside.txt": "the exit 20,15 is outside",
    "matrix/four-codes.csv": "codes 1, 2, 3, 4",
    "movingai/unknown-type.map": "octile-corner",
    "posts/empty-file.map": "empty",
}


def answers():
    if not (folder := os.environ.get("MAZESCOPE_CORPUS")):
        return [pytest.param(None, id="no corpus")]
    with open(Path(folder, "answers.tsv"), encoding="utf-8") as table:
        return [pytest.param(row, id=row["file"]) for row in csv.DictReader(table, delimiter="\t")]


@pytest.mark.parametrize("row", answers())
def test_a_real_file_gives_its_known_answer(corpus, row):
    if row["moves"] == "refuse":
        with pytest.raises(MazescopeError, match=CAUSES.get(row["file"])):
            formats.load(corpus / row["file"])
        return
    words = row["options"].split()
    options = list(zip(words[::2], map(cell, words[1::2]), strict=True))
    goals = [value for option, value in options if option == "--goal"]
    maze = formats.load(
        corpus / row["file"], start=dict(options).get("--start"), goals=goals or None
    )
    assert (maze.width, maze.height) == (int(row["width"]), int(row["height"]))
    assert maze.start == cell(row["start"])
    assert set(maze.goals) == set(map(cell, row["goals"].split(";")))
    found = distances(maze)
    moves = [found[index] for index in map(maze.index, maze.goals) if index in found]
    assert str(min(moves, default="none")) == row["moves"]
    assert len(found) == int(row["reachable"])
