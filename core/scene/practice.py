"""Practice: at each step, the entry that is taken next, and why each other one is not."""

from collections import Counter
from typing import Any, NamedTuple

from core import progress
from core.errors import MazescopeError
from core.language import _, labelled, whole
from core.scene.todo import KINDS, extra_digits, formula, formula_name, priority_terms
from core.trace.step import Entry, Step
from core.trace.trace import Steps

MAX_STEPS = 1000


class Reason(NamedTuple):
    """Why an entry or a state is not the one to take."""

    text: str
    tie: bool = False
    """Whether it loses only on the tie-break, which costs no point."""


def check_practice(trace: Steps, steps: range) -> None:
    """Refuse a run whose next step nobody could work out, or that nobody would finish."""
    if KINDS[trace.method.todo].by_chance:
        cause = _("it draws from its todo list at random")
    elif len(steps) == 1:
        cause = _("there is no step to take")
    elif len(steps) - 1 > MAX_STEPS:
        cause = _("its {count} steps pass the limit of {most}; choose some, as with --steps {some}")
        some = f"{steps[0]}:{steps[0] + 20}"
        cause = cause.format(count=whole(len(steps) - 1), most=whole(MAX_STEPS), some=some)
    elif not trace.method.todo or any(trace.at(step).next_node is None for step in steps[:-1]):
        cause = _("its steps do not come from a todo list that can be seen")
    else:
        return
    refusal = _("{search} cannot be practised").format(search=trace.label)
    raise MazescopeError(labelled(refusal, cause))


def arrival(node: int) -> str:
    """Where an entry stands in the order of adding, which the shuffled list does not show."""
    return _("#{number}").format(number=node + 1)


def answers(trace: Steps, steps: range, shown: set[int]) -> dict[str, Any]:
    """By frame, the node that is taken next. A frame is a step, counted from the first shown.

    Each node that waits, and each state without one that is `shown`, has a list of its reasons,
    each after the frame from which it holds.
    """
    of_nodes: dict[int, list[tuple[int, str, bool]]] = {}
    of_states, takes, before = of_nodes.copy(), [], shown
    for frame, step in enumerate(steps[:-1]):
        progress.report("explaining", frame, len(steps))
        now, changed = trace.at(step), trace.touched(steps[frame - 1] if frame else 0, step)
        waiting = set(now.todo_states())
        absent = why_absent(trace, now, (changed | before) - waiting)
        for reasons, latest in (of_nodes, why_not_due(trace, now)), (of_states, absent):
            for key, reason in latest.items():
                if key not in reasons or reasons[key][-1][1:] != reason:
                    reasons.setdefault(key, []).append((frame, *reason))
        takes.append(now.next_node)
        before = waiting
    return {"takes": takes, "reasons": of_nodes, "state_reasons": of_states}


def _taken(trace: Steps, now: Step) -> set[int]:
    return set(trace.takes(now.round.step if now.round else 1, now.number))


def why_absent(trace: Steps, now: Step, states: set[int]) -> dict[int, Reason]:
    """For some states that have no entry, why the step after `now` cannot take them."""
    taken, reasons = _taken(trace, now), {}
    for state in sorted(states):
        if state in taken:
            said = _("{name} has been taken, and is no longer in the todo list.")
        else:
            said = _("{name} is not in the todo list, so it cannot be taken.")
        reasons[state] = Reason(said.format(name=trace.graph.name(state)))
    return reasons


def why_not_due(trace: Steps, now: Step) -> dict[int, Reason]:
    """By node, why the step after `now` does not take each of the other entries."""
    assert now.next_node is not None
    due, kind, taken = now.entry(now.next_node), KINDS[trace.method.todo], _taken(trace, now)
    dropped = {entry.node for entry in trace.at(now.number + 1).dropped}
    entries_of, reasons = Counter(now.todo_states()), {}
    for entry in now.todo():
        if entry.node == due.node:
            continue
        name = trace.graph.name(entry.state)
        if entries_of[entry.state] > 1:
            name = f"{name} {arrival(entry.node)}"
        if entry.node in dropped and entry.state in taken:
            said = _("{name} was taken before, so this entry is only dropped.")
        elif kind.ranked and priority_terms(trace, entry):
            reasons[entry.node] = _outranked(trace, now, entry, due, name)
            continue
        elif entry.backward == due.backward:
            said = _(kind.waits)
        elif entry.backward:
            said = _("{name} waits in the goal's queue, and it is the other side's turn.")
        else:
            said = _("{name} waits in the start's queue, and it is the other side's turn.")
        reasons[entry.node] = Reason(said.format(name=name))
    return reasons


def _outranked(trace: Steps, now: Step, entry: Entry, due: Entry, name: str) -> Reason:
    if tie := now.rank(entry.node)[0] == now.rank(due.node)[0]:
        said = _("{name} has {measure} {formula}, which ties for the lowest.")
    else:
        said = _("{name} has {measure} {formula}, which is not the lowest in the todo list.")
    extra = extra_digits(trace, [entry, due])
    said = said.format(name=name, measure=formula_name(trace), formula=formula(trace, entry, extra))
    if not tie:
        return Reason(said)
    rule = trace.method.rules.get("ties") or _("This search takes another of them first.")
    return Reason(" ".join([said, _("It loses only the tie-break."), rule]), tie)
