"""What a reader found in a file, and how that becomes a named graph."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from numbers import Real
from typing import Any
from unicodedata import is_normalized, normalize

from core.english import first_few
from core.errors import MazescopeError
from core.formats.doubt import Choice, DoubtfulFileError
from core.formats.named.fields import AMOUNT, folded, is_number, number
from core.language import N_
from core.limits import MAX_WEIGHT, check_graph_size
from core.model.named import Name, NamedGraph, check_name, spelled
from core.model.problem import Source

Edges = dict[Name, dict[Name, float]]
_DIRECTIONS = (Choice("one way", {"directed": True}), Choice("both ways", {"directed": False}))
_STARTS, _GOALS = ("S", "Start", "start", "START"), ("G", "Goal", "goal", "GOAL")
_SEVERAL = N_(
    "Of several edges from {tail} to {head}, or between any two nodes, the cheapest counts."
)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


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
    direction_in_doubt: str = ""
    """Why the direction is not to be assumed, if it is not."""
    start: Name | None = None
    goals: list[Name] | None = None
    estimates: dict[Name, float] = field(default_factory=dict)
    positions: dict[Name, tuple[float, float]] = field(default_factory=dict)
    assumed: list[str] = field(default_factory=list)
    spellings: dict[str, tuple[str, int | None]] = field(default_factory=dict)
    """The first number, and its line, with each mark: "," in 2,5 and ".000" in 1.500."""
    unit: str = ""

    def add_edges(self, edges: Iterable[tuple[Name, Name, Any, int | None]]) -> None:
        """Each with its cost as it was written, and its line."""
        nodes, known = self.nodes, dict[str, float]()  # few costs differ, so each is read once
        for tail, head, cost, line in edges:
            if (amount := known.get(cost) if type(cost) is str else None) is None:
                if (amount := self._amount(cost, line)) is None:
                    shown = cost if isinstance(cost, str) and is_number(cost) else repr(cost)
                    cause = f"the edge from {tail!r} to {head!r} costs {shown}"
                    raise MazescopeError(f"{cause}; a cost must be a number, 0 or more", line=line)
                known[cost] = amount
            nodes[tail] = nodes[head] = None
            self.written.append((tail, head, amount, line))

    def add_estimate(self, name: Name, estimate: object, line: int | None = None) -> None:
        if (checked := self._amount(estimate, line)) is None:
            cause = f"the estimate for {name!r} is {estimate!r}; it must be a number, 0 or more"
            raise MazescopeError(cause, line=line)
        if self.estimates.setdefault(name, checked) != checked:
            raise MazescopeError(f"{name!r} has a second, different estimate", line=line)

    def add_position(self, name: Name, position: Sequence[float], line: int | None = None) -> None:
        x, y = (part if type(part) is int else float(part) for part in position)
        if not (abs(x) <= MAX_WEIGHT and abs(y) <= MAX_WEIGHT):
            raise MazescopeError(f"the position of {name!r} must be two finite numbers", line=line)
        self.positions[name] = (x, y) if type(x) is type(y) is int else (float(x), float(y))

    def rename(self, new: Callable[[Any], Name]) -> None:
        self.nodes = dict.fromkeys(map(new, self.nodes))
        self.written = [(new(a), new(b), cost, line) for a, b, cost, line in self.written]
        self.estimates = {new(name): value for name, value in self.estimates.items()}
        self.positions = {new(name): value for name, value in self.positions.items()}
        self.start = None if self.start is None else new(self.start)
        self.goals = self.goals and list(map(new, self.goals))

    def has_odd_names(self) -> bool:
        is_odd = not is_normalized("NFC", " ".join(map(str, (*self.nodes, *self.estimates))))
        return is_odd or len(set(map(folded, self.nodes))) < len(self.nodes)

    def check_names(self, format: str, is_given: bool) -> None:
        """A name with two spellings would split a node. Ask, unless the format is given."""
        self.rename(composed)
        seen: dict[str, Name] = {}
        for name in self.nodes:
            if (other := seen.setdefault(folded(name), name)) != name:
                said = f"{other!r} and {name!r} differ only in case, spaces or form"
                if is_given:
                    self.assumed.append(f"{said}, and are two nodes.")
                    return
                line = next((edge[3] for edge in self.written if name in edge[:2]), None)
                two = Choice("they are two nodes", {"format": format})
                question = f"{said}; if they are one node, spell them alike. Are they two?"
                raise DoubtfulFileError(question, [two], line=line)

    def check_numbers(self) -> None:
        """Refuse 1,500. Where decimals have a comma, it is 1.500 that may mean thousands."""
        if doubtful := self.spellings.get(".000" if "," in self.spellings else ",000"):
            text, line = doubtful
            whole, fraction = re.split("[.,]", text)
            cause = f"{text} is ambiguous; write {whole}{fraction} or {whole}.{fraction}0"
            raise MazescopeError(cause, line=line)

    def _amount(self, value: Any, line: int | None) -> float | None:
        """A cost or an estimate, as an int if it is whole; None if the value cannot be one."""
        if isinstance(value, str):
            value = self._spelled_out(value.strip(), line)
        if type(value) is not int and isinstance(value, (float, Real)):
            value = int(amount) if (amount := float(value)).is_integer() else amount
        if not (isinstance(value, (int, float)) and 0 <= value <= MAX_WEIGHT):
            return None
        return value if value < 2**53 else float(value)

    def _spelled_out(self, text: str, line: int | None) -> float | None:
        if not (found := AMOUNT.fullmatch(text)):
            return None
        if unit := (found[1] or found[3] or "").lower().rstrip("."):
            if self.unit not in ("", unit, f"{unit}s", unit.removesuffix("s")):
                raise MazescopeError(f"{text!r} is not in {self.unit}; use one unit", line=line)
            self.unit = unit
        if mark := "," if "," in found[2] else "." if "." in found[2] else "":
            mark += "000" if _THOUSANDS.fullmatch(found[2]) else ""
            self.spellings.setdefault(mark, (found[2], line))
        return number(found[2])


def composed(name: Any) -> Any:
    """Unicode has two ways to write é."""
    return normalize("NFC", name) if isinstance(name, str) else name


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
    draft.check_numbers()
    for what, names in ("an estimate", draft.estimates), ("a position", draft.positions):
        for name in names:
            check_name(f"there is {what} for {{}}, which is no node", name, draft.nodes)
    edges, directed = _edges(draft, draft.directed if directed is None else directed)
    start, *ends = (n if n in edges else composed(n) for n in (start, *(goals or ())))
    start, goals = draft.start if start is None else spelled(start, edges), goals and ends
    own_goals, assumed_start, assumed_goals = draft.goals, None, None
    if own_goals is None and (goal := next((name for name in _GOALS if name in edges), None)):
        own_goals, assumed_goals = [goal], N_("the node called {name}", name=goal)
    if start is None and (start := next((name for name in _STARTS if name in edges), None)):
        assumed_start = N_("the node called {name}", name=start)
    if start is None:
        options = "--start NAME" if goals or own_goals else "--start NAME and --goal NAME"
        raise MazescopeError(f"the graph names no start; give {options}, from {first_few(edges)}")
    assumed = tuple(dict.fromkeys(draft.assumed))
    source = Source("graph", None, None, assumed_start, assumed_goals, assumed)
    own = tuple(dict.fromkeys(goal for goal in own_goals or () if goals is None or goal in edges))
    graph = NamedGraph(edges, directed, start, own, draft.estimates, draft.positions, source)
    return graph.with_ends(goals=goals)


def _edges(draft: GraphDraft, directed: bool | None) -> tuple[Edges, bool]:
    edges = _cheapest(draft)
    if directed or all(edges[b].get(a) == edges[a][b] for a, b, _, _ in draft.written):
        return edges, bool(directed)
    if directed is None:
        twice = [(a, b) for a, b, _, _ in draft.written if a in edges[b] and a != b]
        # Who lists nearly every edge in both directions means each line one way.
        if not draft.is_edge_list or 4 * len(twice) > 3 * len(draft.written):
            said = N_("Edges go only the way they are written; --undirected opens both ways.")
            draft.assumed.append(said)
            return edges, True
        said = "{!r} and {!r} are listed both ways, but not every edge comes back at its cost"
        if doubt := draft.direction_in_doubt or (twice and said.format(*twice[0])):
            raise DoubtfulFileError(f"{doubt}; does an edge go one way or both?", _DIRECTIONS)
        draft.assumed.append(N_("Edges go both ways; --directed makes them one-way."))
    return _cheapest(draft, both_ways=True), False


def _cheapest(draft: GraphDraft, both_ways: bool = False) -> Edges:
    """Each node lists its neighbours in the order in which its edges were written."""
    edges: Edges = {name: {} for name in draft.nodes}
    repeated = None
    for tail, head, cost, _ in draft.written:
        if (other := edges[tail].setdefault(head, cost)) != cost:
            edges[tail][head], repeated = min(cost, other), repeated or (str(tail), str(head))
        if both_ways:
            edges[head][tail] = edges[tail][head]
    if repeated:
        draft.assumed.append(N_(_SEVERAL, tail=repeated[0], head=repeated[1]))
    return edges
