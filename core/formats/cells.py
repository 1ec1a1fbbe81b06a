"""`{(0, 0), (1, 0)}`: a Python set of the open cells."""

import re
from array import array
from collections.abc import Iterator
from itertools import compress

from core import progress
from core.errors import MazescopeError
from core.formats import cell_scanner
from core.formats.cell_scanner import CELL, GAP, NAME, Scanner
from core.formats.draft import Draft
from core.formats.text import Input, in_rows
from core.formats.walls import as_blocks
from core.limits import check_size
from core.model.grid import Cell
from core.model.maze import Maze

_OPENING = re.compile(
    rf"^[ \t]*+{NAME}(?:(?:frozen)?set\(|\{{{GAP}(?:[(}}]|\Z)|\[{GAP}\([^,()]*+,[^,()]*+\))",
    re.MULTILINE,
)


def recognises(file: Input) -> bool:
    return bool(_OPENING.search(file.head))


def read(file: Input) -> Draft:
    scanner = Scanner(file.text)
    draft = read_cells(scanner)
    scanner.finish()
    return draft


def read_cells(scanner: Scanner) -> Draft:
    """The set of cells that comes next, as a block maze."""
    stated = cell_scanner.stated_size(scanner.preamble)
    width, height = stated or (1, 1)
    xs, ys = array("q"), array("q")
    for batch in scanner.collection(CELL, "a cell such as (3, 4)"):
        numbers = batch.integers()
        more_xs, more_ys = numbers[::2], numbers[1::2]
        if stated and (max(more_xs) >= width or max(more_ys) >= height):
            for number, (x, y) in enumerate(zip(more_xs, more_ys, strict=True)):
                if x >= width or y >= height:
                    raise MazescopeError(
                        f"the cell ({x}, {y}) is outside the size {width}x{height} that the "
                        "comment above states; correct that comment or remove it",
                        line=scanner.line_of(batch, number),
                    )
        width, height = max(width, max(more_xs) + 1), max(height, max(more_ys) + 1)
        check_size(width, height)
        xs.fromlist(more_xs)
        ys.fromlist(more_ys)
    terrain = bytearray(width * height)
    for x, y in zip(xs, ys, strict=True):
        terrain[y * width + x] = 1
    draft = Draft(width, height, bytes(terrain), border_rule=False)
    return cell_scanner.with_stated_ends(draft, scanner.preamble)


def open_cells(content: str | bytes) -> set[Cell]:
    """The set that a `cells` file holds. Unlike a Maze, it may be empty.

    >>> open_cells("set()"), open_cells(b"{(2, 1)}")
    (set(), {(2, 1)})
    """
    draft = read(Input(content.encode() if isinstance(content, str) else content))
    indices = compress(range(len(draft.terrain)), draft.terrain)
    return {(index % draft.width, index // draft.width) for index in indices}


def write(maze: Maze) -> bytes:
    maze = as_blocks(maze)
    return (cell_scanner.header(maze) + "{\n" + "".join(cell_lines(maze, "    ")) + "}\n").encode()


def cell_lines(maze: Maze, indent: str) -> Iterator[str]:
    """The open cells, a row of the maze to a line."""
    openings = [f"({x}" for x in range(maze.width)]
    for y, row in enumerate(in_rows(maze.terrain, maze.width)):
        progress.report("Writing", y, maze.height)
        if cells := f", {y}), ".join(compress(openings, row)):
            yield f"{indent}{cells}, {y}),\n"
