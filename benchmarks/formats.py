"""Reading maze files, against what a user would do otherwise and against the search itself."""

import ast
import io
import random
import tracemalloc
from functools import partial

from PIL import Image

from benchmarks.harness import faster, figure, race, slower
from core import formats
from core.model.maze import Maze
from core.search.options import SearchOptions
from core.search.run import search

GROWTH = 8
"""How much larger the second input is when testing for linear time."""


def scatter(width: int, height: int) -> Maze:
    """A quarter walls, with open rows at the top and bottom and an open column on the left."""
    terrain = bytearray(random.Random(0).randbytes(width * height).translate(b"\0\1\1\1" * 64))
    terrain[:width] = terrain[-width:] = b"\1" * width
    terrain[::width] = b"\1" * height
    return Maze.of_blocks(width, height, bytes(terrain), (0, 0), [(width - 1, height - 1)])


def cells_file(side: int) -> None:
    data = repr({(x, y) for x in range(side) for y in range(side)}).encode()
    work = f"load {side * side:,} cells"
    evaluated = []
    (theirs,) = race(lambda: evaluated.append(ast.literal_eval(data.decode())), rounds=1)
    assert set(formats.parse(data).open_cells()) == evaluated.pop()
    (ours,) = race(partial(formats.parse, data), rounds=3)
    faster(f"{work}, against ast.literal_eval", ours, theirs, at_least=30)
    tracemalloc.start()
    formats.parse(data)
    peak = tracemalloc.get_traced_memory()[1] + len(data)
    tracemalloc.stop()
    figure(f"{work}: peak memory, the file included", peak / 1e6, "MB", at_most=100)


def picture_file(side: int) -> None:
    maze, file = scatter(side, side), io.BytesIO()
    pixels = Image.frombytes("L", (side, side), maze.terrain)
    pixels.point([0] + [255] * 255, "1").save(file, "PNG")  # no text chunk to give the grid away
    assert formats.parse(file.getvalue()) == maze
    ours, bfs = race(
        partial(formats.parse, file.getvalue()), partial(search, maze, SearchOptions()), rounds=1
    )
    slower(f"load a {side}x{side} PNG, a pixel a cell, against its BFS", ours, bfs, at_most=1)


def growth(shape: str, small: Maze, large: Maze) -> None:
    for name in ("mazescope", "cells", "graph", "lab", "blocks", "matrix", "movingai"):
        files = [formats.dump(maze, name) for maze in (small, large)]
        assert formats.parse(files[1]).width == large.width
        short, long = race(*(partial(formats.parse, data) for data in files), rounds=3)
        ratio = long / short / GROWTH
        figure(f"{name}, {shape}: time a cell at {GROWTH} times the size", ratio, "x", at_most=2)


def by_structure(maze: Maze) -> None:
    """What it costs to work out an alphabet or to search a script, beside a known one."""
    drawing, table = formats.dump(maze, "blocks"), formats.dump(maze, "matrix")
    rows = (b"    [%s],\n" % row for row in table.replace(b"S", b"0").replace(b"F", b"0").split())
    script = b"maze = [\n" + b"".join(rows) + b"]\nshow(maze)\n"
    for work, ours, known in (
        ("X for walls, against #", drawing.replace(b"#", b"X"), drawing),
        ("a list in a script, against CSV", script, table),
    ):
        assert formats.parse(ours) == maze
        times = race(partial(formats.parse, ours), partial(formats.parse, known), rounds=3)
        slower(f"load {len(maze.terrain):,} cells: {work}", *times)


def edge_lists(edges: int) -> None:
    """What it costs to work out somebody's layout, beside our own, where nothing is in doubt."""
    rng = random.Random(0)
    ends = (rng.sample(range(edges // 3), 2) for _ in range(edges))
    rows = "S G 1\n" + "".join(f"n{a} n{b} {rng.randrange(99)}\n" for a, b in ends)
    texts = f"directed\n{rows}", rows, "from,to,km\n" + rows.replace(" ", ",")
    loads = [partial(formats.parse_problem, text.encode(), directed=True) for text in texts]
    assert loads[0]() == loads[1]() == loads[2]()
    own, *others = race(*loads, rounds=3)
    for work, time in zip(("a plain list", "CSV"), others, strict=True):
        slower(f"load {edges:,} edges: {work}, against our own format", time, own, at_most=2)


def main() -> None:
    cells_file(1000)  # literal_eval needs 3 GB for this
    picture_file(4001)
    by_structure(scatter(1000, 1000))
    edge_lists(100_000)
    growth("many rows", scatter(100, 50), scatter(100, 50 * GROWTH))
    growth("one long row", scatter(5000, 1), scatter(5000 * GROWTH, 1))


if __name__ == "__main__":
    main()
