"""Changes to a maze. Each gives a new maze and touches only the bytes around one cell."""

from dataclasses import replace

from core.errors import MazescopeError
from core.language import _
from core.model.grid import OFFSETS, Cell, opposite
from core.model.maze import WALL, Maze


def beside(cell: Cell, direction: int) -> Cell:
    return cell[0] + OFFSETS[direction][0], cell[1] + OFFSETS[direction][1]


def with_terrain(maze: Maze, cell: Cell, cost: int) -> Maze:
    """The maze with a cell walled up, or open at a cost."""
    index = maze.index(cell)
    if cost == WALL and (cell == maze.start or cell in maze.goals):
        raise MazescopeError(_("a wall cannot stand on the start or a goal; move that first"))
    terrain, exits = bytearray(maze.terrain), bytearray(maze.exits)
    weights, marks = dict(maze.weights), dict(maze.marks)
    terrain[index] = cost
    for direction in range(4):
        if maze.is_open(near := beside(cell, direction)):
            # The weight of a move into the cell would override its new cost.
            weights.pop((maze.index(near), opposite(direction)), None)
            if WALL in (cost, maze.terrain[index]):
                _join(exits, index, maze.index(near), direction, joined=cost != WALL)
                weights.pop((index, direction), None)
    gaps = maze.gaps
    if cost == WALL:
        marks.pop(cell, None)
        gaps -= {(cell, direction) for direction in range(4)}
    return replace(
        maze, terrain=bytes(terrain), exits=bytes(exits), weights=weights, marks=marks, gaps=gaps
    )


def has_wall(maze: Maze, cell: Cell, direction: int) -> bool:
    return not maze.open_sides[maze.index(cell)] >> direction & 1


def with_wall(maze: Maze, cell: Cell, direction: int, wall: bool) -> Maze:
    """A thin-wall maze with the wall on one side of a cell put up or taken down."""
    near = beside(cell, direction)
    if not maze.is_open(cell) or (maze.contains(near) and not maze.is_open(near)):
        raise MazescopeError(_("that wall belongs to a solid cell; open the cell with 1 first"))
    if not maze.contains(near):
        gap = {(cell, direction)}
        return replace(maze, gaps=maze.gaps - gap if wall else maze.gaps | gap)
    exits, weights = bytearray(maze.exits), dict(maze.weights)
    _join(exits, maze.index(cell), maze.index(near), direction, joined=not wall)
    if wall:
        weights.pop((maze.index(cell), direction), None)
        weights.pop((maze.index(near), opposite(direction)), None)
    return replace(maze, exits=bytes(exits), weights=weights)


def with_start(maze: Maze, cell: Cell) -> Maze:
    return _opened_and_unmarked(maze, cell).with_ends(start=cell)


def with_only_goal(maze: Maze, cell: Cell) -> Maze:
    return _opened_and_unmarked(maze, cell).with_ends(goals=[cell])


def with_goal_toggled(maze: Maze, cell: Cell) -> Maze:
    if cell not in maze.goals:
        return _opened_and_unmarked(maze, cell).with_ends(goals=[*maze.goals, cell])
    if len(maze.goals) == 1:
        raise MazescopeError(_("this is the only goal; put down another one first"))
    return maze.with_ends(goals=[goal for goal in maze.goals if goal != cell])


def _opened_and_unmarked(maze: Maze, cell: Cell) -> Maze:
    maze = maze if maze.is_open(cell) else with_terrain(maze, cell, 1)
    return replace(maze, marks={at: mark for at, mark in maze.marks.items() if at != cell})


def _join(exits: bytearray, here: int, there: int, direction: int, *, joined: bool) -> None:
    for index, bit in (here, 1 << direction), (there, 1 << opposite(direction)):
        exits[index] = exits[index] | bit if joined else exits[index] & ~bit
