"""Finding a solver's form, by calling it in each likely one on tiny mazes.

A trial must not excuse a mistake. So it asks only which form the solver was written for: a path
that is backwards shows that as well as a right one, and is judged later.
"""

import random
import time
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import takewhile
from typing import Any

from core.model.maze import Maze
from core.solvers.access import follow
from core.solvers.adjacency import Adjacency
from core.solvers.forms.answer_format import (
    RESULT,
    AnswerFormat,
    Outputs,
    possible_formats,
    read_answer,
)
from core.solvers.forms.call import Call
from core.solvers.forms.candidates import candidates
from core.solvers.forms.clues import Clues
from core.solvers.forms.form import Encoding
from core.solvers.loading.code import StudentCode
from core.solvers.review.answers import normalise, review_answer
from core.solvers.review.paths import review_path
from core.solvers.review.result import Claim, Mistake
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
)
_CORNER_MAZES = (
    "S.../.#.#/.#../##.Z",
    "S#.../.#.#./...#./9###./9999Z",
    "S../#.#/#9./##Z",
    "S#/#Z",
    "S#999/.#.#./...#./.###./....Z",
)
_CUT_OFF, _OTHER_WAY = 3, 4
_SECONDS = 5
_MOST_WATCHED = 16

# The points that a form and a format get for one trial's answer.
_PATH = 9
_STORED_PATH = 8  # left in an attribute, an argument or a global
_NEAR_PATH = 7  # backwards, or without an end
_PARENTS = 6
_ENDS = 4  # open cells, from the start to the goal
_COST = 3
_FOUND = 2
_STATES = 1


class Unsupported(Exception):
    """No form fits. The argument is the error of the trial that came furthest, if any."""


@dataclass
class _Trial:
    encoding: Encoding
    outputs: Outputs = field(default_factory=dict)
    error: BaseException | None = None
    lines: int = 0
    """How many different lines ran."""


def find_call(code: StudentCode, task: Task, clues: Clues) -> Call:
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
                return call
            scores[call] = score
    best = max(scores, key=scores.__getitem__, default=None)
    if best and scores[best] >= _FOUND:
        return best
    return _without_answer(code, task, clues, first_trials)


def find_todo_list(code: StudentCode, task: Task, call: Call) -> tuple[TodoLocation, int] | None:
    """Where the solver keeps its todo list, and a score for how clearly that was seen."""

    def run(tracer: Tracer) -> bool:
        trial = _trial(code, call, 0, tracer)
        points = _points(trial, call.answer) if call.answer else _course_points(trial, task)
        return points > _ENDS

    encoding = Encoding(call.form, _adjacency(call, 0))
    return find_todo(code, encoding.adjacency, encoding.decode, run)


def _adjacency(call: Call, number: int) -> Adjacency:
    drawing = (_CORNER_MAZES if call.corners else _MAZES)[number]
    return _drawn(drawing if call.form.has_costs() else drawing.replace("9", "."))


@cache
def _drawn(drawing: str) -> Adjacency:
    rows, cells = drawing.split("/"), drawing.replace("/", "")
    start, goal = (divmod(cells.index(mark), len(rows[0]))[::-1] for mark in "SZ")
    terrain = bytes({"#": 0, "9": 9}.get(cell, 1) for cell in cells)
    return Adjacency(Maze.of_blocks(len(rows[0]), len(rows), terrain, start, [goal]))


def _trial(code: StudentCode, call: Call, number: int, tracer: Tracer | None = None) -> _Trial:
    trial, tracer = _Trial(Encoding(call.form, _adjacency(call, number))), tracer or Tracer(code)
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
        points = [_course_points(trial, task) for trial in trials]
        return call, sum(points), min(points) == _PATH and not call.form.must_show_costs()
    found = (
        possible_formats(trial.outputs, trial.encoding, call.knows("goal")) for trial in trials
    )
    table = {p: [_points(trial, p) for trial in trials] for each in found for p in each}
    if not any(map(any, table.values())):
        return call, 0, False
    how = max(table, key=lambda how: sum(table[how]))
    call, points = replace(call, answer=how), table[how]
    if call.form.must_show_costs() and not all(
        _avoids_costs(trial, how) for trial in (trials[1], _trial(code, call, _OTHER_WAY))
    ):
        return call, 0, False
    only_claims = max(points) in (_COST, _FOUND)
    if _passes_walls(code, call):  # then a mere claim says nothing for the form
        return call, 0 if only_claims else sum(points), False
    return call, sum(points), min(points) >= (_FOUND if only_claims else _PARENTS)


