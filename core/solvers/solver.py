"""One solver at work: its form is found once, and it is then called, watched and reviewed."""

import inspect
import random
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import cached_property
from typing import Any

from core.solvers.adjacency import Adjacency, costs_differ
from core.solvers.failures import Failure, FailureKind, failure_of, is_deliberate, unsupported
from core.solvers.forms import thin
from core.solvers.forms.answer_format import RESULT, read_answer
from core.solvers.forms.call import CHANGED, Call
from core.solvers.forms.clues import clues_in
from core.solvers.forms.form import Encoding
from core.solvers.forms.graphs import Cells, Triple
from core.solvers.forms.trials import Unsupported, find_call, find_todo_list
from core.solvers.forms.wrapper import wrapper_for
from core.solvers.loading.code import StudentCode
from core.solvers.process.jobs import FormReport, Result, SolverJob
from core.solvers.review.answers import Answer, normalise, review_answer
from core.solvers.review.paths import review_path
from core.solvers.review.result import Claim, Mistake, Review
from core.solvers.tasks import COURSE_SIDE, Wanted
from core.solvers.watching.steps import Observation
from core.solvers.watching.watchers import TodoLocation, Watcher, watcher_for

_FORM_SECONDS, _SURVEY_SECONDS = 15, 4
"""For all trials together. These limits catch only a loop that the tracer never hears of."""
_ONLY_PRINTS = "it prints what it finds and returns nothing; let it return its path as a list"
_NO_GOAL = "it takes a goal, and this maze has none; give one with --goal X,Y"

TimeLimiter = Callable[[float], AbstractContextManager[object]]


