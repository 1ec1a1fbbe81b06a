"""Labyrinthes, lesson 4: mend every jump, and all paths are shortest.

This is Mazescope's strategy `relax`. With a queue for the todo list no path would ever need
mending, and it would be `bfs`.
"""

from labyrinthes_1_reachable import Cell, neighbours
from labyrinthes_3_jumps import jumps, lengths_of

from labyrinthes import BOTTOM_RIGHT, TOP_LEFT, display_maze, load_maze


def shortest_path_from(maze: set[Cell], source: Cell) -> dict[Cell, list[Cell]]:
    """A cell goes back on the todo list whenever a shorter path to it turns up."""
    paths = {source: [source]} if source in maze else {}
    todo = set(paths)
    while todo:
        cell = todo.pop()
        for near in neighbours(maze, cell):
            if near not in paths or len(paths[cell]) + 1 < len(paths[near]):
                paths[near] = [*paths[cell], near]
                todo.add(near)
    return paths


if __name__ == "__main__":
    maze = load_maze("mazes/random-maze.py")
    paths = shortest_path_from(maze, TOP_LEFT)
    lengths = lengths_of(paths)
    print(f"{len(jumps(lengths))} jumps. The far corner is {lengths[BOTTOM_RIGHT]} moves away.")
    display_maze(maze, map=lengths, path=paths[BOTTOM_RIGHT])
