"""The puzzles that come with Mazescope. A new one is a `Puzzle` and a row in `PUZZLES`."""

import re
from pkgutil import resolve_name
from typing import Any, NamedTuple

from core.errors import MazescopeError
from core.language import N_
from core.model.problem import Source
from core.model.puzzle import Puzzle


class Row(NamedTuple):
    make: str
    """The function that gets the sizes, by name, so that a maze does not wait for its import."""
    caption: str
    sizes: tuple[range, ...] = ()
    """What each size may be."""
    usage: str = "it has no sizes"
    board: tuple[int, ...] = ()
    """What `make` gets instead of sizes."""


# fmt: off
PUZZLES = {
    "8-puzzle": Row(
        "tiles:Tiles.sorting",
        N_("A puzzle: slide eight tiles into order, from Russell and Norvig's board."),
        board=(7, 2, 4, 5, 0, 6, 8, 3, 1)),
    "15-puzzle": Row(
        "tiles:Tiles.sorting",
        N_("A puzzle: slide fifteen tiles into order. Only a good estimate gets there."),
        board=(14, 1, 9, 6, 4, 8, 12, 5, 7, 2, 3, 0, 10, 11, 13, 15)),
    "jugs": Row(
        "jugs:Jugs.empty",
        N_("A puzzle: measure 2 litres with jugs of 4 and 3, or with jugs:3,5."),
        (range(1, 100),) * 4, "give up to four jugs of 1 to 99 litres, as in jugs:3,5"),
    "missionaries": Row(
        "missionaries:Missionaries.waiting",
        N_("A puzzle: cross a river, with the missionaries never outnumbered."),
        (range(1, 100),) * 2,
        "give the missionaries and the boat's seats, each from 1 to 99, as in missionaries:5,3"),
    "hanoi": Row(
        "hanoi:Hanoi.stacked",
        N_("A puzzle: move a tower of three discs, or of more with hanoi:4."),
        (range(1, 13),), "give 1 to 12 discs, as in hanoi:4"),
}
# fmt: on


def captions() -> dict[str, str]:
    return {name: row.caption for name, row in PUZZLES.items()}


def is_named(name: str) -> bool:
    return name.partition(":")[0] in PUZZLES


def load(name: str, **reading: Any) -> Puzzle:
    """A bundled puzzle, perhaps with its sizes.

    >>> load("jugs:3,5").capacities
    (3, 5)
    """
    kind, colon, typed = name.partition(":")
    row, words = PUZZLES[kind], typed.split(",") if colon else []
    sizes = [int(word) if re.fullmatch(r" *\d{1,9} *", word) else -1 for word in words]
    if len(sizes) > len(row.sizes) or not all(map(range.__contains__, row.sizes, sizes)):
        raise MazescopeError(row.usage, file=name)
    make = resolve_name(f"core.puzzles.{row.make}")
    puzzle = make(row.board) if row.board else make(*sizes)
    return with_reading(puzzle.with_source(Source(name, "puzzle")), **reading)


def with_reading(puzzle: Puzzle, start: Any = None, goals: Any = None, **others: Any) -> Puzzle:
    """Of the options for reading a file, only the ends apply."""
    for field, value in others.items():
        if value or (field == "directed" and value is not None):
            option = field.replace("_", "-") if value else "undirected"
            raise MazescopeError(f"--{option} does not apply to {puzzle.kind}")
    return puzzle.with_ends(start, goals)
