"""Whether a reading of a file has a path. That tells a likely legend from an unlikely one."""

from collections.abc import Collection, Iterator


def connects(terrain: bytes, width: int, start: int, goals: Collection[int]) -> bool:
    """Whether open cells lead from one index to any of some others."""
    return any(cell in goals for cell in _reached(terrain, width, start))


def is_one_piece(terrain: bytes, width: int) -> bool:
    """Whether every open cell can be reached from every other."""
    first = len(terrain) - len(terrain.lstrip(b"\0"))
    open_cells = len(terrain) - terrain.count(0)
    return not open_cells or sum(1 for _ in _reached(terrain, width, first)) == open_cells


def _reached(terrain: bytes, width: int, start: int) -> Iterator[int]:
    unvisited, todo = bytearray(terrain), [start]
    while todo:
        if 0 <= (cell := todo.pop()) < len(unvisited) and unvisited[cell]:
            unvisited[cell] = 0
            yield cell
            left = cell - 1 if cell % width else -1
            right = cell + 1 if (cell + 1) % width else -1
            todo += cell - width, left, right, cell + width
