"""Labyrinthes, lesson 3: a colour map of path lengths shows which paths are too long.

From a cell, its neighbour is one move away. So if their colours are far apart, the longer of
the two paths cannot be a shortest one.
"""

from labyrinthes_1_reachable import Cell, neighbours

from labyrinthes import TOP_LEFT, display_maze, load_maze, path_from


def lengths_of(paths: dict[Cell, list[Cell]]) -> dict[Cell, int]:
    """The number of moves in each path."""
    return {cell: len(path) - 1 for cell, path in paths.items()}


def jumps(lengths: dict[Cell, int]) -> list[tuple[Cell, Cell]]:
    """The pairs of neighbours of which the second is more than one move farther."""
    cells = set(lengths)
    pairs = [(cell, near) for cell in lengths for near in neighbours(cells, cell)]
    return [(cell, near) for cell, near in pairs if lengths[near] > lengths[cell] + 1]


if __name__ == "__main__":
    maze = load_maze("mazes/random-maze.py")
    lengths = lengths_of(path_from(maze, TOP_LEFT))
    print(f"{len(jumps(lengths))} jumps. Each proves a path too long:")
    for cell, near in jumps(lengths)[:3]:
        print(f"  {near} took {lengths[near]} moves; through {cell} it takes {lengths[cell] + 1}")
    display_maze(maze, map=lengths)
