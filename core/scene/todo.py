"""The todo list as every view shows it: its kind, its headings, and its entries at a step."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from core.language import N_, N_plural, Plural, _, counted, labelled
from core.model.maze import MazeGraph
from core.nouns import NOUNS
from core.scene.priorities import (
    extra_digits,
    formula_name,
    formula_names,
    formulas,
    highest_first,
    limit_of,
)
from core.trace.method import Todo
from core.trace.step import Entry, Step
from core.trace.trace import Steps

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


class TodoEntry:
    """Its words are made only if a view asks, as a strip of hundreds of slots does not."""

    __slots__ = ("_entry", "_extra", "_trace", "backward", "due", "new", "node", "state")

    def __init__(self, trace: Steps, entry: Entry, next_node: int | None, extra: int = 0) -> None:
        self._extra = extra
        self._trace, self._entry, self.node, self.state = trace, entry, entry.node, entry.state
        self.backward, self.new = entry.backward, entry.new
        self.due = entry.node == next_node
        """Whether the next step takes it."""

    @property
    def name(self) -> str:
        return self._trace.entry_name(self._entry)

    @property
    def place(self) -> tuple[int, ...]:
        """For sorting by name: cells by their columns, and others as they are numbered."""
        graph = self._trace.graph
        return graph.maze.cell(self.state) if isinstance(graph, MazeGraph) else (self.state,)

    @property
    def formula(self) -> str:
        """Its priority or its cost, such as "7 + 12 = 19"."""
        return self.formulas[0]

    @property
    def formulas(self) -> Sequence[str]:
        """The same, from the fullest form to the briefest."""
        return formulas(self._trace, self._entry, self._extra)


class TodoAt:
    """The list after a step."""

    def __init__(self, trace: Steps, now: Step) -> None:
        self._trace, self._now, self._next = trace, now, now.next_node
        self.count = now.todo_count
        self.has_next = self._next is not None

    @property
    def amount(self) -> str:
        """Such as "7 cells"."""
        return counted(*_COUNTS[self._trace.entry_noun], self.count)

    @property
    def status(self) -> str:
        """Such as "7 waiting · limit 3"."""
        waiting = counted("{count} waiting", "{count} waiting", self.count)
        parts = waiting if self.count else _("empty"), limit_of(self._trace, self._now)
        return " · ".join(filter(None, parts))

    @property
    def brief_status(self) -> str:
        return limit_of(self._trace, self._now) or self.status

    def in_turn(self, most: int) -> list[TodoEntry]:
        """Those that are due soonest. A bag shows its next pick, then the newest."""
        return self._entries(self._now.todo_in_turn(most))

    def by_age(self, most: int | None = None) -> list[TodoEntry]:
        """Oldest first; with a limit, only the newest."""
        return self._entries(self._now.todo(most))

    def added_by_rank(self) -> list[TodoEntry]:
        """What the step added to a priority queue."""
        return self._entries(sorted(self._now.added, key=lambda each: self._now.rank(each.node)))

    def _entries(self, entries: Iterable[Entry]) -> list[TodoEntry]:
        trace, next_node = self._trace, self._next
        return [TodoEntry(trace, entry, next_node) for entry in entries]


class Stay(NamedTuple):
    """An entry waits from one step until another."""

    entry: TodoEntry
    added: int
    left: int | None
    """None if it still waits at the last of the steps asked for."""


class TodoView:
    def __init__(self, trace: Steps) -> None:
        self._trace, self.kind = trace, KINDS[trace.method.todo]
        self.seen = trace.method.todo is not None

    def at(self, step: int) -> TodoAt:
        return TodoAt(self._trace, self._trace.at(step))

    def stays(self, steps: range, in_turn: bool) -> list[Stay]:
        """Every entry of some steps: so that they always stand in turn, or else shuffled."""
        if not self.seen:
            return []
        trace, last = self._trace, self._trace.at(steps[-1])
        entries = [(entry, steps[0]) for entry in trace.at(steps[0]).todo()]
        entries += [(entry, step) for step in steps[1:] for entry in trace.at(step).added]
        if in_turn and self.kind.ranked:
            rank = trace.at(len(trace)).rank
            entries.sort(key=lambda pair: rank(pair[0].node))
        elif in_turn and self.kind.lifo:
            entries.reverse()
        elif not in_turn:  # by age or by name, a queue's first would always be due
            random.Random(len(entries)).shuffle(entries)
        # A list that is not in turn has only its numbers to show which entry is due.
        extra = 0 if in_turn else extra_digits(trace, (entry for entry, _added in entries))
        return [
            Stay(TodoEntry(trace, entry, None, extra), added, last.left_at(entry.node))
            for entry, added in entries
        ]

    def due(self, step: int) -> int | None:
        """The node that the next step takes."""
        return self._trace.at(step).next_node

    @property
    def widest_name(self) -> str:
        return self._trace.widest_entry

    @cached_property
    def sample_formulas(self) -> list[str]:
        """Those of some entries from all over the finished search."""
        steps = range(len(self._trace), -1, -(len(self._trace) // _SAMPLES + 1))
        return [entry.formula for step in steps for entry in self.at(step).by_age(8)]

    @property
    def measures(self) -> list[str]:
        """What the entries' numbers are, from the fullest name to the briefest."""
        return formula_names(self._trace)

    @property
    def name(self) -> str:
        """Of its kind."""
        return _(self.kind.name)

    @property
    def head(self) -> str:
        return _("↑ most") if highest_first(self._trace) else _(self.kind.head)

    @property
    def foot(self) -> str:
        return _(self.kind.foot)

    @property
    def title(self) -> str:
        own = self._trace.method.todo_name
        return _("Todo list “{variable}”").format(variable=own) if own else _("Todo list")

    @property
    def short_titles(self) -> list[str]:
        """Its kind, or a solver's variable, from the fullest to the briefest."""
        own, kind = self._trace.method.todo_name, self.name
        return [f"{own} ({kind})", own] if own and kind not in own else [own or kind]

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
            highest = highest_first(self._trace)
            numbers = _("highest {measure} first") if highest else _("lowest {measure} first")
        else:
            numbers = _("with each {measure}") if any(self.sample_formulas) else ""
        numbers = numbers.format(measure=formula_name(self._trace))
        parts = [self.name, order, numbers] if in_turn else [self.name, numbers, order]
        return ", ".join(filter(None, parts))


def more(count: int) -> str:
    """In place of the entries or names that are left out."""
    return counted("{count} more", "{count} more", count)
