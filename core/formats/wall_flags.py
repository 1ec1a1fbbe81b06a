"""JSON with an object for each cell that says which of its four sides have a wall."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from core.errors import MazescopeError
from core.formats import walls
from core.formats.doubt import Choice, DoubtfulFileError
from core.formats.draft import Draft, question_on_ends
from core.formats.literals import OBSTACLES, json_value
from core.formats.stated_ends import role_of
from core.formats.text import Input
from core.model.grid import Cell

_SIDE_NAMES = ("east right e r", "south bottom down s b", "west left w l", "north top up n t")
_SIDES = {name: side for side, names in enumerate(_SIDE_NAMES) for name in names.split()}
_BIT = r'"?(?:true|false|[01](?:\.0)?)"?'
_FLAG = re.compile(
    rf'(?i)"(?:has_?)?(?:wall_?)?(?:south|bottom|down|s)(?:_?wall)?"\s*+:\s*+{_BIT}\s*+[,}}]'
    rf'|"walls"\s*+:\s*+\[\s*+(?:{_BIT}\s*+[,\]]\s*+){{4}}[,}}]'
)


def recognises(file: Input) -> bool:
    before, brace, _ = file.head.partition("{")
    return bool(brace) and "=" not in before and len(_FLAG.findall(file.head, 0, 20_000)) > 1


def read(file: Input) -> Draft:
    document = json_value(file.text)
    flags = dict(listed := list(_cells(document, ())))
    if len(flags) < len(listed):
        raise MazescopeError("a cell is listed twice; keep one maze in a file")
    as_open = walls.of_cells(flags)
    as_walls = walls.of_cells({cell: bits ^ 15 for cell, bits in flags.items()})
    if walls.first_disagreement(as_open) or min(len(as_open.gaps), len(as_walls.gaps)) > 2:
        cause = "neighbours disagree about a wall, or the border has more than two gaps"
        raise MazescopeError(f"{cause}; list the cells in rows, from the top left")
    if not file.invert and len(as_walls.gaps) > 2:
        question = "the border is closed only if true means open; does it?"
        raise DoubtfulFileError(question, [Choice("true is open", {"invert": True})])
    draft, meaning = (as_open, "is open") if file.invert else (as_walls, "has a wall")
    for key, value in document.items() if isinstance(document, dict) else ():
        if not (value and isinstance(value, list | dict)) or any(_cells(value, ())):
            continue
        place, doubt = _place(value), question_on_ends(f"which cell does {key!r} give?", ())
        if role_of(key) == "start":
            draft = replace(draft, start=place or doubt)
        elif role_of(key) == "goal":
            draft = replace(draft, goals=(place,) if place else doubt)
        elif OBSTACLES.search(key):
            raise MazescopeError(f"{key!r} is not read; put it into the cells' sides, or remove it")
    return draft.assuming(f"A side that is true or 1 {meaning}.")


def _cells(value: Any, path: tuple[int, ...]) -> Iterator[tuple[Cell, int]]:
    """Each cell's place as the file gives it, and a bit for each side whose flag is set."""
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from _cells(item, (*path, index))
    elif isinstance(value, dict):
        if (sides := _flags(value)) is None:
            for item in value.values():
                yield from _cells(item, path)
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
    flags = {_SIDES[name]: flag for name, flag in names if name in _SIDES}
    if len(flags) == 4 and (odd := [flag for flag in flags.values() if flag not in (0, 1)]):
        raise MazescopeError(f"a side of a cell is {odd[0]!r}; write true or false, without quotes")
    return sum(int(flag) << side for side, flag in flags.items()) if len(flags) == 4 else None


def _place(value: Any) -> Cell | None:
    """The x and y of an object with such keys, or of a list [row, column]."""
    match value:
        case {"col": int(x), "row": int(y)} | {"column": int(x), "row": int(y)}:
            return x, y
        case {"x": int(x), "y": int(y)} | [int(y), int(x)]:
            return x, y
    return None
