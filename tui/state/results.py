"""How every strategy does on one maze or graph."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from core.model.problem import Problem
from core.scene.verdict import Verdict, verdict_of
from core.search.options import SearchOptions
from core.search.rules import for_all
from core.search.run import search
from core.search.strategies import KEYED
from core.trace.trace import Trace


@dataclass(frozen=True)
class StrategyResult:
    label: str
    key: str
    """Empty for a user's solver."""
    moves: int | None
    cost: float | None
    visited: int | None
    steps: int | None
    """None for a solver whose takes were not seen."""
    verdict: Verdict


def strategy_results(
    problem: Problem, options: SearchOptions, solvers: Sequence[Trace]
) -> list[StrategyResult]:
    """Only the figures are kept: every trace of a huge maze would fill the memory."""
    searches = (search(problem, each) for each in for_all(problem, options)[0])
    return [
        StrategyResult(
            label=trace.label,
            key="" if trace in solvers else KEYED[trace.label].key,
            moves=trace.moves,
            cost=trace.cost,
            visited=trace.visited if trace.method.observed else None,
            steps=len(trace) if trace.method.observed else None,
            verdict=verdict_of(trace),
        )
        for trace in chain(solvers, searches)
    ]
