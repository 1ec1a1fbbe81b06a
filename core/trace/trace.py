"""What has steps: one search with how it ended, or a maze being made."""

from __future__ import annotations

import copy
import math
from array import array
from bisect import bisect_right
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import accumulate, pairwise, starmap, zip_longest
from operator import sub
from typing import NamedTuple, Self, cast

from core.language import _
from core.model.maze import Maze, MazeGraph
from core.model.problem import Graph
from core.trace.code import Code
from core.trace.index import NEVER, Index
from core.trace.method import Method
from core.trace.recording import NONE, Recording, Round
from core.trace.rings import RingIndex, RingRecording
from core.trace.step import Entry, HalfStep, Step


class Steps:
    """Step 0 comes before the first take, and `len` is the last step so far."""

    def __init__(self, recording: Recording, method: Method, finished: bool = True) -> None:
        self.graph: Graph = recording.graph
        self.method, self._recording, self.finished = method, recording, finished
        self.label = method.label
        self.entry_noun = self.graph.noun
        """What the todo list holds."""
        self.rounds: Sequence[Round] = recording.rounds
        """Empty if the search has no limits."""
        self._built: Index | None = None
        self._half: HalfStep | None = None

    @property
    def _index(self) -> Index:
        # Built when first needed, since a path alone does without it.
        if self._built is None:
            compact = isinstance(self._recording, RingRecording)
            index = (RingIndex if compact else Index)(self._recording)
            if self.finished:
                index.finish()
            self._built = index
        return self._built

    def __len__(self) -> int:
        return self._recording.steps if self.finished else max(self._index.steps, 0)

    def __bool__(self) -> bool:
        return True

    def at(self, step: int) -> Step:
        """How things stood after a step. The first call indexes all steps."""
        if self._half and step == self._half.number:
            return self._half
        return Step(self._built or self._index, self.method, step)

    def midway(self, step: int, nodes: int) -> Self:
        """The same steps, but one of them is half done: only so many nodes exist yet."""
        half, steps = HalfStep(self._index, self.method, step, nodes), copy.copy(self)
        steps._half = half
        return steps

    def is_last(self, step: int) -> bool:
        """Whether it ended with this step."""
        return self.finished and not self._half and step == self._recording.steps

    def count_at(self, step: int) -> int:
        """The work done up to a step: how many different states have been taken."""
        return self._index.visited_after[step]

    def entry_name(self, entry: Entry) -> str:
        return self.graph.name(entry.state)

    @property
    def widest_entry(self) -> str:
        """A name that needs as much room as any in the todo list."""
        return self.graph.widest_name

    def takes(self, first: int = 1, last: int | None = None) -> list[int]:
        """The state that each step took, from one step to another."""
        recording, last = self._index.recording, len(self) if last is None else last
        return [recording.states[node] for node in recording.taken[first - 1 : last]]

    def touched(self, a: int, b: int) -> set[int]:
        """The states that may look different at two steps, the current ones included."""
        recording, (a, b) = self._index.recording, sorted((a, b))
        states, after, drops = recording.states, recording.nodes_after, recording.dropped_at
        touched = {*self.takes(max(a, 1), b), *states[after[a] : after[b]]}
        if recording.duplicates:
            dropped = recording.dropped[bisect_right(drops, a) : bisect_right(drops, b)]
            touched.update(states[node] for node in dropped)
        if recording.rounds and self.at(a).round != self.at(b).round:
            touched.update(states[self.at(a).nodes.start : after[a]])
        return touched

    def reached(self) -> list[int]:
        """Every state that has a node, in order of discovery."""
        return list(dict.fromkeys(self._recording.states))

    def first_reached(self, slices: Iterable[slice]) -> list[int]:
        """For each n, which of the n-th states of some slices is reached first.

        NONE where none of them is reached.
        """
        # Read without a sign, NONE is the largest number, which `min` passes over.
        latest = cast("array[int]", self._index.latest)
        nodes, unreached = memoryview(latest).cast("B").cast("I"), NONE % 2**32
        firsts = map(min, zip_longest(*(nodes[each] for each in slices), fillvalue=unreached))
        states = self._recording.states
        return [NONE if node == unreached else states[node] for node in firsts]

    def lifetime(self, state: int) -> tuple[int, int]:
        """The step that first reaches a state, and one after which it no longer changes."""
        index = self._index
        first = last = index.latest[state]
        while index.previous[first] != NONE:
            first = index.previous[first]
        settled = NEVER if self._recording.duplicates else index.removed[last]
        return bisect_right(self._recording.nodes_after, first), settled

    def costs_seen(self) -> set[float]:
        """Every cost that a node has had."""
        return {cost for cost in set(self._index.recording.costs) if math.isfinite(cost)}

    @cached_property
    def farthest(self) -> float:
        """The highest cost that a state keeps in the finished search."""
        index = self._index
        costs: Iterable[float] = index.recording.costs
        if index.recording.duplicates:
            costs = self.costs_seen()
        elif index.previous.count(NONE) < len(index.previous):  # some costs were replaced
            latest = map(index.latest.__getitem__, range(self.graph.size))
            costs = {index.recording.costs[node] for node in latest if node != NONE}
        return max((cost for cost in set(costs) if 0 <= cost < math.inf), default=0)

    @cached_property
    def longest_todo(self) -> int:
        """The most entries that the todo list of the finished search held."""
        recording = self._index.recording
        if recording.dropped:
            return max(map(self._index.todo_count, range(len(self) + 1)))
        return int(max(map(sub, recording.nodes_after, range(len(self) + 1))))

    @property
    def has_drops(self) -> bool:
        """Whether any node left the todo list without being taken."""
        return bool(self._recording.dropped)

    @property
    def has_two_sides(self) -> bool:
        return bool(self._recording.backward)

    @cached_property
    def code(self) -> Code | None:
        return self.method.load_code() if self.method.load_code else None

    @property
    def grid(self) -> MazeGraph:
        """The graph, for code that only ever meets mazes."""
        assert isinstance(self.graph, MazeGraph)
        return self.graph

    @property
    def maze(self) -> Maze:
        return self.grid.maze

    @cached_property
    def visited(self) -> int:
        """How many different states the finished search took."""
        return self._built.visited_after[-1] if self._built else self._recording.count_visited()


