"""What a solver's own priorities show about its todo list, whatever its estimate is."""

import heapq
import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from core.judge.mistakes import Kind, Mistake
from core.model.problem import is_cheaper
from core.solvers.adjacency import Adjacency, State
from core.solvers.watching.steps import Observation

_LEAST_EXPLAINED = 0.9
"""Of the choices. Below it, the numbers are something else that the entries happen to hold."""
_TIE_BREAKER = 1.002
"""An estimate times 1.001 is a common way to break ties, and is not held against it."""


class Take(NamedTuple):
    step: int
    state: State
    priority: float
    rival: tuple[float, State] | None
    """The lowest priority of another state that waits, and that state."""

    @property
    def is_lowest(self) -> bool:
        return not self.rival or self.priority <= self.rival[0] + 1e-9


class Priorities:
    """Of one watched run."""

    def __init__(self, adjacency: Adjacency, seen: Observation) -> None:
        self.adjacency, self.seen = adjacency, seen

    @cached_property
    def takes(self) -> list[Take]:
        """The first of each state. Empty if a priority could not be read."""
        entries, takes, taken = self.seen.entries, [], set[State]()
        heap: list[tuple[float, int]] = []
        gone: set[int] = set()
        for number, step in enumerate(self.seen.steps):
            if step.taken is not None and (state := entries[step.taken].state) not in taken:
                taken.add(state)
                while heap and (heap[0][1] in gone or entries[heap[0][1]].state in taken):
                    heapq.heappop(heap)
                rival = (heap[0][0], entries[heap[0][1]].state) if heap else None
                if step.priority is not None:
                    takes.append(Take(number, state, step.priority, rival))
                elif state != self.adjacency.start:
                    return []
            gone.update(step.dropped)
            for entry in step.added:
                if (priority := entries[entry].priority) is not None:
                    heapq.heappush(heap, (priority, entry))
        return takes

    @cached_property
    def of_goal(self) -> float | None:
        """As it was taken; or as it was listed, for a search may end on a look at its entry."""
        goal = self.adjacency.goal
        own = [entry.priority for entry in self.seen.entries if entry.state == goal]
        own += [take.priority for take in self.takes if take.state == goal]
        return min((priority for priority in own if priority is not None), default=None)

    @property
    def include_cost(self) -> bool:
        """False if the goal's is less than its path costs, as an estimate alone is."""
        least = self.adjacency.fewest_moves.get(self.adjacency.goal, 0)
        return self.of_goal is None or self.of_goal >= least

    @property
    def are_estimates(self) -> bool:
        """Whether the goal has 0, and no state less."""
        is_cut_off = self.adjacency.goal not in self.adjacency.fewest_moves
        return (is_cut_off or self.of_goal == 0) and all(take.priority >= 0 for take in self.takes)

    def beyond_cost(self, take: Take) -> float:
        """What its priority has besides the cost of the moves that led to it."""
        return round(take.priority - self.adjacency.cost_of(self.seen.path_to(take.state)), 6)

    def out_of_order(self) -> Mistake | None:
        for take in self.takes:
            if take.rival and not take.is_lowest:
                (least, other), kind = take.rival, Kind.NOT_LOWEST_PRIORITY
                return Mistake(kind, take.state, other, None, take.priority, least, step=take.step)
        return None

    def too_high(self) -> Mistake | None:
        """With an admissible estimate, no take has a higher priority than the goal ends up with."""
        for step, state, priority, _ in self.takes:
            if self.of_goal and priority > self.of_goal * _TIE_BREAKER:
                kind = Kind.ESTIMATE_TOO_HIGH
                return Mistake(kind, state, got=priority, least=self.of_goal, step=step)
        return None

    def missed_cheaper_path(self) -> Mistake | None:
        """A cheaper way to a waiting state, which is later taken at its old priority even so."""
        taken_at = {take.state: take.priority for take in self.takes}
        for offer, listed in self.cheaper_ways():
            if taken_at.get(offer.state, -math.inf) >= listed:
                return offer
        return None

    def cheaper_ways(self) -> Iterator[tuple[Mistake, float]]:
        """Each one to a waiting state, as if it were missed, with the priority that it had then."""
        entries, moves = self.seen.entries, self.adjacency.moves
        costs, taken = {self.adjacency.start: 0.0}, set[State]()
        listed: dict[State, float] = {}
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


def decide_the_takes(runs: Sequence[Priorities]) -> bool:
    """Whether the numbers that were read are what the solver goes by, or means to."""
    takes = [take for run in runs for take in run.takes]
    choices = [take.is_lowest for take in takes if take.rival and take.rival[0] != take.priority]
    return bool(takes) and (sum(choices) >= _LEAST_EXPLAINED * len(choices) or _are_sums(runs))


def _are_sums(runs: Sequence[Priorities]) -> bool:
    """Whether they are cost plus estimate: the cost at every goal, and more before some."""
    ends = [run for run in runs if run.takes and run.takes[-1].state == run.adjacency.goal]
    return not any(run.beyond_cost(run.takes[-1]) for run in ends) and any(
        run.beyond_cost(take) > 0 for run in ends for take in run.takes[1:2]
    )
