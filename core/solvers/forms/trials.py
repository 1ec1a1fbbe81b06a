"""Finding a solver's form, by calling it in each likely one on tiny mazes."""

import random
import time
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import takewhile
from typing import Any

from core.model.maze import Maze
from core.model.named import NamedGraph
from core.solvers.adjacency import Adjacency
from core.solvers.answers import Answer, Claim, Reached
from core.solvers.forms.answer_format import RESULT, Outputs, possible_formats
from core.solvers.forms.call import Call
from core.solvers.forms.candidates import candidates
from core.solvers.forms.clues import Clues
from core.solvers.forms.cost import beside_the_path, is_called_cost, number_at
from core.solvers.forms.form import Encoding
from core.solvers.forms.grids import CostGrid
from core.solvers.forms.parameters import names_an_end
from core.solvers.forms.points import (
    COST,
    ENDS,
    FOUND,
    PARENTS,
    PATH,
    points_for,
    points_for_all_cells,
)
from core.solvers.loading.code import StudentCode
from core.solvers.tasks import Task, Wanted
from core.solvers.watching.survey import find_todo
from core.solvers.watching.tracer import Tracer
from core.solvers.watching.watchers import TodoLocation

# Dead ends tell a path from the cells visited, and the sides differ, to tell x from y.
_MAZES = (
    "##.###/#.S..#/##.#.#/##.#.Z",
    "Z../9#./9#./S../.#.",
    "Z#S./.9.#",
    "S.#/.#Z",  # no path
    "Z../.#9/.#9/S../.#.",  # the second, but the other way is cheap
    "S.#Z/.##./..../.###",  # every search takes a dead end
)
_CORNER_MAZES = (
    "S.../.#.#/.#../##.Z",
    "S#.../.#.#./...#./9###./9999Z",
    "S../#.#/#9./##Z",
    "S#/#Z",
    "S#999/.#.#./...#./.###./....Z",
    "S.#./.##./..../.##Z",
)
_CUT_OFF, _OTHER_WAY, _MISLEADING = 3, 4, 5
_NAMED: Any = {"A": {"B": 1, "C": 1}, "B": {"A": 1}, "C": {"A": 1, "D": 1}, "D": {"C": 1}}
_SECONDS = 5
_MOST_WATCHED = 16


class Unsupported(Exception):
    """No form fits. The argument is the error of the trial that came furthest, if any."""


@dataclass
class _Trial:
    encoding: Encoding
    outputs: Outputs = field(default_factory=dict)
    error: BaseException | None = None
    lines: int = 0
    """How many different lines ran."""

    def answer(self, call: Call, wanted: Wanted = Wanted.PATHS) -> Answer:
        return [] if self.error else call.read(self.outputs, self.encoding, wanted)

    def points(self, call: Call, wanted: Wanted = Wanted.PATHS) -> int:
        answer, adjacency = self.answer(call, wanted), self.encoding.adjacency
        if call.answer:
            return points_for(answer, call.answer, adjacency)
        return points_for_all_cells(answer, wanted, adjacency)


def find_call(code: StudentCode, task: Task, clues: Clues) -> Call:
    call = _with_cost(code, _best_call(code, task, clues))
    if "goal" in call.binding.roles():
        call = replace(call, names_an_end=names_an_end(code.target(code.load({}))[1]))
    if call.form.needs_grid or not task.algorithm:
        return call
    # A form may hold a named graph, and the solver still compute with its states as cells.
    named = Adjacency(NamedGraph(_NAMED, False, "A", ("D",), {"A": 2, "B": 3, "C": 1, "D": 0}))
    return replace(call, named_graphs=_trial(code, call, named).points(call) >= FOUND)


def _with_cost(code: StudentCode, call: Call) -> Call:
    """A number is the cost if it is called so, or if it is that on mazes with costly cells."""
    if not call.answer or not call.answer.keys[1:]:
        return call
    trials = [_trial(code, call, n) for n in range(3) if not call.cannot_hold(_adjacency(call, n))]
    paths = [(trial, trial.answer(call)) for trial in trials]
    costs = [
        (trial, trial.encoding.adjacency.cost_of(path))
        for trial, path in paths
        if isinstance(path, list) and trial.encoding.adjacency.is_path(path)
    ]
    for keys in beside_the_path(call.answer, trials[0].outputs):
        right = sum(number_at(keys, t.outputs, t.encoding) == cost for t, cost in costs)
        if is_called_cost(keys, code) or (call.form.has_costs and right == 3):
            return replace(call, cost=keys)
    return call


