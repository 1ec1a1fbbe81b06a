"""Mazescope's own JSON: the one format that holds everything. Version 1 never changes."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from core.errors import MazescopeError
from core.formats.draft import Draft, in_border
from core.formats.literals import json_value, refuse_repeated_keys
from core.formats.marks import CHARACTERS, TERRAIN
from core.formats.text import Input, excerpt, in_rows
from core.limits import MAX_WEIGHT, check_size
from core.model import grid
from core.model.grid import OFFSETS
from core.model.maze import Maze

VERSION = 1
_DIRECTIONS = ("right", "down", "left", "up")
_DIGITS = b"0123456789abcdef".ljust(256)
_REQUIRED = ("mazescope", "kind", "width", "height", "start", "goals", "cells")
_OPTIONAL = ("exits", "weights", "gaps", "marks")


def recognises(file: Input) -> bool:
    return bool(re.search(r'"mazescope"\s*+:', file.text))


def read(file: Input) -> Draft:
    document = _document(file.text)
    width, height, kind = document["width"], document["height"], document["kind"]
    if type(width) is not int or type(height) is not int:
        raise MazescopeError('"width" and "height" must be whole numbers')
    check_size(width, height)
    if kind not in ("blocks", "thin"):
        raise MazescopeError('"kind" must be "blocks" or "thin"')
    if kind == "blocks" and document.keys() & {"exits", "gaps"}:
        raise MazescopeError('only a maze of the kind "thin" has "exits" or "gaps"')
    terrain = _grid(document, "cells", "#.23456789").translate(TERRAIN)
    exits = inward = grid.exits_between_open_cells(terrain, width)
    if kind == "thin":
        exits = grid.each(_grid(document, "exits", "0-9a-f"), lambda code: _DIGITS.find(code) & 15)
    if grid.common(exits, inward) != exits:
        y, x = divmod(next(at for at, ways in enumerate(exits) if ways & ~inward[at]), width)
        raise MazescopeError(f'"exits" leads from {x},{y} out of the maze or through a wall cell')
    weights = {}
    for (x, y), name, weight in _entries(document, "weights", '[0, 0, "right", 2.5]'):
        index, (dx, dy) = y * width + x, OFFSETS[direction := _DIRECTIONS.index(name)]
        if not exits[index] >> direction & 1:
            raise MazescopeError(f'"weights" has the move {name} from {x},{y}, which is closed')
        if not 0 < weight <= MAX_WEIGHT:
            raise MazescopeError(f"the weight {name} from {x},{y} must be positive, at most 1e100")
        if weight != terrain[index + dy * width + dx]:
            weights[index, direction] = float(weight)
    gaps = {(cell, _DIRECTIONS.index(n)) for cell, n in _entries(document, "gaps", '[0, 0, "up"]')}
    if gaps and (inner := gaps - set(in_border(b"\1" * len(terrain), width, [1] * 4))):
        (x, y), side = min(inner)
        raise MazescopeError(f"the gap {_DIRECTIONS[side]} from {x},{y} is not in the border")
    ((start,),) = _entries(document | {"start": [document["start"]]}, "start", "[0, 0]")
    goals = tuple(dict.fromkeys(goal for (goal,) in _entries(document, "goals", "[0, 0]")))
    marks = dict(_entries(document, "marks", '[0, 0, "*"]'))
    thin = exits if kind == "thin" else None
    return Draft(width, height, terrain, thin, start, goals, weights, marks, frozenset(gaps))


def _document(text: str) -> dict[str, Any]:
    document = json_value(text)
    version = document.get("mazescope") if isinstance(document, dict) else None
    if type(version) is not int or version < 1:
        raise MazescopeError(f'expected a JSON object with "mazescope": {VERSION} as its version')
    if version > VERSION:
        cause = f"it is in version {version} of the mazescope format, and this program reads"
        raise MazescopeError(f"{cause} version {VERSION}; upgrade Mazescope")
    refuse_repeated_keys(document)
    for key in (*document, *_REQUIRED):
        if key not in (known := _REQUIRED + _OPTIONAL):
            raise MazescopeError(f"unknown key {excerpt(key)}; the keys are {', '.join(known)}")
        if key not in document:
            raise MazescopeError(f'the key "{key}" is missing')
        if key in ("goals", "cells", *_OPTIONAL) and not isinstance(document[key], list):
            raise MazescopeError(f'"{key}" must be a list')
    return dict(document)


def _grid(document: dict[str, Any], key: str, alphabet: str) -> bytes:
    rows, width, height = document.get(key, []), document["width"], document["height"]
    if len(rows) != height:
        raise MazescopeError(f'"{key}" has {len(rows)} rows, but "height" is {height}')
    for y, row in enumerate(rows):
        if not (isinstance(row, str) and re.fullmatch(f"[{alphabet}]{{{width}}}", row)):
            raise MazescopeError(f'row {y} of "{key}" must be {width} characters of {alphabet}')
    return "".join(rows).encode()


def _entries(document: dict[str, Any], key: str, example: str) -> Iterator[Any]:
    """The items of a list that each begin with x and y, with those two as one cell."""
    for item in document.get(key, []):
        match key, item:
            case ("weights", [_, _, name, int() | float()]) | ("gaps", [_, _, name]):
                fits = name in _DIRECTIONS
            case "marks", [_, _, str(mark)]:
                fits = len(mark.strip()) == len(mark) == 1 and mark.isprintable()
            case _:
                fits = key in ("start", "goals") and isinstance(item, list) and len(item) == 2
        if not (fits and type(x := item[0]) is type(y := item[1]) is int):
            raise MazescopeError(f'write "{key}" like {example}, with whole numbers for x and y')
        if not (0 <= x < document["width"] and 0 <= y < document["height"]):
            raise MazescopeError(f'"{key}" has the cell {x},{y}, which is outside the maze')
        yield (x, y), *item[2:]


def write(maze: Maze) -> bytes:
    def rows(cells: bytes, characters: bytes) -> Iterable[str]:
        return map(bytes.decode, in_rows(cells.translate(characters), maze.width))

    header = VERSION, "thin" if maze.thin else "blocks", maze.width, maze.height
    values = dict(zip(_REQUIRED, (*header, maze.start, maze.goals), strict=False))
    weights = sorted(maze.weights.items())
    lists: dict[str, Iterable[object]] = {
        "cells": rows(maze.terrain, CHARACTERS),
        "exits": rows(maze.exits, _DIGITS) if maze.thin else (),
        "weights": ([*maze.cell(at), _DIRECTIONS[way], float(w)] for (at, way), w in weights),
        "gaps": ([*cell, _DIRECTIONS[way]] for cell, way in sorted(maze.gaps)),
        "marks": ([*cell, maze.marks[cell]] for cell in sorted(maze.marks, key=maze.index)),
    }
    members = [f'  "{key}": {json.dumps(value)}' for key, value in values.items()]
    for key, items in lists.items():  # an item to a line, so that a change is a small diff
        if lines := ",\n".join(f"    {json.dumps(item)}" for item in items):
            members.append(f'  "{key}": [\n{lines}\n  ]')
    return ("{\n" + ",\n".join(members) + "\n}\n").encode()
