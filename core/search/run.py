"""From a maze or graph and options to a trace."""

from array import array
from collections.abc import Callable, Sequence
from functools import partial

from core import progress
from core.language import N_, _, clauses, number, whole
from core.model.problem import Problem
from core.search import budget, tuned
from core.search.algorithms.both_ends import Meeting
from core.search.algorithms.node import GaveUp, Node
from core.search.description import method_of
from core.search.options import SearchOptions
from core.search.plan import Plan
from core.search.recorder import Recorder
from core.trace.recording import NONE, Recording
from core.trace.trace import Outcome, SearchResult, Trace

OnProgress = Callable[[Trace], object]
_EMPTY = N_("The todo list is empty.")
_NO_PATH = N_("The todo list is empty, so there is no path.")
_NONE_AT_ALL = N_("There can be no path, so nothing is searched.")
_ONE_SIDE_EMPTY = N_("One queue is empty, so there is no path.")


def search(
    problem: Problem, options: SearchOptions, on_progress: OnProgress | None = None
) -> Trace:
    """Run one search. Equal input gives an equal trace.

    A long search hands its trace to `on_progress` every so often, with more steps each time.
    """
    return run_plan(Plan.of(problem, options), on_progress)


def run_plan(plan: Plan, on_progress: OnProgress | None = None) -> Trace:
    """Run the algorithm, or a tuned loop that stands in for it."""
    if not plan.options.explore and (reason := plan.graph.problem.why_no_path):
        recording = Recording(plan.graph)
        recording.add(plan.graph.start, NONE, 0)
        recording.end_step()
        result = SearchResult(Outcome.NO_PATH, ending=_NONE_AT_ALL, note=reason)
        return Trace(recording, method_of(plan), result)
    if twin := tuned.twin_of(plan):
        return run_tuned(plan, twin, on_progress)
    return run_plain(plan, on_progress)


def run_plain(
    plan: Plan, on_progress: OnProgress | None = None, within: budget.Budget | None = None
) -> Trace:
    """Run the algorithm itself, within its usual budget or another."""
    recording = Recording(plan.graph, duplicates=plan.has_duplicates)
    trace, todo = Trace(recording, method_of(plan)), plan.recorder(recording)
    limits = within or budget.of(plan)

    def checkpoint() -> None:
        todo.next_checkpoint += limits.steps_left(recording)
        _report(trace, recording, limits.expected_steps, on_progress)

    todo.checkpoint, todo.next_checkpoint = checkpoint, limits.steps_left(recording)
    found, gave_up = None, None
    try:
        found = plan.run(todo, plan.searched_graph)
    except GaveUp as error:
        gave_up = error.with_traceback(None)
    todo.finish()
    trace.finish(_conclude(plan, trace, todo, found, gave_up, limits))
    return trace


def run_tuned(plan: Plan, twin: tuned.Twin, on_progress: OnProgress | None = None) -> Trace:
    """Run a faster loop that records the very same."""
    recording = twin.recording(plan.graph)
    trace = Trace(recording, method_of(plan))
    checkpoint = partial(_report, trace, recording, budget.of(plan).expected_steps, on_progress)
    try:
        goal = twin.loop(plan, plan.graph, recording, checkpoint)
    except GaveUp as error:
        note = _advice(plan, recording, budget.of(plan))
        trace.finish(SearchResult(Outcome.GAVE_UP, ending=str(error), note=note))
    else:
        route = () if goal is None else recording.states_to(goal)
        trace.finish(_result(plan, route, tuple(route[-1:]) if plan.stops_at_goal else ()))
    return trace


def _conclude(
    plan: Plan,
    trace: Trace,
    todo: Recorder,
    found: Node | Meeting | None,
    gave_up: GaveUp | None,
    limits: budget.Budget,
) -> SearchResult:
    """The result of an algorithm that has returned `found`, or has given up."""
    recording = todo.recording
    if plan.options.explore and plan.algorithm.stops_at_goal:
        found = _first_goal(plan, recording) or found
    route = _route(plan, trace, recording, found) if found else ()
    if gave_up:
        is_over = isinstance(gave_up, budget.OverBudget) and not route
        note = _advice(plan, recording, limits) if is_over else ""
        outcome = Outcome.FOUND if route else Outcome.GAVE_UP
        return SearchResult(outcome, route, ending=str(gave_up), note=note)
    if found and plan.stops_at_goal:
        return _result(plan, route, _ends(found, recording))
    return _result(plan, route, (), _ONE_SIDE_EMPTY if todo else _NO_PATH)


def _advice(plan: Plan, recording: Recording, limits: budget.Budget) -> str:
    """Of a puzzle, it first tells how far the search came."""
    if not plan.is_puzzle:
        return limits.advice
    said = _("it made {count} nodes, with paths that cost {cost} at most")
    if plan.graph.unit_costs:
        said = _("it made {count} nodes, with paths of {cost} moves at most")
    reach = said.format(count=whole(len(recording)), cost=number(max(recording.costs)))
    return clauses(reach, _(limits.advice))


def _result(
    plan: Plan, route: Sequence[int], ends: tuple[int, ...], no_path: str = _NO_PATH
) -> SearchResult:
    if not route:
        return SearchResult(Outcome.NO_PATH, ending=no_path)
    return SearchResult(
        Outcome.FOUND, route, ends, "" if ends else _EMPTY, proven=plan.is_reference
    )


def _report(
    trace: Trace, recording: Recording, expected: int, on_progress: OnProgress | None
) -> None:
    progress.report("searching", recording.steps, expected)
    if on_progress:
        trace.publish()
        on_progress(trace)


def _first_goal(plan: Plan, recording: Recording) -> Node | None:
    """The node at which the search would have stopped, had it not been exploring."""
    first = recording.first_goal(taken=plan.rules.goal_test == "take")
    if first is None:
        return None
    node = Node(first[1])
    node.number = first[0]
    return node


def _route(plan: Plan, trace: Trace, recording: Recording, found: Node | Meeting) -> Sequence[int]:
    """The states from the start to the goal."""
    by_arrows = plan.improves_paths or plan.algorithm.follows_walls
    if isinstance(found, Node) and (plan.has_duplicates or not by_arrows):
        return recording.states_to(found.number)
    trace.publish()
    last = trace.at(recording.steps)
    near, *far = _ends(found, recording)
    route = array("I", last.arrows_from(near))[::-1]
    for state in far:
        route.extend(last.arrows_from(state))
    return route


def _ends(found: Node | Meeting, recording: Recording) -> tuple[int, ...]:
    """The goal; or where two sides meet, the start's first."""
    if isinstance(found, Node):
        return (found.state,)
    node, child = found
    ends = node.state, child.state
    return ends[::-1] if recording.is_backward(node.number) else ends
