"""Writes down what happens to a todo list. It changes nothing that an algorithm sees."""

from collections.abc import Callable

from core.search.algorithms.node import Node
from core.search.algorithms.todo import TodoList
from core.trace.recording import NONE, Recording

Checkpoint = Callable[[], int]
"""Called before the first step, for the budget and for progress. Gives the steps until the next."""


class Recorder:
    """Stands between an algorithm and its list, which it is given before the first node."""

    todo: TodoList
    checkpoint: Checkpoint
    both_wait: Callable[[], bool]
    """That of its list, if it is `TwoQueues`."""

    def __init__(self, recording: Recording) -> None:
        self.recording, self.steps, self._due = recording, 0, 0
        # Appending to the columns here spares each node three calls.
        self.states, self._parents, self._costs, self._taken, self._after = recording.columns()

    def add(self, node: Node) -> None:
        self.todo.add(node)
        if node.number != NONE:  # it is put back, with the parent that it had
            self._parents.append(self._parents[node.number])
        else:
            self._parents.append(node.parent.number if node.parent else NONE)
        node.number = len(self.states)
        self._costs.append(node.cost)  # type: ignore[arg-type]
        self.states.append(node.state)

    def take(self) -> Node:
        return self._begin_step(self.todo.take())

    def __len__(self) -> int:
        return len(self.todo)

    def start(self, root: Node, limit: float) -> None:
        self.recording.begin_round(limit)
        self.add(root)

    def _begin_step(self, node: Node) -> Node:
        self._after.append(len(self.states))
        if self.steps == self._due:
            self._due += self.checkpoint()
        self._taken.append(node.number)
        self.steps += 1
        return node

    def finish(self) -> None:
        """End the last step, unless a checkpoint already has."""
        if len(self._after) == self.steps:
            self.recording.end_step()


class ClosedSetRecorder(Recorder):
    """As in the textbooks, taking a state for the second time counts as no step, but as a drop."""

    def __init__(self, recording: Recording) -> None:
        super().__init__(recording)
        self._closed: set[int] = set()
        self._duplicates = 0
        """How many have been dropped since the last step began."""

    def take(self) -> Node:
        node = self.todo.take()
        if node.state in self._closed:
            self.recording.drop(node.number)
            self._duplicates += 1
            return node
        while self._duplicates:  # they came out on the way to this node, so in its step
            self.recording.dropped_at[-self._duplicates] += 1
            self._duplicates -= 1
        self._closed.add(node.state)
        return self._begin_step(node)

    def start(self, root: Node, limit: float) -> None:
        self._closed, self._duplicates = set(), 0
        super().start(root, limit)
