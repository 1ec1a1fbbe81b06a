"""Running jobs for one student's file, with a new child whenever the last one is lost."""

import time
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Self

from core import progress
from core.language import N_, _
from core.solvers.failures import NO_ANSWER, Failure, FailureKind, our_failure
from core.solvers.jobs import Phase, Result, SolverJob
from core.solvers.loading.program import StatementKey
from core.solvers.process.confinement import Refusal
from core.solvers.process.handle import Process
from core.solvers.process.scratch import ClassFiles

MOST_AVOIDED = 5
"""After so many top-level statements have hung or crashed, the file is given up."""
_MOST_REFUSALS = 3
_FROM_OUTSIDE = ("SIGKILL", "SIGTERM")


class Runner:
    """Use it in a `with` block, which ends the child."""

    def __init__(self, file: str, files: ClassFiles | None = None) -> None:
        self.file, self.files = file, files or ClassFiles()
        self.refused = defaultdict[str, list[Refusal]](list)
        """The first few things that each solver tried to do outside its scratch copy."""
        self._process: Process | None = None
        self._avoided: dict[StatementKey, str] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._end()

    def run(self, job: SolverJob) -> Result:
        """The job's result. A top-level statement that hangs or kills the child is left out."""
        while True:
            result, statement_key = self._attempt(replace(job, avoided=self._avoided))
            if not (statement_key and result.failure) or len(self._avoided) >= MOST_AVOIDED:
                return result
            if result.failure.kind is FailureKind.OURS:
                return result
            late = result.failure.kind is FailureKind.TIMEOUT
            self._avoided[statement_key] = _("it did not end") if late else result.failure.cause

    def _attempt(self, job: SolverJob) -> tuple[Result, StatementKey | None]:
        """The result, and the top-level statement in which the child was lost, if any."""
        # The child keeps its own time. Ours is for one that is stuck where no thread can run.
        grace = 5 + (job.problem.state_count or 0) / 500
        process = self._process = self._process or Process(self.file, self.files)
        process.send(job)
        began = since = time.monotonic()
        phase = starting = Phase(job.seconds + 10)
        while (now := time.monotonic()) < since + 2 * phase.seconds + grace:
            task = N_("running {file}", file=Path(self.file).name)
            progress.report(task, round(10 * (now - began)), round(10 * job.seconds) + 1)
            try:
                message = process.receive(0.05)
            except EOFError:
                how = self._end()
                if phase is starting or how in _FROM_OUTSIDE:
                    return Result(failure=our_failure(how)), None
                cause = _("it brought Python down ({how})").format(how=how)
                return Result(failure=Failure(FailureKind.CRASH, cause)), phase.statement_key
            if isinstance(message, Phase):
                phase, since = message, time.monotonic()
            elif isinstance(message, Refusal):
                refused = self.refused[job.task.name]
                if message not in refused and len(refused) < _MOST_REFUSALS:
                    refused.append(message)
            elif message and message.child_ends:
                self._end()
                return message, phase.statement_key
            elif message:
                return message, None
        self._end()
        if phase is starting:
            return Result(failure=our_failure(_(NO_ANSWER))), None
        return Result(failure=Failure(FailureKind.TIMEOUT, NO_ANSWER)), phase.statement_key

    def _end(self) -> str:
        process, self._process = self._process, None
        return process.close() if process else ""
