"""Every question about one step of a trace."""

from __future__ import annotations

import heapq
import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from core.trace.index import NEVER, Index
from core.trace.method import Method, Todo
from core.trace.recording import NONE, Round


class Status(IntEnum):
    UNSEEN = 0
    TODO = 1
    VISITED = 2
    TODO_BACKWARD = 3
    VISITED_BACKWARD = 4


class Entry(NamedTuple):
    """A search node, as a step sees it."""

    node: int
    state: int
    parent: int | None
    """A node; None for a root."""
    cost: float | None
    """From the start, or to a goal if `backward`. None if a solver did not tell."""
    estimate: float | None
    backward: bool
    waiting: bool
    """It is in the todo list."""
    new: bool
    """This step added it."""
    priority: float | None = None
    mark: str | None = None
    """These two are a solver's own: what it sorts the node by, and what it wrote in the cell."""


class Step:
    """A search as it stood after a step. Get one from `trace.at(step)`."""

    def __init__(self, index: Index, method: Method, number: int) -> None:
        self._index, self._recording, self._method = index, index.recording, method
        self.number = number
        self._added = index.added(number)
        self._removed = index.removed

    # What the step did

    @property
    def current(self) -> int | None:
        """The state that it took."""
        recording = self._recording
        return recording.states[recording.taken[self.number - 1]] if self.number else None

    @property
    def took(self) -> Entry | None:
        return self.entry(self._recording.taken[self.number - 1]) if self.number else None

    @property
    def added(self) -> list[Entry]:
        return [self.entry(node) for node in self._added]

    @property
    def children(self) -> list[Entry]:
        """What it added, without the node that it put back and the next round's root."""
        return [entry for entry in self._added_in_round if not self._is_put_back(entry)]

    @property
    def put_back(self) -> Entry | None:
        """The node that it took, if it added that again."""
        return next(filter(self._is_put_back, self._added_in_round), None)

    @cached_property
    def _added_in_round(self) -> list[Entry]:
        return self.added[:-1] if self.next_round else self.added

    def _is_put_back(self, entry: Entry) -> bool:
        if entry.state != self.current or not (took := self.took):
            return False
        return entry.cost == took.cost and entry.parent != took.node  # a loop's child is new

    @property
    def dropped(self) -> list[Entry]:
        """The nodes that left the list without being taken: replaced, or duplicates."""
        steps = self._recording.dropped_at
        drops = slice(bisect_left(steps, self.number), bisect_right(steps, self.number))
        return [self.entry(node) for node in self._recording.dropped[drops]]

    def replaced_by(self, entry: Entry) -> Entry | None:
        """The earlier node of the same state that a node of this step stands in for."""
        if self._recording.duplicates:
            return next((old for old in self.dropped if old.state == entry.state), None)
        old = self._index.previous[entry.node]
        return None if old == NONE else self.entry(old)

    @property
    def round(self) -> Round | None:
        """The round that it belongs to, if the search has limits."""
        return self._round(0)

    @property
    def next_round(self) -> Round | None:
        """The round that the next step begins, if it begins one."""
        later = self._round(1)
        return later if later and later.step == self.number + 1 else None

    def _round(self, ahead: int) -> Round | None:
        if not (rounds := self._recording.rounds):
            return None
        at = bisect_right(rounds, self.number or 1, key=lambda each: each.step) - 1 + ahead
        return rounds[at] if at < len(rounds) else None

    # The search tree

    @property
    def nodes(self) -> range:
        """The nodes of the search tree so far; of this round's, if there are rounds."""
        return range(this.root if (this := self.round) else 0, self._added.stop)

    @property
    def round_nodes(self) -> range:
        """The same with those that later steps add, as far as the search has got."""
        later, stop = self._round(1), self._recording.nodes_after[self._index.steps]
        return range(self.nodes.start, later.root if later else stop)

    def links(self, nodes: range) -> Iterable[tuple[int, int]]:
        """The state and the parent of many nodes. A root's parent is NONE."""
        recording, part = self._recording, slice(nodes.start, nodes.stop)
        return zip(recording.states[part], map(recording.parents.__getitem__, nodes), strict=True)

    def branch(self, node: int) -> Sequence[int]:
        """The states from a node's root down to it."""
        return self._recording.states_to(node)

    def entry(self, node: int) -> Entry:
        recording, heuristic = self._recording, self._method.heuristic
        state, parent, cost = recording.states[node], recording.parents[node], recording.costs[node]
        return Entry(
            node,
            state,
            None if parent == NONE else parent,
            None if math.isnan(cost) else cost,
            heuristic(state) if heuristic else None,
            recording.is_backward(node),
            self._removed[node] > self.number,
            node in self._added,
            recording.priorities.get(node),
            recording.marks.get(node),
        )

    def left_at(self, node: int) -> int | None:
        """The step at which a node left the todo list, unless it still waits."""
        return step if (step := self._removed[node]) <= self.number else None

    def taken_at(self, node: int) -> int | None:
        """The step that took a node; None if it waits or was dropped."""
        step = self.left_at(node)
        return step if step and self._recording.taken[step - 1] == node else None

    # States

    def takes_of(self, state: int, all_rounds: bool = False) -> list[int]:
        """The steps so far that took a state; by default only in this round, if there are any."""
        node, first, steps = self._index.latest[state], 0 if all_rounds else self.nodes.start, []
        while node >= first:
            steps.append(self.taken_at(node))
            node = self._index.previous[node]
        return sorted(filter(None, steps))

    def of(self, state: int) -> Entry | None:
        """The node that stands for a state; None if the state is not reached."""
        (node,) = self._nodes_of([state])
        return None if node == NONE else self.entry(node)

    def statuses(self, states: Iterable[int]) -> bytes:
        """The `Status` of many states."""
        nodes, removed, step = self._nodes_of(states), self._removed, self.number
        # The bare values of `Status`, since this runs for every cell on the screen.
        statuses = [0 if node < 0 else 1 if removed[node] > step else 2 for node in nodes]
        if backward := self._recording.backward:
            statuses = [s and s + 2 * backward[n] for s, n in zip(statuses, nodes, strict=True)]
        return bytes(statuses)

    def costs(self, states: Iterable[int]) -> list[float]:
        """The costs of many states; NaN where there is none."""
        costs = self._recording.costs
        return [math.nan if node < 0 else costs[node] for node in self._nodes_of(states)]

    def came_from(self, state: int) -> int | None:
        """The state that a state's arrow points to."""
        (node,), recording = self._nodes_of([state]), self._recording
        if node == NONE or recording.parents[node] == NONE:
            return recording.arrows.get(node)
        return recording.states[recording.parents[node]]

    def arrows_from(self, state: int) -> Iterator[int]:
        """A state, and those that its arrows lead back through. A solver's may run in a circle."""
        here: int | None = state
        while here is not None:
            yield here
            here = self.came_from(here)

    def path_to(self, state: int, limit: int = NEVER) -> list[int]:
        """The last `limit` states of the path to a state; none if it is not reached."""
        (node,), recording = self._nodes_of([state]), self._recording
        if recording.duplicates:
            branch: list[int] = []
            while node != NONE and len(branch) < limit:
                branch.append(recording.states[node])
                node = recording.parents[node]
            return branch[::-1]
        # A cheaper path to a state on the way is a cheaper path to here, so follow the arrows.
        path: dict[int, None] = {}
        if node != NONE:
            for here in islice(self.arrows_from(state), limit):
                if here in path:
                    break
                path[here] = None
        return list(reversed(path))

    def _nodes_of(self, states: Iterable[int]) -> list[int]:
        """The node that stands for each state at this step, or NONE."""
        index, bound, nodes = self._index, self._added.stop, []
        if self._recording.duplicates:
            first, step = self.nodes.start, self.number
            for state in states:
                when, shown = index.events.get(state, ((), ()))
                at = bisect_right(when, step)
                while at and shown[at - 1] >= bound:
                    at -= 1
                nodes.append(shown[at - 1] if at and shown[at - 1] >= first else NONE)
        else:
            latest, previous = index.latest, index.previous
            for state in states:
                node = latest[state]
                while node >= bound:
                    node = previous[node]
                nodes.append(node)
        if marks := self._recording.marks:
            return [NONE if marks.get(node) == " " else node for node in nodes]
        return nodes

    # The todo list

    @property
    def todo_count(self) -> int:
        return self._index.todo_count(self.number)

    def todo_states(self) -> list[int]:
        """The states in the list, oldest first."""
        return list(map(self._recording.states.__getitem__, self._waiting(newest_first=False)))

    def todo_sample(self, most: int) -> list[int]:
        """Some states of a list that is too long to go through, evenly from its newer part."""
        size, bound, removed = self.todo_count, self._added.stop, self._removed
        nodes = range(bound - size, bound, 1 + size // most)
        return [self._recording.states[node] for node in nodes if removed[node] > self.number]

    def todo(self, limit: int | None = None) -> list[Entry]:
        """The entries in the list, oldest first; with a limit, only the newest."""
        nodes = self._waiting(newest_first=True)
        return [self.entry(node) for node in islice(nodes, limit)][::-1]

    def todo_in_turn(self, limit: int) -> list[Entry]:
        """The `limit` entries that are due soonest. A bag shows its next pick, then the newest."""
        kind = self._method.todo
        newest_first = kind not in (Todo.QUEUE, Todo.TWO_QUEUES)
        nodes: Iterable[int] = self._waiting(newest_first)
        if kind in (Todo.PRIORITY_QUEUE, Todo.LIST):
            nodes = heapq.nsmallest(limit, nodes, key=self.rank)
        elif kind is Todo.BAG and (pick := self.next_node) is not None:
            nodes = dict.fromkeys([pick, *islice(nodes, limit)])
        return [self.entry(node) for node in islice(nodes, limit)]

    def _waiting(self, newest_first: bool) -> Iterator[int]:
        return self._index.waiting(self.number, newest_first)

    def rank(self, node: int) -> tuple[float, ...]:
        """What a priority queue sorts a node by."""
        recording, method = self._recording, self._method
        if method.sort_key is None:  # a solver's: by its own numbers, then as they left
            return recording.priorities.get(node, math.inf), self._removed[node], node
        state = recording.states[node]
        estimate = method.heuristic(state) if method.heuristic else 0
        key = method.sort_key(recording.costs[node], estimate, state, node)
        ties = method.priority and method.priority.ties
        if ties == "path":
            return key[0], *map(recording.graph.rank, recording.states_to(node))
        return (key[0], recording.costs[node], self._removed[node], node) if ties == "heap" else key

    @property
    def next_node(self) -> int | None:
        """The node in the list that the next step takes."""
        if self.number >= self._index.steps:
            return None
        node = self._recording.taken[self.number]
        return node if node < self._added.stop else None


class HalfStep(Step):
    """For going through a step line by line: only so many `nodes` exist yet."""

    def __init__(self, index: Index, method: Method, number: int, nodes: int) -> None:
        super().__init__(index, method, number)
        self._to_come = range(nodes, self._added.stop)
        self._added = range(self._added.start, nodes)
        replaced = {self.entry(node).state for node in self._to_come}
        self._kept = [old.node for old in self.dropped if old.state in replaced]
        if self._kept:  # they wait until the nodes that replace them are added
            self._removed = index.removed[:]
        for node in self._kept:
            self._removed[node] = NEVER

    @property
    def todo_count(self) -> int:
        return super().todo_count - len(self._to_come) + len(self._kept)

    def _waiting(self, newest_first: bool) -> Iterator[int]:
        nodes = (node for node in super()._waiting(newest_first) if node not in self._to_come)
        return heapq.merge(nodes, sorted(self._kept, reverse=newest_first), reverse=newest_first)
