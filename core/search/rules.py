"""A textbook's rules: which a strategy can follow, and which a run does follow."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from core.english import first_few
from core.errors import MazescopeError
from core.model.graph import Graph
from core.model.maze import Maze
from core.model.maze_graph import DEFAULT_ORDER, MazeGraph
from core.model.named import NamedGraph
from core.model.problem import Problem, graph_of
from core.search.algorithms import backtracking, cheaper_path_wins, first_path_wins
from core.search.deepening import depth_limited
from core.search.heuristics import lack_of_estimates
from core.search.options import SearchOptions
from core.search.strategies import KEYED, STRATEGIES, Strategy
from core.search.wall_follower import right_hand
from core.trace.method import Priority, Todo

RULES = ("limit", "order", "ties", "repeats", "goal_test")
"""Their fields in `SearchOptions`."""
_ONLY_FOR: dict[str, Callable[[Strategy], bool]] = {
    "ties": lambda strategy: strategy.todo is Todo.PRIORITY_QUEUE,
    "limit": lambda strategy: strategy.algorithm is depth_limited,
}


@dataclass(frozen=True)
class Rules:
    """The rules of one run, with every default settled."""

    repeats: str
    goal_test: str
    priority: Priority | None


def for_runs(shared: SearchOptions, runs: Sequence[str | None]) -> list[SearchOptions]:
    """The options of each run.

    Shared `--ties` and `--limit` go to the runs that have a use for them. If none has, they stay,
    and are refused.
    """
    each = [shared.for_run(run) for run in runs]
    for field, applies in _ONLY_FOR.items():
        uses = [bool(run.strategy and applies(STRATEGIES[run.strategy])) for run in each]
        if any(uses):
            each = [
                run if used or field in run.own else replace(run, **{field: None})  # type: ignore[arg-type]
                for run, used in zip(each, uses, strict=True)
            ]
    return each


def for_all(problem: Problem, shared: SearchOptions) -> list[SearchOptions]:
    """The options of each usual strategy that can follow the shared rules on this problem."""
    graph, each = graph_of(problem, shared.diagonal, shared.order), for_runs(shared, list(KEYED))
    able = [run for run in each if not obstacle(problem, run.strategy_for(graph), run)]
    return able or each


def left_out(problem: Problem, shared: SearchOptions) -> list[str]:
    """Why `for_all` leaves out each strategy that it does."""
    runs = zip(KEYED, for_runs(shared, list(KEYED)), strict=True)
    return [cause for name, run in runs if (cause := obstacle(problem, STRATEGIES[name], run))]


def obstacle(problem: Problem, strategy: Strategy, options: SearchOptions) -> str | None:
    """Why a strategy cannot search a problem under these options, if it cannot."""
    if strategy.algorithm is right_hand and not isinstance(problem, Maze):
        return f"{strategy.name} needs a maze: a named graph has no walls to follow"
    if strategy.algorithm is depth_limited and options.limit is None:
        return f"{strategy.name} needs --limit N, the most moves that it may make"
    if strategy.uses_estimates and (lack := lack_of_estimates(problem, options.heuristic)):
        return f"{strategy.name} {lack}"
    if isinstance(problem, NamedGraph) and not problem.goals and not options.explore:
        return (
            f"the graph names no goal; give --goal NAME, from {first_few(problem.edges)}, "
            "or --explore to visit every node"
        )
    for field in RULES:
        value = getattr(options, field)
        if value is not None and (cause := cannot_follow(strategy, field, value)):
            return cause
    return None


def cannot_follow(strategy: Strategy, field: str, value: object) -> str | None:
    """Why a strategy cannot follow one rule, if it cannot."""
    name, algorithm = strategy.name, strategy.algorithm
    general = algorithm in (first_path_wins, cheaper_path_wins)  # any todo list will do for these
    depth_first = algorithm is backtracking and strategy.todo is Todo.STACK
    if field == "order" and algorithm is right_hand and value != DEFAULT_ORDER:
        return f"{name} cannot follow --order: its right hand decides where it goes"
    if field == "ties" and not _ONLY_FOR[field](strategy):
        return f"{name} cannot follow --ties: it has a {strategy.todo}, and no priorities to tie"
    if field == "limit" and not _ONLY_FOR[field](strategy):
        return f"{name} cannot follow --limit, which is for depth-limited"
    has_own_repeats = not (general or depth_first or strategy.is_limited)
    if field == "repeats" and value != "reached" and has_own_repeats:
        return f"{name} cannot follow --repeats {value}: it has a rule of its own"
    if field == "goal_test" and value == "add" and not general:
        return f"{name} cannot follow --goal-test add{'; dfs-stack can' if depth_first else ''}"
    return None


def settle(graph: Graph, strategy: Strategy, options: SearchOptions) -> Rules:
    """The rules that a run follows. One that it cannot follow is refused."""
    if cause := obstacle(graph.problem, strategy, options):
        raise MazescopeError(cause)
    # Leaving out only a node's own path is exponential in a maze.
    default = "path" if strategy.is_limited and not isinstance(graph, MazeGraph) else "reached"
    priority = strategy.priority
    if priority and options.ties:
        priority = replace(priority, ties=options.ties)
    return Rules(options.repeats or default, options.goal_test or "take", priority)
