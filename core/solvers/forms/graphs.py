"""The forms that list states and moves: `cells`, `triple` and `adjacency`."""

import string
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, Self

from core.language import N_
from core.solvers.adjacency import Adjacency, State, state_name
from core.solvers.forms.clues import Clues
from core.solvers.forms.form import Encoding, Form


class Cells(Form):
    """The set of open cells (x, y); where costs matter, a dict from each to its cost."""

    name = "cells"
    walls_are_cells = True

    @classmethod
    def variants(cls, clues: Clues) -> Iterable[Self]:
        return [cls(has_costs=clues.costs_matter), cls(has_costs=not clues.costs_matter)]

    def maze(self, encoding: Encoding) -> Any:
        adjacency = encoding.adjacency
        if self.has_costs:
            return {cell: adjacency.terrain(cell) for cell in adjacency.moves}
        return set(adjacency.moves)

    def without_costs(self) -> Self:
        return replace(self, has_costs=False)


@dataclass(frozen=True)
class Triple(Form):
    """(vertices, edges, weights)."""

    name = "triple"
    needs_grid: bool = False
    has_costs: bool = True

    def maze(self, encoding: Encoding) -> Any:
        moves = encoding.adjacency.moves
        weights = {(here, there): cost for here in moves for there, cost in moves[here].items()}
        return set(moves), set(weights), weights


_NEIGHBOURS: dict[str, Any] = {
    "{neighbour: cost}": dict,
    "[(neighbour, cost)]": lambda costs: list(costs.items()),
    "[(cost, neighbour)]": lambda costs: [(cost, near) for near, cost in costs.items()],
    "[neighbour]": list,
    "{neighbour}": set,
}


@dataclass(frozen=True)
class AdjacencyDict(Form):
    """A dict from each state's name to its neighbours."""

    name = "adjacency"
    neighbours: str = "{neighbour: cost}"
    keys: str = "names"
    """Or "cells", "numbers" or "letters"."""

    @classmethod
    def variants(cls, clues: Clues) -> Iterator[Self]:
        shapes, own = list(_NEIGHBOURS), clues.neighbours
        # Code for plain lists also runs on dicts; only its own graph shows that it has no costs.
        if own and not isinstance(own, dict) and not isinstance(next(iter(own)), tuple | list):
            shapes = shapes[3:] + shapes[:3]
        for keys, shape in product(("names", "cells", "numbers", "letters"), shapes):
            yield cls(shape, keys, needs_grid=keys == "cells", has_costs="cost" in shape)

    def label(self, adjacency: Adjacency, state: State) -> Any:
        if self.keys == "cells":
            return state
        if self.keys == "names":
            return state if adjacency.is_named else state_name(state)
        number = adjacency.numbers[state]
        if self.keys == "numbers":
            return number
        return string.ascii_uppercase[number] if number < 26 else chr(0x20000 + number)

    def maze(self, encoding: Encoding) -> Any:
        shape = _NEIGHBOURS[self.neighbours]
        return {label: shape(encoding.neighbours(label)) for label in encoding.states}

    def without_costs(self) -> Self:
        return replace(self, neighbours="[neighbour]", has_costs=False)

    def details(self) -> list[str]:
        return [self.neighbours]

    def remarks(self) -> list[str]:
        remark = N_("it works only where every name is one letter")
        return [remark] if self.keys == "letters" else []
