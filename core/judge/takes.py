"""The first take that an algorithm could not have made, whatever its ties and neighbours' order."""

import heapq
from collections.abc import Callable, Sequence
from itertools import count

from core.judge.mistakes import Kind, Mistake
from core.model.problem import is_cheaper
from core.solvers.adjacency import Adjacency, State

Estimate = Callable[[State], float]

_NOT_LOWEST = {
    "bfs": Kind.NOT_OLDEST,
    "dijkstra": Kind.NOT_CHEAPEST,
    "astar": Kind.NOT_LOWEST_SUM,
    "greedy": Kind.NOT_NEAREST,
}


def first_departure(
    adjacency: Adjacency, takes: Sequence[State], algorithm: str, estimate: Estimate | None = None
) -> Mistake | None:
    """`algorithm` is an exercise's, or "any". A state that is taken again is no departure."""
    rule = _AnyOrder(adjacency)
    if algorithm == "dfs":
        rule = _DeepestFirst(adjacency)
    elif algorithm in _NOT_LOWEST:
        rule = _LowestFirst(adjacency, algorithm, estimate or (lambda state: 0))
    taken, waiting = set[State](), rule.waiting
    for step, state in enumerate(takes, 1):
        if not waiting:  # a solver that lists every state at the start goes on to the cut-off ones
            break
        if state not in taken:
            if state not in waiting:
                return Mistake(Kind.TAKES_UNREACHED, state, step=step)
            if objection := rule.objection(state, step):
                return objection
        taken.add(state)
        waiting.discard(state)
        new = [near for near in adjacency.moves[state] if near not in taken and near not in waiting]
        waiting.update(new)
        rule.expand(state, new)
    return None


class _AnyOrder:
    """A bag may take whatever waits."""

    def __init__(self, adjacency: Adjacency) -> None:
        self.moves, self.waiting = adjacency.moves, {adjacency.start}

    def objection(self, state: State, step: int) -> Mistake | None:
        """Why another state must come first."""
        return None

    def expand(self, state: State, new: list[State]) -> None:
        """A state is taken, and is the first to reach the `new` ones."""


class _DeepestFirst(_AnyOrder):
    """A stack goes on from its latest take, and backs up only past states with nothing left."""

    def __init__(self, adjacency: Adjacency) -> None:
        super().__init__(adjacency)
        self.stack: list[tuple[State, list[State]]] = []

    def objection(self, state: State, step: int) -> Mistake | None:
        while self.stack:
            latest, new = self.stack[-1]
            if state in self.moves[latest]:
                break
            if left := [near for near in new if near in self.waiting]:
                return Mistake(Kind.NOT_NEWEST, state, left[0], latest, step=step)
            self.stack.pop()
        return None

    def expand(self, state: State, new: list[State]) -> None:
        self.stack.append((state, new))


class _LowestFirst(_AnyOrder):
    """A priority queue takes the lowest priority, and a queue the fewest moves."""

    def __init__(self, adjacency: Adjacency, algorithm: str, estimate: Estimate) -> None:
        super().__init__(adjacency)
        self.algorithm, self.estimate = algorithm, estimate
        self.costs: dict[State, float] = {adjacency.start: 0}
        self.heap: list[tuple[float, int, State]] = []
        self.ages = count()

    def objection(self, state: State, step: int) -> Mistake | None:
        while self.heap and self.heap[0][2] not in self.waiting:
            heapq.heappop(self.heap)
        if not self.heap or not is_cheaper(self.heap[0][0], rank := self._rank(state)):
            return None
        least, _, best = self.heap[0]
        return Mistake(_NOT_LOWEST[self.algorithm], state, best, got=rank, least=least, step=step)

    def expand(self, state: State, new: list[State]) -> None:
        for near, cost in self.moves[state].items():
            cost = self.costs[state] + (1 if self.algorithm == "bfs" else cost)
            if near not in self.costs or is_cheaper(cost, self.costs[near]):
                self.costs[near] = cost
                heapq.heappush(self.heap, (self._rank(near), next(self.ages), near))

    def _rank(self, state: State) -> float:
        return self.estimate(state) + (0 if self.algorithm == "greedy" else self.costs[state])
