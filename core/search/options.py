"""How to search, as one value."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import inf
from typing import Any

from core.errors import MazescopeError, check_choice
from core.limits import MAX_WEIGHT, PUZZLE_NODES
from core.model.maze import DEFAULT_ORDER
from core.model.named import ORDERS
from core.model.problem import Graph
from core.option import Options, option
from core.search.courses import COURSES
from core.search.heuristics import NAMES, Estimates
from core.search.strategies import STRATEGIES, Strategy, strategy_named


@dataclass(frozen=True)
class SearchOptions(Options):
    """None leaves a rule to the course, or else to the strategy."""

    strategy: str | None = None
    """None is `bfs`; `dijkstra` where moves differ in cost; `astar` where those would give up."""
    # fmt: off
    explore: bool = option(False, "Go on until the todo list is empty.", bool)
    diagonal: bool = option(False, "Allow diagonal moves (block mazes).", bool)
    seed: int = option(0, "Seed for any and relax.", int, metavar="N")
    heuristic: Estimates | None = option(None, "The estimate in a maze or a puzzle", choices=NAMES,
                                         hash=False)
    weight: float = option(1.0, "Multiply the estimate by this.", float, metavar="W",
                           bounds=(0, MAX_WEIGHT))
    course: str | None = option(None, "Search as this course's code does, in its terms",
                                choices=tuple(COURSES))
    limit: int | None = option(None, "The most moves of depth-limited.", int, metavar="N",
                               bounds=(0, inf))
    order: str | None = option(None, "The order of neighbours: the letters RDLU in any order, or "
                               f"for a named graph {', '.join(ORDERS)}.", metavar="ORDER")
    ties: str | None = option(None, "Among equal priorities, take",
                              choices=("oldest", "newest", "name", "path", "heap"))
    repeats: str | None = option(None, "The rule on repeated states",
                                 choices=("reached", "closed", "path", "allow", "cheaper"))
    goal_test: str | None = option(None, "When a goal is recognised", choices=("take", "add"))
    # fmt: on
    own: tuple[str, ...] = ()
    """The options that the run carries in its name, as in `astar:weight=3`."""

    def __post_init__(self) -> None:
        if self.strategy is not None:
            object.__setattr__(self, "strategy", strategy_named(self.strategy).name)
        free = {"explore", "diagonal", "seed", "order"}
        own_estimates = callable(self.heuristic) or isinstance(self.heuristic, Mapping)
        self.check(but=free | {"heuristic"} if own_estimates else free)
        if self.order is not None:
            object.__setattr__(self, "order", _order(self.order))

    def strategy_for(self, graph: Graph) -> Strategy:
        blind = "bfs" if graph.equal_costs else "dijkstra"
        is_vast = (graph.problem.reachable_count or 0) > PUZZLE_NODES  # as the 15-puzzle is
        return STRATEGIES[self.strategy or ("astar" if is_vast else blind)]

    def for_run(self, run: str | None) -> "SearchOptions":
        """These options for a strategy, which may carry its own.

        >>> SearchOptions(ties="name").for_run("A*:weight=3").weight
        3.0
        """
        if run is None:
            return self
        name, *settings = re.split(r"[:,]", str(run))
        own: dict[str, Any] = {}
        for setting in settings:
            key, value = _setting(setting)
            if own.setdefault(key, value) != value:
                raise MazescopeError(f"{run} sets {key.replace('_', '-')} twice; leave one out")
        return replace(self, strategy=name.strip(), own=tuple(own), **own)

    @property
    def run_name(self) -> str:
        """The reverse of `for_run`."""
        return ":".join([self.strategy or "", *map(self.spelled, self.own)])

    def spelled(self, field: str) -> str:
        """An option as a run carries it: `weight=3`, or `explore`."""
        name, value = field.replace("_", "-"), getattr(self, field)
        if isinstance(value, bool):
            return name if value else f"{name}=no"
        return f"{name}={value}".removesuffix(".0")


def _order(order: object) -> str:
    if sorted(str(order).upper()) == sorted(DEFAULT_ORDER):
        return str(order).upper()
    if str(order).lower() in ORDERS:
        return str(order).lower()
    raise MazescopeError(
        f"unknown order {order!r}; for a maze give each of the letters RDLU once, and for a named "
        f"graph choose from {', '.join(ORDERS)}"
    )


def _setting(setting: str) -> tuple[str, Any]:
    name, _, text = (part.strip().lower() for part in setting.partition("="))
    rows = {row.name: row for row in SearchOptions.offered()}
    check_choice("option of a run", name := name.replace("_", "-"), rows)
    if (row := rows[name]).type is bool:
        check_choice(f"value of {name}", text or "yes", ["yes", "no", "true", "false"])
        return row.key, text not in ("no", "false")
    try:
        return row.key, row.type(text)
    except ValueError:
        raise MazescopeError(f"{name} needs a number, as in {name}=3; not {text!r}") from None
