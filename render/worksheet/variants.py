"""Choosing what each sheet shows: equally long searches that give the usual mistakes away."""

import math
from collections import Counter
from collections.abc import Container
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from core import progress
from core.english import count
from core.errors import MazescopeError
from core.generate.randomness import Rng
from core.language import Wording, _, number, using
from core.model.maze import Maze
from core.model.named import NamedGraph
from core.model.problem import Problem
from core.scene.todo import KINDS
from core.search.budget import Budget
from core.search.by_hand import MistakenSearch, mistakes_in, steps_a_state
from core.search.plan import Plan
from core.search.run import run_plan
from core.trace.trace import Trace
from render.worksheet.options import MAX_STEPS, WorksheetOptions
from render.worksheet.problems import random_problem

MOST_FAILURES, MOST_REPEATS = 3000, 150
"""Choosing fails after so many unfit candidates in a row, or so many repeated answers."""
_SPREAD = 2
_WRONG_LENGTH, _SEEN, _ROUNDING = "length", "seen", "rounding"
Answer = tuple[object, ...]
"""The cells or names that a search takes."""


class Variant(NamedTuple):
    plan: Plan
    trace: Trace
    symptoms: list[str]
    """For each usual mistake, how whoever marks the sheet can tell it."""


def choose(options: WorksheetOptions) -> list[Variant]:
    """A variant for each student. New ones all differ in their takes."""
    strategy = options.strategy
    if KINDS[strategy.todo].by_chance:
        raise MazescopeError(f"{strategy.name} takes at random, so nobody can trace it by hand")
    if options.maze:
        return [_given(options.maze, options)] * options.students
    lengths, rng = lengths_for(options), Rng(options.seed or 0)
    chosen: dict[Answer, Variant] = {}
    failures: Counter[str] = Counter()
    while len(chosen) < options.students:
        progress.report("choosing", len(chosen), options.students)
        plan = Plan.of(random_problem(options, lengths[-1], rng), options.search)
        variant = _judge(plan, lengths, chosen)
        if isinstance(variant, Variant):
            chosen[_answer(variant.trace)] = variant
            failures.clear()
            continue
        failures[variant] += 1
        if failures.total() == MOST_FAILURES or failures[_SEEN] == MOST_REPEATS:
            raise MazescopeError(_what_to_relax(options, lengths, len(chosen), failures))
    return list(chosen.values())


def lengths_for(options: WorksheetOptions) -> range:
    """The numbers of steps that a new variant may have."""
    first, last = options.length or _usual_length(options)
    first = first or max((last or 0) - _SPREAD, 2)
    return range(first, (last or min(first + _SPREAD, MAX_STEPS)) + 1)


def _usual_length(options: WorksheetOptions) -> tuple[int, int]:
    pace = steps_a_state(options.strategy, options.search)
    if pace > 1:
        return 12, 14
    if not options.graph:
        return 10, 12
    return (6, 7) if pace < 1 else (7, 8)


