"""One solver at work: its form is found once, and it is then called and watched."""

import inspect
import random
import re
import sys
import time
import traceback
from collections import defaultdict, deque
from contextlib import redirect_stdout
from dataclasses import replace
from functools import cached_property
from typing import Any

from core.language import N_, _
from core.solvers.adjacency import Adjacency
from core.solvers.answers import Answer, Claim, Reached
from core.solvers.failures import Failure, FailureKind
from core.solvers.forms import thin
from core.solvers.forms.answer_format import number_at
from core.solvers.forms.call import CHANGED, Call
from core.solvers.forms.choice import Chooser
from core.solvers.forms.form import Encoding
from core.solvers.forms.graphs import Cells, Triple
from core.solvers.jobs import Result, SolverJob
from core.solvers.loading.code import Limit, StudentCode
from core.solvers.tasks import COURSE_SIDE, Task
from core.solvers.watching.steps import Observation
from core.solvers.watching.watchers import TodoLocation, Watcher, watcher_for

_FORM_SECONDS, _SURVEY_SECONDS = 15, 4
"""For all trials together. These limits catch only a loop that the tracer never hears of."""
_NO_GOAL = N_("it takes a goal, and this maze has none; give one with --goal X,Y")


class Solver:
    def __init__(self, code: StudentCode, task: Task, limit: Limit) -> None:
        self.code, self.task, self.limit = code, task, limit
        self.call: Call | None = None
        self._names: dict[str, Any] = {}
        self._sizes: dict[str, int] = {}
        self._watcher: Watcher | None = None
        self._doubled = False
        self._earlier: list[Result] = []

    def run(self, job: SolverJob) -> Result:
        self._watcher, self._earlier = None, []
        if job.question:
            return job.question(self.code, self.limit(job.seconds))
        first = Adjacency(job.problem)
        if not (call := self.call):
            self._chooser = Chooser(self.code, self.task, first)
            with self.limit(_FORM_SECONDS):
                if isinstance(chosen := self._chooser.call(), Failure):
                    return Result(failure=chosen)
            call = self.call = chosen
        todo = self._todo if job.watch or (call.silent and call.traverses) else None
        if job.fresh:
            self._names = {}
        # One limit holds for all. Beginning none late leaves each nearly the whole of it.
        late = time.process_time() + job.seconds / 10
        with self.limit(job.seconds):
            result = self._attempt(call, todo, job, first)
            for problem in job.more:
                if result.failure or time.process_time() > late:
                    break
                self._earlier.append(result)
                result = self._attempt(call, todo, job, Adjacency(problem))
        sizes = _container_sizes(self._names).items()
        kept = tuple(name for name, size in sizes if size != self._sizes.get(name, 0))
        return replace(result, kept=kept, earlier=tuple(self._earlier))

    def halted(self, failure: Failure) -> Result:
        """From another thread: the result of the job under way, with what was seen of it."""
        if self._watcher:
            self._watcher.halt()
        return Result(None, failure, self._seen(True), self.call, earlier=tuple(self._earlier))

    @cached_property
    def _todo(self) -> TodoLocation | None:
        assert self.call
        self._names = {}  # the trials use them up
        with self.limit(_SURVEY_SECONDS):
            return self._chooser.todo_list(self.call)[0]

    def _attempt(
        self, call: Call, todo: TodoLocation | None, job: SolverJob, adjacency: Adjacency
    ) -> Result:
        self._watcher, code = None, self.code
        if call.answer and adjacency.goal is None:
            return Result(failure=Failure(FailureKind.NO_GOAL, _NO_GOAL), call=call)
        if why := call.cannot_hold(adjacency):
            # Translators: {why} is such as "needs a square maze"
            cause = _("its form, {form}, {why}").format(form=call.form.name, why=why)
            return Result(failure=Failure(FailureKind.UNFIT, cause), call=call)
        self._doubled = call.form.walls_are_cells and adjacency.maze.thin
        encoding = Encoding(call.form, thin.doubled(adjacency) if self._doubled else adjacency)
        names = self._load(call, encoding)
        if todo:
            self._watcher = watcher_for(code, todo, encoding.adjacency, encoding.decode)
            self._watcher.keeps_lines = job.lines
        random.seed(0)
        try:
            with redirect_stdout(code.output or sys.stdout):
                outputs = call.run(code, names, encoding, self._watcher)
            answer: Answer | None = call.read(outputs, encoding, self.task.wanted)
        except BaseException as error:
            failure = code.failure_of(error, code.target(names)[1])
            no_moves = call.answer and not adjacency.fewest_moves.get(adjacency.goal)
            if not (no_moves and self._is_deliberate(error)):
                return Result(None, failure, self._seen(stopped=True), call)
            outputs, answer = {}, []  # that is its "no path"
        seen = self._seen(stopped=False)
        if answer and self._doubled:
            answer = thin.halved_answer(answer)
        if call.silent and seen and call.traverses:
            answer = Reached(seen.takes())
        elif call.silent and seen and any(e.state == adjacency.goal for e in seen.entries):
            answer = Claim()
        if seen and not _accounts_for(seen, answer, adjacency):
            seen = None
        cost = (
            None if call.cost is None or self._doubled else number_at(call.cost, outputs, encoding)
        )
        return Result(answer, None, seen, call, cost, changed=bool(outputs.get(CHANGED)))

    def _load(self, call: Call, encoding: Encoding) -> dict[str, Any]:
        """Globals are kept between calls, unless they hold the maze or its size."""
        if call.globals or not self._names:
            random.seed(0)
            self._names = call.load(self.code, encoding)
            self._sizes = _container_sizes(self._names)
        if isinstance(call.form, Cells | Triple) and not encoding.adjacency.is_named:
            # As a student would who opened a larger maze. A size below the course's is their own.
            for name, size in zip(("WIDTH", "HEIGHT"), encoding.adjacency.size, strict=True):
                own = self._names.get(name, COURSE_SIDE if name in self.code.unset else None)
                if isinstance(own, int) and (own >= COURSE_SIDE or not self.task.algorithm):
                    self._names[name] = max(own, size + 1 if self._doubled else size)
        return self._names

    def _seen(self, stopped: bool) -> Observation | None:
        observation = self._watcher.finish(stopped) if self._watcher else None
        return (
            thin.halved_observation(observation) if observation and self._doubled else observation
        )

    def _is_deliberate(self, error: BaseException) -> bool:
        """Whether a line such as `raise Exception("no way")` or `util.raiseNotDefined()` ran."""
        places = self.code.places(traceback.walk_tb(error.__traceback__))
        return any(re.search(r"\braise", place.code) for place in places)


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
    values = [pair for pair in names.items() if not pair[0].startswith("__")]
    for value in list(names.values()):
        if inspect.isfunction(value) and value.__globals__ is names:
            parameters = value.__code__.co_varnames[: value.__code__.co_argcount]
            values += zip(parameters[::-1], (value.__defaults__ or ())[::-1], strict=False)
    kinds = (set, list, dict, defaultdict, deque)
    return {name: len(value) for name, value in values if type(value) in kinds}
