"""A page can be made where only plain Python runs, as in a browser."""

import subprocess
import sys

PAGES = """
import sys
sys.modules.update(dict.fromkeys(["pygame", "PIL", "pygraphviz", "click", "subprocess"]))

import mazescope
from core.model.maze import Maze

big = Maze.of_blocks(1500, 40, bytes([1]) * 60_000, (0, 0), [(9, 9)])
unplaced = {"S": {"A": 2, "B": 5}, "A": {"G": 4}, "B": {"G": 3}}
runs = {
    "maze": mazescope.search(mazescope.load("05x05-04")),
    "big": mazescope.search(big, "astar"),
    "romania": mazescope.search(mazescope.load("romania"), "astar"),
    "unplaced": mazescope.search(unplaced, "ucs", start="S", goals=["G"]),
}
for name, run in runs.items():
    mazescope.save_html(run, f"{sys.argv[1]}/{name}.html", practice=name == "maze")
mazescope.save_html(runs["romania"], f"{sys.argv[1]}/tree.html", show="tree")
"""


def test_pages_need_no_compiled_library_click_or_subprocess(tmp_path):
    done = subprocess.run([sys.executable, "-c", PAGES, tmp_path], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    pages = {page.stem: page.read_text(encoding="utf-8") for page in tmp_path.glob("*.html")}
    assert set(pages) == {"maze", "big", "romania", "unplaced", "tree"}
    assert all(text.rstrip().endswith("</html>") for text in pages.values())
