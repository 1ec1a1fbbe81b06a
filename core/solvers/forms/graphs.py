"""The forms that list states and moves: `cells`, `triple` and `adjacency`."""

import string
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

from core.language import N_
from core.solvers.adjacency import Adjacency, State, state_name
from core.solvers.forms.clues import Clues
from core.solvers.forms.form import Encoding, Form


@dataclass(frozen=True)
class Cells(Form):
    """The set of open cells (x, y); where costs matter, a dict from each to its cost."""

    name = "cells"
    walls_are_cells = True
    costs: bool = False

    @classmethod
    def variants(cls, clues: Clues) -> Iterable[Self]:
        return [cls(costs=True), cls()] if clues.costs_matter else [cls(), cls(costs=True)]

    def maze(self, encoding: Encoding) -> Any:
        adjacency = encoding.adjacency
        if self.costs:
            return {cell: adjacency.terrain(cell) for cell in adjacency.moves}
        return set(adjacency.moves)

    def has_costs(self) -> bool:
        return self.costs

    def without_costs(self) -> Self:
        return replace(self, costs=False)


class Triple(Form):
    """(vertices, edges, weights)."""

    name = "triple"

    def maze(self, encoding: Encoding) -> Any:
        moves = encoding.adjacency.moves
        weights = {(here, there): cost for here in moves for there, cost in moves[here].items()}
        return set(moves), set(weights), weights

    def needs_grid(self) -> bool:
        return False

    def has_costs(self) -> bool:
        return True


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
        for keys in ("names", "cells", "numbers", "letters"):
            yield from (cls(shape, keys) for shape in shapes)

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

    def needs_grid(self) -> bool:
        return self.keys == "cells"

    def has_costs(self) -> bool:
        return "cost" in self.neighbours

    def without_costs(self) -> Self:
        return replace(self, neighbours="[neighbour]")

    def can_estimate(self) -> bool:
        return self.keys == "cells"

    def details(self) -> list[str]:
        return [self.neighbours]

    def remarks(self) -> list[str]:
        remark = N_("it works only where every name is one letter")
        return [remark] if self.keys == "letters" else []
