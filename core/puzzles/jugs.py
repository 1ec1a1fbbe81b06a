"""Water jugs. A state is the litres in each. A goal of one number is that much in any jug."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations
from typing import Any, Self

from core.language import N_
from core.model.sketch import Fill, Part, Sketch
from core.puzzles.bundled import Bundled, State


@dataclass(frozen=True)
class Jugs(Bundled):
    moves_said = N_("A move fills a jug, empties one, or pours one into another, left jugs first.")
    states_said = N_(
        "A state is the litres in each jug, and a goal of one number is that much in any jug."
    )

    capacities: State

    @classmethod
    def empty(cls, *capacities: int) -> Self:
        capacities = capacities or (4, 3)
        return cls((0,) * len(capacities), ((2,),), capacities)

    def successors(self, state: State) -> Iterator[State]:
        def changed(litres: dict[int, int]) -> State:
            return tuple(litres.get(jug, now) for jug, now in enumerate(state))

        jugs, full = range(len(state)), self.capacities
        yield from (changed({jug: full[jug]}) for jug in jugs if state[jug] < full[jug])
        yield from (changed({jug: 0}) for jug in jugs if state[jug])
        for a, b in permutations(jugs, 2):
            if poured := min(state[a], full[b] - state[b]):
                yield changed({a: state[a] - poured, b: state[b] + poured})

    def is_goal(self, state: State) -> bool:
        return any(goal == state or (len(goal) == 1 and goal[0] in state) for goal in self.goals)

    def parse(self, given: Any, is_goal: bool) -> State:
        full = self.capacities
        litres = self.numbers_in(given, self.name(full))
        most = (max(full),) if is_goal and len(litres) == 1 else full
        if len(litres) != len(most) or any(map(int.__gt__, litres, most)):
            raise self.refusal(given, f"give the litres in each jug; they hold {self.name(full)}")
        return litres

    def sketch(self, state: State) -> Sketch:
        parts, litre = [], 1.8 / max(self.capacities)
        for jug, (now, full) in enumerate(zip(state, self.capacities, strict=True)):
            x = 1.9 * jug + 0.1
            parts += [
                Part(x + 0.2, 2 - full * litre, 1.3, full * litre + 0.1, Fill.FRAME),
                Part(x + 0.3, 2 - full * litre, 1.1, full * litre, Fill.PIECE),
                Part(x + 0.3, 2 - now * litre, 1.1, now * litre, Fill.WATER),
                Part(x, 2.15, 1.7, 0.9, Fill.NONE, f"{now}/{full}"),
            ]
        line = " ".join(f"{now}/{full}" for now, full in zip(state, self.capacities, strict=True))
        return Sketch(1.9 * len(state), 3.1, parts, [line])
