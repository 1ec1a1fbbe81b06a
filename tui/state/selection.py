"""Which searches the user has asked for: strategies, solvers and their options."""

from dataclasses import dataclass, replace
from itertools import permutations
from string import ascii_lowercase
from typing import Any

from core.errors import MazescopeError
from core.language import _
from core.model.maze import DEFAULT_ORDER, Maze
from core.model.named import ORDERS
from core.model.problem import DrawnAs, Problem
from core.request import Request
from core.search.heuristics import lack_of_estimates
from core.search.options import SearchOptions
from core.search.plan import Plan
from core.search.rules import RULES, cannot_follow, obstacle
from core.search.strategies import STRATEGIES, TEXTBOOK_NAMES, Strategy, strategy_named

MAX_PANES = 4
_FIRST_LIMIT = 3
_COMMON_ORDERS = (DEFAULT_ORDER, "UDLR", "UDRL", "URDL", "ULRD", "LRUD")
_EVERY_ORDER = map("".join, permutations(DEFAULT_ORDER))
ORDERS_FOR = {
    DrawnAs.GRID: tuple(dict.fromkeys([*_COMMON_ORDERS, *_EVERY_ORDER])),
    DrawnAs.NODES: ORDERS,
}
"""The orders of neighbours that fit each figure. The first is the usual one."""