def _judge(plan: Plan, lengths: range, answers: Container[Answer]) -> Variant | str:
    """The variant, or else what is wrong with it."""
    trace = _run(plan, lengths[-1])
    # A goal next door makes a dull sheet. Deepening spends many steps on each further move.
    least_moves = min(lengths[0] // (5 if plan.strategy.is_limited else 3), 3)
    least_moves = min(least_moves, plan.options.limit or least_moves)
    if len(trace) not in lengths or (trace.moves or 0) < max(least_moves, 1):
        return _WRONG_LENGTH
    if _answer(trace) in answers:
        return _SEEN
    symptoms: list[str] = []
    for mistake in reversed(mistakes_in(plan)):  # the rarest to show comes first
        if not (symptom := _symptom(mistake, trace)):
            return mistake.name
        symptoms.insert(0, symptom)
    return _ROUNDING if _depends_on_rounding(trace) else Variant(plan, trace, symptoms)


def _depends_on_rounding(trace: Trace) -> bool:
    """Whether priorities that tie on paper, such as sums of √2, differ in their last bits."""
    if not KINDS[trace.method.todo].ranked:
        return False
    for now in map(trace.at, range(len(trace))):
        lowest, *others = (now.rank(entry.node)[0] for entry in now.todo_in_turn(now.todo_count))
        if any(other != lowest and math.isclose(other, lowest) for other in others):
            return True
    return False


def _symptom(mistake: MistakenSearch, trace: Trace) -> str | None:
    """A sentence on where a mistake first shows, if it does."""
    wrong, what = _run(mistake.plan, 2 * MAX_STEPS), _(mistake.name)
    for step, (right, taken) in enumerate(zip_longest(trace.takes(), wrong.takes()), start=1):
        if taken is None:
            message = _("With {mistake}, the search ends at step {step}.")
            return message.format(mistake=what, step=len(wrong))
        if taken != right:
            message = _("With {mistake}, step {step} takes {name}.")
            return message.format(mistake=what, step=step, name=wrong.graph.name(taken))
    if not mistake.shows_in_path or wrong.path == trace.path:
        return None
    path = " ".join(map(wrong.graph.name, wrong.route))
    return _("With {mistake}, the path is {path}.").format(mistake=what, path=path)


def _given(problem: Problem, options: WorksheetOptions) -> Variant:
    if isinstance(problem, NamedGraph) and not options.strategy.uses_estimates:
        problem = replace(problem, estimates={})  # they would only distract
    if isinstance(problem, Maze) and not options.strategy.priority:
        problem = replace(problem, weights={})  # a sheet cannot show them, and need not
    if options.table != "todo" and not problem.can_be_listed:
        raise MazescopeError(f"--table {options.table} lists all nodes, which a puzzle cannot")
    if reason := problem.why_no_path:
        raise MazescopeError(f"{problem.source.name} has no path: {reason}")
    plan = Plan.of(problem, options.search)
    trace, name = _run(plan, MAX_STEPS), problem.source.name
    if isinstance(problem, Maze) and problem.weights:
        raise MazescopeError(f"a sheet cannot show what the moves of {name} cost; choose another")
    if len(trace) > MAX_STEPS:
        raise MazescopeError(
            f"{trace.label} takes more steps on {name} than the {MAX_STEPS} that fit on a sheet; "
            "choose a smaller one, or a nearer --start or --goal"
        )
    if isinstance(problem, NamedGraph) and _lists(_as_printed(plan, problem)) != _lists(trace):
        raise MazescopeError(
            f"the search of {name} depends on more digits than a sheet prints; "
            "round its costs and estimates to at most 8 digits"
        )
    first, last = options.length or (None, None)
    if not (first or 0) <= len(trace) <= (last or MAX_STEPS):
        raise MazescopeError(
            f"{trace.label} takes {count(len(trace), 'step')} on {name}; leave --length out"
        )
    symptoms = (_symptom(mistake, trace) for mistake in mistakes_in(plan))
    return Variant(plan, trace, list(filter(None, symptoms)))


def _as_printed(plan: Plan, graph: NamedGraph) -> Trace:
    """The search that a student does, with the numbers of the figure."""

    def printed(value: float) -> float:
        with using(Wording("en")):
            return float(number(value, grouped=False))

    edges = {a: {b: printed(cost) for b, cost in row.items()} for a, row in graph.edges.items()}
    estimate = plan.heuristic
    estimates = {name: printed(estimate(n)) for name, n in graph.states.items()} if estimate else {}
    options = replace(plan.options, heuristic=None, weight=1)
    return _run(Plan.of(replace(graph, edges=edges, estimates=estimates), options), MAX_STEPS)


def _lists(trace: Trace) -> list[list[int]]:
    """The todo list after each step."""
    steps = map(trace.at, range(len(trace) + 1))
    return [[entry.state for entry in now.todo_in_turn(now.todo_count)] for now in steps]


def _run(plan: Plan, most: int) -> Trace:
    """The search, cut off one step after `most`."""
    return run_plan(plan, within=Budget(most + 1, most))


def _answer(trace: Trace) -> Answer:
    return tuple(map(trace.graph.value, trace.takes()))


def _what_to_relax(
    options: WorksheetOptions, lengths: range, found: int, failures: Counter[str]
) -> str:
    kind = "graph" if options.graph else "maze"
    steps = " to ".join(map(str, dict.fromkeys([lengths[0], lengths[-1]])))
    wanted = f"{options.search.run_name} takes {steps} steps"
    if found:
        return (
            f"found only {count(found, kind)} with different answers on which {wanted}; "
            f"ask for fewer --students than {options.students}, or a longer or wider --length"
        )
    other = "leave --graph out" if options.graph else "try --graph"
    del failures[_WRONG_LENGTH], failures[_ROUNDING]
    if failures:
        [(mistake, _times)] = failures.most_common(1)
        return (
            f"found no {kind} on which {wanted} and {mistake} gives another answer; "
            f"ask for a longer --length, change a rule, or {other}"
        )
    return f"found no {kind} on which {wanted} to the goal; change --length or a rule, or {other}"
