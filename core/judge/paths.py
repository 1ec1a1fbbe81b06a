"""Reviewing one path to the goal, or a claim about one."""

import math
from itertools import pairwise

from core.judge.mistakes import Kind, Mistake, Review
from core.model.grid import direction_between
from core.solvers.adjacency import Adjacency, State
from core.solvers.answers import Claim
from core.solvers.forms.form import Form
from core.solvers.tasks import Task, Wanted

_OPTIMAL = (Wanted.SHORTEST_PATHS, Wanted.CHEAPEST_PATHS)


def review_path(adjacency: Adjacency, path: list[State], wanted: Wanted) -> Review:
    """An empty path means that there is none."""
    goal = adjacency.goal
    reachable = goal in adjacency.fewest_moves
    if not path:
        return Review(mistake=Mistake(Kind.NO_PATH, goal, end=goal) if reachable else None)
    if not (fault := path_fault(adjacency, goal, path, list(pairwise(path)))):
        review = review_walk(adjacency, path)
        review.mistake = too_long(adjacency, goal, path, wanted)
        return review
    if meant := adjacency.path_meant(path):
        review = review_walk(adjacency, meant)
        review.mistake = Mistake(fault.kind, fault.state, fault.other, goal)
        return review
    if not reachable and fault.kind in (Kind.WRONG_END, Kind.WRONG_BEGINNING):
        fault = Mistake(Kind.PATH_TO_NOWHERE, goal, end=goal, stops=True)
    seen = review_walk(adjacency, path).seen if path[0] == adjacency.start else []
    return Review(seen, mistake=fault)


def review_walk(adjacency: Adjacency, path: list[State]) -> Review:
    """The review of moves from the start, wherever they lead."""
    review, cost = Review([(path[0], None, 0, None)]), 0.0
    for here, there in pairwise(path):
        if there not in adjacency.moves[here]:
            review.mistake = _illegal_move(adjacency, here, there, path[-1])
            return review
        cost += adjacency.moves[here][there]
        review.seen.append((there, here, cost, None))
    review.path = path
    return review


def review_claim(adjacency: Adjacency, claim: Claim, wanted: Wanted) -> Review:
    goal = adjacency.goal
    if (least := adjacency.cheapest.get(goal)) is None:
        return Review(mistake=Mistake(Kind.PATH_TO_NOWHERE, goal, end=goal))
    right = [least, adjacency.fewest_moves[goal]] if wanted is Wanted.SHORTEST_PATHS else [least]
    if claim.cost is None or wanted not in _OPTIMAL:
        return Review()
    if any(math.isclose(claim.cost, cost) for cost in right):
        return Review()
    return Review(mistake=Mistake(Kind.WRONG_COST, goal, end=goal, got=claim.cost, least=least))


def path_fault(
    adjacency: Adjacency, end: State, path: list[State], moves: list[tuple[State, State]]
) -> Mistake | None:
    """What makes this no path from the start to `end`. Only `moves` are in doubt."""
    start = adjacency.start
    if not path:
        kind = Kind.EMPTY if end in adjacency.fewest_moves else Kind.EMPTY_AND_CUT_OFF
        return Mistake(kind, end, start, end, stops=True)
    if path[0] != start:
        near_start = path[-1] == start or path[-1] in adjacency.moves[start]
        backwards = path[0] == end and len(path) > 1 and near_start
        kind = Kind.BACKWARDS if backwards else Kind.WRONG_BEGINNING
        return Mistake(kind, path[0], start, end, stops=True)
    for here, there in moves:
        if there not in adjacency.moves[here]:
            return _illegal_move(adjacency, here, there, end)
    return None if path[-1] == end else Mistake(Kind.WRONG_END, path[-1], end=end, stops=True)


def too_long(adjacency: Adjacency, end: State, path: list[State], wanted: Wanted) -> Mistake | None:
    """The mistake in a legal path that is longer or dearer than it need be.

    Where moves differ in cost, a shortest path is one with the fewest moves or a cheapest one.
    """
    moves, fewest = len(path) - 1, adjacency.fewest_moves[end]
    by_cost = wanted is Wanted.CHEAPEST_PATHS and adjacency.has_costs
    if wanted not in _OPTIMAL or (moves == fewest and not by_cost):
        return None
    cost, least = adjacency.cost_of(path), adjacency.cheapest[end]
    if math.isclose(cost, least):
        return None
    if by_cost:
        return Mistake(Kind.TOO_DEAR, end, end=end, got=cost, least=least)
    return Mistake(Kind.TOO_LONG, end, end=end, got=moves, least=fewest)


def not_its_cost(
    adjacency: Adjacency, path: list[State], told: float, form: Form, task: Task
) -> Mistake | None:
    """Where costs are not on edges, the start may be paid for too, or a move may cost 10."""
    cost, moves = adjacency.cost_of(path), len(path) - 1
    right = [cost] if task.wanted is Wanted.CHEAPEST_PATHS else [cost, moves]
    if not form.has_costs:
        right = [moves, moves + 1, 10 * moves]
    elif not form.has_edge_costs:
        first, last = adjacency.terrain(path[0]), adjacency.terrain(path[-1])
        right += [cost + first, cost + first - last]
    if any(math.isclose(told, each) for each in right):
        return None
    return Mistake(Kind.NOT_ITS_COST, path[-1], end=path[-1], got=told, least=right[0])


def _illegal_move(adjacency: Adjacency, here: State, there: State, end: State) -> Mistake:
    if here == there:
        kind = Kind.TWICE_IN_A_ROW
    elif adjacency.is_named:
        kind = Kind.JUMP if there in adjacency.moves else Kind.NO_NODE
    elif there not in adjacency.moves:
        kind = Kind.ON_A_WALL if adjacency.maze.contains(there) else Kind.OUTSIDE
    elif (direction := direction_between(here, there)) is None:
        kind = Kind.JUMP
    else:
        kind = Kind.THROUGH_A_WALL if direction < 4 else Kind.DIAGONAL
    return Mistake(kind, there, here, end, stops=True)
