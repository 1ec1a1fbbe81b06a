"""The mazes on which every solver is tried. They are the same on every run and machine.

Those that every solver must get through are no larger than the courses' 30x30, and none has many
open cells, so that a solver may be as slow as a beginner's is.
"""

from dataclasses import replace
from functools import cache
from itertools import cycle, product
from random import Random

from core.generate import generate
from core.judge.small_maze import SmallMaze
from core.model.grid import DOWN, RIGHT, Cell
from core.model.maze import Maze
from core.solvers.tasks import COURSE_SIDE

# fmt: off
_DRAWN = [
    "S", "S.", ".S", "S/.", "./S",          # a single cell, and one move each way
    "S#.", "S#/#.", ".#/#S",                # no path, also not by a diagonal or round the edge
    "S./..", "../.S", "S../.#./...",        # loops
    ".../.S./...", "S.../..../..../....",
    "S.#./..#./###./....",                  # a pocket
    "..../.##./.#S./.###", ".#./.S./#.#",   # the way leads back; dead ends
    # A queue that gets one neighbour a step is nearly always right. Whatever order it tries
    # the directions in, one of these shows that it is not breadth-first.
    "..../S#../..../#...", ".../.S./..#/.../...", "..../...#/...S/....", ".#./..#/.S./#..",
    "#.#../S..../.....", "..#/.../..#/.../.S#", "..S./..../....",
    "#....#/..#..#/..#.S./....#./....../..#...", "...../.S.../..#../.#.../.....",
]
# fmt: on
_SIZES = [(3, 3), (4, 3), (3, 4), (4, 4), (5, 3), (4, 4), (5, 4), (4, 5), (5, 5), (7, 4), (6, 6)]
_MEDIUM = (9, 12), (11, 10), (12, 12), (12, 9), (10, 11)
ROOM_SIDE = 10


@cache
def mazes_for(thin: bool) -> list[SmallMaze]:
    """Small to large, so that the first maze to show a mistake is a simple one."""
    drawn = [_from_rows(drawing.split("/"), thin) for drawing in _DRAWN]
    corridors = [_corridors(3 + seed % 2, thin, seed) for seed in range(4)]
    large = [_scattered(9, 8, thin, seed=0), _long_way(thin)]
    return sorted([*drawn, *corridors, *large], key=lambda small: small.size)


@cache
def mazes_with_goals(thin: bool) -> list[SmallMaze]:
    """The same for a function that takes a goal: the first and the last cell, and the farthest."""
    return [
        replace(small, goal=goal)
        for small in mazes_for(thin)
        for goal in sorted(
            {min(small.cells), max(small.cells), [*small.adjacency.fewest_moves][-1]}
        )
    ]


@cache
def random_mazes(
    count: int, thin: bool, costs: bool, ends: str, medium: bool = False
) -> list[SmallMaze]:
    """`ends` is "start" for no goal, "anywhere" or "corners". With `costs`, most have terrain."""
    mazes = []
    for seed, (width, height) in zip(range(100, 100 + count), cycle(_MEDIUM if medium else _SIZES)):
        if ends == "corners":
            small = _between_corners(width, height if seed % 3 == 0 else width, seed)
        else:
            small = _scattered(width, height, thin, seed)
        if ends == "anywhere":  # the farther of two, for a short way leaves little to get wrong
            (x, y), cells, random = small.start, sorted(small.cells), Random(-seed).random
            two = [cells[int(random() * len(cells))] for _ in range(2)]
            small = replace(small, goal=max(two, key=lambda to: abs(to[0] - x) + abs(to[1] - y)))
        mazes.append(_with_terrain(small, seed) if costs and seed % 5 else small)
    return mazes


@cache
def fields(costs: bool) -> list[SmallMaze]:
    """Where a todo list grows long, and an estimate that is only a little too high tells."""
    mazes = [_between_corners(side, side, side) for side in (12, 13, 14, 20, 24)]
    return [_with_terrain(small, 0) if costs else small for small in mazes]


@cache
def hall() -> SmallMaze:
    """For a limit on takes. The goal is just behind a long wall, so even A* needs a thousand."""
    rows = [*["." * 50] * 47, "S".rjust(50, "."), ".".ljust(50, "#"), "." * 50]
    return replace(_from_rows(rows, False), goal=(49, 49))


@cache
def late_detour() -> SmallMaze:
    """The best way sets off sideways, and the straight one is blocked just before the goal.

    An estimate that is 3% too high takes the second, even if its priorities cannot be read.
    """
    far = 87
    rows = ["." * far + "...", "." + "#" * far + "#.", "S" + "." * far + "#."]
    rows += [*["#" * far + ".#."] * 2, "#" * far + "..."]
    return replace(_from_rows(rows, False), goal=(far + 2, 2))