@dataclass
class Selection:
    """Changing it starts no search: `SearchScheduler` notices the new request."""

    request: Request
    default: str | None = None
    """The strategy that ran on this maze, for a request that names none."""
    suggested: str | None = None
    """The strategy that `toggle_comparison` added, until the user chooses it or moves the focus."""

    @property
    def strategies(self) -> tuple[str, ...]:
        if self.request.strategies or self.request.solvers or not self.default:
            return self.request.strategies
        return (self.default,)

    def request_for(self, problem: Problem) -> Request:
        """The request without the options that are set aside."""
        unset: dict[str, Any] = dict.fromkeys(self.set_aside(problem))
        if not isinstance(problem, Maze) or problem.thin:
            unset["diagonal"] = False
        if problem.drawn_as is DrawnAs.NODES and not problem.goals:
            unset["explore"] = True
        if not unset:  # as nearly always, and every frame asks
            return self.request
        return replace(self.request, options=replace(self.request.options, **unset))

    def can_search(self, problem: Problem, name: str) -> bool:
        """Whether a strategy has what it needs: walls to follow, or estimates."""
        limit = _FIRST_LIMIT if STRATEGIES[name].algorithm.takes_limit else None
        options = SearchOptions(
            explore=True, limit=limit, heuristic=self.request_for(problem).options.heuristic
        )
        return obstacle(problem, STRATEGIES[name], options) is None

    def drop_inapplicable(self, problem: Problem) -> list[str]:
        """Take out the strategies that cannot search a problem. Returns a sentence on each."""
        causes, searches = {}, self.request_for(problem).searches()
        for name, options in zip(self.request.strategies, searches, strict=False):
            try:
                Plan.of(problem, options)
            except MazescopeError as error:
                causes[name] = f"{error}."
        self._set_strategies(*(name for name in self.request.strategies if name not in causes))
        return list(causes.values())

    def set_aside(self, problem: Problem) -> dict[str, str]:
        """The rules that cannot apply to what is on screen, each with the cause.

        They wait, so that going through the strategies or opening a file does not lose them.
        """
        options, causes = self.request.options, {}
        strategies = [_strategy_of(run) for run in self.request.strategies or ["dijkstra"]]
        for field in RULES:
            if (value := getattr(options, field)) is not None:
                each = [cannot_follow(strategy, field, value) for strategy in strategies]
                if (all if field == "limit" else any)(each):
                    causes[field] = next(filter(None, each))
        if options.order and options.order not in ORDERS_FOR.get(problem.drawn_as, ()):
            causes["order"] = _("the order {order} does not fit here").format(order=options.order)
        is_named = isinstance(options.heuristic, str)
        if is_named and lack_of_estimates(problem, options.heuristic):
            causes["heuristic"] = _("a named graph brings its own estimates")
        return causes

    def strategy_in(self, pane: int) -> str | None:
        """The strategy of a pane; for a solver's pane, the first beside it."""
        place = max(pane - len(self.request.solvers), 0)
        return self.strategies[place] if place < len(self.strategies) else None

    def replace_strategy(self, pane: int, name: str) -> None:
        names, place = list(self.strategies), max(pane - len(self.request.solvers), 0)
        names[place : place + 1] = [name]
        self._set_strategies(*names[: MAX_PANES - len(self.request.solvers)])

    def set_options(self, **changes: Any) -> None:
        self.request = replace(self.request, options=replace(self.request.options, **changes))

    def choose(self, name: str) -> str:
        """Switch to a strategy, or add or remove it in a comparison. Returns a message."""
        names, solvers, key = self.strategies, self.request.solvers, keys_for(name)
        was_suggested = name == self.suggested
        if was_suggested:
            self.suggested = None
        if len(names) < 2 and not solvers:
            self._set_strategies(name)
            return ""
        if name in names and was_suggested:
            return _("{name} is already here; {key} again takes it out.").format(name=name, key=key)
        if name in names:
            self._set_strategies(*(other for other in names if other != name))
            return _("Took out {name}.").format(name=name)
        if len(names) + len(solvers) < MAX_PANES:
            self._set_strategies(*names, name)
            return _("Added {name}; {key} takes it out.").format(name=name, key=key)
        keys = ", ".join(keys_for(_strategy_of(other).name) for other in names)
        said = _("No room for {name}: at most {most} panes.").format(name=name, most=MAX_PANES)
        return (
            " ".join([said, _("First take one out: {keys}.").format(keys=keys)]) if names else said
        )

    def toggle_comparison(self, focus: int, has_estimates: bool) -> str:
        """Add a second search, or keep only the solvers or the focused one. Returns a message."""
        names, solvers = self.strategies, self.request.solvers
        if len(names) + len(solvers) < 2:
            self.suggested = "dfs" if names == ("bfs",) else "bfs"
            if has_estimates and names in (("bfs",), ("dijkstra",)):
                self.suggested = "astar"
            self._set_strategies(*names, self.suggested)
            return _("Added {name}. s adds or takes out others.").format(name=self.suggested)
        # A second `c` undoes the first, although the new pane has taken the focus.
        undoing, self.suggested = names[1:] == (self.suggested,), None
        if solvers:
            self._set_strategies()
        elif undoing:
            self._set_strategies(names[0])
        else:
            self._set_strategies(names[min(focus, len(names) - 1)])
        return ""

    def _set_strategies(self, *names: str) -> None:
        self.request = replace(self.request, strategies=names)
        limited = any(_strategy_of(name).algorithm.takes_limit for name in names)
        if limited and self.request.options.limit is None:
            self.set_options(limit=_FIRST_LIMIT)


def _strategy_of(run: str) -> Strategy:
    return strategy_named(run.partition(":")[0])


OPENING_KEY = "s"


def _menu() -> dict[str, str]:
    keys: dict[str, str] = {}
    for name in dict.fromkeys([*TEXTBOOK_NAMES, *STRATEGIES]):
        free = (key for key in name + ascii_lowercase if key.isalpha() and key not in keys.values())
        keys[name] = STRATEGIES[name].key or next(free)
    return keys


MENU = _menu()
"""Every strategy with its key in the menu, those of the textbooks first.

That is its digit, which works outside the menu too, or else the first free letter of its name.
"""


def keys_for(name: str) -> str:
    """What to press for a strategy while watching, such as "4" or "s i"."""
    return STRATEGIES[name].key or f"{OPENING_KEY} {MENU[name]}"
