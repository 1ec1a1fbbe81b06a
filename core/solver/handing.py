"""Handing a maze to a function in the form that its course uses."""

from collections.abc import Iterable
from typing import Any

from core.grid import Cell
from core.solver.answers import Answer
from core.solver.review import Flaw, Ground
from core.solver.tasks import Given

COURSE_SIZE = 30


def arguments(ground: Ground, given: Given) -> tuple[Any, Cell]:
    """(maze, source), newly made, and always in the same order so that a run repeats."""
    moves = ground.moves
    if given is Given.GRAPH:
        weights = {(here, there): cost for here in moves for there, cost in moves[here].items()}
        return (set(moves), set(weights), weights), ground.start
    if not ground.maze.thin:
        return set(moves), ground.start
    # A set of cells knows no thin walls, so each passage becomes a cell between two others.
    cells = {(2 * x, 2 * y) for x, y in moves}
    cells.update((x + to_x, y + to_y) for x, y in moves for to_x, to_y in moves[x, y])
    return cells, (2 * ground.start[0], 2 * ground.start[1])


def on_own_grid(ground: Ground, given: Given, answer: Answer) -> Answer:
    """The answer without the cells that `arguments` put into passages."""
    if given is Given.GRAPH or not ground.maze.thin or isinstance(answer, Flaw):
        return answer
    if isinstance(answer, dict):
        return {cell: _halved(path) for key, path in answer.items() for cell in _halved([key])}
    return _halved(answer)


def make_room(names: dict[str, Any], ground: Ground, given: Given, lost: set[str]) -> None:
    """Let WIDTH and HEIGHT cover the maze, as a student would who opened a larger one.

    `lost` are the names that a skipped statement should have set.
    """
    zoom = 2 if ground.maze.thin and given is Given.CELLS else 1
    for name, size in ("WIDTH", ground.maze.width), ("HEIGHT", ground.maze.height):
        own = names.get(name, COURSE_SIZE if name in lost else None)
        if isinstance(own, int):
            names[name] = max(own, zoom * size)


def _halved(cells: Iterable[Cell]) -> list[Cell]:
    return [(x // 2, y // 2) for x, y in cells if x % 2 == y % 2 == 0]
