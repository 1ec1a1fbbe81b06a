"""How every strategy does on one maze or graph."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from core.model.problem import Problem
from core.scene.verdict import Verdict, verdict_of
from core.search.options import SearchOptions
from core.search.rules import for_all
from core.search.run import search
from core.trace.trace import Trace


class Result(NamedTuple):
    label: str
    figures: list[float | None]
    """Moves, cost, states visited and steps. A solver's takes may not have been seen."""
    verdict: Verdict


def results(problem: Problem, options: SearchOptions, solvers: Sequence[Trace]) -> list[Result]:
    """Only the figures are kept: every trace of a huge maze would fill the memory."""
    searches = (search(problem, each) for each in for_all(problem, options)[0])
    return list(map(_result, chain(solvers, searches)))


def _result(trace: Trace) -> Result:
    work = [trace.visited, len(trace)] if trace.method.observed else [None, None]
    return Result(trace.label, [trace.moves, trace.cost, *work], verdict_of(trace))