class Solver:
    def __init__(self, code: StudentCode, job: SolverJob, limit: TimeLimiter) -> None:
        """`job` is its first, and `limit` holds a block to so many seconds."""
        self.code, self.task, self.limit = code, job.task, limit
        costs = job.task.wanted is Wanted.CHEAPEST_PATHS or costs_differ(job.problem)
        self._clues = clues_in(code.body(), costs)
        self._names: dict[str, Any] | None = None
        self._sizes: dict[str, int] = {}
        self._report: FormReport | None = None
        self._watcher: Watcher | None = None
        self._doubled = False

    @cached_property
    def call(self) -> Call:
        with self.limit(_FORM_SECONDS):
            return find_call(self.code, self.task, self._clues)

    @cached_property
    def todo(self) -> TodoLocation | None:
        self._names = None  # the trials use them up
        with self.limit(_SURVEY_SECONDS):
            found = find_todo_list(self.code, self.task, self.call)
        return found[0] if found else None

    def run(self, job: SolverJob) -> Result:
        self._watcher, adjacency = None, Adjacency(job.problem)
        try:
            call = self.call
        except Unsupported as error:
            wrapper = wrapper_for(self.code, adjacency.is_named, self._clues.costs_matter)
            return Result(failure=unsupported(self.code, error.args[0], wrapper))
        self._report = _report_on(call)
        if call.only_prints and self.task.wanted is not Wanted.ANYTHING:
            return self.stopped(Failure(FailureKind.UNSUPPORTED, _ONLY_PRINTS))
        if call.answer and adjacency.goal is None:
            return self.stopped(Failure(FailureKind.NO_GOAL, _NO_GOAL))
        if why := call.cannot_hold(adjacency):
            return self.stopped(Failure(FailureKind.UNFIT, f"its form, {call.form.name}, {why}"))
        result = self._attempt(call, job, adjacency)
        if result.fine or self._names is None:
            return result
        sizes = _container_sizes(self._names).items()
        return replace(result, kept=tuple(n for n, size in sizes if size != self._sizes.get(n, 0)))

    def halt(self, pause: Callable[[float], None]) -> None:
        """From another thread: hold the solver at its next line, so that its steps can be read."""
        if self._watcher:
            self._watcher.recorder.halted = True
            pause(0.05)

    def stopped(self, failure: Failure) -> Result:
        """The result of a run that did not return, with what was seen until then."""
        return Result(Review(), failure, self._observation(stopped=True), self._report)

    def _attempt(self, call: Call, job: SolverJob, adjacency: Adjacency) -> Result:
        self._doubled = call.form.walls_are_cells and adjacency.maze.thin
        encoding = Encoding(call.form, thin.doubled(adjacency) if self._doubled else adjacency)
        todo = self.todo if job.watch else None
        names = self._load(call, encoding, job.fresh)
        if todo:
            self._watcher = watcher_for(self.code, todo, encoding.adjacency, encoding.decode)
        wanted, outputs = self.task.wanted, {}
        answer: Answer | Claim | None = None
        random.seed(0)
        try:
            with self.limit(job.seconds):
                outputs = call.run(self.code, names, encoding, self._watcher)
                if call.answer:
                    answer = read_answer(call.answer, outputs, encoding)
                else:
                    answer = normalise(outputs[RESULT], wanted, encoding.locate)
        except BaseException as error:
            failure = failure_of(error, self.code, self.code.target(names)[1])
            cut_off = call.answer and adjacency.goal not in adjacency.fewest_moves
            if not (cut_off and is_deliberate(error, self.code)):  # that is its "no path"
                return self.stopped(failure)
        seen = self._observation(stopped=False)
        if call.only_prints and seen and any(e.state == adjacency.goal for e in seen.entries):
            answer = Claim()
        if answer and self._doubled:
            answer = thin.halved_answer(answer)
        if call.answer:
            assert not isinstance(answer, dict)
            review = review_path(adjacency, answer or [], wanted)
        else:
            assert isinstance(answer, list | dict | Mistake)
            review = review_answer(adjacency, answer, wanted)
        review.remarks += call.form.remarks()
        if outputs.get(CHANGED):
            review.remarks.append("it changes the maze that it is given")
        return Result(review, None, seen, self._report)

    def _load(self, call: Call, encoding: Encoding, fresh: bool) -> dict[str, Any]:
        """Globals are kept between calls, unless they hold the maze or its size."""
        if fresh or call.globals or self._names is None:
            random.seed(0)
            self._names = call.load(self.code, encoding)
            self._sizes = _container_sizes(self._names)
        if isinstance(call.form, Cells | Triple) and not encoding.adjacency.is_named:
            # As a student would who opened a larger maze.
            for name, size in zip(("WIDTH", "HEIGHT"), encoding.adjacency.size, strict=True):
                own = self._names.get(name, COURSE_SIDE if name in self.code.unset() else None)
                if isinstance(own, int):
                    self._names[name] = max(own, size + 1 if self._doubled else size)
        return self._names

    def _observation(self, stopped: bool) -> Observation | None:
        if not self._watcher:
            return None
        observation = self._watcher.finish(stopped)
        return thin.halved_observation(observation) if self._doubled else observation


def _report_on(call: Call) -> FormReport:
    form = call.form
    replaced = [f"the global `{name}`" for name, role in call.globals if role == "maze"]
    details = [*form.details(), *replaced, *(["corner to corner"] if call.corners else [])]
    return FormReport(
        form.name, tuple(details), form.has_costs(), form.promises_path(), call.corners
    )


def _container_sizes(names: dict[str, Any]) -> dict[str, int]:
    """The size of each container that outlives a call, under a name that a student knows."""
    kinds = (set, list, dict, defaultdict, deque)
    return {name: len(value) for name, value in _persistent(names) if type(value) in kinds}


def _persistent(names: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, value in list(names.items()):
        if not name.startswith("__"):
            yield f"the global `{name}`", value
        if inspect.isfunction(value) and value.__globals__ is names:
            parameters = value.__code__.co_varnames[: value.__code__.co_argcount]
            defaults = value.__defaults__ or ()
            for parameter, default in zip(parameters[::-1], defaults[::-1], strict=False):
                yield f"the default argument `{parameter}`", default
