"""A small solver for each way in which a mark can go wrong. The answers are model-labelled."""

import csv
import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from mazescope.classroom.cli import check
from tests.core.judge.fewer import thin_out

SOLVERS = Path(__file__).parents[2] / "solvers"
ROWS = list(csv.DictReader((SOLVERS / "answers.tsv").read_text().splitlines(), delimiter="\t"))
NEED_LARGE = ("astar_breaks_its_heap.py", "astar_gives_up.py")
KINDS = {
    "astar_first_cost_is_final.py": "missed_cheaper_path",
    "astar_keeps_old_parent.py": "stale_parent",
    "astar_overestimates.py": "estimate_too_high",
    "astar_breaks_its_heap.py": "not_lowest_priority",
    "astar_gives_up.py": "gives_up",
    "astar_fixed_size_globals.py": "size",
    "astar_returns_cost.py": "no_path",
    "astar_is_unseen_dijkstra.py": "takes",
    "astar_asks_for_a_setting.py": "not_loaded",
    "dijkstra_first_cost_is_final.py": "missed_cheaper_path",
    "dijkstra_on_neighbour_lists.py": "costs",
    "bfs_goal_first.py": "ends",
    "bfs_literal_size.py": "form",
}


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["file"])
def test_each_solver_gets_a_verdict_that_it_deserves(row, monkeypatch, in_process):
    if row["file"] == "astar_is_unseen_dijkstra.py":
        pytest.importorskip("numpy")
    if row["verdicts"] != "wrong" or row["file"] in NEED_LARGE:
        thin_out(monkeypatch, 5, large=row["file"] in NEED_LARGE)
    options = [str(SOLVERS / row["file"]), *row["options"].split(), "--json", "--timeout", "60"]
    (found,) = json.loads(CliRunner().invoke(check, options, catch_exceptions=False).stdout)
    assert found["verdict"] in row["verdicts"].split(",")
    assert found["kind"] == KINDS.get(row["file"], found["kind"])
