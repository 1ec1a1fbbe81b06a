"""One solver at work: its form is found once, and it is then called and watched."""

import inspect
import random
import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from functools import cached_property
from typing import Any

from core.language import N_, _
from core.model.maze import Maze
from core.solvers.adjacency import Adjacency, costs_differ
from core.solvers.answers import Answer, Claim, Reached
from core.solvers.exceptions import failure_of, is_deliberate, unsupported
from core.solvers.failures import Failure, FailureKind
from core.solvers.forms import thin
from core.solvers.forms.call import CHANGED, Call
from core.solvers.forms.clues import clues_in
from core.solvers.forms.cost import number_at
from core.solvers.forms.form import Encoding
from core.solvers.forms.graphs import Cells, Triple
from core.solvers.forms.trials import Unsupported, find_call, find_todo_list
from core.solvers.forms.wrapper import wrapper_for
from core.solvers.jobs import Result, SolverJob
from core.solvers.loading.code import StudentCode
from core.solvers.loading.program import Limit
from core.solvers.questions import Question
from core.solvers.tasks import COURSE_SIDE, Task, Wanted
from core.solvers.watching.steps import Observation
from core.solvers.watching.watchers import TodoLocation, Watcher, watcher_for

_FORM_SECONDS, _SURVEY_SECONDS = 15, 4
"""For all trials together. These limits catch only a loop that the tracer never hears of."""
_NO_GOAL = N_("it takes a goal, and this maze has none; give one with --goal X,Y")


