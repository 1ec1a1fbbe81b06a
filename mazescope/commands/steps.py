"""`solve --explain`: every step, as a table or as JSON. Both are streamed."""

import json
from collections.abc import Iterator
from functools import cache

from rich.cells import cell_len

from core.errors import printable
from core.language import _, number
from core.model.problem import DrawnAs
from core.scene.sentences import sentence
from core.scene.todo import KINDS, limit_of, more, priority_terms
from core.trace.step import Entry, Step
from core.trace.trace import Trace

TODO_ENTRIES_SHOWN = 30


def json_pieces(trace: Trace, facts: str) -> Iterator[str]:
    """The JSON object `facts` with one more key, `explain`."""
    as_json = cache(lambda state: json.dumps(trace.graph.as_json(state)))
    yield facts.rstrip().removesuffix("}") + ', "explain": ['
    for step in range(len(trace) + 1):
        now, said = trace.at(step), json.dumps(sentence(trace, step))
        took = "null" if now.current is None else as_json(now.current)
        todo = ", ".join(map(as_json, now.todo_states()))
        row = f'{{"step": {step}, "took": {took}, "sentence": {said}, "todo": [{todo}]}}'
        yield f", {row}" if step else row
    yield "]}\n"


def table(trace: Trace) -> Iterator[str]:
    """A row a step. The columns are sized up front."""
    graph, kind, steps = trace.graph, KINDS[trace.method.todo], range(len(trace) + 1)
    if trace.method.todo is None:
        yield from (printable(sentence(trace, step)) for step in steps)
        return
    are_cells = graph.problem.drawn_as is DrawnAs.GRID
    separator = " " if are_cells else ", "  # a name may have spaces

    def added(now: Step) -> str:
        return separator.join(graph.name(entry.state) for entry in now.children)

    headings = _("step"), _("took"), _("added")
    step_width = max(cell_len(headings[0]), len(str(len(trace))))
    least_took, least_added = cell_len(headings[1]) + 1, cell_len(headings[2])
    if are_cells:  # their names are alike in width, so it is enough to count
        took_width = max(least_took, cell_len(graph.widest_name) + 1)
        most_added = max(1, *(len(trace.at(step).children) for step in steps))
        added_width = min(max(least_added, most_added * took_width), max(8 * took_width, 40))
    else:
        took_width = max(
            least_took, *(cell_len(graph.name(state)) + 1 for state in trace.reached())
        )
        widest = max(cell_len(added(trace.at(step))) for step in steps)
        added_width = min(max(least_added, widest) + 1, 60)

    def row(step: object, took: str, new: str, todo: str) -> str:
        columns = _padded(took, took_width), _padded(new, added_width), todo
        return printable(f"{step:>{step_width}}  {' '.join(columns)}".rstrip())

    order = _("top last") if kind.lifo else _("next first")
    yield row(*headings, _("todo ({kind}, {order})").format(kind=_(kind.name), order=order))
    for now in map(trace.at, steps):
        if now.round and now.round.step == now.number:
            yield limit_of(trace, now)
        todo = [_entry(trace, entry) for entry in now.todo_in_turn(TODO_ENTRIES_SHOWN)]
        if hidden := now.todo_count - len(todo):
            todo.append(f"[{more(hidden)}]")
        took = "" if now.current is None else graph.name(now.current)
        listed = separator.join(reversed(todo) if kind.lifo else todo)
        yield row(now.number, took, added(now), listed)
    yield ""


def _padded(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))


def _entry(trace: Trace, entry: Entry) -> str:
    priority = "+".join(map(number, priority_terms(trace, entry)))
    return trace.graph.name(entry.state) + (f"={priority}" if priority else "")
