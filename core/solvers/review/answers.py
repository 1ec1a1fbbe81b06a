"""Reviewing an answer that covers all cells. Only properties count, so any tie-break is right."""

import reprlib
from collections.abc import Callable, Collection, Iterable, Mapping, Set
from itertools import pairwise
from typing import Any

from core.solvers.adjacency import Adjacency, State, state_name
from core.solvers.review.paths import path_fault, review_walk, too_long
from core.solvers.review.result import Mistake, Review, and_others
from core.solvers.tasks import Wanted

Locate = Callable[[Any], State | None]
"""The state that a value of the solver's stands for."""
Answer = dict[State, list[State]] | list[State] | Mistake
"""Paths, cells, or why the result is neither."""


def normalise(result: object, wanted: Wanted, locate: Locate) -> Answer:
    """The result in plain tuples, lists and dicts. Any container of the right things will do."""
    if wanted is Wanted.ANYTHING:
        wanted = Wanted.PATHS if isinstance(result, Mapping) else Wanted.CELLS
    expected = "a set of cells" if wanted is Wanted.CELLS else "a dict from each cell to its path"
    if result is None:
        return Mistake(f"you return nothing, not {expected}; is `return` missing?", stops=True)
    if wanted is Wanted.CELLS and (cells := _states(result, locate)) is not None:
        return sorted(cells, key=_reading_order) if isinstance(result, Set) else cells
    if wanted is Wanted.CELLS or not isinstance(result, Mapping):
        return Mistake(f"you return {reprlib.repr(result)}, not {expected}", stops=True)
    paths = {}
    for key, value in result.items():
        if not (target := _states([key], locate)):
            words = f"your dict has the key {reprlib.repr(key)}, which is no cell"
            return Mistake(words, stops=True)
        if isinstance(value, Set) or (path := _states(value, locate)) is None:
            name = state_name(target[0])
            words = f"your path to {name} is {reprlib.repr(value)}, not a list of cells"
            return Mistake(words, stops=True)
        paths[target[0]] = path
    return paths


def review_answer(adjacency: Adjacency, answer: Answer, wanted: Wanted) -> Review:
    if isinstance(answer, Mistake):
        return Review(mistake=answer)
    if isinstance(answer, dict):
        return _review_paths(adjacency, answer, wanted)
    if wanted is Wanted.ANYTHING and _looks_like_one_path(adjacency, answer):
        return review_walk(adjacency, answer)
    return _review_cells(adjacency, answer, wanted)


def _reading_order(state: State) -> Any:
    return state[::-1] if isinstance(state, tuple) else str(state)


def _states(value: Any, locate: Locate) -> list[State] | None:
    if isinstance(value, str) or not isinstance(value, Iterable):
        return None
    states = list(map(locate, value))
    return None if None in states else states


def _review_cells(adjacency: Adjacency, cells: list[State], wanted: Wanted) -> Review:
    review = Review()
    for cell in dict.fromkeys(cells):
        if cell not in adjacency.fewest_moves:
            cut_off = f"cannot be reached from {state_name(adjacency.start)}"
            why = adjacency.why_closed(cell) or cut_off
            words = f"your cells include {state_name(cell)}, which {why}"
            review.mistake = Mistake(words, cell, stops=True)
            return review
        review.seen.append((cell, None, None, None))
    if wanted is not Wanted.ANYTHING:
        review.mistake = _missing(adjacency, set(cells), "your cells leave out")
    return review


def _review_paths(adjacency: Adjacency, paths: dict[State, list[State]], wanted: Wanted) -> Review:
    review, costs = Review(), dict[State, float]()
    for cell, path in paths.items():
        # Most paths are an earlier one and one move more, and then only that move is in doubt.
        before = path[-2] if len(path) > 1 else None
        extends = before in costs and paths[before] == path[:-1]
        moves = list(pairwise(path[-2:] if extends else path))
        if fault := path_fault(adjacency, cell, path, moves):
            review.mistake = Mistake(f"your path to {state_name(cell)} {fault}", cell, stops=True)
            return review
        so_far = costs[path[-2]] if extends else 0
        costs[cell] = so_far + sum(adjacency.moves[here][there] for here, there in moves)
        review.seen.append((cell, before, costs[cell], None))
    if reached := [goal for goal in adjacency.goals if goal in paths]:
        review.path = paths[min(reached, key=costs.__getitem__)]
    if wanted is not Wanted.ANYTHING:
        review.mistake = _missing(adjacency, paths, "you have no path to")
    if not review.mistake:
        review.mistake = too_long(adjacency, paths, wanted)
    return review


def _looks_like_one_path(adjacency: Adjacency, cells: list[State]) -> bool:
    ends = bool(cells) and cells[0] == adjacency.start and cells[-1] in adjacency.goals
    return ends and all(adjacency.side_by_side(*move) for move in pairwise(cells))


def _missing(adjacency: Adjacency, cells: Collection[State], opening: str) -> Mistake | None:
    missing = [cell for cell in adjacency.fewest_moves if cell not in cells]
    if not missing:
        return None
    cell = missing[0]
    which = "the source itself" if cell == adjacency.start else "which can be reached"
    return Mistake(f"{opening} {state_name(cell)}, {which}{and_others(len(missing))}", cell)
