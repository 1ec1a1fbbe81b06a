"""Judging the algorithm as well as the answer: by what each step takes and adds."""

import heapq
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import count, pairwise
from typing import NamedTuple

from core.judge.mistakes import Kind, Mistake
from core.model.maze import MAX_TERRAIN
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
Rule = Callable[["Run"], Mistake | None]
"""Finds one kind of mistake in a watched run."""

_DISTANCES: list[Callable[[int, int], float]] = [
    math.hypot,
    max,
    lambda dx, dy: max(dx, dy) + (math.sqrt(2) - 1) * min(dx, dy),
]
"""Those that greedy search may go by, besides Manhattan's."""
_LEAST_EXPLAINED = 0.9
"""Of the choices. Below it, the numbers are something else that the entries happen to hold."""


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


def rules_for(algorithm: str, runs: Sequence[Run]) -> list[Rule]:
    """The rules that a solver is held to. Its runs together show what it goes by."""

    def best_fit(*estimates: Estimate | None) -> Rule:
        """Of orders that are equally right, the one that the solver keeps; else the first."""
        rules = [partial(_departure, algorithm, estimate=each) for each in estimates]
        return next((rule for rule in rules if not any(map(rule, runs))), rules[0])

    if algorithm == "greedy":
        by_estimates = _goes_by_priorities(runs) and all(run.goes_by_estimates for run in runs)
        if by_estimates and _saves_takes(runs):
            return [Run.out_of_order]
        return [best_fit(Adjacency.estimate, *(partial(_distance, way) for way in _DISTANCES))]
    if algorithm == "dijkstra":
        return [best_fit(None, _paying_on_leaving), *rules_for_priorities(runs)]
    if algorithm == "astar":
        saving = [] if _saves_takes(runs) else [_without_estimate]
        return [partial(_departure, "any"), *saving, *rules_for_priorities(runs)]
    return [partial(_departure, algorithm)]


def rules_for_priorities(runs: Sequence[Run]) -> list[Rule]:
    """For dijkstra and astar; none, unless the solver goes by the numbers that were read."""
    is_read = _goes_by_priorities(runs) and all(run.includes_cost for run in runs)
    return [Run.missed_cheaper_path, Run.out_of_order, Run.too_high] if is_read else []


def cause_of(wrong: Mistake, path: list[State], algorithm: str, run: Run) -> Mistake | None:
    """The step that led to a wrong answer, if one can be named."""
    falls_short = wrong.kind in (Kind.NO_PATH, Kind.LACKS_PATH, Kind.LEAVES_OUT)
    if not falls_short and wrong.kind not in (Kind.TOO_LONG, Kind.TOO_DEAR, Kind.WRONG_COST):
        return None
    best = run.case.best_path(wrong.end, by_cost=algorithm != "bfs")
    if falls_short:
        missed = _missed_neighbour(run, best, before=len(run.takes) + 1)
        return missed or _left_waiting(Kind.GIVES_UP, run, best)
    ends_at_goal = algorithm == "astar" and run.takes[-1:] == [wrong.end]
    return (
        (_departure(algorithm, run) if algorithm in ("bfs", "dijkstra") else None)
        or _missed_neighbour(run, best, before=len(run.takes))
        or (_in_the_priorities(wrong, path, best, run) if rules_for_priorities([run]) else None)
        or _goal_test_on_adding(wrong, path, run)
        or _stale_parent(wrong, path, run)
        or (_left_waiting(Kind.TAKES_GOAL_EARLY, run, best) if ends_at_goal else None)
    )


def _departure(algorithm: str, run: Run, estimate: Estimate | None = None) -> Mistake | None:
    return first_departure(run.case, run.takes, algorithm, estimate)


def _distance(measure: Callable[[int, int], float], case: Adjacency, cell: State) -> float:
    if case.is_named:
        return case.estimate(cell)
    x, y = case.goal or case.start
    return measure(abs(cell[0] - x), abs(cell[1] - y))


def _paying_on_leaving(case: Adjacency, state: State) -> float:
    """To pay for a cell on leaving it changes the order of the takes, and no cheapest path."""
    return MAX_TERRAIN - case.terrain(state)


def _goes_by_priorities(runs: Sequence[Run]) -> bool:
    """Whether the numbers that were read are what the solver goes by, or means to."""
    choices = [choice for run in runs for choice in run.choices]
    real = [c.is_lowest for c in choices if c.rival is not None and c.least != c.priority]
    return bool(choices) and (sum(real) >= _LEAST_EXPLAINED * len(real) or _are_sums(runs))


