"""When a verdict is `unsure`: something was not judged, or a failure may be ours."""

import ast

from core.judge.attempts import NOT_CALLED, Attempt, Attempts
from core.judge.mistakes import Doubt, Kind
from core.solvers.answers import Claim, Reached
from core.solvers.failures import FailureKind
from core.solvers.jobs import Result
from core.solvers.loading.submission import called_in
from core.solvers.tasks import SCRIPT, Wanted

_AT_THE_ENDS = (Kind.BACKWARDS, Kind.WRONG_BEGINNING, Kind.WRONG_END)
_LARGE = 500
"""States. A crash that needs so many comes from a table of a fixed size."""


def doubt_about_loading(result: Result) -> Doubt | None:
    if any(failure.is_limit for failure in result.skipped):
        return Doubt.STOPPED
    error = result.failure and result.failure.error
    lacks = error == "NameError" and any(f.kind is FailureKind.LACKS for f in result.skipped)
    return Doubt.NOT_LOADED if lacks or error == "ModuleNotFoundError" else None


def doubt_about_failure(
    attempts: Attempts, wrong: Attempt, body: list[ast.stmt], reproduces: bool
) -> Doubt | None:
    """`body` is the code around the solver, which may say how that is meant to be used."""
    task, call, case = attempts.task, wrong.result.call, wrong.case
    error, kind = wrong.failure and wrong.failure.error, wrong.mistake and wrong.mistake.kind
    if (doubt := doubt_about_loading(wrong.result)) or task.form or task.name == SCRIPT:
        return doubt
    if not call:  # if none was ever found, it is stuck in a trial of some form
        return Doubt.FORM if wrong.is_late and attempts.call is NOT_CALLED else None
    if task.algorithm and case.start == case.goal and kind in (Kind.NO_PATH, Kind.NOT_A_PATH):
        return Doubt.NO_PATH  # without a contract, the exercise may have left this case out
    if not reproduces:
        return Doubt.KEPT
    if not call.sure or kind is Kind.DIAGONAL:
        return Doubt.FORM
    name = task.name.rpartition(".")[2]
    if kind in _AT_THE_ENDS and wrong.review.path:
        # Other code that keeps the result may turn it round, or add an end.
        others = (ast.walk(each) for each in body if getattr(each, "name", "") != name)
        kept = called_in(*(node for each in others for node in each if type(node) is ast.Assign))
        return Doubt.ENDS if name in kept or not call.names_an_end else None
    if error and len(case.moves) > _LARGE:
        return Doubt.SIZE
    constants = (node for each in body for node in ast.walk(each) if isinstance(node, ast.Constant))
    numbers = [node.value for node in constants if type(node.value) is int]
    sides = [len(case.moves)] if case.is_named else case.size
    is_near = any(4 < number <= side <= number + 2 for number in numbers for side in sides)
    return Doubt.SIZE if is_near and (error or kind is Kind.NO_PATH) else None


def doubt_about_pass(attempts: Attempts, observed: bool) -> Doubt | None:
    task, call = attempts.task, attempts.call
    answers = (attempt.result.answer for attempt in attempts.right)
    pathless = next((answer for answer in answers if isinstance(answer, Claim | Reached)), None)
    if pathless and attempts.to_goal:
        # Without a goal, the visits are the answer of bfs and dfs, and the costs that of dijkstra.
        has_costs = isinstance(pathless, Claim) and pathless.cost is not None
        suffices = task.algorithm in ("bfs", "dfs") or (task.algorithm == "dijkstra" and has_costs)
        if call.knows("goal") or not suffices:
            return Doubt.NO_PATH
    if task.wanted is Wanted.CHEAPEST_PATHS and not (call.form.has_costs or task.form):
        return Doubt.COSTS
    return Doubt.TAKES if task.algorithm and not observed else None
