"""Reviewing what a solver returned. Only properties count, so any tie-break is right."""

import math
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import pairwise

from core.judge.mistakes import Kind, Mistake
from core.model.grid import direction_between
from core.solvers.adjacency import Adjacency, State
from core.solvers.answers import Answer, Claim, Reached, Unreadable
from core.solvers.forms.form import Form
from core.solvers.tasks import Wanted

_OPTIMAL = (Wanted.SHORTEST_PATHS, Wanted.CHEAPEST_PATHS)
_UNREADABLE = {
    "path": Kind.NOT_A_PATH,
    "cells": Kind.NOT_CELLS,
    "paths": Kind.NOT_PATHS,
    "key": Kind.KEY_IS_NO_CELL,
    "value": Kind.VALUE_IS_NO_PATH,
}


@dataclass
class Review:
    """Of one answer. Each method reads one kind of answer, and returns its mistake, if any."""

    case: Adjacency
    wanted: Wanted = Wanted.ANYTHING
    seen: list[tuple[State, State | None, float | None, str | None]] = field(default_factory=list)
    """Each state that it tells of, up to the first illegal move, with parent, cost and mark."""
    path: list[State] = field(default_factory=list)
    """The legal path to the nearest goal that it gives, or plainly means."""
    mistake: Mistake | None = None
    detour: Mistake | None = None
    """A script's distance that is not the least, which its course allows."""
    marks: list[tuple[int, int]] = field(default_factory=list)
    """For each that a script's `seen` has, the places of its lab and of the mark."""

    def read(self, answer: Answer | None) -> Mistake | None:
        match answer:
            case list():
                return self._one_path(answer)
            case dict():
                return self._all_paths(answer)
            case Claim(cost):
                return self._claim(cost)
            case Reached(states) if self.wanted is Wanted.ANYTHING and self._is_one_path(states):
                return self._walk(states)
            case Reached():
                return self._cells(answer)
            case Unreadable(expected, text, state):
                return Mistake(_UNREADABLE[expected], state, text=text, stops=True)
        return None

    def cost_beside(self, told: float, form: Form) -> Mistake | None:
        """On a grid, the start may be paid for too, and without costs a move may cost 10."""
        path, moves = self.path, len(self.path) - 1
        cost = self.case.cost_of(path)
        right = [cost] if self.wanted is Wanted.CHEAPEST_PATHS else [cost, moves]
        if not form.has_costs:
            right = [moves, moves + 1, 10 * moves] if form.needs_grid else [moves]
        elif not form.has_edge_costs:
            first, last = self.case.terrain(path[0]), self.case.terrain(path[-1])
            right += [cost + first, cost + first - last]
        if any(math.isclose(told, each) for each in right):
            return None
        return Mistake(Kind.NOT_ITS_COST, path[-1], end=path[-1], got=told, least=right[0])

    def _one_path(self, path: list[State]) -> Mistake | None:
        """An empty one means that there is none."""
        case, goal = self.case, self.case.goal
        reachable = goal in case.fewest_moves
        if not path:
            return Mistake(Kind.NO_PATH, goal, end=goal) if reachable else None
        if not (fault := self._fault(goal, path, path)):
            return self._walk(path) or self.too_long(path)
        if meant := case.path_meant(path):
            return self._walk(meant) or Mistake(fault.kind, fault.state, fault.other, goal)
        if path[0] == case.start:
            self._walk(path)
            self.path = []
        if not reachable and fault.kind in (Kind.WRONG_END, Kind.WRONG_BEGINNING):
            return Mistake(Kind.PATH_TO_NOWHERE, goal, end=goal, stops=True)
        return fault

    def _all_paths(self, paths: dict[State, list[State]]) -> Mistake | None:
        costs = dict[State, float]()
        for cell, path in paths.items():
            # Most paths are an earlier one and one move more, and then only that move is in doubt.
            before = path[-2] if len(path) > 1 else None
            extends = before in costs and paths[before] == path[:-1]
            doubtful = path[-2:] if extends else path
            if fault := self._fault(cell, path, doubtful):
                return fault
            costs[cell] = (costs[before] if extends else 0) + self.case.cost_of(doubtful)
            self.seen.append((cell, before, costs[cell], None))
        if reached := [goal for goal in self.case.goals if goal in paths]:
            self.path = paths[min(reached, key=costs.__getitem__)]
        detours = (self.too_long(paths[end]) for end in self.case.fewest_moves if end in paths)
        return self._missing(paths, Kind.LACKS_PATH) or next(filter(None, detours), None)

    def _cells(self, reached: Reached) -> Mistake | None:
        visits = Counter(reached.states)
        for cell in visits:
            if cell not in self.case.fewest_moves:
                return Mistake(Kind.INCLUDES_CUT_OFF, cell, self.case.start, stops=True)
            self.seen.append((cell, None, None, None))
        is_repeated = reached.once and len(visits) < len(reached.states)
        twice = Mistake(Kind.VISITS_TWICE, visits.most_common(1)[0][0]) if is_repeated else None
        return self._missing(visits, Kind.LEAVES_OUT) or twice

    def _claim(self, cost: float | None) -> Mistake | None:
        goal = self.case.goal
        if (least := self.case.cheapest.get(goal)) is None:
            return Mistake(Kind.PATH_TO_NOWHERE, goal, end=goal)
        fewest = self.wanted is Wanted.SHORTEST_PATHS and cost == self.case.fewest_moves[goal]
        if cost is None or self.wanted not in _OPTIMAL or fewest or math.isclose(cost, least):
            return None
        return Mistake(Kind.WRONG_COST, goal, end=goal, got=cost, least=least)

    def _is_one_path(self, cells: list[State]) -> bool:
        ends = cells[:1] == [self.case.start] and cells[-1] in self.case.goals
        return ends and all(self.case.side_by_side(*move) for move in pairwise(cells))

    def _missing(self, cells: Collection[State], kind: Kind) -> Mistake | None:
        for cell in self.case.fewest_moves if self.wanted is not Wanted.ANYTHING else ():
            if cell not in cells:
                kind = Kind.LEAVES_OUT_SOURCE if cell == self.case.start else kind
                return Mistake(kind, cell, end=cell)
        return None

    def _walk(self, path: list[State]) -> Mistake | None:
        """Follow the moves from the start, wherever they lead."""
        moves, cost = self.case.moves, 0.0
        self.seen.append((path[0], None, 0, None))
        for here, there in pairwise(path):
            if there not in moves[here]:
                return self._illegal_move(here, there, path[-1])
            cost += moves[here][there]
            self.seen.append((there, here, cost, None))
        self.path = path
        return None

    def _fault(self, end: State, path: list[State], doubtful: list[State]) -> Mistake | None:
        """What makes this no path from the start to `end`. Only a part's moves are in doubt."""
        start, moves = self.case.start, self.case.moves
        if not path:
            kind = Kind.EMPTY if end in self.case.fewest_moves else Kind.EMPTY_AND_CUT_OFF
            return Mistake(kind, end, start, end, stops=True)
        if path[0] != start:
            backwards = path[0] == end and len(path) > 1 and path[-1] in (start, *moves[start])
            kind = Kind.BACKWARDS if backwards else Kind.WRONG_BEGINNING
            return Mistake(kind, path[0], start, end, stops=True)
        for here, there in pairwise(doubtful):
            if there not in moves[here]:
                return self._illegal_move(here, there, end)
        return None if path[-1] == end else Mistake(Kind.WRONG_END, path[-1], end=end, stops=True)

    def too_long(self, path: list[State]) -> Mistake | None:
        """Where moves differ in cost, a shortest path has the fewest moves or is a cheapest."""
        end, moves, fewest = path[-1], len(path) - 1, self.case.fewest_moves[path[-1]]
        by_cost = self.wanted is Wanted.CHEAPEST_PATHS and self.case.has_costs
        if self.wanted not in _OPTIMAL or (moves == fewest and not by_cost):
            return None
        cost, least = self.case.cost_of(path), self.case.cheapest[end]
        if math.isclose(cost, least):
            return None
        if by_cost:
            return Mistake(Kind.TOO_DEAR, end, end=end, got=cost, least=least)
        return Mistake(Kind.TOO_LONG, end, end=end, got=moves, least=fewest)

    def _illegal_move(self, here: State, there: State, end: State) -> Mistake:
        if here == there:
            kind = Kind.TWICE_IN_A_ROW
        elif self.case.is_named:
            kind = Kind.JUMP if there in self.case.moves else Kind.NO_NODE
        elif there not in self.case.moves:
            kind = Kind.ON_A_WALL if self.case.maze.contains(there) else Kind.OUTSIDE
        elif (direction := direction_between(here, there)) is None:
            kind = Kind.JUMP
        else:
            kind = Kind.THROUGH_A_WALL if direction < 4 else Kind.DIAGONAL
        return Mistake(kind, there, here, end, stops=True)