@cache
def at_the_goal() -> list[SmallMaze]:
    """The last is for a solver that goes from corner to corner."""
    drawn = (_from_rows(drawing.split("/"), False) for drawing in ("S./..", ".../.S./...", "S"))
    return [replace(small, goal=small.start) for small in drawn]


def room(side: int, thin: bool, to_goal: bool) -> SmallMaze:
    """Open ground, which has the most paths between two corners."""
    small = _from_rows(["S".ljust(side, "."), *["." * side] * (side - 1)], thin)
    return replace(small, goal=(side - 1, side - 1)) if to_goal else small


@cache
def rooms(thin: bool, to_goal: bool) -> list[SmallMaze]:
    """A search that heads for its goal shows how it grows only if the goal is cut off."""
    last = ROOM_SIDE - 1
    walled = room(ROOM_SIDE, False, to_goal)
    walled = replace(walled, cells=walled.cells - {(last - 1, last), (last, last - 1)})
    return [room(ROOM_SIDE, thin, to_goal), *([walled] if to_goal else [])]


@cache
def long_corridor() -> SmallMaze:
    """One path of more cells than Python's usual depth of recursion."""
    side = 45
    turns = ["#" * (side - 1) + ".", "." + "#" * (side - 1)]
    rows = [turns[y // 2 % 2] if y % 2 else "." * side for y in range(side)]
    return replace(_from_rows(["S" + rows[0][1:], *rows[1:]], False), goal=(side - 1, side - 1))


def _from_rows(rows: list[str], thin: bool) -> SmallMaze:
    """With thin walls, a `#` is a cell that is walled in."""
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    (start,) = (cell for cell, mark in marks.items() if mark == "S")
    terrain = bytes(mark != "#" for mark in marks.values())
    blocks = Maze.of_blocks(len(rows[0]), len(rows), terrain, start, ())
    small = SmallMaze.of(replace(blocks, thin=thin), start)
    return replace(small, cells=frozenset(marks)) if thin else small


def _scattered(width: int, height: int, thin: bool, seed: int) -> SmallMaze:
    random = Random(seed).random  # the one method whose results Python promises to keep
    cells: list[Cell] = list(product(range(width), range(height)))
    start = cells[int(random() * len(cells))] if seed % 2 else (0, 0)
    walls = 0.1 + 0.2 * random()
    if not thin:
        return SmallMaze(
            width, height, start, frozenset(c for c in cells if random() > walls) | {start}
        )
    inner = [((x, y), RIGHT) for x, y in cells if x + 1 < width]
    inner += [((x, y), DOWN) for x, y in cells if y + 1 < height]
    passages = frozenset(passage for passage in inner if random() > walls)
    return SmallMaze(width, height, start, frozenset(cells), passages)


def _between_corners(width: int, height: int, seed: int) -> SmallMaze:
    small, corner = _scattered(width, height, False, 2 * seed), (width - 1, height - 1)
    return replace(small, cells=small.cells | {corner}, goal=corner)


def _with_terrain(small: SmallMaze, seed: int) -> SmallMaze:
    """Small differences in cost make the close calls that an estimate can get wrong."""
    random, most = Random(seed + 0.5).random, (9, 3, 4)[seed % 3]
    costs = ((cell, 1 + int(most * random() ** 2)) for cell in sorted(small.cells))
    return replace(small, costs=frozenset(pair for pair in costs if pair[1] > 1))


def _corridors(side: int, thin: bool, seed: int) -> SmallMaze:
    side *= 2 if thin else 1
    maze = generate("backtracker", side, side, seed=seed, loops=0.1 * seed, blocks=not thin)
    return SmallMaze.of(maze, maze.start)


def _long_way(thin: bool) -> SmallMaze:
    """One long path: round the rim of the course's grid, or nearly as far as marks can count."""
    if thin:
        rows = [((x, y), RIGHT) for x in range(11) for y in range(5)]
        turns = [((0 if y % 2 else 11, y), DOWN) for y in range(4)]
        cells = frozenset(product(range(12), range(5)))
        return SmallMaze(12, 5, (0, 0), cells, frozenset(rows + turns))
    inside = COURSE_SIDE - 2
    top = ["S" + "." * (inside + 1), "#" * (inside + 1) + "."]
    return _from_rows([*top, *["." + "#" * inside + "."] * (inside - 1), "." * COURSE_SIDE], thin)
