"""Which rules a solver's steps are held to, and which step led to a wrong answer."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from core.judge.mistakes import Kind, Mistake
from core.judge.takes import Estimate, Run, first_departure
from core.model.maze import MAX_TERRAIN
from core.model.problem import is_cheaper
from core.solvers.adjacency import Adjacency, State

Rule = Callable[[Run], Mistake | None]
"""Finds one kind of mistake in a watched run."""

_DISTANCES: list[Callable[[int, int], float]] = [
    math.hypot,
    max,
    lambda dx, dy: max(dx, dy) + (math.sqrt(2) - 1) * min(dx, dy),
]
"""Those that greedy search may go by, besides Manhattan's."""
_LEAST_EXPLAINED = 0.9
"""Of the choices. Below it, the numbers are something else that the entries happen to hold."""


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
