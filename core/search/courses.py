"""The rules under which each course's own code searches."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from core.model.problem import DrawnAs


@dataclass(frozen=True)
class Course:
    title: str
    orders: Mapping[DrawnAs, str]
    """The order of neighbours, in a maze and in a named graph."""
    rules: Mapping[str, str] = field(default_factory=dict)
    """By their fields in `SearchOptions`."""
    exceptions: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """A strategy's own rules. `strategy` names the one that the course calls so."""


_LISTED = {DrawnAs.NODES: "listed"}
_STACK = {"strategy": "dfs-stack"}

# fmt: off
COURSES = {
    "aima": Course("Russell & Norvig", {}, exceptions={"bfs": {"goal_test": "add"}}),
    "cs188": Course(
        "Berkeley CS188", _LISTED | {DrawnAs.GRID: "UDRL"},
        {"repeats": "closed", "ties": "oldest"}, {"dfs": _STACK}),
    "cs50": Course("CS50 AI", _LISTED | {DrawnAs.GRID: "UDLR"}, exceptions={"dfs": _STACK}),
    "mit": Course("MIT 6.034", {}, {"repeats": "path"}, {"astar": {"repeats": "closed"}}),
    "poole": Course("Poole & Mackworth", _LISTED, {"repeats": "allow", "ties": "newest"}),
}
# fmt: on
