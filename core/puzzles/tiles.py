"""Sliding tiles. A state is the tiles in reading order, with 0 for the blank."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from operator import getitem
from typing import Any, ClassVar, Self

from core.language import N_, _
from core.model.puzzle import Estimate
from core.model.sketch import Fill, Part, Sketch
from core.puzzles.bundled import Bundled, State


@dataclass(frozen=True)
class Tiles(Bundled):
    can_go_backwards = True
    moves_said = N_("The blank moves up, down, left or right.")
    states_said = N_("A state is the tiles in reading order, with 0 for the blank.")
    estimates_said: ClassVar = {
        "manhattan": N_("The estimate adds the rows and columns between each tile and its place."),
        "misplaced": N_("The estimate counts the tiles that are not in their place."),
    }

    @classmethod
    def sorting(cls, start: State) -> Self:
        return cls(start, (tuple(sorted(start)),))

    @cached_property
    def side(self) -> int:
        return math.isqrt(len(self.start))

    def successors(self, state: State) -> list[State]:
        blank, boards = state.index(0), []
        for place in self._beside[blank]:
            board = list(state)
            board[blank], board[place] = board[place], 0
            boards.append(tuple(board))
        return boards

    @cached_property
    def _beside(self) -> list[list[int]]:
        places, side = range(len(self.start)), self.side
        around = ([at - side, at + side, at - 1, at + 1] for at in places)
        return [
            [to for to in near if to in places and self._distance(at, to) == 1]
            for at, near in enumerate(around)
        ]

    def _distance(self, a: int, b: int) -> int:
        return abs(a // self.side - b // self.side) + abs(a % self.side - b % self.side)

    @cached_property
    def _tables(self) -> dict[str, list[list[list[int]]]]:
        """For each estimate, goal, place and tile: what the tile adds there."""

        def tables(cost: Callable[[int, int], int]) -> list[list[list[int]]]:
            each = range(len(self.start))
            return [
                [[cost(at, goal.index(tile)) if tile else 0 for tile in each] for at in each]
                for goal in self.goals
            ]

        return {"manhattan": tables(self._distance), "misplaced": tables(lambda a, b: int(a != b))}

    @property
    def estimates(self) -> Mapping[str, Estimate]:
        def adding(tables: list[list[list[int]]]) -> Estimate:
            if len(tables) == 1:
                (table,) = tables
                return lambda state: sum(map(getitem, table, state))
            return lambda state: min((sum(map(getitem, t, state)) for t in tables), default=0)

        return {name: adding(tables) for name, tables in self._tables.items()}

    def _parity(self, state: State) -> int:
        """No move changes it: each swaps two places, and takes the blank one step."""
        inversions = sum(a > b for a, b in combinations(state, 2))
        return (inversions + self._distance(state.index(0), 0)) % 2

    @property
    def why_no_path(self) -> str:
        if self._parity(self.start) in map(self._parity, self.goals):
            return ""
        return _("the start and the goal differ in parity, which no move changes; swap two tiles")

    @property
    def reachable_count(self) -> int:
        return math.factorial(len(self.start)) // 2

    def name(self, state: State) -> str:
        return ("" if self.side == 3 else ",").join(map(str, state))

    def parse(self, given: Any, is_goal: bool) -> State:
        count, usual = len(self.start), self.name(tuple(sorted(self.start)))
        digits = self.side == 3 and isinstance(given, str | int) and str(given).strip().isdecimal()
        tiles = self.numbers_in(list(str(given).strip()) if digits else given, usual)
        if len(tiles) != count:
            cause = f"a board has {count} numbers with 0 for the blank, as in {usual}"
            raise self.refusal(given, f"{cause}, and this has {len(tiles)}")
        if missing := set(range(count)) - set(tiles):
            cause = f"a board has each of 0 to {count - 1} once, and this lacks {min(missing)}"
            raise self.refusal(given, cause)
        return tiles

    def sketch(self, state: State) -> Sketch:
        side, width = self.side, len(str(len(state) - 1))
        parts = [Part(0, 0, side, side, Fill.FRAME)] + [
            Part(at % side + 0.04, at // side + 0.04, 0.92, 0.92, Fill.PIECE, str(tile))
            for at, tile in enumerate(state)
            if tile
        ]
        words = [str(tile or "·").rjust(width) for tile in state]
        lines = [" ".join(words[at : at + side]) for at in range(0, len(state), side)]
        return Sketch(side, side, parts, lines)
