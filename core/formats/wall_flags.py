"""JSON with an object for each cell that says which of its four sides have a wall."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from core.errors import MazescopeError
from core.formats import walls
from core.formats.doubt import Choice, DoubtfulFileError
from core.formats.draft import Draft
from core.formats.native import json_value
from core.formats.stated_ends import END_NAMES
from core.formats.text import Input
from core.model.grid import Cell

_SIDE_NAMES = ("east right e r", "south bottom down s b", "west left w l", "north top up n t")
_SIDES = {name: side for side, names in enumerate(_SIDE_NAMES) for name in names.split()}
_FLAG = re.compile(
    r'"(?:has_?)?(?:wall_?)?(?:south|bottom|down|s)(?:_?wall)?"\s*+:\s*+(?:true|false|[01])\b'
    r'|"walls"\s*+:\s*+\[\s*+(?:(?:true|false|[01])\s*+[,\]]\s*+){4}[,}]',
    re.IGNORECASE,
)
_LAYOUTS: dict[str, Callable[[int, int], Cell]] = {
    "Its lists are rows": lambda x, y: (x, y),
    "Its lists are columns": lambda x, y: (y, x),
    "Its rows count from the bottom": lambda x, y: (x, -y),
    "Its lists are columns that count from the bottom": lambda x, y: (y, -x),
}
"""The right layout is that in which neighbours agree and the border closes."""


def recognises(file: Input) -> bool:
    before, brace, _ = file.head.partition("{")
    return bool(brace) and "=" not in before and len(_FLAG.findall(file.head, 0, 20_000)) > 1


def read(file: Input) -> Draft:
    document = json_value(file.text, re.compile(r'^[ \t]*+(?=\{\s*+"|\[\s*+[\[{])', re.MULTILINE))
    flags = walls.once((None, place, bits) for place, bits in _cells(document, (), 0))
    if not flags:
        raise MazescopeError('expected cells such as {"north": true, "east": false, ...}')
    agreeing = []
    for said, layout in _LAYOUTS.items():
        left, top = map(min, zip(*(layout(*place) for place in flags), strict=True))
        cells = {place: (x - left, y - top) for place in flags for x, y in [layout(*place)]}
        as_open, as_walls = (
            walls.of_cells({cells[at]: bits ^ flip for at, bits in flags.items()})
            for flip in (0, 15)
        )
        if not walls.first_disagreement(as_open):
            gaps = min(len(as_open.gaps), len(as_walls.gaps))
            agreeing.append((gaps, said, cells, as_walls, as_open))
    if not agreeing:
        raise MazescopeError("neighbouring cells disagree about the wall between them")
    _, said, cells, as_walls, as_open = min(agreeing, key=lambda reading: reading[0])
    if not file.invert and len(as_open.gaps) <= 2 < len(as_walls.gaps):
        question = "the border is closed only if true means open; does it?"
        raise DoubtfulFileError(question, [Choice("true is open", {"invert": True})])
    draft, meaning = (as_open, "is open") if file.invert else (as_walls, "has a wall")
    start, goal = (_stated_end(document, role, cells) for role in END_NAMES)
    assumed = (f"{said}, and a side that is true or 1 {meaning}.",)
    return replace(draft, start=start, goals=(goal,) if goal else None, assumed=assumed)


def _cells(value: Any, path: tuple[int, ...], depth: int) -> Iterator[tuple[Cell, int]]:
    """Each cell's place as the file gives it, and a bit for each side whose flag is set."""
    if depth > 8:
        return
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from _cells(item, (*path, index), depth + 1)
    elif isinstance(value, dict):
        if (sides := _flags(value)) is None:
            for item in value.values():
                yield from _cells(item, path, depth + 1)
        elif path and (place := _place(value)):
            yield place, sides
        elif len(path) > 1:
            yield (path[-1], path[-2]), sides
        elif path:
            raise MazescopeError('a cell in a flat list needs its place, as "row" and "col"')


def _flags(cell: dict[str, Any]) -> int | None:
    inner = cell.get("walls", cell)
    if isinstance(inner, list) and len(inner) == 4:
        inner = dict(zip("nesw", inner, strict=True))
    if not isinstance(inner, dict):
        return None
    names = ((re.sub("has|wall|_", "", key.lower()), flag) for key, flag in inner.items())
    flags = {_SIDES[name]: flag for name, flag in names if name in _SIDES and flag in (0, 1)}
    return sum(int(flag) << side for side, flag in flags.items()) if len(flags) == 4 else None


def _place(value: Any) -> Cell | None:
    """The x and y of an object with such keys, or of a list [row, column]."""
    match value:
        case {"col": int(x), "row": int(y)} | {"column": int(x), "row": int(y)}:
            return x, y
        case {"x": int(x), "y": int(y)} | [int(y), int(x)]:
            return x, y
    return None


def _stated_end(document: Any, role: str, cells: dict[Cell, Cell]) -> Cell | None:
    if not isinstance(document, dict):
        return None
    for key, value in document.items():
        if re.fullmatch(END_NAMES[role], key, re.IGNORECASE) and (place := _place(value)):
            if place not in cells:
                raise MazescopeError(f'"{key}" is outside the maze')
            return cells[place]
    return None
