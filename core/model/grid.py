"""Cells, directions, and operations on a whole grid of bytes at once.

A grid is one byte a cell, row by row. Treating it as one big integer does the work of a
loop over every cell some fifty times faster.
"""

from collections.abc import Callable

Cell = tuple[int, int]
"""(x, y), from the top left."""

RIGHT, DOWN, LEFT, UP = range(4)
OFFSETS: tuple[Cell, ...] = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))
"""The (dx, dy) of each direction, in the order in which neighbours are tried. The last four are
the diagonals."""


def cell_name(cell: Cell) -> str:
    """A cell as sentences and lists write it."""
    return f"({cell[0]},{cell[1]})"


def opposite(direction: int) -> int:
    """The direction that leads back."""
    return direction ^ 2


def direction_between(a: Cell, b: Cell) -> int | None:
    """The direction that leads from `a` to `b`, or None if they do not touch."""
    offset = (b[0] - a[0], b[1] - a[1])
    return OFFSETS.index(offset) if offset in OFFSETS else None


def each(grid: bytes, rule: Callable[[int], int]) -> bytes:
    """`rule` applied to every byte."""
    if len(grid) < 256:  # worksheets try many tiny mazes
        return bytes(map(rule, grid))
    return grid.translate(bytes(map(rule, range(256))))


def union(*grids: bytes) -> bytes:
    """The bits that are set in any of the grids."""
    bits = 0
    for grid in grids:
        bits |= int.from_bytes(grid)
    return bits.to_bytes(len(grids[0]))


def common(a: bytes, b: bytes) -> bytes:
    """The bits that are set in both grids."""
    return (int.from_bytes(a) & int.from_bytes(b)).to_bytes(len(a))


def neighbours(grid: bytes, width: int, direction: int) -> bytes:
    """For every cell, the byte of its neighbour along `direction`; 0 beyond the border."""
    dx, dy = OFFSETS[direction]
    shift = dy * width + dx
    gap = bytes(min(abs(shift), len(grid)))
    moved = bytearray(grid[shift:] + gap if shift >= 0 else gap + grid[:shift])
    if dx:
        moved[width - 1 if dx > 0 else 0 :: width] = bytes(len(grid) // width)
    return bytes(moved)


def exits_between_open_cells(terrain: bytes, width: int) -> bytes:
    """A bit for every direction from an open (non-zero) cell to an open neighbour."""
    exits = 0
    is_open = each(terrain, bool)
    for direction in range(4):
        exits |= int.from_bytes(neighbours(is_open, width, direction)) << direction
    return (exits & int.from_bytes(is_open) * 15).to_bytes(len(terrain))


def entrances(exits: bytes, width: int) -> bytes:
    """A bit for every direction along which a neighbour can come in: `exits` turned round."""

    def coming_from(direction: int) -> bytes:
        return each(
            neighbours(exits, width, direction),
            lambda directions: (directions >> opposite(direction) & 1) << direction,
        )

    return union(*map(coming_from, range(4)))


def with_diagonals(exits: bytes, width: int) -> bytes:
    """`exits` of a block maze, plus each diagonal that cuts no corner."""
    here, lowest_bits = int.from_bytes(exits), int.from_bytes(b"\1" * len(exits))
    diagonals = 0
    for first, second in ((RIGHT, DOWN), (DOWN, LEFT), (LEFT, UP), (UP, RIGHT)):
        there = int.from_bytes(neighbours(exits, width, first))
        diagonals |= (here >> first & here >> second & there >> second & lowest_bits) << first
    return (here | diagonals << 4).to_bytes(len(exits))
