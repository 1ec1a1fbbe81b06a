"""Practice: at each step, the state that is taken next, and why each other one is not."""

from collections import defaultdict
from typing import NamedTuple

from core import progress
from core.errors import MazescopeError
from core.language import _
from core.scene.priorities import extra_digits, formula, formula_name, highest_first, priority_terms
from core.scene.todo import KINDS
from core.trace.step import Entry, Step
from core.trace.steps import Steps

MAX_STEPS = 1000


class Reason(NamedTuple):
    """Why a state is not the one to take."""

    text: str
    tie: bool = False
    """Whether it loses only on the tie-break, which costs no point."""


class Answers(NamedTuple):
    takes: list[int]
    """By frame, the state that is taken next. A frame is a step, counted from the first shown."""
    reasons: dict[int, list[tuple[int, str, bool]]]
    """By state, each `Reason` after the frame from which it holds."""


def check_practice(trace: Steps, steps: range) -> None:
    """Refuse a run whose next step nobody could work out, or that nobody would finish."""
    cause = None
    if KINDS[trace.method.todo].by_chance:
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


def answers(trace: Steps, steps: range, shown: set[int]) -> Answers:
    """With reasons for the states that are `shown`, and for those in the list."""
    reasons: defaultdict[int, list[tuple[int, str, bool]]] = defaultdict(list)
    before = shown
    for frame, step in enumerate(steps[:-1]):
        progress.report("explaining", frame, len(steps))
        now = trace.at(step)
        waiting = set(now.todo_states())
        changed = trace.touched(steps[frame - 1] if frame else 0, step)
        for state, reason in why_not(trace, now, changed | before | waiting).items():
            if not reasons[state] or reasons[state][-1][1:] != reason:
                reasons[state].append((frame, *reason))
        before = waiting
    return Answers(trace.takes(steps[0] + 1, steps[-1]), reasons)


def why_not(trace: Steps, now: Step, states: set[int]) -> dict[int, Reason]:
    """For each of some states but the right one, why the step after `now` does not take it."""
    assert now.next_node is not None
    due, waiting, kind = now.entry(now.next_node), now.todo(), KINDS[trace.method.todo]
    if kind.ranked:  # of a state's entries, the best one counts
        waiting.sort(key=lambda entry: now.rank(entry.node), reverse=True)
    entries = {entry.state: entry for entry in waiting}
    dropped = {entry.node for entry in trace.at(now.number + 1).dropped}
    taken = set(trace.takes(now.round.step if now.round else 1, now.number))
    reasons = {}
    for state in sorted(states - {due.state}):
        if not (entry := entries.get(state)) and state in taken:
            said = _("{name} has been taken, and is no longer in the todo list.")
        elif not entry:
            said = _("{name} is not in the todo list, so it cannot be taken.")
        elif entry.node in dropped and state in taken:
            said = _("{name} was taken before, so this entry is only dropped.")
        elif kind.ranked and priority_terms(trace, entry):
            reasons[state] = _outranked(trace, now, entry, due)
            continue
        elif entry.backward == due.backward:
            said = _(kind.waits)
        elif entry.backward:
            said = _("{name} waits in the goal's queue, and it is the other side's turn.")
        else:
            said = _("{name} waits in the start's queue, and it is the other side's turn.")
        reasons[state] = Reason(said.format(name=trace.graph.name(state)))
    return reasons


def _outranked(trace: Steps, now: Step, entry: Entry, due: Entry) -> Reason:
    tie, highest = now.rank(entry.node)[0] == now.rank(due.node)[0], highest_first(trace)
    if tie and highest:
        said = _("{name} has {measure} {formula}, which ties for the highest.")
    elif tie:
        said = _("{name} has {measure} {formula}, which ties for the lowest.")
    elif highest:
        said = _("{name} has {measure} {formula}, which is not the highest in the todo list.")
    else:
        said = _("{name} has {measure} {formula}, which is not the lowest in the todo list.")
    name, extra = trace.graph.name(entry.state), extra_digits(trace, [entry, due])
    said = said.format(name=name, measure=formula_name(trace), formula=formula(trace, entry, extra))
    if not tie:
        return Reason(said)
    rule = trace.method.rules.get("ties") or _("This search takes another of them first.")
    return Reason(" ".join([said, _("It loses only the tie-break."), rule]), tie)
