"""Open ground: scattered blocks, and patches of costly terrain."""

from array import array
from collections.abc import Iterable
from dataclasses import replace

from core import progress
from core.generate.randomness import Rng
from core.model import grid
from core.model.maze import MAX_TERRAIN, WALL, Maze
from core.search.options import SearchOptions
from core.search.run import search


def scatter(width: int, height: int, share: float, rng: Rng) -> Maze:
    """A maze in which `share` of the cells are walls, and the corners are joined."""

    def maze_of(terrain: Iterable[int]) -> Maze:
        return Maze.of_blocks(width, height, bytes(terrain), (0, 0), [(width - 1, height - 1)])

    size = width * height
    terrain = bytearray([1]) * size
    _add_walls(terrain, array("i", range(1, size - 1)), round(share * size), rng)
    if not search(maze_of(terrain), SearchOptions("astar")).found:
        # Dig the path that meets the fewest walls, and put those walls up elsewhere.
        diggable = maze_of(grid.each(bytes(terrain), lambda cost: cost or MAX_TERRAIN))
        path = search(diggable, SearchOptions("astar")).route
        dug, kept = sum(terrain[cell] == WALL for cell in path), set(path)
        for cell in path:
            terrain[cell] = 1
        spare = array("i", (cell for cell in range(size) if terrain[cell] and cell not in kept))
        _add_walls(terrain, spare, dug, rng)
    return maze_of(terrain)


def _add_walls(terrain: bytearray, places: "array[int]", count: int, rng: Rng) -> None:
    for done in range(min(count, len(places))):
        terrain[rng.pop(places)] = WALL
        if not done % progress.BATCH:
            progress.report("generating", done, count)


def with_hills(maze: Maze, rng: Rng) -> Maze:
    costs = bytearray(_hills(maze.width, maze.height, rng))
    for end in (maze.start, *maze.goals):  # in a text file, its letter would hide a cost
        costs[maze.index(end)] = 1
    floor = grid.each(maze.terrain, lambda cost: 255 if cost else 0)
    return replace(maze, terrain=grid.common(floor, bytes(costs)))


def _hills(width: int, height: int, rng: Rng) -> bytes:
    """A cost for every cell: smooth hills that rise to 9, on plains that cost 1."""
    pitch = max(2, min(12, max(width, height) // 5))
    knots = [[rng.random() for _ in range(width // pitch + 2)] for _ in range(height // pitch + 2)]
    steps = [step / pitch for step in range(pitch)]
    eased = [step * step * (3 - 2 * step) for step in steps]
    levels = bytearray()
    for y in range(height):
        above, below, down = knots[y // pitch], knots[y // pitch + 1], eased[y % pitch]
        row = [255 * (a + (b - a) * down) for a, b in zip(above, below, strict=True)]
        levels.extend(
            int(row[x // pitch] + (row[x // pitch + 1] - row[x // pitch]) * eased[x % pitch])
            for x in range(width)
        )
        progress.report("generating", y, height)
    peak = max(levels)
    plain = (min(levels) + peak) // 2
    rise = (MAX_TERRAIN - 1) * 1.25 / max(peak - plain, 1)
    return grid.each(bytes(levels), lambda at: min(1 + int(max(at - plain, 0) * rise), MAX_TERRAIN))
