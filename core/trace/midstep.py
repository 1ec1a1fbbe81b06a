"""A step that is half done, for going through its code line by line."""

from collections.abc import Iterator
from heapq import merge

from core.trace.index import NEVER, Index
from core.trace.method import Method
from core.trace.step import Step


class _Removals(dict[int, int]):
    """The index's column, with exceptions."""

    def __init__(self, index: Index) -> None:
        self.column = index.removed

    def __missing__(self, node: int) -> int:
        return self.column[node]


class Midstep(Step):
    """It has taken its node, but only so many `nodes` exist yet."""

    def __init__(self, index: Index, method: Method, number: int, nodes: int) -> None:
        super().__init__(index, method, number)
        self._to_come = range(nodes, self._added.stop)
        replaced = {self.entry(node).state for node in self._to_come}
        self._kept = sorted(old.node for old in self.dropped if old.state in replaced)
        self._added = range(self._added.start, nodes)
        self._removed = removals = _Removals(index)
        removals.update(dict.fromkeys(self._kept, NEVER))

    @property
    def todo_count(self) -> int:
        return super().todo_count - len(self._to_come) + len(self._kept)

    def _waiting(self, newest_first: bool) -> Iterator[int]:
        nodes = (node for node in super()._waiting(newest_first) if node not in self._to_come)
        return merge(nodes, sorted(self._kept, reverse=newest_first), reverse=newest_first)
