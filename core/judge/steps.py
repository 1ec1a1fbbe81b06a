"""Judging the algorithm as well as the answer: by what each step takes and adds."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from core.judge.mistakes import Kind, Mistake
from core.judge.priorities import Priorities, decide_the_takes
from core.judge.takes import Estimate, first_departure
from core.model.maze import MAX_TERRAIN
from core.model.problem import is_cheaper
from core.solvers.adjacency import Adjacency, State
from core.solvers.watching.steps import Observation

Rule = Callable[[Priorities], Mistake | None]
"""Finds one kind of mistake in a watched run."""

_DISTANCES: list[Callable[[int, int], float]] = [
    math.hypot,
    max,
    lambda dx, dy: max(dx, dy) + (math.sqrt(2) - 1) * min(dx, dy),
]
"""Those that greedy search may go by, besides Manhattan's."""
_SHORT_OF_A_PATH = (Kind.NO_PATH, Kind.LACKS_PATH, Kind.LEAVES_OUT)
_NOT_THE_BEST = (Kind.TOO_LONG, Kind.TOO_DEAR, Kind.WRONG_COST)


def rules_for(algorithm: str, runs: Sequence[Priorities]) -> Iterator[Rule]:
    """The rules that a solver is held to. Its runs together show what it goes by."""
    if algorithm in ("dfs", "bfs"):
        yield partial(_departure, algorithm, None)
        return
    if algorithm == "greedy":
        by_estimates = decide_the_takes(runs) and all(run.are_estimates for run in runs)
        if by_estimates and _saves_takes(runs):
            yield Priorities.out_of_order
        else:
            estimates = [lambda adjacency: adjacency.estimate, *map(_by_distance, _DISTANCES)]
            yield _best_fit([partial(_departure, algorithm, each) for each in estimates], runs)
        return
    if algorithm == "dijkstra":
        estimates = [lambda adjacency: None, _paying_on_leaving]
        yield _best_fit([partial(_departure, algorithm, each) for each in estimates], runs)
    else:
        yield partial(_departure, "any", None)
        if not _saves_takes(runs):
            yield _without_estimate
    yield from rules_for_priorities(runs)


def rules_for_priorities(runs: Sequence[Priorities]) -> Iterator[Rule]:
    """For dijkstra and astar; none, unless the solver goes by the numbers that were read."""
    if decide_the_takes(runs) and all(run.include_cost for run in runs):
        yield from (Priorities.missed_cheaper_path, Priorities.out_of_order, Priorities.too_high)


def cause_of(wrong: Mistake, path: list[State], algorithm: str, run: Priorities) -> Mistake | None:
    """The step that led to a wrong answer, if one can be named."""
    adjacency, seen = run.adjacency, run.seen
    if wrong.kind not in (*_SHORT_OF_A_PATH, *_NOT_THE_BEST):
        return None
    best = adjacency.best_path(wrong.end, by_cost=algorithm != "bfs")
    if wrong.kind in _SHORT_OF_A_PATH:
        missed = _missed_neighbour(seen, best, len(seen.steps))
        return missed or _left_waiting(Kind.GIVES_UP, seen, best)
    if algorithm in ("bfs", "dijkstra") and (departure := _departure(algorithm, None, run)):
        return departure
    ends_at_goal = algorithm == "astar" and seen.takes()[-1:] == [wrong.end]
    return (
        _missed_neighbour(seen, best, len(seen.steps) - 1)
        or _in_the_priorities(wrong, path, best, run)
        or _goal_test_on_adding(wrong, path, seen)
        or _stale_parent(wrong, path, adjacency, seen)
        or (_left_waiting(Kind.TAKES_GOAL_EARLY, seen, best) if ends_at_goal else None)
    )


def _departure(
    algorithm: str, estimate_in: Callable[[Adjacency], Estimate | None] | None, run: Priorities
) -> Mistake | None:
    estimate = estimate_in(run.adjacency) if estimate_in else None
    return first_departure(run.adjacency, run.seen.takes(), algorithm, estimate)


def _best_fit(rules: list[Rule], runs: Sequence[Priorities]) -> Rule:
    """Of rules that are equally right, the one that the solver keeps; else the first."""
    return next((rule for rule in rules if not any(map(rule, runs))), rules[0])


def _by_distance(distance: Callable[[int, int], float]) -> Callable[[Adjacency], Estimate]:
    def estimate_in(adjacency: Adjacency) -> Estimate:
        if adjacency.is_named:
            return adjacency.estimate
        x, y = adjacency.goal or adjacency.start
        return lambda cell: distance(abs(cell[0] - x), abs(cell[1] - y))

    return estimate_in


