"""One watched run, and the rules for its takes: by its algorithm, and by its own priorities."""

import heapq
import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import count
from typing import NamedTuple

from core.judge.mistakes import Kind, Mistake
from core.model.problem import is_cheaper
from core.solvers.adjacency import Adjacency, State
from core.solvers.watching.steps import Observation

Estimate = Callable[[Adjacency, State], float]
_NOT_LOWEST = {
    "bfs": Kind.NOT_OLDEST,
    "dijkstra": Kind.NOT_CHEAPEST,
    "astar": Kind.NOT_LOWEST_SUM,
    "greedy": Kind.NOT_NEAREST,
}
_TIE_BREAKER = 1.002
"""An estimate times 1.001 is a common way to break ties, and is not held against it."""


def first_departure(
    case: Adjacency, takes: Sequence[State], algorithm: str, estimate: Estimate | None = None
) -> Mistake | None:
    """The first take that an algorithm could not have made, whatever its ties and its order.

    `algorithm` is an exercise's, or "any". A state that is taken again is no departure.
    """
    costs, waiting, ages = {case.start: 0.0}, {case.start}, count()
    stack: list[tuple[State, list[State]]] = []  # each take, and the states that it first reached
    heap: list[tuple[float, int, State]] = []

    def rank(state: State) -> float:
        ahead = estimate(case, state) if estimate else 0
        return ahead if algorithm == "greedy" else ahead + costs[state]

    for step, state in enumerate(takes, 1):
        if not waiting:  # a solver that lists every state at the start goes on to the cut-off ones
            break
        if state not in costs:
            return Mistake(Kind.TAKES_UNREACHED, state, step=step)
        # A stack goes on from its latest take, and backs up only past states with nothing left.
        while algorithm == "dfs" and state in waiting and stack:
            if state in case.moves[stack[-1][0]]:
                break
            latest, reached = stack.pop()
            if left := [near for near in reached if near in waiting]:
                return Mistake(Kind.NOT_NEWEST, state, left[0], latest, step=step)
        while heap and heap[0][2] not in waiting:
            heapq.heappop(heap)
        if heap and state in waiting and is_cheaper(heap[0][0], rank(state)):
            (least, _, best), kind = heap[0], _NOT_LOWEST[algorithm]
            return Mistake(kind, state, best, got=rank(state), least=least, step=step)
        stack.append((state, new := [near for near in case.moves[state] if near not in costs]))
        waiting.discard(state)
        waiting.update(new)
        for near, cost in case.moves[state].items():
            cost = costs[state] + (1 if algorithm == "bfs" else cost)
            if near not in costs or is_cheaper(cost, costs[near]):
                costs[near] = cost
                if algorithm in _NOT_LOWEST:
                    heapq.heappush(heap, (rank(near), next(ages), near))
    return None


class Choice(NamedTuple):
    """The first take of a state."""

    step: int
    state: State
    priority: float
    least: float
    rival: State | None
    """The lowest priority of another state that waits, and that state."""

    @property
    def is_lowest(self) -> bool:
        return self.priority <= self.least + 1e-9


class Run:
    """What a solver's own priorities show about its todo list, whatever its estimate is."""

    def __init__(self, case: Adjacency, seen: Observation) -> None:
        self.case, self.seen, self.takes = case, seen, seen.takes()
        self.added = {entry.state for entry in seen.entries}

    @cached_property
    def choices(self) -> list[Choice]:
        """Empty if a priority could not be read."""
        entries, choices, taken, gone = self.seen.entries, [], set[State](), set[int]()
        heap: list[tuple[float, int]] = []
        for number, step in enumerate(self.seen.steps):
            if step.taken is not None and (state := entries[step.taken].state) not in taken:
                taken.add(state)
                while heap and (heap[0][1] in gone or entries[heap[0][1]].state in taken):
                    heapq.heappop(heap)
                rival = (heap[0][0], entries[heap[0][1]].state) if heap else (math.inf, None)
                if step.priority is not None:
                    choices.append(Choice(number, state, step.priority, *rival))
                elif state != self.case.start:
                    return []
            gone.update(step.dropped)
            for entry in step.added:
                if (priority := entries[entry].priority) is not None:
                    heapq.heappush(heap, (priority, entry))
        return choices

    @cached_property
    def of_goal(self) -> float | None:
        """As it was taken; or as it was listed, for a search may end on a look at its entry."""
        own = [each.priority for each in self.seen.entries if each.state == self.case.goal]
        own += [each.priority for each in self.choices if each.state == self.case.goal]
        return min((priority for priority in own if priority is not None), default=None)

    @property
    def includes_cost(self) -> bool:
        """False if the goal's priority is less than its path costs, as an estimate alone is."""
        return self.of_goal is None or self.of_goal >= self.case.fewest_moves.get(self.case.goal, 0)

    @property
    def goes_by_estimates(self) -> bool:
        """Whether the goal has the priority 0, and no state less."""
        has_zero = self.of_goal == 0 or self.case.goal not in self.case.fewest_moves
        return has_zero and all(choice.priority >= 0 for choice in self.choices)

    def paid(self, state: State) -> float:
        """The cost of the moves that led to it."""
        return self.case.cost_of(self.seen.path_to(state))

    def out_of_order(self) -> Mistake | None:
        for step, state, got, least, rival in (c for c in self.choices if not c.is_lowest):
            return Mistake(Kind.NOT_LOWEST_PRIORITY, state, rival, got=got, least=least, step=step)
        return None

    def too_high(self) -> Mistake | None:
        """With an admissible estimate, no take has a higher priority than the goal ends up with."""
        for step, state, got, *_ in self.choices:
            if (least := self.of_goal) and got > least * _TIE_BREAKER:
                return Mistake(Kind.ESTIMATE_TOO_HIGH, state, got=got, least=least, step=step)
        return None

    def missed_cheaper_path(self) -> Mistake | None:
        """A cheaper way to a waiting state, which is later taken at its old priority even so."""
        taken_at = {choice.state: choice.priority for choice in self.choices}
        ways = self.cheaper_ways()
        return next((way for way, old in ways if taken_at.get(way.state, -math.inf) >= old), None)

    def cheaper_ways(self) -> Iterator[tuple[Mistake, float]]:
        """Each one to a waiting state, as if it were missed, with the priority that it had then."""
        entries, moves = self.seen.entries, self.case.moves
        costs, taken, listed = {self.case.start: 0.0}, set[State](), dict[State, float]()
        for number, step in enumerate(self.seen.steps):
            here = None if step.taken is None else entries[step.taken].state
            taken.add(here)
            for near, more in moves[here].items() if here in costs else ():
                cost, old = costs[here] + more, costs.get(near, math.inf)
                if not is_cheaper(cost, old):
                    continue
                if near in taken:  # from here on, a solver may rightly know other costs
                    return
                costs[near] = cost
                if near in listed and old < math.inf:
                    again = any(entries[entry].state == near for entry in step.added)
                    kind = Kind.PRIORITY_NOT_LOWERED if again else Kind.MISSED_CHEAPER_PATH
                    yield Mistake(kind, near, here, got=old, least=cost, step=number), listed[near]
            for state, _, priority in map(entries.__getitem__, step.added):
                if priority is not None:
                    listed[state] = min(priority, listed.get(state, math.inf))
