"""Reviewing what a solver returned. Only properties count, so any tie-break is right."""

from collections import Counter
from collections.abc import Collection
from itertools import pairwise

from core.judge.arrows import review_labs
from core.judge.mistakes import Kind, Mistake, Review
from core.judge.paths import path_fault, review_claim, review_path, review_walk, too_long
from core.solvers.adjacency import Adjacency, State
from core.solvers.answers import Answer, Claim, Marks, Reached, Unreadable
from core.solvers.tasks import Wanted

_UNREADABLE = {
    "path": Kind.NOT_A_PATH,
    "cells": Kind.NOT_CELLS,
    "paths": Kind.NOT_PATHS,
    "key": Kind.KEY_IS_NO_CELL,
    "value": Kind.VALUE_IS_NO_PATH,
}


def review_answer(adjacency: Adjacency, answer: Answer | None, wanted: Wanted) -> Review:
    match answer:
        case list():
            return review_path(adjacency, answer, wanted)
        case dict():
            return _review_paths(adjacency, answer, wanted)
        case Claim():
            return review_claim(adjacency, answer, wanted)
        case Marks(labs):
            return review_labs(adjacency, labs)
        case Reached(states) if wanted is Wanted.ANYTHING and _is_one_path(adjacency, states):
            return review_walk(adjacency, states)
        case Reached():
            return _review_cells(adjacency, answer, wanted)
        case Unreadable(expected, text, state):
            return Review(mistake=Mistake(_UNREADABLE[expected], state, text=text, stops=True))
    return Review()


def _review_cells(adjacency: Adjacency, reached: Reached, wanted: Wanted) -> Review:
    review, visits = Review(), Counter(reached.states)
    for cell in visits:
        if cell not in adjacency.fewest_moves:
            review.mistake = Mistake(Kind.INCLUDES_CUT_OFF, cell, adjacency.start, stops=True)
            return review
        review.seen.append((cell, None, None, None))
    if wanted is not Wanted.ANYTHING:
        review.mistake = _missing(adjacency, visits, Kind.LEAVES_OUT)
    if reached.once and not review.mistake and len(visits) < len(reached.states):
        review.mistake = Mistake(Kind.VISITS_TWICE, visits.most_common(1)[0][0])
    return review


def _review_paths(adjacency: Adjacency, paths: dict[State, list[State]], wanted: Wanted) -> Review:
    review, costs = Review(), dict[State, float]()
    for cell, path in paths.items():
        # Most paths are an earlier one and one move more, and then only that move is in doubt.
        before = path[-2] if len(path) > 1 else None
        extends = before in costs and paths[before] == path[:-1]
        doubtful = path[-2:] if extends else path
        if fault := path_fault(adjacency, cell, path, list(pairwise(doubtful))):
            review.mistake = fault
            return review
        costs[cell] = (costs[before] if extends else 0) + adjacency.cost_of(doubtful)
        review.seen.append((cell, before, costs[cell], None))
    if reached := [goal for goal in adjacency.goals if goal in paths]:
        review.path = paths[min(reached, key=costs.__getitem__)]
    if wanted is not Wanted.ANYTHING:
        detours = (too_long(adjacency, end, paths[end], wanted) for end in adjacency.fewest_moves)
        missing = _missing(adjacency, paths, Kind.LACKS_PATH)
        review.mistake = missing or next(filter(None, detours), None)
    return review


def _is_one_path(adjacency: Adjacency, cells: list[State]) -> bool:
    ends = bool(cells) and cells[0] == adjacency.start and cells[-1] in adjacency.goals
    return ends and all(adjacency.side_by_side(*move) for move in pairwise(cells))


def _missing(adjacency: Adjacency, cells: Collection[State], kind: Kind) -> Mistake | None:
    for cell in adjacency.fewest_moves:
        if cell not in cells:
            kind = Kind.LEAVES_OUT_SOURCE if cell == adjacency.start else kind
            return Mistake(kind, cell, end=cell)
    return None
