"""`(vertices, edges, weights)`: a Python triple that lists every directed move."""

import re
from collections.abc import Iterator
from dataclasses import replace

from core import progress
from core.errors import MazescopeError
from core.formats import cell_scanner, cells
from core.formats.cell_scanner import CELL, GAP, NAME, Batch, Scanner
from core.formats.draft import Draft
from core.formats.text import Input
from core.limits import MAX_WEIGHT
from core.model.grid import OFFSETS
from core.model.maze import Maze

_OPENING = re.compile(rf"^[ \t]*+{NAME}\({GAP}(?:\{{|(?:frozen)?set\(|\[{GAP}\()", re.MULTILINE)
_EDGE = rf"\(\s*+{CELL}\s*+,\s*+{CELL}\s*+(?:,\s*+)?\)"
_WEIGHT = rf"{_EDGE}\s*+:\s*+[-+.\w]{{1,400}}+"
_DIRECTIONS = {offset: direction for direction, offset in enumerate(OFFSETS[:4])}


def recognises(file: Input) -> bool:
    return bool(_OPENING.search(file.head))


def read(file: Input) -> Draft:
    scanner = Scanner(file.text)
    scanner.expect("(", "the ( of (vertices, edges, weights)")
    draft = cells.read_cells(scanner)
    scanner.expect(",", "a comma and the edges")
    exits = bytearray(len(draft.terrain))
    for batch in scanner.collection(_EDGE, "an edge such as ((0, 0), (1, 0))"):
        for index, direction in _moves(draft, scanner, batch, stride=4):
            exits[index] |= 1 << direction
    scanner.expect(",", "a comma and the weights")
    weights = _read_weights(draft, exits, scanner)
    scanner.take(",")
    scanner.expect(")", "the ) of (vertices, edges, weights)")
    scanner.finish()
    return replace(draft, exits=bytes(exits), weights=weights)


def _moves(draft: Draft, scanner: Scanner, batch: Batch, stride: int) -> Iterator[tuple[int, int]]:
    """(index, direction) for each edge of a batch."""
    width, height, terrain = draft.width, draft.height, draft.terrain
    columns = (map(int, batch.words[column::stride]) for column in range(4))
    for number, (x, y, to_x, to_y) in enumerate(zip(*columns, strict=True)):
        direction = _DIRECTIONS.get((to_x - x, to_y - y))
        inside = x < width and to_x < width and y < height and to_y < height
        if direction is None:
            flaw = "joins cells that are not neighbours"
        elif not (inside and terrain[y * width + x] and terrain[to_y * width + to_x]):
            flaw = "has an end that is not among the vertices"
        else:
            yield y * width + x, direction
            continue
        raise _bad_edge(scanner, batch, number, stride, flaw)


def _read_weights(draft: Draft, exits: bytearray, scanner: Scanner) -> dict[tuple[int, int], float]:
    weights = {}
    for batch in scanner.collection(_WEIGHT, "a weight such as ((0, 0), (1, 0)): 1.0"):
        words = batch.words[4::5]
        values = {word: _weight(word) for word in set(words)}
        for number, (index, direction) in enumerate(_moves(draft, scanner, batch, stride=5)):
            weight = values[words[number]]
            if weight is None:
                flaw = f"weighs {words[number][:30]}; a weight is positive, finite, at most 1e100"
                raise _bad_edge(scanner, batch, number, 5, flaw)
            if not exits[index] >> direction & 1:
                raise _bad_edge(scanner, batch, number, 5, "has a weight but is not in the edges")
            if weight != 1:
                weights[index, direction] = weight
    return weights


def _weight(word: str) -> float | None:
    try:
        weight = float(word)
    except ValueError:
        return None
    return weight if 0 < weight <= MAX_WEIGHT else None


def _bad_edge(scanner: Scanner, batch: Batch, number: int, stride: int, flaw: str) -> Exception:
    x, y, to_x, to_y = batch.words[number * stride : number * stride + 4]
    cause = f"the edge (({x}, {y}), ({to_x}, {to_y})) {flaw}"
    return MazescopeError(cause, line=scanner.line_of(batch, number))


def write(maze: Maze) -> bytes:
    edges, weights = [], []
    for y in range(maze.height):
        progress.report("Writing", y, maze.height)
        if moves := dict(_moves_of_row(maze, y)):
            edges.append(f"        {', '.join(moves)},\n")
            listed = ", ".join(f"{edge}: {weight!r}" for edge, weight in moves.items())
            weights.append(f"        {listed},\n")

    def braced(lines: list[str], empty: str) -> str:
        return f"    {{\n{''.join(lines)}    }},\n" if lines else f"    {empty},\n"

    vertices = list(cells.cell_lines(maze, " " * 8))
    triple = braced(vertices, "set()") + braced(edges, "set()") + braced(weights, "{}")
    return f"{cell_scanner.header(maze)}(\n{triple})\n".encode()


def _moves_of_row(maze: Maze, y: int) -> Iterator[tuple[str, float]]:
    for x in range(maze.width):
        index = y * maze.width + x
        for (dx, dy), direction in _DIRECTIONS.items():
            if maze.exits[index] >> direction & 1:
                cost = maze.weights.get(
                    (index, direction), maze.terrain[index + dy * maze.width + dx]
                )
                yield f"(({x}, {y}), ({x + dx}, {y + dy}))", float(cost)
