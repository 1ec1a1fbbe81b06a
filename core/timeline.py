"""Any step of a trace at once, without replaying the steps before it.

Each time a cell is put on the todo list makes an *entry*. Entries are numbered in order, so
those that exist at a step are the ones below a bound, and a cell's state at that step is its
last entry below the bound.
"""

import math
from array import array
from enum import Enum, auto
from itertools import count
from weakref import WeakKeyDictionary

from core import progress
from core.graph import Graph
from core.grid import Cell, opposite, way_between
from core.marks import BACKWARD, ROOT, UNMARKED, way_home
from core.search.loop import roots
from core.search.strategies import Strategy
from core.trace import Recording, Sighting, Trace

NONE = -1
NEVER = 2**31 - 1


class State(Enum):
    WALL = auto()
    UNSEEN = auto()
    TODO = auto()
    VISITED = auto()


class Timeline:
    """An index over a trace. Get one from `timeline_of`; cells are indices throughout."""

    def __init__(self, trace: Trace) -> None:
        self.graph: Graph = trace.graph
        self.taken = trace.recording.taken
        self.cut_short = self.taken[-1] if trace.stopped_at_goal else None
        """The goal, if taking it ended the search before its neighbours were tried."""
        # One item an entry:
        self.cells = array("i")
        self.marks = bytearray()
        self.costs = array("d")
        self.removed = array("i")
        """The step at which the entry left the list."""
        self.previous = array("i")
        """The same cell's entry before this one."""
        # One item a cell:
        self.latest = array("i", [NONE]) * len(trace.graph.exits)
        # One item a step, from step 0:
        self.entries_after = array("i")
        self.visited_after = array("i")
        self.todo_after = array("i")
        if trace.strategy:
            self._index_search(trace.recording, trace.strategy)
        else:
            self._index_sightings(trace)

    def entry(self, cell: int, step: int) -> int:
        """The cell's entry at a step, or NONE if it is unmarked then."""
        entry, bound = self.latest[cell], self.entries_after[step]
        while entry >= bound:
            entry = self.previous[entry]
        return entry if entry != NONE and self.marks[entry] else NONE

    def state(self, cell: int, step: int) -> State:
        if (entry := self.entry(cell, step)) == NONE:
            return State.UNSEEN if self.graph.maze.terrain[cell] else State.WALL
        return State.TODO if self.removed[entry] > step else State.VISITED

    def mark(self, cell: int, step: int) -> int:
        """The cell's mark byte (see `core.marks`)."""
        entry = self.entry(cell, step)
        return UNMARKED if entry == NONE else self.marks[entry]

    def parent(self, cell: int, step: int) -> int | None:
        way = way_home(self.mark(cell, step))
        return None if way is None else cell + self.graph.offsets[way]

    def cost(self, cell: int, step: int) -> float | None:
        """The cost of the best path known then: from the start, or to a goal if BACKWARD."""
        entry = self.entry(cell, step)
        return None if entry == NONE or math.isnan(self.costs[entry]) else self.costs[entry]

    def path_to(self, cell: int, step: int) -> list[int]:
        """The cells along the arrows at a step, ending in `cell`; empty if it is unmarked."""
        path: dict[int, None] = {}  # a user's arrows may run in a circle
        here = cell if self.mark(cell, step) else None
        while here is not None and here not in path:
            path[here] = None
            here = self.parent(here, step)
        return list(reversed(path))

    def current(self, step: int) -> int | None:
        """The cell that a step took."""
        return self.taken[step - 1] if step else None

    def new_entries(self, step: int) -> range:
        """The entries that a step made."""
        return range(self.entries_after[step - 1] if step else 0, self.entries_after[step])

    def touched(self, a: int, b: int) -> set[int]:
        """The cells whose state may differ between two steps, the current ones included."""
        a, b = sorted((a, b))
        entries = self.cells[self.entries_after[a] : self.entries_after[b]]
        return {*self.taken[max(a - 1, 0) : b], *entries}

    def distances(self) -> dict[Cell, float]:
        """The final cost of each cell reached from the start, in order of discovery."""
        maze, marks, costs = self.graph.maze, self.marks, self.costs
        number = int if self.graph.unit_costs else float
        return {
            maze.cell(cell): number(costs[entry])
            for entry, cell in enumerate(self.cells)
            if UNMARKED < marks[entry] < BACKWARD and not math.isnan(costs[entry])
        }

    def _append(self, cell: int, mark: int, cost: float, removed: int = NEVER) -> None:
        self.previous.append(self.latest[cell])
        self.latest[cell] = len(self.cells)
        self.cells.append(cell)
        self.marks.append(mark)
        self.costs.append(cost)
        self.removed.append(removed)

    def _close_step(self, visited: int, todo: int) -> None:
        self.entries_after.append(len(self.cells))
        self.visited_after.append(visited)
        self.todo_after.append(todo)

    def _index_search(self, recording: Recording, strategy: Strategy) -> None:
        graph, comes_back = self.graph, strategy.comes_back
        for root in roots(graph, strategy):
            self._append(root, ROOT if root == graph.start else ROOT | BACKWARD, 0)
        entry = todo = len(self.cells)
        self._close_step(0, todo)

        # Sized once and filled in place, with every name local: three times faster than
        # appending through methods, and this loop is the wait before a huge maze appears.
        steps = len(recording.taken)
        more = int.from_bytes(recording.added).bit_count()
        more += steps - recording.added.count(0) if comes_back else 0
        cells, marks, costs = self.cells, self.marks, self.costs
        removed, previous, latest = self.removed, self.previous, self.latest
        after = entries_after, visited_after, todo_after = (
            self.entries_after,
            self.visited_after,
            self.todo_after,
        )
        marks.extend(bytes(more))
        for column, blank in (cells, 0), (removed, NEVER), (previous, NONE):
            column.extend(array("i", [blank]) * more)
        costs.extend(array("d", [0]) * more)
        for column in after:
            column.extend(array("i", [0]) * steps)
        was_taken, visited = bytearray(len(latest)), 0
        ways, unit_costs, move_cost = graph.ways, graph.unit_costs, graph.cost

        for step, cell, added in zip(count(1), recording.taken, recording.added):
            own = latest[cell]
            removed[own] = step
            todo -= 1
            if not was_taken[cell]:
                was_taken[cell] = 1
                visited += 1
            if added:
                side, so_far = marks[own] & BACKWARD, costs[own]
                if comes_back:
                    cells[entry], marks[entry], costs[entry] = cell, marks[own], so_far
                    previous[entry], latest[cell] = own, entry
                    entry += 1
                    todo += 1
                for way, offset in ways[added]:
                    neighbour, mark = cell + offset, way + 1 | side
                    if unit_costs:
                        cost = so_far + 1
                    elif side:
                        cost = so_far + move_cost(neighbour, opposite(way))
                    else:
                        cost = so_far + move_cost(cell, way)
                    if (old := latest[neighbour]) != NONE:
                        previous[entry] = old
                        if costs[old] <= cost:
                            mark, cost = marks[old], costs[old]
                        if removed[old] == NEVER:  # it is in the list once: the new entry counts
                            removed[old] = step
                            todo -= 1
                    cells[entry], marks[entry], costs[entry] = neighbour, mark, cost
                    latest[neighbour] = entry
                    entry += 1
                    todo += 1
            entries_after[step], visited_after[step], todo_after[step] = entry, visited, todo
            if not step % progress.BATCH:
                progress.report("indexing", step, steps)

    def _index_sightings(self, trace: Trace) -> None:
        self._close_step(0, 0)
        visited = 0
        for step, (cell, seen) in enumerate(zip(self.taken, trace.sightings, strict=True), 1):
            visited += self.latest[cell] == NONE
            self._append(cell, _mark_of(seen), math.nan if seen.cost is None else seen.cost, step)
            self._close_step(visited, 0)


def _mark_of(seen: Sighting) -> int:
    if seen.mark == " ":
        return UNMARKED
    way = None if seen.parent is None else way_between(seen.parent, seen.cell)
    return ROOT if way is None else way + 1


_timelines: WeakKeyDictionary[Trace, Timeline] = WeakKeyDictionary()


def timeline_of(trace: Trace) -> Timeline:
    """The trace's timeline. The first call takes time in proportion to the steps."""
    if trace not in _timelines:
        _timelines[trace] = Timeline(trace)
    return _timelines[trace]
