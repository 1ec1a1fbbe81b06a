"""The table of a sheet: that of the todo list, or one of the two that schools use for Dijkstra."""

from collections.abc import Callable, Sequence
from math import inf
from typing import NamedTuple

from core.english import capitalised
from core.language import _, number
from core.model.maze import WALL, MazeGraph
from core.model.problem import is_cheaper
from core.scene.todo import KINDS, extra_digits, formula_name, formulas, limit_name, priority_terms
from core.trace.trace import Trace

_UNREACHED, _NOTHING = "∞", "–"


class Item(NamedTuple):
    text: str
    note: str = ""
    """In small print after the text."""
    crossed_out: bool = False


Cell = Sequence[Item]
Row = Sequence[Cell]


class Table(NamedTuple):
    columns: Sequence[str]
    blank: Sequence[Row]
    """The first row is filled in, to show how."""
    filled: Sequence[Row]


def _todo_table(trace: Trace, steps: int) -> Table:
    """A row for each step, with the todo list after it."""
    kind = KINDS[trace.method.todo]
    order = _("top first") if kind.lifo else _("lowest first") if kind.ranked else _("front first")
    todo = [_("Todo list after the step"), order]
    if trace.method.priority or trace.method.limit:
        todo.append(_("with each {measure}").format(measure=formula_name(trace)))
    limit = [capitalised(limit_name(trace))] if trace.at(0).round else []
    columns = [_("Step"), *limit, _("Take"), ", ".join(todo)]
    rows = [_todo_row(trace, step) for step in range(len(trace) + 1)]
    return _table(columns, rows, [str(step + 1) for step in range(steps)])


def _todo_row(trace: Trace, step: int) -> Row:
    now, name = trace.at(step), trace.graph.name
    limit = [number(now.round.limit)] if now.round else []
    took = _NOTHING if now.current is None else name(now.current)
    entries = now.todo_in_turn(now.todo_count)
    extra = extra_digits(trace, entries)
    todo = [
        Item(name(e.state), formulas(trace, e, extra)[1] if priority_terms(trace, e) else "")
        for e in entries
    ]
    return [*([Item(text)] for text in [str(step), *limit, took]), todo]


def _node_table(trace: Trace, steps: int) -> Table:
    """A row for each node, in which a value that was improved is crossed out."""
    states, paths, takes = _states(trace), _paths(trace, len(trace)), trace.takes()
    rows: list[Row] = []
    for state in states:
        found = paths.get(state, [Item(_UNREACHED)])
        costs = [Item(path.text, crossed_out=path is not found[-1]) for path in found]
        before = [Item(path.note or _NOTHING, crossed_out=path is not found[-1]) for path in found]
        taken = str(takes.index(state) + 1) if state in takes else _NOTHING
        rows.append([[Item(trace.graph.name(state))], costs, before, [Item(taken)]])
    columns = [_("Node"), _("Distance"), _("Previous node"), _("Taken in step")]
    return _table(columns, rows, [trace.graph.name(state) for state in states[1:]])


def _step_table(trace: Trace, steps: int) -> Table:
    """A column for each node, and a row for each step that ends with the node that it takes."""
    states, takes, name = _states(trace), trace.takes(), trace.graph.name
    rows: list[Row] = []
    for step in range(len(trace) + bool(trace.at(len(trace)).added)):
        paths, taken = _paths(trace, step), takes[:step]
        cells = [[] if s in taken else paths.get(s, [Item(_UNREACHED)])[-1:] for s in states]
        due = name(takes[step]) if step < len(takes) else _NOTHING
        rows.append([[Item(str(step + 1))], *cells, [Item(due)]])
    columns = [_("Step"), *map(name, states), _("Take")]
    return _table(columns, rows, [str(step + 2) for step in range(steps)])


def _states(trace: Trace) -> list[int]:
    """The start, and then the others."""
    graph = trace.graph
    walls = graph.maze.terrain if isinstance(graph, MazeGraph) else None
    states = (state for state in range(graph.size) if not walls or walls[state] != WALL)
    return list(dict.fromkeys([graph.start, *states]))


def _paths(trace: Trace, last: int) -> dict[int, list[Item]]:
    """For each state, its ever cheaper costs up to a step, each with the state before it."""
    now, paths = trace.at(last), dict[int, list[Item]]()
    best: dict[int, float] = {}
    extra = extra_digits(trace, map(now.entry, trace.at(len(trace)).nodes))
    for entry in map(now.entry, now.nodes):
        if is_cheaper(cost := entry.cost or 0, best.get(entry.state, inf)):
            before = "" if entry.parent is None else trace.graph.name(now.entry(entry.parent).state)
            best[entry.state] = cost
            paths.setdefault(entry.state, []).append(Item(formulas(trace, entry, extra)[2], before))
    return paths


def _table(columns: Sequence[str], filled: Sequence[Row], heads: Sequence[str]) -> Table:
    """`heads` begin the rows that the student fills in."""
    empty: list[Cell] = [[] for _column in columns[1:]]
    return Table(columns, [filled[0], *([[Item(head)], *empty] for head in heads)], filled)


TABLES: dict[str, Callable[[Trace, int], Table]] = {
    "todo": _todo_table,
    "nodes": _node_table,
    "steps": _step_table,
}
"""By the value of `--table`. Each is given the search, and the steps to leave room for."""
