"""Large named graphs, and searches whose tree explodes. Each runs as a command of its own."""

import os
import random
import subprocess
import sys
import tempfile
from itertools import combinations, pairwise, permutations
from pathlib import Path

from benchmarks.harness import figure


def cost_of(*args: object, exit_code: int = 0) -> tuple[float, float]:
    """The processor seconds and the peak megabytes of `mazescope ARGS`."""
    command = [sys.executable, "-m", "mazescope", *map(str, args)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as child:
        _, status, usage = os.wait4(child.pid, 0)
    assert os.waitstatus_to_exitcode(status) == exit_code
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (
        1e6 if sys.platform == "darwin" else 1e3
    )


def write_graph(path: Path, edges: int) -> None:
    """A ring, with three random chords at each node."""
    rng, nodes = random.Random(1), edges // 4
    with path.open("w", encoding="utf-8") as file:
        file.write("undirected\nstart n0\ngoal n1\n")
        for node in range(nodes):
            for other in (node + 1) % nodes, *rng.sample(range(nodes), 3):
                file.write(f"n{node} n{other} {(node + other) % 97 + 1}\n")


def draw_the_largest(folder: Path) -> None:
    """Graphs at the limits of what is drawn, against Romania."""
    rng, path, out = random.Random(1), folder / "graph.edges", folder / "graph.png"
    scattered = {*pairwise(range(250)), *rng.sample(list(combinations(range(250), 2)), 750)}
    romania = min(cost_of("png", "romania", out, "-s", "ucs")[0] for _ in range(3))
    for name, direction, edges in (
        ("a complete graph of 45 nodes", "undirected", combinations(range(45), 2)),
        ("the same with edges both ways", "directed", permutations(range(45), 2)),
        ("250 nodes and 1,000 edges", "undirected", sorted(scattered)),
        ("a chain of 250 nodes", "undirected", pairwise(range(250))),
    ):
        lines = "".join(f"n{a} n{b} {rng.randint(1, 99)}\n" for a, b in edges)
        path.write_text(f"{direction}\nstart n0\ngoal n44\n{lines}", encoding="utf-8")
        seconds, megabytes = cost_of("png", path, out, "-s", "ucs")
        detail = f"{seconds:.1f} s, {megabytes:.0f} MB"
        figure(f"png of {name}, against Romania", seconds / romania, "x", at_most=8, detail=detail)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        draw_the_largest(Path(folder))
        costs = []
        for edges in 100_000, 1_000_000:
            write_graph(path := Path(folder, "graph.edges"), edges)
            costs.append(cost_of("solve", path, "--explore"))
    for unit, small, large in zip(("s", "MB"), *costs, strict=True):
        work = f"solve --explore, a million edges against 100,000 ({unit})"
        figure(work, large / small, "x", at_most=15, detail=f"{large:,.1f} against {small:,.1f}")
    for run in (
        "bfs:repeats=allow",
        "dfs-stack:repeats=allow",
        "ucs:repeats=allow",
        "iddfs:repeats=path",
    ):
        seconds, megabytes = cost_of("solve", "empty_maze", "-s", run, exit_code=1)
        figure(f"{run} on open ground gives up", seconds, "s", at_most=10)
        figure("  and takes", megabytes, "MB", at_most=500)


if __name__ == "__main__":
    main()
