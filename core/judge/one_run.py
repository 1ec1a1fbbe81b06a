"""Judging the one run that is on the screen, against a strategy beside it."""

import re
from typing import NamedTuple

from core.english import capitalised
from core.errors import MazescopeError
from core.judge.answers import Review
from core.judge.mistakes import Mistake, joined
from core.judge.replay import SolverResult
from core.judge.steps import cause_of, first_departure, rules_for_priorities
from core.language import _
from core.solvers.adjacency import Adjacency, State
from core.solvers.answers import Claim
from core.solvers.tasks import ALGORITHMS, Wanted, algorithm_named
from core.trace.method import Todo
from core.trace.trace import Trace

_BY_LIST = {Todo.STACK: "dfs", Todo.QUEUE: "bfs", Todo.BAG: "any"}
_BY_PRIORITY = {(True, False): "dijkstra", (True, True): "astar", (False, True): "greedy"}
"""By whether it has the cost, and the estimate."""


class Objection(NamedTuple):
    step: int
    words: str


def first_objection(trace: Trace, model: Trace) -> Objection | None:
    """The step behind a wrong answer, or else the first that the model could not have taken."""
    attempt = trace.result.watched if isinstance(trace.result, SolverResult) else None
    if not (attempt and (run := attempt.run)):
        raise MazescopeError(f"the takes of {trace.label} could not be seen")
    algorithm, path = _algorithm_of(model), attempt.review.path
    # A strategy that breaks the rule of its own todo list, as round-robin does, has another.
    if not algorithm or _departure(run.case, model, model, algorithm):
        raise MazescopeError(f"{model.label} has no simple rule for its takes; compare another")
    wanted = ALGORITHMS[algorithm].wanted if algorithm in ALGORITHMS else Wanted.PATHS
    review = Review(run.case, wanted)
    wrong = attempt.mistake or (review.too_long(path) if path else None)
    if isinstance(attempt.result.answer, Claim):
        wrong = review.read(attempt.result.answer)
    slips = [wrong and cause_of(wrong, path, algorithm, run)]
    if wanted is Wanted.CHEAPEST_PATHS:
        slips += (rule(run) for rule in rules_for_priorities([run]))
    slip = next(filter(None, slips), None) or _departure(run.case, trace, model, algorithm)
    if not (words := joined(map(str, filter(None, (attempt.failure, wrong, slip))))):
        return None
    words = words if words.endswith("?") else _("{sentence}.").format(sentence=words)
    return Objection(slip.step if slip and slip.step else len(trace), capitalised(words))


def strategy_named_by(solver: Trace) -> str | None:
    """The one after which the function with the todo list is named."""
    function = solver.code and re.search(r"\bdef (\w+)", "\n".join(solver.code.text))
    return algorithm_named(function[1]) if function else None


def _algorithm_of(model: Trace) -> str | None:
    todo, priority = model.method.todo, model.method.priority
    if todo is Todo.PRIORITY_QUEUE and priority:
        return _BY_PRIORITY.get((priority.cost, priority.estimate))
    return _BY_LIST.get(todo) if todo else None


def _departure(case: Adjacency, trace: Trace, model: Trace, algorithm: str) -> Mistake | None:
    heuristic = model.method.heuristic if algorithm in ("astar", "greedy") else None

    def estimate(case: Adjacency, state: State) -> float:
        return heuristic(model.graph.state(state)) if heuristic else 0

    return first_departure(case, [*map(trace.graph.value, trace.takes())], algorithm, estimate)
