"""The work of a child process: running one file's solvers, job after job."""

import ast
import random
import sys
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from typing import TextIO

from core.model.maze import Maze
from core.solvers.answers import Marks
from core.solvers.exceptions import failure_of
from core.solvers.failures import NEVER_DEFINED, NO_LAB, NOT_YOURS, Failure, FailureKind
from core.solvers.jobs import Result, SolverJob
from core.solvers.loading.loader import FileCode, Loader, is_own_function
from core.solvers.loading.program import Limit
from core.solvers.questions import Question
from core.solvers.solver import Solver
from core.solvers.tasks import SCRIPT, TASKS, Task
from core.solvers.watching import marks


class Worker:
    def __init__(self, file: str, limit: Limit, output: TextIO | None = None) -> None:
        """`output` gets what the solver prints, apart from its trials and its loading."""
        self.limit, self.loader = limit, Loader(file, limit)
        self._printing = partial(self.loader.printing_to, output) if output else nullcontext
        self.code = FileCode(self.loader, TASKS[SCRIPT])
        self._solvers: dict[Task, Solver] = {}
        self._latest: Solver | None = None

    def run(self, job: SolverJob) -> Result:
        self.loader.avoided = job.avoided
        sys.setrecursionlimit(job.depth or 3000 + 8 * (job.problem.state_count or 0))
        if job.task.name != SCRIPT:
            return self._with_skipped(self._function(job))
        if isinstance(job, Question):
            return self._with_skipped(job.put_to(self.code, self.limit))
        return self._with_skipped(self._script(job))

    def stopped(self, failure: Failure, pause: Callable[[float], None]) -> Result:
        """From another thread: the result of the job under way, with what was seen of it."""
        result = Result(failure=failure)
        if marks.current:
            result = Result(self._marks_so_far(marks.current), failure)
        elif self._latest:
            self._latest.halt(pause)
            result = self._latest.stopped(failure)
        return self._with_skipped(result)

    def _with_skipped(self, result: Result) -> Result:
        skipped = self.loader.skipped
        lacks = any(s.is_import or s.uses & {"open", "input"} for s in skipped.values())
        return replace(result, skipped=tuple(skipped), lacks_something=lacks)

    def _function(self, job: SolverJob) -> Result:
        if not (solver := self._solvers.get(job.task)):
            code = FileCode(self.loader, job.task)
            if not is_own_function(code.target(code.load({}))[1]):
                return Result(failure=self._not_there(code.name))
            solver = self._solvers[job.task] = Solver(code, job.task, self.limit)
            if not job.task.as_first_written:  # that is a second try
                solver.around_the_call = self._printing
        if self._latest is not solver:
            self._latest, job = solver, replace(job, fresh=True)
        return solver.run(job)

    def _not_there(self, name: str) -> Failure:
        skipped, owner = self.loader.skipped.values(), name.partition(".")[0]
        if any(owner in s.binds and not isinstance(s.node, ast.Assign) for s in skipped):
            return Failure(
                FailureKind.CRASH, NEVER_DEFINED, facts={"name": name}, error="NameError"
            )
        return Failure(FailureKind.NOT_THERE, NOT_YOURS, facts={"name": name})

    def _script(self, job: SolverJob) -> Result:
        assert isinstance(job.problem, Maze)
        watched = self.loader.file if job.watch and job.lines else None
        marks.current = recorder = marks.MarkRecorder(job.problem, watched)
        self._latest, failure = None, None
        random.seed(0)
        try:
            with self.limit(job.seconds), self._printing():
                self.loader.run_script()
        except BaseException as error:
            if not (isinstance(error, SystemExit) and not error.code and recorder.labs):
                failure = failure_of(error, self.code)
        marks.current = None
        if failure:
            return Result(self._marks_so_far(recorder), failure)
        if not recorder.labs:
            return Result(failure=Failure(FailureKind.NOT_THERE, NO_LAB))
        return Result(Marks(recorder.labs, recorder.lines, self.code.lines_of(self.loader.file)))

    def _marks_so_far(self, recorder: marks.MarkRecorder) -> Marks:
        """The beginning of its last search, which is enough to see it go round."""
        most, last = 100 + 4 * recorder.maze.open_count, len(recorder.labs) - 1
        labs = [marked[:most] if lab == last else [] for lab, marked in enumerate(recorder.labs)]
        return Marks(labs, recorder.lines.copy(), self.code.lines_of(self.loader.file))
