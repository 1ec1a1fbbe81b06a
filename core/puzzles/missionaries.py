"""Missionaries and cannibals. A state is how many of each, and of boats, are on the first bank."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

from core.language import N_
from core.model.sketch import Fill, Part, Sketch
from core.puzzles.bundled import Bundled, State


@dataclass(frozen=True)
class Missionaries(Bundled):
    can_go_backwards = True
    moves_said = N_(
        "A boat for {seats} takes someone across, fewest missionaries and then cannibals first, "
        "so that no missionary is outnumbered on a bank."
    )
    states_said = N_("A state is the missionaries, the cannibals and the boats on the first bank.")

    each: int
    seats: int

    @classmethod
    def waiting(cls, each: int = 3, seats: int = 2) -> Self:
        return cls((each, each, 1), ((0, 0, 0),), each, seats)

    def successors(self, state: State) -> Iterator[State]:
        missionaries, cannibals, boat = state
        way = -1 if boat else 1
        for m in range(self.seats + 1):
            for c in range(0 if m else 1, self.seats - m + 1):
                if self.is_safe(missionaries + way * m, cannibals + way * c):
                    yield missionaries + way * m, cannibals + way * c, 1 - boat

    def is_safe(self, missionaries: int, cannibals: int) -> bool:
        """Whether there are so many, and the missionaries are outnumbered on neither bank."""
        exist = 0 <= missionaries <= self.each and 0 <= cannibals <= self.each
        return exist and missionaries in (0, self.each, cannibals)

    def parse(self, given: Any, is_goal: bool) -> State:
        state = self.numbers_in(given, usual := f"{self.each},{self.each},1")
        if len(state) != 3 or state[2] > 1 or max(state) > self.each:
            cause = f"give the missionaries, cannibals and boats on the first bank, as in {usual}"
            raise self.refusal(given, cause)
        if not self.is_safe(*state[:2]):
            raise self.refusal(given, "the missionaries are outnumbered on one bank")
        return state

    def sketch(self, state: State) -> Sketch:
        *people, boat = state
        wide = 0.7 * min(self.each, 3) + 0.2
        parts = [
            Part(wide, 0, 1, 2, Fill.WATER),
            Part(wide + (0.05 if boat else 0.5), 0.55, 0.45, 0.9, Fill.MARKED),
        ]
        lines = []
        for row, (letter, here) in enumerate(zip("MC", people, strict=True)):
            counts = here, self.each - here
            near, far = (letter * n if self.each <= 3 or not n else f"{n}{letter}" for n in counts)
            parts += [
                Part(0, row, wide, 1, Fill.PIECE, near),
                Part(wide + 1, row, wide, 1, Fill.PIECE, far),
            ]
            river = "~~" if row else "▸~" if boat else "~◂"
            lines.append(f"{near:>3}{river}{far:<3}")
        return Sketch(2 * wide + 1, 2, parts, lines)
