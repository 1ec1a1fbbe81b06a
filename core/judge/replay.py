"""From a student's file to a trace like any other, of what its solver was seen to do."""

import math
import os
import re
from dataclasses import dataclass, replace
from pathlib import Path

from core.errors import MazescopeError, printable
from core.judge.attempts import Attempt, Runs
from core.judge.mistakes import joined
from core.language import _, whole
from core.model.maze import Maze
from core.model.problem import Graph, Problem
from core.solvers.adjacency import Adjacency
from core.solvers.answers import Claim
from core.solvers.failures import Failure, FailureKind, with_code
from core.solvers.jobs import SolverJob
from core.solvers.loading.submission import Submission
from core.solvers.tasks import SCRIPT, TASKS, Task, task_named
from core.solvers.watching.marks import Marks
from core.solvers.watching.steps import Observation
from core.trace.code import Code, CodeLine
from core.trace.method import Method, Priority, Todo
from core.trace.recording import NONE, Recording
from core.trace.trace import Mark, Outcome, SearchResult, Trace, trace_of_marks

SECONDS = 10
"""What a solver gets on a small maze. Each thousand cells add a second, up to two minutes."""
MOST_CELLS = 300_000  # as sets and dicts, more would not fit into a child's memory
MOST_WATCHED = 50_000
"""On more cells, only the result is replayed: comparing a long list line by line takes minutes."""
USUAL_DEPTH = 1000
"""Python's own limit on recursion. A solver gets more, so that it can be watched."""
_LONGEST_PATH, _STEPS_TO_TELL = 24, 1000
_SORTS = re.compile(r"heap|Priority|sort|\bmin\(")


@dataclass(frozen=True)
class SolverResult(SearchResult):
    line: int | None = None
    """At which it crashed or was stopped."""
    watched: Attempt | None = None
    """If its todo list was seen."""


