"""The kit against a beginner's search, checking a class, and replaying a solver."""

import compileall
import json
import os
import subprocess
import sys
import tempfile
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from benchmarks.harness import faster, figure, race, slower
from benchmarks.release import ROOT, check_out
from core import formats
from core.request import Request
from labyrinthes import TOP_LEFT, load_maze, maze_to_graph, shortest_path_from
from tests.core.judge.mutation import source_of
from tests.mazescope.classroom.sample_class import CORRECT, MISTAKES, hand_in
from tests.mazescope.classroom.sample_class.searches import SEARCHES
from tui.app import FILE_POLL_SECONDS
from tui.state.runs import runs_for

Cell = tuple[int, int]
CLASS_SIZE = 25


def scanning(maze: set[Cell], source: Cell) -> dict[Cell, list[Cell]]:
    """Breadth-first, but it looks at every vertex to find a cell's neighbours."""
    vertices, edges, _ = maze_to_graph(maze)
    paths, todo = {source: [source]}, [source]
    for cell in todo:
        for vertex in vertices:
            if (cell, vertex) in edges and vertex not in paths:
                paths[vertex] = [*paths[cell], vertex]
                todo.append(vertex)
    return paths


def kit() -> None:
    maze = load_maze("random-maze")
    ours, theirs = (
        {cell: len(path) for cell, path in search(maze, TOP_LEFT).items()}
        for search in (shortest_path_from, scanning)
    )
    assert ours == theirs
    times = race(
        lambda: shortest_path_from(maze, TOP_LEFT), lambda: scanning(maze, TOP_LEFT), rounds=15
    )
    faster("Kit shortest_path_from, 30x30, against scanning all vertices", *times, at_least=20)


def verdicts(path: Path, tree: Path = ROOT, *options: str) -> list[dict[str, str]]:
    command = [sys.executable, "-m", "mazescope", "check", str(path), "--json", *options]
    done = subprocess.run(
        command,
        stdout=subprocess.PIPE,
        cwd=tree,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [tree, tree / "labs/kit"]))},
    )
    findings: list[dict[str, str]] = json.loads(done.stdout)
    return findings


def whole_class(work: str, texts: list[str]) -> None:
    with tempfile.TemporaryDirectory() as name:
        files = {f"{n:02}.py": text for n, text in enumerate(islice(cycle(texts), CLASS_SIZE))}
        folder = hand_in(Path(name), files)
        together, alone = verdicts(folder), verdicts(folder / "00.py")
        assert together[: len(alone)] == alone
        assert len({finding["file"] for finding in together}) == CLASS_SIZE
        times = race(lambda: verdicts(folder), lambda: verdicts(folder / "00.py"), rounds=3)
    slower(work, *times, at_most=10)


def compile_all(tree: Path) -> None:
    """As an installed package would be."""
    for package in "core", "mazescope":
        compileall.compile_dir(tree / package, quiet=1)


def against_release(work: str, texts: list[str], *options: str) -> None:
    """Processor time of the command and all its children, on work that both versions judge."""
    with tempfile.TemporaryDirectory() as name:
        release = check_out(Path(name))
        compile_all(release)
        files = {f"{n:02}.py": text for n, text in enumerate(islice(cycle(texts), CLASS_SIZE))}
        folder = hand_in(Path(name, "class"), files)
        found: dict[Path, list[str]] = {}

        def check(tree: Path) -> None:
            found[tree] = [row["verdict"] for row in verdicts(folder, tree, *options)]

        works = (partial(check, tree) for tree in (ROOT, release))
        times = race(*works, rounds=3, clock=lambda: sum(os.times()[2:4]))
        assert found[ROOT] == found[release]
    slower(f"Check {CLASS_SIZE} {work}, against the release", *times, at_most=1.5)


def save_to_replay() -> None:
    """What the explorer does on noticing a save, after the longest wait for noticing it."""
    maze = formats.load("random-maze")
    with tempfile.TemporaryDirectory() as name:
        for sample in "grid_of_paths", "grid_with_nodes", "grid_with_recursion":
            file = hand_in(Path(name), {"mine.py": SEARCHES[sample].text}) / "mine.py"
            request = Request(solvers=(str(file),))
            assert runs_for(maze, request)[0].trace.code
            work = partial(runs_for, maze, request)
            (seconds,) = race(work, clock=lambda: sum(os.times()[:4]))
            figure(
                f"From saving to the replay, 30x30, {sample}",
                FILE_POLL_SECONDS + seconds,
                "s",
                at_most=1,
            )


def main() -> None:
    compile_all(ROOT)
    kit()
    mixed = [*CORRECT.values(), *(mistake.text for mistake in MISTAKES.values())]
    against_release("different files of the courses", mixed)
    astar, dijkstra = source_of("astar", "terrain"), source_of("dijkstra", "adjacency")
    against_release("right A* on terrain", [astar], "--function", "solve=astar")
    against_release("right Dijkstra on graphs", [dijkstra], "--function", "solve=dijkstra")
    save_to_replay()
    whole_class("Check 25 copies of a solver, against one", [CORRECT["queue.py"]])
    whole_class("Check 25 different files, half of them wrong, against one", mixed)


if __name__ == "__main__":
    main()