def _paying_on_leaving(adjacency: Adjacency) -> Estimate:
    """To pay for a cell on leaving it changes the order of the takes, and no cheapest path."""
    return lambda state: MAX_TERRAIN - adjacency.terrain(state)


def _saves_takes(runs: Sequence[Priorities]) -> bool:
    """Whether it leaves Dijkstra's order on level ground, and takes fewer than Dijkstra must."""
    own = blind = 0
    for run in runs:
        costs, goal = run.adjacency.cheapest, run.adjacency.goal
        own += len(set(run.seen.takes()))
        blind += (goal in costs) + sum(cost < costs.get(goal, math.inf) for cost in costs.values())
    level = (run for run in runs if not run.adjacency.has_costs)
    return own < blind and any(_departure("dijkstra", None, run) for run in level)


def _without_estimate(run: Priorities) -> Mistake | None:
    departure = _departure("astar", lambda adjacency: adjacency.estimate, run)
    return departure and replace(departure, kind=Kind.ESTIMATE_MISSING)


def _missed_neighbour(seen: Observation, best: list[State], before: int) -> Mistake | None:
    """A state on the best path that is never added, though the one before it was expanded."""
    takes, added = seen.takes(), {entry.state for entry in seen.entries}
    for here, there in pairwise(best):
        if here in takes and there not in added and (step := takes.index(here) + 1) < before:
            return Mistake(Kind.MISSED_NEIGHBOUR, there, here, step=step)
    return None


def _left_waiting(kind: Kind, seen: Observation, best: list[State]) -> Mistake | None:
    """A state on the best path that is added, and never taken."""
    takes, added = seen.takes(), {entry.state for entry in seen.entries}
    left = [state for state in best[:-1] if state in added and state not in takes]
    return Mistake(kind, left[0], step=len(takes)) if left and takes else None


def _in_the_priorities(
    wrong: Mistake, path: list[State], best: list[State], run: Priorities
) -> Mistake | None:
    if not (decide_the_takes([run]) and run.include_cost):
        return None
    paid = run.adjacency.cost_of(run.seen.path_to(wrong.end))
    if wrong.kind is Kind.TOO_DEAR and run.of_goal == len(path) - 1 < paid:
        return Mistake(Kind.IGNORES_COSTS, wrong.end, got=len(path) - 1)
    if found := run.missed_cheaper_path() or run.out_of_order():
        return found
    if run.of_goal is None or not math.isclose(run.of_goal, wrong.got):
        return None
    # Its priorities are costs, so a state of the best path was left waiting with too high a one.
    takes, entries = run.seen.takes(), run.seen.entries
    for here, there in pairwise(best):
        step = takes.index(here) + 1 if here in takes else 0
        added = map(entries.__getitem__, run.seen.steps[step].added if step else ())
        priority = next((entry.priority for entry in added if entry.state == there), None)
        if priority is None:
            offers = (offer for offer, _ in run.cheaper_ways())
            if found := next((o for o in offers if (o.other, o.state) == (here, there)), None):
                return found
        elif is_cheaper(wrong.least, priority):
            return Mistake(
                Kind.ESTIMATE_TOO_HIGH, there, None, None, priority, wrong.least, "", step
            )
    return None


def _goal_test_on_adding(wrong: Mistake, path: list[State], seen: Observation) -> Mistake | None:
    """A goal that is listed and never taken may have been tested in its turn, before removal."""
    takes = seen.takes()
    if wrong.kind is not Kind.TOO_DEAR or wrong.end in takes or takes[-1:] != path[-2:-1]:
        return None
    waiting = [e.priority for e in seen.entries if e.state not in takes and e.priority is not None]
    listed = [entry.priority for entry in seen.entries if entry.state == wrong.end]
    if all(priority is not None and min(waiting) < priority for priority in listed):
        return Mistake(Kind.GOAL_TEST_ON_ADDING, takes[-1], step=len(takes))
    return None


def _stale_parent(
    wrong: Mistake, path: list[State], adjacency: Adjacency, seen: Observation
) -> Mistake | None:
    """The entries that it took make a best path, and it returns another."""
    own = seen.path_to(wrong.end)
    if own[:1] != [adjacency.start] or adjacency.cost_of(own) != wrong.least:
        return None
    for (there, here), returned in zip(pairwise(own[::-1]), path[-2::-1], strict=False):
        if here != returned:
            return Mistake(Kind.STALE_PARENT, there, here, step=seen.takes().index(here) + 1)
    return None