def _are_sums(runs: Sequence[Run]) -> bool:
    """Whether they are cost plus estimate: the cost at every goal, and more before some."""
    ends = [run for run in runs if run.choices and run.choices[-1].state == run.case.goal]
    last = (run.choices[-1].priority - run.paid(run.case.goal) for run in ends)
    second = (c.priority - run.paid(c.state) for run in ends for c in run.choices[1:2])
    return not any(round(more, 6) for more in last) and any(round(more, 6) > 0 for more in second)


def _saves_takes(runs: Sequence[Run]) -> bool:
    """Whether it leaves Dijkstra's order on level ground, and takes fewer than Dijkstra must."""
    own = blind = 0
    for run in runs:
        costs, goal = run.case.cheapest, run.case.goal
        own += len(set(run.takes))
        blind += (goal in costs) + sum(cost < costs.get(goal, math.inf) for cost in costs.values())
    level = (run for run in runs if not run.case.has_costs)
    return own < blind and any(_departure("dijkstra", run) for run in level)


def _without_estimate(run: Run) -> Mistake | None:
    departure = _departure("astar", run, Adjacency.estimate)
    return departure and replace(departure, kind=Kind.ESTIMATE_MISSING)


def _missed_neighbour(run: Run, best: list[State], before: int) -> Mistake | None:
    """A state on the best path that is never added, though the one before it was expanded."""
    for here, there in pairwise(best):
        if there not in run.added and here in run.takes[: before - 1]:
            return Mistake(Kind.MISSED_NEIGHBOUR, there, here, step=run.takes.index(here) + 1)
    return None


def _left_waiting(kind: Kind, run: Run, best: list[State]) -> Mistake | None:
    """A state on the best path that is added, and never taken."""
    left = [state for state in best[:-1] if state in run.added and state not in run.takes]
    return Mistake(kind, left[0], step=len(run.takes)) if left and run.takes else None


def _in_the_priorities(
    wrong: Mistake, path: list[State], best: list[State], run: Run
) -> Mistake | None:
    if wrong.kind is Kind.TOO_DEAR and run.of_goal == len(path) - 1 < run.paid(wrong.end):
        return Mistake(Kind.IGNORES_COSTS, wrong.end, got=len(path) - 1)
    if found := run.missed_cheaper_path() or run.out_of_order():
        return found
    if run.of_goal is None or not math.isclose(run.of_goal, wrong.got):
        return None
    # Its priorities are costs, so a state of the best path was left waiting with too high a one.
    ways = {(way.other, way.state): way for way, _ in run.cheaper_ways()}
    for here, there in pairwise(best):
        step = run.takes.index(here) + 1 if here in run.takes else 0
        added = (run.seen.entries[entry] for entry in run.seen.steps[step].added if step)
        got = next((entry.priority for entry in added if entry.state == there), None)
        if got is None and (here, there) in ways:
            return ways[here, there]
        if got is not None and is_cheaper(wrong.least, got):
            return Mistake(Kind.ESTIMATE_TOO_HIGH, there, got=got, least=wrong.least, step=step)
    return None


def _goal_test_on_adding(wrong: Mistake, path: list[State], run: Run) -> Mistake | None:
    """A goal that is listed and never taken may have been tested in its turn, before removal."""
    takes, entries = run.takes, run.seen.entries
    if wrong.kind is not Kind.TOO_DEAR or wrong.end in takes or takes[-1:] != path[-2:-1]:
        return None
    waiting = [e.priority for e in entries if e.state not in takes and e.priority is not None]
    listed = [entry.priority for entry in entries if entry.state == wrong.end]
    if all(priority is not None and min(waiting) < priority for priority in listed):
        return Mistake(Kind.GOAL_TEST_ON_ADDING, takes[-1], step=len(takes))
    return None


def _stale_parent(wrong: Mistake, path: list[State], run: Run) -> Mistake | None:
    """The entries that it took make a best path, and it returns another."""
    own = run.seen.path_to(wrong.end)
    if own[:1] != [run.case.start] or run.paid(wrong.end) != wrong.least:
        return None
    for (there, here), returned in zip(pairwise(own[::-1]), path[-2::-1], strict=False):
        if here != returned:
            return Mistake(Kind.STALE_PARENT, there, here, step=run.takes.index(here) + 1)
    return None
