"""Searches, generators, pictures and explorer frames against the last release.

A search is timed from the call until any step can be shown.
Both versions run in processes of their own, which take turns. It needs the git history.
"""

import json
import os
import statistics
import subprocess
import sys
import tarfile
import tempfile
from functools import partial
from io import BytesIO
from itertools import product
from pathlib import Path

from benchmarks.harness import faster, figure, race
from benchmarks.pictures import PEAK

RELEASE = "ab20b03"
ROOT = Path(__file__).parents[1]
WORKER = """
import gc, json, random, sys, time, tracemalloc
from functools import cache
import mazescope

@cache
def maze_of(name):
    if name == "goals":
        maze = mazescope.generate("scatter", 100, 100, seed=1)
        return maze.with_ends(goals=random.Random(1).sample(list(maze.open_cells()), 1000))
    if name == "perfect":
        return mazescope.generate("backtracker", 255, 255, seed=1, blocks=True)
    side = 128 if "small" in name else 512
    return mazescope.generate("scatter", side, side, seed=1, terrain="terrain" in name)

def work():
    if name == "new":
        return mazescope.generate(strategy, 256, 256, seed=1, loops=0.1)
    run = mazescope.search(maze, strategy, explore=explore, diagonal="diagonal" in name)
    run.todo(0)  # makes every step ready
    return run

for line in sys.stdin:
    name, strategy, explore, memory = json.loads(line)
    maze = None if name == "new" else maze_of(name)
    gc.collect()
    if memory:
        tracemalloc.start()
    began = time.process_time()
    run = work()
    figure = tracemalloc.get_traced_memory()[1] if memory else time.process_time() - began
    tracemalloc.stop()
    if name == "new":
        result = run.exits.hex()
    else:
        result = [len(run), run.cost, run.todo(len(run) // 2)[:50]]
    print(json.dumps([figure, result]), flush=True)
    del run
"""
DRAWING = """
import asyncio, gc, json, sys, time, tracemalloc
import mazescope
from core.request import Request
from tui.app import ExplorerApp
from tui.state.document import Document
from tui.state.explorer import Explorer
from tui.state.runs import runs_for

def measured(work):
    gc.collect()
    if memory:
        tracemalloc.start()
    began = time.process_time()
    work()
    figure = tracemalloc.get_traced_memory()[1] if memory else time.process_time() - began
    tracemalloc.stop()
    return figure

async def frames():
    explorer = Explorer(Request())
    explorer.open(Document(maze))
    explorer.show(runs_for(maze, Request()))
    playback = explorer.playback
    def play():
        for frame in range(100):
            playback.seek(playback.end * frame // 100)
            pilot.app.main.redraw()
    async with ExplorerApp(explorer, now=lambda: 0).run_test(size=(200, 50)) as pilot:
        await pilot.pause()
        return measured(play)

SAVE = {
    "GIF": lambda run: mazescope.save_gif(run, "out.gif"),
    "GIF, a frame a step": lambda run: mazescope.save_gif(run, "out.gif", steps_per_frame=1),
    "page": lambda run: mazescope.save_html(run, "out.html"),
    "slides": lambda run: mazescope.save_slides(run, "out.pdf"),
}
for line in sys.stdin:
    name, what, memory = json.loads(line)
    if isinstance(name, str):
        maze = mazescope.load(name)
    else:
        maze = mazescope.generate("scatter", name, name, seed=1)
    if what in SAVE:
        run = mazescope.search(maze)
        figure = measured(lambda: SAVE[what](run))
    else:
        figure = asyncio.run(frames())
    print(json.dumps([figure, None]), flush=True)
"""
SEARCHES = [
    # maze, strategy, explore
    ("terrain", "astar", False),
    ("goals", "astar", True),
    *((maze, name, False) for maze in ("walls", "perfect") for name in ("bfs", "astar")),
    *(("terrain", name, True) for name in ("dijkstra", "bfs", "dfs", "greedy", "bidirectional")),
    *(("terrain", name, True) for name in ("any", "round-robin")),
    ("perfect", "wall-follower", False),
    *(("small terrain, diagonal", name, True) for name in ("dijkstra", "astar")),
    ("small terrain", "relax", False),
    *(("new", kind, False) for kind in ("backtracker", "prim", "kruskal", "wilson", "division")),
]
LABELLED = [("random-maze", "GIF"), ("random-maze", "GIF, a frame a step")]
DRAWINGS = [
    # the side of a maze or a bundled name, and what is made
    *product((30, 700, "romania"), ("GIF", "100 explorer frames")),
    *product((30, "romania"), ("page",)),
    ("romania", "slides"),
]


def worker(program: str, tree: Path, folder: str) -> subprocess.Popen:
    return subprocess.Popen(
        [sys.executable, "-c", program],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(tree), "MAZESCOPE_STATE_DIR": folder},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def ask(process: subprocess.Popen, *question: object) -> tuple[float, list]:
    print(json.dumps(question), file=process.stdin, flush=True)
    return json.loads(process.stdout.readline())


def check_out(folder: Path) -> Path:
    """The release's tree."""
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    with tarfile.open(fileobj=BytesIO(archive)) as tar:
        tar.extractall(folder / "release", filter="data")
    return folder / "release"


def compare(
    program: str, cases: dict[str, tuple], tree: Path, folder: str, target: int = 1
) -> None:
    """Time and peak memory of each case, on which both versions must agree."""
    with worker(program, ROOT, folder) as ours, worker(program, tree, folder) as release:
        for label, case in cases.items():
            rounds = [[ask(each, *case, False) for each in (ours, release)] for _ in range(5)]
            assert all(mine[1] == theirs[1] for mine, theirs in rounds)
            times = (statistics.median(pair[side][0] for pair in rounds) for side in (0, 1))
            faster(f"{label}: the release", *times, target)
            mine, theirs = (ask(each, *case, True)[0] for each in (ours, release))
            detail = f"{mine / 1e6:.1f} MB against {theirs / 1e6:.1f} MB"
            figure(f"{label}: peak memory", mine / theirs, "x", at_most=1, detail=detail)


def whole_command(tree: Path, folder: str) -> None:
    def gif(root: Path, start: tuple[str, str] = ("-m", "render")) -> bytes:
        command = [sys.executable, *start, "gif", "random-maze", "out.gif"]
        environment = os.environ | {"PYTHONPATH": str(root), "PYTHONDONTWRITEBYTECODE": ""}
        return subprocess.check_output(command, cwd=folder, env=environment, stderr=subprocess.PIPE)

    times = race(partial(gif, ROOT), partial(gif, tree), rounds=15)
    faster("python -m render gif random-maze: the release", *times, 1.5)
    if Path("/proc/self/status").exists():
        mine, theirs = (int(gif(root, ("-c", PEAK))) / 1000 for root in (ROOT, tree))
        detail = f"{mine:.1f} MB against {theirs:.1f} MB"
        figure("the same: peak memory", mine / theirs, "x", at_most=1, detail=detail)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        tree = check_out(Path(folder))
        compare(WORKER, {f"{case[1]}, {case[0]}": case for case in SEARCHES}, tree, folder)
        compare(DRAWING, {f"{case[1]}, {case[0]}": case for case in DRAWINGS}, tree, folder)
        compare(DRAWING, {f"labelled {case[1]}": case for case in LABELLED}, tree, folder, 2)
        whole_command(tree, folder)


if __name__ == "__main__":
    main()
