"""A textbook's rules: which a strategy can follow, and which a run does follow."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from core.english import first_few
from core.errors import MazescopeError
from core.language import _
from core.model.maze import DEFAULT_ORDER
from core.model.named import NamedGraph
from core.model.problem import DrawnAs, Problem
from core.search.courses import COURSES
from core.search.heuristics import lack_of_estimates
from core.search.options import SearchOptions
from core.search.strategies import KEYED, STRATEGIES, Strategy
from core.trace.method import Todo

RULES = ("limit", "order", "ties", "repeats", "goal_test")
"""Their fields in `SearchOptions`."""
_USED_BY: dict[str, Callable[[Strategy], bool]] = {
    "seed": lambda strategy: strategy.todo is Todo.BAG,
    "heuristic": lambda strategy: strategy.uses_estimates,
    "weight": lambda strategy: strategy.uses_estimates,
    "ties": lambda strategy: strategy.todo is Todo.PRIORITY_QUEUE,
}
"""The options that make no difference to other strategies."""


def for_runs(shared: SearchOptions, runs: Sequence[str | None]) -> list[SearchOptions]:
    """The options of each run.

    A shared `--limit` goes to the runs that can follow it. If none can, it stays, and is refused.
    """
    each = [shared.for_run(run) for run in runs]
    able = [bool(run.strategy and STRATEGIES[run.strategy].algorithm.takes_limit) for run in each]
    if not any(able):
        return each
    return [
        run if follows or "limit" in run.own else replace(run, limit=None)
        for run, follows in zip(each, able, strict=True)
    ]


def for_all(problem: Problem, shared: SearchOptions) -> tuple[list[SearchOptions], list[str]]:
    """The usual strategies that can follow the shared rules here, and why each other cannot."""
    each = for_runs(shared, list(KEYED))
    causes = [obstacle(problem, STRATEGIES[str(run.strategy)], run) for run in each]
    able = [run for run, cause in zip(each, causes, strict=True) if not cause]
    return able or each, list(filter(None, causes))


def notes_on_unused(
    problem: Problem, shared: SearchOptions, runs: Sequence[SearchOptions]
) -> list[str]:
    """A sentence on each option that makes no difference to the runs that get it.

    Without a run there are only solvers, for which an option is refused.
    """
    options = list(shared.given())
    if options and not runs:
        raise MazescopeError(
            f"--{options[0].name} is for a strategy; a solver follows its own rules"
        )

    def is_used(field: str, run: SearchOptions) -> bool:
        if field not in _USED_BY:
            return True
        return _USED_BY[field](STRATEGIES.get(run.strategy or "") or run.strategy_for(graph()))

    graph = cache(lambda: problem.graph(diagonal=shared.diagonal))
    notes = [
        _("--{option} makes no difference to this search.").format(option=option.name)
        for option in options
        if not any(option.key not in run.own and is_used(option.key, run) for run in runs)
    ]
    to_one = _("{option} makes no difference to {strategy}.")
    return notes + [
        to_one.format(option=run.spelled(field), strategy=run.strategy)
        for run in runs
        for field in run.own
        if not is_used(field, run)
    ]


def obstacle(problem: Problem, strategy: Strategy, options: SearchOptions) -> str | None:
    """Why a strategy cannot search a problem under these options, if it cannot."""
    name = strategy.name
    if strategy.algorithm.follows_walls and problem.drawn_as is not DrawnAs.GRID:
        cause = _("{strategy} needs a maze: {kind} has no walls to follow")
        return cause.format(strategy=name, kind=_(problem.kind))
    if strategy.todo is Todo.TWO_QUEUES and not problem.can_go_backwards:
        cause = _("{strategy} searches from the goal too, and {name} cannot be walked backwards")
        return cause.format(strategy=name, name=problem.source.name)
    if strategy.algorithm.takes_limit and options.limit is None:
        cause = _("{strategy} needs --limit N, the most moves that it may make")
        return cause.format(strategy=name)
    if strategy.uses_estimates and (lack := lack_of_estimates(problem, options.heuristic, name)):
        return lack
    if isinstance(problem, NamedGraph) and not problem.goals and not options.explore:
        return _(
            "the graph names no goal; give --goal NAME, from {names}, "
            "or --explore to visit every node"
        ).format(names=first_few(problem.edges))
    for field in RULES:
        value = getattr(options, field)
        if value is not None and (why_not := cannot_follow(strategy, field, value)):
            return why_not
    return None


def cannot_follow(strategy: Strategy, field: str, value: object) -> str | None:
    """Why a strategy cannot follow one rule, if it cannot."""
    algorithm, cause = strategy.algorithm, None
    has_own_repeats = not (algorithm.variants or algorithm.takes_rule)
    has_own_repeats |= value == "cheaper" and strategy.is_limited
    if field == "order" and algorithm.follows_walls and value != DEFAULT_ORDER:
        cause = _("{strategy} cannot follow --order: its right hand decides where it goes")
    elif field == "limit" and not algorithm.takes_limit:
        cause = _("{strategy} cannot follow --limit, which is for depth-limited")
    elif field == "repeats" and value != "reached" and has_own_repeats:
        cause = _("{strategy} cannot follow --repeats {value}: it has a rule of its own")
    elif field == "goal_test" and value == "add" and value not in algorithm.variants:
        cause = _("{strategy} cannot follow --goal-test add")
        if algorithm.puts_back and strategy.todo is Todo.STACK:
            cause = _("{strategy} cannot follow --goal-test add; dfs-stack can")
    return cause and cause.format(strategy=strategy.name, value=value)


def under_course(options: SearchOptions, drawn_as: DrawnAs) -> SearchOptions:
    """With each rule of its course that was not given, and that the strategy can follow."""
    rules = COURSES[str(options.course)].rules_for(str(options.strategy), drawn_as)
    strategy = STRATEGIES[str(rules.pop("strategy"))]
    followed: dict[str, Any] = {
        field: value
        for field, value in rules.items()
        if getattr(options, field) is None and not cannot_follow(strategy, field, value)
    }
    return replace(options, strategy=strategy.name, **followed)
