"""A small file for each way in which a file can be misread. The answers are model-labelled."""

import csv
import json
from pathlib import Path

import pytest

from tests import running

FOLDER = Path(__file__).parent / "fixtures" / "files"
with open(FOLDER / "answers.tsv", encoding="utf-8") as table:
    ROWS = list(csv.DictReader(table, delimiter="\t"))
CAUSES = {
    "entrance-E.txt": "2,0 would be both the start and the goal",
    "borders.xlsx": "its walls seem to be cell borders",
    "later-walls.py": "line 2: this changes maze",
    "rescaled.jpg": "Give --pick 14x7 or",
    "names-with-spaces.txt": "line 1: 'S New York 3' is no edge",
    "matrix-no-names-01.txt": "is this a maze, or a graph? Give --format adjacency or",
    "two-number-columns.csv": "Give --columns 1,2,3 or --columns 1,2,4",
    "sections-with-positions.txt": "no edge in a known layout of graphs",
    "link-to-undeclared-node.json": "'birch ', which is no declared node; did you mean 'Birch'",
    "trailing-comma.json": "line 1: this is no JSON",
    "nested.yaml": "no edge in a known layout of graphs",
    "removed-edge.py": "line 6: 'G.remove_edge(",
    "later-costs.py": "changes the graph",
}
"""What a file that may be refused must then be told."""


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row['file']} {row['options']}".strip())
def test_a_file_gives_its_answer_or_its_true_cause(row):
    arguments = [str(FOLDER / row["file"]), *row["options"].split(), "-s", "dijkstra", "--json"]
    result = running.mazescope("solve", *arguments)
    if result.exit_code == 2 and row["expect"] == "safe":
        assert CAUSES[row["file"]] in result.stderr
        return
    assert result.exit_code == (row["cost"] == "none"), result.output
    answer = json.loads(result.stdout)
    size = str(answer["nodes"]) if "nodes" in answer else "{width}x{height}".format(**answer)
    assert size == row["size"]
    assert answer["cost"] == (None if row["cost"] == "none" else int(row["cost"]))
