"""A step that is half done, for going through its code line by line."""

from __future__ import annotations

from collections.abc import Iterator
from heapq import merge

from core.trace.index import NEVER, Index
from core.trace.method import Method
from core.trace.step import Step


class Midstep(int):
    """Stands wherever a step's number does: its node is taken, and there are `nodes` nodes."""

    nodes: int

    @classmethod
    def of(cls, step: int, nodes: int) -> Midstep:
        midstep = cls(step)
        midstep.nodes = nodes
        return midstep


class _Removals(dict[int, int]):
    """The index's column, with exceptions."""

    def __init__(self, index: Index) -> None:
        self.column = index.removed

    def __missing__(self, node: int) -> int:
        return self.column[node]


class PartialStep(Step):
    def __init__(self, index: Index, method: Method, midstep: Midstep) -> None:
        super().__init__(index, method, midstep)
        added = midstep.nodes - self._added.start
        to_come = self.added[added:]
        self._to_come = range(self._added.stop - len(to_come), self._added.stop)
        replaced = {entry.state for entry in to_come}
        self._kept = sorted(old.node for old in self.dropped if old.state in replaced)
        self._added = self._added[:added]
        self._removed = removals = _Removals(index)
        removals.update(dict.fromkeys(self._kept, NEVER))

    @property
    def todo_count(self) -> int:
        return super().todo_count - len(self._to_come) + len(self._kept)

    def _waiting(self, newest_first: bool) -> Iterator[int]:
        nodes = (node for node in super()._waiting(newest_first) if node not in self._to_come)
        return merge(nodes, sorted(self._kept, reverse=newest_first), reverse=newest_first)
