"""What happened in a search: its nodes in the order they were added, and each step's take.

The nodes are AIMA's, in flat columns: a node is a number, and its parents are the search tree.
"""

from array import array
from typing import NamedTuple

from core.model.problem import Graph

NONE = -1
"""No node."""


class Round(NamedTuple):
    """A search that starts over with a limit does so in rounds."""

    root: int
    step: int
    """The step that takes the root."""
    limit: float


class Recording:
    """Written in order: `add` the roots, then for each step `take`, `add` and `drop`.

    `end_step` comes before each take and at the end. The columns only ever grow.
    """

    def __init__(self, graph: Graph, *, duplicates: bool = False, unknown_costs: bool = False):
        self.graph = graph
        self.duplicates = duplicates
        """Whether a state's newest node may not be the one that counts, as in a tree search."""
        # One item a node:
        self.states, self.parents = array("I"), array("i")  # "I" is written twice as fast as "i"
        self.costs = array("I" if graph.whole_costs and not unknown_costs else "d")
        self.backward = bytearray()
        """1 for a node that was reached from the goals. Empty if the search has one side."""
        # One item a step:
        self.taken = array("I")
        self.nodes_after = array("I")
        """How many nodes there were after each step, from step 0."""
        # One item for each node that left the list without being taken:
        self.dropped, self.dropped_at = array("I"), array("I")
        self.rounds: list[Round] = []
        # What only a user's solver has:
        self.cheapest_shows = False
        """Whether a state stays visited when a dearer duplicate of it joins the list."""
        self.priorities: dict[int, float] = {}
        self.marks: dict[int, str] = {}
        """The character that it wrote. A space takes the state's mark away."""
        self.arrows: dict[int, int] = {}
        """The state that it says it came from, where that has no node."""

    @classmethod
    def from_start(cls, graph: Graph) -> "Recording":
        """With step 0 done: the start is in the list."""
        recording = cls(graph)
        recording.add(graph.start, NONE, 0)
        recording.end_step()
        return recording

    def add(self, state: int, parent: int, cost: float) -> int:
        """A node joins the todo list. Gives its number. An unknown cost is NaN."""
        self.states.append(state)
        self.parents.append(parent)
        self.costs.append(cost)  # type: ignore[arg-type]
        return len(self.states) - 1

    def cost_by(self, parent: int, state: int) -> float:
        """What a state costs if it is reached from a node."""
        return self.costs[parent] + self.graph.cost(self.states[parent], state)

    def is_backward(self, node: int) -> bool:
        return bool(self.backward and self.backward[node])

    def take(self, node: int) -> None:
        """A step begins."""
        self.taken.append(node)

    def drop(self, node: int) -> None:
        """A node leaves the list in this step, without being taken."""
        self.dropped.append(node)
        self.dropped_at.append(len(self.taken))

    def end_step(self) -> None:
        self.nodes_after.append(len(self.states))

    def begin_round(self, limit: float) -> None:
        """The next node is the root of a fresh search."""
        self.rounds.append(Round(len(self.states), len(self.taken) + 1, limit))

    def columns(self) -> "tuple[array[int], ...]":
        """For a search to append to: states, parents, costs, taken and nodes_after."""
        return self.states, self.parents, self.costs, self.taken, self.nodes_after

    def __len__(self) -> int:
        """How many nodes there are."""
        return len(self.states)

    @property
    def steps(self) -> int:
        """How many steps have ended."""
        return max(len(self.nodes_after) - 1, 0)

    def states_to(self, node: int) -> "array[int]":
        """The states from a node's root down to it."""
        states, parents, path = self.states, self.parents, array("I")
        while node != NONE:
            path.append(states[node])
            node = parents[node]
        path.reverse()
        return path

    def count_visited(self) -> int:
        """How many different states were taken."""
        states, visited = self.states, bytearray(self.graph.size)
        for node in self.taken:
            visited[states[node]] = 1
        return visited.count(1)
