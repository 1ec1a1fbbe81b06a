"""Columns worked out from a recording, so that any step can be looked up without replaying.

Nodes are numbered in order, so those that exist at a step are the ones below a bound, and what
a state looks like then is its last node below the bound.
"""

from array import array
from bisect import bisect_right
from collections.abc import Iterator, MutableSequence, Sequence
from itertools import accumulate, compress

from core import progress
from core.trace.recording import NONE, Recording

NEVER = 2**31 - 1
_BLOCK = 128
_STEPS_AT_ONCE = 512  # more would only take memory


class Index:
    """One thread may `update` it while others ask about the steps up to `steps`."""

    def __init__(self, recording: Recording) -> None:
        self.recording, self.steps = recording, -1
        # One item a node:
        self.removed = array("I")
        """The step at which it left the todo list."""
        self.previous = array("i")
        """The same state's node before it."""
        # One item a state:
        self.latest = recording.graph.table(NONE)
        # One item a step, from step 0:
        self.visited_after = array("I", [0])
        self.events: dict[int, tuple[array[int], array[int]]] = {}
        """With duplicates: for each state, the steps at which another node came to stand for
        it, and those nodes."""
        self._visited: MutableSequence[bool] = []
        self._drops = 0
        self._last_removal: list[int] = []
        """For each block of nodes, a step by which all have left. It spares looking at them."""
        self._all_left: list[int] = []
        """Once finished, the same for each block and all before it, so it can be bisected."""

    def update(self) -> None:
        """Catch up with the steps that have ended."""
        last = self.recording.steps
        while self.steps < last:
            end = min(self.steps + _STEPS_AT_ONCE, last)
            self._extend(range(max(self.steps, 0) + 1, end + 1))
            blocks = len(self.removed) // _BLOCK + 1
            self._last_removal += [NEVER] * (blocks - len(self._last_removal))
            self.steps = end
            if end < last:
                progress.report("indexing", end, last)

    def finish(self) -> None:
        """Catch up for the last time."""
        self.update()
        self._visited = []
        starts = range(0, len(self.removed) + 1, _BLOCK)
        self._last_removal = [max(self.removed[at : at + _BLOCK], default=0) for at in starts]
        self._all_left = list(accumulate(self._last_removal, max))

    def _extend(self, steps: range) -> None:
        recording, removed, latest = self.recording, self.removed, self.latest
        nodes = range(len(removed), recording.nodes_after[steps.stop - 1])
        taken = recording.taken[steps.start - 1 : steps.stop - 1]
        removed.extend(array("I", [NEVER]) * len(nodes))
        for step, node in zip(steps, taken, strict=True):
            removed[node] = step
        drops = range(self._drops, bisect_right(recording.dropped_at, steps.stop - 1))
        for drop in drops:
            removed[recording.dropped[drop]] = recording.dropped_at[drop]
        self._drops = drops.stop

        states, link = recording.states, self.previous.append
        for node, state in zip(nodes, states[nodes.start : nodes.stop], strict=True):
            link(latest[state])
            latest[state] = node

        visited = self._visited = self._visited or recording.graph.table(False)
        count, counts = self.visited_after[-1], []
        for node in taken:
            if not visited[state := states[node]]:
                visited[state] = True
                count += 1
            counts.append(count)
        self.visited_after.fromlist(counts)
        if recording.duplicates:
            self._note_events(range(self.steps + 1, steps.stop))

    def _note_events(self, steps: range) -> None:
        """A state shows the node that was last added or taken; of two that wait, the cheaper."""
        recording, events = self.recording, self.events
        states, costs = recording.states, recording.costs
        for step in steps:
            took = recording.taken[step - 1 : step] if step else ()
            for node in (*took, *self.added(step)):
                if (state := states[node]) not in events:
                    events[state] = array("I"), array("I")
                when, shown = events[state]
                rival = shown[-1] if shown and node not in took else node
                holds = self.removed[rival] > step or recording.cheapest_shows
                if not (holds and costs[rival] < costs[node]):
                    shown.append(node)
                    when.append(step)

    def added(self, step: int) -> range:
        """The nodes that a step added."""
        after = self.recording.nodes_after
        return range(after[step - 1] if step else 0, after[step])

    def todo_count(self, step: int) -> int:
        recording = self.recording
        return recording.nodes_after[step] - step - bisect_right(recording.dropped_at, step)

    def waiting(self, step: int, newest_first: bool = False) -> Iterator[int]:
        """The nodes in the todo list after a step."""
        bound, removed = self.recording.nodes_after[step], self.removed
        left, last_removal = self.todo_count(step), self._last_removal
        blocks: Sequence[int] = range(bisect_right(self._all_left, step), bound // _BLOCK + 1)
        blocks = blocks[::-1] if newest_first else blocks
        # `compress` and `map` keep both loops out of Python; a huge search has millions of nodes.
        for block in compress(blocks, map(step.__lt__, map(last_removal.__getitem__, blocks))):
            if not left:
                return
            first = block * _BLOCK
            leaving = removed[first : first + _BLOCK]
            nodes = list(compress(range(first, bound), map(step.__lt__, leaving)))
            if not nodes and len(leaving) == _BLOCK:
                last_removal[block] = max(leaving)
            left -= len(nodes)
            yield from reversed(nodes) if newest_first else nodes
