"""What a watched solver did, as plain data, and the recorder that builds it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from core.language import N_
from core.line_tracer import Values
from core.solvers.adjacency import Adjacency, State, state_name
from core.solvers.failures import FailureKind, Stop

MOST_TAKES = 500
"""Of one state. A search that takes it more often never ends, or takes exponential time."""
_MOST_LINES = 200
"""Kept of one step, which may scan a long list."""


class SeenEntry(NamedTuple):
    """One addition to the todo list."""

    state: State
    parent: int | None
    """The entry whose take added it, if that is one legal move away."""
    priority: float | None


@dataclass(slots=True)
class SeenLine:
    index: int
    """Into the source."""
    values: Values = ()


@dataclass
class SeenStep:
    """One take, and all that happened until the next. Entries go by their numbers."""

    taken: int | None = None
    added: list[int] = field(default_factory=list)
    dropped: list[int] = field(default_factory=list)
    """Entries that left the list without being expanded."""
    lines: list[SeenLine] = field(default_factory=list)
    priority: float | None = None
    """Of the entry as it was taken, for it may have been lowered in place."""


@dataclass
class Observation:
    name: str
    """The todo list as the code spells it, such as `self.frontier`."""
    source: list[str]
    """The lines of the function that holds the list."""
    first_line: int
    recursive: bool = False
    """Whether the todo list is the call stack."""
    depth: int = 0
    """The most frames that the call stack held."""
    entries: list[SeenEntry] = field(default_factory=list)
    steps: list[SeenStep] = field(default_factory=lambda: [SeenStep()])
    """Step 0 takes nothing."""

    def takes(self) -> list[State]:
        return [self.entries[step.taken].state for step in self.steps if step.taken is not None]

    def path_to(self, state: State) -> list[State]:
        """The states from the start along the entry of `state` that was taken, or else added."""
        taken = [step.taken for step in self.steps if step.taken is not None]
        numbers = (*taken, *reversed(range(len(self.entries))))
        number = next((n for n in numbers if self.entries[n].state == state), None)
        path = []
        while number is not None:
            state, number, _ = self.entries[number]
            path.append(state)
        return path[::-1]


class StepRecorder:
    """Cuts a stream of additions, removals and lines into steps."""

    def __init__(self, adjacency: Adjacency, observation: Observation) -> None:
        self.adjacency, self.observation = adjacency, observation
        self.entries, self.steps = observation.entries, observation.steps
        self.lines: list[SeenLine] = []
        """Those that have run and belong to no step yet."""
        self._takes = Counter[State]()
        self.most_takes = max(MOST_TAKES, 2 * len(adjacency.moves))
        self._most_entries = 200_000 + 20 * len(adjacency.moves)

    @property
    def current(self) -> State | None:
        """The state that is being expanded."""
        taken = self.steps[-1].taken
        return None if taken is None else self.entries[taken].state

    def add(self, state: State, priority: float | None = None) -> int:
        legal = state in self.adjacency.moves.get(self.current, ())
        return self._append(SeenEntry(state, self.steps[-1].taken if legal else None, priority))

    def take(self, entry: int, priority: float | None = None) -> None:
        self.steps.append(SeenStep(entry, priority=priority))
        state = self.entries[entry].state
        self._takes[state] += 1
        if self._takes[state] >= self.most_takes:
            cause = N_("it took {state} {count} times")
            raise Stop(FailureKind.REPEATS, cause, state=state_name(state), count=self.most_takes)

    def peek(self, entry: int, priority: float | None = None) -> int:
        """Expand an entry that stays in the list: take it, and put back a copy, as `dfs` does."""
        self.take(entry, priority)
        return self._append(self.entries[entry])

    def drop(self, entry: int) -> None:
        step = self.steps[-1]
        if entry in step.added:
            step.added.remove(entry)
        else:
            step.dropped.append(entry)

    def line(self, line: SeenLine) -> None:
        self.lines.append(line)
        if len(self.lines) > 10 * _MOST_LINES:
            self.assign_lines(_MOST_LINES)

    def assign_lines(self, count: int | None = None) -> None:
        """Give the first `count` of the waiting lines, or all, to the current step."""
        lines = self.steps[-1].lines
        lines += self.lines[:count][: max(_MOST_LINES - len(lines), 0)]
        del self.lines[:count]

    def finish(self, stopped: bool, peeks: bool) -> Observation:
        """The observation, without what is no take: skipped duplicates, and the last returns."""
        self.assign_lines()
        self._take_start_first()
        steps, seen = self.steps[:1], set[State]()
        skipped: list[SeenStep] = []
        needed = 0
        for step in self.steps[1:]:
            assert step.taken is not None
            state = self.entries[step.taken].state
            idle = state in seen and not step.added
            if idle and not peeks:
                skipped.append(step)
            else:
                steps.append(_with_skipped(step, skipped))
            needed = needed if idle else len(steps)
            seen.add(state)
        _with_skipped(steps[-1], skipped)
        if peeks and needed and (stopped or self.adjacency.goal in seen):
            del steps[needed:]
        self.observation.steps = steps
        return self.observation

    def _append(self, entry: SeenEntry) -> int:
        if (number := len(self.entries)) >= self._most_entries:
            cause = N_("it added {count} entries to its todo list")
            raise Stop(FailureKind.REPEATS, cause, count=number)
        self.entries.append(entry)
        self.steps[-1].added.append(number)
        return number

    def _take_start_first(self) -> None:
        """Some searches expand the start without ever putting it on the list."""
        first, start = self.steps[0], self.adjacency.start
        near = self.adjacency.moves[start]
        if first.added and all(self.entries[entry].state in near for entry in first.added):
            first.taken = len(self.entries)
            self.entries.append(SeenEntry(start, None, None))
            for entry in first.added:
                self.entries[entry] = self.entries[entry]._replace(parent=first.taken)
            self.steps.insert(0, SeenStep(added=[first.taken]))


def _with_skipped(step: SeenStep, skipped: list[SeenStep]) -> SeenStep:
    """The step, which now also drops the duplicates that came out of the list around it."""
    while skipped:
        other = skipped.pop()
        assert other.taken is not None
        step.dropped[:0] = [other.taken, *other.dropped]
        step.lines = (other.lines + step.lines)[-_MOST_LINES:]
    return step
