"""From what a solver was seen to do to a trace like any other."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from core.errors import printable
from core.judge.attempts import Attempt
from core.judge.mistakes import joined
from core.language import _, whole
from core.model.problem import Graph
from core.solvers.answers import Claim, Marks
from core.solvers.watching.steps import Observation
from core.trace.code import Code, CodeLine
from core.trace.method import Method, Priority, Todo
from core.trace.recording import NONE, Recording
from core.trace.trace import Mark, Outcome, SearchResult, Trace, trace_of_marks

USUAL_DEPTH = 1000
"""Python's own limit on recursion. A solver gets more, so that it can be watched."""
_STEPS_TO_TELL = 1000
_SORTS = re.compile(r"heap|Priority|sort|\bmin\(")


@dataclass(frozen=True)
class SolverResult(SearchResult):
    line: int | None = None
    """At which it crashed or was stopped."""


class WatchedTrace(Trace):
    """Of a solver whose todo list was seen."""

    attempt: Attempt


def trace_of(attempt: Attempt, label: str) -> Trace:
    graph, seen = attempt.case.problem.graph(), attempt.result.observation
    ending, method = _ending(graph, attempt), Method(printable(label))
    if call := attempt.result.call:
        summary = _("Called in the form {form}.").format(form=call)
        method = replace(method, summary=summary, form=call.form.name)
    if not seen or not seen.entries:
        marked_states = [
            Mark(graph.state(state), None if parent is None else graph.state(parent), cost, mark)
            for state, parent, cost, mark in attempt.review.seen
        ]
        if isinstance(marks := attempt.result.answer, Marks) and marks.lines:
            script = _script_code(method.label, marks, attempt.review.marks)
            method = replace(method, load_code=lambda: script)
        return trace_of_marks(graph, replace(method, observed=call is None), marked_states, ending)
    todo = _kind_of(seen)
    text = [printable(line) for line in seen.source]
    code = Code(
        printable(label),
        text,
        lambda step: [CodeLine(line.index, values=line.values) for line in seen.steps[step].lines],
        seen.first_line,
    )
    priority = Priority() if todo is Todo.PRIORITY_QUEUE else None
    method = replace(
        method, todo=todo, todo_name=printable(seen.name), priority=priority, load_code=lambda: code
    )
    trace = WatchedTrace(_recording(graph, seen, priority is not None), method, ending)
    trace.attempt = attempt
    return trace


def _script_code(label: str, marks: Marks, places: list[tuple[int, int]]) -> Code:
    """Each step shows the line that set its mark."""
    seen = [None, *map(marks.lines.get, places)]
    lines = [[CodeLine(line.index, line.values)] if line else [] for line in seen]
    return Code(label, list(map(printable, marks.source)), lines.__getitem__)


def _recording(graph: Graph, seen: Observation, priorities: bool) -> Recording:
    recording = Recording(graph, duplicates=True, unknown_costs=True)
    recording.cheapest_shows = True
    nodes: dict[int | None, int] = {None: NONE}
    for step in seen.steps:
        if step.taken is not None:
            recording.take(nodes[step.taken])
        for number in step.added:
            entry = seen.entries[number]
            state, parent = graph.state(entry.state), nodes[entry.parent]
            cost = 0 if state == graph.start else math.nan
            if parent != NONE:
                cost = recording.cost_of(parent) + graph.cost(recording.state_of(parent), state)
            nodes[number] = node = recording.add(state, parent, cost)
            if priorities and entry.priority is not None:
                recording.priorities[node] = entry.priority
        for number in step.dropped:
            recording.drop(nodes[number])
        recording.end_step()
    return recording


def _kind_of(seen: Observation) -> Todo:
    """The kind of list that explains every take, whatever container the solver used."""
    if seen.recursive:
        return Todo.STACK
    kinds = [Todo.QUEUE, Todo.STACK]
    kinds.insert(0 if _SORTS.search("\n".join(seen.source)) else 2, Todo.PRIORITY_QUEUE)
    waiting: dict[int, None] = {}
    for step in seen.steps[:_STEPS_TO_TELL]:
        for number in step.dropped:
            waiting.pop(number, None)
        if step.taken is not None:
            possible = set(_explain(seen, list(waiting), step.taken))
            kinds = [kind for kind in kinds if kind in possible]
            del waiting[step.taken]
        waiting |= dict.fromkeys(number for number in step.added if number not in step.dropped)
    return next(iter(kinds), Todo.LIST)


def _explain(seen: Observation, waiting: list[int], taken: int) -> Iterator[Todo]:
    """The kinds of list that would have given this entry."""
    if taken == waiting[0]:
        yield Todo.QUEUE
    if taken == waiting[-1]:
        yield Todo.STACK
    own, *priorities = (seen.entries[number].priority for number in (taken, *waiting))
    if own is not None and all(other is None or own <= other for other in priorities):
        yield Todo.PRIORITY_QUEUE


def _ending(graph: Graph, attempt: Attempt) -> SearchResult:
    adjacency, result, review = attempt.adjacency, attempt.result, attempt.review
    seen, claims = result.observation, isinstance(result.answer, Claim)
    goals = set(adjacency.goals)
    path, notes = review.path, []
    if result.failure or review.mistake:
        notes.append(str(review.mistake or result.failure))
    if claims and not review.mistake and seen:
        path = seen.path_to(adjacency.goal)
        path = path if path[:1] == [adjacency.start] else []
    if result.failure or (review.mistake and review.mistake.stops):
        outcome, path = Outcome.STOPPED, []
    elif path:
        outcome = Outcome.FOUND
    elif goals.isdisjoint(adjacency.fewest_moves):
        outcome = Outcome.NO_PATH
    elif review.mistake or not (claims or any(told[0] in goals for told in review.seen)):
        outcome = Outcome.GAVE_UP
        notes = notes or [_("it leaves out the goal, which can be reached")]
    else:
        outcome, notes = Outcome.FOUND, [_("it reaches the goal, but tells no path to it")]
    if result.call and not result.call.form.has_costs and adjacency.has_costs:
        notes.append(_("its form carries no costs"))
    if seen and seen.depth > USUAL_DEPTH:
        words = _("it recurses {depth} calls deep here, beyond Python's usual limit of 1,000")
        notes.append(words.format(depth=whole(seen.depth)))
    route = [graph.state(state) for state in path]
    ends_there = seen is not None and seen.takes()[-1:] == path[-1:]
    return SolverResult(
        outcome,
        route,
        tuple(route[-1:]) if ends_there else (),
        note=printable(joined(notes)),
        failed=bool(result.failure),
        line=result.failure.line if result.failure else None,
    )
