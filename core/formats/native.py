"""Mazescope's own JSON: the one format that holds everything. Version 1 never changes."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from core.errors import MazescopeError
from core.formats.block_text import CHARACTERS, TERRAIN
from core.formats.draft import Draft, Gap
from core.formats.literals import Repeating, json_value
from core.formats.text import Input, excerpt, in_rows
from core.limits import MAX_WEIGHT, check_size
from core.model import grid
from core.model.grid import OFFSETS, Cell
from core.model.maze import Maze

VERSION = 1
_DIRECTIONS = ("right", "down", "left", "up")
_DIGITS = b"0123456789abcdef".ljust(256)
_REQUIRED = ("mazescope", "kind", "width", "height", "start", "goals", "cells")
_OPTIONAL = ("exits", "weights", "gaps", "marks")
_OPENING = re.compile(r'^[ \t]*+(?=\{\s*+")', re.MULTILINE)

Document = dict[str, Any]


def recognises(file: Input) -> bool:
    return bool(_OPENING.search(file.head) and re.search(r'"mazescope"\s*+:', file.text))


def read(file: Input) -> Draft:
    document = _document(file.text)
    width, height = document["width"], document["height"]
    if type(width) is not int or type(height) is not int:
        raise MazescopeError('"width" and "height" must be whole numbers')
    check_size(width, height)
    terrain = _grid(document, "cells", "#.23456789").translate(TERRAIN)
    inward = grid.exits_between_open_cells(terrain, width)
    exits = _exits(document, inward)
    goals = (_cell(document, "goals", goal) for goal in _list(document, "goals"))
    return Draft(
        width,
        height,
        terrain,
        exits,
        start=_cell(document, "start", document["start"]),
        goals=tuple(dict.fromkeys(goals)),
        weights=dict(_weights(document, terrain, exits or inward)),
        marks=dict(_marks(document)),
        gaps=frozenset(_gaps(document)),
    )


def _document(text: str) -> Document:
    document = json_value(text)
    version = document.get("mazescope") if isinstance(document, dict) else None
    if type(version) is not int or version < 1:
        raise MazescopeError(f'expected a JSON object with "mazescope": {VERSION} as its version')
    if version > VERSION:
        cause = f"it is in version {version} of the mazescope format, and this program reads"
        raise MazescopeError(f"{cause} version {VERSION}; upgrade Mazescope")
    if isinstance(document, Repeating):
        raise MazescopeError(f"the key {excerpt(document.key)} is there twice; keep one")
    for key in document:
        if key not in _REQUIRED + _OPTIONAL:
            known = ", ".join(_REQUIRED + _OPTIONAL)
            raise MazescopeError(f"unknown key {excerpt(key)}; the keys are {known}")
    for key in _REQUIRED:
        if key not in document:
            raise MazescopeError(f'the key "{key}" is missing')
    return dict(document)


def _list(document: Document, key: str) -> list[Any]:
    if not isinstance(items := document.get(key, []), list):
        raise MazescopeError(f'"{key}" must be a list')
    return items


def _grid(document: Document, key: str, alphabet: str) -> bytes:
    rows, width, height = _list(document, key), document["width"], document["height"]
    if len(rows) != height:
        raise MazescopeError(f'"{key}" has {len(rows)} rows, but "height" is {height}')
    valid = re.compile(f"[{alphabet}]*+")
    for y, row in enumerate(rows):
        if not isinstance(row, str) or len(row) != width or not valid.fullmatch(row):
            raise MazescopeError(f'row {y} of "{key}" must be {width} characters of {alphabet}')
    return "".join(rows).encode()


def _exits(document: Document, inward: bytes) -> bytes | None:
    if document["kind"] == "blocks":
        if "exits" in document or "gaps" in document:
            raise MazescopeError('only a maze of the kind "thin" has "exits" or "gaps"')
        return None
    if document["kind"] != "thin":
        raise MazescopeError('"kind" must be "blocks" or "thin"')
    exits = grid.each(_grid(document, "exits", "0123456789abcdef"), lambda c: _DIGITS.find(c) & 15)
    if (possible := grid.common(exits, inward)) != exits:
        index = next(i for i, directions in enumerate(exits) if directions != possible[i])
        y, x = divmod(index, document["width"])
        raise MazescopeError(f'"exits" leads from {x},{y} out of the maze or through a wall cell')
    return exits


def _cell(document: Document, key: str, value: Any) -> Cell:
    match value:
        case [int(x), int(y)] if type(x) is type(y) is int:
            if 0 <= x < document["width"] and 0 <= y < document["height"]:
                return x, y
            raise MazescopeError(f'"{key}" has the cell {x},{y}, which is outside the maze')
    raise MazescopeError(f'a cell in "{key}" must be two whole numbers, x and y')


def _weights(
    document: Document, terrain: bytes, exits: bytes
) -> Iterator[tuple[tuple[int, int], float]]:
    width = document["width"]
    for item in _list(document, "weights"):
        match item:
            case [x, y, name, weight] if name in _DIRECTIONS and type(weight) in (int, float):
                x, y = _cell(document, "weights", [x, y])
            case _:
                raise MazescopeError('each of "weights" must look like [0, 0, "right", 2.5]')
        index, direction = y * width + x, _DIRECTIONS.index(name)
        if not exits[index] >> direction & 1:
            raise MazescopeError(f'"weights" has the move {name} from {x},{y}, which is closed')
        if not 0 < weight <= MAX_WEIGHT:
            raise MazescopeError(f"the weight {name} from {x},{y} must be positive, at most 1e100")
        dx, dy = OFFSETS[direction]
        if weight != terrain[index + dy * width + dx]:
            yield (index, direction), float(weight)


def _marks(document: Document) -> Iterator[tuple[Cell, str]]:
    for item in _list(document, "marks"):
        match item:
            case [x, y, str(mark)] if len(mark.strip()) == len(mark) == 1 and mark.isprintable():
                yield _cell(document, "marks", [x, y]), mark
            case _:
                raise MazescopeError('each of "marks" must look like [0, 0, "*"]')


def _gaps(document: Document) -> Iterator[Gap]:
    for item in _list(document, "gaps"):
        match item:
            case [x, y, name] if name in _DIRECTIONS:
                (x, y), direction = _cell(document, "gaps", [x, y]), _DIRECTIONS.index(name)
            case _:
                raise MazescopeError('each of "gaps" must look like [0, 0, "up"]')
        dx, dy = OFFSETS[direction]
        if 0 <= x + dx < document["width"] and 0 <= y + dy < document["height"]:
            raise MazescopeError(f"the gap {name} from {x},{y} is not in the border")
        yield (x, y), direction


def write(maze: Maze) -> bytes:
    def rows(cells: bytes, characters: bytes) -> Iterable[str]:
        return map(bytes.decode, in_rows(cells.translate(characters), maze.width))

    values = {
        "mazescope": VERSION,
        "kind": "thin" if maze.thin else "blocks",
        "width": maze.width,
        "height": maze.height,
        "start": maze.start,
        "goals": maze.goals,
    }
    lists: dict[str, Iterable[object]] = {
        "cells": rows(maze.terrain, CHARACTERS),
        "exits": rows(maze.exits, _DIGITS) if maze.thin else (),
        "weights": (
            [*maze.cell(index), _DIRECTIONS[direction], float(weight)]
            for (index, direction), weight in sorted(maze.weights.items())
        ),
        "gaps": ([*cell, _DIRECTIONS[direction]] for cell, direction in sorted(maze.gaps)),
        "marks": ([*cell, maze.marks[cell]] for cell in sorted(maze.marks, key=maze.index)),
    }
    members = [f'  "{key}": {json.dumps(value)}' for key, value in values.items()]
    for key, items in lists.items():  # an item to a line, so that a change is a small diff
        if lines := ",\n".join(f"    {json.dumps(item)}" for item in items):
            members.append(f'  "{key}": [\n{lines}\n  ]')
    return ("{\n" + ",\n".join(members) + "\n}\n").encode()
