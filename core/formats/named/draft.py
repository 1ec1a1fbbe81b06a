"""What a reader found in a file, and how that becomes a named graph."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Real
from typing import Any

from core.english import first_few
from core.errors import MazescopeError
from core.limits import MAX_WEIGHT, check_graph_size
from core.model.named import Name, NamedGraph, check_name, spelled
from core.model.problem import Source

Edges = dict[Name, dict[Name, float]]


@dataclass
class GraphDraft:
    """A graph as it was written. Its direction and its ends may still be open."""

    nodes: dict[Name, None] = field(default_factory=dict)
    written: list[tuple[Name, Name, float, int | None]] = field(default_factory=list)
    """Each edge: its two ends, its cost and its line."""
    directed: bool | None = None
    """What the file states, if it does."""
    is_edge_list: bool = False
    """If nothing is stated, an edge list is undirected, and anything else is as written."""
    start: Name | None = None
    goals: list[Name] | None = None
    estimates: dict[Name, float] = field(default_factory=dict)
    positions: dict[Name, tuple[float, float]] = field(default_factory=dict)
    assumed: list[str] = field(default_factory=list)

    def add_edge(self, tail: Name, head: Name, cost: object = 1, line: int | None = None) -> None:
        if (checked := as_amount(cost)) is None:
            raise MazescopeError(
                f"the edge from {tail!r} to {head!r} costs {cost!r}; "
                "a cost must be a number, 0 or more",
                line=line,
            )
        self.nodes[tail] = self.nodes[head] = None
        self.written.append((tail, head, checked, line))

    def add_estimate(self, name: Name, estimate: object, line: int | None = None) -> None:
        if (checked := as_amount(estimate)) is None:
            cause = f"the estimate for {name!r} is {estimate!r}; it must be a number, 0 or more"
            raise MazescopeError(cause, line=line)
        if self.estimates.setdefault(name, checked) != checked:
            raise MazescopeError(f"{name!r} has a second, different estimate", line=line)

    def add_position(self, name: Name, position: Sequence[float], line: int | None = None) -> None:
        x, y = position
        if not (abs(x) <= MAX_WEIGHT and abs(y) <= MAX_WEIGHT):
            raise MazescopeError(f"the position of {name!r} must be two finite numbers", line=line)
        self.positions[name] = (x, y) if type(x) is type(y) is int else (float(x), float(y))


def as_amount(value: Any) -> float | None:
    """A cost or an estimate, as an int if it is whole; None if the value cannot be one."""
    if type(value) is int and 0 <= value < 2**53:
        return value
    if not (isinstance(value, (int, float, Real)) and 0 <= value <= MAX_WEIGHT):  # type: ignore[operator]
        return None
    amount = float(value)
    return int(amount) if amount.is_integer() and amount < 2**53 else amount


def settle(
    draft: GraphDraft,
    start: Name | None = None,
    goals: Sequence[Name] | None = None,
    directed: bool | None = None,
) -> NamedGraph:
    """The graph. The arguments overrule the file, and what neither settles is assumed."""
    if not draft.nodes:
        raise MazescopeError("the graph has no nodes")
    check_graph_size(len(draft.nodes), len(draft.written))
    for name in draft.estimates:
        check_name("there is an estimate for {}, which is no node", name, draft.nodes)
    for name in draft.positions:
        check_name("there is a position for {}, which is no node", name, draft.nodes)
    assumed = list(draft.assumed)
    edges, directed = _edges(draft, draft.directed if directed is None else directed, assumed)
    start = draft.start if start is None else spelled(start, edges)
    own_goals, assumed_start, assumed_goals = draft.goals, None, None
    if own_goals is None and (goal := _first_of(("G", "Goal", "goal", "GOAL"), edges)):
        own_goals, assumed_goals = [goal], f"the node called {goal}"
    if start is None and (start := _first_of(("S", "Start", "start", "START"), edges)):
        assumed_start = f"the node called {start}"
    if start is None:
        options = "--start NAME" if goals or own_goals else "--start NAME and --goal NAME"
        raise MazescopeError(f"the graph names no start; give {options}, from {first_few(edges)}")
    source = Source("graph", None, None, assumed_start, assumed_goals, tuple(assumed))
    own = tuple(dict.fromkeys(goal for goal in own_goals or () if goals is None or goal in edges))
    graph = NamedGraph(edges, directed, start, own, draft.estimates, draft.positions, source)
    return graph.with_ends(goals=goals)


def _edges(draft: GraphDraft, directed: bool | None, assumed: list[str]) -> tuple[Edges, bool]:
    edges: Edges = {name: {} for name in draft.nodes}
    repeated = None
    for tail, head, cost, _ in draft.written:
        if (other := edges[tail].setdefault(head, cost)) != cost:
            edges[tail][head], repeated = min(cost, other), (tail, head)
    if repeated:
        which = "from {} to {}, or between any two nodes".format(*repeated)
        assumed.append(f"Of several edges {which}, the cheapest counts.")
    if directed:
        return edges, True
    symmetric = all(edges[head].get(tail) == edges[tail][head] for tail, head, *_ in draft.written)
    if symmetric:
        return edges, False
    if directed is None and not draft.is_edge_list:
        assumed.append("Edges go only the way they are written; --undirected opens both ways.")
        return edges, True
    if directed is None:
        assumed.append("Edges go both ways; --directed makes them one-way.")
    return _both_ways(draft, edges), False


def _both_ways(draft: GraphDraft, one_way: Edges) -> Edges:
    """Each node lists its neighbours in the order in which its edges were written."""
    edges: Edges = {name: {} for name in one_way}
    for tail, head, _, line in draft.written:
        cost = one_way[tail][head]
        if (back := one_way[head].get(tail, cost)) != cost:
            raise MazescopeError(
                f"{tail!r} to {head!r} costs {cost}, but the way back costs {back}; "
                "give --directed, or make them equal",
                line=line,
            )
        edges[tail][head] = edges[head][tail] = cost
    return edges


def _first_of(names: Iterable[str], nodes: Mapping[Name, object]) -> str | None:
    return next((name for name in names if name in nodes), None)
