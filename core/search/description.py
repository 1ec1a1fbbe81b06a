"""A search in words: all that the views may know of it."""

from dataclasses import replace
from functools import partial

from core.model.graph import Graph
from core.model.maze_graph import DEFAULT_ORDER, MazeGraph
from core.search.algorithms import backtracking, first_path_wins
from core.search.code import code_of
from core.search.heuristics import are_own
from core.search.options import SearchOptions
from core.search.plan import Plan
from core.search.rules import RULES
from core.search.strategies import TEXTBOOK_NAMES, Strategy
from core.search.wall_follower import right_hand
from core.trace.method import Method, Todo

_DIRECTIONS = {"R": "right", "D": "down", "L": "left", "U": "up"}
_ORDERS = {
    "alphabetical": "in alphabetical order",
    "listed": "in the order listed",
    "reversed": "in the reverse of the order listed",
}
_TIES = {
    "oldest": "the oldest entry goes first",
    "newest": "the newest entry goes first",
    "nearest": "the lower estimate goes first, and then the newest entry",
}
_REPEATS = {
    "closed": "A {0} is never taken twice, and not added once it has been taken. Until then, "
    "duplicates wait in the list; dropping one is no step.",
    "path": "A {0} is left out only if it is already on the path that leads to it.",
    "allow": "No {0} is left out, however often it has been seen.",
}


def method_of(plan: Plan) -> Method:
    strategy, options, limited = plan.strategy, plan.options, plan.strategy.is_limited
    return Method(
        label=replace(options, strategy=strategy.name).run_name,
        todo=strategy.todo,
        summary=strategy.summary.replace("cell", plan.graph.noun),
        priority=None if limited else plan.rules.priority,
        sort_key=plan.sort_key,
        heuristic=plan.heuristic,
        own_estimates=are_own(plan.graph.problem, options.heuristic),
        limit=plan.rules.priority if limited else None,
        settings=_settings(plan),
        rules=_rules_in_words(plan),
        load_code=partial(code_of, plan),
        textbook_name=TEXTBOOK_NAMES.get(strategy.name, ""),
    )


def _settings(plan: Plan) -> list[str]:
    options, settings = plan.options, {}
    if plan.heuristic and options.heuristic is not None:
        named = isinstance(options.heuristic, str)
        settings["heuristic"] = str(options.heuristic) if named else "own heuristic"
    if plan.heuristic and options.weight != 1:
        settings["weight"] = f"weight {options.weight:g}"
    for field in RULES:
        if (value := getattr(options, field)) is not None:
            settings[field] = f"{field.replace('_', ' ')} {value}"
    return [setting for field, setting in settings.items() if field not in options.own]


def _rules_in_words(plan: Plan) -> dict[str, str]:
    """A sentence for each rule that bears on the run, by its option's name."""
    graph, strategy, options, rules = plan.graph, plan.strategy, plan.options, plan.rules
    said = {}
    if strategy.algorithm is not right_hand:
        said["order"] = f"Neighbours are tried {_order(graph, options)}."
    if rules.priority and strategy.todo is Todo.PRIORITY_QUEUE:
        by_name = "reading order" if isinstance(graph, MazeGraph) else "alphabetical order"
        tie_break = _TIES.get(rules.priority.ties, f"{by_name} decides")
        said["ties"] = f"Among equal priorities, {tie_break}."
    if strategy.algorithm is not right_hand:
        repeats = _REPEATS.get(rules.repeats) or _when_reached(strategy)
        said["repeats"] = repeats.format(graph.noun)
    if options.limit is not None:
        said["limit"] = f"No path has more than {options.limit:,} moves."
    if strategy.todo is Todo.TWO_QUEUES and not options.explore:
        said["goal-test"] = "The search ends when its two sides meet."
    elif not plan.stops_at_goal:
        said["goal-test"] = "The search goes on until the todo list is empty."
    else:
        when = "added" if rules.goal_test == "add" else "taken"
        said["goal-test"] = f"The search ends when a goal is {when}."
    return said


def _order(graph: Graph, options: SearchOptions) -> str:
    if not isinstance(graph, MazeGraph):
        return _ORDERS[options.order or "alphabetical"]
    straight = ", ".join(_DIRECTIONS[letter] for letter in options.order or DEFAULT_ORDER)
    return f"{straight}, then the diagonals" if graph.diagonal else straight


def _when_reached(strategy: Strategy) -> str:
    if strategy.is_limited:
        better = "cheaper" if strategy.priority else "shorter"
        return f"Within a round, a {{0}} is added again only by a {better} path."
    if strategy.algorithm in (first_path_wins, backtracking) or strategy.todo is Todo.TWO_QUEUES:
        return "A {0} keeps the first path that reaches it."
    return "A {0} is added again only by a cheaper path, which replaces its entry."
