"""The towers of Hanoi. A state is the peg of each disc, the smallest first: "AAA"."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from operator import ne
from typing import Any, ClassVar, Self

from core.language import N_
from core.model.puzzle import Estimate
from core.model.sketch import Fill, Part, Sketch
from core.puzzles.bundled import Bundled

PEGS = "ABC"


@dataclass(frozen=True)
class Hanoi(Bundled):
    can_go_backwards = True
    moves_said = N_("A top disc moves from A, B or C to A, B or C, but never onto a smaller one.")
    states_said = N_("A state is the peg of each disc, the smallest first.")
    estimates_said: ClassVar = {"misplaced": N_("The estimate counts the discs on a wrong peg.")}

    @classmethod
    def stacked(cls, discs: int = 3) -> Self:
        return cls("A" * discs, ("C" * discs,))

    def successors(self, state: str) -> Iterator[str]:
        for peg in PEGS:
            smaller, disc, larger = state.partition(peg)
            if disc:
                yield from (smaller + to + larger for to in PEGS if to not in smaller + peg)

    def misplaced(self, state: str) -> int:
        return min((sum(map(ne, state, goal)) for goal in self.goals), default=0)

    @property
    def estimates(self) -> Mapping[str, Estimate]:
        return {"misplaced": self.misplaced}

    @property
    def reachable_count(self) -> int:
        return int(3 ** len(self.start))

    def parse(self, given: Any, is_goal: bool) -> str:
        pegs, discs = str(given).strip().upper(), len(self.start)
        if len(pegs) != discs or set(pegs) - set(PEGS):
            cause = "give the peg A, B or C of each disc, the smallest first"
            raise self.refusal(given, f"{cause}, as in {'A' * discs}")
        return pegs

    def sketch(self, state: str) -> Sketch:
        discs = len(state)
        thick = min(0.45, 2.4 / discs)
        tall, parts, piles = thick * (discs + 0.6), [], []
        for place, peg in enumerate(PEGS):
            middle = 1.6 * place + 0.8
            parts.append(Part(middle - 0.06, 0, 0.12, tall, Fill.FRAME))
            pile = [disc for disc in reversed(range(discs)) if state[disc] == peg]
            for level, disc in enumerate(pile, 1):
                wide, y = 0.3 + 1.2 * (disc + 1) / discs, tall - level * thick
                parts.append(Part(middle - wide / 2, y, wide, thick * 0.86, Fill.MARKED))
            piles.append(peg + " " + "".join(f"{disc + 1:X}" for disc in pile).ljust(discs, "-"))
        return Sketch(4.8, tall + 0.12, [*parts, Part(0, tall, 4.8, 0.12, Fill.FRAME)], piles)