def _best_call(code: StudentCode, task: Task, clues: Clues) -> Call:
    calls = candidates(code, task, clues)
    if len(calls) == 1 and calls[0].answer is None:
        return calls[0]
    deadline = time.process_time() + _SECONDS
    scores: dict[Call, int] = {}
    first_trials: dict[Call, _Trial] = {}
    for call in calls:
        if time.process_time() > deadline:
            break
        first_trials[call] = first = _trial(code, call, 0)
        if first.error is None:
            call, score, conclusive = _scored(code, task, call, first)
            if conclusive:
                return _without_unread_costs(code, task, clues, replace(call, sure=True))
            scores[call] = score
    best = max(scores, key=scores.__getitem__, default=None)
    if best and scores[best] >= FOUND:
        return _without_unread_costs(code, task, clues, best)
    return _without_answer(code, task, clues, first_trials)


def find_todo_list(code: StudentCode, task: Task, call: Call) -> tuple[TodoLocation, int] | None:
    """Where the solver keeps its todo list, and a score for how clearly that was seen."""

    def run(tracer: Tracer) -> bool:
        return _trial(code, call, 0, tracer).points(call, task.wanted) not in (0, 1, ENDS)

    encoding = Encoding(call.form, _adjacency(call, 0))
    return find_todo(code, encoding.adjacency, encoding.decode, run)


def _adjacency(call: Call, number: int) -> Adjacency:
    drawing = (_CORNER_MAZES if call.corners else _MAZES)[number]
    return _drawn(drawing if call.form.has_costs else drawing.replace("9", "."))


@cache
def _drawn(drawing: str) -> Adjacency:
    rows, cells = drawing.split("/"), drawing.replace("/", "")
    start, goal = (divmod(cells.index(mark), len(rows[0]))[::-1] for mark in "SZ")
    terrain = bytes({"#": 0, "9": 9}.get(cell, 1) for cell in cells)
    return Adjacency(Maze.of_blocks(len(rows[0]), len(rows), terrain, start, [goal]))


def _trial(
    code: StudentCode, call: Call, on: int | Adjacency, tracer: Tracer | None = None
) -> _Trial:
    adjacency = _adjacency(call, on) if isinstance(on, int) else on
    trial, tracer = _Trial(Encoding(call.form, adjacency)), tracer or Tracer(code)
    random.seed(0)
    try:
        trial.outputs = call.run(code, call.load(code, trial.encoding), trial.encoding, tracer)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        trial.error = error
    trial.lines = len(tracer.lines_run)
    return trial


def _scored(code: StudentCode, task: Task, call: Call, first: _Trial) -> tuple[Call, int, bool]:
    """The call with its best format of answer, its score, and whether to look no further."""
    numbers = [n for n in (1, 2) if not call.cannot_hold(_adjacency(call, n))]
    trials = [first, *(_trial(code, call, number) for number in numbers)]
    if call.answer is None:
        points = [trial.points(call, task.wanted) for trial in trials]
        return call, sum(points), min(points) == PATH and not _must_show_costs(task, call)
    found = (possible_formats(t.outputs, t.encoding, call.knows("goal")) for t in trials)
    calls = dict.fromkeys(replace(call, answer=how) for each in found for how in each)
    table = {each: [trial.points(each) for trial in trials] for each in calls}
    if not (most := max(map(sum, table.values()), default=0)):
        return call, 0, False
    call, *tied = (each for each in table if sum(table[each]) == most)
    if tied:  # the order of its visits may have been a path, too
        call = max([call, *tied], key=_trial(code, call, _MISLEADING).points)
    points = table[call]
    if _must_show_costs(task, call) and not _avoids_costs(code, call):
        return call, 0, False
    only_claims = max(points) in (COST, FOUND)
    if _passes_walls(code, call):  # then a mere claim says nothing for the form
        return call, 0 if only_claims else most, False
    enough = FOUND if only_claims else PARENTS
    # A search that fails on some of the mazes still shows its form, if nothing else can be why.
    shows_form = sum(each >= enough for each in points) > only_claims
    sure = shows_form and not call.globals and not any(trial.error for trial in trials)
    return replace(call, sure=sure), most, min(points) >= enough


