"""What is too big. Each check runs before the memory would be allocated."""

import os

from core.errors import MazescopeError

MAX_CELLS = 50_000_000
MAX_INPUT_BYTES = 512_000_000
MAX_PIXELS_A_SIDE = 16_384
PUZZLE_NODES = 1_000_000
MAX_WEIGHT = 1e100  # keeps the cost of the longest path finite
CELLS_SETTING = "MAZESCOPE_MAX_CELLS"
"""The environment variable that gives a process another limit on cells."""


class TooLargeError(MazescopeError):
    """A maze with more cells than the limit."""

    def __init__(self, fact: str) -> None:
        self.fact = fact
        """Without the way out, for whoever cannot change the limit."""
        super().__init__(f"{self.fact}; {CELLS_SETTING} raises it")


def max_cells() -> int:
    """The most cells that a maze may have."""
    setting = os.environ.get(CELLS_SETTING, "").strip()
    try:
        limit = int(setting or MAX_CELLS)
    except ValueError:
        limit = 0
    if limit < 1:
        raise MazescopeError(f"{CELLS_SETTING} is {setting!r}; set it to a positive number")
    return limit


def check_size(width: int, height: int) -> None:
    """Refuse a maze that has no cells or too many."""
    if width < 1 or height < 1:
        raise MazescopeError(f"a maze must be at least 1x1, not {width}x{height}")
    if width * height > (limit := max_cells()):
        raise TooLargeError(f"a {width}x{height} maze is too large: the limit is {limit:,} cells")


def check_graph_size(nodes: int, edges: int) -> None:
    """Refuse a named graph that is too big. Each of its nodes and edges counts as a cell."""
    if nodes + edges > (limit := max_cells()):
        raise MazescopeError(
            f"a graph of {nodes:,} nodes and {edges:,} edges is too large: "
            f"the limit is {limit:,} together"
        )
