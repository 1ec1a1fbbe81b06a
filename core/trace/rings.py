"""The compact recording of a breadth-first search: 5 bytes a step, filled in when looked at.

Nodes are taken in the order they were added, and no state has two. So the states, and how many
each step added, tell all the rest.
"""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate, chain, count, repeat
from typing import cast

from core.model.maze import MazeGraph
from core.model.problem import Graph
from core.trace.index import NEVER, Index
from core.trace.recording import NONE, Recording

ROOT = 9


class _Parents:
    """Reads like the column: the step that added a node took its parent."""

    def __init__(self, nodes_after: "array[int]", children: bytearray) -> None:
        self._nodes_after, self._children = nodes_after, children

    def __getitem__(self, node: int) -> int:
        return bisect_right(self._nodes_after, node) - 1

    def __iter__(self) -> Iterator[int]:
        return chain([NONE], chain.from_iterable(map(repeat, count(), self._children)))


class RingRecording(Recording):
    """Of a maze. It begins with step 0 done. Only `states` and the two columns here grow."""

    def __init__(self, graph: Graph) -> None:
        super().__init__(graph)
        self.children = bytearray()
        """How many nodes each step added."""
        self.came_by = bytearray(graph.size)
        """For each cell reached, ROOT, or 1 + the direction of the move into it."""
        self.parents = cast("array[int]", _Parents(self.nodes_after, self.children))
        self.came_by[graph.start] = ROOT
        self.states.append(graph.start)
        self.costs.append(0)
        self.nodes_after.append(1)

    def end_step(self) -> None:
        self.children.append(0)

    @property
    def steps(self) -> int:
        return len(self.children)

    def states_to(self, node: int) -> "array[int]":
        assert isinstance(self.graph, MazeGraph)
        came_by, offsets, cell = self.came_by, [0, *self.graph.offsets], self.states[node]
        path = array("I", [cell])
        while (mark := came_by[cell]) != ROOT:
            cell -= offsets[mark]
            path.append(cell)
        path.reverse()
        return path

    def count_visited(self) -> int:
        return self.steps


class RingIndex(Index):
    """Fills in the recording's other columns too."""

    def _extend(self, steps: range) -> None:
        recording, latest = self.recording, self.latest
        assert isinstance(recording, RingRecording)
        states, children = recording.states, recording.children[steps.start - 1 : steps.stop - 1]
        _, *counts = accumulate(children, initial=recording.nodes_after[-1])
        recording.nodes_after.fromlist(counts)
        nodes = range(len(self.removed), recording.nodes_after[steps.stop - 1])
        took = range(steps.start - 1, steps.stop - 1)
        numbers = array("I", range(took.start, steps.stop))
        recording.taken.extend(numbers[:-1])
        self._extend_costs(took)
        self.visited_after.extend(numbers[1:])
        self.removed.extend(array("I", [NEVER]) * len(nodes))
        self.removed[took.start : took.stop] = numbers[1:]
        self.previous.extend(array("i", [NONE]) * len(nodes))
        for node, state in zip(nodes, states[nodes.start : nodes.stop], strict=True):
            latest[state] = node

    def _extend_costs(self, took: range) -> None:
        recording, graph, step = self.recording, self.recording.graph, took.stop
        states, costs, after = recording.states, recording.costs, recording.nodes_after
        if not graph.unit_costs:
            move_cost = graph.cost
            for parent in took:
                for state in states[after[parent] : after[parent + 1]]:
                    costs.append(costs[parent] + move_cost(states[parent], state))  # type: ignore[arg-type]
            return
        # A ring at a time. It ends where the ring before it has been taken.
        ring, bound, new = costs[-1], after[step], []
        first = bisect_left(costs, ring)
        end, done = after[min(first, step)], len(costs)
        while done < bound:
            new += [ring] * (end - done)
            ring, done, end = ring + 1, end, after[end] if end < step else bound
        costs.fromlist(new)
