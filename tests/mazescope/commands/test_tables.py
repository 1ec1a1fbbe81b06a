import json
import sys

from core import bundled
from core.formats import FORMATS
from core.generate import GENERATORS
from core.search.strategies import KEYED
from tests.running import mazescope


def test_compare_has_a_row_for_every_strategy():
    rows = {row.split()[0]: row for row in mazescope("compare", "island").stdout.splitlines()[2:]}
    assert list(rows) == list(KEYED)
    assert rows["bfs"].split() == ["bfs", "15", "15", "57", "57", "shortest"]
    assert rows["dfs"].endswith("6 moves longer than the shortest")
    assert rows["wall-follower"].endswith("gave up")


def test_compare_prints_the_objects_of_solve():
    listed = mazescope("compare", "swamp", "-s", "bfs", "-s", "astar", "--json").stdout
    alone = [mazescope("solve", "swamp", "-s", name, "--json").stdout for name in ("bfs", "astar")]
    assert json.loads(listed) == [json.loads(text) for text in alone]


def test_a_file_name_stays_text(tmp_path):
    escape = "\x9b" if sys.platform == "win32" else "\x1b"  # no name there can hold the usual one
    (file := tmp_path / f"a[bold]{escape}[2J.txt").write_text("S.#\n..Z")
    assert mazescope("compare", file).stdout.startswith("a[bold]\ufffd[2J (blocks, 3x2)")


def test_list_names_everything():
    names = {line.split()[0] for line in mazescope("list").stdout.splitlines() if line}
    assert names >= {*bundled.captions(), *KEYED, *GENERATORS, *FORMATS}
    listed = json.loads(mazescope("list", "--json").stdout)
    assert "".join(row["key"] for row in listed["strategies"]) == "1234567890"
