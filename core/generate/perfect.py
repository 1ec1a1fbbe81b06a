"""The generators of perfect mazes, in which one path leads from any cell to any other.

This is the code that runs, and the code that the explorer and the slides show. Every wall of
the grid stands at first. The grid and the todo list do the recording.
"""

from core.generate.cell_grid import CellGrid
from core.generate.randomness import Rng
from core.generate.todo import Room, Sets, Walk, WallBag
from core.search.algorithms.todo import Stack


def backtracker(grid: CellGrid, rng: Rng, stack: Stack[int]) -> None:
    """A depth-first search in random order."""
    first = rng.below(grid.size)
    grid.join(first)
    stack.add(first)
    while stack:
        cell = stack.take()
        if outside := grid.neighbours_outside(cell):
            neighbour = rng.choice(outside)
            grid.carve(cell, neighbour)
            stack.add(cell)
            stack.add(neighbour)


def prim(grid: CellGrid, rng: Rng, walls: WallBag) -> None:
    """Grow the maze through any wall on its rim."""
    first = rng.below(grid.size)
    grid.join(first)
    walls.extend(grid.walls_to_outside(first))
    while walls:
        cell, beyond = walls.take(rng)
        if not grid.joined[beyond]:
            grid.carve(cell, beyond)
            walls.extend(grid.walls_to_outside(beyond))


def kruskal(grid: CellGrid, rng: Rng, walls: WallBag) -> None:
    """Open any wall that parts two sets of cells."""
    sets = Sets(grid.size)  # one for each cell
    walls.extend(grid.inner_walls())
    while walls:
        cell, beyond = walls.take(rng)
        a, b = sets.find(cell), sets.find(beyond)
        if a != b:
            grid.carve(cell, beyond)
            sets.merge(a, b)


def wilson(grid: CellGrid, rng: Rng, walk: Walk) -> None:
    """Walk at random to the maze, without loops."""
    grid.join(grid.middle)
    for cell in grid.cells:
        while not grid.joined[cell]:
            while walk.holds[cell]:  # it made a loop
                walk.holds[walk.erase_last()] = False
            walk.add(cell)
            walk.holds[cell] = True
            cell = grid.any_neighbour(cell, rng)
        while walk:
            before = walk.take()
            grid.carve(cell, before)
            cell = before


def division(grid: CellGrid, rng: Rng, rooms: Stack[Room]) -> None:
    """Split each room by a wall with one door."""
    rooms.add((0, 0, grid.width, grid.height))
    while rooms:
        x, y, w, h = rooms.take()
        if w > h or (w == h > 1 and rng.below(2)):
            cut = 1 + rng.below(w - 1)
            grid.door_left(x + cut, y + rng.below(h))
            rooms.add((x, y, cut, h))
            rooms.add((x + cut, y, w - cut, h))
        elif h > 1:
            cut = 1 + rng.below(h - 1)
            grid.door_above(x + rng.below(w), y + cut)
            rooms.add((x, y, w, cut))
            rooms.add((x, y + cut, w, h - cut))
