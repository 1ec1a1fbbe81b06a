"""The rules under which each course's own code searches. docs/textbooks.md names that code."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from core.model.problem import DrawnAs

GRID, NODES, TREE = DrawnAs.GRID, DrawnAs.NODES, DrawnAs.TREE


@dataclass(frozen=True)
class Course:
    title: str
    rules: Mapping[str, Any]
    """By their fields in `SearchOptions`. The order is given for each kind of problem."""
    exceptions: Mapping[str, Mapping[str, Any]]
    """By strategy. Its `strategy` is our name for what the course calls so."""

    def rules_for(self, strategy: str, drawn_as: DrawnAs) -> dict[str, str | None]:
        rules = {"strategy": strategy, **self.rules, **self.exceptions.get(strategy, {})}
        return rules | {"order": rules.get("order", {}).get(drawn_as)}


_BEST_FIRST = ("dijkstra", "astar", "greedy")
_LIMITED = ("depth-limited", "iddfs", "idastar")
_LAST_CHILD_FIRST = {
    "repeats": "path",
    "order": {GRID: "ULDR", NODES: "z-to-a", TREE: "reversed"},
}
_DFS_ON_A_STACK = {"dfs": {"strategy": "dfs-stack"}}

# fmt: off
COURSES = {
    "aima": Course("Russell & Norvig", {}, {
        "bfs": {"goal_test": "add"},
        "dfs": {"repeats": "path"},
        "depth-limited": _LAST_CHILD_FIRST,
        "iddfs": _LAST_CHILD_FIRST,
        **{name: {"repeats": "cheaper", "ties": "heap"} for name in _BEST_FIRST}}),
    "cs188": Course(
        "Berkeley CS188",
        {"order": {GRID: "UDRL", NODES: "listed"}, "repeats": "closed", "ties": "oldest"},
        # It has no deepening, which a closed set would lead astray.
        _DFS_ON_A_STACK | {name: {"repeats": None} for name in _LIMITED}),
    "cs50": Course("CS50 AI", {"order": {GRID: "UDLR", NODES: "listed"}}, _DFS_ON_A_STACK),
    "mit": Course(
        "MIT 6.034", {"repeats": "path", "ties": "path"}, {"astar": {"repeats": "closed"}}),
    "poole": Course(
        "Poole & Mackworth",
        {"order": {NODES: "listed"}, "repeats": "allow", "ties": "newest"},
        # It adds the last neighbour first, so that among equals the first one is the newest.
        {name: {"order": {NODES: "reversed", TREE: "reversed"}} for name in _BEST_FIRST}),
}
# fmt: on
