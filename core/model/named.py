"""A graph whose nodes have names, as in a textbook or an exam."""

from __future__ import annotations

import difflib
import math
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from core.english import first_few
from core.errors import MazescopeError
from core.language import N_, N_plural, _, clauses, counted
from core.model.problem import DrawnAs, Graph, Move, Problem, Source, as_on_paper

Name = Hashable
"""Text from a file; from Python, whatever the dict or the NetworkX graph had. `str` shows it."""
STRAIGHT_LINES = N_(
    "The graph's own estimates are for another goal, so straight-line distances replace them, "
    "scaled so that none is too high."
)
ORDERS = ("alphabetical", "listed", "reversed", "z-to-a")


def alphabetically(name: str, by_size: bool) -> tuple[int, str, str]:
    return len(name) if by_size else 0, name.casefold(), name


def checked_order(problem: Problem, order: str, diagonal: bool) -> str:
    """Refuse the options on moves that are for mazes."""
    if diagonal:
        raise MazescopeError(f"--diagonal needs a block maze, and this is {problem.kind}")
    if order not in ORDERS:
        raise MazescopeError(
            f"--order {order} is for mazes; for {problem.kind} choose from {', '.join(ORDERS)}"
        )
    return order


def in_order(
    listed: list[Move], order: str, key: Callable[[Move], Any] | None = None
) -> list[Move]:
    """Moves in one of the `ORDERS`. `key` puts them in that of their names."""
    if order in ("alphabetical", "z-to-a"):
        return sorted(listed, key=key, reverse=order == "z-to-a")
    return listed if order == "listed" else listed[::-1]


def check_name(complaint: str, name: Name, nodes: Collection[Name]) -> None:
    """Refuse a name that is no node, and suggest the nearest. `complaint` has {} for the name."""
    if name in nodes:
        return
    known = {str(node).casefold(): node for node in nodes}
    close = difflib.get_close_matches(str(name).casefold(), known, n=1)
    hint = f"did you mean {known[close[0]]!r}?" if close else f"the nodes are {first_few(nodes)}"
    raise MazescopeError(f"{complaint.format(repr(name))}; {hint}")


def spelled(name: Name, nodes: Collection[Name]) -> Name:
    """The node that is meant by 7 or (3, 0), where a file has only text."""
    if name in nodes or isinstance(name, str):
        return name
    tight = str(name).replace(" ", "")
    return next((text for text in (str(name), tight, tight.strip("()")) if text in nodes), name)


def _first(names: Sequence[Name]) -> str:
    first, others = "".join(map(repr, names[:1])), len(names) - 1
    message = N_plural("{names} and {count} more", "{names} and {count} more")
    return counted(*message, others, names=first) if others > 0 else first


