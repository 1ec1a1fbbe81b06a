"""Labyrinthes, lesson 2: the same search, but each cell remembers how it was reached."""

from labyrinthes_1_reachable import Cell, neighbours

from labyrinthes import BOTTOM_RIGHT, TOP_LEFT, display_maze, load_maze


def path_from(maze: set[Cell], source: Cell) -> dict[Cell, list[Cell]]:
    """A new cell's path is that of the cell it was reached from, and one move more."""
    paths = {source: [source]} if source in maze else {}
    todo = set(paths)
    while todo:
        cell = todo.pop()
        for near in neighbours(maze, cell):
            if near not in paths:
                paths[near] = [*paths[cell], near]
                todo.add(near)
    return paths


if __name__ == "__main__":
    maze = load_maze("mazes/random-maze.py")
    path = path_from(maze, TOP_LEFT)[BOTTOM_RIGHT]
    print(f"This path to the far corner has {len(path) - 1} moves. Is there a shorter one?")
    display_maze(maze, path=path)
