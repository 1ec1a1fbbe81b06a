"""The kit against a beginner's search, and checking a class against checking one file."""

import json
import subprocess
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path

from benchmarks.harness import faster, race, slower
from labyrinthes import TOP_LEFT, load_maze, maze_to_graph, shortest_path_from
from tests.mazescope.check.sample_class import CORRECT, MISTAKES, hand_in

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


def verdicts(path: Path) -> list[dict[str, str]]:
    command = [sys.executable, "-m", "mazescope", "check", str(path), "--json"]
    findings: list[dict[str, str]] = json.loads(subprocess.run(command, capture_output=True).stdout)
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


def main() -> None:
    kit()
    whole_class("Check 25 copies of a solver, against one", [CORRECT["queue.py"]])
    mixed = [*CORRECT.values(), *(mistake.text for mistake in MISTAKES.values())]
    whole_class("Check 25 different files, half of them wrong, against one", mixed)


if __name__ == "__main__":
    main()
