"""The numbers by which a todo list is sorted or limited, and what they are called."""

from collections.abc import Iterable

from core.language import _, number, to_tell_apart
from core.trace.step import Entry, Step
from core.trace.trace import Steps


def priority_terms(trace: Steps, entry: Entry) -> list[float]:
    """The numbers whose sum an entry is sorted or limited by; none if it is not."""
    if entry.priority is not None:
        return [entry.priority]
    priority = trace.method.priority or trace.method.limit
    return priority.terms(entry.cost or 0, entry.estimate) if priority else []


def rank(trace: Steps, entry: Entry) -> str:
    """An entry's priority in short, such as "7" or "7+12"; nothing if it has none."""
    return "+".join(map(number, priority_terms(trace, entry)))


def formula(trace: Steps, entry: Entry, extra: int = 0) -> str:
    """The same with its sum: "7 + 12 = 19". Without a priority, its cost."""
    return formulas(trace, entry, extra)[0]


def formulas(trace: Steps, entry: Entry, extra: int = 0) -> tuple[str, str, str]:
    """A `formula` in full, without its spaces, and as its result alone."""
    terms = priority_terms(trace, entry)
    value = sum(terms) if terms else entry.cost
    result = "" if value is None else number(value, extra=extra)
    if len(terms) < 2:
        return result, result, result
    cost, estimate = (number(term, extra=extra) for term in terms)
    return f"{cost} + {estimate} = {result}", f"{cost}+{estimate}={result}", result


def extra_digits(trace: Steps, entries: Iterable[Entry]) -> int:
    """What `formula` needs, so that priorities that differ are written differently."""
    return to_tell_apart(sum(priority_terms(trace, entry)) for entry in entries)


def formula_name(trace: Steps) -> str:
    """What `formula` gives."""
    if priority := trace.method.priority or trace.method.limit:
        return priority.name
    return _("distance") if trace.graph.unit_costs else _("cost")


def limit_name(trace: Steps) -> str:
    """A round has a limit on its moves, or a bound on its priorities."""
    return _("bound") if trace.method.limit else _("limit")


def limit_of(trace: Steps, now: Step) -> str:
    """The limit of a step's round, such as "limit 3" or "bound 413"; nothing without one."""
    if not (this := now.round):
        return ""
    message = _("bound {limit}") if trace.method.limit else _("limit {limit}")
    return message.format(limit=number(this.limit))
