"""The todo list as every view shows it: its kind, its entries, and the numbers that sort them."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from core.language import N_, N_plural, Plural, _, counted, labelled, number, to_tell_apart
from core.model.maze import MazeGraph
from core.nouns import NOUNS
from core.scene.themes import Role
from core.trace.method import Todo
from core.trace.step import Entry, Step
from core.trace.trace import Steps

TodoEntry = Entry
"""Its `TodoView` has the words for it."""
_SAMPLES = 20


@dataclass(frozen=True)
class TodoKind:
    """What sets a kind of list apart. Its words are translated where they are shown."""

    name: str
    took: str = N_("took {name}")
    waits: str = N_("{name} is in the todo list, but another entry comes before it.")
    order: str = ""
    """How its entries stand when they are listed in turn."""
    head: str = ""
    foot: str = ""
    """The labels of a column, at the end where entries leave and at the other."""
    lifo: bool = False
    fifo: bool = False
    ranked: bool = False
    by_chance: bool = False
    two_sided: bool = False
    single: bool = False
    """It never holds more than one entry."""


_NOT_AT_THE_FRONT = N_("{name} is not at the front. A queue gives the entry that was added first.")
KINDS = {
    Todo.STACK: TodoKind(
        N_("stack"),
        N_("took {name} from the top"),
        N_("{name} is not on top. A stack gives the entry that was added last."),
        N_("top first"),
        N_("↑ top ↓"),
        lifo=True,
    ),
    Todo.QUEUE: TodoKind(
        N_("queue"),
        N_("took {name} from the front"),
        _NOT_AT_THE_FRONT,
        N_("front first"),
        N_("↑ front"),
        N_("↑ back"),
        fifo=True,
    ),
    Todo.PRIORITY_QUEUE: TodoKind(N_("priority queue"), head=N_("↑ least"), ranked=True),
    Todo.TWO_QUEUES: TodoKind(
        N_("two queues"),
        N_("took {name} from the start's queue"),
        _NOT_AT_THE_FRONT,
        N_("oldest first"),
        two_sided=True,
    ),
    Todo.ONE_CELL: TodoKind(N_("one cell"), N_("stood on {name}"), single=True),
    Todo.BAG: TodoKind(
        N_("bag"), N_("drew {name} from the bag"), order=N_("in no order"), by_chance=True
    ),
    Todo.LIST: TodoKind(N_("list"), head=N_("↑ next")),
    None: TodoKind(""),
}
"""A solver's list that could not be seen is None."""
_COUNTS: dict[str, Plural] = {noun: row.count for noun, row in NOUNS.items()} | {
    "wall": N_plural("{count} wall", "{count} walls"),
    "room": N_plural("{count} room", "{count} rooms"),
}


class TodoView:
    """The todo list of a trace. Where there are several wordings, the fullest comes first."""

    def __init__(self, trace: Steps) -> None:
        kind, own = KINDS[trace.method.todo], trace.method.todo_name
        self._trace, self.kind, self.seen = trace, kind, trace.method.todo is not None
        self.name, self.head, self.foot = _(kind.name), _(kind.head), _(kind.foot)
        self.title = _("Todo list “{variable}”").format(variable=own) if own else _("Todo list")
        self.short_titles = [own or self.name]
        if own and self.name not in own:
            self.short_titles.insert(0, f"{own} ({self.name})")

    def amount(self, step: int) -> str:
        """Such as "7 cells"."""
        return counted(*_COUNTS[self._trace.entry_noun], self._trace.at(step).todo_count)

    def added_by_rank(self, step: int) -> list[Entry]:
        """What a step added to a priority queue."""
        now = self._trace.at(step)
        return sorted(now.added, key=lambda entry: now.rank(entry.node))

    def entries(self, steps: range, in_turn: bool) -> list[tuple[Entry, int]]:
        """Every entry of some steps, with its first step: always in turn, or else shuffled."""
        if not self.seen:
            return []
        trace = self._trace
        entries = [(entry, steps[0]) for entry in trace.at(steps[0]).todo()]
        entries += [(entry, step) for step in steps[1:] for entry in trace.at(step).added]
        if in_turn and self.kind.ranked:
            rank = trace.at(len(trace)).rank
            entries.sort(key=lambda pair: rank(pair[0].node))
        elif in_turn and self.kind.lifo:
            entries.reverse()
        elif not in_turn:  # by age or by name, a queue's first would always be due
            random.Random(len(entries)).shuffle(entries)
        return entries

    def name_of(self, entry: Entry) -> str:
        return self._trace.entry_name(entry)

    def formulas(self, entry: Entry) -> tuple[str, str, str]:
        """An entry's priority or its cost, such as "7 + 12 = 19", "7+12=19" and "19"."""
        return formulas(self._trace, entry)

    def place(self, entry: Entry) -> tuple[int, ...]:
        """For sorting by name: cells by their columns, and others as they are numbered."""
        graph = self._trace.graph
        return graph.maze.cell(entry.state) if isinstance(graph, MazeGraph) else (entry.state,)

    @property
    def widest_name(self) -> str:
        return self._trace.widest_entry

    @cached_property
    def sample_formulas(self) -> list[str]:
        """Those of some entries from all over the finished search."""
        steps = range(len(self._trace), -1, -(len(self._trace) // _SAMPLES + 1))
        entries = (entry for step in steps for entry in self._trace.at(step).todo(8))
        return [formula(self._trace, entry) for entry in entries]

    @property
    def measures(self) -> list[str]:
        """What the entries' numbers are."""
        name, method = formula_name(self._trace), self._trace.method
        if not ((priority := method.priority or method.limit) and priority.estimate):
            return [name]
        return [name, _("cost+estimate"), _("cost+est.")] if priority.cost else [name, _("est.")]

    @property
    def heading(self) -> str:
        """The title and the caption in one line."""
        if not self.seen:
            return _("Its todo list could not be seen.")
        return labelled(self.title, self.caption())

    def caption(self, in_turn: bool = True) -> str:
        """What kind of list it is, how its entries stand, and what their numbers are."""
        order = _(self.kind.order) if in_turn else _("shuffled (# is the order of adding)")
        if in_turn and self.kind.ranked:
            numbers = _("lowest {measure} first")
        else:
            numbers = _("with each {measure}") if any(self.sample_formulas) else ""
        numbers = numbers.format(measure=formula_name(self._trace))
        parts = [self.name, order, numbers] if in_turn else [self.name, numbers, order]
        return ", ".join(filter(None, parts))


def role_of(entry: Entry) -> Role:
    """The colour of an entry that waits."""
    return Role.TODO_BACKWARD if entry.backward else Role.TODO


def more(count: int) -> str:
    """In place of the entries or names that are left out."""
    return counted("{count} more", "{count} more", count)


def priority_terms(trace: Steps, entry: Entry) -> list[float]:
    """The numbers whose sum an entry is sorted or limited by; none if it is not."""
    if entry.priority is not None:
        return [entry.priority]
    priority = trace.method.priority or trace.method.limit
    return priority.terms(entry.cost or 0, entry.estimate) if priority else []


def formula(trace: Steps, entry: Entry, extra: int = 0) -> str:
    """An entry's priority, such as "7 + 12 = 19", or else its cost."""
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
