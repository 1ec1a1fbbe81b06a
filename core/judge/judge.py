"""The verdict on each solver of one file."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.english import count
from core.judge import mazes
from core.judge.attempts import SECONDS_PER_TRY, Attempts
from core.judge.findings import Example, Finding, Verdict
from core.judge.shrink import TINY
from core.judge.small_maze import SmallMaze
from core.solvers.adjacency import Adjacency
from core.solvers.failures import NEVER_ENDS, Failure, FailureKind
from core.solvers.loading.submission import Submission
from core.solvers.process.jobs import Result
from core.solvers.process.runner import Runner
from core.solvers.tasks import SCRIPT, TASKS, Task, Wanted

_VERDICTS = {
    FailureKind.TIMEOUT: Verdict.TIMEOUT,
    FailureKind.REPEATS: Verdict.WRONG,
    FailureKind.UNSUPPORTED: Verdict.UNSUPPORTED,
    FailureKind.NOT_THERE: Verdict.MISSING,
}
"""Every other failure is a crash."""
_KEEPS_STATE = "{} is kept from call to call, so only a first call is right; on a later one: {}"
_SOMETHING = "something, such as a global,"
_SLOW = "it was right on smaller mazes, so it may only be slow (--timeout gives it longer)"
_EXPONENTIAL = (
    "its takes grow exponentially: on an open {0}x{0} maze {1}; is a cell that was taken before "
    "expanded again?"
)
_NOT_SEEN = "its todo list could not be seen, so only its answers are judged"
_NO_COSTS = "costs are not judged, as this form cannot carry them"
_DEEP = "it recurses for each cell, so a large maze passes Python's usual depth of 1,000 calls"
_AXES_SWAPPED = "cells are written (x,y) here, which is your (row, column) turned round"
_USUAL_FORM = "cells"
_WATCHED_MAZES = 120


def judge(
    submission: Submission, runner: Runner, timeout: float, tasks: Sequence[Task] = ()
) -> list[Finding]:
    """A finding for each of the tasks; by default for each solver, or for a file without one."""
    file = submission.program.file
    findings = [
        _Judge(submission, Attempts(task, runner, timeout)).finding()
        for task in tasks or map(TASKS.__getitem__, submission.tasks)
    ]
    if tasks:
        return findings
    if present := [finding for finding in findings if finding.verdict is not Verdict.MISSING]:
        return [replace(f, remarks=(*submission.near_misses(), *f.remarks)) for f in present]
    if failure := submission.syntax_error():
        return [_of_failure(file, "", failure)]
    cause = findings[0].cause if findings else submission.lacks()
    return [Finding(file, "", Verdict.MISSING, cause)]


def _of_failure(file: str, function: str, failure: Failure) -> Finding:
    code = failure.wrapper or (failure.place.code[:200] if failure.place else "")
    return Finding(file, function, _VERDICTS.get(failure.kind, Verdict.CRASH), str(failure), code)


@dataclass
class _Judge:
    """Of one solver: first its answers, then how its takes grow, then their order."""

    submission: Submission
    attempts: Attempts
    observed: bool = False

    def __post_init__(self) -> None:
        self.file, self.task = self.submission.program.file, self.attempts.task

    def finding(self) -> Finding:
        name = self.task.name
        if failure := self.submission.syntax_error(name):
            return _of_failure(self.file, name, failure)
        if not self.submission.may_have(name):
            return self._missing()
        remarks: list[str] = []
        if wrong := self._first_wrong_answer():
            small, result = wrong
            if result.failure_kind is FailureKind.NOT_THERE and name not in self.submission.tasks:
                return self._missing()
            is_slow = result.failure_kind in (FailureKind.TIMEOUT, FailureKind.MEMORY)
            growth = self._exponential_growth() if is_slow and small.area > TINY else None
            finding = growth or self._failure(small, result)
            remarks += [*result.skipped, *result.review.remarks]
        else:
            finding = self._exponential_growth() or self._wrong_order() or self._passed()
            remarks += self.attempts.remarks.values()
        form = self.attempts.form
        if form and not self.task.form and str(form) != _USUAL_FORM:
            remarks.insert(0, f"called in the form {form}")
        if form and "(row, column)" in form.details and finding.example:
            remarks.append(_AXES_SWAPPED)
        remarks = [*finding.remarks, *remarks, *self.submission.remarks(name)]
        return replace(finding, remarks=tuple(remarks), form=form, observed=self.observed)

    def _missing(self) -> Finding:
        if not self.submission.statements and (failure := self.submission.syntax_error()):
            return _of_failure(self.file, self.task.name, failure)
        cause = self.submission.lacks(self.task.name)
        return Finding(self.file, self.task.name, Verdict.MISSING, cause)

    def _first_wrong_answer(self) -> tuple[SmallMaze, Result] | None:
        wrong = self.attempts.first_wrong_answer()
        late = wrong and wrong[1].failure_kind is FailureKind.TIMEOUT
        if wrong and not late and self.submission.redefines(self.task.name):
            runner, timeout = self.attempts.runner, self.attempts.timeout
            other = Attempts(self.task, runner, timeout, as_first_written=True)
            if other.first_wrong_answer() is None:
                other.remarks[""] = "skipped later lines that redefine names it uses"
                self.attempts, wrong = other, None
        return wrong

    def _exponential_growth(self) -> Finding | None:
        if self.task.name == SCRIPT:
            return None
        attempts, recursive = self.attempts, False
        for _, result in attempts.watched(mazes.rooms(self.task.thin, attempts.to_goal)):
            assert result.observation
            self.observed, recursive = True, result.observation.recursive
            if result.failure and result.failure.kind is FailureKind.REPEATS:
                cause = _EXPONENTIAL.format(mazes.ROOM_SIDE, result.failure.cause)
                tiny = mazes.room(4, self.task.thin, attempts.to_goal)
                example = self._example(tiny, attempts.run(tiny, SECONDS_PER_TRY), reproduces=True)
                return Finding(self.file, self.task.name, Verdict.WRONG, cause, example=example)
        raises_limit = any("setrecursionlimit" in line for line in self.submission.program.text)
        if recursive and not raises_limit and attempts.recurses_too_deep():
            attempts.remarks[_DEEP] = _DEEP
        return None

    def _wrong_order(self) -> Finding | None:
        if not self.task.algorithm:
            return None
        tried = self.attempts.tried
        some = [*tried[:: 1 + len(tried) // _WATCHED_MAZES], *mazes.mazes_for_estimates()]
        for small, result in self.attempts.watched(some):
            self.observed = True
            if result.review.mistake:
                return self._failure(small, result)
        return None

    def _passed(self) -> Finding:
        attempts = self.attempts
        distinct = {replace(small, goal=None) for small in attempts.tried}
        cause = f"right on all {count(len(distinct), 'maze')}"
        if attempts.to_goal:
            cause += f", to {count(len(attempts.tried), 'goal')}"
        remarks = []
        if self.task.algorithm and self.observed:
            cause += f", and takes as {self.task.algorithm} does"
        elif self.task.algorithm:
            remarks.append(_NOT_SEEN)
        if self.task.wanted is Wanted.CHEAPEST_PATHS and not attempts.judges_costs:
            remarks.append(_NO_COSTS)
        return Finding(self.file, self.task.name, Verdict.PASS, cause, remarks=tuple(remarks))

    def _failure(self, small: SmallMaze, result: Result) -> Finding:
        file, name, attempts = self.file, self.task.name, self.attempts
        no_maze_to_blame = (FailureKind.SIGNATURE, FailureKind.NOT_THERE, FailureKind.UNSUPPORTED)
        if result.failure and result.failure.kind in no_maze_to_blame:
            return _of_failure(file, name, result.failure)
        reproduces, kept = True, " or ".join(result.kept[:3]) or _SOMETHING
        if result.failure_kind in (None, FailureKind.CRASH):
            alone = result if result.observation else attempts.run(small, attempts.timeout)
            if reproduces := not alone.fine:
                small, result = attempts.shrunk(small, alone)
        if result.failure:
            question = NEVER_ENDS if small.area <= TINY else _SLOW
            finding = _of_failure(file, name, result.failure.after(attempts.timeout, question))
        else:
            assert result.review.mistake
            finding = Finding(file, name, Verdict.WRONG, result.review.mistake.words)
        cause = finding.cause if reproduces else _KEEPS_STATE.format(kept, finding.cause)
        return replace(finding, cause=cause, example=self._example(small, result, reproduces))

    def _example(self, small: SmallMaze, result: Result, reproduces: bool) -> Example:
        """With a goal and with its takes, so that a picture shows what is in question."""
        attempts, mistake = self.attempts, result.review.mistake
        if not attempts.to_goal:
            in_question = mistake and mistake.cell and small.maze.is_open(mistake.cell)
            farthest = list(Adjacency(small.maze).fewest_moves)[-1]
            small = replace(small, goal=mistake.cell if mistake and in_question else farthest)
        if reproduces and result.failure_kind not in (FailureKind.TIMEOUT, FailureKind.MEMORY):
            again = attempts.run(small, attempts.timeout, watch=True)
            if again.review.mistake == mistake:
                result = again
                self.observed |= again.observation is not None
        return Example(small.maze, result, self.task, reproduces, attempts.to_goal)