@dataclass(frozen=True, repr=False)
class NamedGraph(Problem):
    """Nodes with names, edges with costs, a start and any number of goals."""

    kind = N_("a named graph")
    drawn_as = DrawnAs.NODES
    can_be_listed = can_go_backwards = True
    trusts_estimates = False

    edges: Mapping[Name, Mapping[Name, float]] = field(hash=False)
    """Every node, with its neighbours as listed and their costs. An undirected edge is in twice."""
    directed: bool
    start: Name
    goals: tuple[Name, ...]
    estimates: Mapping[Name, float] = field(default_factory=dict, hash=False)
    positions: Mapping[Name, tuple[float, float]] = field(default_factory=dict, hash=False)
    """(x, y), with y upwards."""
    source: Source = field(default=Source(), compare=False)

    def __post_init__(self) -> None:
        check_name("the start {} is no node", self.start, self.edges)
        for goal in self.goals:
            check_name("the goal {} is no node", goal, self.edges)

    def __repr__(self) -> str:
        return f"<NamedGraph {self.source.name!r}, {len(self.edges):,} nodes>"

    def graph(self, order: str | None = None, diagonal: bool = False) -> EdgeGraph:
        return EdgeGraph(self, checked_order(self, order or "alphabetical", diagonal))

    def parse(self, given: Any, is_goal: bool) -> Name:
        return spelled(given, self.edges)

    def with_ends(self, start: Name | None = None, goals: Iterable[Name] | None = None) -> Self:
        """Estimates follow the goals."""
        graph = super().with_ends(start, goals)
        if self.estimates and not self._has_estimates_for(graph.goals):
            return graph._with_straight_lines()
        return graph

    @property
    def state_count(self) -> int:
        return len(self.edges)

    def lack_of_estimates(self, name: str | None = None, who: str = "") -> str | None:
        if name == "euclidean" and (unplaced := self.unplaced):
            return _(
                "{strategy} needs positions for --heuristic euclidean, "
                "and there is none for {names}"
            ).format(strategy=who, names=_first(unplaced))
        if name in ("euclidean", "misplaced"):
            return super().lack_of_estimates(name, who)
        if name:
            return _(
                "{strategy} takes --heuristic euclidean or zero on a graph; {name} is for mazes"
            ).format(strategy=who, name=name)
        known = {*self.estimates, *self.goals}
        if not (missing := [node for node in self.edges if node not in known]):
            return None
        if self.estimates:
            return _(
                "{strategy} needs an estimate for every node, and there is no estimate for {names}"
            ).format(strategy=who, names=_first(missing))
        lack = _("{strategy} cannot run, as this graph has no estimates")
        if self.goals:
            lack = _("{strategy} cannot run, as this graph has no estimates for the goal {goal}")
        said = clauses(lack, _("give them with --estimates FILE, or use --heuristic {name}"))
        other = "zero" if self.unplaced else "euclidean"
        return said.format(strategy=who, goal=_first(self.goals[:1]), name=other)

    def _has_estimates_for(self, goals: Iterable[Name]) -> bool:
        """They belong to its goals or, if it has none, to the nodes that they put at 0."""
        own = set(self.goals) or {name for name in self.edges if not self.estimates.get(name)}
        return not own or own.issuperset(goals)

    def _with_straight_lines(self) -> Self:
        """With straight-line estimates, or with none if a node has no position."""
        if self.unplaced:
            return self.with_estimates({})
        estimates = self.straight_lines()
        if all(cost % 1 == 0 for heads in self.edges.values() for cost in heads.values()):
            # Among whole costs, estimates that are rounded down stay consistent.
            estimates = {name: math.floor(as_on_paper(h)) for name, h in estimates.items()}
        return self.with_estimates(estimates, STRAIGHT_LINES)

    def with_estimates(self, estimates: Mapping[Name, float], *assumed: str) -> Self:
        """The same graph with other estimates, and with what was assumed about them."""
        kept = tuple(said for said in self.source.assumed if said != STRAIGHT_LINES)
        source = replace(self.source, assumed=kept + assumed)
        return replace(self, estimates=estimates, source=source)

    @property
    def unplaced(self) -> list[Name]:
        """The nodes that have no position."""
        return [name for name in self.edges if name not in self.positions]

    def straight_lines(self) -> dict[Name, float]:
        """Each node's distance to the nearest goal, at the least cost per length of any edge.

        No edge is cheaper than its length at that rate, so these estimates are consistent.
        """
        at = self.positions
        rates = (
            cost / length
            for tail, heads in self.edges.items()
            for head, cost in heads.items()
            if (length := math.dist(at[tail], at[head]))
        )
        rate = min(rates, default=0)
        return {
            name: rate * min((math.dist(at[name], at[goal]) for goal in self.goals), default=0)
            for name in self.edges
        }

    @cached_property
    def names(self) -> list[Name]:
        """The nodes in alphabetical order, or by size if all are whole numbers."""
        by_size = all(str(name).isdecimal() for name in self.edges)
        return sorted(self.edges, key=lambda name: alphabetically(str(name), by_size))

    @cached_property
    def states(self) -> dict[Name, int]:
        """Each node's place in `names`."""
        return {name: state for state, name in enumerate(self.names)}


class EdgeGraph(Graph):
    """A named graph as a search sees it."""

    noun = "node"

    def __init__(self, named: NamedGraph, order: str = "alphabetical") -> None:
        states = named.states
        super().__init__(named, len(states), states[named.start], [states[g] for g in named.goals])
        self.named, self.order = named, order

    def successors(self, state: int) -> Sequence[Move]:
        named, states = self.named, self.named.states
        listed = named.edges[named.names[state]]
        return in_order([(states[name], cost) for name, cost in listed.items()], self.order)

    def predecessors(self, state: int) -> Sequence[Move]:
        if not self.named.directed:
            return self.successors(state)
        return in_order(self._incoming[state], self.order)

    @cached_property
    def _incoming(self) -> list[list[Move]]:
        incoming: list[list[Move]] = [[] for _state in range(self.size)]
        for name, neighbours in self.named.edges.items():
            for neighbour, cost in neighbours.items():
                incoming[self.state(neighbour)].append((self.state(name), cost))
        return incoming

    def cost(self, state: int, successor: int) -> float:
        return self.named.edges[self.value(state)][self.value(successor)]

    def name(self, state: int) -> str:
        return str(self.named.names[state])

    def value(self, state: int) -> Name:
        return self.named.names[state]

    def state(self, value: Name) -> int:
        return self.named.states[value]

    @cached_property
    def widest_name(self) -> str:
        return max(map(str, self.named.names), key=len)

    @cached_property
    def move_costs(self) -> frozenset[float]:
        return frozenset(cost for each in self.named.edges.values() for cost in each.values())
