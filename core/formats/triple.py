"""`(vertices, edges, weights)`: a maze as a Python triple that lists every directed move."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from core import progress
from core.formats.cells import CELL, GAP, NAME, Cursor, cell_lines, header, read_cells
from core.formats.draft import Draft
from core.formats.text import Input
from core.limits import MAX_WEIGHT
from core.model.grid import OFFSETS
from core.model.maze import Maze

_OPENING = re.compile(rf"^[ \t]*+{NAME}\({GAP}(?:\{{|(?:frozen)?set\(|\[{GAP}\()", re.MULTILINE)
_EDGE = rf"\(\s*+{CELL}\s*+,\s*+{CELL}\s*+(?:,\s*+)?\)"
_WEIGHT = rf"{_EDGE}\s*+:\s*+[-+.\w]{{1,400}}+"
_FLOAT = re.compile(r"\+?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?")
_DIRECTIONS = {offset: direction for direction, offset in enumerate(OFFSETS[:4])}
_PUNCTUATION = str.maketrans("()[],:", "      ")


def recognises(file: Input) -> bool:
    return bool(_OPENING.search(file.head))


def read(file: Input) -> Draft:
    cursor = Cursor(file)
    cursor.expect(r"\(", "the ( of (vertices, edges, weights)")
    draft = read_cells(cursor)
    cursor.expect(",", "a comma and the edges")
    exits, weights = bytearray(len(draft.terrain)), {}
    for _, index, direction, _ in _moves(draft, cursor, _EDGE, "an edge such as ((0, 0), (1, 0))"):
        exits[index] |= 1 << direction
    cursor.expect(",", "a comma and the weights")
    wanted = "a weight such as ((0, 0), (1, 0)): 1.0"
    for number, index, direction, word in _moves(draft, cursor, _WEIGHT, wanted):
        if not exits[index] >> direction & 1:
            raise cursor.error("a move here has a weight, but is not in the edges", number)
        if not (_FLOAT.fullmatch(word) and 0 < (weight := float(word)) <= MAX_WEIGHT):
            cause = f"a move here weighs {word[:30]}; a weight is positive, finite, at most 1e100"
            raise cursor.error(cause, number)
        if weight != 1:
            weights[index, direction] = weight
    cursor.expect(r",?\s*+\)", "the ) of (vertices, edges, weights)")
    cursor.expect(r"\Z", "nothing more")
    return replace(draft, exits=bytes(exits), weights=weights)


def _moves(
    draft: Draft, cursor: Cursor, item: str, wanted: str
) -> Iterator[tuple[int, int, int, str]]:
    """For each item its number in its batch, the cell's index, the direction and its last word."""
    stride = 4 if item == _EDGE else 5
    for batch in cursor.batches(item, wanted):
        words = batch.translate(_PUNCTUATION).split()
        edges = zip(*(map(int, words[column::stride]) for column in range(4)), strict=True)
        for number, (x, y, to_x, to_y) in enumerate(edges):
            direction = _DIRECTIONS.get((to_x - x, to_y - y))
            if direction is None or not (draft.is_open((x, y)) and draft.is_open((to_x, to_y))):
                flaw = "neighbours" if direction is None else "among the vertices"
                cause = f"the ends of the edge (({x}, {y}), ({to_x}, {to_y})) are not {flaw}"
                raise cursor.error(cause, number)
            yield number, y * draft.width + x, direction, words[(number + 1) * stride - 1]


def write(maze: Maze) -> bytes:
    edges, weights, width = [], [], maze.width
    for y in range(maze.height):
        progress.report("Writing", y, maze.height)
        moves = {}
        for x, ((dx, dy), way) in product(range(width), _DIRECTIONS.items()):
            if maze.exits[index := y * width + x] >> way & 1:
                cost = maze.terrain[index + dy * width + dx]
                moves[f"(({x}, {y}), ({x + dx}, {y + dy}))"] = maze.weights.get((index, way), cost)
        if moves:
            edges.append(f"        {', '.join(moves)},\n")
            weights.append(f"        {', '.join(f'{e}: {float(moves[e])!r}' for e in moves)},\n")
    parts = (list(cell_lines(maze, " " * 8)), "set()"), (edges, "set()"), (weights, "{}")
    braced = (f"    {{\n{''.join(rows)}    }},\n" if rows else f"    {no},\n" for rows, no in parts)
    return f"{header(maze)}(\n{''.join(braced)})\n".encode()
