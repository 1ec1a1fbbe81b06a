"""From a student's file to a trace of what its solver was seen to do."""

import os
from dataclasses import replace
from pathlib import Path

from core.errors import MazescopeError
from core.judge.attempts import Attempt, Runs
from core.judge.cases import Case
from core.judge.mistakes import joined
from core.judge.recording import trace_of
from core.model.maze import Maze
from core.model.problem import Problem
from core.solvers.failures import Failure, FailureKind, with_code
from core.solvers.jobs import SolverJob
from core.solvers.loading.submission import Submission, read_submission
from core.solvers.tasks import SCRIPT, TASKS, Task, task_named
from core.trace.trace import Trace

SECONDS = 10
"""What a solver gets on a small maze. Each thousand cells add a second, up to two minutes."""
MOST_CELLS = 300_000  # as sets and dicts, more would not fit into a child's memory
MOST_WATCHED = 50_000
"""On more cells, only the result is replayed: comparing a long list line by line takes minutes."""
_LONGEST_PATH = 24


def replay(problem: Problem, file: str, name: str | None, form: str | None = None) -> Trace:
    if file == "-":
        raise MazescopeError("a solver must be a file; it cannot come from standard input")
    from core.solvers.process.runner import Runner  # a browser has no processes

    submission = read_submission(file)
    with Runner(file) as runner:
        return replay_with(runner, submission, problem, name, form, label_for(file, name))


def replay_with(
    runner: Runs,
    submission: Submission,
    problem: Problem,
    name: str | None,
    form: str | None,
    label: str,
) -> Trace:
    file = submission.file
    if (size := (problem.state_count or 0)) > MOST_CELLS:
        cause = f"a solver gets at most {MOST_CELLS:,} open cells, and this maze has more"
        raise MazescopeError(cause, file=file)
    task, case = _task(submission, problem, name, form), Case(problem)
    if not problem.can_be_listed:  # a search meets few of its states, but they are all written out
        size = min(case.size // 10, MOST_WATCHED)
    job = SolverJob(task, problem, min(SECONDS + size // 1000, 120), watch=size <= MOST_WATCHED)
    attempt = Attempt.of(case, runner.run(job), task)
    if not attempt.fine and not attempt.is_late and submission.redefines(task.name):
        task = replace(task, as_first_written=True)
        again = Attempt.of(case, runner.run(replace(job, task=task)), task)
        attempt = again if again.fine else attempt
    if failure := attempt.result.failure:
        attempt = replace(
            attempt, result=replace(attempt.result, failure=failure.after(job.seconds))
        )
    return trace_or_error(attempt, label, file)


def trace_or_error(attempt: Attempt, label: str, file: str) -> Trace:
    """A solver that fails before it has shown anything leaves nothing to replay."""
    result = attempt.result
    shown = attempt.review.seen or (result.observation and result.observation.entries)
    if result.failure and not shown:
        raise error_of(file, result.failure, *result.skipped[:1])
    return trace_of(attempt, label)


def label_for(file: str, name: str | None) -> str:
    """The file, which tells students apart, and then the function if the user named one.

    A long path keeps one folder, because a class may well hand in thirty `maze.py`.
    """
    path = Path(os.path.abspath(file))
    if inside := path.is_relative_to(Path.cwd()):
        path = path.relative_to(Path.cwd())
    while len(path.parts) > 2 and (not inside or len(str(path)) > _LONGEST_PATH):
        path = Path(*path.parts[1:])
    return path.as_posix() + ("" if name in (None, SCRIPT) else f":{name}")


def _task(submission: Submission, problem: Problem, name: str | None, form: str | None) -> Task:
    file = submission.file
    if name is None:
        # A course's last task is its hardest; the edition that suits the maze goes first.
        thin = not isinstance(problem, Maze) or problem.thin
        suited = [task for task in submission.tasks if TASKS[task].thin == thin]
        name = next(reversed([t for t in suited if t != SCRIPT] or submission.tasks), None)
    if name is None and len(searches := submission.searches()) == 1:
        (name,) = searches
    if failure := submission.syntax_error(name):
        raise error_of(file, failure)
    if name is None:
        raise MazescopeError(joined([submission.lacks(), "FILE:FUNCTION names another"]), file=file)
    if name == SCRIPT and (form or not isinstance(problem, Maze)):
        raise MazescopeError("a Laby script takes no --form, and no named graph", file=file)
    if name == SCRIPT:
        return TASKS[name]
    if not submission.may_have(name):
        missing = Failure(FailureKind.NOT_THERE, submission.lacks(name))
        raise error_of(file, submission.syntax_error() or missing)
    return task_named(name, form=form)


def error_of(file: str, failure: Failure, *more: str) -> MazescopeError:
    place = failure.place
    cause = joined([with_code(failure.words, failure.code if place else ""), *more])
    within = f"{file}, {place.within}" if place and place.within else file
    return MazescopeError(
        cause, file=within, line=place.line if place else None, code=failure.wrapper
    )
