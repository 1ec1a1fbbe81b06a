"""What the page says at each step of a run: the sentence, the todo list and the lines of code."""

from typing import Any

from core import progress
from core.scene.priorities import formula
from core.scene.sentences import sentence
from core.scene.verdict import verdict_line
from core.trace.method import Todo
from core.trace.step import Entry, Step
from core.trace.trace import Trace


def narration(trace: Trace, steps: range, practice: bool) -> dict[str, Any]:
    """These parts of a `Run` in data.js. The lists by frame begin with the first of the steps."""
    sentences, counts, due = [], [], []
    entries = [(entry, 0) for entry in trace.at(steps[0]).todo()]
    for frame, step in enumerate(steps):
        if frame % 256 == 0:
            progress.report("describing", frame, len(steps))
        now = trace.at(step)
        sentences.append(sentence(trace, step))
        counts.append(trace.count_at(step))
        due.append(now.next_node)
        if frame:
            entries += [(entry, frame) for entry in now.added]
    entries = _in_order(trace, entries, practice) if trace.method.todo else []
    last = trace.at(steps[-1])
    places: dict[int | None, int] = {entry.node: place for place, (entry, _) in enumerate(entries)}
    return {
        "sentences": sentences,
        "counted": trace.count_name,
        "counts": counts if trace.method.observed else [],
        "lines": trace.code.line_numbers(steps) if trace.code else [[]] * len(steps),
        "entries": [_entry(trace, entry, frame, steps, last) for entry, frame in entries],
        "due": [] if practice else [places.get(node, -1) for node in due],
        "verdict": verdict_line(trace) if trace.is_last(steps[-1]) else "",
    }


def _in_order(
    trace: Trace, entries: list[tuple[Entry, int]], practice: bool
) -> list[tuple[Entry, int]]:
    """One order for all nodes, so that those that wait at any step stand in their turn.

    In practice that order would be the answer, so there they stand as they were added.
    """
    if trace.method.todo is Todo.PRIORITY_QUEUE and not practice:
        rank = trace.at(len(trace)).rank
        return sorted(entries, key=lambda pair: rank(pair[0].node))
    return entries[::-1] if trace.method.todo is Todo.STACK and not practice else entries


def _entry(trace: Trace, entry: Entry, added: int, steps: range, last: Step) -> list[Any]:
    """An `Entry` of data.js."""
    left = last.left_at(entry.node)
    until = len(steps) if left is None else left - steps[0]
    name, number = trace.entry_name(entry), formula(trace, entry)
    return [added, until, entry.state, name, number, int(entry.backward)]
