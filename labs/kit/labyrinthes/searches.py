"""The course's searches. Each is a strategy of Mazescope's, run until its todo list is empty."""

from collections.abc import Collection

from core.model.grid import OFFSETS, Cell
from core.model.maze import Maze
from core.search.options import SearchOptions
from core.search.run import search
from core.trace.trace import Trace
from labyrinthes.sets import as_grid

Edge = tuple[Cell, Cell]


def maze_to_graph(maze: Collection[Cell]) -> tuple[set[Cell], set[Edge], dict[Edge, int]]:
    """(vertices, edges, weights): the cells, each move to a neighbour, and 1 for each move."""
    vertices = set(maze)
    edges = {
        ((x, y), (x + dx, y + dy))
        for x, y in vertices
        for dx, dy in OFFSETS[:4]
        if (x + dx, y + dy) in vertices
    }
    return vertices, edges, dict.fromkeys(edges, 1)


def reachable_cells(maze: Collection[Cell], source: Cell) -> set[Cell]:
    """The cells that can be reached from `source`; none if it is a wall."""
    if source not in maze:
        return set()
    trace = _explore(maze, source, "bfs")
    return set(map(trace.maze.cell, trace.reached()))


def path_from(maze: Collection[Cell], source: Cell) -> dict[Cell, list[Cell]]:
    """Some path from `source` to each cell that can be reached."""
    return _paths(maze, source, "any")


def shortest_path_from(maze: Collection[Cell], source: Cell) -> dict[Cell, list[Cell]]:
    """A shortest path from `source` to each cell that can be reached."""
    return _paths(maze, source, "bfs")


def _paths(maze: Collection[Cell], source: Cell, strategy: str) -> dict[Cell, list[Cell]]:
    if source not in maze:
        return {}
    trace = _explore(maze, source, strategy)
    width, paths = trace.maze.width, dict[int | None, list[Cell]]({None: []})
    for parent, state in trace.arrivals():
        paths[state] = [*paths[parent], (state % width, state // width)]
    return {path[-1]: path for path in paths.values() if path}


def _explore(maze: Collection[Cell], source: Cell, strategy: str) -> Trace:
    blocks = Maze.of_blocks(*as_grid(maze), source, ())
    return search(blocks, SearchOptions(strategy, explore=True))