def _passes_walls(code: StudentCode, call: Call) -> bool:
    """Whether it comes to a goal that is walled in, as it does if the walls are written wrongly."""
    if call.form.promises_path or not call.answer:
        return False
    trial = _trial(code, call, _CUT_OFF)
    answer = trial.answer(call)
    states = answer.states if isinstance(answer, Reached) else answer
    if isinstance(states, list):
        return not trial.encoding.labels.keys() >= set(states)
    return isinstance(answer, Claim)


def _must_show_costs(task: Task, call: Call) -> bool:
    """Code for a grid of walls also runs on one of costs, so only its paths can tell."""
    return isinstance(call.form, CostGrid) and not task.form


def _avoids_costs(code: StudentCode, call: Call) -> bool:
    """Whether it goes round costly cells, on either side."""

    def avoids(trial: _Trial) -> bool:
        answer, adjacency = trial.answer(call), trial.encoding.adjacency
        if isinstance(answer, list) and answer:
            return all(adjacency.terrain(cell) == 1 for cell in answer if cell in adjacency.moves)
        return isinstance(answer, Claim) and answer.cost == adjacency.cheapest[adjacency.goal]

    return all(avoids(_trial(code, call, number)) for number in (1, _OTHER_WAY))


def _without_unread_costs(code: StudentCode, task: Task, clues: Clues, call: Call) -> Call:
    """Code that works as well without costs may have been written for a form that has none."""
    plain = call.form.without_costs()
    is_open = task.wanted is Wanted.CHEAPEST_PATHS and not (
        task.form or isinstance(clues.neighbours, dict)
    )
    if not (plain and is_open and call.form.has_costs) or _avoids_costs(code, call):
        return call
    other = replace(call, form=plain)
    return other if _trial(code, other, 0).points(other) >= FOUND else call


def _without_answer(
    code: StudentCode, task: Task, clues: Clues, first_trials: dict[Call, _Trial]
) -> Call:
    """The form of a solver that answered in none: the one in which it was seen to search."""
    calls = [call for call in first_trials if not _must_show_costs(task, call)]
    calls.sort(key=lambda call: -first_trials[call].lines)
    if not calls:
        raise Unsupported(None)
    deadline = time.process_time() + _SECONDS / 2
    furthest_calls = (call for call in first_trials if call in calls[:_MOST_WATCHED])
    watched = takewhile(lambda _: time.process_time() < deadline, furthest_calls)
    seen = {call: todo[1] for call in watched if (todo := find_todo_list(code, task, call))}
    if (call := max(seen, key=seen.__getitem__, default=None)) and seen[call] > 3:
        trial = first_trials[call]
        returns_nothing = trial.outputs.get(RESULT, "") is None and call.answer is not None
        if returns_nothing and not task.declared and "print" in code.globals_used(code.load({})):
            # A point for each state that it took, and one for each that it added from another.
            sees_all = call.traverses and seen[call] == 2 * len(trial.encoding.states) - 1
            return replace(call, silent=True, traverses=sees_all, sure=sees_all)
    else:
        call = next((c for c in calls if not clues.words.isdisjoint(c.form.keywords)), None)
        if not (call or task.form or _is_own_mistake(first_trials[calls[0]])):
            # A course's own object is not what a file without its words was written for.
            nearest = next((call for call in calls if not call.form.keywords), calls[0])
            raise Unsupported(first_trials[nearest].error)
    call = call or calls[0]
    return replace(call, sure=_is_own_mistake(first_trials[call]) and not call.globals)


def _is_own_mistake(trial: _Trial) -> bool:
    """Whether it would have gone wrong like this in any form."""
    match trial.error:
        case None:
            return trial.lines <= 2  # an empty body
        case AttributeError(obj=owner):
            given = (trial.encoding.form.maze(trial.encoding), *trial.encoding.states)
            return not isinstance(owner, int) and not any(
                _is_part_of(owner, each) for each in given
            )
        case SystemExit(code=None | 0):  # it may have printed its answer
            return False
        case PermissionError() | Exception(__context__=PermissionError()):
            return True
        case TypeError() | LookupError() | ValueError() | OSError() | AssertionError():
            return False
    return True


def _is_part_of(value: Any, given: Any) -> bool:
    """Going by its type; a list must also be the given one or one of its rows."""
    return type(value) is type(given) and (not isinstance(value, list) or value in (given, *given))
