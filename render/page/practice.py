"""Practice: at each step, the state that is taken next, and why each other one is not."""

from collections import defaultdict
from typing import Any, NamedTuple

from core import progress
from core.errors import MazescopeError
from core.scene.priorities import formula, formula_name, priority_terms, taken_end
from core.trace.method import Todo
from core.trace.step import Entry, Step
from core.trace.trace import Trace
from render.page.figures import Target

MAX_STEPS = 1000


class Reason(NamedTuple):
    """Why a state is not the one to take."""

    text: str
    tie: bool = False
    """Whether it loses only on the tie-break, which costs no point."""


def check_practice(trace: Trace, steps: range) -> None:
    """Refuse a run whose next step nobody could work out, or that nobody would finish."""
    cause = None
    if trace.method.todo is Todo.BAG:
        cause = "it draws from its todo list at random"
    elif len(steps) == 1:
        cause = "there is no step to take"
    elif len(steps) - 1 > MAX_STEPS:
        cause = (
            f"its {len(steps) - 1:,} steps pass the limit of {MAX_STEPS:,}; "
            f"choose some, as with --steps {steps[0]}:{steps[0] + 20}"
        )
    elif not trace.method.todo or any(trace.at(step).next_node is None for step in steps[:-1]):
        cause = "its steps do not come from a todo list that can be seen"
    if cause:
        raise MazescopeError(f"{trace.label} cannot be practised: {cause}")


def answers(trace: Trace, steps: range, targets: list[list[Target]]) -> dict[str, Any]:
    """The `Answers` of data.js. A state's reasons each hold from some frame until the next one."""
    reasons: defaultdict[int, list[tuple[int, str, bool]]] = defaultdict(list)
    before = {target[0] for frame in targets for target in frame}
    for frame, step in enumerate(steps[:-1]):
        progress.report("explaining", frame, len(steps))
        now = trace.at(step)
        waiting = set(now.todo_states())
        changed = trace.touched(steps[frame - 1] if frame else 0, step)
        for state, reason in why_not(trace, now, changed | before | waiting).items():
            if not reasons[state] or reasons[state][-1][1:] != reason:
                reasons[state].append((frame, *reason))
        before = waiting
    takes = trace.takes(steps[0] + 1, steps[-1])
    return {"takes": takes, "reasons": reasons, "targets": targets}


def why_not(trace: Trace, now: Step, states: set[int]) -> dict[int, Reason]:
    """For each of some states but the right one, why the step after `now` does not take it."""
    assert now.next_node is not None
    due, waiting = now.entry(now.next_node), now.todo()
    if trace.method.todo is Todo.PRIORITY_QUEUE:  # of a state's entries, the best one counts
        waiting.sort(key=lambda entry: now.rank(entry.node), reverse=True)
    entries = {entry.state: entry for entry in waiting}
    dropped = {entry.node for entry in trace.at(now.number + 1).dropped}
    taken = set(trace.takes(now.round.step if now.round else 1, now.number))
    reasons = {}
    for state in sorted(states - {due.state}):
        name, entry = trace.graph.name(state), entries.get(state)
        if entry and entry.node in dropped and state in taken:
            reasons[state] = Reason(f"{name} was taken before, so this entry is only dropped.")
        elif entry:
            reasons[state] = _waits(trace, now, entry, due)
        elif state in taken:
            reasons[state] = Reason(f"{name} has been taken, and is no longer in the todo list.")
        else:
            reasons[state] = Reason(f"{name} is not in the todo list, so it cannot be taken.")
    return reasons


def _waits(trace: Trace, now: Step, entry: Entry, due: Entry) -> Reason:
    name, method = trace.graph.name(entry.state), trace.method
    if method.todo is Todo.PRIORITY_QUEUE and priority_terms(trace, entry):
        has = f"{name} has {formula_name(trace)} {formula(trace, entry)}"
        end = taken_end(trace)
        if now.rank(entry.node)[0] != now.rank(due.node)[0]:
            return Reason(f"{has}, which is not the {end} in the todo list.")
        rule = method.rules.get("ties", "This search takes another of them first.")
        return Reason(f"{has}, which ties for the {end}. It loses only the tie-break. {rule}", True)
    if entry.backward != due.backward:
        side = "goal" if entry.backward else "start"
        return Reason(f"{name} waits in the {side}'s queue, and it is the other side's turn.")
    if method.todo is Todo.STACK:
        return Reason(f"{name} is not on top. A stack gives the entry that was added last.")
    if method.todo in (Todo.QUEUE, Todo.TWO_QUEUES):
        return Reason(f"{name} is not at the front. A queue gives the entry that was added first.")
    return Reason(f"{name} is in the todo list, but another entry comes before it.")
