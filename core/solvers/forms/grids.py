"""The forms that are rows of cells: `grid`, `text`, `costs` and `cs50`."""

import importlib
import importlib.util
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, ClassVar, Self

from core.language import N_, _
from core.solvers.adjacency import Adjacency, State
from core.solvers.forms.clues import Clues, Symbol
from core.solvers.forms.form import Encoding, Form


@dataclass(frozen=True)
class NumberGrid(Form):
    """Rows of numbers, of which one is a wall."""

    name = "grid"
    walls_are_cells = True
    wall: Symbol = 1
    floor: Symbol = 0
    start: Symbol = None
    goal: Symbol = None
    """The mark on that cell, for a solver that looks for one."""
    rows: str = "lists"
    """Or "strings" or "numpy"."""
    square: bool = False
    border: bool = False

    # The symbols that courses use, each list with the commonest first.
    WALLS: ClassVar[list[Symbol]] = [1, 0, -1, 255]
    FLOORS: ClassVar[list[Symbol]] = [0, 1, 255]
    STARTS: ClassVar[list[Symbol]] = [2, 3, 4, 5, 8, "S"]
    GOALS: ClassVar[list[Symbol]] = [2, 3, 9, 4, 5, "G", "E"]

    @classmethod
    def variants(cls, clues: Clues) -> Iterator[Self]:
        # One that measures both sides, and needs them to be equal, has mixed them up.
        squares = [False] if clues.measures_both_sides else [False, True]
        for square, base in product(squares, list(cls._symbols(clues))):
            from_a_file = issubclass(cls, TextGrid) and not clues.grid  # files have a border
            borders = [False, True] if from_a_file or clues.has_border(base.wall) else [False]
            for border, rows, row_first in product(borders, cls._rows(clues), (True, False)):
                yield replace(base, square=square, border=border, rows=rows, row_first=row_first)

    @classmethod
    def _symbols(cls, clues: Clues) -> Iterator[Self]:
        walls, floors = clues.used(cls.WALLS) or cls.WALLS[:1], clues.used(cls.FLOORS)
        pairs = [*product(walls, floors or cls.FLOORS[:1]), *product(cls.WALLS[:2], cls.FLOORS[:2])]
        goals, starts = clues.used(cls.GOALS)[:3], clues.used(cls.STARTS)[:2]
        marks = [(None, None), *product([None], goals), *product(starts, [*goals, None])]
        for (start, goal), (wall, floor) in product(marks, list(dict.fromkeys(pairs))[:6]):
            symbols = [symbol for symbol in (wall, floor, start, goal) if symbol is not None]
            # A solver that walks on the walls of its own maze has a mistake, not another form.
            if len(set(symbols)) == len(symbols) and wall != clues.start:
                yield cls(wall, floor, start, goal)

    @classmethod
    def _rows(cls, clues: Clues) -> list[str]:
        wanted = not clues.words.isdisjoint({"numpy", "shape"})
        return ["lists", "numpy"] if wanted and importlib.util.find_spec("numpy") else ["lists"]

    def label(self, adjacency: Adjacency, state: State) -> Any:
        x, y = state[0] + self.border, state[1] + self.border
        return (y, x) if self.row_first else (x, y)

    def size(self, adjacency: Adjacency) -> tuple[int, int]:
        """Rows and columns."""
        height, width = (side + 2 * self.border for side in adjacency.size[::-1])
        return (max(height, width),) * 2 if self.square else (height, width)

    def maze(self, encoding: Encoding) -> Any:
        adjacency = encoding.adjacency
        (height, width), wall = self.size(adjacency), self.wall
        if wall == "none":  # a cell that costs more than any way round it stands in
            wall = sum(map(adjacency.terrain, adjacency.moves))
        rows: list[list[Any]] = [[wall] * width for _row in range(height)]
        ends = ((adjacency.start, self.start), (adjacency.goal, self.goal))
        marks = {cell: mark for cell, mark in ends if mark is not None}
        for x, y in adjacency.moves:
            floor = adjacency.terrain((x, y)) if self.has_costs else self.floor
            rows[y + self.border][x + self.border] = marks.get((x, y), floor)
        if self.rows == "numpy":
            return importlib.import_module("numpy").array(rows)
        return list(map("".join, rows)) if self.rows == "strings" else rows

    def included_ends(self) -> set[str]:
        return {end for end in ("start", "goal") if getattr(self, end) is not None}

    def details(self) -> list[str]:
        wall = _("no walls") if self.wall == "none" else _("{symbol!r} is a wall")
        return [wall.format(symbol=self.wall), _("(row, column)") if self.row_first else "(x, y)"]

    def remarks(self) -> list[str]:
        needs = {
            N_("it needs a square maze, and was given one"): self.square,
            N_("it needs a wall all round the maze, and was given one"): self.border,
        }
        return [remark for remark, needed in needs.items() if needed]


class TextGrid(NumberGrid):
    """Rows of characters."""

    name = "text"
    WALLS: ClassVar[list[Symbol]] = [*"#1X*+%W█x@|0"]
    FLOORS: ClassVar[list[Symbol]] = [*" 0.-_O1"]
    STARTS: ClassVar[list[Symbol]] = [*"SAOPs"]
    GOALS: ClassVar[list[Symbol]] = [*"EGBXFZDTeg*$."]

    @classmethod
    def _rows(cls, clues: Clues) -> list[str]:
        return ["lists", "strings"] if "find" in clues.words else ["lists"]


class CostGrid(NumberGrid):
    """Rows of what it costs to enter each cell."""

    name = "costs"

    @classmethod
    def _symbols(cls, clues: Clues) -> Iterator[Self]:
        for wall in (0, -1, math.inf, None, *clues.used(["#", "X"]), "none"):
            yield cls(wall, has_costs=True, promises_path=wall == "none")


class Cs50(TextGrid):
    """The name of a text file, in which A is the start and B the goal."""

    name = "cs50"

    @classmethod
    def variants(cls, clues: Clues) -> Iterator[Self]:
        if "open" in clues.words:
            yield cls("#", " ", "A", "B", "strings", row_first=True)
            others = (
                variant for variant in super().variants(clues) if len(variant.included_ends()) == 2
            )
            yield from (replace(variant, rows="strings") for variant in others)

    def maze(self, encoding: Encoding) -> Any:
        return "\n".join(super().maze(encoding)) + "\n"

    def details(self) -> list[str]:
        return []
