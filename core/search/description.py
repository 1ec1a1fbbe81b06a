"""A search in words: all that the views may know of it."""

from dataclasses import replace
from functools import partial

from core.language import N_, _, counted
from core.model.problem import Graph
from core.nouns import NOUNS
from core.search.code import code_of
from core.search.courses import COURSES
from core.search.plan import Plan
from core.search.rules import RULES
from core.search.strategies import TEXTBOOK_NAMES
from core.trace.method import Method, Todo

_DIRECTIONS = {"R": N_("right"), "D": N_("down"), "L": N_("left"), "U": N_("up")}
_ORDERS = {
    "alphabetical": N_("Neighbours are tried in alphabetical order."),
    "z-to-a": N_("Neighbours are tried in reverse alphabetical order."),
    "listed": N_("Neighbours are tried in the order listed."),
    "reversed": N_("Neighbours are tried in the reverse of the order listed."),
}
_TIES = {
    "oldest": N_("Among equal priorities, the oldest entry goes first."),
    "newest": N_("Among equal priorities, the newest entry goes first."),
    "path": N_("Among equal priorities, the whole paths are compared as words in a dictionary."),
    "name": N_("Among equal priorities, alphabetical order decides."),
    "heap": N_("Among equal priorities, the lower cost goes first, and then the heap decides."),
    "nearest": N_(
        "Among equal priorities, the lower estimate goes first, and then the newest entry."
    ),
}
_TIES_IN_A_MAZE = _TIES | {
    "name": N_("Among equal priorities, reading order decides."),
    "path": N_(
        "Among equal priorities, the whole paths are compared cell by cell, in reading order."
    ),
}


def method_of(plan: Plan) -> Method:
    strategy, priority = plan.strategy, plan.priority
    sorted_by = None if strategy.is_limited else priority
    return Method(
        label=replace(plan.options, strategy=strategy.name).run_name,
        todo=strategy.todo,
        summary=NOUNS[plan.graph.noun].summaries.get(strategy.name, strategy.summary),
        priority=sorted_by,
        sort_key=sorted_by.sort_key(plan.rounds_sums, plan.graph.rank) if sorted_by else None,
        heuristic=plan.heuristic,
        own_estimates=plan.has_own_estimates,
        limit=priority if strategy.is_limited else None,
        repeats=plan.adds_again,
        settings=_settings(plan),
        load_rules=partial(_rules_in_words, plan),
        load_code=partial(code_of, plan),
        textbook_name=TEXTBOOK_NAMES.get(strategy.name, ""),
    )


def _settings(plan: Plan) -> list[str]:
    options, settings = plan.options, {}
    if options.course:
        settings["course"] = COURSES[options.course].title
    if plan.heuristic and options.heuristic is not None:
        named = isinstance(options.heuristic, str)
        settings["heuristic"] = str(options.heuristic) if named else N_("own heuristic")
    if plan.heuristic and options.weight != 1:
        settings["weight"] = N_("weight {value}", value=options.weight)
    for field in RULES:
        if (value := getattr(options, field)) is not None and value == getattr(plan.asked, field):
            settings[field] = f"{field.replace('_', ' ')} {value}"
    return [setting for field, setting in settings.items() if field not in options.own]


def _rules_in_words(plan: Plan) -> dict[str, str]:
    """A sentence for each rule that bears on the run, by its option's name."""
    graph, strategy, options = plan.graph, plan.strategy, plan.options
    said = {}
    if not strategy.algorithm.follows_walls:
        moves = _(graph.problem.moves_said).format_map(vars(graph.problem))
        said["order"] = f"{moves} {_order(graph, options.diagonal)}".lstrip()
        if plan.priority and not strategy.is_limited:
            said["ties"] = _((_TIES_IN_A_MAZE if plan.in_maze else _TIES)[plan.priority.ties])
        said["repeats"] = _(NOUNS[graph.noun].repeats[plan.adds_again])
    if options.limit is not None:
        said["limit"] = counted(
            "No path has more than {count} move.",
            "No path has more than {count} moves.",
            options.limit,
        )
    if strategy.todo is Todo.TWO_QUEUES and not options.explore:
        said["goal-test"] = _("The search ends when its two sides meet.")
    elif not plan.stops_at_goal:
        said["goal-test"] = _("The search goes on until the todo list is empty.")
    elif plan.tests_on_add:
        said["goal-test"] = _("The search ends when a goal is added.")
    else:
        said["goal-test"] = _("The search ends when a goal is taken.")
    return said


def _order(graph: Graph, diagonal: bool) -> str:
    if graph.order in _ORDERS:
        return _(_ORDERS[graph.order])
    if diagonal:
        said = _("Neighbours are tried {directions}, then the diagonals.")
    else:
        said = _("Neighbours are tried {directions}.")
    return said.format(directions=", ".join(_(_DIRECTIONS[letter]) for letter in graph.order))
