"""From a maze or graph and options to a trace."""

from array import array
from collections.abc import Callable, Sequence

from core import progress
from core.language import N_
from core.model.problem import Problem
from core.search import budget, tuned
from core.search.algorithms.loops import Meeting
from core.search.algorithms.node import GaveUp, Node
from core.search.description import method_of
from core.search.options import SearchOptions
from core.search.plan import Found, Plan
from core.trace.recording import Recording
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


def run_plan(
    plan: Plan, on_progress: OnProgress | None = None, within: budget.Budget | None = None
) -> Trace:
    """Run the algorithm. Unless it must keep `within` a budget, a tuned loop may stand in."""
    if reason := plan.why_no_path:
        result = SearchResult(Outcome.NO_PATH, ending=_NONE_AT_ALL, note=reason)
        return Trace(Recording.from_start(plan.graph), method_of(plan), result)
    twin, todo = None if within else tuned.twin_of(plan), plan.recorder()
    recording = tuned.recording_for(twin, plan) if twin else todo.recording
    trace, limits = Trace(recording, method_of(plan)), within or budget.of(plan)

    def checkpoint() -> int:
        steps_left = limits.steps_left(recording)
        if recording.steps:
            progress.report("searching", recording.steps, limits.expected_steps)
            if on_progress:
                trace.publish()
                on_progress(trace)
        return steps_left

    found: int | Found = None
    gave_up = note = ""
    try:
        if twin:
            found = tuned.run(twin, plan, recording, checkpoint)
        else:
            found = plan.run(todo, plan.searched_graph, checkpoint)
    except GaveUp as error:
        gave_up = str(error)
        note = limits.note(recording) if isinstance(error, budget.OverBudget) else ""
    if plan.options.explore and plan.algorithm.stops_at_goal and not twin:
        found = _first_goal(plan, recording) or found

    if found is not None:
        route, ends = _path(plan, trace, recording, found)
        ending = gave_up or ("" if plan.stops_at_goal else _EMPTY)
        proven = plan.is_reference and not gave_up
        ends = () if ending else ends
        result = SearchResult(Outcome.FOUND, route, ends, ending, note=note, proven=proven)
    elif gave_up:
        result = SearchResult(Outcome.GAVE_UP, ending=gave_up, note=note)
    else:
        some_wait = len(recording) > recording.steps + len(recording.dropped)
        result = SearchResult(Outcome.NO_PATH, ending=_ONE_SIDE_EMPTY if some_wait else _NO_PATH)
    trace.finish(result)
    return trace


def _first_goal(plan: Plan, recording: Recording) -> Node | None:
    """The node at which the search would have stopped, had it not been exploring."""
    states, is_goal = recording.states, plan.graph.is_goal
    for number in range(len(states)) if plan.tests_on_add else recording.taken:
        if is_goal(states[number]) and not recording.is_backward(number):
            node = Node(states[number])
            node.number = number
            return node
    return None


def _path(
    plan: Plan, trace: Trace, recording: Recording, found: int | Node | Meeting
) -> tuple[Sequence[int], tuple[int, ...]]:
    """The states from the start to the goal; and the goal, or the two states where sides meet."""
    if isinstance(found, int):
        return recording.states_to(found), (recording.states[found],)
    if isinstance(found, Node):
        ends: tuple[int, ...] = (found.state,)
        # Where a later node may have replaced one of its ancestors, the arrows know better.
        if plan.has_duplicates or not (plan.improves_paths or plan.algorithm.follows_walls):
            return recording.states_to(found.number), ends
    else:
        meeting = reversed(found) if recording.is_backward(found[0].number) else found
        ends = tuple(node.state for node in meeting)
    trace.publish()
    last = trace.at(recording.steps)
    route = array("I", last.arrows_from(ends[0]))[::-1]
    for state in ends[1:]:
        route.extend(last.arrows_from(state))
    return route, ends
