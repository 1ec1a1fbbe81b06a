"""The work of a child process: running one file's solvers, job after job."""

import random
import sys
from contextlib import redirect_stdout
from dataclasses import replace
from typing import TextIO

from core.language import N_
from core.model.maze import Maze
from core.solvers.failures import Failure, FailureKind
from core.solvers.jobs import Result, SolverJob
from core.solvers.loading.code import Limit
from core.solvers.loading.loader import FileCode
from core.solvers.loading.program import Program
from core.solvers.solver import Solver
from core.solvers.tasks import SCRIPT, Task
from core.solvers.watching import marks


class Worker:
    code: FileCode
    """Of the latest job."""

    def __init__(self, file: str, limit: Limit, output: TextIO | None = None) -> None:
        """`output` gets what the solver prints, apart from its trials and its loading."""
        self._program, self._limit, self._output = Program(file), limit, output
        self._task: Task | None = None
        self._solver: Solver | None = None

    def run(self, job: SolverJob) -> Result:
        task = job.task
        if task != self._task:
            output = None if task.as_first_written else self._output  # that is a second try
            self.code = FileCode(self._program, task, self._limit, output)
            self._task, self._solver = task, None
        self.code.avoided |= job.avoided
        sys.setrecursionlimit(job.depth or 3000 + 8 * (job.problem.state_count or 0))
        return replace(self._result(job), skipped=tuple(self.code.skipped.values()))

    def halted(self, failure: Failure) -> Result:
        """From another thread: the result of the job under way, with what was seen of it."""
        seen = marks.current.so_far() if marks.current else None
        result = self._solver.halted(failure) if self._solver else Result(seen, failure)
        return replace(result, skipped=tuple(self.code.skipped.values()))

    def _result(self, job: SolverJob) -> Result:
        if job.task.name == SCRIPT and not job.question:
            return self._script(job)
        if not self._solver and job.task.name != SCRIPT and (failure := self.code.absence()):
            return Result(failure=failure)
        self._solver = self._solver or Solver(self.code, job.task, self._limit)
        return self._solver.run(job)

    def _script(self, job: SolverJob) -> Result:
        assert isinstance(job.problem, Maze)
        watched = self.code.file if job.watch and job.lines else None
        marks.current = recorder = marks.MarkRecorder(job.problem, self._program.text, watched)
        random.seed(0)
        try:
            with self._limit(job.seconds), redirect_stdout(self.code.output or sys.stdout):
                self.code.run_script()
        except BaseException as error:
            if not (isinstance(error, SystemExit) and not error.code and recorder.marks.labs):
                failure = self.code.failure_of(error)
                return Result(recorder.so_far(), failure)
        finally:
            marks.current = None
        if recorder.marks.labs:
            return Result(recorder.marks)
        cause = N_("the script never calls Laby.load")
        return Result(failure=Failure(FailureKind.NOT_THERE, cause))