class Outcome(StrEnum):
    FOUND = "found"
    NO_PATH = "no path"
    GAVE_UP = "gave up"
    """The search ended without knowing whether there is a path."""
    STOPPED = "stopped"
    """A user's solver was cut short; the note says why."""


@dataclass(frozen=True)
class SearchResult:
    outcome: Outcome
    route: Sequence[int] = ()
    """The states from the start to a goal; none without a path."""
    ended_at: tuple[int, ...] = ()
    """If finding the path was the last step: the goal, or the two states where its halves meet."""
    ending: str = ""
    """If it was not, a sentence on why the search ended."""
    note: str = ""
    """What belongs in the verdict, such as a solver's mistake."""
    proven: bool = False
    """Whether the search is one that others are measured against."""
    failed: bool = False
    """Whether it is a solver that crashed or did not end."""


class Trace(Steps):
    """While the search runs, `result` is None.

    Another thread may then look at the steps that `publish` has released.
    """

    def __init__(
        self, recording: Recording, method: Method, result: SearchResult | None = None
    ) -> None:
        super().__init__(recording, method, finished=result is not None)
        self.result = result

    # For the search that makes it

    def publish(self) -> None:
        """Make the steps so far ready to be looked at."""
        self._index.update()

    def finish(self, result: SearchResult) -> None:
        if self._built:
            self._built.finish()
        self.result, self.finished = result, True

    # What it found

    def arrivals(self) -> Iterable[tuple[int | None, int]]:
        """(the parent's state, the state) of every node, in order."""
        states = self._recording.states
        for parent, state in zip(self._recording.parents, states, strict=True):
            yield None if parent == NONE else states[parent], state

    def reached_table(self) -> bytes:
        """A byte a state: 1 if it has a node."""
        table = bytearray(self.graph.size)
        for state in self._recording.states:
            table[state] = 1
        return bytes(table)

    def distances(self) -> dict[Hashable, float]:
        """The final cost of each state reached from the start, in order of discovery."""
        index, graph, last = self._index, self.graph, self.at(len(self))
        states = self.reached()
        number = int if graph.unit_costs else float
        costs = last.costs(states)
        backward = index.recording.backward
        return {
            graph.key(state): number(cost)
            for state, cost in zip(states, costs, strict=True)
            if not math.isnan(cost) and not (backward and backward[index.latest[state]])
        }

    @property
    def outcome(self) -> Outcome:
        return self.result.outcome if self.result else Outcome.STOPPED

    @property
    def found(self) -> bool:
        return self.outcome is Outcome.FOUND

    @property
    def failed(self) -> bool:
        return bool(self.result and self.result.failed)

    @property
    def note(self) -> str:
        return _(self.result.note) if self.result else ""

    @property
    def route(self) -> Sequence[int]:
        """The states from the start to a goal; none without a path."""
        return self.result.route if self.result else ()

    @property
    def path(self) -> list[Hashable]:
        """The same as cells or names."""
        return list(map(self.graph.value, self.route))

    @property
    def moves(self) -> int | None:
        return len(self.route) - 1 if self.route else None

    @property
    def cost(self) -> float | None:
        if not self.route or self.graph.unit_costs:
            return self.moves
        return self.costs_along_path[-1]

    @cached_property
    def costs_along_path(self) -> list[float]:
        """The cost from the start to each state of the path."""
        moves = starmap(self.graph.cost, pairwise(self.route))
        return list(accumulate(moves, initial=0)) if self.route else []


class Mark(NamedTuple):
    """One step: the solver marked a state."""

    state: int
    parent: int | None = None
    """The state that it said it came from."""
    cost: float | None = None
    mark: str | None = None
    """The character that it wrote. A space takes the state's mark away."""


def trace_of_marks(
    graph: Graph, method: Method, marked_states: Iterable[Mark], result: SearchResult
) -> Trace:
    """A trace in which each step adds a node and takes it at once."""
    recording, nodes = Recording(graph, unknown_costs=True), dict[int | None, int]()
    recording.end_step()
    for state, parent, cost, mark in marked_states:
        node = recording.add(state, nodes.get(parent, NONE), math.nan if cost is None else cost)
        if parent is not None and parent not in nodes:
            recording.arrows[node] = parent
        if mark is not None:
            recording.marks[node] = mark
        nodes[state] = node
        recording.take(node)
        recording.end_step()
    return Trace(recording, method, result)
