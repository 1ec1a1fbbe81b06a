"""Labyrinthes, lesson 1: which cells can be reached from the top left corner?"""

from labyrinthes import TOP_LEFT, display_maze, load_maze

Cell = tuple[int, int]


def neighbours(maze: set[Cell], cell: Cell) -> list[Cell]:
    """The open cells to the right, below, to the left and above."""
    x, y = cell
    return [near for near in [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)] if near in maze]


def reachable_cells(maze: set[Cell], source: Cell) -> set[Cell]:
    """Take any cell from the todo list, and add its new neighbours, until none is left."""
    reached = {source} & maze
    todo = set(reached)
    while todo:
        for near in neighbours(maze, todo.pop()):
            if near not in reached:
                reached.add(near)
                todo.add(near)
    return reached


if __name__ == "__main__":
    maze = load_maze("mazes/random-maze.py")
    cells = reachable_cells(maze, TOP_LEFT)
    print(f"{len(cells)} of {len(maze)} open cells can be reached. The others stay white.")
    display_maze(maze, cells=cells)
