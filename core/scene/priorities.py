"""The numbers by which a todo list is sorted or limited, and what they are called."""

from core.language import number
from core.trace.step import Entry
from core.trace.trace import Trace


def priority_terms(trace: Trace, entry: Entry) -> list[float]:
    """The numbers whose sum an entry is sorted or limited by; none if it is not."""
    if entry.priority is not None:
        return [entry.priority]
    priority = trace.method.priority or trace.method.limit
    return priority.terms(entry.cost or 0, entry.estimate) if priority else []


def rank(trace: Trace, entry: Entry) -> str:
    """An entry's priority in short, such as "7" or "7+12"; nothing if it has none."""
    return "+".join(map(number, priority_terms(trace, entry)))


def formula(trace: Trace, entry: Entry) -> str:
    """The same with its sum: "7 + 12 = 19". Without a priority, its cost."""
    terms = priority_terms(trace, entry)
    if len(terms) > 1:
        return f"{' + '.join(map(number, terms))} = {number(sum(terms))}"
    value = terms[0] if terms else entry.cost
    return "" if value is None else number(value)


def formula_name(trace: Trace) -> str:
    """What `formula` gives."""
    if priority := trace.method.priority or trace.method.limit:
        return priority.name or "priority"
    return "distance" if trace.graph.unit_costs else "cost"


def taken_end(trace: Trace) -> str:
    """Which priority its priority queue gives first."""
    priority = trace.method.priority
    return "highest" if priority and priority.highest else "lowest"


def limit_name(trace: Trace) -> str:
    """A round has a limit on its moves, or a bound on its priorities."""
    return "bound" if trace.method.limit else "limit"
