"""Running one solver on the mazes of its exercise, and shrinking the one on which it fails."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from core.judge.mazes import (
    long_corridor,
    mazes_between_corners,
    mazes_for,
    mazes_with_costs,
    mazes_with_goals,
)
from core.judge.shrink import OutOfTime, shrink
from core.judge.small_maze import SmallMaze
from core.judge.takes import judged_by_takes
from core.solvers.failures import NO_ANSWER, Failure, FailureKind
from core.solvers.process.jobs import FormReport, Result, SolverJob
from core.solvers.process.runner import Runner
from core.solvers.recording import USUAL_DEPTH
from core.solvers.tasks import Task, Wanted

_SECONDS_TO_SHRINK = 15
SECONDS_PER_TRY = 0.5
"""While shrinking. A smaller maze may send a solver into an endless loop of its own."""


@dataclass
class Attempts:
    task: Task
    runner: Runner
    timeout: float
    as_first_written: bool = False
    to_goal: bool = False
    """Whether the solver has turned out to take a goal."""
    form: FormReport | None = None
    tried: list[SmallMaze] = field(default_factory=list)
    """The mazes on which it was right."""
    remarks: dict[str, str] = field(default_factory=dict)
    """Of each kind, the one from the smallest maze."""

    @property
    def judges_costs(self) -> bool:
        return self.task.wanted is Wanted.CHEAPEST_PATHS and bool(self.form and self.form.has_costs)

    def run(
        self, small: SmallMaze, seconds: float, watch: bool = False, fresh: bool = True
    ) -> Result:
        job = SolverJob(self.task, small.maze, seconds, fresh, self.as_first_written, watch)
        result = self.runner.run(job)
        self.form = result.form or self.form
        return judged_by_takes(self.task, small.maze, result) if watch else result

    def recurses_too_deep(self) -> bool:
        """Whether a long path takes it past Python's usual limit."""
        job = SolverJob(self.task, long_corridor().maze, SECONDS_PER_TRY, depth=USUAL_DEPTH)
        failure = self.runner.run(replace(job, as_first_written=self.as_first_written)).failure
        return bool(failure and failure.cause.startswith("RecursionError"))

    def mazes(self) -> list[SmallMaze]:
        thin = self.task.thin
        mazes = mazes_with_goals(thin) if self.to_goal else mazes_for(thin)
        more = mazes_with_costs() if self.judges_costs else []
        if self.form and self.form.corners:
            more = mazes_between_corners(self.judges_costs)
        if more:
            mazes = sorted([*mazes, *more], key=lambda small: small.area)
        return list(filter(self.allows, mazes))

    def allows(self, small: SmallMaze) -> bool:
        """A search may test for the goal when it adds a cell, so its start is never the goal."""
        if self.task.algorithm and small.goal == small.start:
            return False
        solvable = self.task.solvable or (self.form and self.form.promises_path)
        return not (solvable and small.is_cut_off)

    def first_wrong_answer(self) -> tuple[SmallMaze, Result] | None:
        """Its globals are kept from maze to maze, and all mazes share one time limit."""
        seconds = self.timeout
        for small in self.mazes():
            result = self.run(small, seconds, fresh=not self.tried)
            if result.failure_kind is FailureKind.NO_GOAL and not self.to_goal:
                self.to_goal = True
                return self.first_wrong_answer()
            if result.failure_kind is FailureKind.UNFIT:
                continue
            seconds -= result.seconds
            if result.fine and seconds < 0:
                result = replace(result, failure=Failure(FailureKind.TIMEOUT, NO_ANSWER))
            if not result.fine:
                return small, result
            self.tried.append(small)
            for remark in (*result.skipped, *result.review.remarks):
                self.remarks.setdefault(remark.partition(":")[0], remark)
        return None

    def watched(self, mazes: Iterable[SmallMaze]) -> Iterable[tuple[SmallMaze, Result]]:
        """Each maze with its result, for as long as takes can be seen. Slowness is no fault."""
        for small in filter(self.allows, mazes):
            result = self.run(small, self.timeout, watch=True)
            if result.failure_kind is FailureKind.UNFIT:
                continue
            if not result.observation or result.failure_kind is FailureKind.TIMEOUT:
                return
            yield small, result

    def shrunk(self, small: SmallMaze, result: Result) -> tuple[SmallMaze, Result]:
        """The simplest maze with a failure of the same sort, and that failure."""
        results, deadline = {small: result}, time.monotonic() + _SECONDS_TO_SHRINK
        time_outs, by_takes = 0, bool(result.review.mistake and result.review.mistake.step)

        def fails(smaller: SmallMaze) -> bool:
            nonlocal time_outs
            if not self.allows(smaller):
                return False
            if smaller not in results:
                if time_outs * SECONDS_PER_TRY > self.timeout or time.monotonic() > deadline:
                    raise OutOfTime
                results[smaller] = self.run(smaller, SECONDS_PER_TRY, watch=by_takes)
                time_outs += results[smaller].failure_kind is FailureKind.TIMEOUT
            found = results[smaller]
            return not found.fine and found.failure_kind is result.failure_kind

        if result.failure_kind in (None, FailureKind.CRASH):
            small = shrink(small, fails)
        return small, results[small]