class Solver:
    def __init__(self, code: StudentCode, task: Task, limit: Limit) -> None:
        self.code, self.task, self.limit = code, task, limit
        self._names: dict[str, Any] | None = None
        self._sizes: dict[str, int] = {}
        self.call: Call | None = None
        self._watcher: Watcher | None = None
        self._doubled = False
        self._earlier: list[Result] = []
        self.around_the_call: Callable[[], AbstractContextManager[object]] = nullcontext
        """Entered for each real call, and for no trial."""

    @cached_property
    def todo(self) -> TodoLocation | None:
        assert self.call
        self._names = None  # the trials use them up
        with self.limit(_SURVEY_SECONDS):
            found = find_todo_list(self.code, self.task, self.call)
        return found[0] if found else None

    def run(self, job: SolverJob) -> Result:
        self._watcher, self._earlier = None, []
        if isinstance(job, Question):
            return job.put_to(self.code, self.limit)
        if not (call := self.call):
            costs = self.task.wanted is Wanted.CHEAPEST_PATHS or costs_differ(job.problem)
            clues = clues_in(self.code.body(), costs)
            try:
                with self.limit(_FORM_SECONDS):
                    call = self.call = find_call(self.code, self.task, clues)
            except Unsupported as error:
                wrapper = wrapper_for(self.code, not isinstance(job.problem, Maze), costs)
                return Result(failure=unsupported(self.code, error.args[0], wrapper))
        todo = self.todo if job.watch or (call.silent and call.traverses) else None
        if job.fresh:
            self._names = None
        # One limit holds for all. Beginning none late leaves each nearly the whole of it.
        late = time.process_time() + job.seconds / 10
        with self.limit(job.seconds):
            result = self._attempt(call, todo, job, Adjacency(job.problem))
            for problem in job.more:
                if result.failure or time.process_time() > late:
                    break
                self._earlier.append(result)
                result = self._attempt(call, todo, job, Adjacency(problem))
        sizes = _container_sizes(self._names or {}).items()
        kept = tuple(name for name, size in sizes if size != self._sizes.get(name, 0))
        return replace(result, kept=kept, earlier=tuple(self._earlier))

    def halt(self, pause: Callable[[float], None]) -> None:
        """From another thread: hold the solver at its next line, so that its steps can be read."""
        if self._watcher:
            self._watcher.recorder.halted = True
            pause(0.05)

    def stopped(self, failure: Failure) -> Result:
        """The result of a run that did not return, with what was seen until then."""
        seen = self._observation(stopped=True)
        return Result(None, failure, seen, self.call, earlier=tuple(self._earlier))

    def _attempt(
        self, call: Call, todo: TodoLocation | None, job: SolverJob, adjacency: Adjacency
    ) -> Result:
        self._watcher = None
        if call.answer and adjacency.goal is None:
            return self.stopped(Failure(FailureKind.NO_GOAL, _NO_GOAL))
        if why := call.cannot_hold(adjacency):
            # Translators: {why} is such as "needs a square maze"
            cause = _("its form, {form}, {why}").format(form=call.form.name, why=why)
            return self.stopped(Failure(FailureKind.UNFIT, cause))
        self._doubled = call.form.walls_are_cells and adjacency.maze.thin
        encoding = Encoding(call.form, thin.doubled(adjacency) if self._doubled else adjacency)
        names = self._load(call, encoding)
        if todo:
            self._watcher = watcher_for(self.code, todo, encoding.adjacency, encoding.decode)
            self._watcher.keeps_lines = job.lines
        random.seed(0)
        try:
            with self.around_the_call():
                outputs = call.run(self.code, names, encoding, self._watcher)
            answer: Answer | None = call.read(outputs, encoding, self.task.wanted)
        except BaseException as error:
            failure = failure_of(error, self.code, self.code.target(names)[1])
            no_moves = call.answer and not adjacency.fewest_moves.get(adjacency.goal)
            if not (no_moves and is_deliberate(error, self.code)):
                return self.stopped(failure)
            outputs, answer = {}, []  # that is its "no path"
        seen = self._observation(stopped=False)
        if answer and self._doubled:
            answer = thin.halved_answer(answer)
        if call.silent and seen and call.traverses:
            answer = Reached(seen.takes())
        elif call.silent and seen and any(e.state == adjacency.goal for e in seen.entries):
            answer = Claim()
        if seen and not _accounts_for(seen, answer, adjacency):
            seen = None
        cost = number_at(call.cost, outputs, encoding) if call.cost and not self._doubled else None
        return Result(answer, None, seen, self.call, cost, changed=bool(outputs.get(CHANGED)))

    def _load(self, call: Call, encoding: Encoding) -> dict[str, Any]:
        """Globals are kept between calls, unless they hold the maze or its size."""
        if call.globals or self._names is None:
            random.seed(0)
            self._names = call.load(self.code, encoding)
            self._sizes = _container_sizes(self._names)
        if isinstance(call.form, Cells | Triple) and not encoding.adjacency.is_named:
            # As a student would who opened a larger maze. A size below the course's is their own.
            for name, size in zip(("WIDTH", "HEIGHT"), encoding.adjacency.size, strict=True):
                own = self._names.get(name, COURSE_SIDE if name in self.code.unset() else None)
                if isinstance(own, int) and (own >= COURSE_SIDE or not self.task.algorithm):
                    self._names[name] = max(own, size + 1 if self._doubled else size)
        return self._names

    def _observation(self, stopped: bool) -> Observation | None:
        if not self._watcher:
            return None
        observation = self._watcher.finish(stopped)
        return thin.halved_observation(observation) if self._doubled else observation


def _accounts_for(seen: Observation, answer: Answer | None, adjacency: Adjacency) -> bool:
    """False if it found a way that the list never held: what was watched is then not its search."""
    listed, goal = {adjacency.start, *(entry.state for entry in seen.entries)}, adjacency.goal
    if isinstance(answer, list) and adjacency.is_path(answer):
        return listed.issuperset(answer[:-1])
    if isinstance(answer, Claim) and goal in adjacency.fewest_moves:
        return goal in listed or any(goal in adjacency.moves[state] for state in listed)
    return True


def _container_sizes(names: dict[str, Any]) -> dict[str, int]:
    """The size of each container that outlives a call: a global, or a default argument."""
    kinds = (set, list, dict, defaultdict, deque)
    return {name: len(value) for name, value in _persistent(names) if type(value) in kinds}


def _persistent(names: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, value in list(names.items()):
        if not name.startswith("__"):
            yield name, value
        if inspect.isfunction(value) and value.__globals__ is names:
            parameters = value.__code__.co_varnames[: value.__code__.co_argcount]
            yield from zip(parameters[::-1], (value.__defaults__ or ())[::-1], strict=False)
