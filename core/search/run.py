"""From a maze or graph and options to a trace."""

from array import array
from collections.abc import Callable, Sequence
from functools import partial

from core import progress
from core.language import N_
from core.model.problem import Problem
from core.search import budget, tuned
from core.search.algorithms.both_ends import Meeting
from core.search.algorithms.node import GaveUp, Node
from core.search.description import method_of
from core.search.options import SearchOptions
from core.search.plan import Plan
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
    if not (twin := tuned.twin_of(plan)):
        return run_plain(plan, on_progress)
    recording, limits = tuned.recording_for(twin, plan), budget.of(plan)
    trace = Trace(recording, method_of(plan))
    checkpoint = partial(_checkpoint, trace, recording, limits, on_progress)
    try:
        goal = twin(plan, plan.graph, recording, checkpoint)
    except budget.OverBudget as error:
        trace.finish(SearchResult(Outcome.GAVE_UP, ending=str(error), note=limits.note(recording)))
    else:
        route = () if goal is None else recording.states_to(goal)
        trace.finish(_result(plan, route, tuple(route[-1:])))
    return trace


def run_plain(
    plan: Plan, on_progress: OnProgress | None = None, within: budget.Budget | None = None
) -> Trace:
    """Run the algorithm itself, within its usual budget or another."""
    todo, limits = plan.recorder(), within or budget.of(plan)
    trace = Trace(recording := todo.recording, method_of(plan))
    todo.checkpoint = partial(_checkpoint, trace, recording, limits, on_progress)
    found, gave_up = None, None
    try:
        found = plan.run(todo, plan.searched_graph)
    except GaveUp as error:
        gave_up = error.with_traceback(None)
    todo.finish()
    if plan.options.explore and plan.algorithm.stops_at_goal:
        found = _first_goal(plan, recording) or found
    route = _route(plan, trace, recording, found) if found else ()
    if not gave_up:
        ends = _ends(found, recording) if found else ()
        result = _result(plan, route, ends, _ONE_SIDE_EMPTY if todo else _NO_PATH)
    elif route:  # it was exploring on
        result = SearchResult(Outcome.FOUND, route, ending=str(gave_up))
    else:
        note = limits.note(recording) if isinstance(gave_up, budget.OverBudget) else ""
        result = SearchResult(Outcome.GAVE_UP, ending=str(gave_up), note=note)
    trace.finish(result)
    return trace


def _checkpoint(
    trace: Trace, recording: Recording, limits: budget.Budget, on_progress: OnProgress | None
) -> int:
    steps_left = limits.steps_left(recording)
    if recording.steps:
        progress.report("searching", recording.steps, limits.expected_steps)
        if on_progress:
            trace.publish()
            on_progress(trace)
    return steps_left


def _result(
    plan: Plan, route: Sequence[int], ends: tuple[int, ...], no_path: str = _NO_PATH
) -> SearchResult:
    if not route:
        return SearchResult(Outcome.NO_PATH, ending=no_path)
    if plan.stops_at_goal:
        return SearchResult(Outcome.FOUND, route, ends, proven=plan.is_reference)
    return SearchResult(Outcome.FOUND, route, ending=_EMPTY, proven=plan.is_reference)


def _first_goal(plan: Plan, recording: Recording) -> Node | None:
    """The node at which the search would have stopped, had it not been exploring."""
    states, is_goal = recording.states, plan.graph.is_goal
    for number in recording.taken if plan.rules.goal_test == "take" else range(len(states)):
        if is_goal(states[number]) and not recording.is_backward(number):
            node = Node(states[number])
            node.number = number
            return node
    return None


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