def replay(
    runs: Runs, code: Submission, problem: Problem, name: str | None, form: str | None, label: str
) -> Trace:
    if (size := (problem.state_count or 0)) > MOST_CELLS:
        cause = f"a solver gets at most {MOST_CELLS:,} open cells, and this maze has more"
        raise MazescopeError(cause, file=code.file)
    task, case = _task(code, problem, name, form), Adjacency(problem)
    if not problem.can_be_listed:  # a search meets few of its states, but they are all written out
        size = min(len(case.moves) // 10, MOST_WATCHED)
    job = SolverJob(task, problem, min(SECONDS + size // 1000, 120), watch=size <= MOST_WATCHED)
    attempt = Attempt(case, runs(job), task)
    if not attempt.fine and not attempt.is_late and code.redefines(task.name):
        again = Attempt(case, runs(replace(job, task=replace(task, as_first_written=True))), task)
        attempt = again if again.fine else attempt
    attempt.failure = attempt.failure and attempt.failure.after(job.seconds)
    return trace_or_error(attempt, label, code.file)


def label_for(file: str, name: str | None) -> str:
    """The file, which tells students apart, and then the function if the user named one.

    A long path keeps one folder, because a class may well hand in thirty `maze.py`.
    """
    path = Path(os.path.abspath(file))
    if inside := path.is_relative_to(Path.cwd()):
        path = path.relative_to(Path.cwd())
    while len(path.parts) > 2 and (not inside or len(str(path)) > _LONGEST_PATH):
        path = Path(*path.parts[1:])
    return path.as_posix() + ("" if name in (None, SCRIPT) else f":{name}")


def _task(code: Submission, problem: Problem, name: str | None, form: str | None) -> Task:
    if name is None:
        # A course's last task is its hardest; the edition that suits the maze goes first.
        thin = not isinstance(problem, Maze) or problem.thin
        suited = [task for task in code.tasks if TASKS[task].thin == thin and task != SCRIPT]
        name = next(reversed(suited or code.tasks), None)
    if name is None and len(searches := code.searches()) == 1:
        (name,) = searches
    if failure := code.syntax_error(name):
        raise error_of(code.file, failure)
    if name is None:
        raise MazescopeError(joined([code.lacks(), "FILE:FUNCTION names another"]), file=code.file)
    if name == SCRIPT and (form or not isinstance(problem, Maze)):
        raise MazescopeError("a Laby script takes no --form, and no named graph", file=code.file)
    if name != SCRIPT and not code.may_have(name):
        missing = Failure(FailureKind.NOT_THERE, code.lacks(name))
        raise error_of(code.file, code.syntax_error() or missing)
    return TASKS[name] if name == SCRIPT else task_named(name, form=form)


def error_of(file: str, failure: Failure, *more: Failure) -> MazescopeError:
    place = failure.place
    cause = joined([with_code(failure.words, failure.code if place else ""), *map(str, more)])
    within = f"{file}, {place.within}" if place and place.within else file
    line = place.line if place else None
    return MazescopeError(cause, file=within, line=line, code=failure.wrapper)


def trace_or_error(attempt: Attempt, label: str, file: str) -> Trace:
    """A solver that fails before it has shown anything leaves nothing to replay."""
    if attempt.failure and not (attempt.review.seen or (attempt.run and attempt.run.added)):
        raise error_of(file, attempt.failure, *attempt.result.skipped[:1])
    return trace_of(attempt, label)


def trace_of(attempt: Attempt, label: str) -> Trace:
    graph, seen, label = attempt.case.problem.graph(), attempt.result.observation, printable(label)
    ending, method = _ending(graph, attempt), Method(label)
    if call := attempt.result.call:
        summary = _("Called in the form {form}.").format(form=call)
        method = replace(method, summary=summary, form=call.form.name)
    if not seen or not seen.entries:
        marks = [
            Mark(graph.state(state), None if parent is None else graph.state(parent), cost, mark)
            for state, parent, cost, mark in attempt.review.seen
        ]
        if isinstance(script := attempt.result.answer, Marks) and script.lines:
            setters = [None, *map(script.lines.get, attempt.review.marks)]
            lines = [[CodeLine(line.index, line.values)] if line else [] for line in setters]
            code = Code(label, list(map(printable, script.source)), lines.__getitem__)
            method = replace(method, load_code=lambda: code)
        return trace_of_marks(graph, replace(method, observed=call is None), marks, ending)

    def lines_run(step: int) -> list[CodeLine]:
        return [CodeLine(line.index, values=line.values) for line in seen.steps[step].lines]

    code = Code(label, list(map(printable, seen.source)), lines_run, seen.first_line)
    priority = Priority() if (todo := _kind_of(seen)) is Todo.PRIORITY_QUEUE else None
    method = replace(
        method, todo=todo, todo_name=printable(seen.name), priority=priority, load_code=lambda: code
    )
    recording = _recording(graph, seen, priority is not None)
    return Trace(recording, method, replace(ending, watched=attempt))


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
                cost = recording.cost_by(parent, state)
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
    waiting: dict[int, float | None] = {}
    for step in seen.steps[:_STEPS_TO_TELL]:
        for number in step.dropped:
            waiting.pop(number, None)
        if step.taken is not None:
            oldest, newest = next(iter(waiting)), next(reversed(waiting))
            explains = {Todo.QUEUE: step.taken == oldest, Todo.STACK: step.taken == newest}
            own, others = waiting.pop(step.taken), (p for p in waiting.values() if p is not None)
            explains[Todo.PRIORITY_QUEUE] = own is not None and own <= min(others, default=own)
            kinds = [kind for kind in kinds if explains[kind]]
        waiting |= {n: seen.entries[n].priority for n in step.added if n not in step.dropped}
    return next(iter(kinds), Todo.LIST)


def _ending(graph: Graph, attempt: Attempt) -> SolverResult:
    case, failure, mistake = attempt.case, attempt.failure, attempt.mistake
    seen, call, goals = attempt.result.observation, attempt.result.call, set(case.goals)
    path, claims = attempt.review.path, isinstance(attempt.result.answer, Claim)
    fault = mistake or failure
    notes = [str(each) for each in (fault, *attempt.result.skipped[:1]) if fault]
    if claims and not mistake and seen and seen.path_to(case.goal)[:1] == [case.start]:
        path = seen.path_to(case.goal)
    if failure or (mistake and mistake.stops):
        outcome, path = Outcome.STOPPED, []
    elif path:
        outcome = Outcome.FOUND
    elif goals.isdisjoint(case.fewest_moves):
        outcome = Outcome.NO_PATH
    elif mistake or not (claims or any(told[0] in goals for told in attempt.review.seen)):
        outcome = Outcome.GAVE_UP
        notes = notes or [_("it leaves out the goal, which can be reached")]
    else:
        outcome, notes = Outcome.FOUND, [_("it reaches the goal, but tells no path to it")]
    if call and not call.form.has_costs and case.has_costs:
        notes.append(_("its form carries no costs"))
    if seen and seen.depth > USUAL_DEPTH:
        words = _("it recurses {depth} calls deep here, beyond Python's usual limit of 1,000")
        notes.append(words.format(depth=whole(seen.depth)))
    route = [graph.state(state) for state in path]
    ends = tuple(route[-1:]) if attempt.run and attempt.run.takes[-1:] == path[-1:] else ()
    note, line = printable(joined(notes)), failure.line if failure else None
    return SolverResult(outcome, route, ends, note=note, failed=bool(failure), line=line)
