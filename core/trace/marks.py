"""The trace of a solver whose todo list could not be seen, only the states that it marked."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from core.model.graph import Graph
from core.trace.method import Method
from core.trace.recording import NONE, Recording
from core.trace.trace import SearchResult, Trace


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
