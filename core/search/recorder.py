"""A todo list that writes down what happens to it, and keeps a search within its budget."""

from collections import deque
from collections.abc import Callable

from core import progress
from core.search.node import GaveUp, Node
from core.search.todo import Bag, TodoList
from core.trace.recording import NONE, Recording

Checkpoint = Callable[[], None]
"""Called between two steps, every so often. It may end the search by raising."""


class OverBudget(GaveUp):
    pass


class Recorder:
    """Wraps any todo list. An algorithm cannot tell the difference."""

    def __init__(self, todo: TodoList, recording: Recording) -> None:
        self.todo, self.recording = todo, recording
        self.steps = 0
        self.checkpoint: Checkpoint = lambda: None
        self.next_checkpoint = progress.BATCH

    def add(self, node: Node) -> None:
        parent = node.parent.number if node.parent else NONE
        node.number = self.recording.add(node.state, parent, node.cost)
        self.todo.add(node)

    def take(self) -> Node:
        return self.begin_step(self.todo.take())

    def __len__(self) -> int:
        return len(self.todo)

    def start(self, root: Node, limit: float) -> None:
        self.recording.begin_round(limit)
        self.add(root)

    def begin_step(self, node: Node) -> Node:
        if self.steps == self.next_checkpoint:
            self.recording.end_step()
            self.checkpoint()
            self.recording.take(node.number)
        else:
            self.recording.next_step(node.number)
        self.steps += 1
        return node

    def finish(self) -> None:
        """End the last step, unless a checkpoint already has."""
        if self.recording.steps < self.steps or not self.steps:
            self.recording.end_step()


class Replacing(Recorder):
    """A state is in the list once: a new node takes the place of one that waits."""

    def __init__(self, todo: TodoList, recording: Recording) -> None:
        super().__init__(todo, recording)
        self.waiting: dict[int, Node] = {}
        self.unordered = isinstance(todo, Bag)

    def add(self, node: Node) -> None:
        parent = node.parent.number if node.parent else NONE
        node.number = self.recording.add(node.state, parent, node.cost)
        old = self.waiting.get(node.state)
        self.waiting[node.state] = node
        if old:
            self.recording.drop(old.number)
        if not (old and self.unordered):
            self.todo.add(node)

    def take(self) -> Node:
        # A heap or a stack cannot take a node out of its middle, so an outdated one is skipped.
        node = self.todo.take()
        while not self.unordered and self.waiting.get(node.state) is not node:
            node = self.todo.take()
        return self.begin_step(self.waiting.pop(node.state))

    def __len__(self) -> int:
        return len(self.waiting)


class Closing(Recorder):
    """Taking a state for the second time is no step: the duplicate is dropped."""

    def __init__(self, todo: TodoList, recording: Recording) -> None:
        super().__init__(todo, recording)
        self.closed: set[int] = set()
        self.duplicates: list[Node] = []

    def take(self) -> Node:
        node = self.todo.take()
        if node.state in self.closed:
            self.duplicates.append(node)
        else:
            self.closed.add(node.state)
            self.begin_step(node)
            self._drop_duplicates()
        return node

    def start(self, root: Node, limit: float) -> None:
        self._drop_duplicates()
        self.closed.clear()
        super().start(root, limit)

    def finish(self) -> None:
        if self.recording.steps < self.steps:
            self._drop_duplicates()
        super().finish()

    def _drop_duplicates(self) -> None:
        for node in self.duplicates:
            self.recording.drop(node.number)
        self.duplicates.clear()


class TwoSided(Recorder):
    """One queue serves as two, so the two ends take turns to grow by a ring.

    An end whose queue is empty before they meet has proved that there is no path, so the list then
    counts as empty, unless it is to be drained.
    """

    def __init__(self, todo: TodoList, recording: Recording, drain: bool) -> None:
        super().__init__(todo, recording)
        graph = recording.graph
        self.drain = drain or set(graph.goals) <= {graph.start}
        self.sizes = [0, 0]
        """How many nodes wait on the start's side, and on the goals'."""
        self.sides = deque[bool]()
        """Whether each node in the queue is on the goals' side. Asking the recording is slower."""
        self.backward = False

    def add(self, node: Node) -> None:
        recording, parent = self.recording, node.parent.number if node.parent else NONE
        backward = self.backward if node.parent else node.state != recording.graph.start
        node.number = recording.add_to_side(node.state, parent, node.cost, backward)
        self.sizes[backward] += 1
        self.sides.append(backward)
        self.todo.add(node)

    def take(self) -> Node:
        node = self.begin_step(self.todo.take())
        self.backward = backward = self.sides.popleft()
        self.sizes[backward] -= 1
        return node

    def __len__(self) -> int:
        forward, backward = self.sizes
        return forward + backward if self.drain or (forward and backward) else 0


class Returning(Recorder):
    """For a search that comes back to a state: it keeps the cheaper path there."""

    def __init__(self, todo: TodoList, recording: Recording) -> None:
        super().__init__(todo, recording)
        self.latest = recording.graph.table(NONE)

    def add(self, node: Node) -> None:
        recording, parent = self.recording, node.parent.number if node.parent else NONE
        node.number = recording.add_cheaper(node.state, parent, node.cost, self.latest[node.state])
        node.parent, node.cost = None, recording.cost_of(node.number)
        self.latest[node.state] = node.number
        self.todo.add(node)
