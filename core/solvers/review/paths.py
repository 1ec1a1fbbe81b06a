"""Reviewing one path to the goal, or a claim about one."""

import math
from itertools import pairwise

from core.model.grid import direction_between
from core.solvers.adjacency import Adjacency, State, state_name
from core.solvers.review.result import Claim, Mistake, Review, moves_are
from core.solvers.tasks import Wanted

_OPTIMAL = (Wanted.SHORTEST_PATHS, Wanted.CHEAPEST_PATHS)


def review_path(
    adjacency: Adjacency, path: list[State] | Claim | Mistake, wanted: Wanted
) -> Review:
    """An empty path means that there is none."""
    if isinstance(path, Mistake):
        return Review(mistake=path)
    goal, name = adjacency.goal, state_name(adjacency.goal)
    reachable = goal in adjacency.fewest_moves
    if not path:
        which = "the start itself" if goal == adjacency.start else "which can be reached"
        mistake = Mistake(f"you return no path to {name}, {which}", goal)
        return Review(mistake=mistake if reachable else None)
    if isinstance(path, Claim):
        return _review_claim(adjacency, path, wanted)
    if not (fault := path_fault(adjacency, goal, path, list(pairwise(path)))):
        review = review_walk(adjacency, path)
        review.mistake = too_long(adjacency, {goal: path}, wanted)
        return review
    words = f"your path to {name} {fault}"
    if mended := _mended(adjacency, path):
        review = review_walk(adjacency, mended)
        review.mistake = Mistake(words, goal)
        return review
    seen = review_walk(adjacency, path).seen if path[0] == adjacency.start else []
    advice = "" if reachable else "; there is no path, so return None"
    return Review(seen, mistake=Mistake(words + advice, goal, stops=True))


def review_walk(adjacency: Adjacency, path: list[State]) -> Review:
    """The review of moves from the start, wherever they lead."""
    review, cost = Review([(path[0], None, 0, None)]), 0.0
    for here, there in pairwise(path):
        if fault := _illegal_move(adjacency, here, there):
            review.mistake = Mistake(f"your path {fault}", here, stops=True)
            return review
        cost += adjacency.moves[here][there]
        review.seen.append((there, here, cost, None))
    review.path = path
    return review


def path_fault(
    adjacency: Adjacency, end: State, path: list[State], moves: list[tuple[State, State]]
) -> str | None:
    """What makes this no path from the start to `end`. Only `moves` are in doubt."""
    start, name = adjacency.start, state_name
    if not path:
        if end not in adjacency.fewest_moves:
            return "is empty; leave out the cells that cannot be reached"
        return f"is empty; it should be [{name(start)}]" if end == start else "is empty"
    near_start = start in (path[-1], *adjacency.moves.get(path[-1], ()))
    if path[0] == end != start and len(path) > 1 and near_start:
        return f"is backwards; it should begin at {name(start)}"
    if path[0] != start:
        return f"begins at {name(path[0])}, not at the source {name(start)}"
    for here, there in moves:
        if fault := _illegal_move(adjacency, here, there):
            return fault
    return None if path[-1] == end else f"ends at {name(path[-1])}"


def too_long(
    adjacency: Adjacency, paths: dict[State, list[State]], wanted: Wanted
) -> Mistake | None:
    """The mistake in the nearest of these legal paths that is longer or dearer than it need be."""
    by_cost = wanted is Wanted.CHEAPEST_PATHS and adjacency.has_costs
    if not by_cost and (adjacency.has_costs or wanted not in _OPTIMAL):
        return None
    for end, fewest in adjacency.fewest_moves.items():
        if not (path := paths.get(end)):
            continue
        if by_cost:
            cost = sum(adjacency.moves[a][b] for a, b in pairwise(path))
            if not math.isclose(cost, least := adjacency.cheapest[end]):
                fault = f"costs {cost:g}; the cheapest costs {least:g}"
                return Mistake(f"your path to {state_name(end)} {fault}", end)
        elif (moves := len(path) - 1) > fewest:
            fault = f"has {moves} moves; {moves_are(fewest)} enough"
            return Mistake(f"your path to {state_name(end)} {fault}", end)
    return None


def _review_claim(adjacency: Adjacency, claim: Claim, wanted: Wanted) -> Review:
    goal, name = adjacency.goal, state_name(adjacency.goal)
    told = "whether there is one" if claim.cost is None else "its cost"
    review = Review(remarks=[f"it returns no path, only {told}"], found=True)
    if (least := adjacency.cheapest.get(goal)) is None:
        review.mistake = Mistake(f"you find a path to {name}, which cannot be reached", goal)
    elif claim.cost is not None and wanted in _OPTIMAL and not math.isclose(claim.cost, least):
        words = f"by your answer, {name} is {claim.cost:g} away; it is {least:g}"
        review.mistake = Mistake(words, goal)
    return review


def _mended(adjacency: Adjacency, path: list[State]) -> list[State] | None:
    """The path that was meant, if this one is only backwards or lacks an end."""
    start, goal = adjacency.start, adjacency.goal
    for states in (path, path[::-1]):
        whole = states if states[0] == start else [start, *states]
        if states[-1] != goal:
            whole = [*whole, goal]
        legal = all(there in adjacency.moves.get(here, ()) for here, there in pairwise(whole))
        if legal and whole.count(start) == whole.count(goal) == 1:
            return whole
    return None


def _illegal_move(adjacency: Adjacency, here: State, there: State) -> str | None:
    name = state_name
    if there in adjacency.moves[here]:
        return None
    if why := adjacency.why_closed(there):
        return f"steps on {name(there)}, which {why}"
    if here == there:
        return f"has {name(here)} twice in a row"
    how = "jumps"
    if not adjacency.is_named and (direction := direction_between(here, there)) is not None:
        how = "goes through a wall" if direction < 4 else "goes diagonally"
    return f"{how} from {name(here)} to {name(there)}"