def _passes_walls(code: StudentCode, call: Call) -> bool:
    """Whether it comes to a goal that is walled in, as it does if the walls are written wrongly."""
    if call.form.promises_path() or not call.answer:
        return False
    trial = _trial(code, call, _CUT_OFF)
    answer = None if trial.error else read_answer(call.answer, trial.outputs, trial.encoding)
    if isinstance(answer, list):
        return not trial.encoding.labels.keys() >= set(answer)
    return isinstance(answer, Claim)


def _course_points(trial: _Trial, task: Task) -> int:
    if trial.error:
        return 0
    adjacency = trial.encoding.adjacency
    answer = normalise(trial.outputs[RESULT], task.wanted, trial.encoding.locate)
    review = review_answer(adjacency, answer, task.wanted)
    states = {state for state, *_ in review.seen}
    if not review.mistake and adjacency.goal in states:
        is_whole = review.path or isinstance(answer, dict) or task.wanted is Wanted.CELLS
        return _PATH if is_whole else _COST
    if len(states) < 2:
        return 0
    return _ENDS if isinstance(answer, dict) else _STATES


def _points(trial: _Trial, how: AnswerFormat) -> int:
    adjacency = trial.encoding.adjacency
    answer = None if trial.error else read_answer(how, trial.outputs, trial.encoding)
    if not answer or isinstance(answer, Mistake):
        return 0
    if isinstance(answer, Claim):
        if answer.cost is None:
            return _FOUND
        return _COST if answer.cost == adjacency.cheapest.get(adjacency.goal) else 0
    review, returned = review_path(adjacency, answer, Wanted.PATHS), how.keys[0] == RESULT
    if not review.mistake:
        return _PARENTS if how.reading == "parents" else _PATH if returned else _STORED_PATH
    if review.path:
        return _NEAR_PATH if how.reading in ("states", "nodes") else 0
    if not returned or how.reading != "states" or len(answer) < 2:
        return 0
    ends = {answer[0], answer[-1]} == {adjacency.start, adjacency.goal}
    return _ENDS if ends and adjacency.moves.keys() >= set(answer) else _STATES


def _avoids_costs(trial: _Trial, how: AnswerFormat) -> bool:
    answer = [] if trial.error else read_answer(how, trial.outputs, trial.encoding)
    adjacency = trial.encoding.adjacency
    if isinstance(answer, list) and answer:
        return all(adjacency.terrain(state) == 1 for state in answer if state in adjacency.moves)
    return isinstance(answer, Claim) and answer.cost == adjacency.cheapest[adjacency.goal]


def _without_answer(
    code: StudentCode, task: Task, clues: Clues, first_trials: dict[Call, _Trial]
) -> Call:
    """The form of a solver that answered in none: the one in which it was seen to search."""
    calls = [call for call in first_trials if not call.form.must_show_costs()]
    calls.sort(key=lambda call: -first_trials[call].lines)
    if not calls:
        raise Unsupported(None)
    deadline = time.process_time() + _SECONDS / 2
    furthest_calls = (call for call in first_trials if call in calls[:_MOST_WATCHED])
    watched = takewhile(lambda _: time.process_time() < deadline, furthest_calls)
    seen = {call: todo[1] for call in watched if (todo := find_todo_list(code, task, call))}
    if (best := max(seen, key=seen.__getitem__, default=None)) and seen[best] > 3:
        prints = "print" in (follow(code.target(code.load({}))[1], ("__code__", "co_names")) or ())
        silent = first_trials[best].outputs.get(RESULT, "") is None and best.answer is not None
        return replace(best, only_prints=prints and silent)
    with_keywords = (call for call in calls if not clues.words.isdisjoint(call.form.keywords))
    if certain := next(with_keywords, calls[0] if task.form else None):
        return certain
    furthest = first_trials[calls[0]]
    if _is_own_mistake(furthest):
        return calls[0]
    raise Unsupported(furthest.error)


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
        case TypeError() | LookupError() | ValueError() | OSError() | AssertionError():
            return False
    return True


def _is_part_of(value: Any, given: Any) -> bool:
    """Going by its type; a list must also be the given one or one of its rows."""
    return type(value) is type(given) and (not isinstance(value, list) or value in (given, *given))
