"""The exercise `heuristic`: a student's estimate, held against the true cost from every state."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from core import puzzles
from core.errors import MazescopeError
from core.judge.attempts import Attempts
from core.judge.doubts import doubt_about_loading
from core.judge.findings import Finding, Verdict
from core.judge.mistakes import Kind, Mistake, joined
from core.language import N_, _, counted, number, whole
from core.limits import MAX_WEIGHT
from core.model.named import NamedGraph
from core.model.problem import Problem, distances_to, is_cheaper
from core.search.options import SearchOptions
from core.search.run import search
from core.solvers.adjacency import Adjacency, State
from core.solvers.jobs import SolverJob, estimates_of

_STATES_A_TIMEOUT = 20_000
_MAY_BE_SLOW = N_("is it slow, or is there a loop that never ends?")


@lru_cache(maxsize=4)
def _facts(problem: Problem) -> tuple[Adjacency, dict[State, float], int]:
    """For a whole class: its moves, each state's cost to a goal, and the takes with no estimate."""
    case = Adjacency(problem)
    if case.goal not in case.fewest_moves:
        name = problem.source.name
        raise MazescopeError(f"an estimate needs a goal that can be reached, and {name} has none")
    moves = {state: case.moves[state] for state in case.fewest_moves}
    graph = NamedGraph(moves, True, case.start, tuple(g for g in case.goals if g in moves)).graph()
    distances = {graph.key(state): cost for state, cost in distances_to(graph, graph.goals)}
    distances |= {state: math.inf for state in moves if state not in distances}
    return case, distances, len(search(problem, SearchOptions("astar", heuristic="zero")))


def judge_estimate(file: str, attempts: Attempts) -> Finding:
    """It passes if it is admissible everywhere, and saves takes. By default, on the 8-puzzle."""
    causes = []
    for problem in attempts.task.cases or [puzzles.load("8-puzzle")]:
        if not (finding := _on(problem, file, attempts)).passed:
            return finding
        causes.append(finding.cause)
    return replace(finding, cause=joined(causes))


def _on(problem: Problem, file: str, attempts: Attempts) -> Finding:
    case, distances, blind = _facts(problem)
    states, task = list(distances), replace(attempts.task, cases=())
    seconds = round(attempts.timeout * max(len(states) / _STATES_A_TIMEOUT, 1), 1)
    question = partial(estimates_of, states)
    result = attempts.result(SolverJob(task, problem, seconds, lines=False, question=question))
    values = result.values or []
    estimates: dict[State, Any] = dict(zip(states, values, strict=False))

    def failed(finding: Finding) -> Finding:
        return finding.remarking(*map(str, result.skipped[:1])).doubted(doubt_about_loading(result))

    def wrong(mistake: Mistake) -> Finding:
        return failed(Finding(file, task.name, Verdict.WRONG, str(mistake), mistakes=(mistake,)))

    for state, estimate in estimates.items():
        if not (isinstance(estimate, float) and estimate >= 0):
            return wrong(Mistake(Kind.NO_ESTIMATE, problem.name(state), text=str(estimate)))
        if is_cheaper(least := distances[state], estimate):
            return wrong(Mistake(Kind.INADMISSIBLE, problem.name(state), got=estimate, least=least))
    if result.failure:
        finding = Finding.of_failure(file, task.name, result.failure.after(seconds, _MAY_BE_SLOW))
        given = _("it was given {state}").format(state=states[len(values)])
        return failed(finding).remarking(*([] if result.values is None else [given]))
    options = SearchOptions("astar", heuristic=lambda state: min(estimates[state], MAX_WEIGHT))
    if (takes := len(search(problem, options))) >= blind:
        return wrong(Mistake(Kind.SAVES_NO_TAKES, got=takes, least=blind))
    admissible = counted(
        "admissible on the {count} state of {name}",
        "admissible on all {count} states of {name}",
        len(states),
        name=problem.source.name,
    )
    saving = _("astar takes {takes} with it, and {blind} without")
    saving = saving.format(takes=whole(takes), blind=whole(blind))
    cause = joined([admissible, _consistency(case, estimates), saving])
    return Finding(file, task.name, Verdict.PASS, cause)


def _consistency(case: Adjacency, estimates: Mapping[State, float]) -> str:
    words = _(
        "not consistent: from {name} to {successor} it falls by {drop}, but the move costs {cost}"
    )
    for state, estimate in estimates.items():
        for after, cost in case.moves[state].items():
            if is_cheaper(cost + estimates[after], estimate):
                name, successor = map(case.problem.name, (state, after))
                drop = number(estimate - estimates[after])
                return words.format(name=name, successor=successor, drop=drop, cost=number(cost))
    return _("consistent")
